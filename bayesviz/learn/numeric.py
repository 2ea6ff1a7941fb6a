"""A column of numbers, as one normal curve for each class."""

import math
import warnings
from collections.abc import Collection, Sequence
from copy import copy
from typing import Self

import numpy as np

from bayesviz.bayes import Clue
from bayesviz.exact import quoted
from bayesviz.learn.cells import is_blank, is_error, number, plain
from bayesviz.learn.counting import Array, count_by_class, numbered
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import from_log
from bayesviz.learn.notes import quotes
from bayesviz.learn.profile import Profile, is_number
from bayesviz.live import Number

FLOOR = 0.01  # of the whole column's standard deviation, for a class that has none of its own
MOST_BINS = 30


class NumericColumn:
    def __init__(self, name: str, cells: Sequence[str], labels: Labels, missing: Collection[str], ddof: int) -> None:
        """A few words among the numbers are taken as missing."""
        self.name, self.classes, self._missing, self._ddof = name, labels.classes, set(missing), ddof
        if (words := self._words(cells)) and Profile(cell for cell in cells if plain(cell) not in missing).has_numbers:
            self._missing.update(map(plain, words))
        self._cells = self.encode(cells)
        self._learn(self._cells, labels.codes, labels.weights)

    def split(self, codes: Array, left: Array, held: Array) -> tuple[Self, Array]:
        """As `Classifier.split`. For each row learned from: its class, and how many of its cases are left and held."""
        other = copy(self)
        other._learn(self._cells, codes, left)
        del other._cells
        return other, self._cells[held > 0]

    def _learn(self, values: Array, codes: Array, weights: Array) -> None:
        if not (known := ~np.isnan(values) & (weights > 0)).any():
            raise ValueError(f"The column {quoted(self.name)} has no numbers to learn from.")
        values, codes, weights = values[known], codes[known], weights[known]
        self.warnings: list[str] = []
        fits = [self._fit(name, codes == code, values, weights) for code, name in enumerate(self.classes)]
        self.means, self.deviations = np.array(fits).T
        self.edges = _edges(values, int(weights.sum()))
        bins = np.searchsorted(self.edges[1:-1], values, side="right")
        self.counts = count_by_class(bins, codes, (len(self.edges) - 1, len(self.classes)), weights)

    def encode(self, cells: Sequence[str]) -> Array:
        """Each cell's value, or NaN if it is missing."""
        texts, codes = numbered(cells)
        return np.array([self._read(text.strip()) for text in texts], float)[codes]

    def encode_many(self, cells: Sequence[str]) -> Array:
        """The same, but a word is skipped with a warning, so that the other rows can be predicted."""
        if words := set(self._words(cells)):
            warnings.warn(f"In {quoted(self.name)}, taken as missing: {quotes(sorted(words))}.", stacklevel=5)
        return self.encode(["" if cell in words else cell for cell in cells] if words else cells)

    def _words(self, cells: Sequence[str]) -> list[str]:
        others = (text for text in set(cells) if number(text) is None and not self._is_missing(text))
        return [text for text in others if not is_number(text.strip())]

    def _is_missing(self, text: str) -> bool:
        return plain(text) in self._missing or is_blank(text) or is_error(text)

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
        if (value := number(text)) is None and not self._is_missing(text):
            raise ValueError(f"{quoted(text)} in {quoted(self.name)} is not a plain number, such as 3750 or 3.75.")
        return math.nan if value is None else value

    def _fit(self, name: str, own: Array, values: Array, weights: Array) -> tuple[float, float]:
        """The mean and standard deviation of a class, whose rows are flagged in `own`."""
        place = f"{quoted(self.name)} under {quoted(name)}"
        if not own.any():
            self.warnings.append(f"{place} has no values, so the whole column's curve is used.")
            own = ~own
        if deviation := _deviation(values[own], weights[own], self._ddof):
            return float(np.average(values[own], weights=weights[own])), deviation
        floor = FLOOR * _deviation(values, weights, 0) or 1
        self.warnings.append(f"{place} has zero spread, so a floor of {floor:.3g} is used as its standard deviation.")
        return float(values[own][0]), floor


def _deviation(values: Array, weights: Array, ddof: int) -> float:
    if not np.ptp(values):  # rounding gives equal values a tiny spread
        return 0
    squares = (values - np.average(values, weights=weights)) ** 2
    return math.sqrt((squares * weights).sum() / (weights.sum() - ddof))


def _edges(values: Array, cases: int) -> Array:
    bins = min(MOST_BINS, math.isqrt(cases) + 2)
    margin = 0 if np.ptp(values) else 0.5
    return np.linspace(values.min() - margin, values.max() + margin, bins + 1)
