"""How smoothly the stage drags, beside hand-written SVG put in its place in the same page.

python -m benchmarks.drag
"""

import sys
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.serving import Server, chromium

LINES = {"areas": 0.9, "people": 0.8, "tree": 0.8, "clues": 0.8, "what-if": 0.8}
ROUNDS, SECONDS = 3, 1.5
DRIVER = (Path(__file__).parent / "drag.js").read_text(encoding="utf-8")


def sweep(page: Page, who: str) -> tuple[float, list[float]]:
    """Redraws a second, and each one's delay from input to paint."""
    measured = page.evaluate("([who, seconds]) => dragBenchmark(who, seconds)", [who, SECONDS])
    return measured["rate"], measured["delays"]


def compare(page: Page, view: str, slowdown: int) -> tuple[str, float]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    sweep(page, "stage")  # to warm up
    turns = [(sweep(page, "stage"), sweep(page, "baseline")) for _ in range(ROUNDS)]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    ours, theirs = (median(turn[side][0] for turn in turns) for side in (0, 1))
    cuts = (quantiles([delay for turn in turns for delay in turn[side][1]], n=20) for side in (0, 1))
    delays = " | ".join(f"{cut[9]:.0f} / {cut[18]:.0f}" for cut in cuts)
    return f"| {view} | {slowdown}× | {ours:.0f} | {theirs:.0f} | {ours / theirs:.2f} | {delays} |", ours / theirs


def main() -> int:
    print("| View | Slowed | Redraws/s | Baseline | Ratio | Delay p50 / p95, ms | Baseline’s |\n|" + " --- |" * 7)
    short = []
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        for view, line in LINES.items():
            page.goto(f"{server.url}/computers?view={view}")
            page.wait_for_selector("[data-testid=stage] .js-plotly-plot svg")
            page.add_script_tag(content=DRIVER)
            for slowdown in (1, 4):
                row, ratio = compare(page, view, slowdown)
                print(row, flush=True)
                short += [view] * (slowdown == 1 and ratio < line)
    print(f"Short of the line: {', '.join(short)}" if short else "Every view holds its line.")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
