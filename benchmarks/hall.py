"""A class joins a Streamlit page over 5 s, then each student changes a number every 3 s."""

import argparse
import asyncio
import random
import time
from collections.abc import Awaitable
from contextlib import ExitStack
from dataclasses import dataclass, field

from bayesviz.server.capacity import allow_open_files
from benchmarks.proxy import nginx
from benchmarks.report import Delays, Line, heading, judge, row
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

    @property
    def p95(self) -> float:
        """The p95 of all waits. Where they timed out, the page is credited with answering at the last moment."""
        return min(Delays(self.joins.waits + self.changes.waits).percentile(0.95), PATIENCE_S)

    async def give(self, size: int) -> None:
        end = time.monotonic() + JOINING_S + self.seconds
        await asyncio.gather(*(self.attend(JOINING_S * place / size, end) for place in range(size)))

    async def attend(self, late: float, end: float) -> None:
        """A student whose request fails or times out leaves, and counts as one failure."""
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
    except FAILURES as error:
        delays.fail()
        delays.causes[repr(error)] += 1
        return False
    delays.waits.append(time.monotonic() - start)
    return True


async def warm(kind: type[Student], port: int) -> None:
    """The teacher opens the lesson before the class does."""
    teacher = kind(port)
    await teacher.join()
    await teacher.change(any_prior())
    await teacher.leave()


async def peak_memory(servers: list[Server], during: Awaitable[None]) -> float:
    running, peak = asyncio.ensure_future(during), 0.0
    while not running.done():
        peak = max(peak, sum(server.megabytes for server in servers))
        await asyncio.wait([running], timeout=0.5)
    running.result()
    return peak


def measure(kind: type[Student], size: int, seconds: float, behind_nginx: int) -> tuple[Lecture, float]:
    """A lecture on new servers, and their peak memory."""
    with ExitStack() as stack:
        plain = kind is PlainStudent
        servers = [Server(app=PLAIN)] if plain else [Server() for _ in range(behind_nginx or 1)]
        for server in servers:
            stack.enter_context(server)
            stack.callback(server.kill)  # a stalled server is slow to stop
            asyncio.run(warm(kind, server.port))
        front = stack.enter_context(nginx(*servers)) if behind_nginx and not plain else servers[0]
        lecture = Lecture(kind, front.port, seconds)
        return lecture, asyncio.run(peak_memory(servers, lecture.give(size)))


def compare(size: int, seconds: float, behind_nginx: int) -> dict[str, Lecture]:
    lectures: dict[str, Lecture] = {}
    for name, kind in PAGES.items():
        lecture, peak = measure(kind, size, seconds, behind_nginx)
        lectures[name] = lecture
        changes = "nothing sent" if kind is Dragger else lecture.changes
        ratio = lecture.p95 / lectures["plain page"].p95
        row(size, name, lecture.joins, changes, f"{ratio:.2g}", lecture.failures, f"{peak:.0f}")
    return lectures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[30, MUST_CARRY, 1000])
    parser.add_argument("--seconds", type=float, default=12, help="of work, after the last has joined")
    parser.add_argument("--behind-nginx", type=int, choices=(1, 2), default=0, help="this many bayesviz processes")
    options = parser.parse_args()
    allow_open_files()
    delays = "Join p50 / p95, ms", "Change p50 / p95, ms", "p95 against plain"
    heading("Students", "Page", *delays, "Students who failed", "Peak memory, MB")
    halls = {size: compare(size, options.seconds, options.behind_nginx) for size in options.students}
    judge(
        Line(f"Failures: {size} students, {name}", lecture.failures, 0)
        for size, lectures in halls.items()
        for name, lecture in lectures.items()
        if size <= MUST_CARRY and lecture.kind is not PlainStudent
    )


if __name__ == "__main__":
    main()
