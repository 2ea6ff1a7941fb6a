"""The server's processor time for one visit: open the lesson, then change a number ten times."""

import argparse
import asyncio

from benchmarks.hall import PAGES, warm
from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import PLAIN, Server
from benchmarks.student import PlainStudent, Student, any_prior

CHANGES, MOST_RATIO = 10, 0.1


async def visit(student: Student) -> None:
    await student.join()
    for _ in range(CHANGES):
        await student.change(any_prior())
    await student.leave()
    await asyncio.sleep(0.1)  # the server's tidying up is part of the cost


def seconds_for(kind: type[Student], server: Server) -> float:
    before = server.processor_seconds
    asyncio.run(visit(kind(server.port)))
    return server.processor_seconds - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=15)
    visits = parser.parse_args().visits
    with Server(app=PLAIN) as plain, Server() as ours:
        servers = {name: plain if kind is PlainStudent else ours for name, kind in PAGES.items()}
        for name, kind in PAGES.items():
            asyncio.run(warm(kind, servers[name].port))
        # The pages take turns, so that a slow spell falls on all of them.
        rounds = [{name: seconds_for(kind, servers[name]) for name, kind in PAGES.items()} for _ in range(visits)]
    cost = {name: sum(seconds[name] for seconds in rounds) / visits for name in PAGES}
    heading("Page", "Processor time per visit, ms", "Ratio to the plain page")
    for name, seconds in cost.items():
        row(name, f"{1000 * seconds:.0f}", f"{seconds / cost['plain page']:.3f}")
    judge([Line("Open and ten drags, ratio", cost["bayesviz, dragging"] / cost["plain page"], MOST_RATIO)])


if __name__ == "__main__":
    main()
