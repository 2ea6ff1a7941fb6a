"""Two measurements as a plane: the rows as points, each class's contours, where each class wins, and a point to drag.

Along the top and the right lie the two columns' bell curves, whose heights at the point are its two clues.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bayesviz.draw.axes import x_axis, y_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Handle, Label, Marks, Path, Point, line, room_for, rounded_box, tag
from bayesviz.draw.placing import spread
from bayesviz.draw.scales import Scale, linear
from bayesviz.learn.measurements import round_ticks
from bayesviz.live import Flag, Number, Text, exp, held, minimum, real
from bayesviz.live.text import clip, join

Outline: TypeAlias = Sequence[tuple[float, float]]
SHAPES = (  # so that colour is not all that tells classes apart
    ((-2.6, -2.6), (2.6, -2.6), (2.6, 2.6), (-2.6, 2.6)),
    ((0, -4), (3.7, 2.8), (-3.7, 2.8)),
    ((0, -3.8), (3.8, 0), (0, 3.8), (-3.8, 0)),
    ((0, 4), (3.7, -2.8), (-3.7, -2.8)),
)
BELL = [step / 4 for step in range(-14, 15)]  # standard deviations from the mean


@dataclass(frozen=True)
class ClassOnPlane:
    name: str
    hue: int
    points: Outline
    region: Sequence[Outline]
    contours: Sequence[Outline]
    tilted: Sequence[Outline]  # the contours if the two measurements could go together


@dataclass(frozen=True)
class PlaneAxis:
    """One side of the plane."""

    name: str
    low: float
    high: float
    means: Sequence[float]  # by class
    deviations: Sequence[float]
    at: Number  # the dragged point's value
    cell: tuple[str, ...]  # of the slider that moves it from `low` to `high`

    def log_density(self, place: int, value: Number) -> Number:
        away = (real(value) - self.means[place]) / self.deviations[place]
        return away * away * -0.5 - math.log(self.deviations[place] * math.sqrt(math.tau))


def decision_regions(
    classes: Sequence[ClassOnPlane], across: PlaneAxis, up: PlaneAxis, tilting: Flag, frame: Frame
) -> Marks:
    size, tone, palette = frame.size, frame.palette.tone, frame.palette
    ticks, margin = round_ticks(up.low, up.high), minimum(frame.height * 0.13, frame.width * 0.11)
    left, top = size * (1.2 + 0.56 * max(len(str(tick.text)) for tick in ticks)), margin + frame.leading * 1.3
    plot = Area(left, top, frame.width - left - margin - 8, frame.height - top - frame.leading * 2.5)
    x, y = Scale.across(plot, linear(across.low, across.high)), Scale.up(plot, linear(up.low, up.high))

    def shapes(outlines: Iterable[Iterable[Point]]) -> Text:
        """They stay still while the point is dragged."""
        return held(join("M0,0", *(join(line(*outline), "Z") for outline in outlines)))

    def placed(outlines: Iterable[Outline]) -> Text:
        return shapes([(x(a), y(b)) for a, b in outline] for outline in outlines)

    for one in classes:
        yield Path(placed(one.region), CLEAR, 0, fill=palette.wash(one.hue, 0.14))
    for place, one in enumerate(classes):
        centres, shape = [(x(a), y(b)) for a, b in one.points], SHAPES[place % len(SHAPES)]
        dots = shapes([(a + right, b + down) for right, down in shape] for a, b in centres)
        yield Path(dots, CLEAR, 0, fill=palette.wash(one.hue, 0.62))
    for one in classes:
        yield Path(placed(one.contours), palette.hue(one.hue), 2.5)
        yield Path(placed(one.tilted), tone("ink"), 1.5, tilting)
    yield from x_axis(frame, x, plot.bottom, round_ticks(across.low, across.high))
    yield from y_axis(frame, y, plot.x, ticks)
    yield frame.note(plot.centre, frame.height - frame.leading * 0.7, across.name, plot.width)
    title = clip(up.name, size, plot.width * 0.45)
    corner = plot.x + room_for(title, size)[0] / 2 + 4, plot.y + frame.leading * 0.7
    yield from tag(Label(*corner, title, tone("muted"), size), tone("paper"))
    point = x(across.at), y(up.at)
    yield Path(line((point[0], plot.y - margin), point, (plot.right + margin, point[1])), tone("evidence"), 1.5)
    yield from _bells(classes, across, x, Scale(plot.y - 2, 2 - margin), frame, upright=False)
    yield from _bells(classes, up, y, Scale(plot.right + 2, margin - 2), frame, upright=True)
    yield from _names(classes, across.means, x, frame)
    yield Path(rounded_box(Area.around(*point, 14.0, 14.0), 7), tone("paper"), 2, fill=tone("evidence"))
    sideways = Handle(*point, across.cell, "x", plot.x, plot.width, tone("evidence"), True)
    yield replace(sideways, second=replace(sideways, cell=up.cell, axis="y", origin=plot.bottom, span=-plot.height))


def _bells(
    classes: Sequence[ClassOnPlane], side: PlaneAxis, along: Scale, out: Scale, frame: Frame, *, upright: bool
) -> Marks:
    tallest = -math.log(min(side.deviations) * math.sqrt(math.tau))

    def at(place: int, value: Number) -> Point:
        point = along(value), out(exp(side.log_density(place, value) - tallest))
        return point[::-1] if upright else point

    for place, one in enumerate(classes):
        values = (side.means[place] + away * side.deviations[place] for away in BELL)
        colour = frame.palette.hue(one.hue)
        yield Path(held(line(*(at(place, min(max(value, side.low), side.high)) for value in values))), colour, 2)
        dot = Area.around(*at(place, side.at), 10.0, 10.0)
        yield Path(rounded_box(dot), frame.palette.tone("paper"), 1.5, fill=colour)


def _names(classes: Sequence[ClassOnPlane], means: Sequence[float], x: Scale, frame: Frame) -> Marks:
    """Each stands over its class's bell curve."""
    ordered = sorted(zip(classes, means, strict=True), key=lambda pair: pair[1])
    names = [clip(one.name, frame.size, frame.width / len(classes) - 12) for one, _ in ordered]
    widths = [room_for(name, frame.size)[0] + 2 for name in names]
    centres = spread([x(mean) for _, mean in ordered], widths, 0.0, frame.width)
    for (one, _), name, centre in zip(ordered, names, centres, strict=True):
        yield Label(centre, frame.leading * 0.6, name, frame.palette.hue(one.hue), frame.size, bold=True)
