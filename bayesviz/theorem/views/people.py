"""The population as icons, and beside it those who fit the evidence, enlarged."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, IconMask, Label, Marks, Path, PathStep, line, trace
from bayesviz.live import (
    Flag,
    Number,
    Text,
    ceiling,
    clamp,
    digits,
    floor,
    held,
    maximum,
    minimum,
    rounded,
    share,
    some,
    sqrt,
    where,
)
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Problem

# Icons in a tile of side 1. They are traced anticlockwise, which makes them holes in the mask.
PERSON: Sequence[PathStep] = (
    *(("M", 0.5, 0.06), ("C", 0.27, 0.06, 0.27, 0.41, 0.5, 0.41), ("C", 0.73, 0.41, 0.73, 0.06, 0.5, 0.06)),
    *(("M", 0.5, 0.45), ("C", 0.22, 0.45, 0.17, 0.62, 0.17, 0.92), ("L", 0.83, 0.92)),
    ("C", 0.83, 0.62, 0.78, 0.45, 0.5, 0.45),
)
THING: Sequence[PathStep] = (
    *(("M", 0.5, 0.12), ("C", 0.2, 0.12, 0.12, 0.2, 0.12, 0.5), ("C", 0.12, 0.8, 0.2, 0.88, 0.5, 0.88)),
    *(("C", 0.8, 0.88, 0.88, 0.8, 0.88, 0.5), ("C", 0.88, 0.2, 0.8, 0.12, 0.5, 0.12)),
)


@dataclass(frozen=True)
class IconGrid:
    """A grid for some number of individuals. It keeps its shape during a drag; an icon then stands for more."""

    room: Area
    heads: Number
    most_icons: Number
    whole_icons: bool = True  # or else part of an icon stands for an expected count

    @cached_property
    def _planned(self) -> Number:
        return held(maximum(ceiling(share(self.heads, maximum(self._round_unit, 1))), 1))

    @cached_property
    def _round_unit(self) -> Number:
        least = share(self.heads, self.most_icons)
        unit: Number = 10**6
        for candidate in (step * 10**power for power in range(5, -1, -1) for step in (5, 2, 1)):
            unit = where(least <= candidate, candidate, unit)
        return unit

    @cached_property
    def tile(self) -> Number:
        # The mask's tiles start at the picture's corner, so lining up with them can cost a row and a column.
        snug = sqrt(self.room.width * self.room.height / (self._planned + 12))
        return floor(clamp(snug * (1 - 2 * snug / minimum(self.room.width, self.room.height)), 4, 44))

    @cached_property
    def across(self) -> Number:
        fit = maximum(floor(self.room.width / self.tile) - 1, 1)
        return where((self._planned <= 100) & (fit >= 10) & (self._rows >= 10), 10, fit)

    @cached_property
    def _rows(self) -> Number:
        return floor(self.room.height / self.tile) - 1

    @cached_property
    def unit(self) -> Number:
        return maximum(
            held(self._round_unit), ceiling(share(self.heads, maximum(self.across * self._rows, self._planned)))
        )

    @cached_property
    def grid(self) -> Area:
        width = self.across * self.tile
        x, y = rounded((self.room.centre - width / 2) / self.tile), ceiling(self.room.y / self.tile)
        return Area(x * self.tile, y * self.tile, width, (floor(self.room.bottom / self.tile) - y) * self.tile)

    def icons(self, heads: Number) -> Number:
        icons = share(heads, self.unit)
        return where(heads > 0, maximum(rounded(icons), 1), 0) if self.whole_icons else icons

    def inflates(self, groups: Sequence[tuple[Number, Text]]) -> Flag:
        return some((heads > 0) & (heads * 2 < self.unit) for heads, _ in groups)

    def corner(self, icons: Number) -> tuple[Number, Number]:
        """Where the next icon goes, after this many."""
        rows = floor(share(icons, self.across))
        return self.grid.x + (icons - rows * self.across) * self.tile, self.grid.y + rows * self.tile

    def paint(self, groups: Sequence[tuple[Number, Text]], paper: Text, icon: Sequence[PathStep]) -> Marks:
        """Each group's colour is painted from its first icon to the end of the grid, over the group before it."""
        placed: Number = 0
        grid = self.grid
        for heads, colour in (*groups, (0, paper)):
            x, y = self.corner(placed)
            yield Box(Area(x, y, grid.right - x, self.tile), colour)
            yield Box(Area(grid.x, y + self.tile, grid.width, maximum(grid.bottom - y - self.tile, 0)), colour)
            placed = placed + self.icons(heads)
        yield IconMask(grid.grown(1), self.tile, icon_outline(icon, self.tile))


def icon_outline(icon: Sequence[PathStep], tile: Number) -> Text:
    """A tile with the icon cut out of it."""
    sheet: Sequence[PathStep] = (("M", -1, -1), ("L", 2, -1), ("L", 2, 2), ("L", -1, 2), ("Z",))
    steps: list[PathStep] = [(step[0], *(part * tile for part in step[1:])) for step in (*sheet, *icon)]
    return trace(*steps)


def people(problem: Problem, frame: Frame) -> Marks:
    columns, everyone, palette = problem.columns, problem.population, frame.palette
    top, rounds = frame.leading * 2 + 4, not problem.is_sample
    height = frame.height - top - frame.leading * (len(columns) + 1) - 8
    whole = IconGrid(Area(0.0, top, frame.width * 0.53, height), everyone, frame.either(1000, 500), rounds)
    left = IconGrid(
        Area(frame.width * 0.56, top, frame.width * 0.44, height),
        everyone * problem.left,
        frame.either(600, 150),
        rounds,
    )
    fitting = [(everyone * column.area, frame.bright(column)) for column in columns]
    missing = [(everyone * (column.prior - column.area), frame.dim(column, 0.3)) for column in columns]
    icon = PERSON if problem.wording.counts_people else THING
    yield from whole.paint([*fitting, *missing], palette.tone("paper"), icon)
    yield from left.paint(fitting, palette.tone("paper"), icon)
    for people in (whole, left):
        yield Path(
            _outline(people, sum(people.icons(heads) for heads, _ in fitting)),
            palette.tone("evidence"),
            2,
            problem.possible,
        )
    yield from _heading(frame, whole, problem.everyone, "ink")
    yield from _heading(frame, left, problem.fitting(problem.left), "evidence")
    yield from _tallies(problem, frame, whole.room, left.room)
    inflated = whole.inflates([*fitting, *missing]) | left.inflates(fitting)
    rounding = where(inflated, "A rare group is rounded up to one icon", "Drawn to the nearest icon")
    note = join(rounding, problem.caveat) if rounds else "Counts are expected ones, so an icon may be shared"
    yield frame.note(frame.width / 2, frame.height - frame.leading * 0.6, note, frame.width)


def _outline(people: IconGrid, icons: Number) -> Text:
    (x, y), grid = people.corner(icons), people.grid
    right, foot = where(y > grid.y, grid.right, x), where(x > grid.x, y + people.tile, y)
    return join(line((grid.x, grid.y), (right, grid.y), (right, y), (x, y), (x, foot), (grid.x, foot)), "Z")


def _heading(frame: Frame, people: IconGrid, text: Text, tone: str) -> Marks:
    room = people.room
    yield Label(
        room.centre,
        frame.leading * 0.6,
        clip(text, frame.size, room.width),
        frame.palette.tone(tone),
        frame.size,
        bold=True,
    )
    unit = join(frame.either("one icon stands for ", "1 icon = "), digits.count(people.unit))
    yield frame.note(room.centre, frame.leading * 1.6, unit, room.width)


def _tallies(problem: Problem, frame: Frame, whole: Area, left: Area) -> Marks:
    for index, column in enumerate(problem.columns):
        y, hue = whole.bottom + 6 + frame.leading * (index + 0.5), frame.palette.hue(column.hue)
        for room, part, chance in (
            (whole, column.prior, digits.percent(column.prior)),
            (left, column.area, problem.chance(column.posterior)),
        ):
            numbers = join(problem.count(part), " (", chance, ")")
            name = clip(column.name, frame.size, room.width - breadth(numbers, frame.size) - 14)
            yield Label(
                room.centre, y, clip(join(name, ": ", numbers), frame.size, room.width), hue, frame.size, bold=True
            )
