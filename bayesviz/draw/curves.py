"""A smooth curve through points, as a line or as the area under it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import cos, pi

from bayesviz.draw.marks import CLEAR, Path, Point, trace
from bayesviz.draw.scales import Scale
from bayesviz.live import Flag, Number, Text, maximum, real, sweep
from bayesviz.live.text import join

POINTS = 56


def samples(low: Number, high: Number, points: int = POINTS) -> list[Number]:
    """Values from one end to the other, a little closer together at the ends, where curves are often steep."""
    start, span = real(low), real(high - low)
    parts = (index / points for index in range(points + 1))
    return [start + span * (0.6 * part + 0.2 * (1 - cos(pi * part))) for part in parts]


@dataclass(frozen=True)
class Curve:
    """It starts and ends on its first and last points, in pixels, and rounds off the corners at the others.

    >>> Curve([(0, 0), (10, 0), (10, 10)]).outline
    'M0.00,0.00Q10.00,0.00,10.00,10.00'
    """

    points: Sequence[Point]

    @classmethod
    def of(
        cls,
        height: Callable[[Number], Number],
        values: Sequence[Number],
        across: Scale,
        up: Scale,
        clip_y: Number = -20.0,
    ) -> "Curve":
        """The graph of a function at some values, such as `samples`. It is cut off at the height `clip_y`."""
        ys = sweep(lambda value: maximum(up(height(value)), clip_y), values)
        return cls(list(zip(sweep(across, values), ys, strict=True)))

    @cached_property
    def outline(self) -> Text:
        first, *inner, last = self.points
        halfway = [((x + next_x) * 0.5, (y + next_y) * 0.5) for (x, y), (next_x, next_y) in pairwise(inner)]
        return trace(("M", *first), *(("Q", *point, *end) for point, end in zip(inner, [*halfway, last], strict=True)))

    def stroke(self, colour: Text, width: Number = 3.0, shown: Flag = True) -> Path:
        return Path(self.outline, colour, width, shown)

    def fill(self, floor: Number, colour: Text, shown: Flag = True) -> Path:
        """The area between the curve and the height `floor`. To shade a part, make a curve of that part."""
        back = trace(("L", self.points[-1][0], floor), ("L", self.points[0][0], floor), ("Z",))
        return Path(join(self.outline, back), CLEAR, 0, shown, colour)
