"""Who may import whom. docs/architecture.md draws the same order."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import bayesviz

PACKAGE = Path(bayesviz.__file__).parent
MATHS = "the modules at the top"
CORE = ["live", MATHS, "draw", "theorem", "scenario", "stage"]  # each may import those before it
SOURCES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py")
KINDS = [f"lessons/{path.parent.name}" for path in PACKAGE.glob("lessons/*/kind.py")]


@cache
def imported(source):
    """The dotted name of everything that a file imports, in parts."""
    nodes = ast.walk(ast.parse((PACKAGE / source).read_text(encoding="utf-8")))
    statements = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    return [
        f"{getattr(one, 'module', '')}.{alias.name}".strip(".").split(".") for one in statements for alias in one.names
    ]


def folder(parts):
    return parts[0] if (PACKAGE / parts[0]).is_dir() else MATHS


def own_imports():
    return [(source, name[1:]) for source in SOURCES for name in imported(source) if name[0] == "bayesviz"]


def test_the_core_imports_no_feature_and_no_later_layer():
    """The one exception is the method by which an object shows itself in a notebook."""
    assert [
        (source, ".".join(name))
        for source, name in own_imports()
        if folder(source.parts) in CORE and folder(name) not in CORE[: CORE.index(folder(source.parts)) + 1]
    ] == [(Path("bayes.py"), "notebook.cell_output.as_html")]


def test_features_import_each_other_one_way_only():
    """Each kind of lesson counts as a feature too."""
    for feature in (folder, lambda parts: "/".join(parts[:2]) if "/".join(parts[:2]) in KINDS else folder(parts)):
        needs = TopologicalSorter()
        for source, name in own_imports():
            if feature(source.parts) not in (*CORE, feature(name)):
                needs.add(feature(source.parts), feature(name))
        assert list(needs.static_order())[-1] in ("server", "notebook")  # a cycle raises


def test_only_a_kind_of_lesson_imports_one():
    """So that its folder can be deleted."""
    kind = {source: "/".join(source.parts[:2]) for source in SOURCES}
    between = {(kind[source], "/".join(name[:2])) for source, name in own_imports() if "/".join(name[:2]) in KINDS}
    assert {(user, used) for user, used in between if user != used} <= {("lessons/cutoff", "lessons/diagnosis")}


def test_only_the_server_imports_streamlit():
    assert {source.parts[0] for source in SOURCES for name in imported(source) if name[0] == "streamlit"} == {"server"}


def test_the_library_loads_no_page_and_no_slow_package():
    check = """
import sys, bayesviz as bv
bv.Model, bv.svg, bv.from_rule, bv.TableClassifier, bv.TextClassifier, bv.read_table, bv.from_sklearn
assert not {"streamlit", "pandas", "scipy"} & set(sys.modules)
bv.load("covid")
assert not {"streamlit", "pandas", "bayesviz.stage"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", check], check=True, cwd=PACKAGE.parent)
