"""The clues of one message or row, and the counts behind them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from bayesviz.bayes import Clue
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.counting import Array
from bayesviz.learn.logs import from_log
from bayesviz.learn.notes import counted
from bayesviz.learn.table_classifier import TableClassifier
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.live import Number, log

MOST_EXACT_FACTORS = 600  # clues times classes; the exact product of more is slow to work with
STRONGEST = 12
LOWEST_LOG_ODDS = -700  # of a class against the likeliest, once clues are put together


class Count(NamedTuple):
    """Before smoothing, a class's rate is its count over its total. Smoothing adds to each of the `outcomes`."""

    counts: dict[str, int]
    totals: dict[str, int]
    outcomes: int


def count_of(classifier: Classifier, variable: str, outcome: str) -> Count | None:
    """Of a word, or of a column's value. None for a clue that is not a plain count, such as a density."""
    if isinstance(classifier, TextClassifier) and outcome == "present":
        counts, totals = classifier.counts[classifier.vocabulary[variable]], classifier.totals
        return Count(classifier.by_class(counts.tolist()), classifier.by_class(totals.tolist()), classifier.outcomes)
    if not (column := _categorical(classifier, variable)):
        return None
    counts, totals = column.counts[column.encode([outcome])[0]], column.counts.sum(axis=0)
    return Count(classifier.by_class(counts.tolist()), classifier.by_class(totals.tolist()), len(column.values))


def with_smoothing(classifier: Classifier, clue: Clue, smoothing: Number) -> Clue[Number]:
    """The same clue under a smoothing that may be live. Not for the Bernoulli model."""
    if isinstance(classifier, TextClassifier):
        return classifier.clues({clue.variable: 1}, smoothing)[0]
    column = _categorical(classifier, clue.variable)
    return (column and column.clue(clue.outcome, smoothing)) or clue


def _categorical(classifier: Classifier, name: str) -> CategoricalColumn | None:
    column = classifier.columns.get(name) if isinstance(classifier, TableClassifier) else None
    return column if isinstance(column, CategoricalColumn) else None


class Evidence(NamedTuple):
    clues: tuple[Clue, ...]
    log_joints: Array  # of all the clues, as floats
    merged: int = 0  # how many weak clues the last one stands for, to a float's precision and scaled to at most 1

    @classmethod
    def of(cls, classifier: Classifier, case: Any) -> "Evidence":
        """Exact, unless there are so many clues that only the strongest are kept apart."""
        encoded = classifier.encode([case] if isinstance(case, str) else pd.DataFrame([case], dtype=object))
        log_joints, most = classifier.log_joints(encoded)[0], MOST_EXACT_FACTORS // len(classifier.classes)
        if isinstance(classifier, TextClassifier):
            if (number := int(encoded.times.sum())) <= most:
                return cls(classifier.given(case).clues, log_joints)
            places, vocabulary = np.unique(encoded.word), list(classifier.vocabulary)
            strongest = _strongest(classifier.log_rates(classifier.counts[places], classifier.smoothing), log_joints)
            words = {vocabulary[place]: 1 for place in places[strongest].tolist()}
            kept = [clue for clue in classifier.given(words).clues if clue.outcome == "present"]
        else:
            clues = classifier.given(case).clues
            if (number := len(clues)) <= most:
                return cls(clues, log_joints)
            kept = [clues[place] for place in _strongest(_logs(clues), log_joints)]
        return cls((*kept, _rest(classifier, kept, log_joints, number - len(kept))), log_joints, number - len(kept))


def _logs(clues: Sequence[Clue]) -> Array:
    return np.array([[log(rate) for rate in clue.likelihood.values()] for clue in clues])


def _strongest(logs: Array, log_joints: Array) -> list[int]:
    """The places of the clues that most set the two likeliest classes apart. One at least is left over."""
    first, second = logs[:, np.argsort(-log_joints)[:2]].clip(-1e300).T
    return sorted(np.argsort(-abs(first - second), kind="stable")[: min(STRONGEST, len(logs) - 1) or 1].tolist())


def _rest(classifier: Classifier, kept: Sequence[Clue], log_joints: Array, number: int) -> Clue:
    """The clue that takes the prior and the kept clues to the right posterior."""
    so_far = np.array([log(share) for share in classifier.prior.values()]) + _logs(kept).sum(axis=0)
    logs, possible = np.full(len(so_far), -np.inf), np.isfinite(log_joints)
    if possible.any():
        logs[possible] = (log_joints[possible] - log_joints.max()).clip(LOWEST_LOG_ODDS) - so_far[possible]
        logs -= logs.max()
    name = counted(number, "other word" if isinstance(classifier, TextClassifier) else "other column")
    return Clue("", name, {name: classifier.by_class(map(from_log, logs.tolist()))}, relative=True)
