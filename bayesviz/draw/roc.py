"""The ROC curve: the true positive rate against the false positive rate, at every threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bayesviz.draw.axes import Tick, x_axis, y_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Label, Marks, Path, Point, dot, line
from bayesviz.draw.scales import Scale
from bayesviz.live import Number, digits, minimum, where
from bayesviz.live.text import breadth, clip, join


@dataclass(frozen=True)
class Roc:
    points: Sequence[Point]  # false and true positive rates, from (0, 0) to (1, 1)
    area: Number  # under the whole curve, of which `points` may be a sample
    marked: Sequence[Point]  # such as the point of the present threshold
    across: str = "1 − specificity"
    up: str = "sensitivity"
    hues: tuple[int, int] = (0, 1)  # of the positive class and of the negative one


def roc(curve: Roc, frame: Frame, room: Area) -> Marks:
    """The largest square plot that fits `room`, with its axes."""
    size, tone, (positive, negative) = frame.size, frame.palette.tone, map(frame.palette.hue, curve.hues)
    numbered = room.height > frame.leading * 9.5  # a small plot does without the numbers on its axes
    left, right = where(numbered, size * 3.2, 10.0), where(numbered, size * 1.3, 10.0)
    above, below = frame.leading * 2.6, frame.leading * where(numbered, 2.5, 1.4)
    side = minimum(room.width - left - right, room.height - above - below)
    plot = Area(room.centre + (left - right - side) / 2, room.middle + (above - below - side) / 2, side, side)
    x, y = Scale.across(plot), Scale.up(plot)
    outline = line(*((x(false), y(true)) for false, true in curve.points))
    ticks = [Tick(0, "0", numbered), Tick(Fraction(1, 2), "50%", numbered & (side > 130)), Tick(1, "100%", numbered)]

    under = join(outline, "L", plot.right, ",", plot.bottom, "Z")
    yield Path(under, tone("paper"), 0, fill=tone("panel"))
    yield Path(line((plot.x, plot.bottom), (plot.right, plot.y)), tone("rule"), 1)
    yield from x_axis(frame, x, plot.bottom, ticks)
    yield from y_axis(frame, y, plot.x, ticks)
    yield Path(outline, tone("ink"), 2.5)
    for false, true in curve.marked:
        point = x(false), y(true)
        yield Path(line((plot.x, point[1]), point), positive)
        yield Path(line((point[0], plot.bottom), point), negative)
        yield dot(*point, tone("evidence"), tone("paper"))
    up, across = clip(curve.up, size, side + left), clip(curve.across, size, side + 2 * right)
    yield Label(plot.x - left + 4, plot.y - frame.leading * 0.95, up, positive, size, anchor="start")
    yield Label(plot.centre, plot.bottom + below - frame.leading * 0.55, across, negative, size)
    in_full, briefly = (join(name, digits.decimal(curve.area)) for name in ("ROC curve, area ", "ROC area "))
    title = clip(where(breadth(in_full, size) < room.width - 4, in_full, briefly), size, room.width - 4)
    x_title = minimum(plot.x - left + 4, room.right - breadth(title, size) - 2)
    yield Label(x_title, plot.y - frame.leading * 2, title, tone("ink"), size, bold=True, anchor="start")
