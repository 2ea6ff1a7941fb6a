"""How long a lesson takes to open while another visitor trains on a file at the size limit."""

import argparse
import asyncio
import random
import time
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from bayesviz.learn.data_limits import MOST_BYTES, MOST_ROWS
from benchmarks.cold import first_picture
from benchmarks.hall import timed
from benchmarks.report import Delays, Line, heading, judge, row
from benchmarks.serving import Server, chromium
from benchmarks.student import Dragger, run_aside

MOST_SLOWING, USUAL_ROUNDS, JOINS_A_ROUND, LONGEST_S = 3, 4, 10, 150
ROW_BYTES = MOST_BYTES // MOST_ROWS - 1


@dataclass
class Openings:
    pictures: Delays = field(default_factory=Delays)
    joins: Delays = field(default_factory=Delays)

    def sample(self, browser: Browser, server: Server) -> None:
        run_aside(self._join(server.port))
        self.pictures.waits.append(first_picture(browser, server.url) / 1000)

    async def _join(self, port: int) -> None:
        for student in (Dragger(port) for _ in range(JOINS_A_ROUND)):
            await timed(student.join(), self.joins)
            await student.leave()
            await asyncio.sleep(0.2)


def write_messages(path: Path, rows: int) -> None:
    words = ["".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=random.randint(3, 8))) for _ in range(50_000)]
    lines = (f"{random.choice(('spam', 'ham'))},{' '.join(random.choices(words, k=40))}" for _ in range(rows))
    path.write_text("\n".join(["label,message", *(line[: ROW_BYTES - 1] for line in lines)]), encoding="ascii")


def while_training(browser: Browser, server: Server, file: Path, rows: int) -> tuple[Openings, Openings, float]:
    """Openings before and during, and the seconds from choosing the file until the page has learned from it."""
    trainer, usual, during = browser.new_page(), Openings(), Openings()
    trainer.goto(f"{server.url}/classify")
    trainer.locator(".js-plotly-plot").first.wait_for()
    first_picture(browser, server.url)
    for _ in range(USUAL_ROUNDS):
        usual.sample(browser, server)
    start = time.monotonic()
    trainer.locator("input[type=file]").set_input_files(file)
    while not (during.joins.waits and trainer.get_by_text(f"{rows:,} rows, 2 classes").count()):
        if time.monotonic() - start > LONGEST_S:
            raise SystemExit(f"The file was not learned from within {LONGEST_S} s.")
        during.sample(browser, server)
    return usual, during, time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=MOST_ROWS)
    rows = parser.parse_args().rows
    with TemporaryDirectory() as folder, Server() as server, chromium() as browser:
        write_messages(file := Path(folder, "messages.csv"), rows)
        usual, during, seconds = while_training(browser, server, file, rows)
        training = f"Training on {file.stat().st_size / 10**6:.1f} MB, for {seconds:.0f} s"
    heading("The other visitor", "First picture p50 / p95, ms", "Server's part p50 / p95, ms", "Pictures, joins")
    for name, openings in (("Idle", usual), (training, during)):
        row(name, openings.pictures, openings.joins, f"{len(openings.pictures.waits)}, {len(openings.joins.waits)}")
    slowest = during.pictures.percentile(1) / usual.pictures.percentile(0.5)
    judge(
        [
            Line("Slowest first picture against the usual", slowest, MOST_SLOWING),
            Line(
                "Server's part, ratio of p50", during.joins.percentile(0.5) / usual.joins.percentile(0.5), MOST_SLOWING
            ),
            Line("Failures", during.joins.failures, 0),
        ]
    )


if __name__ == "__main__":
    main()
