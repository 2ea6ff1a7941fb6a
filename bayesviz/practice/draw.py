"""Choices that look random, and are the same on every machine and in every version of Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

Option = TypeVar("Option")


@dataclass(frozen=True)
class Draw:
    """A random choice that depends on its name alone, so adding a choice never changes the others.

    >>> Draw("7").of("colour").pick(["red", "green", "blue"])
    'blue'
    """

    name: str

    def of(self, *purpose: object) -> "Draw":
        """Another draw, named after this one and its purpose."""
        return Draw("/".join(map(str, (self.name, *purpose))))

    @property
    def number(self) -> int:
        return int.from_bytes(sha256(self.name.encode()).digest(), "big")

    def pick(self, options: Sequence[Option]) -> Option:
        return options[self.number % len(options)]
