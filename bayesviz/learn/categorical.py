"""A column of categories, counted by class."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from fractions import Fraction
from itertools import compress
from typing import Self

import numpy as np

from bayesviz.bayes import Clue
from bayesviz.learn.cells import Categories, plain
from bayesviz.learn.class_names import spellings
from bayesviz.learn.counting import Array, count_by_class, numbered
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import log_share
from bayesviz.live import Number, share

MOST_OUTCOMES = 30  # past this, a clue's table has just the value seen and all the others together


class CategoricalColumn:
    """The counts of each value by class. Values that differ only in case or outer spaces are the same."""

    def __init__(
        self, name: str, cells: Sequence[str], labels: Labels, missing: Collection[str], declared: Sequence[str] = ()
    ) -> None:
        """A value that is `declared` counts in smoothing even if no row has it."""
        self.name, self.classes, self._declared = name, labels.classes, set(map(plain, declared))
        found = dict(Counter(cells))
        found |= {value: 0 for value in declared if value not in found}
        self._name_values([value for value in spellings(found) if plain(value) not in missing])
        self._cells = self.encode(cells)
        self.counts = self._counted(self._cells, labels.codes, labels.weights)

    def _name_values(self, values: list[str]) -> None:
        self.values, self._known = values, Categories(values)

    def _counted(self, places: Array, codes: Array, weights: Array) -> Array:
        known = (places >= 0) & (weights > 0)
        return count_by_class(places[known], codes[known], (len(self.values), len(self.classes)), weights[known])

    def split(self, codes: Array, left: Array, held: Array) -> tuple[Self, Array]:
        """As `Classifier.split`. For each row learned from: its class, and how many of its cases are left and held."""
        other, counts = copy(self), self.counts - self._counted(self._cells, codes, held)
        kept = (counts.sum(axis=1) > 0) | np.array([value in self._declared for value in self._known.by_text], bool)
        other.counts = counts[kept]
        other._name_values(list(compress(self.values, kept.tolist())))
        del other._cells
        return other, np.append(np.where(kept, kept.cumsum() - 1, -1), -1)[self._cells[held > 0]]

    def encode(self, cells: Sequence[str]) -> Array:
        """Each cell's place among the values, or −1 if it is missing or was never seen."""
        texts, codes = numbered(cells)
        return np.array([-1 if place is None else place for place in map(self._known.place, texts)], np.intp)[codes]

    def clue(self, cell: str, smoothing: Number) -> Clue[Number] | None:
        if (place := self._known.place(cell)) is None:
            return None
        seen = self.values[place]
        if len(self.values) <= MOST_OUTCOMES:
            return Clue(self.name, seen, {value: self._rates(at, smoothing) for at, value in enumerate(self.values)})
        rates = self._rates(place, smoothing)
        return Clue(self.name, seen, {seen: rates, f"not {seen}": {name: 1 - rate for name, rate in rates.items()}})

    def log_rates(self, smoothing: Fraction) -> Array:
        """Values down, classes across."""
        counts = self._counts_or_ones() + float(smoothing)
        return log_share(counts, counts.sum(axis=0))

    def log_likelihoods(self, places: Array, smoothing: Fraction) -> Array:
        skipped = np.zeros(len(self.classes))  # last, where −1 finds it
        return np.vstack([self.log_rates(smoothing), skipped])[places]

    def _counts_or_ones(self) -> Array:
        """The counts, with 1 for every value in a class that has none, so that its shares are equal and not 0/0."""
        return self.counts + ~self.counts.any(axis=0)

    def _rates(self, place: int, smoothing: Number) -> dict[str, Number]:
        counts = self._counts_or_ones()
        rows = zip(self.classes, counts[place].tolist(), counts.sum(axis=0).tolist(), strict=True)
        return {name: share(count + smoothing, total + len(self.values) * smoothing) for name, count, total in rows}
