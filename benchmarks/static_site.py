"""What a new browser pays on a static site for its first picture and its first typed answer, beside bare Pyodide."""

import argparse
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser

from bayesviz.server.static.__main__ import main as write_site
from bayesviz.server.static.runtime import fetch_pyodide
from benchmarks.file_server import file_server
from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import chromium

MOST_KILOBYTES, MOST_MEGABYTES, MOST_TIME = 100, 10, 1.5
BARE_WORKER = """import { loadPyodide } from "./package/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
START_BARE = """() => new Promise(resolve => {
  const began = performance.now();
  new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now() - began);
})"""
# The number is typed at once, so Python has no time to load beforehand.
TYPE = """() => new Promise(resolve => {
  const began = performance.now(), box = document.querySelector("[aria-label='Prior of COVID, typed']");
  const answer = document.querySelector("[role=status]");
  new MutationObserver(() => answer.textContent.includes("62%") && resolve(performance.now() - began))
    .observe(answer, { subtree: true, characterData: true, childList: true });
  box.focus();
  document.execCommand("insertText", false, "2%");
  box.blur();
})"""


def peak_megabytes(work: Callable[[], object]) -> float:
    """Of the largest of the browser's processes that run pages."""
    sizes, done = [0], threading.Event()

    def watch() -> None:
        while not done.wait(0.02):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    sizes.append(process.memory_info().rss * ("--type=renderer" in " ".join(process.cmdline())))

    threading.Thread(target=watch, daemon=True).start()
    work()
    done.set()
    return max(sizes) / 10**6


def ours(browser: Browser, url: str, sent: list[int]) -> tuple[float, float, float]:
    """The kilobytes to the first picture, and the megabytes and milliseconds to the first typed answer."""
    sent.clear()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/site/covid.html", wait_until="networkidle")
        page.locator("[role=img] svg text").first.wait_for()
        first, time = sum(sent), page.evaluate(TYPE)
        return first / 1000, sum(sent) / 10**6, time


def bare(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/bare.html", wait_until="networkidle")
        return float(page.evaluate(START_BARE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats, sent = parser.parse_args().repeats, list[int]()
    with TemporaryDirectory() as name, file_server(folder := Path(name), sent) as url, chromium() as browser:
        write_site([str(folder / "site")])
        fetch_pyodide(folder)
        (folder / "bare.js").write_text(BARE_WORKER)
        (folder / "bare.html").write_text('<link rel="icon" href="data:,">')
        turns = [(*ours(browser, url, sent), bare(browser, url)) for _ in range(repeats + 1)]
        memory = peak_megabytes(lambda: ours(browser, url, sent)), peak_megabytes(lambda: bare(browser, url))
    kilobytes, megabytes, time, baseline = map(median, zip(*turns[1:], strict=True))  # the first turn only warms up
    heading("Until", "ms", "The page's peak memory, MB")
    row("The first typed answer", f"{time:,.0f}", f"{memory[0]:.0f}")
    row("Bare Pyodide has started", f"{baseline:,.0f}", f"{memory[1]:.0f}")
    judge(
        [
            Line("Kilobytes to the first picture", kilobytes, MOST_KILOBYTES),
            Line("Megabytes to the first typed answer", megabytes, MOST_MEGABYTES),
            Line("Its time, ratio", time / baseline, MOST_TIME),
        ]
    )


if __name__ == "__main__":
    main()
