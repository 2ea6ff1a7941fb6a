"""A threshold that drags across the scores of two groups. A score at the threshold or above it is a positive."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bayesviz.draw.axes import Tick, x_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Curve, Handle, Label, Marks, Path, Point, line, tag
from bayesviz.draw.placing import spread
from bayesviz.draw.scales import Scale, linear
from bayesviz.live import Flag, Number, Text, clamp, has_word, maximum, minimum, no, real, share, some, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.two_by_two import CELLS, SHARES

OPACITIES = {"tp": 0.7, "tn": 0.14, "fn": 0.32, "fp": 0.85}  # in the order drawn: the errors lie on top


@dataclass(frozen=True)
class Distribution:
    name: str
    hue: int
    outline: Sequence[Point]  # score and height, by rising score
    middle: Number  # the score that its name stands over

    @classmethod
    def histogram(cls, name: str, hue: int, edges: Sequence[float], heights: Sequence[float]) -> "Distribution":
        """From plain numbers. There is one more edge than there are bars."""
        bars = list(zip(pairwise(edges), heights, strict=True))
        tops = [(edge, height) for sides, height in bars for edge in sides]
        return cls(name, hue, [(edges[0], 0), *tops, (edges[-1], 0)], sum(max(bars, key=lambda bar: bar[1])[0]) / 2)


@dataclass(frozen=True)
class Threshold:
    score: Number
    label: Text
    cell: tuple[str, ...]  # of the slider that it moves
    low: float  # the axis's ends
    high: float
    ticks: Sequence[Tick]
    curve: Curve = "linear"  # "logistic" where the scores are natural logs of odds and the slider holds a chance


def threshold_over(
    positive: Distribution, negative: Distribution, threshold: Threshold, frame: Frame, room: Area
) -> Marks:
    """Both distributions on one floor, filling `room`. The name of one of `SHARES` lights its two parts."""
    plot, size, tone = threshold_plot(frame, room), frame.size, frame.palette.tone
    across = Scale.across(plot, linear(threshold.low, threshold.high))
    peaks = [maximum(*(height for _, height in group.outline)) for group in (positive, negative)]
    rise, x = share(plot.height - frame.leading * 1.2 - 8, maximum(*peaks)), across(threshold.score)
    outlines = [
        [(across(score), plot.bottom - real(height) * rise) for score, height in group.outline]
        for group in (positive, negative)
    ]
    sides = [_split(outline, x, plot.bottom) for outline in outlines]
    for cell, opacity in OPACITIES.items():
        row, column = CELLS[cell]
        wash = frame.palette.wash((positive, negative)[column].hue, opacity)
        yield Path(sides[column][row], CLEAR, 0, _is_lit(cell, frame), wash)
    for group, outline in zip((positive, negative), outlines, strict=True):
        yield Path(line(*outline), frame.palette.hue(group.hue), 2.5)
    yield from x_axis(frame, across, plot.bottom, threshold.ticks)
    yield Path(line((x, plot.y - 4), (x, plot.bottom)), tone("evidence"), 2.5)
    tops = [plot.bottom - real(peak) * rise for peak in peaks]
    yield from _names((negative, positive), tops[::-1], across, frame, plot)
    label = clip(threshold.label, size, room.width - 8)
    half = breadth(label, size) / 2 + 4
    at = clamp(x, room.x + half, room.right - half), room.y + frame.leading * 0.55
    yield Label(*at, label, tone("evidence"), size, bold=True)
    span = plot.width / (threshold.high - threshold.low)
    origin = plot.x - threshold.low * span
    yield Handle(x, plot.y - 2, threshold.cell, "x", origin, span, tone("evidence"), True, threshold.curve)


def threshold_plot(frame: Frame, room: Area) -> Area:
    """The part of the room that is above the axis and under the threshold's label."""
    above, below = frame.leading + 14, frame.leading + 10
    return Area(room.x + 18, room.y + above, room.width - 36, room.height - above - below)


def _is_lit(cell: str, frame: Frame) -> Flag:
    return no(some(has_word(frame.lit, name) for name, cells in SHARES.items() if cell not in cells))


def _split(outline: Sequence[Point], x: Number, floor: Number) -> list[Text]:
    """The regions under an outline, to the right of `x` and to its left."""
    cut = floor
    for (left, start), (right, end) in pairwise(outline):
        cut = where((left <= x) & (x < right), start + (end - start) * share(x - left, right - left), cut)
    before = [(minimum(along, x), where(along <= x, y, cut)) for along, y in outline]
    after = [(maximum(along, x), where(along <= x, cut, y)) for along, y in outline]
    return [join(line((side[0][0], floor), *side, (side[-1][0], floor)), "Z") for side in (after, before)]


def _names(groups: Sequence[Distribution], tops: Sequence[Number], across: Scale, frame: Frame, plot: Area) -> Marks:
    """Each name stands over its distribution, unless it must make room for the other."""
    names = [clip(group.name, frame.size, plot.width * 0.3) for group in groups]
    widths = [breadth(name, frame.size) + 24 for name in names]
    centres = spread([across(group.middle) for group in groups], widths, plot.x - 12, plot.right + 12)
    for group, name, centre, top in zip(groups, names, centres, tops, strict=True):
        label = Label(centre, top - frame.leading * 0.6 - 4, name, frame.palette.hue(group.hue), frame.size, bold=True)
        yield from tag(label, frame.palette.tone("paper"))
