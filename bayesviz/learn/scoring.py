"""How good a classifier is, on rows that it did not learn from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from bayesviz.learn.classifier import Classifier
from bayesviz.learn.counting import Array, numbered
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.logs import posteriors
from bayesviz.learn.notes import quotes
from bayesviz.learn.tuning import Tuning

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

    @classmethod
    def of(cls, trials: Sequence[Trial], tuning: Tuning) -> Score:
        """The rows of all the trials together, each judged by its own trial's classifier."""
        classes, sizes = trials[0].classifier.classes, np.sum([trial.classifier.sizes for trial in trials], axis=0)
        rows, truth, logs = map(
            np.concatenate, zip(*((trial.rows, trial.truth, trial.log_joints(tuning)) for trial in trials), strict=True)
        )
        order = rows.argsort()
        return cls(classes, rows[order], truth[order], tuning.calls(logs[order]), logs[order], classes[sizes.argmax()])

    @cached_property
    def confidence(self) -> Array:
        """The posterior of the class that each row is called."""
        return posteriors(self.log_joints)[np.arange(len(self.rows)), self.guess]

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

    @cached_property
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
    """A classifier and the rows to test it on, which can be scored under any tuning."""

    classifier: Classifier
    rows: Array
    truth: Array
    encoded: Any

    @classmethod
    def of(cls, dataset: Dataset, rows: Sequence[int], model: str = "multinomial", ddof: int = 1) -> Trial:
        return cls.holding_out(dataset, dataset.train(model, ddof=ddof), [rows])[0]

    @classmethod
    def holding_out(cls, dataset: Dataset, whole: Classifier, groups: Sequence[Sequence[int]]) -> list[Trial]:
        """One trial for each group of rows. `whole` has learned from every row, so no text is read again."""
        numbers, truth = np.array(dataset.rows), numbered(dataset.labels)[1]

        def trial(rows: Sequence[int]) -> Trial:
            if not (held := np.isin(numbers, rows)).any():
                raise ValueError("There are too few rows of each class to hold any out for a test.")
            left = whole.by_class(np.bincount(truth[~held], minlength=len(whole.classes)).tolist())
            if unlearned := [name for name, size in left.items() if not size]:
                raise ValueError(f"Every row of {quotes(unlearned)} is held out, which leaves none to learn from.")
            classifier, encoded = whole.split(held)
            return cls(classifier, numbers[held], truth[held], encoded)

        return list(map(trial, groups))

    @classmethod
    def on_training_rows(cls, dataset: Dataset, whole: Classifier) -> Trial:
        return cls(whole, np.array(dataset.rows), numbered(dataset.labels)[1], whole.encode(dataset.cases))

    def log_joints(self, tuning: Tuning) -> Array:
        return tuning.applied(self.classifier).log_joints(self.encoded)

    def score(self, tuning: Tuning = UNTUNED) -> Score:
        return Score.of([self], tuning)
