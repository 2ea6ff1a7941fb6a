"""The guesses of one poll, one for each phone. The teacher's browser keeps a copy, and each phone a receipt."""

import hmac
import secrets
import threading
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

MOST_GUESSES = 2000
FULL = f"This poll is full: it takes at most {MOST_GUESSES:,} guesses."


class Guess(NamedTuple):
    value: Fraction
    number: int = 0  # a phone numbers its guesses, so that a late copy of an earlier one changes nothing


class Counted:
    """A phone is known by a random token that it makes up."""

    def __init__(self, key: str) -> None:
        self.copy = secrets.token_hex(6)  # tells this list from the same poll's before a restart
        self.changes = 0
        self._key = key
        self._guesses: dict[str, tuple[Guess, int]] = {}  # each with the change that put it there
        self._changing = threading.Lock()

    def __len__(self) -> int:
        return len(self._guesses)

    def of(self, phone: str) -> Guess | None:
        held = self._guesses.get(phone)
        return held[0] if held else None

    def is_since(self, change: int, phone: str) -> bool:
        return phone in self._guesses and self._guesses[phone][1] > change

    def since(self, change: int) -> dict[str, Guess]:
        with self._changing:
            return {phone: guess for phone, (guess, made) in self._guesses.items() if made > change}

    def take(self, phone: str, guess: Guess) -> None:
        """A phone's later guess replaces its earlier one."""
        with self._changing:
            held = self.of(phone)
            if held and (guess == held or guess.number < held.number):
                return
            if not held and len(self) >= MOST_GUESSES:
                raise ValueError(FULL)
            self.changes += 1
            self._guesses[phone] = guess, self.changes

    def restore(self, guesses: Mapping[str, Guess]) -> None:
        """Takes back guesses that were counted before, unless it has later ones."""
        for phone, guess in guesses.items():
            held = self.of(phone)
            if guess.number > held.number if held else len(self) < MOST_GUESSES:
                self.take(phone, guess)

    def receipt(self, phone: str, guess: Guess) -> str:
        """Proof that this guess was counted. It is signed with the teacher's key, which outlives a restart."""
        signature = hmac.digest(self._key.encode(), f"{phone} {guess.value} {guess.number}".encode(), "sha256")
        return f"{guess.value} {guess.number} {signature[:12].hex()}"

    def has_signed(self, phone: str, guess: Guess, receipt: str) -> bool:
        return hmac.compare_digest(self.receipt(phone, guess).encode(), receipt.encode())
