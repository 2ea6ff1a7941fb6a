"""Two clues cut each hypothesis into four regions."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, rounded_box
from bayesviz.live import Number, Text, digits, minimum
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.strips import strips
from bayesviz.theorem.wording import clue_name

MOST_SQUARES = 3
STRENGTHS = (1, 0.6, 0.36, 0.14)  # both, the first only, the second only, neither


@dataclass(frozen=True)
class Overlap:
    name: str
    hue: int
    first: Number
    second_if_first: Number  # the chance of the second clue where the first holds
    second_if_not_first: Number

    @property
    def parts(self) -> tuple[Number, ...]:
        """Both, the first only, the second only, and neither."""
        inside, outside = self.first, 1 - self.first
        both, second = inside * self.second_if_first, outside * self.second_if_not_first
        return both, inside - both, second, outside - second


def has_room(problem: Problem) -> bool:
    """Are there two clues, and few enough hypotheses for each to have a square?"""
    return len(problem.ungrouped.clues) == 2 and len(problem.ungrouped.prior) <= MOST_SQUARES


def has_dependent_clues(problem: Problem) -> bool:
    return has_room(problem) and problem.second_if_not_first is not None


def overlaps_of(problem: Problem) -> list[Overlap]:
    first, second = problem.update.clues[:2]
    rates = first.likelihood, second.likelihood, problem.second_if_not_first or second.likelihood
    return [Overlap(column.name, column.hue, *(rate[column.name] for rate in rates)) for column in problem.columns]


def regions(problem: Problem, frame: Frame) -> Marks:
    names = clue_name(problem.update.clues[0]), clue_name(problem.update.clues[1])
    scale = frame.either("Each square is all of one group, however rare. ", "")
    return four_regions(overlaps_of(problem), ("first", "second") if names[0] == names[1] else names, frame, scale)


def four_regions(overlaps: Sequence[Overlap], clues: tuple[str, str], frame: Frame, scale: Text = "") -> Marks:
    """`scale` begins the note under the squares."""
    slot, size = frame.width / len(overlaps), frame.size
    side = minimum(slot - frame.either(50, 12), frame.height - frame.leading * 7.4)
    for index, overlap in enumerate(overlaps):
        square, hue = (
            Area(slot * (index + 0.5) - side / 2, frame.leading * 1.4, side, side),
            frame.palette.hue(overlap.hue),
        )
        yield Label(square.centre, frame.leading * 0.6, clip(overlap.name, size, slot - 6), hue, size, bold=True)
        yield from _cells(overlap, square, frame)
        width = minimum(slot - frame.either(frame.size * 2, 8.0), side + 40)
        yield from _shares(overlap, clues, Area(square.centre - width / 2, square.bottom + 8, width, 0.0), frame)
    note = join(scale, f"Across: {clues[0]}. Up: {clues[1]}.")
    yield frame.note(frame.width / 2, side + frame.leading * 6.7, note, frame.width)


def _cells(overlap: Overlap, square: Area, frame: Frame) -> Marks:
    left, right = strips(
        [overlap.first, 1 - overlap.first], [overlap.second_if_first, overlap.second_if_not_first], square
    )
    both, first, second, neither = (frame.palette.hue(overlap.hue, strength) for strength in STRENGTHS)
    yield from (Box(left.whole, first), Box(right.whole, neither), Box(right.fits, second))
    yield Box(left.outline(2.0), frame.palette.tone("evidence"), left.survives)
    yield Box(left.fits, both, left.survives)


def _shares(overlap: Overlap, clues: tuple[str, str], room: Area, frame: Frame) -> Marks:
    names = "both", f"{clues[0]} only", f"{clues[1]} only", "neither"
    swatch_side = frame.size * 0.65
    for row, (name, part, strength) in enumerate(zip(names, overlap.parts, STRENGTHS, strict=True)):
        y, text, ink = room.y + frame.leading * (row + 0.6), digits.percent(part), frame.palette.tone("ink")
        swatch = rounded_box(Area.around(room.x + swatch_side / 2 + 1, y, swatch_side, swatch_side), 1)
        yield Path(swatch, frame.palette.hue(overlap.hue), 1, fill=frame.palette.hue(overlap.hue, strength))
        title = clip(name, frame.size, room.width - breadth(text, frame.size) - swatch_side - 10)
        yield Label(room.x + swatch_side + 6, y, title, ink, frame.size, bold=not row, anchor="start")
        yield Label(room.right, y, text, ink, frame.size, bold=not row, anchor="end")
