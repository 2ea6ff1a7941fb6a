"""Splitting messages into words."""

import re
from itertools import pairwise

import regex

from bayesviz.learn.cells import plain

_LETTER = r"[\w\p{No}]"  # ½ and ² too, as in Python's own \w, which breaks Hindi words apart
# Chinese, Japanese, Thai, Lao, Khmer and Burmese are written without spaces.
_UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\p{Line_Break=Complex_Context}]&&\w]"
_WORD = regex.compile(f"{_LETTER}+")
_PAIR = regex.compile(f"(?V1){_UNSPACED}{{2}}")
_THAI_OR_LATER = re.compile("[ก-\U0010ffff]")  # those scripts all come this late in Unicode, which is quicker to see
_RUN = regex.compile(rf"(?V1)((?:{_UNSPACED}\p{{M}}*)+|[{_LETTER}--{_UNSPACED}]+)")
_CHARACTER = regex.compile(r"[เ-ไເ-ໄ]?\X[ะาະາ]*")  # with the Thai or Lao vowels written before and after it
_ASCII_WORDS = bytes(ord(chr(code).lower() if _WORD.match(chr(code)) else " ") for code in range(128)).ljust(256)


def words(text: str) -> list[str]:
    """Runs of letters, digits and underscores, in any script, with case folded.

    In a script without spaces, each pair of neighbouring characters counts as a word.

    >>> words("Win £100, WIN!"), words("免费现金")
    (['win', '100', 'win'], ['免费', '费现', '现金'])
    """
    if text.isascii():  # the same answer, several times sooner
        return text.encode().translate(_ASCII_WORDS).decode().split()
    if not (_THAI_OR_LATER.search(text) and _PAIR.search(text)):
        return _WORD.findall(plain(text))
    return [word for _, word in pieces(text) if word]


def pieces(text: str) -> list[tuple[str, str]]:
    """A text as it was written, cut at its words. Each piece comes with the word that it counts as, if any.

    >>> pieces("WIN £100!")
    [('WIN', 'win'), (' £', ''), ('100', '100'), ('!', '')]
    """
    found = list[tuple[str, str]]()
    cut = _RUN.split(text) if _PAIR.search(text) else regex.split(f"({_WORD.pattern})", text)
    for place, piece in enumerate(cut):
        if piece:
            found += _run_pieces(piece) if place % 2 else [(piece, "")]
    return found


def _run_pieces(run: str) -> list[tuple[str, str]]:
    """A run of letters is one word. Without spaces, each character stands for the pair that it starts."""
    characters = _CHARACTER.findall(run) if _PAIR.match(run) else [run]
    pairs = [first + second for first, second in pairwise(characters)] or [run]
    return list(zip([*characters[:-2], pairs[-1]], map(plain, pairs), strict=True))


def word_count(text: str) -> int:
    """Roughly how many words a reader would count. In a script without spaces, a word is about two characters."""
    return 1 + text.count(" ") + (0 if text.isascii() else max(0, len(_PAIR.findall(text)) - 1))
