"""A column of numbers, as one normal curve for each class."""

import math
from collections.abc import Collection, Sequence
from copy import copy
from typing import Self

import numpy as np

from bayesviz.bayes import Clue
from bayesviz.exact import quoted
from bayesviz.learn.cells import is_blank, number, plain
from bayesviz.learn.counting import Array, count_by_class, numbered
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import from_log
from bayesviz.live import Number

FLOOR = 0.01  # of the whole column's standard deviation, for a class that has none of its own
MOST_BINS = 30


class NumericColumn:
    def __init__(self, name: str, cells: Sequence[str], labels: Labels, missing: Collection[str], ddof: int) -> None:
        self.name, self.classes, self._missing = name, labels.classes, missing
        self._cells, self._ddof = self.encode(cells), ddof
        self._learn(self._cells, labels.codes)

    def split(self, codes: Array, held: Array) -> tuple[Self, Array]:
        """As `Classifier.split`. `codes` are the classes of the rows learned from."""
        other = copy(self)
        other._learn(self._cells[~held], codes[~held])
        del other._cells
        return other, self._cells[held]

    def _learn(self, values: Array, codes: Array) -> None:
        known, ddof = ~np.isnan(values), self._ddof
        if not known.any():
            raise ValueError(f"The column {quoted(self.name)} has no numbers to learn from.")
        values, codes = values[known], codes[known]
        self.warnings: list[str] = []
        fits = [self._fit(name, values[codes == code], values, ddof) for code, name in enumerate(self.classes)]
        self.means, self.deviations = np.array(fits).T
        self.edges = _edges(values)
        bins = np.searchsorted(self.edges[1:-1], values, side="right")
        self.counts = count_by_class(bins, codes, (len(self.edges) - 1, len(self.classes)))

    def encode(self, cells: Sequence[str]) -> Array:
        """Each cell's value, or NaN if it is missing."""
        texts, codes = numbered(cells)
        return np.array([self._read(text.strip()) for text in texts], float)[codes]

    def clue(self, value: float, logs: Array) -> Clue:
        """A value's clue, from its log density under each class."""
        seen, densities = f"{value:.12g}", map(from_log, logs.tolist())
        return Clue(self.name, seen, {seen: dict(zip(self.classes, densities, strict=True))}, relative=True)

    def log_likelihoods(self, values: Array, smoothing: Number = 0) -> Array:
        """Log densities, values down and classes across. Smoothing is for counts, and plays no part."""
        with np.errstate(over="ignore"):
            distances = np.minimum(((values[:, None] - self.means) / self.deviations) ** 2, 1e300)
        return np.nan_to_num(-distances / 2 - np.log(self.deviations * math.sqrt(math.tau)))

    def _read(self, text: str) -> float:
        if plain(text) in self._missing:
            return math.nan
        if (value := number(text)) is None and not is_blank(text):
            raise ValueError(f"{quoted(text)} in {quoted(self.name)} is not a plain number, such as 3750 or 3.75.")
        return math.nan if value is None else value

    def _fit(self, name: str, own: Array, column: Array, ddof: int) -> tuple[float, float]:
        """A class's mean and standard deviation."""
        place = f"{quoted(self.name)} under {quoted(name)}"
        if not len(own):
            self.warnings.append(f"{place} has no values, so the whole column's curve is used.")
            own = column
        if deviation := _deviation(own, ddof):
            return float(own.mean()), deviation
        floor = FLOOR * _deviation(column, 0) or 1
        self.warnings.append(f"{place} has zero spread, so a floor of {floor:.3g} is used as its standard deviation.")
        return float(own[0]), floor


def _deviation(values: Array, ddof: int) -> float:
    return float(values.std(ddof=ddof)) if np.ptp(values) else 0  # rounding gives equal values a tiny spread


def _edges(values: Array) -> Array:
    bins = min(MOST_BINS, math.isqrt(len(values)) + 2)
    margin = 0 if np.ptp(values) else 0.5
    return np.linspace(values.min() - margin, values.max() + margin, bins + 1)
