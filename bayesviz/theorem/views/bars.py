"""Each hypothesis before and after the evidence."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks
from bayesviz.live import Flag, digits, minimum, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.strips import visible


def bars(problem: Problem, frame: Frame) -> Marks:
    return bars_in(problem, frame, Area(12.0, 8.0, frame.width - 24, frame.height - 16))


def bars_in(problem: Problem, frame: Frame, room: Area, shown: Flag = True) -> Marks:
    size, muted = frame.size, frame.palette.tone("muted")
    row = minimum((room.height - frame.leading) / len(problem.columns), room.width / 5)
    thickness = (row - frame.leading) * 0.72
    yield Label(room.right, room.y + frame.leading / 2, "before → after", muted, size, shown, anchor="end")
    for index, column in enumerate(problem.columns):
        y, hue = room.y + frame.leading * 1.5 + index * row, frame.palette.hue(column.hue)
        after, before = problem.chance(column.posterior), join(digits.percent(column.prior), " →")
        arrow = room.right - breadth(after, size) - 4
        roomy = arrow - breadth(before, size) - room.x > 36
        name = clip(column.name, size, arrow - where(roomy, breadth(before, size), 0) - room.x - 4)
        yield Label(room.x, y, name, hue, size, shown, bold=True, anchor="start")
        yield Label(arrow, y, before, muted, size, shown & roomy, anchor="end")
        yield Label(room.right, y, after, frame.palette.tone("ink"), size, shown, bold=True, anchor="end")
        top, grown = y + frame.leading / 2, where(shown, column.posterior, column.prior)
        yield Box(Area(room.x, top, room.width, thickness), frame.palette.tone("panel"), shown)
        was = Area(room.x, top, visible(column.prior, room.width), thickness * 0.34)
        yield Box(was, frame.palette.hue(column.hue, 0.45), shown)
        yield Box(Area(room.x, top + thickness * 0.4, visible(grown, room.width), thickness * 0.6), hue, shown)
