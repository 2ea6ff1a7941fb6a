"""Clue by clue: repeated cuts of the square, each posterior the next prior."""

from math import ceil

from bayesviz.bayes import Shares
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line
from bayesviz.live import Number, Text, digits, floor, minimum, share
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.strips import strips


def clues(problem: Problem, frame: Frame) -> Marks:
    update, asked = problem.update, problem.asked_name
    whole: Shares[Number] = dict.fromkeys(update.prior, 1)
    posterior = {column.name: column.posterior for column in problem.columns}
    panels = [("the prior", update.prior, whole, digits.percent(update.prior[asked]))]
    for cut in problem.cuts:
        title = problem.name_of(cut.clue) + (" (relative)" if cut.clue.relative else "")
        panels.append((f"× {title}", cut.before, cut.height, problem.chance_among(cut.after)))
    panels.append(("rescaled", posterior, whole, problem.chance(posterior[asked])))
    count = len(panels)
    across = frame.either(count if count <= 5 else ceil(count / 2), 2 if count == 4 else min(count, 3))
    width, height = frame.width / across, (frame.height - frame.leading * 1.5) / -floor(share(-count, across))
    for index, panel in enumerate(panels):
        row = floor(share(index, across))
        yield from _panel(problem, frame, Area((index - row * across) * width, row * height, width, height), *panel)
        x, y = (index - row * across) * width, (row + 0.5) * height
        yield Path(line((x - 3, y - 8), (x + 4, y), (x - 3, y + 8)), frame.palette.tone("muted"), 2, x > 0)
    note = frame.either(
        "Each cut keeps the bright part, whose shares become the next widths.",
        "The bright part becomes the next widths.",
    )
    yield frame.note(frame.width / 2, frame.height - frame.leading * 0.7, note, frame.width)


def _panel(
    problem: Problem,
    frame: Frame,
    room: Area,
    title: str,
    widths: Shares[Number],
    heights: Shares[Number],
    chance: Text,
) -> Marks:
    side = minimum(room.width - frame.either(36, 22), room.height - frame.leading * 3)
    square = Area.around(room.centre, room.middle, side, side)
    placed = strips(list(widths.values()), list(heights.values()), square)
    for column, strip in zip(problem.columns, placed, strict=True):
        yield Box(strip.whole, frame.dim(column))
        yield Box(strip.fits, frame.bright(column), strip.survives)
    ink, hue, size = frame.palette.tone("ink"), frame.palette.hue(problem.asked.hue), frame.size
    name = clip(problem.asked_name, size, room.width - breadth(chance, size) - 14)
    yield Label(room.centre, square.y - frame.leading * 0.7, clip(title, size, room.width - 6), ink, size, bold=True)
    yield Label(room.centre, square.bottom + frame.leading * 0.7, join(name, " ", chance), hue, size, bold=True)
