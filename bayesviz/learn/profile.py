"""What a column looks like."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from bayesviz.learn.cells import is_blank, number, plain, without_marks

LABEL_NAMES = {"label", "class", "target", "species", "play", "survived", "outcome", "diagnosis", "sentiment"}
MOSTLY = 0.9
FEW_VALUES = 5
SENTENCE = 6  # words


class Profile:
    def __init__(self, cells: Iterable[str]) -> None:
        self.counts = Counter[str]()
        for cell, count in Counter(cells).items():
            if cell:
                self.counts[plain(cell)] += count
        self.size = self.counts.total()

    @cached_property
    def strays(self) -> list[str]:
        """The values that are neither numbers nor the usual signs of a missing one."""
        return [text for text in self.counts if not is_number(text) and not is_blank(text)]

    @cached_property
    def has_numbers(self) -> bool:
        filled = self.size - sum(count for text, count in self.counts.items() if is_blank(text))
        return filled > 0 and sum(self.counts[text] for text in self.strays) <= (1 - MOSTLY) * filled

    @cached_property
    def numbers(self) -> set[float]:
        return {value for text in self.counts if (value := number(text)) is not None}

    @cached_property
    def words(self) -> float:
        """In an average cell."""
        return sum(len(text.split()) * count for text, count in self.counts.items()) / max(self.size, 1)

    @property
    def repeats(self) -> bool:
        return len(self.counts) < self.size and len(self.counts) <= (self.size + 1) * 2 / 3

    @property
    def is_prose(self) -> bool:
        return self.words >= SENTENCE or (self.words >= 2 and not self.repeats and not self.has_numbers)

    @property
    def is_measured(self) -> bool:
        """Numbers, other than a few whole ones that stand for categories."""
        if not self.has_numbers:
            return False
        return len(self.numbers) > FEW_VALUES or not self.repeats or not all(map(float.is_integer, self.numbers))

    def is_identifier(self, name: str) -> bool:
        if self.size <= FEW_VALUES or len(self.counts) < MOSTLY * self.size:
            return False
        if not self.has_numbers or re.search(r"(?i:(^|[\W_])(id|index)$)|[a-z]I[dD]$", name):
            return True
        return self.numbers in ({*range(self.size)}, {*range(1, self.size + 1)})


def is_number(text: str) -> bool:
    return bool(without_marks(text, ".") or without_marks(text, ","))
