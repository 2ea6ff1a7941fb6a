"""A column of labels, as each row's place among the classes."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bayesviz.learn.cells import as_list, as_text
from bayesviz.learn.class_names import classes_in
from bayesviz.learn.counting import Array, numbered, totals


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
        weights = np.ones(len(texts), np.int64) if weights is None else weights
        groups = classes_in(texts, int(weights.sum()))
        classes, codes = numbered(map({text: name for name in groups for text in groups[name]}.get, texts))
        return cls(classes, codes, {name: group for name, group in groups.items() if len(group) > 1}, weights)

    @property
    def sizes(self) -> Array:
        return totals(self.codes, self.weights, len(self.classes))

    def names(self) -> list[str]:
        """Each row's class."""
        return [self.classes[code] for code in self.codes.tolist()]
