"""The two-by-two table beside the square. Each cell has one colour in both, and they light up together."""

from dataclasses import replace
from typing import Literal

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Handle, Label, Marks, Path, brace, line, rounded_box, shown_if
from bayesviz.live import Flag, Text, clamp, digits, has_word, minimum, same, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.cross_table import CrossTable, cross_table
from bayesviz.theorem.views.strips import spans

SHARE_NAMES = {"sensitivity": "sensitivity", "specificity": "specificity", "ppv": "PPV", "npv": "NPV"}


def table_of(diagnosis: Diagnosis) -> CrossTable:
    names, columns = [result.outcome for result in diagnosis.results], diagnosis.first.columns
    seen = names.index(diagnosis.seen.outcome)
    regions = [[column.fits if row == seen else column.misses for column in columns] for row in range(len(names))]
    return CrossTable(diagnosis.groups, names, diagnosis.counts, seen, regions=regions)


def two_by_two(problem: Problem, frame: Frame) -> Marks:
    """Of a problem whose first clue is a test."""
    return table_and_square(Diagnosis(problem), frame)


def table_and_square(diagnosis: Diagnosis, frame: Frame) -> Marks:
    """Side by side; on a phone the table goes under the square."""
    either, width, height = frame.either, frame.width, frame.height - frame.leading * 1.5
    tall = minimum(height, frame.leading * (3 + 4.6 * len(diagnosis.results)))
    row = where((len(diagnosis.results) == 2) & (height > frame.leading * 17), 2.3, 1.35)
    low = frame.leading * (2.9 + row * len(diagnosis.results))
    left = Area(0.0, 0.0, either(width * 0.51, width), either(height, height - low - 4))
    right = Area(
        either(width * 0.52, 0.0),
        either((height - tall) / 2, height - low),
        either(width * 0.48, width),
        either(tall, low),
    )
    yield from square_of_cells(diagnosis, frame, left)
    yield from cross_table(table_of(diagnosis), frame, right)
    yield caption(diagnosis, frame, Area(0.0, height, width, frame.leading * 1.5), answered=same(frame.step, 0))


def caption(diagnosis: Diagnosis, frame: Frame, room: Area, answered: Flag = False) -> Label:
    """Who is counted or, while a share is pointed at, its division."""
    problem, study = diagnosis.first, diagnosis.study_prevalence
    text: Text = join(problem.headcount, where(problem.rounded, ", rounded", ""))
    if study is not None:
        imagined = join(problem.headcount, " like this patient", where(problem.rounded, ", rounded", ""))
        text = where(same(diagnosis.pre_test, study), join("The study’s ", problem.headcount), imagined)
    if len(diagnosis.problem.ungrouped.clues) > 1:
        text = join(text, ", first test only")
    answer = (
        problem.count(problem.asked.area),
        " of them ",
        problem.asked_name,
        ": ",
        problem.chance(problem.asked.posterior),
    )
    longer = join(text, ". ", problem.fitting(problem.left), ", ", *answer)
    text = where(answered & (breadth(longer, frame.size) < room.width - 8), longer, text)
    pointing: Flag = False
    for name in table_of(diagnosis).shares:
        part, whole = diagnosis.two_by_two.division(name)
        value = diagnosis.two_by_two.percent(name)
        sign = where(problem.rounded, " ≈ ", " = ")
        division = join(SHARE_NAMES[name], sign, digits.count(part), " ÷ ", digits.count(whole), sign, value)
        text, pointing = where(has_word(frame.lit, name), division, text), pointing | has_word(frame.lit, name)
    note = frame.note(room.centre, room.middle, text, room.width - 8)
    return replace(note, colour=where(pointing, frame.palette.tone("evidence"), note.colour))


def square_of_cells(diagnosis: Diagnosis, frame: Frame, room: Area) -> Marks:
    """The square with every cell counted. The first result stands on the floor."""
    table, size = table_of(diagnosis), frame.size
    worded, braced = room.width > size * 22, bool(table.shares) and room.width > size * 14
    above, beside = frame.leading * 1.3 + 10, where(braced, where(worded, size * 5.7, size * 3.8), size * 0.6)
    side = minimum(room.height - above - 6, room.width - 2 * beside)
    square = Area(room.centre - side / 2, room.middle + (above - side) / 2 - 2, side, side)
    cells = _cells(diagnosis, square)
    for (row, column), area in cells.items():
        fill, ink = table.colours((row, column), frame)
        text = digits.count(table.counts[row][column])
        fits = (breadth(text, size) + 6 < area.width) & (size * 1.15 < area.height)
        yield Box(area, fill)
        yield Label(area.centre, area.middle, text, ink, size, fits, bold=True)
        if row:
            yield Path(line((area.x, area.bottom), (area.right, area.bottom)), frame.palette.tone("paper"), 1, fits)
    for name, pair in table.shares.items():
        first, second = sorted(pair)
        yield Path(
            _around(cells[first], cells[second], first[1] == second[1]),
            frame.palette.tone("evidence"),
            3,
            has_word(frame.lit, name),
        )
    yield from _names(diagnosis, frame, square, room)
    for name in list(table.shares)[:2]:
        yield from shown_if(braced, _rate(diagnosis, name, frame, square, cells, worded))
    edge, ink = cells[0, 0].right, frame.palette.tone("ink")
    yield Handle(edge, square.y, ("prior", diagnosis.groups[0]), "x", square.x, side, ink, True)


def _cells(diagnosis: Diagnosis, square: Area) -> dict[tuple[int, int], Area]:
    across = spans([column.prior for column in diagnosis.first.columns], square.x, square.width)
    cells = {}
    for column, (group, (x, width)) in enumerate(zip(diagnosis.groups, across, strict=True)):
        rates = [result.likelihood[group] for result in diagnosis.results]
        for row, (under, height) in enumerate(spans(rates, 0.0, square.height)):
            cells[row, column] = Area(x, square.bottom - under - height, width, height)
    return cells


def _around(first: Area, second: Area, stacked: bool) -> Text:
    """The outline of two cells. The second stands on the first, or to its right."""
    if stacked:
        return rounded_box(Area(first.x, second.y, first.width, first.bottom - second.y), 0)
    top = (first.x, first.y), (second.x, first.y), (second.x, second.y), (second.right, second.y)
    bottom = (second.right, second.bottom), (second.x, second.bottom), (second.x, first.bottom), (first.x, first.bottom)
    return join(line(*top, *bottom), "Z")


def _names(diagnosis: Diagnosis, frame: Frame, square: Area, room: Area) -> Marks:
    """The sick and their share over the left corner, and the healthy over the right."""
    (sick, healthy), size, y = diagnosis.groups, frame.size, square.y - 10 - frame.leading * 0.5
    other = clip(healthy, size, room.width * 0.35)
    share_text = join(" ", digits.percent(diagnosis.pre_test))
    text = join(clip(sick, size, room.width * 0.6 - breadth(share_text, size)), share_text)
    overhang = minimum((square.width - breadth(text, size) - breadth(other, size) - 16) / 2, 0)
    yield Label(square.x + overhang, y, text, frame.palette.hue(0), size, bold=True, anchor="start")
    yield Label(square.right - overhang, y, other, frame.palette.hue(1), size, bold=True, anchor="end")


def _rate(
    diagnosis: Diagnosis, name: str, frame: Frame, square: Area, cells: dict[tuple[int, int], Area], worded: Flag
) -> Marks:
    """A brace beside the true positives for the sensitivity, or beside the true negatives for the specificity."""
    column = int(name == "specificity")
    cell, way, edge = cells[column, column], 2 * column - 1, (square.x, square.right)[column]
    hue, size, rate = (
        frame.palette.hue(column),
        frame.size,
        diagnosis.results[column].likelihood[diagnosis.groups[column]],
    )
    half, room = where(worded, frame.leading / 2, 0), where(worded, size * 5.7, size * 3.8) - 13
    y = clamp(cell.middle, square.y + frame.leading, square.bottom - frame.leading)
    x = edge + way * 13
    anchor: Literal["start", "end"] = "start" if column else "end"
    yield Path(brace(cell.y, cell.bottom, edge + way * 3, way * 7, upright=True), hue)
    yield Label(x, y - half, name, hue, size, worded, anchor=anchor)
    text = digits.percent(rate)
    yield Label(x, y + half, text, hue, size, breadth(text, size) <= room, bold=True, anchor=anchor)
