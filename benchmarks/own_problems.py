"""The server's processor time for a page that is one student's own, with all that a new browser fetches for it."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.coursework import open_problem, open_reveal, open_study
from benchmarks.own_links import ANSWER_STEPS, OwnProblem, any_counts, any_guess, link
from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import ROOT, Server
from benchmarks.student import Phone

TURNS, MOST_RATIO = 5, 0.2


async def reveal(page: str, phone: Phone, random: Random) -> None:
    guess = any_guess(random)
    await open_reveal(phone, link(page, step=ANSWER_STEPS[page], guess=guess), guess)


PAGES: dict[str, Callable[[Phone, Random], Awaitable[None]]] = {
    "Their own 2x2 problem": lambda phone, random: open_problem(phone, OwnProblem.made_up(random)),
    "Their own four counts": lambda phone, random: open_study(phone, any_counts(random)),
    "The reveal on /covid": partial(reveal, "covid"),
    "The reveal on /proportion": partial(reveal, "proportion"),
}


async def processor_seconds(server: Server, requests: Iterable[Awaitable[None]]) -> float:
    """Of the server and its workers, for the requests one after another."""
    before = server.processor_seconds
    for request in requests:
        await request
    await asyncio.sleep(0.1)  # the server's tidying up is part of the cost
    return server.processor_seconds - before


async def costs(page: str, servers: list[Server], visits: int) -> list[float]:
    """Seconds for one visit to each server. They take turns with the same links, after one visit to warm up."""

    async def turn(server: Server, seed: int, size: int) -> float:
        random = Random(seed)
        return await processor_seconds(server, (PAGES[page](Phone(server.port), random) for _ in range(size)))

    for server in servers:
        await turn(server, TURNS, 1)
    turns = [[await turn(server, seed, visits) for server in servers] for seed in range(TURNS)]
    return [sum(seconds) / (TURNS * visits) for seconds in zip(*turns, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=20, help=f"in each of {TURNS} turns")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="a folder that holds another commit")
    options = parser.parse_args()
    checkouts = [ROOT, options.against.resolve()] if options.against else [ROOT]
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(app=checkout / "app.py")) for checkout in checkouts]
        measured = {page: asyncio.run(costs(page, servers, options.visits)) for page in PAGES}
    heading("Page", *(f"{checkout.name}, ms" for checkout in checkouts))
    for page, seconds in measured.items():
        row(page, *(f"{1000 * one:.1f}" for one in seconds))
    if options.against:
        judge(Line(page, ours / theirs, MOST_RATIO) for page, (ours, theirs) in measured.items())


if __name__ == "__main__":
    main()
