"""Splitting messages into words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import regex

from bayesviz.learn.cells import as_list, as_text, plain
from bayesviz.learn.counting import Array, numbering

_WORD = regex.compile(r"[\w\p{No}]+")  # ½ and ² too, as in Python's own \w, which breaks Hindi words apart
_ASCII_WORDS = bytes(ord(chr(code).lower() if _WORD.match(chr(code)) else " ") for code in range(128)).ljust(256)


def words(text: str) -> list[str]:
    """Runs of letters, digits and underscores, in any script, with case folded.

    >>> words("Win £100, WIN!")
    ['win', '100', 'win']
    """
    if text.isascii():  # the same answer, several times sooner
        return text.encode().translate(_ASCII_WORDS).decode().split()
    return _WORD.findall(plain(text))


def pieces(text: str) -> list[tuple[str, str]]:
    """A text as it was written, cut at its words. Each piece comes with the word that it counts as, if any.

    >>> pieces("WIN £100!")
    [('WIN', 'win'), (' £', ''), ('100', '100'), ('!', '')]
    """
    cut = regex.split(f"({_WORD.pattern})", text)
    return [(piece, plain(piece) if place % 2 else "") for place, piece in enumerate(cut) if piece]


def distinct_words(text: str) -> Iterable[str]:
    return dict.fromkeys(words(text))


@dataclass(frozen=True, eq=False)
class Occurrences:
    """Each use of a word in many messages, as its place in the vocabulary and the number of its message."""

    vocabulary: Mapping[str, int]
    word: Array
    message: Array
    size: int

    @classmethod
    def of(cls, texts: Iterable[object], split: Callable[[str], Iterable[str]]) -> "Occurrences":
        vocabulary, found, ends = numbering(), list[int](), [0]
        place = vocabulary.__getitem__
        for text in as_list(texts, "messages"):
            found += map(place, split(as_text(text)))
            ends.append(len(found))
        size = len(ends) - 1
        return cls(dict(vocabulary), np.array(found, np.intp), np.repeat(np.arange(size), np.diff(ends)), size)

    def within(self, vocabulary: Mapping[str, int]) -> "Occurrences":
        """Only the words of another vocabulary."""
        word = np.array([vocabulary.get(word, -1) for word in self.vocabulary], np.intp)[self.word]
        known = word >= 0
        return Occurrences(vocabulary, word[known], self.message[known], self.size)

    def sums(self, weights: Array) -> Array:
        """For each message, the sum of its words' rows of weights."""
        return np.column_stack([np.bincount(self.message, column[self.word], self.size) for column in weights.T])
