"""Bayes' theorem and Naive Bayes on exact fractions, with the pictures to teach them."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from bayesviz.bayes import Clue, Impossible, Update
from bayesviz.exact import probability
from bayesviz.model import Model

# These are imported when first used, so that `import bayesviz` is quick.
_MODULES = {
    "DiagnosticTest": "lessons.diagnosis.diagnostic_study",
    "Network": "lessons.network.network",
    "read_network": "lessons.network.network",
    "Proportion": "lessons.rate.proportion",
    "TableClassifier": "learn",
    "TextClassifier": "learn",
    "figure": "theorem.views.still",
    "from_rule": "scenario.rules",
    "from_sklearn": "learn.scikit",
    "link": "notebook.files_and_links",
    "load": "lessons.built_in",
    "read_table": "learn",
    "scenario_file": "notebook.files_and_links",
    "svg": "theorem.views.still",
    "widget": "notebook",
}

if TYPE_CHECKING:
    from bayesviz.learn import TableClassifier, TextClassifier, read_table
    from bayesviz.learn.scikit import from_sklearn
    from bayesviz.lessons.built_in import load
    from bayesviz.lessons.diagnosis.diagnostic_study import DiagnosticTest
    from bayesviz.lessons.network.network import Network, read_network
    from bayesviz.lessons.rate.proportion import Proportion
    from bayesviz.notebook import widget
    from bayesviz.notebook.files_and_links import link, scenario_file
    from bayesviz.scenario.rules import from_rule
    from bayesviz.theorem.views.still import figure, svg
else:

    def __getattr__(name: str) -> object:
        if name in _MODULES:
            return getattr(import_module(f"bayesviz.{_MODULES[name]}"), name)
        if name.isidentifier() and not name.startswith("_") and find_spec(f"bayesviz.{name}"):
            return import_module(f"bayesviz.{name}")
        raise AttributeError(f"module 'bayesviz' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Clue",
    "DiagnosticTest",
    "Impossible",
    "Model",
    "Network",
    "Proportion",
    "TableClassifier",
    "TextClassifier",
    "Update",
    "figure",
    "from_rule",
    "from_sklearn",
    "link",
    "load",
    "probability",
    "read_network",
    "read_table",
    "scenario_file",
    "svg",
    "widget",
]
