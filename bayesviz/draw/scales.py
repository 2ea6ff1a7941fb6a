"""Where a value falls along a length of the picture."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from bayesviz.draw.marks import Area
from bayesviz.live import Number, clamp, log, real

Spacing: TypeAlias = Callable[[Number], Number]  # a value -> how far along it is, from 0 to 1


@dataclass(frozen=True)
class Scale:
    """Call it with a value to get a place in pixels. By default it spaces the values from 0 to 1 evenly.

    >>> Scale(100, 50, linear(10, 20))(12)
    110.0
    """

    start: Number
    length: Number  # negative for a scale that runs up the picture
    spacing: Spacing = real

    @classmethod
    def across(cls, area: Area, spacing: Spacing = real) -> "Scale":
        return cls(area.x, area.width, spacing)

    @classmethod
    def up(cls, area: Area, spacing: Spacing = real) -> "Scale":
        return cls(area.bottom, -area.height, spacing)

    @property
    def end(self) -> Number:
        return self.start + self.length

    def __call__(self, value: Number) -> Number:
        return self.start + self.spacing(value) * self.length


def linear(low: Number, high: Number) -> Spacing:
    """Even spacing. A value outside the range is put at the nearer end."""
    return lambda value: clamp(real((value - low) / (high - low)), 0.0, 1.0)


def logarithmic(low: Number, high: Number) -> Spacing:
    return lambda value: linear(log(low), log(high))(log(value))


def log_odds(longest: Number) -> Spacing:
    """For chances, with room at both ends: from odds of 1 to `longest`, to odds of `longest` to 1."""
    return lambda chance: clamp((log(chance) - log(1 - chance)) / log(longest) / 2 + 0.5, 0.0, 1.0)


def round_step(span: float, most: float = 5.5) -> float:
    """The least of 1, 2, 5, 10, 20, … that crosses a span in at most `most` steps.

    >>> round_step(37), round_step(0.9)
    (10.0, 0.2)
    """
    unit = 10.0 ** math.floor(math.log10(span / most))
    return next(unit * times for times in (1, 2, 5, 10) if span / (unit * times) <= most)
