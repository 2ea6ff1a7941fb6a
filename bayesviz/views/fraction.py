"""What is left of the square, redrawn as a fraction of squares at one zoom."""

from collections.abc import Sequence

from bayesviz.live import Flag, Number, Text, digits, magnitude, maximum, minimum, rounded, share, sqrt, ten, where
from bayesviz.live.text import breadth, join
from bayesviz.views.marks import Area, Box, Label, Marks, Path, line
from bayesviz.views.square import Square
from bayesviz.views.strips import HAIRLINE


def fraction(square: Square, room: Area) -> Marks:
    problem, frame, shown = square.problem, square.frame, square.walk.reached("fraction")
    texts = [problem.count(column.area) for column in problem.columns]
    tier = (room.height - frame.leading * 2 - 16) / 2
    roots = [sqrt(column.posterior) for column in problem.columns]
    slots, unit, labelled = _fit([breadth(text, frame.size) + 4 for text in texts], roots, room.width, tier)
    bar, plus = room.y + tier + 6, _plus(room.width, len(slots))
    x = room.centre - (sum(slots) + plus * (len(slots) - 1)) / 2
    yield Path(line((room.x, bar), (room.right, bar)), frame.palette.tone("ink"), 2, shown)
    for index, ((column, strip), text, slot) in enumerate(zip(square.strips, texts, slots, strict=True)):
        side = where(column.posterior > 0, maximum(roots[index] * unit, HAIRLINE), 0.0)
        inside = (breadth(text, frame.size) + 4 <= side) & (side > frame.leading)
        tiles = [(Area.around(x + slot / 2, bar + 7 + maximum(*roots) * unit / 2, side, side), 1)]
        if column is problem.asked:
            tiles.append((Area(room.centre - side / 2, bar - 7 - side, side, side), -1))
        for tile, way in tiles:
            yield Box(_moved(strip.fits, tile, shown), frame.bright(column), shown)
            y = where(inside, tile.middle, tile.middle + way * (side + frame.leading + 2) / 2)
            colour = where(inside, frame.on_bright(column), frame.palette.hue(column.hue))
            yield Label(tile.centre, y, text, colour, frame.size, shown & (inside | labelled), bold=True)
        if index:
            yield Label(x - plus / 2, tiles[0][0].middle, "+", frame.palette.tone("ink"), frame.size, shown)
        x = x + slot + plus
    yield frame.note(room.centre, room.bottom - frame.leading / 2, _zoom(square, unit), room.width + 16, shown)


def _plus(width: Number, terms: int) -> Number:
    return minimum(26.0, maximum(11.0, width / terms / 4))


def _fit(
    texts: Sequence[Number], roots: Sequence[Number], width: Number, tier: Number
) -> tuple[list[Number], Number, Flag]:
    """Each term's slot, the side that the whole evidence would have, and whether every count has room."""
    free = width - _plus(width, len(roots)) * (len(roots) - 1)
    labelled = sum(texts) <= free * 0.85
    least = [where(labelled, text, 4.0) for text in texts]
    unit = minimum(share(tier, maximum(*roots)), share(free, sum(roots)))
    wanted = sum(maximum(root * unit - room, 0.0) for root, room in zip(roots, least, strict=True))
    shrink = minimum(1.0, share(free - sum(least), maximum(wanted, 1.0)))
    unit = unit * shrink
    return [maximum(root * unit, room) for root, room in zip(roots, least, strict=True)], unit, labelled


def _moved(start: Area, end: Area, moved: Flag) -> Area:
    return Area(*(where(moved, getattr(end, side), getattr(start, side)) for side in ("x", "y", "width", "height")))


def _zoom(square: Square, unit: Number) -> Text:
    zoom = share(unit, square.area.width * sqrt(square.problem.left))
    tenth = ten(magnitude(zoom) - 1)
    enlarged = join(
        square.frame.either("what is left, ", ""), "enlarged ", digits.number(rounded(zoom / tenth) * tenth), "×"
    )
    return where(square.problem.possible, where(zoom > 1.05, enlarged, "what is left, as squares"), "nothing is left")
