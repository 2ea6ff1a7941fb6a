"""What a picture is made of. Places are in pixels from the top left; boxes lie under paths, paths under labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from bayesviz.live import Flag, Number, Text, minimum
from bayesviz.live.text import breadth, join

Point: TypeAlias = tuple[Number, Number]
PathStep: TypeAlias = tuple[str, *tuple[Number, ...]]  # an SVG command and its numbers
Curve: TypeAlias = Literal["linear", "logistic", "exponential"]
CLEAR = "rgba(0,0,0,0)"
TYPEFACE = '"Source Sans", Arial, sans-serif'


@dataclass(frozen=True)
class Area:
    x: Number
    y: Number
    width: Number
    height: Number

    @property
    def right(self) -> Number:
        return self.x + self.width

    @property
    def bottom(self) -> Number:
        return self.y + self.height

    @property
    def centre(self) -> Number:
        return self.x + self.width / 2

    @property
    def middle(self) -> Number:
        return self.y + self.height / 2

    def grown(self, by: Number) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    @classmethod
    def around(cls, x: Number, y: Number, width: Number, height: Number) -> "Area":
        return cls(x - width / 2, y - height / 2, width, height)


@dataclass(frozen=True)
class Box:
    area: Area
    fill: Text
    shown: Flag = True


@dataclass(frozen=True)
class IconMask:
    """Covers an area in the background colour, except for one icon in each square of side `tile`."""

    area: Area
    tile: Number
    outline: Text


@dataclass(frozen=True)
class Path:
    outline: Text
    stroke: Text
    width: Number = 1.5
    shown: Flag = True
    fill: Text = CLEAR
    is_heavy: bool = False  # slow to paint and seldom moved, so the browser keeps it apart


@dataclass(frozen=True)
class Label:
    x: Number
    y: Number
    text: Text
    colour: Text
    size: Number
    shown: Flag = True
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"


@dataclass(frozen=True)
class Handle:
    """A dot to drag along an axis, for one number: that number is `curve((place - origin) / span)`."""

    x: Number
    y: Number
    cell: tuple[str, ...]
    axis: Literal["x", "y"]
    origin: Number
    span: Number
    colour: Text
    shown: Flag
    curve: Curve = "linear"
    second: "Handle | None" = None  # the same dot along the other axis, for one that moves both ways


@dataclass(frozen=True)
class Pad:
    """An area to draw on. It has a column for each input, which takes a whole number from 0 to `levels`."""

    area: Area
    inputs: Sequence[str]
    levels: int


@dataclass(frozen=True)
class Spot:
    """An area that lights regions while it is pointed at, or that stands for one of the page's buttons."""

    area: Area
    lights: str = ""
    presses: str = ""  # the button's key
    shown: Flag = True
    does: Sequence[object] | None = None  # an action, where it has no button


Mark: TypeAlias = Box | IconMask | Path | Label | Handle | Pad | Spot
Marks: TypeAlias = Iterable[Mark]


def trace(*steps: PathStep) -> Text:
    """An SVG path from steps such as ("M", x, y)."""
    return join(*(part for command, *numbers in steps for part in (command, *_spaced(numbers))))


def _spaced(numbers: Sequence[Number]) -> list[Number | str]:
    return [part for number in numbers for part in (",", number)][1:]


def line(first: Point, *rest: Point) -> Text:
    return trace(("M", *first), *(("L", *point) for point in rest))


def rounded_box(area: Area, radius: Number = 5) -> Text:
    x, y, right, bottom = area.x, area.y, area.right, area.bottom
    return trace(
        ("M", x + radius, y),
        *(("L", right - radius, y), ("Q", right, y, right, y + radius)),
        *(("L", right, bottom - radius), ("Q", right, bottom, right - radius, bottom)),
        *(("L", x + radius, bottom), ("Q", x, bottom, x, bottom - radius)),
        *(("L", x, y + radius), ("Q", x, y, x + radius, y)),
        ("Z",),
    )


def circle(area: Area) -> Text:
    """The round shape that fills a square."""
    x, y, right, bottom, centre, middle = area.x, area.y, area.right, area.bottom, area.centre, area.middle
    pull = area.width * 0.276
    return trace(
        ("M", centre, y),
        ("C", centre + pull, y, right, middle - pull, right, middle),
        ("C", right, middle + pull, centre + pull, bottom, centre, bottom),
        ("C", centre - pull, bottom, x, middle + pull, x, middle),
        ("C", x, middle - pull, centre - pull, y, centre, y),
        ("Z",),
    )


def dot(x: Number, y: Number, colour: Text, paper: Text, radius: Number = 7.0, shown: Flag = True) -> Path:
    """A point, with a rim of the background colour to part it from the lines under it."""
    return Path(rounded_box(Area.around(x, y, 2 * radius, 2 * radius), radius), paper, 2, shown, colour)


def brace(start: Number, end: Number, base: Number, depth: Number, *, upright: bool = False) -> Text:
    """A curly brace along start..end, whose tip stands `depth` from `base`. A short one closes to a tick."""
    tip, back, curl = (start + end) / 2, base + depth / 2, minimum(6, (end - start) / 4)

    def at(along: Number, across: Number) -> Point:
        return (across, along) if upright else (along, across)

    return trace(
        ("M", *at(start, base)),
        ("Q", *at(start, back), *at(start + curl, back)),
        ("L", *at(tip - curl, back)),
        ("Q", *at(tip, back), *at(tip, base + depth)),
        ("Q", *at(tip, back), *at(tip + curl, back)),
        ("L", *at(end - curl, back)),
        ("Q", *at(end, back), *at(end, base)),
    )


def room_for(text: Text, size: Number) -> tuple[Number, Number]:
    return breadth(text, size) + 8, size * 1.35


def tag(label: Label, paper: Text) -> Marks:
    """A label with a box of the background colour behind it, so that it can be read over any mark."""
    behind = Area.around(label.x, label.y, *room_for(label.text, label.size))
    return Path(rounded_box(behind), paper, 0, label.shown, paper), label


def shown_if(shown: Flag, marks: Marks) -> Marks:
    """The same marks, all hidden unless a flag holds."""
    return (mark if isinstance(mark, IconMask | Pad) else replace(mark, shown=mark.shown & shown) for mark in marks)
