"""Numbering things, and counting them by class."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import Any, TypeAlias

import numpy as np

from bayesviz.exact import at_most
from bayesviz.learn.data_limits import MOST_COUNTS

Array: TypeAlias = np.ndarray[Any, Any]


def numbering() -> defaultdict[Any, int]:
    """A dictionary that gives each new key the next number."""
    return defaultdict(count().__next__)


def numbered(values: Iterable[Any]) -> tuple[list[Any], Array]:
    """The different values in order of appearance, and each value's place among them."""
    places = numbering()
    codes = np.fromiter(map(places.__getitem__, values), np.intp)
    return list(places), codes


def totals(places: Array, weights: Array, size: int) -> Array:
    """The whole weights added up by place."""
    return np.bincount(places, weights, size).astype(np.int64)


def count_by_class(things: Array, classes: Array, shape: tuple[int, int], times: Array | None = None) -> Array:
    """How often each thing (down) comes with each class (across)."""
    at_most(MOST_COUNTS, shape[0] * shape[1], "different words or values, times classes")
    return np.bincount(things * shape[1] + classes, times, shape[0] * shape[1]).astype(np.int64).reshape(shape)
