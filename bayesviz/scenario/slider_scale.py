"""The round numbers that a slider lands on, and how its number is written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import log10
from typing import TypeAlias

from bayesviz.live import Number, Text, digits

POSITIONS = 1000
Stops: TypeAlias = Sequence[tuple[int, Fraction]]  # each round number, after its position


@dataclass(frozen=True, eq=False)
class SliderScale:
    name: str
    stops: Stops
    written: Callable[[Number], Text] = digits.number

    @property
    def is_chance(self) -> bool:
        return self.written is digits.percent


def evenly(numbers: Iterable[Fraction | int], first: int = 0, last: int = POSITIONS) -> Stops:
    stops = list(map(Fraction, numbers))
    return [(round(first + (last - first) * index / (len(stops) - 1)), stop) for index, stop in enumerate(stops)]


def growing(*first: Fraction | int, last: int) -> Stops:
    """Some first numbers, then ever longer round steps up to a power of ten."""
    leads = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
    rounds = (lead * 10**power for power in range(round(log10(last)) - 1) for lead in leads)
    return evenly([*first, *(stop for stop in (*rounds, last) if stop > first[-1])])


def steps_of(step: Fraction, low: Fraction | int, high: Fraction | int) -> list[Fraction]:
    return [count * step for count in range(int(low / step), int(high / step) + 1)]


def _stretched() -> Stops:
    """Whole percents in the middle, and room at both ends for one in a million."""
    rare = [Fraction(0), *(Fraction(lead, 10**power) for power in (6, 5, 4) for lead in (1, 2, 5))]
    rare += [Fraction(lead, 1000) for lead in (1, 2, 3, 4, 5, 8)]
    low, middle = evenly(rare, 0, 160), evenly(PERCENTS[1:-1], 170, 830)
    return [*low, *middle, *((POSITIONS - place, 1 - stop) for place, stop in reversed(low))]


PERCENTS = steps_of(Fraction(1, 100), 0, 1)
CHANCE = SliderScale("chance", _stretched(), digits.percent)
PERCENT = SliderScale("percent", evenly(PERCENTS), digits.percent)
