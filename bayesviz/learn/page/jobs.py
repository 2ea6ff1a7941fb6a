"""Work that is done once and kept, so that a step is repeated only when what it depends on changes."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bayesviz.learn.worker import Job

Result = TypeVar("Result")


class StillWorking(Exception):
    """A job has not finished in time for this reply. It goes on for as long as the browser keeps asking."""

    def __init__(self, name: str, job: Job[Any]) -> None:
        doing = "Waiting for someone else’s file" if job.waiting else name
        super().__init__(f"{doing}… {time.monotonic() - job.began:.0f} s")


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
        """`size` is as for a `Job`. Raises `StillWorking` at the deadline, or the job's own ValueError."""
        slot = self._slot(name, inputs)
        with slot.starting:
            if not slot.job or slot.job.was_abandoned:
                slot.job = Job(call, size)
            job = slot.job
        if not job.wait(max(0, deadline - time.monotonic())):
            raise StillWorking(name, job)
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
