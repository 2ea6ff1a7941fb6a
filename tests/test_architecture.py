import ast
import subprocess
import sys
from pathlib import Path

import pytest

import bayesviz

PACKAGE = Path(bayesviz.__file__).parent
# A folder may import those before it. "" stands for the modules at the top of the package.
LAYERS = [
    "live",
    "",
    "estimate",
    "present",
    "views",
    "explain",
    "learn",
    "practice",
    "scenarios",
    "stage",
    "notebook",
    "ui",
]
SOURCES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py")


def imported(source):
    """The dotted name of everything that a file imports, in parts."""
    for node in ast.walk(ast.parse((PACKAGE / source).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".") for alias in node.names)


def layer(part):
    return LAYERS.index(part if (PACKAGE / part).is_dir() else "")


def test_no_folder_imports_a_later_one():
    """The one exception is the method by which an object shows itself in a notebook."""
    assert [
        (source, ".".join(name))
        for source in SOURCES
        for name in imported(source)
        if name[0] == "bayesviz" and layer(name[1]) > layer(source.parts[0])
    ] == [(Path("bayes.py"), "bayesviz.notebook.cell_output.as_html")]


def test_only_ui_imports_streamlit():
    assert {source.parts[0] for source in SOURCES for name in imported(source) if name[0] == "streamlit"} == {"ui"}


def test_the_top_of_the_package_is_short():
    assert len(list(PACKAGE.glob("*.py"))) <= 5


def test_the_library_loads_no_slow_package():
    check = "from bayesviz import *; import sys; assert not {'streamlit', 'pandas', 'scipy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=PACKAGE.parent)


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("bayesviz", "Impossible Model TableClassifier TextClassifier Update figure load probability read_table"),
        ("bayesviz.learn", "TableClassifier TextClassifier read_table"),
        (
            "bayesviz.practice",
            "LARGEST_SEED LEVELS LONGEST_SET Division Hint Kind Mistake Question QuestionSet Region Step Tally Verdict "
            "answer_key generate hints mark mark_winner mistakes result right_division working worksheet",
        ),
    ],
)
def test_every_released_name_is_still_offered(module, names):
    package = __import__(module, fromlist=["__all__"])
    assert set(names.split()) <= set(package.__all__) <= set(dir(package))
