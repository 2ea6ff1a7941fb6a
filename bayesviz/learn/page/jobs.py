"""Work that is done once and kept, so that a step is repeated only when what it depends on changes."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bayesviz.stage.slow_work import StillWorking
from bayesviz.stage.worker import CORES, Job, Lane

MOST_AT_ONCE = max(1, min(4, CORES // 2))  # in each lane
LARGEST_SMALL = 4 * 10**6  # bytes
STOPPED = "The work ran out of time or memory. Try fewer rows or columns."
_SMALL = Lane(MOST_AT_ONCE, 60, STOPPED, niceness=0)
_LARGE = Lane(MOST_AT_ONCE, 600, STOPPED, idle_seconds=0)  # only a process that ends gives all of its memory back

Result = TypeVar("Result")


def job_for(call: Callable[[], Result], size: int = 0) -> Job[Result]:
    """Given a `size` in bytes, the call is made in another process. Small ones have their own lane, smallest first."""
    return Job(call, _SMALL if size <= LARGEST_SMALL else _LARGE, size) if size else Job(call)


@dataclass
class _Slot:
    job: Job[Any] | None = None
    starting: threading.Lock = field(default_factory=threading.Lock)  # of many who want one job, one starts it


class Jobs:
    """The latest few jobs of each name."""

    def __init__(self, kept: int) -> None:
        self._kept, self._lock = kept, threading.Lock()
        self._slots: dict[str, dict[Hashable, _Slot]] = {}

    def result(self, name: str, inputs: Hashable, call: Callable[[], Result], size: int, deadline: float) -> Result:
        """`size` is as for `job_for`. Raises `StillWorking` at the deadline, or the job's own ValueError."""
        slot = self._slot(name, inputs)
        with slot.starting:
            if not slot.job or slot.job.was_abandoned:
                slot.job = job_for(call, size)
            job = slot.job
        if not job.wait(max(0, deadline - time.monotonic())):
            doing = "Waiting for someone else’s file" if job.waiting else name
            raise StillWorking(f"{doing}… {time.monotonic() - job.began:.0f} s", job.finished)
        return job.result()

    def _slot(self, name: str, inputs: Hashable) -> _Slot:
        with self._lock:
            slots = self._slots.setdefault(name, {})
            slot = slots[inputs] = slots.pop(inputs, _Slot())
            if len(slots) > self._kept and (oldest := slots.pop(next(iter(slots))).job):
                oldest.cancel()
            return slot

    def forget(self) -> None:
        with self._lock:
            slots, self._slots = [slot for named in self._slots.values() for slot in named.values()], {}
        for slot in slots:
            if slot.job:
                slot.job.cancel()
