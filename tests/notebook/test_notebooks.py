from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("name", "answer"), [("theorem", "Fraction(80, 1079)"), ("spam", "Fraction(0, 1)")])
def test_a_notebook_in_the_docs_runs(name, answer):
    notebook = nbformat.read(DOCS / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    shown = [output["data"] for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output]
    assert any(answer in one["text/plain"] for one in shown)
    assert any("<svg" in one.get("text/html", "") for one in shown)
