"""A class joins over 5 s, then each student changes a number every 3 s."""

import argparse
import asyncio
import random
import time
from collections.abc import Awaitable
from dataclasses import dataclass, field

from benchmarks.report import Delays, heading, judge, row
from benchmarks.serving import PLAIN, Server
from benchmarks.student import FAILURES, Dragger, PlainStudent, Student, Typist, any_prior

JOINING_S, EVERY_S, PATIENCE_S = 5, 3, 15
MUST_CARRY = 300
PAGES = {"plain page": PlainStudent, "bayesviz, dragging": Dragger, "bayesviz, typing": Typist}


@dataclass
class Lecture:
    kind: type[Student]
    port: int
    seconds: float
    joins: Delays = field(default_factory=Delays)
    changes: Delays = field(default_factory=Delays)

    @property
    def failures(self) -> int:
        return self.joins.failures + self.changes.failures

    async def give(self, size: int) -> None:
        end = time.monotonic() + JOINING_S + self.seconds
        await asyncio.gather(*(self.attend(JOINING_S * seat / size, end) for seat in range(size)))

    async def attend(self, late: float, end: float) -> None:
        """A student who has waited in vain leaves, and counts as one failure."""
        await asyncio.sleep(late)
        student = self.kind(self.port)
        present = await timed(student.join(), self.joins)
        due = time.monotonic() + random.uniform(0, EVERY_S)
        while present and due < end:
            await asyncio.sleep(due - time.monotonic())
            present = await timed(student.change(any_prior()), self.changes)
            due = max(due + EVERY_S, time.monotonic())
        await asyncio.sleep(end - time.monotonic() if present else 0)
        await student.leave()


async def timed(action: Awaitable[None], delays: Delays) -> bool:
    start = time.monotonic()
    try:
        await asyncio.wait_for(action, PATIENCE_S)
    except FAILURES:
        delays.fail()
        return False
    delays.waits.append(time.monotonic() - start)
    return True


async def warm(kind: type[Student], port: int) -> None:
    """The teacher opens the lesson before the class does."""
    teacher = kind(port)
    await teacher.join()
    await teacher.change(any_prior())
    await teacher.leave()


async def peak_memory(server: Server, during: Awaitable[None]) -> float:
    running, peak = asyncio.ensure_future(during), 0.0
    while not running.done():
        peak = max(peak, server.megabytes)
        await asyncio.wait([running], timeout=0.5)
    running.result()
    return peak


def measure(name: str, size: int, seconds: float) -> Lecture:
    kind = PAGES[name]
    with Server(app=PLAIN) if kind is PlainStudent else Server() as server:
        asyncio.run(warm(kind, server.port))
        lecture = Lecture(kind, server.port, seconds)
        peak = asyncio.run(peak_memory(server, lecture.give(size)))
        server.kill()  # a stalled server is slow to stop
    row(
        size,
        name,
        lecture.joins,
        "nothing sent" if kind is Dragger else lecture.changes,
        lecture.failures,
        f"{peak:.0f}",
    )
    return lecture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[30, MUST_CARRY, 1000])
    parser.add_argument("--seconds", type=float, default=12, help="of work, after the last has joined")
    options = parser.parse_args()
    heading("Students", "Page", "Join p50 / p95, ms", "Change p50 / p95, ms", "Students who failed", "Peak memory, MB")
    lectures = {(size, name): measure(name, size, options.seconds) for size in options.students for name in PAGES}
    judge(
        (f"Failures: {size} students, {name}", lecture.failures, 0)
        for (size, name), lecture in lectures.items()
        if size <= MUST_CARRY and lecture.kind is not PlainStudent
    )


if __name__ == "__main__":
    main()
