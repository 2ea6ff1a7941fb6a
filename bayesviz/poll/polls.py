"""The polls of one process. They are in memory only, and a teacher's page opens its poll again after a restart."""

import hashlib
import secrets
import threading
import time
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bayesviz.poll.counted import Counted

MOST_POLLS = 200
HOURS = 3
SILENCE_SECONDS = 600  # after this long with no word from its teacher, a poll gives up its place to a new one
FETCHING_SECONDS = 3  # a teacher's page that spoke this lately is about to fetch the new guesses
PHASES = ("open", "closed", "revealed", "ended")

TOO_MANY = f"This server already holds {MOST_POLLS} polls, which is its limit. Try again in a few minutes."
MADE_ROOM = "The server is busy, and this poll had no guesses, so it made room for another. Ask the room again."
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


def is_too_old(key: str) -> bool:
    return seconds_left(key) <= 0


@dataclass
class Poll(Generic[Question]):
    key: str
    question: Question
    guesses: Counted
    phase: str = "closed"
    turn: int = 0  # how many times the teacher has changed the phase
    heard: float = field(default_factory=time.time)  # when the teacher's page last spoke
    handed: int = 0  # how many changes to the guesses have been sent to the teacher's browser
    collected: int = 0  # how many of those it is known to hold
    visited: bool = False  # has a phone called?

    def move_to(self, phase: str, turn: int) -> None:
        """A request that comes late, or from a copy of the teacher's tab, cannot undo a later change."""
        if phase not in PHASES:
            raise ValueError("A poll is open, closed, revealed or ended.")
        if turn >= self.turn:
            self.phase, self.turn, self.heard = phase, turn, time.time()

    def is_about_to_hand_over(self, phone: str) -> bool:
        """Will this phone's guess be safe from a restart in a moment, but is not yet?"""
        fetching = self.phase == "open" and time.time() - self.heard < FETCHING_SECONDS
        return fetching and self.guesses.is_since(self.handed, phone)

    @property
    def is_idle(self) -> bool:
        return self.phase == "ended" or is_too_old(self.key) or time.time() - self.heard > SILENCE_SECONDS

    @property
    def has_news(self) -> bool:
        """Are there guesses that the teacher's browser may lack?"""
        return self.collected < self.guesses.changes


def _claim_to_stay(poll: Poll[Question]) -> tuple[bool, ...]:
    return bool(poll.guesses), not poll.is_idle, poll.has_news, poll.visited


class Polls(Generic[Question]):
    def __init__(self) -> None:
        self._polls: dict[str, Poll[Question]] = {}  # oldest first
        self._changing = threading.Lock()

    def find(self, name: str) -> Poll[Question] | None:
        """The poll, for a phone."""
        poll = self._polls.get(name)
        return poll if poll and not is_too_old(poll.key) else None

    def own(self, name: str, key: str) -> Poll[Question] | None:
        """The poll, for whoever holds its key. None if this process does not have it."""
        poll = self._polls.get(name)
        if name_of(key) != name or (poll and not secrets.compare_digest(poll.key.encode(), key.encode())):
            raise ValueError(NOT_YOURS)
        return poll

    def add(self, poll: Poll[Question], *, returning: bool = False) -> Poll[Question]:
        """At the limit, a poll with no guesses makes room, or else an idle one.

        One that is `returning` with no guesses displaces none in use, or two such would displace each other for ever.
        """
        name = name_of(poll.key)
        with self._changing:
            polls = {its: one for its, one in self._polls.items() if one.has_news or not is_too_old(one.key)}
            if name not in polls and len(polls) >= MOST_POLLS:
                if not (spare := [its for its, one in polls.items() if one.is_idle or not one.guesses]):
                    raise ValueError(TOO_MANY)
                leaving = min(spare, key=lambda its: _claim_to_stay(polls[its]))
                if returning and not poll.guesses and not polls[leaving].is_idle:
                    raise ValueError(MADE_ROOM)
                del polls[leaving]
            self._polls = {**polls, name: polls.get(name, poll)}
            return self._polls[name]
