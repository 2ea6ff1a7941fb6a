"""How good a classifier is, on rows that it did not learn from."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from bayesviz.learn.classifier import Classifier
from bayesviz.learn.counting import Array, numbered, totals
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.logs import posteriors
from bayesviz.learn.notes import quotes
from bayesviz.learn.tuning import Tuning
from bayesviz.theorem.two_by_two import TwoByTwo

UNTUNED = Tuning()
SMOOTHINGS = (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)
CONFIDENCES = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99, 0.999, 1)  # finer near 1, where Naive Bayes puts most rows


class Band(NamedTuple):
    """The rows whose confidence was above `low`, up to `high`."""

    low: float
    high: float
    rows: int
    confidence: float
    accuracy: Fraction


@dataclass(frozen=True, eq=False)
class Score:
    """A row that is impossible under every class is predicted as None, and counts as wrong."""

    classes: list[str]
    rows: Array
    truth: Array  # places among the classes
    guess: Array  # the same, or −1
    log_joints: Array
    commonest: str  # among the rows learned from
    weights: Array  # how many cases each stands for. A row whose cases are in several folds comes once for each

    @classmethod
    def of(cls, trials: Sequence[Trial], tuning: Tuning) -> Score:
        """The rows of all the trials together, each judged by its own trial's classifier."""
        classes, sizes = trials[0].classifier.classes, np.sum([trial.classifier.sizes for trial in trials], axis=0)
        parts = ((trial.rows, trial.truth, trial.log_joints(tuning), trial.weights) for trial in trials)
        rows, truth, logs, weights = map(np.concatenate, zip(*parts, strict=True))
        order = rows.argsort(kind="stable")
        logs, commonest = logs[order], classes[sizes.argmax()]
        return cls(classes, rows[order], truth[order], tuning.calls(logs), logs, commonest, weights[order])

    @property
    def size(self) -> int:
        """How many cases were scored."""
        return int(self.weights.sum())

    @cached_property
    def counts(self) -> dict[str, dict[str | None, int]]:
        """True class -> predicted class -> how many cases."""
        names = [*self.classes, None]
        cells = totals(self.truth * len(names) + self.guess % len(names), self.weights, len(names) ** 2)
        table = cells.reshape(len(names), -1).tolist()
        return {
            true: dict(zip(self.confusion[true], table[place], strict=False)) for place, true in enumerate(self.classes)
        }

    @property
    def actual(self) -> dict[str, int]:
        """How many cases each class has."""
        return {name: sum(calls.values()) for name, calls in self.counts.items()}

    @property
    def called(self) -> dict[str, int]:
        """How many cases are called each class."""
        return {name: sum(calls[name] for calls in self.counts.values()) for name in self.classes}

    @cached_property
    def confidence(self) -> Array:
        """The posterior of the class that each row is called."""
        return posteriors(self.log_joints)[np.arange(len(self.rows)), self.guess]

    @property
    def correct(self) -> int:
        return int(self.weights[self.truth == self.guess].sum())

    @property
    def accuracy(self) -> Fraction:
        return Fraction(self.correct, self.size)

    @property
    def baseline(self) -> Fraction:
        """The accuracy of always guessing the commonest class."""
        return Fraction(self.actual[self.commonest], self.size)

    @property
    def wrong(self) -> list[int]:
        return np.unique(self.rows[self.truth != self.guess]).tolist()

    @property
    def precision(self) -> dict[str, Fraction | None]:
        """Of the rows called each class, the share that are; None if no row was."""
        return self._shares("ppv")

    @property
    def recall(self) -> dict[str, Fraction | None]:
        """Of each class's rows, the share found; None if it has none."""
        return self._shares("sensitivity")

    @cached_property
    def confusion(self) -> dict[str, dict[str | None, list[int]]]:
        """True class -> predicted class -> row numbers."""
        names = [*self.classes, None]
        columns = names if (self.guess < 0).any() else names[:-1]
        cells: dict[str, dict[str | None, list[int]]] = {true: {name: [] for name in columns} for true in self.classes}
        for row, truth, guess in zip(self.rows.tolist(), self.truth.tolist(), self.guess.tolist(), strict=True):
            if row not in (rows := cells[self.classes[truth]][names[guess]])[-1:]:
                rows.append(row)
        return cells

    @property
    def calibration(self) -> list[Band]:
        """How sure it was, against how often it was right."""
        right = self.truth == self.guess
        bands = {span: (self.confidence > span[0]) & (self.confidence <= span[1]) for span in pairwise(CONFIDENCES)}

        def band(low: float, high: float, inside: Array) -> Band:
            size, sure = (
                int(self.weights[inside].sum()),
                np.average(self.confidence[inside], weights=self.weights[inside]),
            )
            return Band(low, high, size, float(sure), Fraction(int(self.weights[inside & right].sum()), size))

        return [band(*span, inside) for span, inside in bands.items() if inside.any()]

    def _shares(self, share: str) -> dict[str, Fraction | None]:
        """Each class in turn is the positive one, against all the others."""
        actual, called, size = self.actual, self.called, self.size

        def of(name: str) -> Fraction | None:
            tp = self.counts[name][name]
            fp, fn = called[name] - tp, actual[name] - tp
            part, whole = TwoByTwo(tp, fp, fn, size - tp - fp - fn).division(share)
            return Fraction(part, whole) if whole else None

        return {name: of(name) for name in self.classes}


@dataclass(frozen=True, eq=False)
class Trial:
    """A classifier and the rows to test it on, which can be scored under any tuning."""

    classifier: Classifier
    rows: Array
    truth: Array
    encoded: Any
    weights: Array  # how many of each row's cases are tested

    @classmethod
    def of(cls, dataset: Dataset, rows: Collection[int], model: str = "multinomial", ddof: int = 1) -> Trial:
        return cls.holding_out(dataset, dataset.train(model, ddof=ddof), [rows])[0]

    @classmethod
    def holding_out(cls, dataset: Dataset, whole: Classifier, groups: Sequence[Collection[int]]) -> list[Trial]:
        """One trial for each group of rows. `whole` has learned from every row, so no text is read again.

        A group may map each row to how many of its cases are held out.
        """
        numbers, truth, weights = np.array(dataset.rows), numbered(dataset.labels)[1], dataset.row_weights

        def trial(rows: Collection[int]) -> Trial:
            if isinstance(rows, Mapping):
                cases = np.array([rows.get(row, 0) for row in numbers.tolist()])
            else:
                cases = weights * np.isin(numbers, list(rows))
            if not (held := cases > 0).any():
                raise ValueError("There are too few rows of each class to hold any out for a test.")
            left = whole.by_class(totals(truth, weights - cases, len(whole.classes)).tolist())
            if unlearned := [name for name, size in left.items() if not size]:
                raise ValueError(f"Every row of {quotes(unlearned)} is held out, which leaves none to learn from.")
            classifier, encoded = whole.split(cases)
            return cls(classifier, numbers[held], truth[held], encoded, cases[held])

        return list(map(trial, groups))

    @classmethod
    def on_rows(cls, dataset: Dataset, classifier: Classifier) -> Trial:
        """On all the labelled rows, whether or not the classifier learned from them."""
        places = {name: place for place, name in enumerate(classifier.classes)}
        truth = np.array([places[label] for label in dataset.labels])
        return cls(classifier, np.array(dataset.rows), truth, classifier.encode(dataset.cases), dataset.row_weights)

    def log_joints(self, tuning: Tuning) -> Array:
        return tuning.applied(self.classifier).log_joints(self.encoded)

    def score(self, tuning: Tuning = UNTUNED) -> Score:
        return Score.of([self], tuning)
