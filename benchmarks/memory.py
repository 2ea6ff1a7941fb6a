"""Memory through a long lecture in which everyone types, and through a second class after the first has left."""

import argparse
import asyncio

from benchmarks.hall import JOINING_S, Lecture, peak_memory, warm
from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import Server
from benchmarks.student import Typist

MOST_GROWTH = 1.1
FIFTHS = 5  # of ten minutes, the first fifth ends at two
BREAK_S = 10


async def lecture(server: Server, size: int, fifth: float, fifths: int) -> tuple[list[float], int]:
    """The peak of each fifth, and how many students failed."""
    given = Lecture(Typist, server.port, fifths * fifth - JOINING_S)
    giving = asyncio.create_task(given.give(size))
    peaks = [await peak_memory([server], asyncio.sleep(fifth)) for _ in range(fifths)]
    await giving
    return peaks, given.failures


async def two_classes(server: Server, size: int, fifth: float) -> tuple[list[float], float, int]:
    await warm(Typist, server.port)
    first, failures = await lecture(server, size, fifth, FIFTHS)
    await asyncio.sleep(BREAK_S)
    [second], more_failures = await lecture(server, size, fifth, 1)
    return first, second, failures + more_failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    with Server() as server:
        first, second, failures = asyncio.run(two_classes(server, options.students, 60 * options.minutes / FIFTHS))
    heading(*(f"To minute {options.minutes * (n + 1) / FIFTHS:g}" for n in range(FIFTHS)), "Second class")
    row(*(f"{megabytes:.0f} MB" for megabytes in (*first, second)))
    judge(
        [
            Line("Last fifth against the first", first[-1] / first[0], MOST_GROWTH),
            Line("Second class against the end of the first", second / first[-1], MOST_GROWTH),
            Line("Failures", failures, 0),
        ]
    )


if __name__ == "__main__":
    main()
