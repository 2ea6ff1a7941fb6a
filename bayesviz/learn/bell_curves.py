"""One numeric column: for each class, its bell curve over its histogram, all on one scale."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bayesviz.draw.axes import x_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line
from bayesviz.draw.scales import Scale, linear
from bayesviz.learn.measurements import measurement, round_ticks, with_margins
from bayesviz.live import digits
from bayesviz.live.text import clip

TALLEST = 4  # times the middling class; one with next to no spread is cut off, or it would flatten the rest


class BellCurve(NamedTuple):
    """One class in one numeric column. The bars and the curve are both densities, so they share an axis."""

    mean: float
    deviation: float
    edges: list[float]
    counts: list[int]
    bars: list[float]
    x: list[float]
    y: list[float]

    @property
    def summary(self) -> str:
        return f"{measurement(self.mean, self.deviation)} ± {digits.number(Fraction(self.deviation))}"


def bell_curves(classes: Sequence[tuple[str, int, BellCurve]], frame: Frame) -> Marks:
    """Each class is its name, its hue and its curve. They lie one under another."""
    curves = [curve for *_, curve in classes]
    ends = [curve.mean + side * 3 * curve.deviation for curve in curves for side in (-1, 1)]
    low, high = with_margins(min(curves[0].edges[0], *ends), max(curves[0].edges[-1], *ends))
    peaks = [max(*curve.bars, *curve.y) for curve in curves]
    floor, tallest = frame.height - frame.leading - 12, min(max(peaks), TALLEST * median(peaks))
    across, step = Scale(2.0, frame.width - 4, linear(low, high)), floor / len(classes)
    for place, (name, hue, curve) in enumerate(classes):
        area = Area(2.0, step * place + 8, frame.width - 4, step - 8)
        yield from _curve(curve, hue, across, Scale.up(area, linear(0, tallest)), frame)
        left = curve.mean > (low + high) / 2  # the side that the curve leaves free
        x, y = area.x if left else area.right, area.y + frame.leading / 2
        title, colour = clip(name, frame.size, area.width * 0.44), frame.palette.hue(hue)
        yield Label(x, y, title, colour, frame.size, bold=True, anchor="start" if left else "end")
        muted = frame.palette.tone("muted")
        yield Label(x, y + frame.leading, curve.summary, muted, frame.size, anchor="start" if left else "end")
    yield from x_axis(frame, across, floor, round_ticks(low, high))


def _curve(curve: BellCurve, hue: int, across: Scale, up: Scale, frame: Frame) -> Marks:
    for (start, end), density in zip(pairwise(curve.edges), curve.bars, strict=True):
        if density:
            x, y = across(start), up(max(density, max(curve.bars) / 50))
            yield Box(Area(x + 0.5, y, across(end) - x - 1, up.start - y), frame.palette.hue(hue, 0.4))
    yield Path(line((across.start, up.start), (across.end, up.start)), frame.palette.tone("rule"), 1)
    yield Path(line(*((across(x), up(y)) for x, y in zip(curve.x, curve.y, strict=True))), frame.palette.hue(hue), 3)
