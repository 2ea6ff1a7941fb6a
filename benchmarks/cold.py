"""Browsers with empty caches: one alone until its first picture, then a whole class fetching every asset."""

import argparse
import asyncio
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from bayesviz.server.capacity import allow_open_files
from benchmarks.hall import JOINING_S, PATIENCE_S, timed
from benchmarks.proxy import Proxy, nginx
from benchmarks.report import Delays, Line, heading, judge, row
from benchmarks.serving import PLAIN, Server, chromium
from benchmarks.student import PAGE, UNCACHED, fetch

MOST_FIRST_PICTURE, MOST_FETCHING = 1.2, 0.1
CONNECTIONS = 6  # a browser's limit for one host
PICTURE = "() => document.querySelector('.js-plotly-plot .point path') && performance.now()"


def first_picture(browser: Browser, url: str) -> float:
    """Milliseconds, by the page's own clock."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/{PAGE}", wait_until="commit")
        return page.wait_for_function(PICTURE, timeout=60_000).json_value()


def assets_of(browser: Browser, url: str) -> dict[str, int]:
    """Every file that a new browser fetches, with the bytes it took."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/{PAGE}")
        page.wait_for_function(PICTURE, timeout=60_000)
        page.wait_for_load_state("networkidle")
        entries = page.evaluate("performance.getEntriesByType('resource').map(e => [e.name, e.encodedBodySize])")
    files = {urlsplit(name).path: size for name, size in entries if name.startswith("http")}
    return {path: size for path, size in files.items() if path not in UNCACHED}


async def fetch_all(port: int, assets: list[str]) -> None:
    waiting = [*UNCACHED, *assets]

    async def connection() -> None:
        while waiting:
            path = waiting.pop(0)
            if (await fetch(port, path))[0] != 200 and path in assets:
                raise ConnectionError(f"{path} was not served.")

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))


async def crowd(port: int, assets: list[str], size: int) -> Delays:
    async def arrive(late: float) -> None:
        await asyncio.sleep(late)
        await timed(fetch_all(port, assets), delays)

    delays = Delays()
    await asyncio.gather(*(arrive(JOINING_S * place / size) for place in range(size)))
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browsers", type=int, default=300)
    parser.add_argument("--repeats", type=int, default=5, help="of the first picture")
    options = parser.parse_args()
    allow_open_files()
    with Server(app=PLAIN) as plain, Server() as ours, nginx(ours) as proxy:
        sites: dict[str, Server | Proxy] = {"plain page": plain, "bayesviz": ours, "bayesviz behind nginx": proxy}
        with chromium() as browser:
            assets = {name: assets_of(browser, site.url) for name, site in sites.items()}  # this also warms them
            turns = [[first_picture(browser, site.url) for site in sites.values()] for _ in range(options.repeats)]
        pictures = [median(times) for times in zip(*turns, strict=True)]
        crowds = [asyncio.run(crowd(site.port, [*assets[name]], options.browsers)) for name, site in sites.items()]
    heading("Page", "Assets, MB", "First picture, ms", f"{options.browsers} browsers: p50 / p95, ms", "Failures")
    for name, picture, delays in zip(sites, pictures, crowds, strict=True):
        row(name, f"{sum(assets[name].values()) / 2**20:.1f}", f"{picture:,.0f}", delays, delays.failures)
    # Where the plain page timed out, it is credited with having answered at the last moment.
    fetching = crowds[2].percentile(0.95) / min(crowds[0].percentile(0.95), PATIENCE_S)
    judge(
        [
            Line("First picture without nginx, ratio", pictures[1] / pictures[0], MOST_FIRST_PICTURE),
            Line("Fetching behind nginx, ratio of p95", fetching, MOST_FETCHING),
            Line("Failures behind nginx", crowds[2].failures, 0),
        ]
    )


if __name__ == "__main__":
    main()
