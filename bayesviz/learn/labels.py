"""The classes that a column of labels names."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from bayesviz.exact import at_most, quoted
from bayesviz.learn.cells import SPACES, as_list, as_text, plain
from bayesviz.learn.counting import Array, numbered, totals
from bayesviz.learn.data_limits import MOST_CLASSES

FEW_ROWS = 4  # a toy example may well have one row for each class


def spellings(counts: Mapping[str, int]) -> dict[str, list[str]]:
    """Texts that differ only in case or outer spaces, under the commonest way to write them.

    >>> spellings({"Spam ": 1, "ham": 5, "spam": 2})
    {'spam': ['Spam ', 'spam'], 'ham': ['ham']}
    """
    groups: dict[str, list[str]] = {}
    for text in counts:
        groups.setdefault(plain(text), []).append(text)
    return {max(group, key=counts.__getitem__).strip(SPACES): group for group in groups.values()}


@dataclass(frozen=True, eq=False)
class Labels:
    """Classes in order of first appearance, and the place among them of each row's class."""

    classes: list[str]
    codes: Array
    merged: dict[str, list[str]]  # the classes that were written in several ways
    weights: Array  # how many cases each row stands for

    @classmethod
    def of(cls, labels: Iterable[object], weights: Array | None = None) -> "Labels":
        texts = list(map(as_text, as_list(labels, "labels")))
        groups = spellings(Counter(texts))
        if "" in groups:
            raise ValueError(f"Row {texts.index(groups[''][0]) + 1} has no label: give it one, or leave it out.")
        weights = np.ones(len(texts), np.int64) if weights is None else weights
        _check(list(groups), int(weights.sum()))
        classes, codes = numbered(map({text: name for name in groups for text in groups[name]}.get, texts))
        return cls(classes, codes, {name: group for name, group in groups.items() if len(group) > 1}, weights)

    @property
    def sizes(self) -> Array:
        return totals(self.codes, self.weights, len(self.classes))

    def names(self) -> list[str]:
        """Each row's class."""
        return [self.classes[code] for code in self.codes.tolist()]


def _check(classes: list[str], rows: int) -> None:
    if not classes:
        raise ValueError("There are no labelled rows to learn from.")
    if len(classes) == 1:
        raise ValueError(f"Every row is {quoted(classes[0])}: with a single class there is nothing to tell apart.")
    if len(classes) == rows > FEW_ROWS:
        raise ValueError("Every row has a different label: choose a label column whose values repeat.")
    at_most(MOST_CLASSES, len(classes), f"classes ({len(classes):,} different labels)")
