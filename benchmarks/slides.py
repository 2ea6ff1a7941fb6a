"""How long a lecture of 60 slides takes to open, beside one lesson, and how long the next slide takes to come."""

import argparse
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Browser

from bayesviz.lecture.lecture_page import packed
from bayesviz.lessons.built_in import LESSONS
from benchmarks.light import NOTE_THE_FIRST_PICTURE
from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import Server, chromium

SLIDES, MOST_TO_OPEN = 60, 2
# Presses the clicker, and gives the time until the next frame and whether that frame has the slide.
PRESS = """() => new Promise(resolve => {
  const began = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true, cancelable: true }));
  requestAnimationFrame(() => setTimeout(() => resolve(
    [performance.now() - began, Boolean(document.querySelector(".slides :is(.text-slide, [role=img] svg)"))]
  )));
})"""


def lecture(turn: int) -> str:
    """It begins with /covid, and two slides in three are lessons. Each turn's is new to the server."""
    lessons = cycle(LESSONS)
    rest = (next(lessons) if place % 3 else f"# Part {place} of {turn}\n\n$P(H \\mid E)$" for place in range(SLIDES))
    return f"go/lecture?s={packed(['covid', *islice(rest, SLIDES - 1)])}&present=1&v=1"


def opening(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NOTE_THE_FIRST_PICTURE)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("firstPicture"))


def given(browser: Browser, url: str) -> tuple[list[float], int, int]:
    """Each press's time, how many frames lacked their slide, and how many requests were made after the opening."""
    with browser.new_context() as context:
        page, requests = context.new_page(), []
        page.goto(url, wait_until="networkidle")
        page.on("request", lambda request: requests.append(request.url))
        presses = []
        for _ in range(SLIDES - 1):
            presses.append(page.evaluate(PRESS))
            page.wait_for_timeout(100)
    return [time for time, _ in presses], sum(not shown for _, shown in presses), len(requests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = parser.parse_args().repeats
    with Server() as server, chromium() as browser:
        turns = [
            [opening(browser, f"{server.url}/{path}") for path in ("go/covid", lecture(n))] for n in range(repeats + 1)
        ]
        times, blanks, requests = given(browser, f"{server.url}/{lecture(0)}")
    lesson, whole = map(median, zip(*turns[1:], strict=True))  # the first turn only warms up
    heading("Until the picture", "ms")
    row("/go/covid", f"{lesson:.0f}")
    row(f"A lecture of {SLIDES} slides", f"{whole:.0f}")
    row("The next slide: median, longest", f"{median(times):.0f}, {max(times):.0f}")
    judge(
        [
            Line("Opening, ratio", whole / lesson, MOST_TO_OPEN),
            Line("Frames without their slide", blanks, 0),
            Line("Requests while it is given", requests, 0),
        ]
    )


if __name__ == "__main__":
    main()
