"""The server's runner: it has a page's slow work done in other processes, once however many ask for it."""

import gc
import io
import pickle
import threading
import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.server.site_map import PAGES
from bayesviz.stage.slow_work import Result, Runner, Sort, StillWorking
from bayesviz.stage.worker import CORES, SLIGHTLY_LOW_PRIORITY, Job, Lane

KEPT_SECONDS, KEPT_BYTES = 30, 32 * 10**6  # of finished work
WAITING_BYTES = 64 * 10**6  # of the requests whose work is not finished
BYTES_A_JOB = 20_000  # roughly, with the connection that waits for it
STOPPED = "That took more time or memory than this server allows. Try a smaller problem, or fewer versions."
BUSY = "The server has too much to do just now. Try again in a minute."
IN_LINE = "Waiting for a turn on the server…"
_PATHS = {id(page): path for path, page in PAGES.items()}


class _Pickler(pickle.Pickler):
    """A page travels as its path, since every process has the same pages."""

    def persistent_id(self, value: object) -> str | None:
        return _PATHS.get(id(value))


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, path: str) -> object:
        return PAGES[path]


def _made(call: bytes) -> bytes:
    """Runs in a worker. The result stays pickled while it is kept, so its size is known."""
    return pickle.dumps(_Unpickler(io.BytesIO(call)).load()())


def collect_garbage_seldom() -> None:
    """At Python's usual rate, collecting garbage takes nearly half of the time that a recording does."""
    gc.freeze()
    gc.set_threshold(20_000)


class _Finished(NamedTuple):
    job: Job[bytes]
    until: float


class PageWorkers(Runner):
    def __init__(self) -> None:
        self.short = Lane(min(4, CORES), 60, STOPPED, SLIGHTLY_LOW_PRIORITY, prepare=collect_garbage_seldom)
        self.long = Lane(
            max(1, min(4, CORES // 2)), 180, STOPPED, SLIGHTLY_LOW_PRIORITY, prepare=collect_garbage_seldom
        )
        self._unfinished: dict[Hashable, Job[bytes]] = {}
        self._unfinished_bytes = 0
        self._finished: ByteCache[_Finished] = ByteCache(KEPT_BYTES)
        self._changing = threading.Lock()

    def result(self, key: Hashable, call: Callable[[], Result], sort: Sort, doing: str) -> Result:
        job = self._job(key, call, sort)
        if not job.wait(0):
            raise StillWorking(IN_LINE if job.waiting else job.progress or doing, job.finished)
        if job.was_abandoned:  # just as this request came
            raise StillWorking(IN_LINE, job.finished)
        result: Result = pickle.loads(job.result())
        return result

    def _job(self, key: Hashable, call: Callable[[], object], sort: Sort) -> Job[bytes]:
        with self._changing:
            if job := self._unfinished.get(key):
                return job
            if (kept := self._finished.get(key)) and time.monotonic() < kept.until:
                return kept.job
            _Pickler(packed := io.BytesIO()).dump(call)
            size = BYTES_A_JOB + packed.tell()
            if self._unfinished_bytes + size > WAITING_BYTES:
                raise ValueError(BUSY)
            self._unfinished_bytes += size
            lane = self.long if sort is Sort.LONG else self.short
            rank = size if sort is Sort.LONG else sort
            job = self._unfinished[key] = Job(partial(_made, packed.getvalue()), lane, rank)
        job.finished.add_done_callback(lambda _: self._keep(key, job, size))
        return job

    def _keep(self, key: Hashable, job: Job[bytes], size: int) -> None:
        try:
            length = len(job.result())
        except ValueError:
            length = 0
        self._finished.drop_while(lambda kept: kept.until < time.monotonic())
        if not job.was_abandoned:  # even the largest file must stay until it has been fetched
            self._finished.put(key, _Finished(job, time.monotonic() + KEPT_SECONDS), min(size + length, KEPT_BYTES))
        with self._changing:
            del self._unfinished[key]
            self._unfinished_bytes -= size


WORKERS = PageWorkers()
