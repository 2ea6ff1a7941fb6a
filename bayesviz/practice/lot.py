"""Choices that look random, and are the same on every machine and in every version of Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

Option = TypeVar("Option")


@dataclass(frozen=True)
class Lot:
    """A draw that depends on its name alone, so that a new draw never disturbs the old ones.

    >>> Lot("7").of("colour").pick(["red", "green", "blue"])
    'blue'
    """

    name: str

    def of(self, *purpose: object) -> "Lot":
        return Lot("/".join(map(str, (self.name, *purpose))))

    @property
    def number(self) -> int:
        return int.from_bytes(sha256(self.name.encode()).digest(), "big")

    def pick(self, options: Sequence[Option]) -> Option:
        return options[self.number % len(options)]
