"""Hypotheses that are numbers, on an axis, with the posterior's mean and interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from bayesviz.bayes import Shares
from bayesviz.draw.axes import Tick, x_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Box, Marks, Path, line, room_for, trace
from bayesviz.draw.palette import POSTERIOR, PRIOR
from bayesviz.draw.placing import Placer
from bayesviz.draw.scales import Scale, round_step
from bayesviz.live import Flag, Number, Text, absolute, clamp, digits, maximum, minimum, real, share, where
from bayesviz.live.text import clip, join
from bayesviz.theorem.grouping import MOST_COLUMNS
from bayesviz.theorem.levels import CREDIBLE_LEVEL
from bayesviz.theorem.order import Belief, Order
from bayesviz.theorem.problem import Problem, posterior_or_zero
from bayesviz.theorem.views.strips import visible

MOST_BARS = 200  # with more hypotheses, a bar is the average of some neighbours
MOST_APART = 120  # bars with gaps between them


def is_ordered(problem: Problem) -> bool:
    return Order.of(problem.ungrouped.prior) is not None


def order_of(problem: Problem) -> Order:
    if not (order := Order.of(problem.ungrouped.prior)):
        raise ValueError("These hypotheses are not numbers, so they have no order.")
    return order


def amount_text(order: Order, value: Number) -> Text:
    """A hypothesis's number, or a mean of them, with its unit if that is a sign such as % or °C."""
    unit = "" if order.after[:1].isspace() or len(order.after) > 3 else order.after
    return join(where(value < 0, "−", ""), digits.finer_number(absolute(value)), unit)


@dataclass(frozen=True)
class OrderedChart:
    order: Order
    frame: Frame
    plot: Area

    @cached_property
    def values(self) -> list[Fraction]:
        return list(self.order.values.values())

    @cached_property
    def _gap(self) -> Fraction:
        """The room of one hypothesis: the least distance between two, but never too little to see."""
        least = min(right - left for left, right in pairwise(self.values))
        return max(least, (self.values[-1] - self.values[0]) / max(len(self.values), MOST_BARS))

    @cached_property
    def across(self) -> Scale:
        low, span = self.values[0] - self._gap / 2, self.values[-1] - self.values[0] + self._gap
        return Scale.across(self.plot, lambda value: real((value - low) / span))

    @cached_property
    def _groups(self) -> list[range]:
        count = len(self.values)
        size = math.ceil(count / MOST_BARS)
        return [range(first, min(first + size, count)) for first in range(0, count, size)]

    def heights(self, chances: Sequence[Number]) -> list[Number]:
        """One for each bar."""
        return [sum(real(chances[index]) for index in group) / len(group) for group in self._groups]

    @cached_property
    def sides(self) -> list[tuple[Number, Number]]:
        """The left and right of each bar."""
        half = self._gap * (Fraction(2, 5) if len(self.values) <= MOST_APART else Fraction(1, 2))
        ends = ((self.values[group[0]] - half, self.values[group[-1]] + half) for group in self._groups)
        return [(self.across(low), self.across(high)) for low, high in ends]

    def bars(self, tops: Sequence[Number], colour: Text) -> Path:
        floor = self.plot.bottom
        bars = zip(self.sides, tops, strict=True)
        steps = (
            step for (left, right), top in bars for step in (("M", left, floor), ("V", top), ("H", right), ("V", floor))
        )
        return Path(trace(*steps), CLEAR, 0, fill=colour)

    def shaded(self, belief: Belief, tops: Sequence[Number], level: Number) -> Marks:
        """Bars that are solid inside the interval and pale in its tails."""
        low, high = belief.interval(level)
        inside = ((self.values[group[-1]] >= low) & (self.values[group[0]] <= high) for group in self._groups)
        yield self.bars(tops, self.frame.palette.hue(POSTERIOR, 0.35))
        solid = [where(flag, top, self.plot.bottom) for flag, top in zip(inside, tops, strict=True)]
        yield self.bars(solid, self.frame.palette.hue(POSTERIOR))

    def axis(self) -> Marks:
        """Round numbers. On a phone, every other one."""
        low, high = self.values[0] - self._gap, self.values[-1]
        step = Fraction(f"{round_step(float(high - low)):g}")
        rounds = range(math.floor(low / step) + 1, math.floor(high / step) + 1)
        values = [max(index * step, self.values[0]) for index in sorted({*rounds, *[0] * (low == 0)})]
        texts, placer = [amount_text(self.order, value) for value in values], Placer()
        free = (
            placer.place([(self.across(value), 0.0)], room_for(text, self.frame.size * 1.2), True)[2]
            for value, text in zip(values, texts, strict=True)
        )
        return x_axis(self.frame, self.across, self.plot.bottom, map(Tick, values, texts, free))

    def summary(self, belief: Belief, level: Number, shown: Flag) -> Marks:
        """The mean as a line named at the top, and the interval as a bar named under the ticks."""
        frame, plot, ink = self.frame, self.plot, self.frame.palette.tone("evidence")
        x, ends = clamp(self.across(belief.mean), plot.x, plot.right), belief.interval(level)
        yield Path(line((x, plot.bottom), (x, plot.y - frame.leading * 1.3)), ink, 2.0, shown)
        yield from frame.tag(
            x, plot.y - frame.leading * 1.9, join("mean ", amount_text(self.order, belief.mean)), ink, shown
        )
        left, right = (
            self.across(end + way * self._gap * Fraction(2, 5)) for end, way in zip(ends, (-1, 1), strict=True)
        )
        y, hue = plot.bottom + frame.leading * 1.3 + 10, frame.palette.hue(POSTERIOR)
        yield Path(line((left, y - 5), (left, y), (right, y), (right, y - 5)), hue, 2.5, shown)
        low, high = (amount_text(self.order, end) for end in ends)
        text = join(digits.percent(level), " credible: ", low, " to ", high)
        yield from frame.tag((left + right) / 2, y + frame.leading * 0.7 + 2, text, hue, shown)


def chart_area(frame: Frame, top: Number) -> Area:
    """From `top` down, leaving room for the mean's label above, and below for the ticks and the interval."""
    side, y = frame.size * 1.2, top + frame.leading * 2.5
    return Area(side, y, frame.width - 2 * side, frame.height - y - frame.leading * 2.6 - 14)


def heights_alone(order: Order, chances: Shares[Number], title: str, hue: int, frame: Frame) -> Marks:
    """One row of numbers, such as the prior or the likelihood, with the tallest at the top."""
    chart = OrderedChart(order, frame, chart_area(frame, frame.leading * 1.1))
    tallest, plot = maximum(*chances.values()), chart.plot
    heights = chart.heights([share(chances[name], tallest) for name in order.values])
    yield chart.bars([plot.bottom - height * plot.height for height in heights], frame.palette.hue(hue))
    yield from chart.axis()
    yield from frame.tag(plot.centre, plot.y - frame.leading, title, frame.palette.hue(hue))


def ordered(problem: Problem, frame: Frame) -> Marks:
    """The prior and the posterior to one scale."""
    order = order_of(problem)
    chart = OrderedChart(order, frame, chart_area(frame, frame.leading * 1.1))
    before, after = order.belief(problem.ungrouped.prior), order.belief(posterior_or_zero(problem.ungrouped))
    few = len(order.values) <= MOST_COLUMNS
    yield from _each_named(problem, chart) if few else _as_one_shape(problem, chart, before, after)
    yield from chart.summary(after, CREDIBLE_LEVEL, problem.possible)
    note = "Pale: prior. Solid: posterior" if few else f"The posterior of {len(order.values):,} hypotheses"
    yield frame.note(chart.plot.centre, frame.leading * 0.55, note, frame.width)


def _each_named(problem: Problem, chart: OrderedChart) -> Marks:
    """A few hypotheses keep their own colours, and each has its posterior written over it."""
    frame, plot, columns = chart.frame, chart.plot, {column.name: column for column in problem.columns}
    tallest = maximum(*(chance for column in problem.columns for chance in (column.prior, column.posterior)))
    names, chances = Placer(), Placer()
    yield from x_axis(frame, chart.across, plot.bottom, [])
    for name, (left, right) in zip(chart.order.values, chart.sides, strict=True):
        column, x, half = columns[name], (left + right) / 2, minimum((right - left) / 2, 44.0)
        hue = frame.palette.hue(column.hue)
        was, now = (visible(share(chance, tallest), plot.height) for chance in (column.prior, column.posterior))
        yield Box(Area(x - half, plot.bottom - was, half, was), frame.palette.hue(column.hue, 0.35))
        yield Box(Area(x, plot.bottom - now, half, now), hue)
        under = plot.bottom + frame.leading * 0.6 + 4
        yield from _if_room(
            frame, names, x, under, amount_text(chart.order, chart.order.values[name]) if len(name) > 6 else name, hue
        )
        over = plot.bottom - maximum(was, now) - frame.leading * 0.6
        yield from _if_room(frame, chances, x, over, problem.chance(column.posterior), hue)


def _if_room(frame: Frame, placer: Placer, x: Number, y: Number, text: Text, colour: Text) -> Marks:
    width, height = room_for(text, frame.size)
    x, y, free = placer.place([(clamp(x, width / 2, frame.width - width / 2), y)], (width - 6, height), True)
    return frame.tag(x, y, text, colour, free)


def _as_one_shape(problem: Problem, chart: OrderedChart, before: Belief, after: Belief) -> Marks:
    """Many hypotheses: the posterior as bars, the prior as a line, and only the one asked about named."""
    frame, plot, palette = chart.frame, chart.plot, chart.frame.palette
    priors, posteriors = chart.heights(before.chances), chart.heights(after.chances)
    rise = plot.height / maximum(*priors, *posteriors)
    prior_tops, tops = ([plot.bottom - height * rise for height in heights] for heights in (priors, posteriors))
    yield from chart.shaded(after, tops, CREDIBLE_LEVEL)
    middles = [(left + right) / 2 for left, right in chart.sides]
    yield Path(line(*zip(middles, prior_tops, strict=True)), palette.hue(PRIOR), 2.5)
    yield from chart.axis()
    placer, asked = Placer(), problem.asked
    x, y = chart.across(chart.order.values[asked.name]), maximum(plot.bottom - real(asked.posterior) * rise, plot.y)
    text = join(clip(asked.name, frame.size, frame.width / 2), ": ", problem.chance(asked.posterior))
    yield Path(line((x, y), (x, y - 6)), palette.tone("ink"), 2.0)
    mean, reach = chart.across(after.mean), room_for(text, frame.size)[0] / 2 + 4
    x = where(x < mean, minimum(x, mean - reach), maximum(x, mean + reach))  # clear of the mean's line
    yield from _if_room(frame, placer, x, y - 6 - frame.leading * 0.55, text, palette.tone("ink"))
    # The prior is named at whichever end has less of the posterior in the way.
    near = len(tops) // 12
    left_is_free = tops[near] > tops[-1 - near]
    at = [where(left_is_free, places[near], places[-1 - near]) for places in (middles, prior_tops)]
    yield from _if_room(frame, placer, at[0], at[1] - frame.leading * 0.75, "prior", palette.hue(PRIOR))
