"""Figures as a Markdown table, and the lines that they must hold."""

import math
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Line(NamedTuple):
    name: str
    measured: float
    limit: float
    least: bool = False  # whether the limit is a floor

    @property
    def holds(self) -> bool:
        return self.measured >= self.limit if self.least else self.measured <= self.limit


@dataclass
class Delays:
    """Seconds waited. A failure counts as an endless wait, so giving up never improves a percentile."""

    waits: list[float] = field(default_factory=list)
    causes: Counter[str] = field(default_factory=Counter)  # of the failures

    @classmethod
    def of(cls, parts: Iterable["Delays"]) -> "Delays":
        together = cls()
        for part in parts:
            together.waits += part.waits
            together.causes += part.causes
        return together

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


def judge(lines: Iterable[Line]) -> None:
    """Print each figure beside its limit, then exit: with 1 if any is missed."""
    lines = list(lines)
    print()
    heading("Pass line", "Measured", "Limit", "Holds")
    for line in lines:
        limit = f"{'at least' if line.least else 'at most'} {line.limit:g}"
        row(line.name, f"{line.measured:.3g}", limit, "yes" if line.holds else "NO")
    sys.exit(not all(line.holds for line in lines))
