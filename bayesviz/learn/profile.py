"""What a column looks like."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from bayesviz.learn.cells import is_blank, number, plain, without_marks
from bayesviz.learn.words import word_count

LABEL_NAMES = {"label", "class", "target", "species", "play", "survived", "outcome", "diagnosis", "sentiment"}
OTHER_LABEL_NAMES = re.compile(
    r"labels|classes|(class|target)(label|name|type|value)|play(tennis|golf)|(is)?spam|y|prediction"
)
MANY_COLUMNS = 500  # past this, columns of whole numbers are taken for the counts of words
MOSTLY = 0.9
FEW_VALUES = 5
SENTENCE = 6  # words


class Profile:
    def __init__(self, cells: Iterable[str]) -> None:
        self.counts = Counter[str]()
        for text, count in Counter(cells).items():
            if text:
                self.counts[plain(text)] += count
        self.size = self.counts.total()

    @cached_property
    def values(self) -> frozenset[str]:
        """The different cells, without the usual signs of a missing one."""
        return frozenset(text for text in self.counts if len(text) > 4 or not is_blank(text))

    @cached_property
    def has_counts(self) -> bool:
        """Is every value a whole number, from 0 up?"""
        return all(text.removesuffix(".0").isdecimal() for text in self.values)

    @cached_property
    def has_decimals(self) -> bool:
        return self.has_numbers and not all((number(text) or 0.0).is_integer() for text in self.counts)

    @cached_property
    def _others(self) -> list[str]:
        return [text for text in self.counts if number(text) is None and not is_number(text)]

    @cached_property
    def strays(self) -> list[str]:
        """The values that are neither numbers nor the usual signs of a missing one."""
        return [text for text in self._others if not is_blank(text)]

    @cached_property
    def has_numbers(self) -> bool:
        numbers = self.size - sum(self.counts[text] for text in self._others)
        return numbers > 0 and numbers >= MOSTLY * (numbers + sum(self.counts[text] for text in self.strays))

    @cached_property
    def words(self) -> float:
        """In an average cell."""
        return sum(word_count(text) * count for text, count in self.counts.items()) / self.size if self.size else 1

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
        if len(self.counts) - len(self._others) > FEW_VALUES or not self.repeats:
            return True
        return self.has_decimals

    def is_identifier(self, name: str) -> bool:
        if self.size <= FEW_VALUES or len(self.counts) < MOSTLY * self.size:
            return False
        if not self.has_numbers or re.search(r"(?i:(^|[\W_])(id|index)$)|[a-z]I[dD]$", name):
            return True
        return all(str(row) in self.counts for row in range(1, self.size))

    def is_word_count(self, name: str) -> bool:
        return self.has_counts and not self.is_identifier(name)


def are_word_counts(columns: Iterable[Profile]) -> bool:
    return sum(column.has_counts for column in columns) > MANY_COLUMNS


def is_label_name(name: str) -> bool:
    letters = re.sub(r"[\W_]", "", plain(name))
    return letters in LABEL_NAMES or bool(OTHER_LABEL_NAMES.fullmatch(letters))


def is_number(text: str) -> bool:
    return bool(without_marks(text, ".") or without_marks(text, ","))
