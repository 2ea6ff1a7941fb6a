"""Long or risky work in another process, so that it slows nobody else's page.

Small jobs and large ones wait in separate queues, smallest first. A job that nobody asks after is stopped.

The process is this module run afresh, not a fork or a `multiprocessing` child, which would load the app's `__main__`
again. All that goes in and out passes through pipes.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Generic, TypeAlias, TypeVar

import psutil

MOST_AT_ONCE = max(1, min(4, (os.cpu_count() or 1) // 2))  # in each queue
LARGEST_SMALL = 4 * 10**6  # bytes
ABANDONED_SECONDS = 15
KEPT_IDLE_SECONDS = 120
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # at the very lowest, a busy server starves it
STOPPED = "The work ran out of time or memory. Try fewer rows or columns."

Process: TypeAlias = subprocess.Popen[bytes]
Result = TypeVar("Result")


class Job(Generic[Result]):
    """One call. Given a `size` in bytes it is made in another process, so it must pickle. Otherwise it is made now."""

    def __init__(self, call: Callable[[], Result], size: int = 0) -> None:
        self.size, self.waiting, self.cancelled = size, size > 0, False
        self.began = self._asked_after = time.monotonic()
        self._done = threading.Event()
        self._outcome: tuple[Any, str | None] = None, STOPPED
        self._process: Process | None = None
        if size:
            queue = _SMALL if size <= LARGEST_SMALL else _LARGE
            threading.Thread(target=self._run, args=(call, queue), daemon=True).start()
            threading.Thread(target=self._watch, args=(queue,), daemon=True).start()
        else:
            self._outcome = _outcome(call)
            self._done.set()

    def wait(self, seconds: float) -> bool:
        """Whether it is done within that time. Asking keeps it from being stopped as abandoned."""
        self._asked_after = time.monotonic() + seconds
        return self._done.wait(seconds)

    def result(self) -> Result:
        while not self.wait(1):
            pass
        value, complaint = self._outcome
        if complaint is not None:
            raise ValueError(complaint)
        return value

    @property
    def was_abandoned(self) -> bool:
        """Was it cancelled before it gave an answer?"""
        return self.cancelled and self._outcome[1] == STOPPED

    def cancel(self) -> None:
        self.cancelled = True
        self._kill()

    def _kill(self) -> None:
        with _changed:
            if self._process:
                self._process.kill()
            _changed.notify_all()

    def _watch(self, queue: "_Queue") -> None:
        started = time.monotonic()
        while not self._done.wait(0.25):
            now = time.monotonic()
            started = now if self.waiting else started
            if now - self._asked_after > ABANDONED_SECONDS:
                self.cancel()
            elif now - started > queue.most_seconds:
                self._kill()

    def _run(self, call: Callable[[], Result], queue: "_Queue") -> None:
        try:
            if queue.take_turn(self):
                self._exchange_messages(call, queue)
        finally:
            self._done.set()

    def _exchange_messages(self, call: Callable[[], Result], queue: "_Queue") -> None:
        process, answered = None, False
        try:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                self._process = process = queue.process()
                assert process.stdin and process.stdout
                if not self.cancelled:
                    _send(call, process.stdin)
                    self._outcome, answered = pickle.load(process.stdout), True
        finally:
            with _changed:
                self._process = None
                queue.end_turn(process, fit_for_more=answered and not self.cancelled)


class _Queue:
    """Starting a process takes longer than a small job does, so those for small jobs are kept for a while."""

    def __init__(self, *, small: bool) -> None:
        self.small, self.most_seconds = small, 60 if small else 600
        self.running = 0
        self.waiting: list[Job[Any]] = []
        self.idle: dict[Process, threading.Timer] = {}

    def take_turn(self, job: Job[Any]) -> bool:
        """Waits for the job's turn. False if it was cancelled first."""

        def is_next() -> bool:
            return self.running < MOST_AT_ONCE and job is min(self.waiting, key=lambda other: other.size)

        with _changed:
            self.waiting.append(job)
            _changed.wait_for(lambda: job.cancelled or is_next())
            self.waiting.remove(job)
            job.waiting = job.cancelled
            self.running += not job.waiting
            _changed.notify_all()
            return not job.waiting

    def process(self) -> Process:
        with _changed:
            while self.idle:
                process, expiry = self.idle.popitem()
                expiry.cancel()
                if process.poll() is None:
                    return process
                _end(process)
        return _start(0 if self.small else LOW_PRIORITY)

    def end_turn(self, process: Process | None, *, fit_for_more: bool) -> None:
        self.running -= 1
        _changed.notify_all()
        if process and fit_for_more and self.small:
            expiry = self.idle[process] = threading.Timer(KEPT_IDLE_SECONDS, self._expire, [process])
            expiry.daemon = True
            expiry.start()
        elif process:
            _end(process)

    def _expire(self, process: Process) -> None:
        with _changed:
            if self.idle.pop(process, None):
                _end(process)


_changed = threading.Condition()  # guards both queues
_SMALL, _LARGE = _Queue(small=True), _Queue(small=False)


def _start(niceness: int) -> Process:
    path = os.pathsep.join([str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])])
    environment = {**os.environ, "PYTHONPATH": path, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
    if niceness:
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(niceness)
    return process


def _end(process: Process) -> None:
    with suppress(OSError), process:  # leaving the block closes its pipes and waits for it
        process.kill()


def _send(value: Any, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _outcome(call: Callable[[], Any]) -> tuple[Any, str | None]:
    """A complaint is kept as its words alone, since a traceback would hold on to the data."""
    try:
        return call(), None
    except ValueError as error:
        return None, str(error)


if __name__ == "__main__":
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not get into the answer
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            _send(_outcome(pickle.load(sys.stdin.buffer)), answers)
