"""A scale drawn as a line with labelled ticks."""

from collections.abc import Iterable
from typing import NamedTuple

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Label, Marks, Path, line
from bayesviz.draw.scales import Scale
from bayesviz.live import Flag, Number, Text, clamp
from bayesviz.live.text import breadth

TICK = 5


class Tick(NamedTuple):
    value: Number
    text: Text
    shown: Flag = True


def x_axis(frame: Frame, scale: Scale, y: Number, ticks: Iterable[Tick]) -> Marks:
    """A horizontal axis at height `y`, labelled underneath. No label leaves the picture."""
    muted = frame.palette.tone("muted")
    yield Path(line((scale.start, y), (scale.end, y)), muted)
    for value, text, shown in ticks:
        x, half = scale(value), breadth(text, frame.size) / 2 + 1
        yield Path(line((x, y), (x, y + TICK)), muted, shown=shown)
        yield Label(clamp(x, half, frame.width - half), y + 6 + frame.leading * 0.6, text, muted, frame.size, shown)


def y_axis(frame: Frame, scale: Scale, x: Number, ticks: Iterable[Tick]) -> Marks:
    """A vertical axis at `x`, labelled on its left."""
    muted = frame.palette.tone("muted")
    yield Path(line((x, scale.end), (x, scale.start)), muted)
    for value, text, shown in ticks:
        y = scale(value)
        yield Path(line((x - TICK, y), (x, y)), muted, shown=shown)
        yield Label(x - TICK - 4, y, text, muted, frame.size, shown, anchor="end")
