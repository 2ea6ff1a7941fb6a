"""What a browser with an empty cache pays for a light page, beside the same lesson's Streamlit page."""

import argparse
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.report import Line, heading, judge, row
from benchmarks.serving import Server, chromium

MOST_KILOBYTES, MOST_TIME = 100, 0.25
# The time of the first frame that has a drawn picture and a slider that is listening.
NOTE_THE_FIRST_PICTURE = """
window.firstPicture = new Promise(function look(resolve) {
  const drawn = document.querySelector("[data-testid=stage] [role=img] svg text");
  if (drawn && document.querySelector("[type=range]")?.oninput) setTimeout(() => resolve(performance.now()));
  else requestAnimationFrame(() => look(resolve));
});
"""


class Opening(NamedTuple):
    milliseconds: float
    kilobytes: float


def opening(browser: Browser, url: str) -> Opening:
    """The bytes are all that come, with headers and websocket frames, until the network is idle after a drag."""
    sizes: list[int] = []
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.add_init_script(NOTE_THE_FIRST_PICTURE)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sizes.append(len(frame))))
        tools = context.new_cdp_session(page)
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        tools.send("Network.enable")
        page.goto(url, wait_until="commit")
        milliseconds = page.evaluate("firstPicture")
        page.get_by_role("slider").first.click()
        page.wait_for_url("**v=1")
        page.wait_for_load_state("networkidle")
    return Opening(milliseconds, sum(sizes) / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lesson", default="covid")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    paths = (options.lesson, f"go/{options.lesson}")
    with Server() as server, chromium() as browser:
        turns = [[opening(browser, f"{server.url}/{path}") for path in paths] for _ in range(options.repeats + 1)]
    # The first turn only warms the server and the browser.
    full, light = (Opening(*map(median, zip(*side, strict=True))) for side in zip(*turns[1:], strict=True))
    heading("Page", "On the wire, kB", "First picture, ms")
    for path, measured in zip(paths, (full, light), strict=True):
        row(f"/{path}", f"{measured.kilobytes:,.1f}", f"{measured.milliseconds:,.0f}")
    ratio = light.milliseconds / full.milliseconds
    judge([Line("Kilobytes", light.kilobytes, MOST_KILOBYTES), Line("First picture, ratio", ratio, MOST_TIME)])


if __name__ == "__main__":
    main()
