"""A short list of named bars: priors, telling words, accuracies."""

from collections.abc import Sequence
from typing import NamedTuple

from bayesviz.live import maximum, minimum
from bayesviz.live.text import breadth, clip
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Area, Box, Label, Marks


class Bar(NamedTuple):
    name: str
    length: float  # from 0 to 1
    figure: str
    remark: str
    hue: int | None  # None for what is no class


def named_bars(bars: Sequence[Bar], fellows: Sequence[Bar], frame: Frame) -> Marks:
    """Room is left for the words of the `fellows`, so that bars in neighbouring pictures are on one scale."""
    size, tone, step = frame.size, frame.palette.tone, minimum(frame.height / len(bars), 32.0 if fellows else 52.0)
    names, figures, remarks = (
        maximum(0.0, *(breadth(text, size) for text in texts)) + 14
        for texts in zip(*((bar.name, bar.figure, bar.remark) for bar in fellows or bars), strict=True)
    )
    left = minimum(names, frame.width - figures - remarks - 30, frame.width * 0.42)
    room, thickness = frame.width - left - figures - remarks, minimum(step * 0.66, 34.0)
    for place, bar in enumerate(bars):
        y, length = step * (place + 0.5), maximum(room * bar.length, 1.5 * (bar.length > 0))
        colour = tone("ink") if bar.hue is None else frame.palette.hue(bar.hue)
        yield Label(left - 10, y, clip(bar.name, size, left - 12), colour, size, bold=True, anchor="end")
        yield Box(Area(left, y - thickness / 2, length, thickness), tone("muted") if bar.hue is None else colour)
        yield Label(left + length + 7, y, bar.figure, tone("ink"), size, bold=True, anchor="start")
        yield Label(frame.width - 2, y, bar.remark, tone("muted"), size, anchor="end")
