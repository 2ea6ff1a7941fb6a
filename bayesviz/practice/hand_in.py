"""The short code that a student hands in for a set. It holds the set, each question's outcome and its named mistakes.

A code is stored text: its layout and the order of `OUTCOMES` and `MistakeKind` must never change.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from bayesviz.practice.mistake import MistakeKind

OUTCOMES = "right at the first try", "right", "not right yet", "answer shown", "not tried"
PREFIX = "BV1"
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no letter that looks like a digit
CHECK_LETTERS = 3
STUDENT_BITS, OWN_BITS, KIND_BITS, MOST_MISTAKES = 20, 15, 6, 3
_SET_BITS = 20, 4, 5, 1, 1  # the seed, level, length, whether in parts, and whether it has a teacher's own problems
_CODE = re.compile(rf"(?<![A-Z0-9]){PREFIX}((?:[-\u2010-\u2015][A-Z0-9]{{1,5}}){{1,60}})", re.IGNORECASE | re.ASCII)
_MISREAD = str.maketrans("OIL", "011")


class SetName(NamedTuple):
    seed: int
    level: int  # 0 for mixed
    length: int
    in_parts: int
    own: int  # a digest of the teacher's own problems, or 0


class Answer(NamedTuple):
    outcome: str
    mistakes: tuple[MistakeKind, ...] = ()


def digest(text: str, bits: int) -> int:
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()) % 2**bits


def _letters(bits: str) -> str:
    return "".join(ALPHABET[int(bits[start : start + 5].ljust(5, "0"), 2)] for start in range(0, len(bits), 5))


def _check(letters: str) -> str:
    return _letters(f"{digest(letters, 5 * CHECK_LETTERS):0{5 * CHECK_LETTERS}b}")


@dataclass(frozen=True)
class HandIn:
    of: SetName
    student: int  # made up by their browser, so that two who did the same have different codes
    answers: tuple[Answer, ...]

    @property
    def code(self) -> str:
        fields = [*zip((*self.of[:-1], bool(self.of.own)), _SET_BITS, strict=True), (self.student, STUDENT_BITS)]
        fields += [(self.of.own, OWN_BITS)] * bool(self.of.own)
        for outcome, mistakes in self.answers:
            named = [(list(MistakeKind).index(kind), KIND_BITS) for kind in mistakes[:MOST_MISTAKES]]
            is_clean = outcome == OUTCOMES[0]  # the commonest takes one bit
            fields += [(0, 1)] if is_clean else [(1, 1), (OUTCOMES.index(outcome) - 1, 2), (len(named), 2), *named]
        letters = _letters("".join(f"{value:0{size}b}" for value, size in fields))
        return "-".join([PREFIX, *re.findall(".{1,5}", _check(letters) + letters)])

    @classmethod
    def read(cls, letters: str) -> "HandIn | None":
        """From a code's letters after its prefix. None if they are damaged."""
        check, letters = letters[:CHECK_LETTERS], letters[CHECK_LETTERS:]
        if check != _check(letters) or not set(letters) <= set(ALPHABET):
            return None
        bits = iter("".join(f"{ALPHABET.index(letter):05b}" for letter in letters))

        def take(size: int) -> int:
            return int("".join(islice(bits, size)), 2)

        def answer() -> Answer:
            if not take(1):
                return Answer(OUTCOMES[0])
            return Answer(OUTCOMES[take(2) + 1], tuple(list(MistakeKind)[take(KIND_BITS)] for _ in range(take(2))))

        try:
            seed, level, length, in_parts, has_own = map(take, _SET_BITS)
            student, own = take(STUDENT_BITS), has_own and take(OWN_BITS)
            return cls(SetName(seed, level, length, in_parts, own), student, tuple([answer() for _ in range(length)]))
        except (ValueError, IndexError):
            return None


def codes_in(text: str) -> Iterator[tuple[str, HandIn | None]]:
    """Each code in any text, with what it holds."""
    for found in _CODE.finditer(text):
        yield found[0], HandIn.read(re.sub("[^A-Z0-9]", "", found[1].upper()).translate(_MISREAD))
