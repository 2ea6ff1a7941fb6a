"""Where each node of a graph goes, and how each arrow bends to pass the other nodes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from math import dist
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


def _layers(nodes: Nodes) -> Rows:
    """Each node lies under its parents."""
    depth: dict[str, int] = {}
    for name in parents_first(nodes):
        depth[name] = 1 + max((depth[parent] for parent in nodes[name].parents), default=0)
    return tuple(tuple(name for name in nodes if depth[name] == level) for level in sorted(set(depth.values())))


def _places(rows: Rows) -> dict[str, Point]:
    """An empty name holds a place open."""
    cells = (
        (name, (n + 0.5) / len(row), (r + 0.5) / len(rows)) for r, row in enumerate(rows) for n, name in enumerate(row)
    )
    return {name: (x, y) for name, x, y in cells if name}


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


def _judged(rows: Rows, arrows: Sequence[Arrow]) -> tuple[float, Layout]:
    """The layout, and its cost: short, straight arrows that point down cost least."""
    places = _places(rows)
    bends = {arrow: _bend(arrow, places, len(rows)) for arrow in arrows}
    cost = sum(
        dist(places[a], places[b]) ** 2 + hits + abs(bend) + 0.02 * (places[a][1] > places[b][1])
        for (a, b), (hits, bend) in bends.items()
    )
    across = {name: x for name, (x, _) in places.items()}
    return round(cost, 6), Layout(rows, across, {arrow: bend for arrow, (_, bend) in bends.items()})


def _on_a_grid(names: Sequence[str], arrows: Sequence[Arrow]) -> Layout:
    """Two places are swapped for as long as that lowers the cost."""

    def judged(cells: Sequence[str]) -> tuple[float, Layout]:
        rows = (tuple(cells[start : start + MOST_ACROSS]) for start in range(0, len(cells), MOST_ACROSS))
        return _judged(tuple(row for row in rows if any(row)), arrows)

    def swapped(cells: Sequence[str], one: int, other: int) -> list[str]:
        return [cells[{one: other, other: one}.get(place, place)] for place in range(len(cells))]

    cells = [*names, *[""] * (MOST_ACROSS**2 - len(names))]
    while True:
        best = min(
            (swapped(cells, *pair) for pair in combinations(range(len(cells)), 2)), key=lambda one: judged(one)[0]
        )
        if judged(best)[0] >= judged(cells)[0]:
            return judged(cells)[1]
        cells = best


@lru_cache(maxsize=64)
def _arranged(layers: Rows, arrows: tuple[Arrow, ...]) -> Layout:
    if len(layers) > MOST_DOWN or max(map(len, layers)) > MOST_ACROSS:
        return _on_a_grid([name for layer in layers for name in layer], arrows)
    return min((_judged(order, arrows) for order in product(*map(permutations, layers))), key=lambda one: one[0])[1]


def layout_of(nodes: Nodes) -> Layout:
    """In layers, in their best order. A graph that is too deep or too wide for that goes on a grid."""
    return _arranged(_layers(nodes), tuple((parent, name) for name, node in nodes.items() for parent in node.parents))
