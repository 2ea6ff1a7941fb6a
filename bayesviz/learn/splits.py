"""Choosing the rows to test on."""

from collections import Counter
from typing import TypeAlias

import numpy as np

from bayesviz.exact import at_most, quoted
from bayesviz.learn.cells import plain
from bayesviz.learn.counting import Array, numbered
from bayesviz.learn.dataset import Dataset

HELD_OUT = 0.2
FOLDS, MOST_FOLDS = 10, 20
MOST_ONE_BY_ONE = 40  # cases, for leaving one out

Held: TypeAlias = dict[int, int]  # row -> how many of its cases are held out


def held_out(dataset: Dataset, share: float = HELD_OUT, seed: int = 0) -> Held:
    """The same share of each class's cases, drawn at random. Every class keeps a case to learn from."""
    if not 0 < share < 1:
        raise ValueError("The share of rows to hold out must be between 0 and 1.")
    held, random = Held(), np.random.default_rng(seed)
    for rows, cases in _shuffled_classes(dataset, random):
        size = int(cases.sum())
        count = min(round(share * size), size - 1)
        drawn = random.multivariate_hypergeometric(cases, count) if size > len(rows) else np.arange(size) < count
        held |= _held(rows, drawn)
    return dict(sorted(held.items()))


def folds(dataset: Dataset, count: int = FOLDS, seed: int = 0) -> list[Held]:
    """Each class's cases, shuffled and dealt to the folds in turn. A class's only case is in none of them."""
    at_most(MOST_FOLDS, count, "folds")
    random = np.random.default_rng(seed)
    groups = [(rows, cases) for rows, cases in _shuffled_classes(dataset, random) if cases.sum() > 1]
    if not 2 <= count <= (total := sum(int(cases.sum()) for _, cases in groups)):
        raise ValueError(f"{total:,} {dataset.unit}s cannot be dealt into {count} folds.")
    dealt, before = [Held() for _ in range(count)], 0
    for rows, cases in groups:
        size = int(cases.sum())
        for fold, held in enumerate(dealt):
            turns = range((fold - before) % count, size, count)
            if size > len(rows):
                drawn = random.multivariate_hypergeometric(cases, len(turns))
                held |= _held(rows, drawn)
                cases = cases - drawn
            else:
                held |= dict.fromkeys(rows[turns].tolist(), 1)
        before += size
    return [dict(sorted(held.items())) for held in dealt]


def one_by_one(dataset: Dataset) -> list[Held]:
    """Each case by itself, but for a class's only one."""
    at_most(MOST_ONE_BY_ONE, int(dataset.row_weights.sum()), f"{dataset.unit}s to leave out one by one")
    cases = list(zip(dataset.rows, dataset.labels, dataset.row_weights.tolist(), strict=True))
    sizes = Counter(label for _, label, weight in cases for _ in range(weight))
    return [{row: 1} for row, label, weight in cases if sizes[label] > 1 for _ in range(weight)] or [Held()]


def rows_with(dataset: Dataset, cells: list[str], value: str) -> list[int]:
    """The labelled rows that have a value in a column. `cells` is that column, from row 1 on."""
    if not (rows := [row for row in dataset.rows if plain(cells[row - 1]) == plain(value)]):
        raise ValueError(f"No labelled row has the value {quoted(value)}, so there is nothing to score.")
    return rows


def _held(rows: Array, drawn: Array) -> Held:
    return dict(zip(rows[drawn > 0].tolist(), drawn[drawn > 0].astype(int).tolist(), strict=True))


def _shuffled_classes(dataset: Dataset, random: np.random.Generator) -> list[tuple[Array, Array]]:
    """Each class's rows, with their numbers of cases."""
    classes, codes = numbered(dataset.labels)
    rows, weights = np.array(dataset.rows), dataset.row_weights
    places = (random.permutation(np.flatnonzero(codes == code)) for code in range(len(classes)))
    return [(rows[own], weights[own]) for own in places]
