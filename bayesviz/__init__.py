"""Bayes' theorem and Naive Bayes on exact fractions, with the pictures to teach them."""

from bayesviz.bayes import Impossible, Update
from bayesviz.estimate.diagnostic import DiagnosticTest
from bayesviz.estimate.proportion import Proportion
from bayesviz.exact import probability
from bayesviz.learn import TableClassifier, TextClassifier, read_table
from bayesviz.model import Model
from bayesviz.scenarios.library import load
from bayesviz.views.still import figure, svg

__all__ = [
    "DiagnosticTest",
    "Impossible",
    "Model",
    "Proportion",
    "TableClassifier",
    "TextClassifier",
    "Update",
    "figure",
    "load",
    "probability",
    "read_table",
    "svg",
]
