"""A tree's node, with the branch that leads down to it and that branch's label."""

from dataclasses import dataclass

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Label, Mark, Marks, Path, Point, Spot, line, rounded_box, tag
from bayesviz.live import Flag, Number, Text, clamp
from bayesviz.live.text import breadth, clip

LABEL_OFFSET = 1.45  # lines between a node's middle and its branch's label


@dataclass(frozen=True)
class Node:
    at: Point
    room: Number  # the width that it and its labels may take
    text: Text
    fill: Text
    ink: Text
    rim: Text
    lights: str = ""  # the regions that pointing at it lights

    def marks(self, frame: Frame) -> Marks:
        text = clip(self.text, frame.size, self.room - 4)
        area = Area.around(*self.at, clamp(breadth(text, frame.size) + 22, 44.0, self.room), frame.leading * 1.5)
        yield Path(rounded_box(area, 7), self.rim, 2, fill=self.fill)
        yield Label(*self.at, text, self.ink, frame.size, bold=True)
        if self.lights:
            yield Spot(area, self.lights)

    def branch(self, frame: Frame, other: Point, way: int, colour: Text, width: Number = 2.5) -> Path:
        """To a point above it if `way` is -1, or below it if 1. It runs straight as far as its label."""
        return Path(line(self.at, self._label_at(frame, way), other), colour, width)

    def label(self, frame: Frame, way: int, text: Text, colour: Text, shown: Flag = True, bold: bool = False) -> Marks:
        text = clip(text, frame.size, self.room)
        return tag(
            Label(*self._label_at(frame, way), text, colour, frame.size, shown, bold), frame.palette.tone("paper")
        )

    def _label_at(self, frame: Frame, way: int) -> Point:
        return self.at[0], self.at[1] + way * frame.leading * LABEL_OFFSET


def plain_node(frame: Frame, at: Point, room: Number, text: Text, ink: str = "ink", rim: str = "rule") -> Node:
    """One that belongs to no hypothesis. Its colours are tones of the palette."""
    tone = frame.palette.tone
    return Node(at, room, text, tone("panel"), tone(ink), tone(rim))


def branches_first(marks: Marks) -> list[Mark]:
    """So that nodes and labels lie over them."""
    return sorted(marks, key=lambda mark: not (isinstance(mark, Path) and mark.fill is CLEAR))
