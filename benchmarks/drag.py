"""How smoothly the stage drags, beside hand-written SVG put in its place in the same page."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import Server, chromium

LINES = {"areas": 0.9, "people": 0.8, "tree": 0.8, "clues": 0.8, "what-if": 0.8}
ROUNDS, SECONDS = 3, 1.5
DRIVER = (Path(__file__).parent / "drag.js").read_text(encoding="utf-8")


def sweep(page: Page, who: str) -> tuple[float, list[float]]:
    """Redraws a second, and each one's delay from input to paint."""
    measured = page.evaluate("([who, seconds]) => dragBenchmark(who, seconds)", [who, SECONDS])
    return measured["rate"], measured["delays"]


def compare(page: Page, view: str, slowdown: int) -> float:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    sweep(page, "stage")  # to warm up
    turns = [(sweep(page, "stage"), sweep(page, "baseline")) for _ in range(ROUNDS)]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    ours, theirs = (median(turn[side][0] for turn in turns) for side in (0, 1))
    cuts = (quantiles([delay for turn in turns for delay in turn[side][1]], n=20) for side in (0, 1))
    delays = (f"{cut[9]:.0f} / {cut[18]:.0f}" for cut in cuts)
    row(view, f"{slowdown}×", f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.2f}", *delays)
    return ours / theirs


def main() -> None:
    heading("View", "Slowed", "Redraws/s", "Baseline", "Ratio", "Delay p50 / p95, ms", "Baseline’s")
    lines = []
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        for view, line in LINES.items():
            page.goto(f"{server.url}/computers?view={view}")
            page.wait_for_selector("[data-testid=stage] .js-plotly-plot svg")
            page.add_script_tag(content=DRIVER)
            lines.append(Line(f"{view}, ratio", compare(page, view, 1), line, least=True))
            compare(page, view, 4)
    judge(lines)


if __name__ == "__main__":
    main()
