"""What is left of the square, as a fraction of square blocks that are all at one scale."""

from collections.abc import Sequence

from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line
from bayesviz.draw.placing import area_where, part_way, spread
from bayesviz.live import Flag, Number, Text, maximum, minimum, share, sqrt, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Column
from bayesviz.theorem.views.close_up import CloseUp, times
from bayesviz.theorem.views.square import Square
from bayesviz.theorem.views.strips import HAIRLINE


def fraction(source: CloseUp, room: Area, enlarged: Number, shown: Flag) -> Marks:
    """The blocks start as the strips of `source`. Once `enlarged` passes a half, they carry their names and chances."""
    square = source.square
    problem, frame = square.problem, square.frame
    columns, ink = problem.columns, frame.palette.tone("ink")
    roots = [sqrt(column.posterior) for column in columns]
    asked, largest = sqrt(problem.asked.posterior), maximum(*roots)
    height = room.height - frame.leading * (2 + 0.4 * enlarged) - 16
    upper = maximum(height * part_way(0.5, share(asked, asked + largest), enlarged), frame.leading)
    counts = [breadth(problem.count(column.area), frame.size) + 4 for column in columns]
    plus = minimum(26 * frame.zoom * (1 + enlarged), maximum(11.0, room.width / len(columns) / 4))
    slots, unit, labelled = _fit(counts, roots, room.width - plus * (len(columns) - 1), height - upper)
    bar, across = room.y + upper + 6, sum(slots) + plus * (len(slots) - 1)
    reach = part_way(room.width, minimum(room.width, across + frame.size * 4), enlarged) / 2
    yield Path(line((room.centre - reach, bar), (room.centre + reach, bar)), ink, 2 * frame.zoom, shown)
    x, middle, centres = room.centre - across / 2, bar + 7 + largest * unit / 2, []
    for index, (column, root, slot) in enumerate(zip(columns, roots, slots, strict=True)):
        side = where(column.posterior > 0, maximum(root * unit, HAIRLINE), 0.0)
        block, start = Area.around(x + slot / 2, middle, side, side), source.strip(index)
        yield Box(area_where(shown, block, start), frame.bright(column), shown | source.shown)
        yield _count(square, column, block, (block.centre, block.bottom + frame.leading / 2 + 1), shown, labelled)
        if column is problem.asked:
            top = Area(room.centre - side / 2, bar - 7 - side, side, side)
            yield Box(area_where(shown, top, start), frame.bright(column), shown)
            beside = top.right + counts[index] / 2 + 6, minimum(top.middle, bar - frame.leading / 2 - 2)
            yield _count(square, column, top, beside, shown, True)
        if index:
            yield Label(x - plus / 2, middle, "+", ink, frame.size, shown)
        centres.append(block.centre)
        x = x + slot + plus
    under = maximum(middle + largest * unit / 2, middle + frame.leading * 1.6) + frame.leading * 0.7
    yield from _names(square, centres, Area(room.x, under, room.width, 0.0), shown & (enlarged > 0.5))
    y = minimum(under + frame.leading * 1.1, room.bottom - frame.leading / 2)
    yield frame.note(room.centre, y, _scale(square, unit, room.width), room.width + 16, shown)


def _fit(
    texts: Sequence[Number], roots: Sequence[Number], width: Number, height: Number
) -> tuple[list[Number], Number, Flag]:
    """Each block's width with its count, the side that all the evidence would have, and whether the counts fit."""
    labelled = sum(texts) <= width * 0.85
    least = [where(labelled, text, 4.0) for text in texts]
    unit = minimum(share(height, maximum(*roots)), share(width, sum(roots)))
    wanted = sum(maximum(root * unit - room, 0.0) for root, room in zip(roots, least, strict=True))
    unit = unit * minimum(1.0, share(width - sum(least), maximum(wanted, 1.0)))
    return [maximum(root * unit, room) for root, room in zip(roots, least, strict=True)], unit, labelled


def _count(
    square: Square, column: Column, block: Area, outside: tuple[Number, Number], shown: Flag, may_leave: Flag
) -> Label:
    """Inside its block if it fits there, and twice as large in a large block."""
    frame, text = square.frame, square.problem.count(column.area)
    needed = maximum(breadth(text, frame.size) + 4, frame.leading)
    inside = needed <= block.width
    size = where(block.width > maximum(needed * 2.6, frame.size * 9), frame.size * 2, frame.size)
    x, y = where(inside, block.centre, outside[0]), where(inside, block.middle, outside[1])
    colour = where(inside, frame.on_bright(column), frame.palette.hue(column.hue))
    return Label(x, y, text, colour, size, shown & (inside | may_leave), bold=True)


def _names(square: Square, centres: Sequence[Number], row: Area, shown: Flag) -> Marks:
    problem, frame = square.problem, square.frame

    def fit(texts: Sequence[Text]) -> Flag:
        return sum(breadth(text, frame.size) + 12 for text in texts) <= row.width + 12

    names = [column.name for column in problem.columns]
    answers = [join(column.name, " ", problem.chance(column.posterior)) for column in problem.columns]
    answered = square.walk.reached("answer") & fit(answers)
    each = where(fit(names), row.width, row.width / len(names) - 12)
    texts = [where(answered, answer, clip(name, frame.size, each)) for name, answer in zip(names, answers, strict=True)]
    places = spread(centres, [breadth(text, frame.size) + 12 for text in texts], row.x - 6, row.right + 6)
    for column, name, x in zip(problem.columns, texts, places, strict=True):
        yield Label(x, row.y, name, frame.palette.hue(column.hue), frame.size, shown, bold=True)


def _scale(square: Square, unit: Number, room: Number) -> Text:
    zoom = share(unit, square.area.width * sqrt(square.problem.left))
    what = where(room > square.frame.size * 20, "what is left of the square, ", "")
    enlarged = join(what, "enlarged ", times(maximum(zoom, 1.0)))
    return where(square.problem.possible, where(zoom > 1.05, enlarged, "what is left, as squares"), "nothing is left")
