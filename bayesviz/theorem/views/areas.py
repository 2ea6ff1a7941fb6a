"""The main picture: the square, what is left of it, and the bars.

As a strip becomes too thin to judge, the square shrinks to an overview and the fraction becomes the large picture.
"""

from dataclasses import replace
from typing import NamedTuple

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks
from bayesviz.draw.placing import area_where, part_way
from bayesviz.live import Flag, Number, held, minimum, no, where
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.bars import bars_in
from bayesviz.theorem.views.close_up import CloseUp
from bayesviz.theorem.views.fraction import fraction
from bayesviz.theorem.views.square import Square
from bayesviz.theorem.views.square_labels import labels
from bayesviz.theorem.views.strips import thinness
from bayesviz.theorem.views.tiles import population

WIDEST = 3.0  # times its height: the square is stretched to fill a presenter's screen while it is alone there


class Rooms(NamedTuple):
    square: Area
    fraction: Area
    bars: Area


def areas(problem: Problem, frame: Frame, *, with_bars: bool = True, left: Number = 0) -> Marks:
    """It takes the frame's width, from `left`."""
    unplaced = Square(problem, frame, Area(0.0, 0.0, 0.0, 0.0))
    walk, thin = unplaced.walk, where(frame.widen, 0.0, thinness(unplaced.widths, unplaced.heights))
    thin = where(frame.gripping, held(thin), thin)  # the square stays put under the hand that drags it
    zoomed = walk.at("evidence") & (thin > 0.5)
    # A narrow picture has room for one large thing: the square, unless it is too thin or the step is the fraction.
    poured = walk.reached("fraction") & (no(frame.narrow) | (thin > 0.5) | walk.at("fraction"))
    alone, enlarged = no(poured | zoomed), where(zoomed | frame.narrow, 1.0, thin)
    rooms = _rooms(frame, len(problem.columns) if with_bars else 0, enlarged, walk.reached("answer"))
    rooms, whole = (
        Rooms(*(replace(one, x=one.x + left) for one in rooms)),
        Area(0.0 + left, 0.0, frame.width, frame.height),
    )
    room = area_where(alone, whole, rooms.square)
    square = replace(unplaced, area=_square_in(room, frame, alone & (frame.zoom > 1)))
    close_up = CloseUp(square, rooms.fraction, zoomed)
    yield from population(problem, frame, _square_in(whole, frame, frame.zoom > 1), walk.at("population"))
    yield from square.boxes()
    yield from labels(square, room, counted=alone | (enlarged <= 0.5))
    yield from close_up.marks()
    yield from fraction(close_up, rooms.fraction, enlarged, poured)
    if with_bars:
        yield from bars_in(problem, frame, rooms.bars, walk.reached("answer") & (enlarged <= 0.5))
    yield from square.handles()


def square_alone(problem: Problem, frame: Frame) -> Marks:
    room = Area(0.0, 0.0, frame.width, frame.height)
    square = Square(problem, frame, _square_in(room, frame, frame.zoom > 1))
    unsplit = square.walk.at("population")
    everyone = () if unsplit is False else population(problem, frame, square.area, unsplit)
    return *everyone, *square.boxes(), *labels(square, room)


def _rooms(frame: Frame, bars: int, enlarged: Number, answered: Flag) -> Rooms:
    """Until the answer brings the bars, the fraction has their room too."""
    width, height, zoom, either = frame.width, frame.height, frame.zoom, frame.either
    usual, overview = (
        minimum(width * 0.6, height + 50 * zoom),
        either(minimum(width * 0.5, 380 * zoom), minimum(width * 0.42, 330 * zoom)),
    )
    square = Area(0.0, 0.0, part_way(usual, overview, enlarged), height)
    gap = either(24.0, 6.0)
    free = width - square.right - gap * 4 / 3
    side = part_way(minimum(free, 440 * zoom), free, enlarged)
    x = square.right + gap + (free - side) / 2
    # The bars give way slowly at first, so that they can be read until the fraction's names replace them.
    lower = minimum(height * 0.56, (24 + 58 * bars) * zoom) * (1 - enlarged * enlarged) if bars else 0.0
    upper = height - where(answered, lower, 0.0)
    fraction_height = minimum(upper - part_way(40.0, 6.0, enlarged), side * 1.5)
    top = (upper - fraction_height) / 2
    return Rooms(square, Area(x, top, side, fraction_height), Area(x, height - lower - 14, side, lower))


def _square_in(room: Area, frame: Frame, stretched: Flag = False) -> Area:
    """Leaves space for the names above, the rates beside and the caption below."""
    above, below = 20 + frame.leading * 2, 8 + frame.leading * 2.3
    widest = room.width - frame.either(150 * frame.zoom, minimum(116, room.width * 0.46))
    side = minimum(room.height - above - below, widest)
    width = where(stretched, minimum(side * WIDEST, widest), side)
    return Area(room.centre - width / 2, above + (room.height - above - below - side) / 2, width, side)
