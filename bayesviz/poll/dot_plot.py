"""A room's guesses as stacks of dots over an axis from 0% to 100%, and where the answer falls among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.draw.axes import Tick, x_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, IconMask, Label, Marks, Path, dot, line, tag
from bayesviz.draw.palette import OTHER
from bayesviz.draw.scales import Scale
from bayesviz.live import (
    Flag,
    Number,
    Text,
    absolute,
    ceiling,
    clamp,
    digits,
    floor,
    maximum,
    no,
    pick,
    rounded,
    same,
    sqrt,
    where,
)
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.views.people import THING, icon_outline

STACKS = 21  # one at every 5%
SMALLEST_DOT, LARGEST_DOT = 5, 64


@dataclass(frozen=True)
class Callout:
    """Words that point at one value."""

    value: Number
    text: Text
    shown: Flag


@dataclass(frozen=True)
class Guesses:
    stacks: Sequence[Number]  # how many are nearest to each stack's place
    answer: Callout
    clusters: Sequence[Callout]  # those that are shown come first
    hue: int  # of the answer
    first_stacks: Sequence[Number] = ()  # those of the first vote, if there have been two
    has_two_votes: Flag = False

    @property
    def heading(self) -> Text:
        count = sum(self.stacks)
        return join(digits.count(count), where(same(count, 1), " guess", " guesses"))


def stack_of(guess: Number) -> Number:
    return rounded(guess * (STACKS - 1))


@dataclass(frozen=True)
class _Grid:
    """A stack is as many dots wide as the tallest needs. Past that, a dot stands for several guesses."""

    room: Area
    tallest: Number

    @cached_property
    def across(self) -> Number:
        width = self.room.width / STACKS
        needed = ceiling(sqrt(self.tallest * width / self.room.height) * 1.05)
        return clamp(needed, where(width > LARGEST_DOT, 3, 1), maximum(floor(width / SMALLEST_DOT), 1))

    @cached_property
    def tile(self) -> Number:
        return maximum(floor(self.room.width / STACKS / self.across), 1)

    @cached_property
    def each(self) -> Number:
        return ceiling(self.tallest / (self.across * maximum(floor(self.room.height / self.tile) - 1, 1)))

    @cached_property
    def ground(self) -> Number:
        """The dots are tiled from the picture's corner, so this and each stack's side are whole tiles from it."""
        return floor(self.room.bottom / self.tile) * self.tile

    @cached_property
    def left(self) -> Number:
        return floor((self.room.centre - STACKS * self.across * self.tile / 2) / self.tile) * self.tile

    def outline(self, stacks: Sequence[Number]) -> Text:
        """Over the tops of stacks that are not drawn."""
        width, rise = self.across * self.tile, self.tile / (self.across * self.each)
        tops = (
            ("V", self.ground - count * rise, "H", self.left + width * (place + 1))
            for place, count in enumerate(stacks)
        )
        return join("M", self.left, ",", self.ground, *(part for top in tops for part in top), "V", self.ground)

    def stack(self, place: int, count: Number) -> tuple[Area, Area]:
        """Its full rows, and the row on top of them."""
        dots, across, tile = ceiling(count / self.each), self.across, self.tile
        full, side = floor(dots / across), self.left + place * across * tile
        rest, top = dots - full * across, self.ground - full * tile
        last = Area(side + floor((across - rest) / 2) * tile, top - tile, rest * tile, tile)
        return Area(side, top, across * tile, full * tile), last


def _lines_of(callouts: Sequence[Callout], spans: Sequence[tuple[Number, Number]]) -> list[Number]:
    """The line of text for each label, given its middle and half its width.

    Of two that meet, the one nearer an end of the axis is higher, so that its pointer passes beside the other.
    """
    outward = [absolute(callout.value - Fraction(1, 2)) for callout in callouts]

    def is_above(one: int, other: int) -> Flag:
        (middle, half), (beside, reach) = spans[one], spans[other]
        outer = outward[one] >= outward[other] if one < other else outward[one] > outward[other]
        return callouts[one].shown & outer & (absolute(middle - beside) < half + reach + 12)

    places = range(len(callouts))
    above = [{one: is_above(one, other) for one in places if one != other} for other in places]
    lines: list[Number] = [0 for _ in places]
    for _ in places[1:]:
        lines = [maximum(0, *(where(is_so, lines[one] + 1, 0) for one, is_so in own.items())) for own in above]
    return lines


def dot_plot(guesses: Guesses, frame: Frame) -> Marks:
    ink, muted, paper = map(frame.palette.tone, ("ink", "muted", "paper"))
    size, callouts = frame.size * frame.either(1.3, 1.0), [guesses.answer, *guesses.clusters]
    texts = [clip(callout.text, size, frame.width - 12) for callout in callouts]
    halves = [breadth(text, size) / 2 + 6 for text in texts]
    middles = [  # a label begins over its value, and runs towards the middle of the axis
        clamp(
            frame.width * (0.04 + 0.92 * one.value) + where(one.value < 0.5, 1, -1) * (half - size),
            half,
            frame.width - half,
        )
        for one, half in zip(callouts, halves, strict=True)
    ]
    lines, leading = _lines_of(callouts, list(zip(middles, halves, strict=True))), size * 1.45
    top = maximum(*(where(one.shown, (number + 1.4) * leading, 0) for one, number in zip(callouts, lines, strict=True)))
    room = Area(frame.width * 0.02, top, frame.width * 0.96, maximum(frame.height - top - frame.leading * 2.5 - 8, 40))

    grid, tops = _Grid(room, maximum(1, *guesses.stacks, *guesses.first_stacks)), []
    for place, count in enumerate(guesses.stacks):
        full, last = grid.stack(place, count)
        yield from (Box(full, muted), Box(last, muted))
        tops.append(where(last.width > 0, last.y, full.y))
    yield IconMask(Area(0, 0, frame.width, grid.ground + 1), grid.tile, icon_outline(THING, grid.tile))

    width, axis = grid.across * grid.tile, grid.ground + 4
    if guesses.first_stacks:
        yield Path(grid.outline(guesses.first_stacks), frame.palette.hue(OTHER), 2.5, guesses.has_two_votes)
    scale = Scale(grid.left + width / 2, (STACKS - 1) * width)
    ticks = (Tick(Fraction(n, 10), f"{10 * n}%", n % 2 == 0 or no(frame.narrow)) for n in range(11))
    yield from x_axis(frame, scale, axis, ticks)
    each = where(grid.each > 1, join("a dot for up to ", digits.count(grid.each)), "a dot for each")
    legend = join(guesses.heading, frame.either(" to the nearest 5%, ", ", "), each)
    legend = where(guesses.has_two_votes, join("Outline: the first vote. Dots: the second, ", legend), legend)
    yield frame.note(frame.width / 2, axis + frame.leading * 1.9, legend, frame.width)

    hue, answer = frame.palette.hue(guesses.hue), guesses.answer
    for cluster, number in zip(guesses.clusters, lines[1:], strict=True):
        x, end = scale(cluster.value), pick(stack_of(cluster.value), tops) - 3
        yield Path(line((x, leading * (number + 1)), (x, end)), muted, shown=cluster.shown)
    x = scale(answer.value)
    yield Path(line((x, leading * (lines[0] + 1)), (x, axis)), hue, 3, answer.shown)
    yield dot(x, axis + 2, hue, paper, size * 0.3, answer.shown)
    for callout, text, middle, number in zip(callouts, texts, middles, lines, strict=True):
        colour = hue if callout is answer else ink
        yield from tag(Label(middle, leading * (number + 0.5), text, colour, size, callout.shown, bold=True), paper)
