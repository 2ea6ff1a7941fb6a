"""The polls of one process. They are in memory only, and a teacher's page opens its poll again after a restart."""

import hashlib
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Generic, TypeVar

MOST_POLLS = 200
MOST_GUESSES = 2000
HOURS = 3
SILENCE_SECONDS = 600  # after this long with no word from its teacher, a poll gives up its place to a new one
GRACE_SECONDS = 15  # how long a poll that came back closed waits for the guesses that it had before
PHASES = ("open", "closed", "revealed", "ended")

TOO_MANY = f"This server already holds {MOST_POLLS} polls, which is its limit. Try again in a few minutes."
FULL = f"This poll is full: it takes at most {MOST_GUESSES:,} guesses."
TOO_OLD = f"This poll has ended, since a poll lasts at most {HOURS} hours. Ask the room again."
NOT_YOURS = "Only the page that opened this poll can run it."
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none that looks like another

Question = TypeVar("Question")


def new_key() -> str:
    """The teacher's secret. It begins with the time, so that a poll's age outlives a restart."""
    return f"{int(time.time())}.{secrets.token_urlsafe(16)}"


def name_of(key: str) -> str:
    """The poll's public name, from which its key cannot be worked out."""
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in hashlib.sha256(key.encode()).digest()[:8])


def seconds_left(key: str) -> float:
    opened = key.partition(".")[0]
    return HOURS * 3600 - abs(time.time() - int(opened)) if opened.isdecimal() else 0


def _is_too_old(key: str) -> bool:
    return seconds_left(key) <= 0


@dataclass
class Poll(Generic[Question]):
    key: str
    question: Question
    phase: str = "open"
    turn: int = 0  # how many times the teacher has changed the phase
    guesses: dict[str, Fraction] = field(default_factory=dict)  # by a random token that each phone makes up
    heard: float = field(default_factory=time.time)  # when the teacher's page last spoke
    grace_until: float = field(default_factory=lambda: time.time() + GRACE_SECONDS)

    def take(self, phone: str, guess: Fraction, *, counted_before: bool) -> None:
        """A phone's later guess replaces its earlier one. A closed poll takes no new guess."""
        returning = counted_before and phone not in self.guesses and time.time() < self.grace_until
        if self.phase != "open" and not (returning and self.phase != "ended"):
            return
        if phone not in self.guesses and len(self.guesses) >= MOST_GUESSES:
            raise ValueError(FULL)
        self.guesses[phone] = guess

    def restore(self, guesses: Sequence[Fraction]) -> None:
        """With the guesses that the teacher's page kept when it closed. The phones' own would count twice."""
        self.guesses = {f"kept {place}": guess for place, guess in enumerate(guesses[:MOST_GUESSES])}
        self.grace_until = 0

    def move_to(self, phase: str, turn: int) -> None:
        """A request that comes late, or from a copy of the teacher's tab, cannot undo a later change."""
        if phase not in PHASES:
            raise ValueError("A poll is open, closed, revealed or ended.")
        if turn < self.turn:
            return
        if phase == "ended" or (phase == "open" and "kept 0" in self.guesses):
            self.guesses = {}
        self.phase, self.turn, self.heard = phase, turn, time.time()


class Polls(Generic[Question]):
    def __init__(self) -> None:
        self._polls: dict[str, Poll[Question]] = {}
        self._changing = threading.Lock()

    def find(self, name: str) -> Poll[Question] | None:
        poll = self._polls.get(name)
        if poll and _is_too_old(poll.key):
            self._drop(lambda other: _is_too_old(other.key))
            return None
        return poll

    def own(self, name: str, key: str) -> Poll[Question] | None:
        """The poll, for whoever holds its key. None if this process does not have it."""
        poll = self.find(name)
        if name_of(key) != name or (poll and not secrets.compare_digest(poll.key.encode(), key.encode())):
            raise ValueError(NOT_YOURS)
        if _is_too_old(key):
            raise ValueError(TOO_OLD)
        return poll

    def add(self, poll: Poll[Question]) -> Poll[Question]:
        self._drop(lambda other: _is_too_old(other.key))
        if len(self._polls) >= MOST_POLLS:
            self._drop(lambda other: other.phase == "ended" or time.time() - other.heard > SILENCE_SECONDS)
        with self._changing:
            if len(self._polls) >= MOST_POLLS:
                raise ValueError(TOO_MANY)
            return self._polls.setdefault(name_of(poll.key), poll)

    def _drop(self, unwanted: Callable[[Poll[Question]], bool]) -> None:
        with self._changing:
            self._polls = {name: poll for name, poll in self._polls.items() if not unwanted(poll)}
