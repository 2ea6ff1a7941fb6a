import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
BY_NAME = re.compile(r"\b(pipx? install|uv add|uv tool install|conda install)( +-[-\w]+)* +[\\\"']*bayesviz\b(?!/)")


def test_no_install_line_names_the_package():
    """It is not on PyPI, where anyone could take the name."""
    files = [*ROOT.glob("*.md"), *(file for top in ("bayesviz", "docs", "deploy") for file in (ROOT / top).rglob("*"))]
    texts = {file: file.read_text("utf-8", "ignore") for file in files if file.is_file() and file.suffix != ".pyc"}
    assert ROOT / "docs/python.md" in texts and BY_NAME.search('pip install -U "bayesviz[notebook]"')
    assert [file for file, text in texts.items() if BY_NAME.search(text)] == []
