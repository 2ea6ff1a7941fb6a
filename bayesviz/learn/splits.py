"""Choosing the rows to test on."""

import numpy as np

from bayesviz.exact import at_most, quoted
from bayesviz.learn.cells import plain
from bayesviz.learn.counting import numbered
from bayesviz.learn.dataset import Dataset

HELD_OUT = 0.2
FOLDS, MOST_FOLDS = 10, 20


def held_out(dataset: Dataset, share: float = HELD_OUT, seed: int = 0) -> list[int]:
    """The same share of each class's rows, drawn at random. Every class keeps a row to learn from."""
    if not 0 < share < 1:
        raise ValueError("The share of rows to hold out must be between 0 and 1.")
    groups = _shuffled_classes(dataset, seed)
    return sorted(row for group in groups for row in group[: min(round(share * len(group)), len(group) - 1)])


def folds(dataset: Dataset, count: int = FOLDS, seed: int = 0) -> list[list[int]]:
    """Each class's rows, shuffled and dealt to the folds in turn. A class's only row is in none of them."""
    at_most(MOST_FOLDS, count, "folds")
    rows = [row for group in _shuffled_classes(dataset, seed) if len(group) > 1 for row in group]
    if not 2 <= count <= len(rows):
        raise ValueError(f"{len(rows):,} rows cannot be dealt into {count} folds.")
    return [sorted(rows[first::count]) for first in range(count)]


def rows_with(dataset: Dataset, cells: list[str], value: str) -> list[int]:
    """The labelled rows that have a value in a column. `cells` is that column, from row 1 on."""
    if not (rows := [row for row in dataset.rows if plain(cells[row - 1]) == plain(value)]):
        raise ValueError(f"No labelled row has the value {quoted(value)}, so there is nothing to score.")
    return rows


def _shuffled_classes(dataset: Dataset, seed: int) -> list[list[int]]:
    classes, codes = numbered(dataset.labels)
    rows, random = np.array(dataset.rows), np.random.default_rng(seed)
    return [random.permutation(rows[codes == code]).tolist() for code in range(len(classes))]
