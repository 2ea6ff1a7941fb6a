"""What every Naive Bayes classifier does, whatever its clues are."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar, cast

import numpy as np

from bayesviz.bayes import Clue, ShownInNotebooks, Update, summary
from bayesviz.exact import quantity, quoted, require
from bayesviz.learn.cells import as_list, as_text, plain
from bayesviz.learn.counting import Array, totals
from bayesviz.learn.frequencies import check_length, read_frequencies
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import posteriors
from bayesviz.learn.notes import quotes
from bayesviz.live import Number, log
from bayesviz.model import Model

if TYPE_CHECKING:
    from pandas import DataFrame

TIE = 1e-9  # logs this close differ only by rounding
LARGEST_SMOOTHING = 10**12

Prior: TypeAlias = Mapping[Any, object]  # class -> chance or weight
Value = TypeVar("Value")


class Classifier(ShownInNotebooks, ABC):
    """The base of all classifiers. Each kind supplies only its likelihoods, as exact clues and as float logs."""

    def __init__(self, labels: Labels, smoothing: object, prior: Prior | None) -> None:
        self.classes, self.sizes, self._codes = labels.classes, labels.sizes, labels.codes
        self._weights = labels.weights
        self.prior = self._read_prior(prior)
        self.smoothing = _read_smoothing(smoothing)

    @abstractmethod
    def clues(self, case: Any, smoothing: Number) -> tuple[Clue[Number], ...]:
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

    @abstractmethod
    def _leave_out(self, held: Array) -> Any:
        """Count again without `held` cases of each row learned from, and return those rows encoded."""

    def split(self, held: Array) -> tuple[Self, Any]:
        """What training without the rows flagged in `held` would give, and those rows encoded. No text is read again.

        In place of flags, `held` may say how many of each row's cases to leave out.
        The new classifier has its own rows' prior, and cannot be split further.
        """
        other, held = copy(self), held * self._weights if held.dtype == bool else held
        other.sizes = totals(self._codes, self._weights - held, len(self.classes))
        other.prior = other._read_prior(None)
        encoded = other._leave_out(held)
        del other._codes, other._weights
        return other, encoded

    def given(self, case: Any) -> Update:
        """The exact update by one message or row."""
        return Update(self.prior, cast("tuple[Clue, ...]", self.clues(case, self.smoothing)), check=False)

    def smoothed(self, smoothing: object) -> Self:
        """The same counts under another smoothing."""
        other = copy(self)
        other.smoothing = _read_smoothing(smoothing)
        return other

    def with_prior(self, prior: Prior | None) -> Self:
        """The same counts under another prior. None is each class's share of the rows."""
        other = copy(self)
        other.prior = self._read_prior(prior)
        return other

    def log_joints(self, encoded: Any) -> Array:
        return np.array([log(share) for share in self.prior.values()]) + self.log_likelihoods(encoded)

    def predict(self, many: Any) -> list[str | None]:
        """The likeliest class of each: the first of those that tie, and None where all are impossible."""
        names = [*self.classes, None]
        return [names[place] for place in winners(self.log_joints(self.encode(many))).tolist()]

    def predict_proba(self, many: Any) -> DataFrame:
        """The posteriors as floats, with a column for each class. A row is NaN where all classes are impossible."""
        import pandas as pd

        shares = posteriors(self.log_joints(self.encode(many)))
        shares[~shares.any(axis=1)] = np.nan
        return pd.DataFrame(shares, many.index if isinstance(many, pd.DataFrame | pd.Series) else None, self.classes)

    def score(
        self, many: Any, labels: Iterable[object] | None = None, weights: Iterable[object] | None = None
    ) -> float:
        """The share of cases whose label is predicted. A table may hold its labels and weights, as when learning."""
        true = [
            plain(as_text(label)) for label in as_list(self._labels_in(many) if labels is None else labels, "labels")
        ]
        predicted = self.predict(many)
        if len(true) != len(predicted) or not true:
            raise ValueError(f"There are {len(predicted):,} cases to score, and {len(true):,} labels.")
        if "" in true:
            raise ValueError(f"Row {true.index('') + 1:,} has no label: give it one, or leave it out.")
        if set(true).isdisjoint(map(plain, self.classes)):
            raise ValueError(f"No label is one of the classes that were learned: {quotes(self.classes)}.")
        weights = self._weights_in(many) if weights is None else weights
        cases = np.ones(len(true)) if weights is None else read_frequencies(weights)
        check_length(cases, len(true))
        if not cases.any():
            raise ValueError("Every weight is 0, so there are no cases to score.")
        right = [label == plain(name or "") for label, name in zip(true, predicted, strict=True)]
        return float(np.average(right, weights=cases))

    def _weights_in(self, many: Any) -> Iterable[object] | None:
        return None

    def _labels_in(self, many: Any) -> Iterable[object]:
        raise ValueError("Give the true labels too: score(cases, labels).")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} from {self.sizes.sum():,} rows, with prior {summary(self.prior)}>"

    def by_class(self, numbers: Iterable[Value]) -> dict[str, Value]:
        return dict(zip(self.classes, numbers, strict=True))

    def _read_prior(self, prior: Prior | None) -> dict[str, Fraction]:
        if prior is None:
            return self.by_class(Fraction(size, int(self.sizes.sum())) for size in self.sizes.tolist())
        if not hasattr(prior, "items"):
            raise ValueError("The prior must be a dictionary, by class.")
        classes, given = {plain(name): name for name in self.classes}, {}
        for key, value in prior.items():
            name = classes.get(plain(as_text(key)), str(key))
            require(name, self.classes, "class (in the prior)")
            if name in given:
                raise ValueError(f"The prior has {quoted(name)} twice.")
            given[name] = value
        if lacking := [name for name in self.classes if name not in given]:
            raise ValueError(f"The prior has no number for {quotes(lacking)}.")
        return Model({name: given[name] for name in self.classes}).prior


def winners(log_joints: Array) -> Array:
    """The place of each row's likeliest class, or −1 if there is none."""
    most = log_joints.max(axis=1, keepdims=True)
    return np.where(np.isfinite(most[:, 0]), (log_joints >= most - TIE).argmax(axis=1), -1)


def _read_smoothing(value: object) -> Fraction:
    try:
        smoothing = quantity(value)
    except ValueError as error:
        raise ValueError(f"Smoothing: {error}") from None
    if smoothing and not Fraction(1, LARGEST_SMOOTHING) <= smoothing <= LARGEST_SMOOTHING:
        raise ValueError(f"Smoothing: {quoted(value)} is neither 0 nor between 1e-12 and 1e12.")
    return smoothing
