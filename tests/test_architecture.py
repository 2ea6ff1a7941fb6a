import ast
import subprocess
import sys
from pathlib import Path

import pytest

import bayesviz

PACKAGE = Path(bayesviz.__file__).parent
NUMBERS = {"live", "live_text", "exact", "digits", "shares", "bayes"}
CORE = NUMBERS | {"wording", "fold", "problem", "walk", "markup", "sheet_text"}
MODEL = {"model", "movable", "limits"}
SCENARIO = {"scenario", "scenario_schema", "scenario_file", "saving", "library", "link", "draft", "revise"}
# Each layer, and the others that it may import.
LAYERS = [
    (CORE, set()),
    (MODEL, CORE),
    ({"views"}, CORE),
    ({"explain"}, CORE | {"model"}),
    ({"stage"}, CORE | {"views", "explain"}),
    ({"learn"}, CORE | MODEL),
    ({"practice"}, CORE | MODEL),
    (SCENARIO, CORE | MODEL | {"learn"}),
    ({"ui"}, CORE | MODEL | SCENARIO | {"views", "explain", "stage", "learn", "practice", "streamlit"}),
]


def imports(path):
    """The parts of bayesviz that a file imports, and Streamlit."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                top, *rest = ".".join(filter(None, [getattr(node, "module", ""), alias.name])).split(".")
                yield from {"bayesviz": rest[:1], "streamlit": [top]}.get(top, [])


@pytest.mark.parametrize(
    "part", sorted(path.stem for path in PACKAGE.iterdir() if path.suffix == ".py" or (path / "__init__.py").exists())
)
def test_imports_run_one_way(part):
    layers = [own | below for own, below in LAYERS if part in own] or [CORE | MODEL | SCENARIO | {"learn", "views"}] * (
        part == "__init__"
    )
    files = [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]
    assert layers, "a new module needs a layer"
    assert {name for file in files for name in imports(file)} <= layers[0]


def test_the_library_does_not_load_streamlit():
    subprocess.run(
        [sys.executable, "-c", "import bayesviz, sys; assert 'streamlit' not in sys.modules"],
        check=True,
        cwd=PACKAGE.parent,
    )


def test_the_public_names():
    names = "Impossible Model TableClassifier TextClassifier Update figure load probability read_table"
    assert sorted(bayesviz.__all__) == names.split()
