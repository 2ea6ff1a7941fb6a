"""The main picture: the square, what is left of it, and the bars."""

from dataclasses import replace

from bayesviz.live import minimum, where
from bayesviz.present.problem import Problem
from bayesviz.present.walk import Walk
from bayesviz.views.bars import bars_in
from bayesviz.views.fraction import fraction
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Area, Marks
from bayesviz.views.square import Square
from bayesviz.views.square_labels import labels


def areas(problem: Problem, frame: Frame) -> Marks:
    """Side by side; on a phone the fraction and the bars go under the square."""
    either, width, height, rows = frame.either, frame.width, frame.height, len(problem.columns)
    under = max(118.0, 19.0 + 25 * rows)
    room = Area(0.0, 0.0, either(minimum(width * 0.6, height + 50), width), either(height, height - under))
    # The square has the middle to itself until there is a fraction to make room for.
    alone = where(Walk(len(problem.cuts), frame.step).reached("fraction"), 0.0, (width - room.width) / 2)
    square = _square(problem, frame, placed := replace(room, x=alone))
    x = room.right + 24
    side = minimum(width - x - 8, 440.0)
    x = x + (width - x - 8 - side) / 2
    lower = minimum(height * 0.56, 24.0 + 58 * rows)
    left = Area(
        either(x, 8.0),
        either(26.0, room.bottom + 14),
        either(side, width * 0.44),
        either(height - lower - 56, under - 14),
    )
    right = Area(
        either(x, width * 0.5),
        either(height - lower - 14, room.bottom),
        either(side, width * 0.5 - 2),
        either(lower, under),
    )
    yield from square.boxes()
    yield from labels(square, placed)
    yield from fraction(square, left)
    yield from bars_in(problem, frame, right, square.walk.reached("answer"))
    yield from square.handles()


def square_alone(problem: Problem, frame: Frame) -> Marks:
    room = Area(0.0, 0.0, frame.width, frame.height)
    square = _square(problem, frame, room)
    return *square.boxes(), *labels(square, room)


def _square(problem: Problem, frame: Frame, room: Area) -> Square:
    above, below = 20 + frame.leading * 2, 8 + frame.leading * 2.3
    side = minimum(room.height - above - below, room.width - where(frame.narrow, 116, 150))
    top = above + (room.height - above - below - side) / 2
    return Square(problem, frame, Area(room.centre - side / 2, top, side, side))
