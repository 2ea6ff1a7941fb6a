"""How good a classifier is, on rows that it did not learn from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from bayesviz.learn.classifier import Classifier, winners
from bayesviz.learn.counting import Array, numbered
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.logs import posteriors
from bayesviz.learn.notes import quotes

HELD_OUT = 0.2
SMOOTHINGS = (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)
CONFIDENCES = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99, 0.999, 1)  # finer near 1, where Naive Bayes puts most rows


def held_out(dataset: Dataset, share: float = HELD_OUT, seed: int = 0) -> list[int]:
    """The same share of each class's rows, drawn at random. Every class keeps a row to learn from."""
    if not 0 < share < 1:
        raise ValueError("The share of rows to hold out must be between 0 and 1.")
    classes, codes = numbered(dataset.labels)
    rows, random = np.array(dataset.rows), np.random.default_rng(seed)
    groups = [random.permutation(rows[codes == code]).tolist() for code in range(len(classes))]
    return sorted(row for group in groups for row in group[: min(round(share * len(group)), len(group) - 1)])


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
    confidence: Array
    commonest: str  # among the rows learned from

    @property
    def correct(self) -> int:
        return int((self.truth == self.guess).sum())

    @property
    def accuracy(self) -> Fraction:
        return Fraction(self.correct, len(self.rows))

    @property
    def baseline(self) -> Fraction:
        """The accuracy of always guessing the commonest class."""
        return _share(self.truth == self.classes.index(self.commonest))

    @property
    def wrong(self) -> list[int]:
        return self.rows[self.truth != self.guess].tolist()

    @property
    def precision(self) -> dict[str, Fraction | None]:
        """Of the rows called each class, the share that are; None if no row was."""
        return self._right_among(self.guess)

    @property
    def recall(self) -> dict[str, Fraction | None]:
        """Of each class's rows, the share found; None if it has none."""
        return self._right_among(self.truth)

    @property
    def confusion(self) -> dict[str, dict[str | None, list[int]]]:
        """True class -> predicted class -> row numbers."""
        names = [*self.classes, None]
        columns = names if (self.guess < 0).any() else names[:-1]
        cells: dict[str, dict[str | None, list[int]]] = {true: {name: [] for name in columns} for true in self.classes}
        for row, truth, guess in zip(self.rows.tolist(), self.truth.tolist(), self.guess.tolist(), strict=True):
            cells[self.classes[truth]][names[guess]].append(row)
        return cells

    @property
    def calibration(self) -> list[Band]:
        """How sure it was, against how often it was right."""
        right = self.truth == self.guess
        bands = {span: (self.confidence > span[0]) & (self.confidence <= span[1]) for span in pairwise(CONFIDENCES)}
        return [
            Band(low, high, int(inside.sum()), float(self.confidence[inside].mean()), _share(right[inside]))
            for (low, high), inside in bands.items()
            if inside.any()
        ]

    def _right_among(self, places: Array) -> dict[str, Fraction | None]:
        groups = {name: (self.truth == self.guess)[places == place] for place, name in enumerate(self.classes)}
        return {name: _share(right) if len(right) else None for name, right in groups.items()}


def _share(flags: Array) -> Fraction:
    return Fraction(int(flags.sum()), len(flags))


@dataclass(frozen=True, eq=False)
class Trial:
    """A classifier and the rows held out from it, which can be scored under any smoothing."""

    classifier: Classifier
    rows: Array
    truth: Array
    encoded: Any

    @classmethod
    def of(cls, dataset: Dataset, rows: Sequence[int], model: str = "multinomial", ddof: int = 1) -> Trial:
        if not rows:
            raise ValueError("There are too few rows of each class to hold any out for a test.")
        held = set(rows)
        classifier = dataset.only([row for row in dataset.rows if row not in held]).train(model, ddof=ddof)
        test, places = dataset.only(rows), {name: place for place, name in enumerate(classifier.classes)}
        if unlearned := set(test.labels) - places.keys():
            raise ValueError(f"Every row of {quotes(sorted(unlearned))} is held out, which leaves none to learn from.")
        truth = np.array([places[label] for label in test.labels])
        return cls(classifier, np.array(rows), truth, classifier.encode(test.cases))

    def score(self, smoothing: object = 1) -> Score:
        classes = self.classifier.classes
        logs = self.classifier.smoothed(smoothing).log_joints(self.encoded)
        commonest = classes[self.classifier.sizes.argmax()]
        return Score(classes, self.rows, self.truth, winners(logs), posteriors(logs).max(axis=1), commonest)

    def accuracies(self, smoothings: Sequence[float] = SMOOTHINGS) -> dict[float, Fraction]:
        return {smoothing: self.score(smoothing).accuracy for smoothing in smoothings}
