"""Accuracy against smoothing, and confidence against accuracy."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bayesviz.draw.axes import Tick, x_axis, y_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line, room_for, rounded_box, tag
from bayesviz.draw.scales import Scale, linear, logarithmic
from bayesviz.live import Number, Text, clamp, digits, minimum, where

TICKS = ("0", "0.01", "0.1", "1", "10", "100")


def _by_powers(smoothing: Number) -> Number:
    """By powers of ten from 0.001 to 100, with 0 set apart at the left."""
    return where(smoothing > 0, 0.08 + 0.92 * logarithmic(0.0003, 100)(smoothing), 0.02)


def _dot(x: Number, y: Number, size: float, colour: Text, frame: Frame) -> Path:
    return Path(rounded_box(Area.around(x, y, size, size), size / 2), frame.palette.tone("paper"), 1.5, fill=colour)


def by_smoothing(accuracies: Mapping[float, Fraction], now: tuple[Fraction, Fraction], frame: Frame) -> Marks:
    """`now` is the present smoothing and its accuracy."""
    tone, size, top = frame.palette.tone, frame.size, frame.leading * 2.3
    floor = Fraction(max(0, math.ceil(min(*accuracies.values(), now[1]) * 10 - Fraction(11, 10))), 10)
    plot = Area(size * 3.4, top, frame.width - size * 4.8, frame.height - top - frame.leading * 2.7)
    across, up = Scale.across(plot, _by_powers), Scale.up(plot, linear(floor, 1))
    yield from y_axis(frame, up, plot.x, (Tick(level, digits.percent(level)) for level in (floor, (floor + 1) / 2, 1)))
    yield from x_axis(frame, across, plot.bottom, (Tick(float(tick), tick) for tick in TICKS))
    yield frame.note(plot.centre, frame.height - frame.leading * 0.7, "smoothing", plot.width)
    points = [(across(stop), up(share)) for stop, share in sorted({**accuracies, float(now[0]): now[1]}.items())]
    yield Path(line(*points), tone("ink"), 3)
    yield from (_dot(*point, 9.0, tone("ink"), frame) for point in points)
    x, y, text = across(now[0]), up(now[1]), f"{digits.percent(now[1])} at {digits.number(now[0])}"
    yield _dot(x, y, 18.0, tone("evidence"), frame)
    half = room_for(text, size)[0] / 2 + 4
    spot = clamp(x, plot.x + half, frame.width - half), y - frame.leading * 1.25
    yield from tag(Label(*spot, text, tone("ink"), size, bold=True), tone("paper"))


def calibration(bands: Sequence[tuple[Fraction, Fraction, str]], frame: Frame) -> Marks:
    """Each band is how sure it was, how often it was right, and on how many rows. The gap is overconfidence."""
    tone, size, step = frame.palette.tone, frame.size, minimum(frame.height / len(bands), frame.leading * 4)
    for place, (sure, right, rows) in enumerate(bands):
        y = step * place + frame.leading / 2 + 2
        bar = Area(2.0, y + frame.leading / 2 + 2, frame.width - 6, minimum(step - frame.leading - 10, size * 1.8))
        across = Scale.across(bar)
        yield Label(bar.x, y, f"{digits.percent(sure)} sure", tone("ink"), size, bold=True, anchor="start")
        yield Label(bar.right, y, f"{digits.percent(right)} right, of {rows}", tone("muted"), size, anchor="end")
        yield Box(bar, tone("panel"))
        yield Box(Area(bar.x, bar.y, across(right) - bar.x, bar.height), tone("muted"))
        if sure > right:
            yield Box(Area(across(right), bar.middle - 2, across(sure) - across(right), 4.0), tone("alarm"))
        yield Path(line((across(sure), bar.y - 3), (across(sure), bar.bottom + 3)), tone("evidence"), 4)
