"""A teacher in a real Chromium, on the light pages."""

import asyncio
import math
import time
from collections import Counter
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

from playwright.async_api import Page, expect

from benchmarks.hall import PATIENCE_S
from benchmarks.own_links import ANSWER_STEPS
from benchmarks.report import Delays
from benchmarks.student import check

VERSIONS = 60
# Seconds from Enter to the frame that shows the number as Python read it.
TYPE_A_PRIOR = """async ([percent, patience]) => {
  const box = document.querySelector(".controls input.box"), began = performance.now();
  const waited = () => (performance.now() - began) / 1000;
  box.value = `${percent}/100`;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  while (box.value !== `${percent}%` && waited() < patience) await new Promise(requestAnimationFrame);
  return waited();
}"""


class Teacher:
    """Has the lesson in one window, and the practice page in another."""

    def __init__(self, url: str, lesson: Page, practice: Page) -> None:
        self.url, self.lesson, self.practice, self.typed = url, lesson, practice, 0

    async def ask_the_room(self) -> str:
        """The path of the poll's link."""
        await self.lesson.goto(f"{self.url}/go/covid?step=1")
        await self.lesson.get_by_role("button", name="Ask the room").click()
        return f"/p/{(await self.lesson.get_by_test_id('poll-link').inner_text()).rpartition('/')[2]}"

    async def type_a_prior(self, delays: Delays, every: float) -> None:
        """Returns when the next is due."""
        self.typed += 1
        due = time.monotonic() + every
        wait = await self.lesson.evaluate(TYPE_A_PRIOR, [2 + self.typed % 90, PATIENCE_S])
        delays.waits.append(wait if wait < PATIENCE_S else math.inf)
        await asyncio.sleep(due - time.monotonic())

    async def close_the_poll(self) -> Counter[Fraction]:
        """The guesses, as the teacher saves them."""
        await self.lesson.get_by_role("button", name="Next").click()
        await expect(self.lesson.locator("[data-name=main]")).to_contain_text("guess", timeout=120_000)
        file = await _download(self.lesson, "Save as CSV")
        return Counter(map(Fraction, file.split()[1:]))

    async def reveal(self) -> None:
        for _ in range(1, ANSWER_STEPS["covid"]):
            await self.lesson.get_by_role("button", name="Next").click()

    async def open_versions(self) -> None:
        await self.practice.goto(f"{self.url}/go/practice?from=covid&parts=1&v=1")
        for name in ("For teachers", "Versions"):
            await self.practice.get_by_role("button", name=name, exact=True).click()

    async def download_versions(self) -> None:
        await self.practice.get_by_label("Number of versions").fill(str(VERSIONS))
        quiz = ElementTree.fromstring(await _download(self.practice, "Moodle XML"))
        check(len(quiz.findall("question[@type='cloze']")) == VERSIONS, "The file lacks some versions in parts.")


async def _download(page: Page, button: str) -> str:
    async with page.expect_download() as saved:
        await page.get_by_role("button", name=button).click()
    return Path(await (await saved.value).path()).read_text(encoding="utf-8-sig")
