"""Long work in a process of its own, at low priority, so that it slows nobody else's page.

The process is this module run afresh, not a fork or a `multiprocessing` child, which would load the app's `__main__`
again. All that goes in and out passes through pipes.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import psutil

MOST_AT_ONCE = max(1, min(4, (os.cpu_count() or 1) // 2))
MOST_SECONDS = 600
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # at the very lowest, a busy server starves it
WAITING = "Waiting for someone else’s file to finish"
STOPPED = "The work ran out of time or memory. Try fewer rows or columns."

_places = threading.BoundedSemaphore(MOST_AT_ONCE)


class Job:
    """One call, made here and now or, if it is `long`, aside. The function must be importable by its name."""

    def __init__(self, function: Callable[..., Any], *arguments: Any, long: bool = False) -> None:
        self.waiting = long
        self.done = threading.Event()
        self._outcome: tuple[Any, str | None] = None, STOPPED
        self._process: subprocess.Popen[bytes] | None = None
        self._cancelled = False
        if long:
            threading.Thread(target=self._aside, args=(function, arguments), daemon=True).start()
        else:
            self._outcome = _outcome(function, arguments)
            self.done.set()

    def result(self) -> Any:
        self.done.wait()
        value, complaint = self._outcome
        if complaint is not None:
            raise ValueError(complaint)
        return value

    def cancel(self) -> None:
        self._cancelled = True
        if process := self._process:
            process.kill()

    def _aside(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        try:
            if self._take_place():
                self._converse(function, arguments)
        finally:
            self.done.set()

    def _take_place(self) -> bool:
        while not self._cancelled:
            if _places.acquire(timeout=0.2):
                self.waiting = False
                return True
        return False

    def _converse(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        patience = threading.Timer(MOST_SECONDS, self.cancel)
        patience.daemon = True
        patience.start()
        try:
            with suppress(OSError, EOFError, pickle.UnpicklingError), _start() as process:
                self._process = process
                assert process.stdin and process.stdout
                if not self._cancelled:
                    _send((function, arguments), process.stdin)
                    self._outcome = pickle.load(process.stdout)
        finally:
            patience.cancel()
            _places.release()


def _start() -> subprocess.Popen[bytes]:
    path = os.pathsep.join([str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])])
    environment = {**os.environ, "PYTHONPATH": path, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
    with suppress(psutil.Error):
        psutil.Process(process.pid).nice(LOW_PRIORITY)
    return process


def _send(value: Any, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, str | None]:
    """A complaint is kept as its words alone, since a traceback would hold on to the data."""
    try:
        return function(*arguments), None
    except ValueError as error:
        return None, str(error)


if __name__ == "__main__":
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not get into the answer
    with suppress(EOFError):
        _send(_outcome(*pickle.load(sys.stdin.buffer)), answers)
