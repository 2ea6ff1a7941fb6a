"""A network as a graph. Each node has a bar for the chance of each of its values, given what is seen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bayesviz.draw.elements import Action
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, Point, Spot, line, rounded_box, trace
from bayesviz.lessons.network.inference import all_at_once
from bayesviz.lessons.network.layout import layout_of
from bayesviz.lessons.network.nodes import Node, Nodes
from bayesviz.live import Flag, Number, Text, absolute, clamp, digits, maximum, minimum, real, share, sqrt, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import posterior_or_zero

NEUTRAL = 5  # the hue of a node that is not asked about
LEAST_SHARED = 6  # letters at the start of two names, for those to be the ones left out


@dataclass(frozen=True)
class Graph:
    nodes: Nodes
    given: Mapping[str, str] = field(default_factory=dict)
    asked: str = ""
    hues: Sequence[str] = ()  # the asked node's values, in the order of their hues
    has_bars: bool = True  # without them it gives no answer away
    pressing: Callable[[str, str | None], Action] | None = None  # what a press on a node, or on a value of it, does
    can_press: Flag = True

    @cached_property
    def chances(self) -> dict[str, dict[str, Number]]:
        seen = list(self.given.items())
        return {name: posterior_or_zero(all_at_once(self.nodes, name, seen)) for name in self.nodes}

    def written(self, name: str, value: str) -> Text:
        return where(sum(self.chances[name].values()) > 0, digits.percent(self.chances[name][value]), "0/0")

    def marks(self, frame: Frame, room: Area) -> Marks:
        layout = layout_of(self.nodes)
        rows = [[name for name in row if name] for row in layout.rows]
        lines, gaps = [1 + max(len(self.nodes[name].values) for name in row) for row in rows], len(rows) - 1
        between = frame.size * (2.0 if any({*arrow} <= {*row} for arrow in layout.bends for row in rows) else 0.9)
        tall = clamp((room.height - 6 - gaps * frame.size * 1.9) / sum(lines), frame.size, frame.size * 2)
        tall = minimum(tall, (room.height - 6 - gaps * 12) / sum(lines))
        gap = minimum((room.height - 6 - tall * sum(lines)) / max(gaps, 1), frame.size * 9)
        width = minimum(room.width / max(map(len, layout.rows)) - between, frame.size * 16)
        cards, y = {}, room.middle - (tall * sum(lines) + gap * gaps) / 2
        for row, count in zip(rows, lines, strict=True):
            for name in row:
                x, height = room.x + room.width * layout.across[name], tall * (1 + len(self.nodes[name].values))
                cards[name] = Area.around(x, y + tall * count / 2, width, height)
                yield from self._card(self.nodes[name], cards[name], tall, frame)
            y = y + tall * count + gap
        for (parent, child), bend in layout.bends.items():
            yield from _arrow(cards[parent], cards[child], bend, frame)

    def _card(self, node: Node, card: Area, tall: Number, frame: Frame) -> Marks:
        palette, size, is_asked, is_seen = frame.palette, frame.size, node.name == self.asked, node.name in self.given
        edge = palette.hue(0) if is_asked else palette.tone("evidence" if is_seen else "muted")
        head, roomy = Area(card.x, card.y, card.width, tall), tall >= size * 0.95
        yield Box(head, edge if is_asked or is_seen else palette.tone("panel"))
        ink = palette.tone("paper" if is_asked or is_seen else "ink")
        name = _fitted(node.name, self.nodes, size, card.width - 8)
        yield Label(head.centre, head.middle, name, ink, size, bold=True)
        if self.pressing:
            yield Spot(head, does=self.pressing(node.name, None), shown=self.can_press)
        for place, value in enumerate(node.values, 1):
            row = Area(card.x, card.y + tall * place, card.width, tall)
            yield from self._value(node, value, row, frame, roomy)
        yield Path(rounded_box(card, 3), edge, 2.5 if is_asked or is_seen else 1.2)

    def _value(self, node: Node, value: str, row: Area, frame: Frame, roomy: Flag) -> Marks:
        palette, size, seen = frame.palette, frame.size, self.given.get(node.name)
        hue = self.hues.index(value) if node.name == self.asked else NEUTRAL
        if seen:
            chance: Number = float(seen == value)
            text: Text = "seen" if seen == value else ""
        elif self.has_bars:
            chance, text = real(self.chances[node.name][value]), self.written(node.name, value)
        else:
            chance, text = 0.0, "?" if node.name == self.asked and hue == 0 else ""
        yield Box(Area(row.x, row.y + 1, row.width * chance, row.height - 2), palette.hue(hue, 0.38), chance > 0)
        ink = palette.tone("muted" if seen and seen != value else "ink")
        name = _fitted(value, node.values, size, row.width - 14 - breadth(text, size))
        yield Label(row.x + 6, row.middle, name, ink, size, roomy, anchor="start")
        yield Label(row.right - 6, row.middle, text, ink, size, roomy, bold=True, anchor="end")
        if self.pressing:
            yield Spot(row, does=self.pressing(node.name, value), shown=self.can_press)

    def description(self) -> Text:
        def told(node: Node) -> Text:
            arrows = f" {node.name}, with arrows from {', '.join(node.parents)}" if node.parents else f" {node.name}"
            if node.name in self.given:
                return f"{arrows}: seen to be {self.given[node.name]}."
            chances = (join(", ", value, " ", self.written(node.name, value)) for value in node.values if self.has_bars)
            return join(arrows, *chances, ".")

        return join("A graph of the network.", *map(told, self.nodes.values()))


def _fitted(name: str, among: Iterable[str], size: Number, room: Number) -> Text:
    """One that is too long loses its end, or else the beginning that it shares with another."""
    others = [other for other in among if other != name]
    shared = max((n for n in range(len(name)) if any(other.startswith(name[:n]) for other in others)), default=0)
    words = [start for start in range(LEAST_SHARED, shared + 1) if not name[start - 1].isalnum()]
    short = f"…{name[max(words, default=max(shared - 3, 0)) :]}" if shared >= LEAST_SHARED else name
    return where(breadth(name, size) <= room, name, clip(short, size, room))


def _edge(card: Area, towards: Point) -> Point:
    """Where a line from the card's centre leaves it."""
    dx, dy = towards[0] - card.centre, towards[1] - card.middle
    times = maximum(share(absolute(dx), card.width / 2 + 3), share(absolute(dy), card.height / 2 + 3), 1.0)
    return card.centre + dx / times, card.middle + dy / times


def _arrow(parent: Area, child: Area, bend: float, frame: Frame) -> Marks:
    dx, dy, ink = child.centre - parent.centre, child.middle - parent.middle, frame.palette.tone("muted")
    pull = parent.centre + dx / 2 - dy * bend, parent.middle + dy / 2 + dx * bend
    start, (x, y) = _edge(parent, pull), _edge(child, pull)
    length = maximum(sqrt((x - pull[0]) * (x - pull[0]) + (y - pull[1]) * (y - pull[1])), 0.01)
    along, aside = ((x - pull[0]) / length * frame.size * 0.62, (y - pull[1]) / length * frame.size * 0.62)
    back = x - along, y - aside
    yield Path(trace(("M", *start), ("Q", *pull, *back)) if bend else line(start, back), ink, 2)
    wings = [(back[0] - aside * way, back[1] + along * way) for way in (0.5, -0.5)]
    yield Path(join(line((x, y), *wings), "Z"), ink, 1, fill=ink)
