"""How a request waits for slow work: for a moment only, after which its page shows the progress and asks again."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from secrets import token_hex

from bayesviz.stage.requests import Sent
from bayesviz.stage.slow_work import Result, StillWorking

PATIENCE_SECONDS = 1.5  # a page takes its request for lost after 2.5


async def patiently(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """Attempts it again when its work finishes, and holds no thread meanwhile. Raises `StillWorking` in the end."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return await attempt()
        except StillWorking as working:
            if (left := deadline - time.monotonic()) <= 0:
                raise
            finished = working.finished
        await _until(finished, left)


def patiently_in_this_thread(attempt: Callable[[], Result]) -> Result:
    """The same for a Streamlit page, which runs in a thread that no other visitor needs."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except StillWorking as working:
            if (left := deadline - time.monotonic()) <= 0:
                raise
            wait([working.finished], left)


async def _until(finished: Future[None], seconds: float) -> None:
    """Unlike `wait_for`, `wait` does not cancel the work when the time is up."""
    await asyncio.wait([asyncio.wrap_future(finished)], timeout=seconds)


def with_id(sent: Sent) -> Sent:
    """A page's first request has no id. With one, it finds its own work again at the next attempt."""
    return {**sent, "id": token_hex(8)} if sent.get("id") is None else sent
