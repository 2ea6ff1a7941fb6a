"""Splitting messages into words."""

import re
from functools import cache
from itertools import pairwise

from bayesviz.learn.cells import plain
from bayesviz.learn.letters import UNSPACED, letters, marks

_THAI_OR_LATER = re.compile("[ก-\U0010ffff]")  # scripts without spaces all come this late, which is quicker to see
_ASCII_WORDS = bytes(ord(one.lower() if re.match(r"\w", one) else " ") for one in map(chr, range(128))).ljust(256)


class _Patterns:
    def __init__(self) -> None:
        self.word = re.compile(f"([{letters()}]+)")
        self.word_before_thai = re.compile(rf"[\w{marks(before=ord('ก'))}]+")
        self.pair = re.compile(f"[{UNSPACED}]{{2}}")
        self.run = re.compile(f"((?:[{UNSPACED}][{marks()}]*)+|(?:(?![{UNSPACED}])[{letters()}])+)")
        # With the Thai or Lao vowels that are written before and after it.
        self.character = re.compile(f"[เ-ไເ-ໄ]?.[{marks()}ำຳﾞﾟ]*[ะาະາ]*")


_patterns = cache(_Patterns)  # they take a moment to make, and English needs none


def words(text: str) -> list[str]:
    """Runs of letters, digits and underscores, in any script, with case folded.

    In a script without spaces, each pair of neighbouring characters counts as a word.

    >>> words("Win £100, WIN!"), words("免费现金")
    (['win', '100', 'win'], ['免费', '费现', '现金'])
    """
    if text.isascii():  # the same answer, several times sooner
        return text.encode().translate(_ASCII_WORDS).decode().split()
    if not _THAI_OR_LATER.search(text):
        return _patterns().word_before_thai.findall(plain(text))
    if not _patterns().pair.search(text):
        return _patterns().word.findall(plain(text))
    return [word for _, word in pieces(text) if word]


def pieces(text: str) -> list[tuple[str, str]]:
    """A text as it was written, cut at its words. Each piece comes with the word that it counts as, if any.

    >>> pieces("WIN £100!")
    [('WIN', 'win'), (' £', ''), ('100', '100'), ('!', '')]
    """
    found = list[tuple[str, str]]()
    cut = (_patterns().run if _patterns().pair.search(text) else _patterns().word).split(text)
    for place, piece in enumerate(cut):
        if piece:
            found += _run_pieces(piece) if place % 2 else [(piece, "")]
    return found


def _run_pieces(run: str) -> list[tuple[str, str]]:
    """A run of letters is one word. Without spaces, each character stands for the pair that it starts."""
    characters = _patterns().character.findall(run) if _patterns().pair.match(run) else [run]
    pairs = [first + second for first, second in pairwise(characters)] or [run]
    return list(zip([*characters[:-2], pairs[-1]], map(plain, pairs), strict=True))


def word_count(text: str) -> int:
    """Roughly how many words a reader would count. In a script without spaces, a word is about two characters."""
    return 1 + text.count(" ") + (0 if text.isascii() else max(0, len(_patterns().pair.findall(text)) - 1))
