"""A table of counts with its margins: a test's two-by-two table, or a classifier's confusion matrix."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, rounded_box
from bayesviz.draw.palette import DIM
from bayesviz.live import Flag, Number, Text, digits, has_word, maximum, minimum, no, same, some, where
from bayesviz.live.text import breadth, clip
from bayesviz.theorem.two_by_two import CELL_NAMES, CELLS, SHARES, TwoByTwo

Cell = tuple[int, int]  # row, column
FULL, HALF, FAINT = 1, 0.45, 0.07  # strengths of a hue
_SHORT_NAMES = {place: name for name, place in CELLS.items()}


@dataclass(frozen=True)
class CrossTable:
    """Columns are the truth and rows the results. With two of each, the name of one of `SHARES` lights its cells."""

    columns: Sequence[str]
    rows: Sequence[Text]
    counts: Sequence[Sequence[Number]]  # by row, then by column
    bright: int | None = 0  # the row that was seen, or None for the diagonal, where the result is right
    hues: Sequence[int] = range(6)  # of the columns
    regions: Sequence[Sequence[str]] = ()  # for each cell, the region of the square that lights it too
    of_a_test: bool = True  # if so, four cells are named "true positives" and so on

    @classmethod
    def of(
        cls, counts: TwoByTwo, columns: Sequence[str], rows: Sequence[Text], hues: Sequence[int] = (0, 1)
    ) -> "CrossTable":
        return cls(columns, rows, ((counts.tp, counts.fp), (counts.fn, counts.tn)), hues=hues)

    @property
    def cells(self) -> list[Cell]:
        return list(product(range(len(self.rows)), range(len(self.columns))))

    @property
    def shares(self) -> dict[str, tuple[Cell, Cell]]:
        """For each share, the cell of its numerator and the other cell of its denominator."""
        square = self.of_a_test and len(self.rows) == len(self.columns) == 2
        return {name: (CELLS[part], CELLS[rest]) for name, (part, rest) in SHARES.items()} if square else {}

    def colours(self, cell: Cell, frame: Frame) -> tuple[Text, Text]:
        """A cell's fill, and the colour of text on it."""
        (row, column), palette = cell, frame.palette
        pointed = {name: has_word(frame.lit, name) for name in self.shares}
        part, rest = (some(pointed[name] for name, pair in self.shares.items() if pair[n] == cell) for n in (0, 1))
        region = bool(self.regions) and has_word(frame.lit, self.regions[row][column]) & no(some(pointed.values()))
        resting, seen = same(frame.lit, ""), row == (column if self.bright is None else self.bright)
        full, half = (part | resting | region, rest) if seen else (part, rest | region)
        strong, middling, dim, faint = (palette.hue(self.hues[column], by) for by in (FULL, HALF, DIM, FAINT))
        fill = where(full, strong, where(half, middling, where(resting, dim, faint)))
        return fill, where(full, palette.tone("paper"), palette.tone("ink"))


def layout(table: CrossTable, frame: Frame, room: Area) -> Callable[[int, int], Area]:
    """The area of a cell, by its row and column. The margins are the last row and the last column."""
    size, across, down = frame.size, len(table.columns), len(table.rows)
    names = minimum(maximum(*(breadth(name, size) for name in (*table.rows, "total"))) + 14, room.width * 0.3)
    head, even = frame.leading * 1.3, (room.width - names - 2) / (across + 1)
    margin = minimum(even, maximum(even * 0.6, size * 4.6))
    width = (room.width - names - 2 - margin) / across
    height = (room.height - 2 * head - 6) / down

    def place(row: int, column: int) -> Area:
        y = room.y + head + height * row
        return Area(
            room.x + names + width * column,
            y,
            margin if column == across else width,
            head + 4 if row == down else height,
        )

    return place


def cross_table(table: CrossTable, frame: Frame, room: Area) -> Marks:
    """The table, filling `room`."""
    size, tone, across, down = frame.size, frame.palette.tone, len(table.columns), len(table.rows)
    place = layout(table, frame, room)
    names, head = place(0, 0).x - room.x, place(0, 0).y - room.y

    def count(area: Area, value: Number) -> Label:
        return Label(area.centre, area.middle, clip(digits.count(value), size, area.width), tone("ink"), size)

    for column, name in enumerate([*table.columns, "total"]):
        colour = frame.palette.hue(table.hues[column]) if column < across else tone("muted")
        under = place(0, column)
        yield Label(
            under.centre, room.y + head * 0.45, clip(name, size, under.width - 4), colour, size, bold=column < across
        )
    for row, title in enumerate([*table.rows, "total"]):
        text, colour = clip(title, size, names - 8), tone("ink" if row < down else "muted")
        yield Label(room.x + names - 8, place(row, 0).middle, text, colour, size, bold=row < down, anchor="end")
    for cell in table.cells:
        yield from _cell(table, cell, frame, place(*cell))
    yield from (count(place(row, across), sum(counts)) for row, counts in enumerate(table.counts))
    totals = [sum(counts) for counts in zip(*table.counts, strict=True)]
    yield from (count(place(down, column), total) for column, total in enumerate([*totals, sum(totals)]))
    for name, (part, rest) in table.shares.items():
        row, column = min(part, rest)
        first, last = place(row, column), place(row, across) if part[0] == rest[0] else place(down, column)
        around = Area(first.x, first.y, last.right - first.x, last.bottom - first.y)
        yield Path(rounded_box(around), tone("evidence"), 3, has_word(frame.lit, name))


def _cell(table: CrossTable, cell: Cell, frame: Frame, area: Area) -> Marks:
    fill, ink = table.colours(cell, frame)
    size = where((area.width > 120) & (area.height > 56), frame.size + 6, frame.size)
    named: Flag = bool(table.shares) and area.height > frame.leading * 2.2
    text = clip(digits.count(table.counts[cell[0]][cell[1]]), size, area.width - 2)
    yield Box(area.grown(-1.5), fill)
    yield Label(area.centre, area.middle - where(named, frame.leading * 0.45, 0), text, ink, size, bold=True)
    if table.shares:
        short = _SHORT_NAMES[cell]
        name = where(breadth(CELL_NAMES["fn"], frame.size) < area.width - 8, CELL_NAMES[short], short.upper())
        yield Label(area.centre, area.middle + size * 0.72, name, ink, frame.size, named)
