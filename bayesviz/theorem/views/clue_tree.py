"""The tree with a level for each clue. Those who fit a clue go on down, and the rest stop beside them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Label, Marks, Point
from bayesviz.live import Flag, Number, digits, maximum, minimum, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.nodes import Node, plain_node

MOST_LEVELS = 4
LINES_A_LEVEL = 2.9


class Fork(NamedTuple):
    """What one clue does to one hypothesis. The two parts are shares of everyone."""

    clue: str
    rate: Number
    fitting: Number
    missing: Number


def has_levels(problem: Problem) -> bool:
    clues = problem.ungrouped.clues
    return 1 < len(clues) <= MOST_LEVELS and not any(clue.relative for clue in clues)


def forks(problem: Problem, column: Column) -> Iterator[Fork]:
    parts = (stage.joint[column.name] for stage in problem.update.stages())
    for clue, (before, after) in zip(problem.update.clues, pairwise(parts), strict=True):
        yield Fork(problem.name_of(clue), clue.likelihood[column.name], after, before - after)


def counted_by_clue(problem: Problem) -> Problem:
    """In a population that is whole after every clue."""
    parts = [fork.missing for column in problem.columns for fork in forks(problem, column)]
    return replace(problem.unscaled, more_groups=parts)


def hypothesis_marks(problem: Problem, frame: Frame, column: Column, root: Point, at: Point, room: Number) -> Marks:
    hue, count = frame.palette.hue(column.hue), problem.count(column.prior)
    name = clip(column.name, frame.size, room - breadth(count, frame.size) - 20)
    node = Node(at, room, join(name, ": ", count), frame.palette.tone("paper"), hue, hue)
    yield node.branch(frame, root, -1, hue)
    yield from node.marks(frame)
    yield from node.label(frame, -1, digits.percent(column.prior), hue)


def fitting_node(problem: Problem, frame: Frame, at: Point, room: Number) -> Node:
    text = problem.fitting(problem.left)
    text = where(breadth(text, frame.size) <= room - 12, text, problem.counted(problem.left, "fit", "fits"))
    return plain_node(frame, at, room, text, "evidence", "evidence")


@dataclass(frozen=True)
class ClueTree:
    problem: Problem
    frame: Frame

    @classmethod
    def of(cls, problem: Problem, frame: Frame) -> Self:
        return cls(counted_by_clue(problem), frame)

    @cached_property
    def _names(self) -> list[str]:
        return [f"{self.problem.name_of(clue)}?" for clue in self.problem.update.clues]

    @cached_property
    def _margin(self) -> Number:
        """On the left, for the clues' names."""
        widest = maximum(*(breadth(name, self.frame.size) for name in self._names))
        return minimum(widest + 6, self.frame.width * 0.17)

    @cached_property
    def _slot(self) -> Number:
        return (self.frame.width - self._margin) / len(self.problem.columns)

    @cached_property
    def _step(self) -> Number:
        return (self.frame.height - self.frame.leading * 2) / (len(self._names) + 2)

    @cached_property
    def fits(self) -> Flag:
        """Is there room for every count and label?"""
        counts = (breadth(self.problem.count(column.prior), self.frame.size) for column in self.problem.columns)
        widest = maximum(*counts, self.frame.size * 2.9)
        return (self._step >= self.frame.leading * LINES_A_LEVEL) & (widest + 6 <= self._slot / 2)

    def _y(self, level: int) -> Number:
        return self.frame.leading + self._step * level

    def marks(self) -> Marks:
        problem, frame, middle = self.problem, self.frame, (self._margin + self.frame.width) / 2
        root, foot, room = (middle, self._y(0)), (middle, self._y(len(self._names) + 2)), frame.width - self._margin
        yield from plain_node(frame, root, room, join(problem.everyone, problem.caveat)).marks(frame)
        yield from fitting_node(problem, frame, foot, room).marks(frame)
        for level, name in enumerate(self._names, 2):
            text = clip(name, frame.size, self._margin - 2)
            yield Label(1.0, self._y(level), text, frame.palette.tone("ink"), frame.size, anchor="start")
        for column in problem.columns:
            yield from self._branch(column, root, foot)

    def _branch(self, column: Column, root: Point, foot: Point) -> Marks:
        problem, frame, palette, slot = self.problem, self.frame, self.frame.palette, self._slot
        x, hue, dim = self._margin + slot * (column.hue + 0.5), palette.hue(column.hue), frame.dim(column)
        above: Point = x, self._y(1)
        room, aside = slot / 2 - 2, minimum(slot / 4, frame.size * 3.6)
        yield from hypothesis_marks(problem, frame, column, root, above, slot - 4)
        for level, fork in enumerate(forks(problem, column), 2):
            y, colours = self._y(level), (frame.bright(column), frame.on_bright(column), hue)
            fits = Node((x - aside, y), room, problem.count(fork.fitting), *colours)
            misses = Node((x + aside, y), room, problem.count(fork.missing), dim, palette.tone("ink"), dim)
            yield from (
                fits.branch(frame, above, -1, hue),
                misses.branch(frame, above, -1, palette.hue(column.hue, 0.4), 1.5),
            )
            yield from (*fits.marks(frame), *misses.marks(frame))
            yield from fits.label(frame, -1, digits.percent(fork.rate), hue)
            yield from misses.label(frame, -1, digits.percent(1 - fork.rate), palette.tone("muted"))
            above = fits.at
        yield fits.branch(frame, foot, 1, hue)
        yield from fits.label(frame, 1, problem.chance(column.posterior), hue, bold=True)
