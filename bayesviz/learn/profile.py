"""What a column looks like."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from bayesviz.learn.cells import is_blank, is_error, number, plain, without_marks
from bayesviz.learn.words import word_count

LABEL_NAMES = {"label", "class", "target", "species", "play", "survived", "outcome", "diagnosis", "sentiment"}
OTHER_LABEL_NAMES = re.compile(
    r"labels|classes|(class|target)(label|name|type|value)|play(tennis|golf)|(is)?spam|y|prediction"
)
MANY_COLUMNS = 500  # past this, columns of whole numbers are taken for the counts of words
MOSTLY = 0.9
FEW_VALUES = 5
SENTENCE = 6  # words

_ID_NAME = re.compile(r"(?i:(^|[\W_])(id|uu?id|key)($|[\W_])|^(row[\W_]?)?index$|^unnamed: 0$)|[a-z]I[dD]$|^[A-Z]ID$")
_NUMBER_NAME = re.compile(r"(?i:[\W_](no|nr|num|number)\.?$|^(no|nr)\.$|#$)|[a-z](No|Nr|Number)$")
_CODE_NAME = re.compile(r"(?i:(^|[\W_])(zip|(zip|post)?code)$)|[a-z]Code$")


class Profile:
    def __init__(self, cells: Iterable[str]) -> None:
        self.cells = cells if isinstance(cells, Sequence) else list(cells)
        self.counts = Counter[str]()
        for text, count in Counter(self.cells).items():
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

    @property
    def has_frequencies(self) -> bool:
        """Are its numbers all whole, from 0 up?"""
        return self.has_numbers and not self.has_decimals and not any((number(text) or 0) < 0 for text in self.counts)

    @cached_property
    def faults(self) -> list[str]:
        """The cells, as written, that are neither numbers nor the usual signs of a missing one."""
        strays = {text for text in self._others if not is_blank(text)}
        return [text for text in dict.fromkeys(self.cells) if plain(text) in strays] if strays else []

    @cached_property
    def has_numbers(self) -> bool:
        """Are nearly all its cells numbers? A failed formula is no word, and one word is allowed in a short column."""
        numbers = self.size - sum(self.counts[text] for text in self._others)
        words = sum(self.counts[text] for text in self._others if not is_blank(text) and not is_error(text))
        return numbers > 0 and (numbers >= MOSTLY * (numbers + words) or (words == 1 and numbers > 2))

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

    def is_named_identifier(self, name: str) -> bool:
        return bool(_ID_NAME.search(name)) and not self.has_decimals

    def is_code(self, name: str) -> bool:
        """Whole numbers that stand for things, such as shops or postcodes, however many there are."""
        return bool(_ID_NAME.search(name) or _CODE_NAME.search(name)) and not self.has_decimals

    def is_identifier(self, name: str) -> bool:
        """Does it tell the rows apart and no more? So does text that never repeats, and so do running numbers."""
        if len(self.counts) < MOSTLY * self.size or not self.values:
            return False
        if self.is_named_identifier(name):
            return True
        if self.size <= FEW_VALUES or self.has_decimals:
            return False
        if not self.has_numbers or _NUMBER_NAME.search(name) or self.is_code(name):
            return True
        return self._runs_on or all(str(row) in self.counts for row in range(1, self.size))

    @property
    def _runs_on(self) -> bool:
        """Is each number one more than the one above it?"""
        first = number(self.cells[0]) or 0
        return all(number(cell) == first + place for place, cell in enumerate(self.cells))

    def is_word_count(self, name: str) -> bool:
        return self.has_counts and not self.is_identifier(name)


def are_word_counts(columns: Iterable[Profile]) -> bool:
    return sum(column.has_counts for column in columns) > MANY_COLUMNS


def is_label_name(name: str) -> bool:
    letters = re.sub(r"[\W_]", "", plain(name))
    return letters in LABEL_NAMES or bool(OTHER_LABEL_NAMES.fullmatch(letters))


def is_number(text: str) -> bool:
    return bool(without_marks(text, ".") or without_marks(text, ","))
