"""The sessions of all browser tabs, each under its tab's secret. They are in memory only, within these limits."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bayesviz.learn.page.session import Session

KEPT_HOURS = 12  # after the tab's last request
KEPT_BYTES = 500 * 10**6  # of all tabs together
LEARNED_MINUTES = 10  # after this, a tab's tables and classifiers are let go, and made again when it comes back
EMPTY_BYTES = 20_000  # counted for each session, so that their number is bounded too
_SECRET = re.compile(r"[0-9a-f]{32}")


@dataclass
class _Held:
    session: Session = field(default_factory=Session)
    used: float = 0
    size: int = EMPTY_BYTES


def is_secret(text: object) -> bool:
    return isinstance(text, str) and bool(_SECRET.fullmatch(text))


class Tabs:
    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}
        self._lock = threading.Lock()

    @contextmanager
    def session(self, secret: str) -> Iterator[Session]:
        """Afterwards, others make room for whatever it has gained."""
        with self._lock:
            held = self._held.setdefault(secret, _Held())
            held.used = time.monotonic()
        try:
            yield held.session
        finally:
            with held.session.lock:
                held.size = EMPTY_BYTES + held.session.size
            self._make_room(held)

    def _make_room(self, latest: _Held) -> None:
        """Steps to undo go first. Then the sessions with most bytes times time unused, so a small one lasts long."""
        with self._lock:
            if (excess := sum(held.size for held in self._held.values()) - KEPT_BYTES) <= 0:
                return
            now = time.monotonic()
            order = sorted(self._held.items(), key=lambda pair: pair[1].size * (pair[1].used - now))
            for _, held in order:
                if excess > 0:
                    excess -= _expire_history(held, float("inf"))
            for secret, held in order:
                if excess > 0 and held is not latest:
                    excess -= self._held.pop(secret).size
                    held.session.rest()

    def sweep(self, now: float) -> None:
        with self._lock:
            for secret, held in list(self._held.items()):
                _expire_history(held, now)
                if now - held.used > 60 * LEARNED_MINUTES:
                    held.session.rest()
                if now - held.used > 3600 * KEPT_HOURS:
                    del self._held[secret]

    def sweep_every_minute(self) -> None:
        while True:
            time.sleep(60)
            self.sweep(time.monotonic())


def _expire_history(held: _Held, now: float) -> int:
    """Returns the bytes freed. A session that is answering a request is passed over."""
    session, before = held.session, held.size
    if session.lock.acquire(blocking=False):
        try:
            for history in session.history.values():
                history.expire(now)
            held.size = EMPTY_BYTES + session.size
        finally:
            session.lock.release()
    return before - held.size
