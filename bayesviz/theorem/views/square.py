"""The square, as it stands at each step of a walk-through and at the end."""

from dataclasses import dataclass, replace
from functools import cached_property

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Handle, Marks, Path, rounded_box
from bayesviz.live import Flag, Number, Text, clamp, digits, held, no, pick, real, share, where
from bayesviz.live.text import breadth, join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.strips import Strip, margin, strips
from bayesviz.theorem.walk import Walk

SMALLEST_TO_DRAG = 96  # pixels: handles would hide a smaller square


@dataclass(frozen=True)
class Square:
    problem: Problem
    frame: Frame
    area: Area

    @cached_property
    def walk(self) -> Walk:
        return Walk(len(self.problem.update.clues), self.frame.step)

    @cached_property
    def finished(self) -> Flag:
        """Does it show all the clues at once, and not one cut on the way?"""
        return self.walk.reached("fraction" if self.walk.clues > 1 else "likelihood")

    @cached_property
    def raised(self) -> Flag:
        return self.walk.reached("likelihood") & no(self.walk.at("rescale"))

    def _now(self, part: str, column: Column, whole: Number) -> Number:
        on_the_way = [getattr(cut, part)[column.name] for cut in self.problem.cuts]
        return where(self.finished, whole, pick(self.walk.clue, on_the_way)) if len(on_the_way) > 1 else whole

    @cached_property
    def widths(self) -> list[Number]:
        return [self._now("before", column, column.prior) for column in self.problem.columns]

    @cached_property
    def heights(self) -> list[Number]:
        return [self._now("height", column, column.height) for column in self.problem.columns]

    @cached_property
    def strips(self) -> list[tuple[Column, Strip]]:
        unraised = where(self.walk.at("rescale"), 1, 0)
        heights = [where(self.raised, height, unraised) for height in self.heights]
        return list(zip(self.problem.columns, strips(self.widths, heights, self.area, self.frame.widen), strict=True))

    def boxes(self) -> Marks:
        walk, frame, palette = self.walk, self.frame, self.frame.palette
        split, cut = walk.reached("prior"), walk.reached("evidence")
        yield Path(rounded_box(self.area, 0), palette.tone("muted"), shown=walk.at("question"))
        for column, strip in self.strips:
            uncut = where(strip.whole.width < 2, palette.hue(column.hue), palette.hue(column.hue, 0.45))
            yield Box(
                strip.whole,
                where(cut, frame.dim(column), where(self.raised, palette.hue(column.hue, 0.45), uncut)),
                split,
            )
        # Slightly larger boxes underneath outline the evidence.
        for _, strip in self.strips:
            yield Box(
                strip.outline(where(palette.dark, 2.0, 1.5) * frame.zoom),
                palette.tone("evidence"),
                cut & strip.survives,
            )
        for column, strip in self.strips:
            yield Box(strip.fits, frame.bright(column), split & strip.survives)
        for _, strip in self.strips[1:]:
            gap = Area(strip.whole.x, self.area.y, 1.0, strip.fits.y - self.area.y)
            yield Box(gap, palette.tone("paper"), split & no(cut) & (strip.whole.width > 6))

    def handles(self) -> list[Handle]:
        handles = *map(self._prior_handle, range(len(self.strips) - 1)), *self._rate_handles()
        return [replace(handle, shown=handle.shown & (self.area.height >= SMALLEST_TO_DRAG)) for handle in handles]

    def _prior_handle(self, index: int) -> Handle:
        """On a column's right edge. The columns to its left shrink as it grows, which the origin allows for."""
        (column, strip), least = self.strips[index], margin(self.frame.widen)
        on_left = real(share(sum(self.widths[:index]), 1 - column.prior))
        free = (1 - least * len(self.strips)) * self.area.width
        origin = self.area.x + least * (index + 1) * self.area.width + on_left * free
        shown = self.walk.reached("prior") & (self.finished | (self.walk.clue < 1)) & (on_left < 1)
        ink, y = self.frame.palette.tone("ink"), self.area.y + clamp(self.area.height * 0.1 - 18, 0.0, 22.0)
        crowded = (strip.whole.width < 44) & (strip.fits.y < y + 22)  # by the column's own handle
        y = where(where(self.frame.gripping, held(crowded), crowded), self.area.y + self.area.height * 0.72, y)
        return Handle(strip.whole.right, y, ("prior", column.name), "x", origin, (1 - on_left) * free, ink, shown)

    def _rate_handles(self) -> list[Handle]:
        if len(self.problem.ungrouped.clues) != 1:
            return []  # a product of several rates has no one number to move
        (clue,), side, least = self.problem.ungrouped.clues, self.area.height, margin(self.frame.widen)
        origin, span = self.area.bottom - least * side, (least - 1) * side

        def handle(column: Column, top: Area) -> Handle:
            cell, hue = ("evidence", clue.variable, clue.outcome, column.name), self.frame.palette.hue(column.hue)
            return Handle(top.centre, top.y, cell, "y", origin, span, hue, self.raised)

        return [handle(column, strip.fits) for column, strip in self.strips]

    def caption(self, room: Number) -> tuple[Text, Text]:
        """The two halves of the line under the square: the second is drawn bold."""
        problem, counted = self.problem, self.finished & self.walk.reached("evidence")
        so_far = where(self.walk.clue < 1, problem.headcount, "those left so far")
        plain = where(counted, join("Of ", problem.everyone, ","), so_far)
        fitting = problem.fitting(problem.left)
        briefly = problem.counted(problem.left, "fit", "fits")
        fitting = where(breadth(fitting, self.frame.size) <= room, fitting, briefly)
        return plain, where(counted, fitting, "")

    def small_print(self) -> Text:
        relative, rounded = self._relative & self.raised, self.problem.rounded & (self.finished | self.walk.at("prior"))
        note = where(relative, "heights relative to the tallest", where(rounded, f"{self.problem.inexact} counts", ""))
        widened = join("not to scale", where(relative | rounded, "; ", ""), note)
        return where(self.frame.widen, widened, note)

    @cached_property
    def _relative(self) -> Flag:
        on_the_way = [*(cut.clue.relative for cut in self.problem.cuts), False]
        return where(self.finished, self.problem.relative, pick(self.walk.clue, on_the_way))

    def rate(self, index: int) -> Text:
        return digits.height(self.heights[index], self._relative)
