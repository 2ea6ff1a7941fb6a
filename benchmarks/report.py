"""Figures as a Markdown table, and the lines that they must hold."""

import math
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field


@dataclass
class Delays:
    """Seconds waited. A failure counts as an endless wait, so giving up never improves a percentile."""

    waits: list[float] = field(default_factory=list)

    def fail(self, times: int = 1) -> None:
        self.waits += [math.inf] * times

    @property
    def failures(self) -> int:
        return self.waits.count(math.inf)

    def percentile(self, part: float) -> float:
        return sorted(self.waits)[math.ceil(part * len(self.waits)) - 1]

    def __str__(self) -> str:
        middle_and_tail = (self.percentile(part) for part in (0.5, 0.95) if self.waits)
        return " / ".join(f"{1000 * wait:,.0f}" if wait < math.inf else "failed" for wait in middle_and_tail) or "none"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*names: str) -> None:
    row(*names)
    row(*["---"] * len(names))


def judge(lines: Iterable[tuple[str, float, float]]) -> None:
    """Print each figure beside its limit, then exit: with 1 if any is over."""
    held: Sequence[tuple[str, float, float, bool]] = [(*line, line[1] <= line[2]) for line in lines]
    print()
    heading("Pass line", "Measured", "At most", "Holds")
    for name, value, limit, holds in held:
        row(name, f"{value:.3g}", f"{limit:g}", "yes" if holds else "NO")
    sys.exit(not all(holds for *_, holds in held))
