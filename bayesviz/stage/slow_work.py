"""How a page has slow work done. A server does it in other processes; a test or a notebook does it at once."""

import hashlib
import json
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextvars import ContextVar
from enum import IntEnum
from typing import TypeVar

Result = TypeVar("Result")
FAILED = "Something went wrong with that. It has been logged on the server."

on_progress: ContextVar[Callable[[str], object]] = ContextVar("on_progress", default=lambda _text: None)


class Sort(IntEnum):
    """What sort of work it is. The first goes before the second, and the third has processes of its own."""

    LESSON = 1  # a whole room may be watching
    PRACTICE = 2
    LONG = 3


class StillWorking(Exception):
    """The work has not finished in time for this reply. It goes on for as long as the browser keeps asking.

    Its text says how far the work has got. Once `finished` is done, the same request will get its answer.
    """

    def __init__(self, progress: str, finished: Future[None]) -> None:
        super().__init__(progress)
        self.finished = finished


class Runner:
    def result(self, key: Hashable, call: Callable[[], Result], sort: Sort, doing: str) -> Result:
        """What `call` returns. A server's runner raises `StillWorking` until it has that.

        Calls with the same `key` must give the same result. `doing` is shown until the call reports its progress.
        """
        return call()


AT_ONCE = Runner()


def report(progress: str) -> None:
    """Tells whoever waits for this work how far it has got."""
    on_progress.get()(progress)


def key_of(*parts: object) -> bytes:
    """A short key for work that depends on long texts."""
    return hashlib.sha256(json.dumps(parts, default=str, sort_keys=True).encode()).digest()
