"""A whole lecture on one server: a class votes, edits and practises on phones, while the teacher types."""

import argparse
import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from random import Random

from playwright.async_api import async_playwright

from bayesviz.practice import generate
from bayesviz.server.capacity import allow_open_files
from benchmarks.coursework import Steps, Voter, edit_a_problem, practise, type_a_study, type_messages
from benchmarks.hall import peak_memory, timed
from benchmarks.own_links import any_guess
from benchmarks.report import Delays, Line, heading, judge, row
from benchmarks.serving import QUIET, Server, find_chromium
from benchmarks.student import Phone
from benchmarks.teacher import VERSIONS, Teacher

STARTING_S = 10  # the class starts each phase within this time
THINKING_S = 2, 5  # between one student's steps
TYPING_S, TYPING_ALONE_S = 0.5, 0.15  # between the teacher's numbers
MOST_SLOWING = 3


class WholeLecture:
    """A phase starts when the whole class has finished the one before."""

    def __init__(self, teacher: Teacher, port: int, size: int, haste: float) -> None:
        self.teacher, self.haste, self.random = teacher, haste, Random(0)
        self.phones = [Phone(port) for _ in range(size)]
        self.guesses = [any_guess(self.random) for _ in range(size)]
        self.questions = [generate(seed, 1 + seed % 5) for seed in range(size)]
        self.phase = "Arriving"
        self.waits, self.typing = defaultdict[str, Delays](Delays), defaultdict[str, Delays](Delays)  # by phase
        self.download, self.counted = Delays(), Counter[Fraction]()

    async def give(self) -> None:
        poll = await self.teacher.ask_the_room()
        await self.teacher.open_versions()
        await self.teacher.type_a_prior(Delays(), 0)  # the browser's first is slow
        teaching = asyncio.create_task(self._teach(poll))
        while not teaching.done():
            await self.teacher.type_a_prior(self.typing[self.phase], TYPING_S)
        teaching.result()

    async def _teach(self, poll: str) -> None:
        await self._poll(poll)
        phones, randoms = self.phones, map(Random, range(3 * len(self.phones)))
        await self._set_work("Own problem", (edit_a_problem(phone, next(randoms)) for phone in phones))
        tasks = type_a_study, type_messages
        await self._set_work("Study or message", (tasks[n % 2](one, next(randoms)) for n, one in enumerate(phones)))
        await asyncio.gather(self._set_work("Practice", map(practise, phones, self.questions)), self._download())

    async def _pause(self, least: float, most: float) -> None:
        await asyncio.sleep(self.random.uniform(least, most) / self.haste)

    async def _set_work(self, phase: str, work: Iterable[Steps]) -> None:
        async def do(steps: Steps) -> None:
            """A student who fails gives up this phase."""
            pause = 0, STARTING_S
            for step in steps:
                await self._pause(*pause)
                if not await timed(step, self.waits[phase]):
                    return
                pause = THINKING_S

        self.phase = phase
        await asyncio.gather(*map(do, work))

    async def _download(self) -> None:
        await self._pause(STARTING_S / 2, STARTING_S / 2)
        await timed(self.teacher.download_versions(), self.download)

    async def _poll(self, link: str) -> None:
        voters = [*map(Voter, self.phones, self.guesses)]
        await self._set_work("Arriving", (iter([voter.arrive(link)]) for voter in voters))
        await self._set_work("Voting", (iter([voter.vote()]) for voter in voters if voter.calling))
        self.phase = "The reveal"
        self.counted = await self.teacher.close_the_poll()
        await self.teacher.reveal()
        await asyncio.gather(*(timed(voter.calling, self.waits[self.phase]) for voter in voters if voter.calling))


async def measure(server: Server, size: int, haste: float) -> tuple[WholeLecture, float, Delays]:
    """The lecture, its peak memory, and as many of the teacher's waits once the class has left."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        windows = [await browser.new_page(viewport={"width": 1280, "height": 720}) for _ in range(2)]
        for window in windows:
            window.set_default_timeout(120_000)  # a wait that is measured has a limit of its own
        lecture, alone = WholeLecture(Teacher(server.url, *windows), server.port, size, haste), Delays()
        peak = await peak_memory([server], lecture.give())
        for _ in Delays.of(lecture.typing.values()).waits:
            await lecture.teacher.type_a_prior(alone, TYPING_ALONE_S)
    return lecture, peak, alone


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--haste", type=float, default=1, help="how many times faster than people the students act")
    options = parser.parse_args()
    allow_open_files()
    with Server() as server:
        lecture, peak, alone = asyncio.run(measure(server, options.students, options.haste))
    students, typing = Delays.of(lecture.waits.values()), Delays.of(lecture.typing.values())
    heading("Phase", "A student, p50 / p95, ms", "Failed", "The teacher, p50 / p95, ms", "Their longest", "Numbers")
    phases = [(phase, waits, lecture.typing[phase]) for phase, waits in lecture.waits.items()]
    for phase, waits, typed in (*phases, ("The whole lecture", students, typing), ("Alone", Delays(), alone)):
        row(phase, waits, waits.failures, typed, f"{1000 * max(typed.waits, default=0):,.0f}", len(typed.waits))
    download = "failed" if lecture.download.failures else f"{lecture.download.waits[0]:.1f} s"
    print(f"\n{VERSIONS} versions in parts: {download}. Peak memory: {peak:.0f} MB.")
    everyone = Delays.of([students, typing, alone, lecture.download])
    for cause, times in everyone.causes.most_common():
        print(f"{times} failed with {cause}")
    sent, counted = Counter(lecture.guesses), lecture.counted
    judge(
        [
            Line("Failures", everyone.failures, 0),
            Line("Guesses lost or counted twice", ((sent - counted) + (counted - sent)).total(), 0),
            Line("The teacher's p95, against alone", typing.percentile(0.95) / alone.percentile(0.95), MOST_SLOWING),
        ]
    )


if __name__ == "__main__":
    main()
