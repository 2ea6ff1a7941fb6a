"""A thousand guesses in five seconds, to one process, while the teacher's page is in use."""

import argparse
import asyncio
import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Page, expect

from benchmarks.report import Delays, Line, heading, judge, row
from benchmarks.serving import HOST, Server, chromium

PATIENCE_SECONDS = 15
# How long a typed number takes to come back from Python, as the teacher's page sees it.
TYPE_A_PRIOR = """async percent => {
  const box = document.querySelector(".controls input.box"), began = performance.now();
  box.value = `${percent}/100`;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  while (box.value !== `${percent}%` && performance.now() - began < 15000) await new Promise(requestAnimationFrame);
  return (performance.now() - began) / 1000;
}"""


async def send_guess(port: int, name: str, phone: int, percent: int) -> None:
    """On a connection of its own, as each phone has."""
    body = json.dumps({"phone": str(phone), "guess": f"{percent}%"})
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        head = f"POST /go/poll/vote?poll={name} HTTP/1.1\r\nHost: {HOST}:{port}\r\nConnection: close"
        writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        if b'"counted"' not in await reader.read():
            raise ConnectionError("The guess was not counted.")
    finally:
        writer.close()


async def room(port: int, name: str, percents: list[int], seconds: float) -> Delays:
    """One phone in ten sends its guess twice, as it would on bad Wi-Fi."""
    delays = Delays()

    async def phone(place: int) -> None:
        await asyncio.sleep(seconds * place / len(percents))
        for _ in range(1 if place % 10 else 2):
            began = time.perf_counter()
            try:
                await asyncio.wait_for(send_guess(port, name, place, percents[place]), PATIENCE_SECONDS)
                delays.waits.append(time.perf_counter() - began)
            except OSError:
                delays.fail()

    await asyncio.gather(*map(phone, range(len(percents))))
    return delays


def type_a_prior(page: Page, delays: Delays) -> None:
    delays.waits.append(page.evaluate(TYPE_A_PRIOR, 2 + len(delays.waits) % 90))
    page.wait_for_timeout(100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guesses", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=5)
    options = parser.parse_args()
    percents = random.Random(0).choices(range(101), k=options.guesses)
    quiet, busy = Delays(), Delays()
    with Server() as server, chromium() as browser, ThreadPoolExecutor(1) as aside:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(f"{server.url}/covid?step=1")
        page.get_by_role("button", name="Ask the room").click(timeout=60_000)
        name = page.get_by_test_id("poll-link").inner_text().rpartition("/")[2]
        for _ in range(20):
            type_a_prior(page, quiet)
        guessing = aside.submit(asyncio.run, room(server.port, name, percents, options.seconds))
        while not guessing.done():
            type_a_prior(page, busy)
        page.get_by_role("button", name="Next").click()
        expect(page.locator("[data-name=main]")).to_contain_text("guesses", timeout=PATIENCE_SECONDS * 1000)
        with page.expect_download() as saved:
            page.get_by_role("button", name="Save as CSV").click()
        counted = Counter(round(100 * float(line)) for line in Path(saved.value.path()).read_text().split()[1:])
    sent, phones = Counter(percents), guessing.result()
    heading("Wait", "p50 / p95, ms")
    row("A phone, for its receipt", phones)
    row("The teacher, for a typed number: before the guesses", quiet)
    row("The same, during them", busy)
    judge(
        [
            Line("Guesses lost or counted twice", ((sent - counted) + (counted - sent)).total(), 0),
            Line("Requests that failed", phones.failures, 0),
            Line("The teacher's median wait, during against before", busy.percentile(0.5) / quiet.percentile(0.5), 3),
        ]
    )


if __name__ == "__main__":
    main()
