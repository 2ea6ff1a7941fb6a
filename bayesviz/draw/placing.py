"""Places for areas and labels, chosen without branching on a number."""

from collections.abc import Sequence

from bayesviz.draw.marks import Area, Point
from bayesviz.live import Flag, Number, every, maximum, minimum, where


def part_way(start: Number, end: Number, part: Number) -> Number:
    return start + (end - start) * part


def area_where(condition: Flag, then: Area, otherwise: Area) -> Area:
    return Area(*(where(condition, one, other) for one, other in zip(_numbers(then), _numbers(otherwise), strict=True)))


def _numbers(area: Area) -> tuple[Number, ...]:
    return area.x, area.y, area.width, area.height


def spread(wanted: Sequence[Number], widths: Sequence[Number], low: Number, high: Number) -> list[Number]:
    """Centres along a line, in order and near those wanted, at which things of these widths do not touch."""
    centres = []
    for centre, width in zip(wanted, widths, strict=True):
        centres.append(maximum(centre, low + width / 2))
        low = centres[-1] + width / 2
    for index, width in reversed(list(enumerate(widths))):
        centres[index] = minimum(centres[index], high - width / 2)
        high = centres[index] - width / 2
    return centres


def _apart(one: Area, other: Area) -> Flag:
    return (one.right <= other.x) | (other.right <= one.x) | (one.bottom <= other.y) | (other.bottom <= one.y)


class Placer:
    """Gives each label the first of its spots that is still free."""

    def __init__(self) -> None:
        self._taken: list[tuple[Area, Flag]] = []

    def take(self, area: Area, shown: Flag) -> None:
        self._taken.append((area, shown))

    def place(self, spots: Sequence[Point], room: Point, wanted: Flag) -> tuple[Number, Number, Flag]:
        x, y = spots[0]
        found: Flag = False
        for spot in reversed(spots):
            area = Area.around(*spot, *room)
            free = every(where(shown, _apart(area, other), True) for other, shown in self._taken)
            x, y, found = where(free, spot[0], x), where(free, spot[1], y), free | found
        self.take(Area.around(x, y, *room), shown := wanted & found)
        return x, y, shown
