"""The four counts as a table, a square and a tree. All three shade the same numerator and denominator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Handle, Label, Marks, Path, Spot, brace, line, rounded_box
from bayesviz.draw.placing import area_where, spread
from bayesviz.lessons.conditional.events import (
    A_ONLY,
    B_ONLY,
    BOTH,
    CELLS,
    HUES,
    NEITHER,
    NOT_A,
    NOT_B,
    REGIONS,
    A,
    B,
    Cells,
    FourCounts,
    Names,
    regions,
)
from bayesviz.live import Flag, Number, Text, clamp, every, has_word, maximum, minimum, no, real, same, where
from bayesviz.live.text import breadth, clip, grouped, join
from bayesviz.theorem.views.cross_table import Cell, CrossTable, cross_table, layout
from bayesviz.theorem.views.nodes import Node, branches_first, plain_node
from bayesviz.theorem.views.strips import Strip, strips

GRID = (BOTH, B_ONLY), (A_ONLY, NEITHER)  # the table's cells, by row
COLUMNS = A, NOT_A
DASHES = 14
FULL, HALF, FAINT = 1, 0.42, 0.1  # strengths of a hue


@dataclass(frozen=True)
class _ShadedTable(CrossTable):
    shade: Callable[[str], tuple[Text, Text]] = lambda _: ("", "")

    def colours(self, cell: Cell, frame: Frame) -> tuple[Text, Text]:
        return self.shade(GRID[cell[0]][cell[1]])


@dataclass(frozen=True)
class Pictures:
    counts: FourCounts
    names: Names
    above: Text  # the regions of the numerator
    below: Text  # and those of the denominator
    frame: Frame

    @property
    def whole(self) -> Area:
        return Area(0.0, 0.0, self.frame.width, self.frame.height)

    def shade(self, cell: str) -> tuple[Text, Text]:
        """Its fill, and the colour of text on it. What is pointed at takes the numerator's place."""
        palette, region, pointing = self.frame.palette, REGIONS[cell], no(same(self.frame.lit, ""))
        full = has_word(where(pointing, self.frame.lit, self.above), region)
        half = no(pointing) & has_word(self.below, region)
        strong, middling, faint = (palette.hue(HUES[cell], strength) for strength in (FULL, HALF, FAINT))
        return where(full, strong, where(half, middling, faint)), where(full, *map(palette.tone, ("paper", "ink")))

    def _divides_by(self, cells: Cells) -> Flag:
        return same(self.below, regions(cells)) & no(same(self.above, "")) & same(self.frame.lit, "")

    def together(self) -> Marks:
        """On a phone the table lies above the other two."""
        width, height = self.frame.width, self.frame.height
        narrow = self.frame.narrow & (height > width * 0.7)
        left, top = width * 0.53, height * where(narrow, 0.34, 0.38)
        yield from self.table(area_where(narrow, Area(0.0, 0.0, width, top), Area(0.0, 0.0, left, top)))
        yield from self.tree(Area(0.0, top + 8, where(narrow, width * 0.6, left), height - top - 8))
        small = Area(width * 0.6, top + 8, width * 0.4, height - top - 8)
        yield from self.square(area_where(narrow, small, Area(left + 16, 0.0, width - left - 16, height)))

    def table_and_square(self, *, levelling: bool = False) -> Marks:
        """On a phone the table lies above the square."""
        width, height, narrow = self.frame.width, self.frame.height, self.frame.narrow
        left, top = width * 0.48, height * 0.3
        beside = Area.around(left / 2, height / 2, left, minimum(height, self.frame.size * 13))
        yield from self.table(area_where(narrow, Area(0.0, 0.0, width, top), beside))
        room = area_where(narrow, Area(0.0, top, width, height - top), Area(left + 16, 0.0, width - left - 16, height))
        yield from self.square(room, levelling=levelling)

    def centred(self, across: float, down: float) -> Area:
        """A room of at most so many times the text's size."""
        frame = self.frame
        size = minimum(frame.width - 4, frame.size * across), minimum(frame.height - 4, frame.size * down)
        return Area.around(frame.width / 2, frame.height / 2, *size)

    def table(self, room: Area) -> Marks:
        counts = [[self.counts.counts[cell] for cell in row] for row in GRID]
        table = _ShadedTable(self.names[:2], self.names[2:], counts, of_a_test=False, shade=self.shade)
        yield from cross_table(table, self.frame, room)
        place, ink = layout(table, self.frame, room), self.frame.palette.tone("evidence")
        margins = {(0, 2): B, (1, 2): NOT_B, (2, 0): A, (2, 1): NOT_A, (2, 2): CELLS}
        inner = {(row, column): (GRID[row][column],) for row, column in table.cells}
        for cell, cells in (inner | margins).items():
            yield Spot(place(*cell), regions(cells))
        first = place(0, 0)
        for cells, last in ((B, place(0, 2)), (A, place(2, 0)), (CELLS, place(2, 2))):
            around = Area(first.x, first.y, last.right - first.x, last.bottom - first.y)
            yield Path(rounded_box(around), ink, 2.5, self._divides_by(cells))

    def tree(self, room: Area) -> Marks:
        return branches_first(self._tree(room))

    def _tree(self, room: Area) -> Marks:
        frame, counts, slot, leading = self.frame, self.counts, room.width / 4, self.frame.leading
        top, foot = room.y + leading * 0.85, room.bottom - leading * 2
        root = plain_node(frame, (room.centre, top), room.width, join(grouped(counts.total()), " in all"))
        yield from root.marks(frame)
        for hue, (column, name) in enumerate(zip(COLUMNS, self.names, strict=False)):
            colour, x, count = frame.palette.hue(hue), room.x + slot * (2 * hue + 1), grouped(counts.total(column))
            text = where(breadth(join(count, " ", name), frame.size) + 10 < slot * 2, join(count, " ", name), count)
            lit = every(has_word(frame.lit, REGIONS[cell]) for cell in column)
            fill, ink = where(lit, colour, frame.palette.tone("paper")), where(lit, frame.palette.tone("paper"), colour)
            node = Node((x, (top + foot) / 2), slot * 2 - 4, text, fill, ink, colour, regions(column))
            yield from (node.branch(frame, root.at, -1, colour), *node.marks(frame))
            yield from node.label(frame, -1, self._branch(column, CELLS, node.room), colour)
            for way, cell, outcome in zip((-0.5, 0.5), column, self.names[2:], strict=True):
                at, count = (x + slot * way, foot), grouped(counts.counts[cell])
                leaf = Node(at, slot - 2, count, *self.shade(cell), colour, REGIONS[cell])
                yield from (leaf.branch(frame, node.at, -1, colour), *leaf.marks(frame))
                yield from leaf.label(frame, -1, self._branch((cell,), column, leaf.room), colour)
                yield frame.note(at[0], foot + leading * 1.35, outcome, slot)

    def _branch(self, above: Cells, below: Cells, room: Number) -> Text:
        """As a fraction of counts, unless that is too long."""
        fraction, fits = self.counts.fraction(above, below), no(self.counts.total(below) > 0)
        return where(fits | (breadth(fraction, self.frame.size) <= room), fraction, self.counts.percent(above, below))

    def square(self, room: Area, *, levelling: bool = False) -> Marks:
        """While `levelling`, one handle tilts the cut about the level at which the events would be independent."""
        frame, counts, leading = self.frame, self.counts, self.frame.leading
        beside = where(room.width > frame.size * 20, frame.size * 4.2, 6.0)
        side = minimum(room.width - 2 * beside, room.height - leading * 4.4)
        square = Area(room.centre - side / 2, room.middle - side / 2 + leading * 0.8, side, side)
        heights = [counts.share(column[:1], column) for column in COLUMNS]
        placed = strips([counts.share(column) for column in COLUMNS], heights, square)
        for column, strip in zip(COLUMNS, placed, strict=True):
            rest = Area(strip.whole.x, square.y, strip.whole.width, strip.fits.y - square.y)
            # The dashes cross the middle, so the counts then stand nearer the floor and the ceiling.
            low, high = (minimum(area.height / 2, leading if levelling else side) for area in (strip.fits, rest))
            yield from self._region(column[0], strip.fits, square.bottom - low)
            yield from self._region(column[1], rest, square.y + high)
        yield from self._column_names(placed, room)
        yield from self._heights(placed, square, beside > 10)
        yield from self._outlines(placed, square)
        note = where(beside > 10, join("“", self.names.b, "” is below the cut"), join("below: ", self.names.b))
        yield frame.note(square.centre, square.bottom + leading * 0.9, note, room.width)
        yield from self._level(placed[0], square) if levelling else self._handles(placed, square)

    def _region(self, cell: str, area: Area, y: Number) -> Marks:
        count, size, (fill, ink) = self.counts.counts[cell], self.frame.size, self.shade(cell)
        roomy = (breadth(grouped(count), size) + 2 <= area.width) & (size * 1.1 <= area.height)
        yield Box(area, fill, count > 0)
        yield Path(
            rounded_box(area, 0), self.frame.palette.hue(HUES[cell], 0.6), 1, minimum(area.width, area.height) > 3
        )
        yield Label(area.centre, y, grouped(count), ink, size, roomy & (count > 0), bold=True)
        yield Spot(area, REGIONS[cell])

    def _column_names(self, placed: Sequence[Strip], room: Area) -> Marks:
        frame, size = self.frame, self.frame.size
        fit = breadth(self.names.a, size) + breadth(self.names.not_a, size) + 16 <= room.width
        names = [where(fit, name, letter) for name, letter in zip(self.names, ("A", "not A"), strict=False)]
        shares = [self._branch(column, CELLS, room.width / 2 - 8) for column in COLUMNS]
        widths = [
            maximum(breadth(one, size), breadth(other, size)) + 8 for one, other in zip(names, shares, strict=True)
        ]
        centres = spread([strip.whole.centre for strip in placed], widths, room.x, room.right)
        for hue, (strip, name, part, x) in enumerate(zip(placed, names, shares, centres, strict=True)):
            colour, top = frame.palette.hue(hue), strip.whole.y
            yield Path(brace(strip.whole.x, strip.whole.right, top - 4, -9), colour, shown=strip.exists)
            yield Label(x, top - 15 - frame.leading * 1.45, name, colour, size, bold=True)
            yield Label(x, top - 15 - frame.leading * 0.5, part, colour, size)

    def _heights(self, placed: Sequence[Strip], square: Area, shown: Flag) -> Marks:
        size = self.frame.size
        for hue, (column, strip, edge, way) in enumerate(
            zip(COLUMNS, placed, (square.x, square.right), (-1, 1), strict=True)
        ):
            colour, text = self.frame.palette.hue(hue), self._branch(column[:1], column, size * 3.3)
            there = shown & strip.exists
            yield Path(brace(strip.fits.y, square.bottom, edge + way * 3, way * 8, upright=True), colour, shown=there)
            x, y = edge + way * (13 + breadth(text, size) / 2), minimum(strip.fits.middle, square.bottom - 6)
            yield Label(x, y, clip(text, size, size * 3.4), colour, size, there)

    def _outlines(self, placed: Sequence[Strip], square: Area) -> Marks:
        """Round the denominator."""
        (left, right), ink = (strip.fits for strip in placed), self.frame.palette.tone("evidence")
        corners = (left.x, left.y), (left.right, left.y), (right.x, right.y), (right.right, right.y)
        below_the_cut = join(line((left.x, left.bottom), *corners, (right.right, right.bottom)), "Z")
        for cells, outline in (
            (B, below_the_cut),
            (A, rounded_box(placed[0].whole, 0)),
            (CELLS, rounded_box(square, 0)),
        ):
            yield Path(outline, ink, 2.5, self._divides_by(cells) & (self.counts.total(cells) > 0))

    def _handle(self, name: str, strip: Strip, hue: int) -> Handle:
        whole, colour = strip.whole, self.frame.palette.hue(hue)
        return Handle(
            whole.centre, strip.fits.y, ("setting", name), "y", whole.bottom, -whole.height, colour, strip.exists
        )

    def _handles(self, placed: Sequence[Strip], square: Area) -> Marks:
        ink, y = self.frame.palette.tone("ink"), clamp(square.y + square.height * 0.35, square.y, square.bottom)
        yield Handle(placed[0].whole.right, y, ("setting", "width"), "x", square.x, square.width, ink, True)
        yield from (self._handle("left", placed[0], 0), self._handle("right", placed[1], 1))

    def _level(self, first: Strip, square: Area) -> Marks:
        y, dash = square.bottom - real(self.counts.share(B)) * square.height, square.width / (2 * DASHES - 1)
        dashes = (line((square.x + dash * 2 * n, y), (square.x + dash * (2 * n + 1), y)) for n in range(DASHES))
        yield Path(join(*dashes), self.frame.palette.tone("evidence"), 2.5)
        yield self._handle("level", first, 0)
