"""How often and how soon a picture is redrawn while a real pointer drags a slider, beside hand-written SVG."""

import argparse
import asyncio
import time
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.async_api import CDPSession, Locator, Page, async_playwright

from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import QUIET, Server, find_chromium

ROUNDS, SECONDS = 3, 1.5
MOVES_A_SECOND = 125  # as an ordinary mouse reports
NEAR, FAR, CROSSING_S = 0.2, 0.8, 0.5  # the pointer goes to and fro between these parts of the slider
LIGHT_DELAY, STREAMLIT_DELAY = 1.5, 2  # pass lines at full speed, for the median delay against the baseline's
COUNTER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


class Case(NamedTuple):
    page: str
    least: float  # the pass line for the rate of redraws
    slowed: int = 1
    slider: str = ""  # its label; empty for the page's first

    @property
    def most_delay(self) -> float:
        return LIGHT_DELAY if self.page.startswith("go/") else STREAMLIT_DELAY


class Drag(NamedTuple):
    rate: float  # redraws a second
    delays: list[float]  # from the pointer's move to the paint, in ms


VIEWS = ("people", "tree", "clues", "what-if")
SETS = {
    "streamlit": [Case("computers", 0.9), *(Case(f"computers?view={view}", 0.9) for view in VIEWS)],
    "light": [Case(f"go/{name}", *line) for name in ("covid", "computers") for line in ((0.95, 1), (0.8, 4))],
    "light-views": [Case(f"go/computers?view={view}", 0.95) for view in VIEWS],
    "light-views-slowed": [Case(f"go/computers?view={view}", 0.8, slowed=4) for view in VIEWS],
    "heavy": [Case(page, 0.8) for page in ("go/computers?view=simulate&draws=10000", "go/network?from=asia")],
    "curves": [Case("diagnosis", 0.9), Case("cutoff", 0.9, slider="Cutoff"), Case("proportion", 0.9)],
}


async def drag(tools: CDPSession, slider: Locator, picture: Locator) -> Drag:
    """Like a mouse, it sends its moves without waiting for the page to take them."""
    await slider.scroll_into_view_if_needed()
    await asyncio.sleep(0.6)
    track = await slider.bounding_box()
    assert track

    def mouse(kind: str, part: float) -> asyncio.Task[object]:
        place = {"x": track["x"] + track["width"] * part, "y": track["y"] + track["height"] / 2}
        event = {"type": kind, **place, "button": "left", "buttons": 1, "clickCount": int(kind != "mouseMoved")}
        return asyncio.create_task(tools.send("Input.dispatchMouseEvent", event))

    await mouse("mousePressed", FAR)
    counting = asyncio.create_task(picture.evaluate("(node, seconds) => countRedraws(node, seconds)", SECONDS))
    moves, began = [], time.monotonic()
    while not counting.done():
        moves.append(mouse("mouseMoved", NEAR + (FAR - NEAR) * abs((time.monotonic() - began) / CROSSING_S % 2 - 1)))
        await asyncio.sleep(-(time.monotonic() - began) % (1 / MOVES_A_SECOND))
    await asyncio.gather(*moves, mouse("mouseReleased", FAR / 2))
    return Drag(**counting.result())


async def compare(page: Page, case: Case) -> list[Line]:
    stage, baseline = page.get_by_test_id("stage"), page.locator("#baseline")
    picture = stage.locator("[data-name=main]")
    await picture.locator("svg").first.wait_for(timeout=60_000)
    await page.add_script_tag(content=COUNTER)
    slider = stage.get_by_role("slider", name=case.slider or None, exact=True).first
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": case.slowed})
    await drag(tools, slider, picture)  # to warm up
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(await drag(tools, slider, picture))
        # A slowed baseline that drew at every move would fall behind, and so be too easy to match.
        await page.evaluate("onceAFrame => swap(onceAFrame)", case.slowed > 1)
        theirs.append(await drag(tools, baseline.get_by_role("slider"), baseline.locator("svg")))
        await page.evaluate("swap()")
    rate, usual = (median(turn.rate for turn in side) for side in (ours, theirs))
    cuts = [quantiles([delay for turn in side for delay in turn.delays], n=20) for side in (ours, theirs)]
    delays = (f"{cut[9]:.0f} / {cut[18]:.0f}" for cut in cuts)
    later = cuts[0][9] / cuts[1][9]
    row(case.page, f"{case.slowed}×", f"{rate:.0f}", f"{usual:.0f}", f"{rate / usual:.2f}", *delays, f"{later:.2f}")
    often = Line(f"{case.page}, slowed {case.slowed}×: redraws", rate / usual, case.least, least=True)
    return [often] if case.slowed > 1 else [often, Line(f"{case.page}: median delay", later, case.most_delay)]


async def measure(url: str, cases: list[Case]) -> list[Line]:
    lines = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        context = await browser.new_context(viewport={"width": 1280, "height": 720})
        for case in cases:
            async with await context.new_page() as page:
                await page.goto(f"{url}/{case.page}")
                lines += await compare(page, case)
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", choices=SETS, default="streamlit")
    parser.add_argument("--page", nargs="+", help="such as go/cutoff or 'covid?view=tree', in place of a set")
    parser.add_argument("--slider", default="", help="the label of the slider to drag; otherwise the first")
    parser.add_argument("--slowed", type=int, default=1, help="how many times to slow the processor")
    parser.add_argument("--least", type=float, default=0.8, help="the pass line for the rate of redraws")
    options = parser.parse_args()
    cases = [Case(page, options.least, options.slowed, options.slider) for page in options.page or ()]
    heading("Page", "Slowed", "Redraws/s", "Baseline", "Ratio", "Delay p50 / p95, ms", "Baseline’s", "Ratio of p50")
    with Server() as server:
        judge(asyncio.run(measure(server.url, cases or SETS[options.set])))


if __name__ == "__main__":
    main()
