"""What a request costs with 1,000 different problems in use, beside 10, and the server's memory over 5,000."""

import argparse
import asyncio
from collections.abc import Awaitable, Iterator
from itertools import cycle, islice
from random import Random

from benchmarks.coursework import open_problem
from benchmarks.hall import peak_memory
from benchmarks.own_links import CLASS_SIZES, OwnProblem, any_guess
from benchmarks.own_problems import TURNS, processor_seconds
from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import Server
from benchmarks.student import Phone

FEW, FIFTHS, HEAVY_EVERY = len(CLASS_SIZES), 5, 50
MOST_SLOWING, MOST_GROWTH = 1.5, 1.1


def class_problems(random: Random) -> Iterator[OwnProblem]:
    return (OwnProblem.made_up(random, *size) for size in cycle(CLASS_SIZES))


class InUse:
    """Problems that are each open on a phone. Requests go round them all, which is the worst order for a cache."""

    def __init__(self, server: Server, size: int) -> None:
        self.server, self.random = server, Random(0)
        self.tabs = [(Phone(server.port), problem) for problem in islice(class_problems(self.random), size)]
        self.next_tabs = cycle(self.tabs)

    async def open_all(self) -> None:
        for tab in self.tabs:
            await open_problem(*tab)

    def typed_number(self) -> Awaitable[None]:
        return next(self.next_tabs)[0].type_number("n0", any_guess(self.random))

    def opening(self) -> Awaitable[None]:
        return open_problem(Phone(self.server.port), next(self.next_tabs)[1])


async def costs(sides: list[InUse], requests: int) -> dict[str, list[float]]:
    """The processor seconds of each kind of request on each side. The sides take turns."""
    for side in sides:
        await side.open_all()
    measured = {}
    for name, ask in {"A typed number": InUse.typed_number, "An opening": InUse.opening}.items():
        turns = [
            [await processor_seconds(side.server, map(ask, [side] * requests)) for side in sides] for _ in range(TURNS)
        ]
        measured[name] = [sum(seconds) / (TURNS * requests) for seconds in zip(*turns, strict=True)]
    return measured


async def peaks(server: Server, size: int) -> list[float]:
    """The peak memory while each fifth is opened. The heavy problems differ in size, so they share no recording."""
    random = Random(1)
    usual = class_problems(random)

    async def open_a_fifth() -> None:
        for place in range(1, size + 1):
            heavy = random.randint(10, 40), random.randint(3, 12)
            problem = next(usual) if place % HEAVY_EVERY else OwnProblem.made_up(random, *heavy)
            await open_problem(Phone(server.port), problem)

    return [await peak_memory([server], open_a_fifth()) for _ in range(FIFTHS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, default=1000, help="in use at once, and in each fifth for memory")
    parser.add_argument("--requests", type=int, default=200, help=f"in each of {TURNS} turns")
    options = parser.parse_args()
    with Server() as one, Server() as other:
        measured = asyncio.run(costs([InUse(one, FEW), InUse(other, options.problems)], options.requests))
        megabytes = asyncio.run(peaks(one, options.problems))
    heading("Processor time, ms", f"{FEW} problems in use", f"{options.problems:,}")
    for name, seconds in measured.items():
        row(name, *(f"{1000 * one:.1f}" for one in seconds))
    print()
    heading(*(f"To {options.problems * (n + 1):,} problems" for n in range(FIFTHS)))
    row(*(f"{peak:.0f} MB" for peak in megabytes))
    slowing = [Line(f"{name}, many against few", many / few, MOST_SLOWING) for name, (few, many) in measured.items()]
    judge([*slowing, Line("Memory, the last fifth against the second", megabytes[-1] / megabytes[1], MOST_GROWTH)])


if __name__ == "__main__":
    main()
