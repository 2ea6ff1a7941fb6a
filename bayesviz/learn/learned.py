"""What a classifier learned, as plain data to draw."""

import math
from itertools import compress
from typing import NamedTuple

import numpy as np

from bayesviz.learn.bell_curves import BellCurve
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.counting import Array
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.table_classifier import TableClassifier
from bayesviz.learn.text_classifier import TextClassifier

CURVE_POINTS = 120


class Indicator(NamedTuple):
    """A word or value that favours a class."""

    variable: str  # the word, or the column
    outcome: str  # "present", or the value
    ratio: float  # how many times likelier than under the runner-up; infinite if unsmoothed and never seen there
    counts: dict[str, int]


def indicators(classifier: Classifier, most: int = 10) -> dict[str, list[Indicator]]:
    """For each class, the words or values that favour it most. Among equals, the commoner comes first."""
    names, counts, logs = _evidence(classifier)
    seen = counts.any(axis=1)  # a file may declare a value that no row has
    names, counts, logs = list(compress(names, np.ravel(seen))), counts[seen], logs[seen]
    ranked = np.sort(logs, axis=1)
    leads = ranked[:, -1] - ranked[:, -2]
    favoured = np.where(leads > 0, logs.argmax(axis=1), -1)
    order = np.lexsort((-counts.sum(axis=1), -leads.round(9)))

    def indicator(place: int) -> Indicator:
        return Indicator(*names[place], math.exp(leads[place]), classifier.by_class(counts[place].tolist()))

    places = (order[favoured[order] == code][:most] for code in range(len(classifier.classes)))
    return classifier.by_class(list(map(indicator, best)) for best in places)


def _evidence(classifier: Classifier) -> tuple[list[tuple[str, str]], Array, Array]:
    """Every word or value, with its counts and log likelihoods by class."""
    if isinstance(classifier, TextClassifier):
        logs = classifier.log_rates(classifier.counts, classifier.smoothing)
        return [(word, "present") for word in classifier.vocabulary], classifier.counts, logs
    columns = [column for column in columns_in(classifier) if isinstance(column, CategoricalColumn)]
    none = np.empty((0, len(classifier.classes)), int)
    return (
        [(column.name, value) for column in columns for value in column.values],
        np.vstack([none, *(column.counts for column in columns)]),
        np.vstack([none, *(column.log_rates(classifier.smoothing) for column in columns)]),
    )


def size_of(classifier: Classifier) -> int:
    """How many counts it holds."""
    if isinstance(classifier, TextClassifier):
        return classifier.counts.size
    return sum(column.counts.size for column in columns_in(classifier))


def columns_in(classifier: Classifier) -> list[NumericColumn | CategoricalColumn]:
    return list(classifier.columns.values()) if isinstance(classifier, TableClassifier) else []


def curves(column: NumericColumn) -> dict[str, BellCurve]:
    """Each class's bell curve over its histogram."""
    return {name: _curve(column, code) for code, name in enumerate(column.classes)}


def _curve(column: NumericColumn, code: int) -> BellCurve:
    mean, deviation, counts = float(column.means[code]), float(column.deviations[code]), column.counts[:, code]
    x = mean + deviation * np.linspace(-4, 4, CURVE_POINTS + 1)
    y = np.exp(column.log_likelihoods(x)[:, code])
    bars = counts / max(counts.sum(), 1) / (np.ptp(column.edges) / len(counts) or 1)
    return BellCurve(mean, deviation, column.edges.tolist(), counts.tolist(), bars.tolist(), x.tolist(), y.tolist())
