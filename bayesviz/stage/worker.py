"""Long or risky work in other processes, so that it slows nobody else's page.

Jobs wait in a lane, lowest rank first, and each lane has processes of its own. A job that nobody asks after is stopped.

A process is this module run afresh, not a fork or a `multiprocessing` child, which would load the app's `__main__`
again. All that goes in and out passes through pipes, and it ends as soon as they close.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, Generic, TypeAlias, TypeVar, cast

import psutil

from bayesviz.stage.slow_work import FAILED, on_progress

CORES = os.cpu_count() or 1
ABANDONED_SECONDS = 15
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # at the very lowest, a busy server starves it
SLIGHTLY_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 4)  # for work that is due in a moment

Process: TypeAlias = subprocess.Popen[bytes]
Outcome: TypeAlias = tuple[Any, str | None]  # a value, or else a complaint
Result = TypeVar("Result")


class Job(Generic[Result]):
    """One call. Given a `lane` it is made in another process, so it must pickle. Otherwise it is made now."""

    def __init__(self, call: Callable[[], Result], lane: "Lane | None" = None, rank: int = 0) -> None:
        self.rank, self.waiting, self.cancelled, self.progress = rank, bool(lane), False, ""
        self.began = self.asked_after = time.monotonic()
        self.finished: Future[None] = Future()
        self._lane = lane
        self._outcome: Outcome | None = None
        if lane:
            lane.add(self, call)
        else:
            self.finish(_outcome(call))

    def wait(self, seconds: float) -> bool:
        """Whether it is done within that time. Asking keeps it from being stopped as abandoned."""
        self.asked_after = time.monotonic() + seconds
        return bool(wait([self.finished], seconds).done)

    def result(self) -> Result:
        while not self.wait(1):
            pass
        value, complaint = self._outcome or (None, self._lane and self._lane.stopped)
        if complaint is not None:
            raise ValueError(complaint)
        return cast("Result", value)

    @property
    def was_abandoned(self) -> bool:
        """Was it cancelled before it gave an answer?"""
        return self.cancelled and not self._outcome

    def cancel(self) -> None:
        self.cancelled = True
        if self._lane:
            self._lane.stop(self)

    def finish(self, outcome: Outcome | None) -> None:
        self._outcome = outcome
        self.finished.set_result(None)


@dataclass(eq=False)
class Lane:
    """A queue of jobs, and the processes that do them. Each process has a thread here, which hands it the jobs."""

    most_at_once: int
    most_seconds: float  # for one job
    stopped: str  # what to say of a job that ran out of time or memory
    niceness: int = LOW_PRIORITY
    idle_seconds: float = 120  # starting a process takes longer than a small job does, so it is kept for a while
    prepare: Callable[[], object] = int  # a new process calls it before it takes a job
    _always: int = 0  # how many processes are kept however long they are idle
    _threads: int = 0
    _watched: bool = False
    _waiting: dict[Job[Any], Callable[[], object]] = field(default_factory=dict)
    _running: dict[Job[Any], tuple[Process, float]] = field(default_factory=dict)  # with the time that it must end by
    _changed: threading.Condition = field(default_factory=threading.Condition)

    def keep_one_ready(self) -> None:
        with self._changed:
            self._always = 1
            self._staff()

    def add(self, job: Job[Any], call: Callable[[], object]) -> None:
        with self._changed:
            self._waiting[job] = call
            self._staff()
            self._changed.notify()
            if not self._watched:
                self._watched = True
                threading.Thread(target=self._watch, daemon=True).start()

    def stop(self, job: Job[Any]) -> None:
        """A job is never finished under the lane's lock, since whoever waits for it may hold a lock of their own."""
        with self._changed:
            if running := self._running.pop(job, None):
                running[0].kill()
            was_waiting = self._waiting.pop(job, None)
        if was_waiting:
            job.finish(None)

    def _staff(self) -> None:
        while self._threads < min(self.most_at_once, max(self._always, len(self._waiting) + len(self._running))):
            self._threads += 1
            threading.Thread(target=self._serve, daemon=True).start()

    def _watch(self) -> None:
        while True:
            time.sleep(0.25)
            with self._changed:
                deadlines = dict.fromkeys(self._waiting, inf) | {job: by for job, (_, by) in self._running.items()}
                if not deadlines:
                    self._watched = False
                    return
            for job, deadline in deadlines.items():
                if time.monotonic() - job.asked_after > ABANDONED_SECONDS:
                    job.cancel()
                elif time.monotonic() > deadline:
                    self.stop(job)

    def _serve(self) -> None:
        """Hands jobs to one process, until it fails or has been idle for long."""
        process, ready = None, False
        try:
            process = _start(self.niceness)
            ready = _exchange(process, self.prepare, lambda _progress: None) is not None
            while ready and self._do_next(process):
                pass
        finally:
            with self._changed:
                self._threads -= 1
                if ready:
                    self._staff()
                stranded = [] if self._threads else list(self._waiting)  # no process can start for these
            for job in stranded:
                self.stop(job)
            if process:
                with suppress(OSError), process:  # leaving the block closes its pipes and waits for it
                    process.kill()

    def _do_next(self, process: Process) -> bool:
        """Whether the process is fit for another job."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._waiting, self.idle_seconds or 0.01):
                return self._threads <= self._always
            if process.poll() is not None:
                return False
            job = min(self._waiting, key=lambda one: one.rank)
            call, job.waiting = self._waiting.pop(job), False
            self._running[job] = process, time.monotonic() + self.most_seconds
        outcome = None
        try:
            outcome = _exchange(process, call, lambda progress: setattr(job, "progress", progress))
        finally:
            with self._changed:
                spared = self._running.pop(job, None)
            job.finish(outcome)
        return bool(outcome and spared and self.idle_seconds)


def _start(niceness: int) -> Process:
    path = os.pathsep.join([str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])])
    environment = {**os.environ, "PYTHONPATH": path, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
    if niceness:
        with suppress(psutil.Error):
            psutil.Process(process.pid).nice(niceness)
    return process


def _exchange(process: Process, call: Callable[[], object], note: Callable[[str], object]) -> Outcome | None:
    """The process answers with any number of texts about its progress, and then the outcome. None if it died."""
    assert process.stdin and process.stdout
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        _send(call, process.stdin)
        while isinstance(message := pickle.load(process.stdout), str):
            note(message)
        outcome: Outcome = message
        return outcome
    return None


def _send(value: object, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _outcome(call: Callable[[], object]) -> Outcome:
    """A complaint is kept as its words alone, since a traceback would hold on to the data."""
    try:
        return call(), None
    except ValueError as error:
        return None, str(error)


def _work() -> None:
    """The life of a process. One thread only listens, so that the server's end is noticed in the middle of a job."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not get into the answer
    on_progress.set(lambda progress: _send(progress, answers))
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        try:
            _send(_outcome(calls.get()), answers)
        except (KeyboardInterrupt, MemoryError, BrokenPipeError):
            os._exit(1)
        except Exception:
            logging.getLogger(__name__).exception("A job failed")
            _send((None, FAILED), answers)


if __name__ == "__main__":
    _work()
