"""What every Naive Bayes classifier does, whatever its clues are."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from typing import Any, Self

import numpy as np

from bayesviz.bayes import Clue, Update
from bayesviz.exact import amount, quoted
from bayesviz.learn.counting import Array
from bayesviz.learn.labels import Labels
from bayesviz.live import Number

TIE = 1e-9  # logs this close differ only by rounding
LARGEST_SMOOTHING = 10**12


class Classifier(ABC):
    """The base of all classifiers. Each kind supplies only its likelihoods, as exact clues and as float logs."""

    def __init__(self, labels: Labels, smoothing: object) -> None:
        self.classes, self.sizes, self.prior = labels.classes, labels.sizes, labels.prior
        self.smoothing = _read_smoothing(smoothing)

    @abstractmethod
    def clues(self, case: Any, smoothing: Number) -> tuple[Clue, ...]:
        """What one message or row says about its class."""

    @abstractmethod
    def skipped(self, case: Any) -> list[str]:
        """The words or columns of one message or row that give no clue."""

    @abstractmethod
    def encode(self, many: Any) -> Any:
        """Many messages or rows as arrays, which hold for any smoothing."""

    @abstractmethod
    def log_likelihoods(self, encoded: Any) -> Array:
        """The log likelihoods, with a row for each case and a column for each class."""

    def given(self, case: Any) -> Update:
        """The exact update by one message or row."""
        return Update(self.prior, self.clues(case, self.smoothing))

    def smoothed(self, smoothing: object) -> Self:
        """The same counts under another smoothing."""
        other = copy(self)
        other.smoothing = _read_smoothing(smoothing)
        return other

    def log_joints(self, encoded: Any) -> Array:
        return np.log(self.sizes / self.sizes.sum()) + self.log_likelihoods(encoded)

    def predict(self, many: Any) -> list[str | None]:
        """The likeliest class of each: the first of those that tie, and None where all are impossible."""
        names = [*self.classes, None]
        return [names[place] for place in winners(self.log_joints(self.encode(many))).tolist()]

    def by_class(self, numbers: Iterable[Number]) -> dict[str, Number]:
        return dict(zip(self.classes, numbers, strict=True))


def winners(log_joints: Array) -> Array:
    """The place of each row's likeliest class, or −1 if there is none."""
    most = log_joints.max(axis=1, keepdims=True)
    return np.where(np.isfinite(most[:, 0]), (log_joints >= most - TIE).argmax(axis=1), -1)


def _read_smoothing(value: object) -> Fraction:
    try:
        smoothing = amount(value)
    except ValueError as error:
        raise ValueError(f"Smoothing: {error}") from None
    if smoothing and not Fraction(1, LARGEST_SMOOTHING) <= smoothing <= LARGEST_SMOOTHING:
        raise ValueError(f"Smoothing: {quoted(value)} is neither 0 nor between 1e-12 and 1e12.")
    return smoothing
