"""Simpson's paradox: for each treatment, every group's rate as a column, and the pooled rate as a line across them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, brace, line
from bayesviz.draw.placing import spread
from bayesviz.lessons.network.inference import all_at_once
from bayesviz.lessons.network.nodes import event
from bayesviz.lessons.network.question import NetworkQuestion
from bayesviz.live import Flag, Number, Text, digits, every, maximum, minimum, real, share, where
from bayesviz.live.template import filled
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.exports.report import Table
from bayesviz.theorem.problem import posterior_or_zero

DASHES = 12


class Treated(NamedTuple):
    """Those who had one treatment."""

    name: str
    shares: dict[str, Number]  # of each group among them
    rates: dict[str, Number]  # of the value that is asked about, in each group
    pooled: Number

    def rate(self, group: str) -> Text:
        return where(self.shares[group] > 0, digits.percent(self.rates[group]), "0/0")

    def is_overturned_by(self, other: "Treated") -> Flag:
        """Is it higher in every group, and lower when they are pooled?"""
        higher = ((self.rates[name] > rate) & (other.shares[name] > 0) for name, rate in other.rates.items())
        return every(higher) & (self.pooled < other.pooled)

    @property
    def overall(self) -> Text:
        return where(sum(self.shares.values()) > 0, digits.percent(self.pooled), "0/0")


@dataclass(frozen=True)
class Groups:
    question: NetworkQuestion
    treatment: str
    group: str

    @cached_property
    def treated(self) -> list[Treated]:
        question = self.question

        def of(value: str) -> Treated:
            seen = list({**question.given, self.treatment: value}.items())
            everyone, having = (
                all_at_once(question.nodes, self.group, [*seen, *more]) for more in ([], [question.about])
            )
            rates = {name: share(having.joint[name], part) for name, part in everyone.joint.items()}
            return Treated(
                event(self.treatment, value), posterior_or_zero(everyone), rates, share(having.total, everyone.total)
            )

        return [of(value) for value in question.nodes[self.treatment].values]

    @property
    def table(self) -> Table:
        groups = self.question.nodes[self.group].values
        rows = [(one.name, *map(one.rate, groups), one.overall) for one in self.treated]
        heads = "", *(event(self.group, name) for name in groups), "pooled"
        return Table(f"The chance that {event(*self.question.about)}, in each group and pooled.", heads, rows)

    def description(self) -> Text:
        def told(one: Treated) -> Text:
            rates = (join(" ", name, " ", one.rate(name), ",") for name in one.rates)
            return join(f" {one.name}:", *rates, " pooled ", one.overall, ".")

        return join(self.table.caption, *map(told, self.treated))

    def marks(self, frame: Frame) -> Marks:
        each, leading = frame.width / len(self.treated), frame.leading
        for place, one in enumerate(self.treated):
            room = Area(each * place, 0.0, each, frame.height)
            width = minimum(each - frame.size * 1.6, frame.height * 1.3)
            square = Area(room.centre - width / 2, leading * 2.6, width, frame.height - leading * 6.6)
            yield from _square(one, square, room, frame)
        note = filled("width: share by {group}; height: {event}", group=self.group, event=event(*self.question.about))
        yield frame.note(frame.width / 2, frame.height - leading * 0.6, note, frame.width)


def _square(treated: Treated, square: Area, room: Area, frame: Frame) -> Marks:
    palette, size, leading, ink = frame.palette, frame.size, frame.leading, frame.palette.tone("evidence")
    yield Label(
        room.centre, leading * 0.6, clip(treated.name, size, room.width - 8), palette.tone("ink"), size, bold=True
    )
    yield Label(room.centre, leading * 1.7, clip(join("pooled: ", treated.overall), size, room.width - 8), ink, size)
    x, centres = square.x, []
    for hue, (name, part) in enumerate(treated.shares.items(), 1):
        width, height = real(part) * square.width, real(treated.rates[name]) * square.height
        yield Box(Area(x, square.y, width, square.height), palette.hue(hue % 6, 0.2))
        yield Box(Area(x, square.bottom - height, width, height), palette.hue(hue % 6))
        yield Path(brace(x + 1, x + width - 1, square.bottom + 3, 9), palette.hue(hue % 6), shown=width > 3)
        centres.append(x + width / 2)
        x = x + width
    most = room.width / len(centres) - 6
    texts = [(clip(name, size, most), clip(treated.rate(name), size, most)) for name in treated.shares]
    widths = [maximum(breadth(a, size), breadth(b, size)) + 6 for a, b in texts]
    for hue, ((words, rate), at) in enumerate(zip(texts, spread(centres, widths, room.x, room.right), strict=True), 1):
        yield Label(at, square.bottom + 12 + leading * 0.55, words, palette.hue(hue % 6), size)
        yield Label(at, square.bottom + 12 + leading * 1.5, rate, palette.hue(hue % 6), size, bold=True)
    y, dash = square.bottom - real(treated.pooled) * square.height, square.width / (2 * DASHES - 1)
    yield Path(line((square.x, y), (square.right, y)), palette.tone("paper"), 3)
    yield Path(
        join(*(line((square.x + dash * 2 * n, y), (square.x + dash * (2 * n + 1), y)) for n in range(DASHES))), ink, 3
    )
