"""An answer as a fraction of two squares: what is shaded above the bar, divided by what is shaded below it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, brace, line
from bayesviz.draw.placing import spread
from bayesviz.live import Number, minimum, where
from bayesviz.live.text import breadth, clip
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.strips import Strip, strips

THIN = Fraction(1, 22)  # of a side: any less is a line on so small a square, and its shading can't be seen
MOST_NAMES = 3


@dataclass(frozen=True)
class Shading:
    """Of some hypotheses' columns: the part that fits the evidence (lit), the rest (dim), or both."""

    part: Literal["lit", "dim", "column"]
    hypotheses: tuple[str, ...]

    def covers(self, column: Column, problem: Problem) -> bool:
        kept = problem.grouping.hypotheses
        return column.name in self.hypotheses if column.name in kept else not set(self.hypotheses) <= set(kept)

    def caption(self, problem: Problem) -> tuple[str, str]:
        """Whose columns, and which part of them."""
        rest = [name for name in problem.ungrouped.prior if name not in self.hypotheses]
        alone = len(self.hypotheses) == 1
        if not rest:
            who, whole = f"all {problem.wording.population}", "the whole square"
        else:
            who, whole = (self.hypotheses[0], "the whole column") if alone else (f"all but {rest[0]}", "whole columns")
        return who, {"lit": "fitting the evidence", "dim": "not fitting the evidence", "column": whole}[self.part]


@dataclass(frozen=True)
class Quotient:
    title: str
    problem: Problem  # whose square it is
    above: Shading
    below: Shading
    right: bool = False
    aside: str = ""  # how its square differs from the one beside it

    @property
    def description(self) -> str:
        above, below = (", ".join(shading.caption(self.problem)) for shading in (self.above, self.below))
        return f"{self.title}: {above}, divided by {below}{f' ({self.aside})' if self.aside else ''}."


def divisions(quotients: Sequence[Quotient], frame: Frame) -> Marks:
    """Side by side, and with no area measured, so that the right one can be seen before it is worked out."""
    widen = any(_is_hard_to_see(quotient.problem) for quotient in quotients)
    slot, height = frame.width / len(quotients), frame.height - frame.leading * 1.2
    for index, quotient in enumerate(quotients):
        yield from _quotient(quotient, frame, Area(slot * index + 4, 0.0, slot - 8, height), widen)
    note = "Width is the prior, height the likelihood." + " Not to scale." * widen
    yield frame.note(frame.width / 2, frame.height - frame.leading * 0.55, note, frame.width)


def _is_hard_to_see(problem: Problem) -> bool:
    sides = (side for column in problem.columns for side in (column.prior, column.height, 1 - column.height))
    return bool(problem.relative) or any(0 < side < THIN for side in sides)


def _quotient(quotient: Quotient, frame: Frame, room: Area, widen: bool) -> Marks:
    problem, leading, size = quotient.problem, frame.leading, frame.size + 2
    head, caption = leading * (2.4 + bool(quotient.aside)) + 14, leading * 2 + 14
    side = minimum(room.width - 24, (room.height - head - 2 * caption - 14) / 2)
    upper = Area(room.centre - side / 2, head, side, side)
    bar = upper.bottom + caption
    lower = Area(upper.x, bar + 14, side, side)
    ink, reach = frame.palette.tone("ink"), minimum(side / 2 + 30, room.width / 2 - 2)
    tone = ink if quotient.right else frame.palette.tone("alarm")
    yield Label(room.centre, leading * 0.65, clip(quotient.title, size, room.width), tone, size, bold=True)
    yield frame.note(room.centre, leading * 1.65, quotient.aside, room.width)
    yield from _names(quotient, _strips(problem, upper, widen), frame, room)
    yield Path(line((room.centre - reach, bar), (room.centre + reach, bar)), ink, 3)
    for shading, square in ((quotient.above, upper), (quotient.below, lower)):
        yield from _shaded(shading, problem, square, frame, widen)
        yield from _caption(shading, problem, frame, Area(room.x, square.bottom + 6, room.width, 0.0))


def _strips(problem: Problem, square: Area, widen: bool) -> list[tuple[Column, Strip]]:
    columns, least = problem.columns, THIN * widen

    def widened(part: Number, among: int) -> Number:
        return least + (1 - least * among) * part

    widths = [widened(column.prior, len(columns)) for column in columns]
    heights = [column.height if column.likelihood in (0, 1) else widened(column.height, 2) for column in columns]
    return list(zip(columns, strips(widths, heights, square), strict=True))


def _shaded(shading: Shading, problem: Problem, square: Area, frame: Frame, widen: bool) -> Marks:
    """What counts is solid and outlined; the rest of the square is a ghost behind it."""
    hue, columns = frame.palette.hue, _strips(problem, square, widen)
    yield Box(square.grown(1), frame.palette.tone("rule"))
    for column, strip in columns:
        yield from (Box(strip.whole, hue(column.hue, 0.12)), Box(strip.fits, hue(column.hue, 0.3)))
    counted = [
        cell for column, strip in columns if shading.covers(column, problem) for cell in _cells(shading, column, strip)
    ]
    yield from (Box(area.grown(2), frame.palette.tone("evidence")) for area, *_ in counted)
    yield from (Box(area, hue(index, strength)) for area, index, strength in counted)


def _cells(shading: Shading, column: Column, strip: Strip) -> list[tuple[Area, int, float]]:
    whole, cells = strip.whole, []
    if shading.part != "dim" and column.joint > 0:
        cells.append((strip.fits, column.hue, 1.0))
    if shading.part != "lit" and column.prior > 0 and column.likelihood != 1:
        cells.append((Area(whole.x, whole.y, whole.width, strip.fits.y - whole.y), column.hue, 0.66))
    return cells


def _names(quotient: Quotient, columns: Sequence[tuple[Column, Strip]], frame: Frame, room: Area) -> Marks:
    """Of many columns, only those that the answer singles out."""
    singled = {quotient.problem.asked_name, *quotient.above.hypotheses[: len(quotient.above.hypotheses) == 1]}
    named = [(column, strip.whole) for column, strip in columns if len(columns) <= MOST_NAMES or column.name in singled]
    needed = sum(breadth(column.name, frame.size) + 8 for column, _ in named)
    most = where(needed <= room.width, room.width, room.width / len(named)) - 8
    texts = [clip(column.name, frame.size, most) for column, _ in named]
    widths = [breadth(text, frame.size) + 8 for text in texts]
    centres = spread([whole.centre for _, whole in named], widths, room.x, room.right)
    for (column, whole), text, x in zip(named, texts, centres, strict=True):
        hue, inset = frame.palette.hue(column.hue), minimum(1.5, whole.width / 2)
        yield Path(brace(whole.x + inset, whole.right - inset, whole.y - 5, -8), hue)
        yield Label(x, whole.y - 14 - frame.leading / 2, text, hue, frame.size, bold=True)


def _caption(shading: Shading, problem: Problem, frame: Frame, room: Area) -> Marks:
    who, part = shading.caption(problem)
    hues = [column.hue for column in problem.columns if (column.name,) == shading.hypotheses]
    colour = frame.palette.hue(hues[0]) if hues else frame.palette.tone("ink")
    y = room.y + frame.leading / 2
    yield Label(room.centre, y, clip(who, frame.size, room.width), colour, frame.size, bold=True)
    yield frame.note(room.centre, y + frame.leading * 0.95, part, room.width)
