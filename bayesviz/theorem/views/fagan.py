"""Fagan's nomogram: a straight line from the prior, through the likelihood ratio, ends at the posterior."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from bayesviz.bayes import Clue, Update
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Handle, Label, Marks, Path, dot, line, tag
from bayesviz.live import (
    Flag,
    Number,
    Text,
    absolute,
    clamp,
    digits,
    every,
    held,
    log,
    maximum,
    minimum,
    no,
    some,
    where,
)
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.diagnosis import ratio_text
from bayesviz.theorem.problem import Problem, chance_of

NEAR, FAR = math.log(10**3), math.log(10**6)  # the log of the longest odds on the usual axes, and on the longer ones
ENDLESS = 1e6  # stands for the log of 0, so that two of them can be subtracted
MOST_LINES = 3  # more clues than this are drawn as one
_RARE = [Fraction(1, 10**power) for power in range(1, 7)]
_BETWEEN = [Fraction(lead, 1000) for lead in (2, 5, 20, 50, 200)]
Cell = tuple[str, ...]


def has_two_hypotheses(problem: Problem) -> bool:
    return len(problem.ungrouped.prior) == 2


@dataclass(frozen=True)
class Additions:
    """What a page may add to the plain nomogram."""

    titles: tuple[str, str] = ("prior", "posterior")
    others: Sequence[Clue[Number]] = ()  # results that were not seen, for a faint line each
    bounds: Sequence[Sequence[Clue[Number]]] = ()  # for each band, the clues whose lines are its two edges
    ratio_cell: Cell | None = None  # of a slider for the last clue's ratio. The line's right end then moves that.


class NomogramTick(NamedTuple):
    y: Number
    text: Text
    shown: Flag
    labelled: Flag


def _log(value: Number) -> Number:
    return maximum(log(value), -ENDLESS)


@dataclass(frozen=True)
class Ruling:
    """One line: an update by its last clue, as natural logs of odds for the asked hypothesis."""

    update: Update[Number]
    asked: str

    def _sides(self, shares: dict[str, Number]) -> tuple[Number, Number]:
        (other,) = shares.keys() - {self.asked}
        return shares[self.asked], shares[other]

    def _log_ratio(self, shares: dict[str, Number]) -> Number:
        above, below = self._sides(shares)
        return _log(above) - _log(below)

    @cached_property
    def _earlier(self) -> Update[Number]:
        return self.update.after(len(self.update.clues) - 1)

    @cached_property
    def logs(self) -> list[Number]:
        """Of the odds before, the ratio, and the odds after."""
        rows = self._earlier.joint, dict(self.update.clues[-1].likelihood), self.update.joint
        return [self._log_ratio(row) for row in rows]

    @cached_property
    def texts(self) -> list[Text]:
        ratio = ratio_text(*self._sides(dict(self.update.clues[-1].likelihood)))
        return [chance_of(self.asked, self._earlier), join("× ", ratio), chance_of(self.asked, self.update)]

    @property
    def possible(self) -> Flag:
        return self.update.total > 0


def fagan(problem: Problem, frame: Frame, additions: Additions | None = None) -> Marks:
    return Nomogram(problem, frame, additions or Additions()).marks()


@dataclass(frozen=True)
class Nomogram:
    problem: Problem
    frame: Frame
    additions: Additions

    @cached_property
    def rulings(self) -> list[Ruling]:
        """Each starts where the one before it ended."""
        update = self.problem.update
        if not 0 < len(update.clues) <= MOST_LINES:
            return [self._from_the_prior(Clue("", "", {"": update.likelihood}))]
        return [Ruling(update.after(seen + 1), self.problem.asked_name) for seen in range(len(update.clues))]

    def _from_the_prior(self, clue: Clue[Number]) -> Ruling:
        return Ruling(Update(self.problem.update.prior, (clue,), check=False), self.problem.asked_name)

    @cached_property
    def others(self) -> list[Ruling]:
        return [self._from_the_prior(clue) for clue in self.additions.others]

    @cached_property
    def _sizes(self) -> list[Number]:
        """How far from even odds the ends of the lines are."""
        return [absolute(end) for ruling in self.rulings for end in ruling.logs[::2]]

    @cached_property
    def far(self) -> Flag:
        return held(some((size > NEAR) & (size < ENDLESS / 2) for size in self._sizes))

    @cached_property
    def reach(self) -> Number:
        return where(self.far, FAR, NEAR)

    @property
    def _room_for_results(self) -> Number:
        """Where there are several, the right end of each line names its result."""
        size = self.frame.size
        room: Number = size * 9.5
        for ruling in (*self.rulings, *self.others) if self.others else ():
            room = maximum(room, breadth(f"0.000% {ruling.update.clues[-1].outcome}", size + 3) + 16)
        return minimum(room, maximum(size * 9.5, self.frame.width * 0.35))

    @cached_property
    def plot(self) -> Area:
        frame = self.frame
        above, below = frame.leading * 1.9, frame.leading * 1.7
        left, right = frame.size * 5.8, frame.either(self._room_for_results, frame.size * 5.8)
        height = frame.height - above - below
        width = minimum(frame.width - left - right, height * where(frame.zoom > 1, 3.0, 1.75))
        return Area(minimum((frame.width - width) / 2, frame.width - right - width), above, width, height)

    @cached_property
    def spans(self) -> list[Number]:
        """For each axis, the pixels that one unit of the log moves down it."""
        unit = self.plot.height / 2 / self.reach
        return [unit, unit * -0.5, -unit]

    @cached_property
    def xs(self) -> list[Number]:
        return [self.plot.x, self.plot.centre, self.plot.right]

    def y(self, axis: int, log_of_value: Number) -> Number:
        return clamp(self.plot.middle + self.spans[axis] * log_of_value, self.plot.y, self.plot.bottom)

    def points(self, ruling: Ruling) -> list[tuple[Number, Number]]:
        return [(x, self.y(axis, ruling.logs[axis])) for axis, x in enumerate(self.xs)]

    def marks(self) -> Marks:
        frame, tone, hue = self.frame, self.frame.palette.tone, self.frame.palette.hue(self.problem.asked.hue)
        for low, high in self.additions.bounds:
            edges = [self.points(self._from_the_prior(clue)) for clue in (low, high)]
            wash = frame.palette.wash(self.problem.asked.hue, 0.2)
            yield Path(join(line(*edges[0], *edges[1][::-1]), "Z"), CLEAR, 0, fill=wash)
        for axis in range(3):
            yield from self._axis(axis)
        for ruling in self.others:
            yield Path(line(*self.points(ruling)), tone("muted"), 1.5, ruling.possible)
        for earlier, later in pairwise(self.rulings):
            yield Path(line(self.points(earlier)[2], self.points(later)[0]), tone("rule"), 1.5, earlier.possible)
        for ruling in self.rulings:
            yield Path(line(*self.points(ruling)), hue, 3.5, ruling.possible)
            for x, y in self.points(ruling):
                yield dot(x, y, hue, tone("paper"), 5.5, ruling.possible)
        yield from self._ratios()
        yield from self._words()
        yield from self._handles()

    def _ticks(self, axis: int) -> list[NomogramTick]:
        def tick(size: float, text: Text, labelled: Flag = True, between: bool = False) -> NomogramTick:
            shown = no(self.far) if between else abs(size) < NEAR + 0.1 or self.far
            return NomogramTick(self.plot.middle + self.spans[axis] * size, text, shown, shown & labelled)

        if axis == 1:
            roomy = self.spans[0] * math.log(10) / 2 > self.frame.size * 1.2
            powers = {power: Fraction(10) ** power for power in range(-6, 7)}
            whole = [tick(log(ratio), digits.number(ratio), power % 2 == 0 or roomy) for power, ratio in powers.items()]
            leads = (lead * powers[power] for power in range(-3, 3) for lead in (2, 5))
            return whole + [tick(log(ratio), "", labelled=False, between=True) for ratio in leads]
        roomy = self.spans[0] * math.log(2) > self.frame.size * 1.1
        chances = [Fraction(1, 2), *_RARE, *(1 - rare for rare in _RARE)]
        whole = [tick(log(chance / (1 - chance)), digits.percent(chance)) for chance in chances]
        between = [*_BETWEEN, *(1 - chance for chance in _BETWEEN)]
        return whole + [tick(log(one / (1 - one)), digits.percent(one), roomy, between=True) for one in between]

    def _lines(self, axis: int) -> list[tuple[Ruling, Text]]:
        """Those that have a value on an axis, with their colours. The most important come first."""
        palette = self.frame.palette
        seen = [(ruling, palette.hue(self.problem.asked.hue)) for ruling in self.rulings[:: -1 if axis else 1]]
        return seen + [(ruling, palette.tone("muted")) for ruling in self.others if axis]

    def _is_clear(self, y: Number, taken: Sequence[Number]) -> Flag:
        return every(absolute(y - other) > self.frame.leading for other in taken)

    def _axis(self, axis: int) -> Marks:
        """A label gives way to a more important one at the same height."""
        frame, x, way, ticks = self.frame, self.xs[axis], 1 if axis else -1, self._ticks(axis)
        muted, size = frame.palette.tone("muted"), frame.size + frame.either(3, 0)
        anchor: Literal["start", "end"] = "start" if axis else "end"
        taken: list[Number] = []
        for ruling, colour in self._lines(axis) if axis != 1 else ():
            y, text = self.points(ruling)[axis][1], ruling.texts[axis]
            if axis and self.others:
                text = frame.either(join(text, f" {ruling.update.clues[-1].outcome}"), text)
            fitted = clip(text, size, (frame.width - self.plot.right if axis else self.plot.x) - 12)
            yield Label(x + 12 * way, y, fitted, colour, size, self._is_clear(y, taken), bold=True, anchor=anchor)
            taken.append(y)
        strokes = (where(tick.shown, line((x, tick.y), (x + 5 * way, tick.y)), "") for tick in ticks)
        yield Path(join(line((x, self.plot.y), (x, self.plot.bottom)), *strokes), muted)
        for y, text, _, labelled in ticks:
            if labelled is not False:
                yield Label(x + 9 * way, y, text, muted, frame.size, labelled & self._is_clear(y, taken), anchor=anchor)

    def _ratios(self) -> Marks:
        """Each is written on its line, before the middle axis. Where there is room, they take turns in two places."""
        frame = self.frame
        taken: list[Number] = []
        for place, (ruling, colour) in enumerate(self._lines(1)):
            (left, start), (middle, crossing), _ = self.points(ruling)
            back = breadth(ruling.texts[1], frame.size) / 2 + 16 + frame.either(frame.size * 6.5 * (place % 2), 0)
            y = crossing + (start - crossing) * back / (middle - left)
            shown = frame.either(self._is_clear(y, taken[place % 2 :: 2]), self._is_clear(y, taken))
            label = Label(middle - back, y, ruling.texts[1], colour, frame.size, shown, bold=True)
            yield from tag(label, frame.palette.tone("paper"))
            taken.append(y)

    def _words(self) -> Marks:
        frame, (before, after), ink = self.frame, self.additions.titles, self.frame.palette.tone("ink")
        titles = before, frame.either("likelihood ratio", "ratio"), after
        for x, title in zip(self.xs, titles, strict=True):
            yield Label(x, frame.leading * 0.7, title, ink, frame.size, bold=True)
        bent = some(size > self.reach + 1e-9 for size in self._sizes)
        how = "Each posterior is the next prior." if len(self.rulings) > 1 else "A straight line does the multiplying."
        usual = join(f"Both outer axes are P({self.problem.asked_name}).", frame.either(f" {how}", ""))
        note = where(bent, "An end is off the scale, so the line bends.", usual)
        yield frame.note(frame.width / 2, frame.height - frame.leading * 0.6, note, frame.width - 8)

    def _handles(self) -> Marks:
        """The left end moves the prior. The right end turns the line about its ratio, unless the ratio can move."""
        problem, first, last, middle = self.problem, self.rulings[0], self.rulings[-1], self.plot.middle
        hue, prior = self.frame.palette.hue(problem.asked.hue), ("prior", problem.columns[0].name)
        sign = 1 if problem.asked is problem.columns[0] else -1
        (left, _, _), (_, pivot, right), down = self.points(first), self.points(last), self.spans
        yield Handle(*left, prior, "y", middle, sign * down[0], hue, True, "logistic")
        if cell := self.additions.ratio_cell:
            finite = absolute(last.logs[0]) < ENDLESS / 2
            yield Handle(*pivot, cell, "y", middle, down[1], hue, True, "exponential")
            yield Handle(*right, cell, "y", middle + down[2] * last.logs[0], down[2], hue, finite, "exponential")
        else:
            ratio = sum(ruling.logs[1] for ruling in self.rulings)
            finite = (absolute(ratio) < ENDLESS / 2) & last.possible
            yield Handle(*right, prior, "y", middle + down[2] * ratio, sign * down[2], hue, finite, "logistic")
