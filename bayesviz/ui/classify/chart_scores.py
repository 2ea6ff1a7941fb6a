"""Accuracy against smoothing, and confidence against accuracy."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bayesviz.learn.notes import counted
from bayesviz.learn.scoring import Band
from bayesviz.live import Number, Text, clamp, digits, minimum
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Area, Box, Label, Marks, Path, line, room_for, rounded_box, tag

TICKS = ("0", "0.01", "0.1", "1", "10", "100")
SUREST = 1 - Fraction(1, 10**12)  # a float rounds what is nearly sure up to 1


def _across(smoothing: float) -> float:
    """By powers of ten from 0.001 to 100, with 0 set apart at the left."""
    return min(max((math.log10(smoothing) + 4) / 6, 0.06), 1) if smoothing else 0


def _dot(x: Number, y: Number, size: float, colour: Text, frame: Frame) -> Path:
    return Path(rounded_box(Area.around(x, y, size, size), size / 2), frame.palette.tone("paper"), 1.5, fill=colour)


def by_smoothing(accuracies: Mapping[float, Fraction], now: tuple[Fraction, Fraction], frame: Frame) -> Marks:
    """`now` is the present smoothing and its accuracy."""
    tone, size = frame.palette.tone, frame.size
    floor = Fraction(max(0, math.ceil(min(*accuracies.values(), now[1]) * 10 - Fraction(11, 10))), 10)
    plot = Area(size * 3.2, 44.0, frame.width - size * 4.6, frame.height - 44 - frame.leading * 2.7)

    def at(smoothing: float, accuracy: Fraction) -> tuple[Number, Number]:
        up = float((accuracy - floor) / (1 - floor))
        return plot.x + 14 + (plot.width - 14) * _across(smoothing), plot.bottom - plot.height * up

    yield Path(line((plot.x, plot.y), (plot.x, plot.bottom), (plot.right, plot.bottom)), tone("muted"))
    for level in (floor, (floor + 1) / 2, Fraction(1)):
        yield Label(plot.x - 8, at(0, level)[1], digits.percent(level), tone("muted"), size, anchor="end")
    for tick in TICKS:
        yield Label(at(float(tick), floor)[0], plot.bottom + frame.leading * 0.8, tick, tone("muted"), size)
    yield frame.note(plot.centre, frame.height - frame.leading * 0.7, "smoothing", plot.width)
    x, y = at(float(now[0]), now[1])
    points = [at(*pair) for pair in sorted({**accuracies, float(now[0]): now[1]}.items())]
    yield Path(line(*points), tone("ink"), 3)
    yield from (_dot(*point, 9.0, tone("ink"), frame) for point in points)
    yield _dot(x, y, 18.0, tone("evidence"), frame)
    text = f"{digits.percent(now[1])} at {digits.number(now[0])}"
    half = room_for(text, size)[0] / 2 + 4
    spot = clamp(x, plot.x + half, frame.width - half), y - 25
    yield from tag(Label(*spot, text, tone("ink"), size, bold=True), tone("paper"))


def sureness(band: Band) -> Fraction:
    return min(Fraction(band.confidence), SUREST)


def calibration(bands: Sequence[Band], frame: Frame) -> Marks:
    """A bar for how often it was right, and a mark for how sure it was. The gap between them is overconfidence."""
    tone, size, step = frame.palette.tone, frame.size, minimum(frame.height / len(bands), 76.0)
    for place, band in enumerate(bands):
        y = step * place + frame.leading / 2 + 2
        bar = Area(2.0, y + frame.leading / 2 + 2, frame.width - 6, minimum(step - frame.leading - 12, 26.0))
        right, sure = bar.width * float(band.accuracy), bar.width * band.confidence
        told = f"{digits.percent(band.accuracy)} right, of {counted(band.rows, 'row')}"
        yield Label(bar.x, y, f"{digits.percent(sureness(band))} sure", tone("ink"), size, bold=True, anchor="start")
        yield Label(bar.right, y, told, tone("muted"), size, anchor="end")
        yield Box(bar, tone("panel"))
        yield Box(Area(bar.x, bar.y, right, bar.height), tone("muted"))
        if band.confidence > band.accuracy:
            yield Box(Area(bar.x + right, bar.middle - 2, sure - right, 4.0), tone("alarm"))
        yield Path(line((bar.x + sure, bar.y - 3), (bar.x + sure, bar.bottom + 3)), tone("evidence"), 4)
