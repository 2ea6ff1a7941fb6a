"""Where each node of a graph goes, and how each arrow bends to pass the other nodes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from bayesviz.lessons.network.nodes import Nodes, parents_first

MOST_ACROSS, MOST_DOWN = 3, 4
BENDS = 0.0, 0.2, -0.2, 0.4, -0.4, 0.65, -0.65

Arrow: TypeAlias = tuple[str, str]
Point: TypeAlias = tuple[float, float]  # each from 0 to 1
Rows: TypeAlias = tuple[tuple[str, ...], ...]


class Layout(NamedTuple):
    rows: Rows
    across: Mapping[str, float]  # each node's centre, as a share of the width
    bends: Mapping[Arrow, float]  # how far its middle is pulled sideways, as a share of its length


def _in_threes(names: list[str]) -> list[tuple[str, ...]]:
    return [tuple(names[start : start + MOST_ACROSS]) for start in range(0, len(names), MOST_ACROSS)]


def _rows(nodes: Nodes) -> Rows:
    """Each node lies under its parents. A graph that is too deep for that is laid out in reading order."""
    depth: dict[str, int] = {}
    for name in parents_first(nodes):
        depth[name] = 1 + max((depth[parent] for parent in nodes[name].parents), default=0)
    layers = ([name for name in nodes if depth[name] == level] for level in sorted(set(depth.values())))
    rows = [row for layer in layers for row in _in_threes(layer)]
    return tuple(rows if len(rows) <= MOST_DOWN else _in_threes(list(depth)))


def _places(rows: Rows) -> dict[str, Point]:
    return {
        name: ((n + 0.5) / len(row), (r + 0.5) / len(rows)) for r, row in enumerate(rows) for n, name in enumerate(row)
    }


def _along(start: Point, end: Point, bend: float) -> Iterator[Point]:
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    for part in (n / 10 for n in range(1, 10)):
        aside = 2 * part * (1 - part) * bend
        yield x + dx * part - dy * aside, y + dy * part + dx * aside


def _bend(arrow: Arrow, places: Mapping[str, Point], rows: int) -> tuple[int, float]:
    """How much of it still lies on other nodes, and the least bend that gives that."""
    others = [place for name, place in places.items() if name not in arrow]

    def hits(bend: float) -> int:
        points = _along(places[arrow[0]], places[arrow[1]], bend)
        return sum(
            not 0 < x < 1 or any(abs(x - a) < 0.17 and abs(y - b) < 0.36 / rows for a, b in others) for x, y in points
        )

    return (0, 0.0) if not hits(0.0) else min(((hits(bend), bend) for bend in BENDS), key=lambda one: one[0])


@lru_cache(maxsize=64)
def _arranged(rows: Rows, arrows: tuple[Arrow, ...]) -> Layout:
    def arranged(order: Rows) -> tuple[float, Layout]:
        places = _places(order)
        bends = {arrow: _bend(arrow, places, len(order)) for arrow in arrows}
        cost = sum((places[a][0] - places[b][0]) ** 2 + hits + abs(bend) for (a, b), (hits, bend) in bends.items())
        across = {name: x for name, (x, _) in places.items()}
        return round(cost, 6), Layout(order, across, {arrow: bend for arrow, (_, bend) in bends.items()})

    return min(map(arranged, product(*map(permutations, rows))), key=lambda one: one[0])[1]


def layout_of(nodes: Nodes) -> Layout:
    """Of all orders within the rows, the one with the shortest and straightest arrows."""
    return _arranged(_rows(nodes), tuple((parent, name) for name, node in nodes.items() for parent in node.parents))
