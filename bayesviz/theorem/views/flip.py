"""The same regions cut two ways: first by hypothesis, which shows P(E | H), and first by evidence, for P(H | E)."""

from dataclasses import dataclass, replace
from functools import cached_property

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Handle, Label, Marks, Path, brace, room_for, rounded_box, tag
from bayesviz.draw.placing import part_way
from bayesviz.live import Flag, Number, Text, clamp, digits, maximum, minimum, no, real, share, where
from bayesviz.live.blanks import length
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.square import Square
from bayesviz.theorem.views.square_labels import column_names
from bayesviz.theorem.views.strips import FAINTEST, visible
from bayesviz.theorem.wording import other_outcome

# The cells of the second square's handles: P(E), and the first hypothesis's chance with E and without it.
EVIDENCE, WITH, WITHOUT = ("flip", "evidence"), ("flip", "with"), ("flip", "without")
ROW_LABEL_GAP = 20


@dataclass(frozen=True)
class FlippedRegion:
    """One hypothesis with the evidence or without it, and its place in each square, on a side of 1."""

    column: Column
    fits: bool
    size: Number
    by_hypothesis: Area
    by_evidence: Area


def regions_of(problem: Problem) -> list[FlippedRegion]:
    regions = []
    for fits, row in ((False, 1 - problem.left), (True, problem.left)):
        left: Number = 0.0
        along: Number = 0.0
        for column in problem.columns:
            size = column.area if fits else column.prior - column.area
            width, height, part = real(column.prior), real(column.height), real(share(size, row))
            upright = Area(left, 1 - height, width, height) if fits else Area(left, 0.0, width, 1 - height)
            lying = Area(along, 1 - real(row) if fits else 0.0, part, real(row))
            regions.append(FlippedRegion(column, fits, size, upright, lying))
            left, along = left + width, along + part
    return regions


def _placed(unit: Area, square: Area) -> Area:
    side = square.width
    return Area(square.x + unit.x * side, square.y + unit.y * side, unit.width * side, unit.height * side)


def on_the_way(start: Area, end: Area, moved: Number) -> Area:
    """A rectangle between two of equal area, which has that area too."""
    width = part_way(start.width, end.width, moved)
    x, y = part_way(start.centre, end.centre, moved), part_way(start.middle, end.middle, moved)
    return Area.around(x, y, width, where(width > 0, share(end.width * end.height, width), 0.0))


def flip(problem: Problem, frame: Frame) -> Marks:
    return Flip(problem.unscaled, replace(frame, step=0, widen=False)).marks()


@dataclass(frozen=True)
class Flip:
    problem: Problem
    frame: Frame

    @cached_property
    def rooms(self) -> list[Area]:
        half = self.frame.width / 2
        return [Area(half * index, 0.0, half, self.frame.height) for index in range(2)]

    @cached_property
    def _row_names(self) -> tuple[str, str]:
        """Of the second square's rows: without the evidence, and with it."""
        other = other_outcome(self.problem.ungrouped.clues)
        return self.problem.name_of(other) if other else "the rest", self.problem.symbol or "anything"

    @cached_property
    def squares(self) -> list[Area]:
        frame = self.frame
        above, below = frame.leading * frame.either(3.8, 4.4) + 20, frame.leading * 5.1
        side = minimum(frame.height - above - below, frame.width / 2 - frame.size * frame.either(11, 5.6))
        top = above + (frame.height - above - below - side) / 2
        shift = frame.either(0.0, frame.size * 2.0)  # a narrow picture has labels on the outer sides only
        first, second = self.rooms
        margin = (second.width - side) / 2
        wanted = maximum(*(breadth(name, frame.size) for name in self._row_names)) + ROW_LABEL_GAP + 2
        for_names = frame.either(clamp(wanted - margin, 0.0, margin - 8), 0.0)
        return [
            Area(first.centre + shift - side / 2, top, side, side),
            Area(second.centre - shift - for_names - side / 2, top, side, side),
        ]

    @cached_property
    def _arrived(self) -> Flag:
        return self.frame.moved >= 1

    def marks(self) -> Marks:
        problem, frame, (first, second) = self.problem, self.frame, self.squares
        regions, asked = regions_of(problem), problem.asked
        yield Box(second, frame.palette.tone("panel"))
        for region in regions:
            yield from self._region(region, _placed(region.by_hypothesis, first), faded=no(self._arrived))
        for region in regions:
            start, end = _placed(region.by_hypothesis, first), _placed(region.by_evidence, second)
            yield from self._region(region, on_the_way(start, end, frame.moved))
        own = next(region for region in regions if region.fits and region.column is asked)
        rate = where(asked.prior > 0, digits.height(asked.height, problem.relative), "0/0")
        chance, fitting = problem.chance(asked.posterior), problem.count(asked.area)
        yield from self._headings(rate, chance)
        yield from self._column_labels(_placed(own.by_hypothesis, first), rate)
        yield from self._row_labels(_placed(own.by_evidence, second))
        yield from self._bar(
            0, share(asked.area, asked.prior), join(fitting, " of the ", problem.count(asked.prior)), "column"
        )
        yield from self._bar(1, asked.posterior, join(fitting, " of the ", problem.count(problem.left)), "row")
        note = frame.either(
            "Each region has the same area in both. A bar is the outlined part, enlarged",
            "Bars: the outlined parts, enlarged",
        )
        yield frame.note(
            frame.width / 2, frame.height - frame.leading * 0.55, join(note, problem.caveat, "."), frame.width
        )
        yield from self._handles(regions)

    def _region(self, region: FlippedRegion, area: Area, faded: Flag = False) -> Marks:
        """The first square fades while its regions move, so that they stand out from it."""
        frame, column, exists = self.frame, region.column, region.size > 0
        drawn = Area.around(area.centre, area.middle, maximum(area.width, FAINTEST), maximum(area.height, FAINTEST))
        faint = frame.palette.hue(column.hue, 0.3 if region.fits else 0.06)
        yield Box(drawn, where(faded, faint, frame.bright(column) if region.fits else frame.dim(column)), exists)
        text = self.problem.count(region.size)
        width, height = room_for(text, frame.size)
        colour = frame.on_bright(column) if region.fits else frame.palette.tone("ink")
        roomy = exists & no(faded) & (width <= area.width) & (height <= area.height)
        beside_handle = (area.height < frame.leading * 2.6) & (area.width > width * 2 + 30)
        yield Label(
            where(beside_handle, area.centre - width / 2 - 12, area.centre),
            area.middle,
            text,
            colour,
            frame.size,
            roomy,
            bold=region.fits,
        )

    def _headings(self, rate: Text, chance: Text) -> Marks:
        """Both at one size, which shrinks to fit. Evidence whose name is still too long is called “evidence”."""
        frame, asked, own = self.frame, self.problem.asked.name, self._row_names[1]
        value = frame.either(maximum(*(breadth(join(" = ", one), frame.size) for one in (rate, chance))), 0.0)
        room = self.rooms[0].width - 24
        too_long = breadth(f"P({asked} | {own})", frame.size) + value > room
        evidence = where(too_long & (length(own) > len("evidence")), "evidence", own)
        names = join("P(", evidence, f" | {asked})"), join(f"P({asked} | ", evidence, ")")
        size = frame.size * clamp(room / (breadth(names[0], frame.size) + value), 1.0, frame.either(1.35, 1.0))
        yield from self._heading(0, names[0], rate, size)
        yield from self._heading(1, names[1], chance, size)

    def _heading(self, index: int, name: Text, value: Text, size: Number) -> Marks:
        """On one line, or on two in a narrow picture."""
        frame, room = self.frame, self.rooms[index]
        value = join("= ", value)
        after = frame.either(breadth(value, size) + 6, 0.0)
        text = clip(name, size, room.width - after - 8)
        y = self.squares[index].y - 20 - frame.leading * frame.either(3.0, 3.75)
        x = room.centre - after / 2
        yield Label(x, y, text, frame.palette.tone("ink"), size, bold=True)
        x, y = frame.either(x + (breadth(text, size) + after + 6) / 2, x), frame.either(y, y + frame.leading)
        yield Label(x, y, value, frame.palette.hue(self.problem.asked.hue), size, bold=True)

    def _column_labels(self, own: Area, rate: Text) -> Marks:
        frame, square, hue = self.frame, self.squares[0], self.frame.palette.hue(self.problem.asked.hue)
        yield from column_names(Square(self.problem, frame, square), self.rooms[0])
        yield self._outline(Area(own.x, square.y, own.width, square.height))
        width = room_for(rate, frame.size)[0]
        yield Path(brace(own.y, own.bottom, square.x - 7, -9, upright=True), hue)
        x, y = maximum(square.x - 15 - width / 2, width / 2), minimum(own.middle, square.bottom - 6)
        yield from tag(Label(x, y, rate, hue, frame.size, bold=True), frame.palette.tone("paper"))

    def _row_labels(self, own: Area) -> Marks:
        problem, frame, square, shown = self.problem, self.frame, self.squares[1], self._arrived
        ink, x, (without, with_) = frame.palette.tone("ink"), square.right + ROW_LABEL_GAP, self._row_names
        room = frame.width - x
        lower = minimum(own.middle, square.bottom - frame.leading * 0.5)
        upper = minimum((square.y + own.y) / 2, lower - frame.leading * 2.2)
        lower = maximum(lower, square.y + frame.leading * 1.2)
        rows = (
            (
                where(breadth(without, frame.size) <= room, without, "the rest"),
                1 - problem.left,
                square.y,
                own.y,
                minimum(upper, lower - frame.leading * 2.2),
            ),
            (where(breadth(with_, frame.size) <= room, with_, "evidence"), problem.left, own.y, square.bottom, lower),
        )
        for name, part, top, bottom, y in rows:
            yield Path(brace(top, bottom, square.right + 7, 9, upright=True), ink, shown=shown & (part > 0))
            named = shown & (part > 0) & where(frame.narrow, False, True)
            yield Label(x, y - frame.leading / 2, clip(name, frame.size, room), ink, frame.size, named, True, "start")
            percent, below = digits.percent(part), y + frame.either(frame.leading / 2, 0.0)
            size = frame.size * clamp(room / breadth(percent, frame.size), frame.either(1.0, 0.86), 1.0)
            yield Label(x, below, clip(percent, size, room), ink, size, shown & (part > 0), anchor="start")
        yield self._outline(Area(square.x, own.y, square.width, own.height), shown & problem.possible)
        hue = frame.palette.hue(problem.asked.hue)
        yield Path(brace(own.x, own.right, square.bottom + 7, 9), hue, shown=shown & problem.possible)
        how = frame.either("the same regions, cut first by the evidence", "cut by the evidence")
        yield frame.note(self.rooms[1].centre, square.y - frame.leading * 0.9, how, self.rooms[1].width - 8)

    def _outline(self, given: Area, shown: Flag = True) -> Path:
        """It stands clear of the part, so that it adds no ink to a thin one."""
        return Path(rounded_box(given.grown(3), 2), self.frame.palette.tone("evidence"), 1.5 * self.frame.zoom, shown)

    def _bar(self, index: int, part: Number, counts: Text, whole: str) -> Marks:
        problem, frame, square, room = self.problem, self.frame, self.squares[index], self.rooms[index]
        bar = Area(square.x, square.bottom + frame.leading * 1.2, square.width, frame.leading * 1.2)
        rest = [column for column in problem.columns if column is not problem.asked]
        others = frame.bright(rest[0]) if len(rest) == 1 else frame.palette.tone("muted")
        exists = problem.possible if index else problem.asked.prior > 0
        yield Box(bar, others if index else frame.dim(problem.asked), exists)
        yield Box(replace(bar, width=visible(part, bar.width)), frame.bright(problem.asked))
        yield self._outline(bar)
        text = clip(join(counts, frame.either(f" in this {whole}", "")), frame.size, room.width - 8)
        half = breadth(text, frame.size) / 2 + 4
        x = clamp(bar.centre, room.x + half, room.right - half)
        yield Label(x, bar.bottom + frame.leading * 0.85, text, frame.palette.tone("ink"), frame.size, bold=True)

    def _handles(self, regions: list[FlippedRegion]) -> Marks:
        problem, frame, (first, second) = self.problem, self.frame, self.squares
        yield from Square(problem, frame, first).handles()
        if len(problem.columns) != 2:
            return
        ink, hue = frame.palette.tone("ink"), frame.palette.hue(0)
        without, with_ = (_placed(region.by_evidence, second) for region in regions[::2])
        x = second.x + second.width * where(with_.width < second.width * 0.6, 0.8, 0.3)
        yield Handle(x, with_.y, EVIDENCE, "y", second.bottom, -second.height, ink, self._arrived)
        for cell, area, y in ((WITH, with_, second.bottom), (WITHOUT, without, second.y)):
            yield Handle(area.right, y, cell, "x", second.x, second.width, hue, self._arrived & (area.height > 0))
