"""One numeric column: a lane for each class, with its bell curve over its histogram, all on one scale."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bayesviz.learn.learned import Curve
from bayesviz.live import Number, clamp, digits
from bayesviz.live.text import breadth, clip
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Area, Box, Label, Marks, Path, line

TALLEST = 4  # times the middling lane; a class with next to no spread is cut off, or it would flatten the rest
AXIS = 30.0


class Lane(NamedTuple):
    name: str
    hue: int
    curve: Curve


def measure(value: float, precision: float) -> str:
    """A number of any sign, to the third digit of `precision`.

    >>> measure(2008.0134, 0.82), measure(-3700.66, 458), measure(3e-9, 1e-9)
    ('2008.013', '−3,701', '3×10⁻⁹')
    """
    size = round(Fraction(abs(value)), max(0, 2 - math.floor(math.log10(precision))))
    plain = size < 10**9 and not digits.is_integer(size) and digits.is_integer(size * 10**6)
    return ("−" if value < 0 < size else "") + (digits.term(size) if plain else digits.number(size))


def summary(curve: Curve) -> str:
    return f"{measure(curve.mean, curve.deviation)} ± {digits.number(Fraction(curve.deviation))}"


def bells(lanes: Sequence[Lane], frame: Frame) -> Marks:
    low, high = _span([lane.curve for lane in lanes])
    peaks = [max(*lane.curve.bars, *lane.curve.y) for lane in lanes]
    tallest, step = min(max(peaks), TALLEST * median(peaks)), (frame.height - AXIS) / len(lanes)
    for place, lane in enumerate(lanes):
        area = Area(2.0, step * place + 8, frame.width - 4, step - 8)
        yield from _bell(lane, frame, area, (low, high), tallest)
        yield from _name(lane, frame, area, left=lane.curve.mean > (low + high) / 2)
    yield from _axis(frame, low, high)


def _span(curves: Sequence[Curve]) -> tuple[float, float]:
    ends = [curve.mean + side * 3 * curve.deviation for curve in curves for side in (-1, 1)]
    low, high = min(curves[0].edges[0], *ends), max(curves[0].edges[-1], *ends)
    margin = max((high - low) * 0.04, abs(high) * 1e-12)
    return low - margin, high + margin


def _bell(lane: Lane, frame: Frame, area: Area, span: tuple[float, float], tallest: float) -> Marks:
    curve, (low, high) = lane.curve, span

    def at(value: float, density: float) -> tuple[Number, Number]:
        across, up = (value - low) / (high - low), min(density / tallest, 1)
        return area.x + area.width * round(across, 4), area.bottom - area.height * round(up, 3)

    for (start, end), density in zip(pairwise(curve.edges), curve.bars, strict=True):
        if density:
            (x, y), (right, _) = at(start, max(density, tallest / 50)), at(end, 0)
            yield Box(Area(x + 0.5, y, right - x - 1, area.bottom - y), frame.palette.hue(lane.hue, 0.4))
    yield Path(line(at(low, 0), at(high, 0)), frame.palette.tone("rule"), 1)
    points = [at(x, y) for x, y in zip(curve.x[::2], curve.y[::2], strict=True) if low <= x <= high]
    yield Path(line(*points), frame.palette.hue(lane.hue), 3)


def _name(lane: Lane, frame: Frame, area: Area, *, left: bool) -> Marks:
    """On the side that the curve leaves free."""
    x, size, y = area.x if left else area.right, frame.size, area.y + frame.leading / 2
    name, hue = clip(lane.name, size, area.width * 0.44), frame.palette.hue(lane.hue)
    yield Label(x, y, name, hue, size, bold=True, anchor="start" if left else "end")
    muted = frame.palette.tone("muted")
    yield Label(x, y + frame.leading, summary(lane.curve), muted, size, anchor="start" if left else "end")


def _axis(frame: Frame, low: float, high: float) -> Marks:
    unit = 10.0 ** math.floor(math.log10((high - low) / 5))
    step = next(unit * times for times in (1, 2, 5, 10, 20) if (high - low) / (unit * times) <= 5.5)
    floor, muted = frame.height - AXIS, frame.palette.tone("muted")
    yield Path(line((2.0, floor), (frame.width - 2, floor)), muted)
    for count in range(math.ceil(low / step), math.floor(high / step) + 1):
        x, text = 2 + (frame.width - 4) * ((count * step - low) / (high - low)), measure(count * step, step * 100)
        half = breadth(text, frame.size) / 2 + 1
        yield Path(line((x, floor), (x, floor + 5)), muted)
        yield Label(clamp(x, half, frame.width - half), floor + 17, text, muted, frame.size)
