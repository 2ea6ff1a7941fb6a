"""The words of many messages, as arrays."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np

from bayesviz.exact import quoted
from bayesviz.learn.cells import as_list, as_text, is_blank, number
from bayesviz.learn.counting import Array, numbering
from bayesviz.learn.frames import columns_of
from bayesviz.learn.words import words

if TYPE_CHECKING:
    from pandas import DataFrame

LARGEST_COUNT = 10**9


@dataclass(frozen=True, eq=False)
class Occurrences:
    """Each entry is a word's place in the vocabulary, the number of a message, and how many uses it stands for."""

    vocabulary: Mapping[str, int]
    word: Array
    message: Array
    times: Array
    size: int

    @classmethod
    def of(cls, texts: Iterable[object]) -> Occurrences:
        vocabulary, found, ends = numbering(), list[int](), [0]
        place = vocabulary.__getitem__
        for text in as_list(texts, "messages"):
            found += map(place, words(as_text(text)))
            ends.append(len(found))
        size = len(ends) - 1
        message = np.repeat(np.arange(size), np.diff(ends))
        return cls(dict(vocabulary), np.fromiter(found, np.intp, len(found)), message, np.ones(len(found)), size)

    @classmethod
    def of_counts(cls, table: DataFrame) -> Occurrences:
        """From a table with a row for each message and a column of counts for each word."""
        columns, messages, times = columns_of(table), [np.empty(0, np.intp)], [np.empty(0)]
        for word, column in columns.items():
            codes, cells = column.factorize(use_na_sentinel=False)
            counts = np.array([read_count(word, cell) for cell in cells.tolist()], float)[codes]
            messages.append(np.flatnonzero(counts))
            times.append(counts[messages[-1]])
        vocabulary = {word: place for place, word in enumerate(columns)}
        places = np.repeat(np.arange(len(columns)), [len(rows) for rows in messages[1:]] or 0)
        return cls(vocabulary, places, np.concatenate(messages), np.concatenate(times), len(table))

    def once(self) -> Occurrences:
        """With each word counted at most once in a message."""
        pairs = np.sort(self.message * len(self.vocabulary) + self.word, kind="stable")  # quick, since nearly in order
        message, word = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(self.vocabulary))
        return replace(self, word=word, message=message, times=np.ones(len(word)))

    def within(self, vocabulary: Mapping[str, int]) -> Occurrences:
        """Only the words of another vocabulary."""
        return self.renumbered(vocabulary, np.fromiter(map(vocabulary.get, self.vocabulary, repeat(-1)), np.intp))

    def only(self, chosen: Array) -> Occurrences:
        """The messages flagged in `chosen`, numbered afresh."""
        kept = np.flatnonzero(chosen[self.message])
        message = (chosen.cumsum() - 1)[self.message[kept]]
        return Occurrences(self.vocabulary, self.word[kept], message, self.times[kept], int(chosen.sum()))

    def renumbered(self, vocabulary: Mapping[str, int], places: Array) -> Occurrences:
        """`places` gives each word's place in another vocabulary, or −1 to leave it out."""
        word = places[self.word]
        known = word >= 0
        return Occurrences(vocabulary, word[known], self.message[known], self.times[known], self.size)

    def sums(self, weights: Array) -> Array:
        """For each message, the sum of its words' rows of weights."""
        sums = [np.bincount(self.message, column[self.word] * self.times, self.size) for column in weights.T]
        return np.column_stack(sums)


def read_count(word: str, cell: object) -> int:
    """How many times a word is used. An empty cell is 0."""
    text = as_text(cell)
    count = 0.0 if is_blank(text) else number(text)
    if count is None or not count.is_integer() or not 0 <= count <= LARGEST_COUNT:
        raise ValueError(f"{quoted(text)} in {quoted(word)} is not a count, such as 0 or 3. Give messages as a list.")
    return int(count)
