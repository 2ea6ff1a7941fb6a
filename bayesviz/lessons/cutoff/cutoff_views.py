"""A cutoff across two normal curves, with all that follows it: the square, the table, the ROC curve and the costs."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from bayesviz.draw.axes import Tick
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Label, Marks, Path, brace, dot, line, shown_if
from bayesviz.draw.placing import spread
from bayesviz.draw.roc import Roc, roc
from bayesviz.draw.scales import Scale, linear
from bayesviz.lessons.cutoff.binormal import Binormal, Normal
from bayesviz.lessons.cutoff.kind import HIGHEST, LOWEST
from bayesviz.live import Number, Text, clamp, digits, maximum, minimum, no, real, rounded, share, where
from bayesviz.live.text import breadth, join
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.views.cross_table import cross_table
from bayesviz.theorem.views.table_and_square import caption, square_of_cells, table_of
from bayesviz.theorem.views.threshold import Distribution, Threshold, threshold_over, threshold_plot

# Where a curve has its points, in standard deviations: closest together at the top, where it turns fastest.
DEVIATIONS = [math.sinh(step / 11) * 1.25 for step in range(-21, 22)]
COST_STEP = 2


@dataclass(frozen=True)
class CutoffViews:
    diagnosis: Diagnosis
    scores: Binormal
    cutoff: Number
    cell: tuple[str, ...]  # of the cutoff's slider
    costs: tuple[Number, Number]  # of a miss, and of a false alarm

    @cached_property
    def _weights(self) -> tuple[Number, Number]:
        """What each error would cost in all, if the whole of its group had it."""
        problem = self.diagnosis.problem
        sick, healthy = (column.prior * problem.population for column in problem.columns)
        return real(sick * self.costs[0]), real(healthy * self.costs[1])

    @cached_property
    def best(self) -> Number:
        """The cutoff of least cost, to a tenth."""
        return share(rounded(self.scores.best_cutoff(*self._weights, LOWEST, HIGHEST) * 10), 10)

    def cost_at(self, cutoff: Number) -> Number:
        return sum(self.scores.errors(cutoff, *self._weights))

    def _curves(self, frame: Frame, room: Area) -> Marks:
        def distribution(hue: int, normal: Normal) -> Distribution:
            scores = (clamp(real(normal.mean) + z * real(normal.deviation), LOWEST, HIGHEST) for z in DEVIATIONS)
            return Distribution(
                self.diagnosis.groups[hue], hue, [(at, normal.height(at)) for at in scores], normal.mean
            )

        ticks = [Tick(score, str(score)) for score in range(LOWEST, HIGHEST + 1, 20)]
        label = join("positive from ", digits.number(self.cutoff))
        threshold = Threshold(self.cutoff, label, self.cell, LOWEST, HIGHEST, ticks)
        groups = distribution(0, self.scores.sick), distribution(1, self.scores.healthy)
        return threshold_over(*groups, threshold, frame, room)

    def _roc(self, frame: Frame, room: Area) -> Marks:
        """Its points are spaced along the narrower curve, where it turns fastest."""
        sick, healthy = self.scores.sick, self.scores.healthy
        narrow = Normal(
            *(real(where(sick.deviation < healthy.deviation, *pair)) for pair in zip(sick, healthy, strict=True))
        )
        cutoffs = (narrow.mean - z * narrow.deviation for z in DEVIATIONS)
        points = [(0, 0), *((healthy.above(cutoff), sick.above(cutoff)) for cutoff in cutoffs), (1, 1)]
        here = healthy.above(self.cutoff), sick.above(self.cutoff)
        return roc(Roc(points, self.scores.roc_area, [here]), frame, room)

    def curves(self, frame: Frame) -> Marks:
        """Over the people on each side of the cutoff, whom a walk-through counts only later."""
        width, height = minimum(frame.width, frame.height * 2.4), minimum(frame.height, frame.width * 1.05)
        room, counted = Area.around(frame.width / 2, frame.height / 2, width, height), no(frame.step > 0)
        curves = replace(room, height=height - where(counted, frame.leading * 5.2, 0.0))
        yield from self._curves(frame, curves)
        yield from shown_if(counted, self._results(frame, threshold_plot(frame, curves), curves.bottom))

    @cached_property
    def tallies(self) -> dict[str, tuple[Text, Text]]:
        """The sick and the healthy on each side of the cutoff, from left to right."""
        problem = self.diagnosis.problem
        sick, healthy = problem.columns
        missed, cleared = (problem.count(column.prior - column.joint) for column in (sick, healthy))
        alarms = problem.counted(healthy.joint, "false alarms", "false alarm")
        return {
            "negative": (join(missed, " sick missed"), join(cleared, " healthy cleared")),
            "positive": (join(problem.count(sick.joint), " sick caught"), alarms),
        }

    def _results(self, frame: Frame, plot: Area, y: Number) -> Marks:
        size, leading, tone, problem = frame.size, frame.leading, frame.palette.tone, self.diagnosis.problem
        x = Scale.across(plot, linear(LOWEST, HIGHEST))(self.cutoff)
        sides = (plot.x, maximum(x - 3, plot.x)), (minimum(x + 3, plot.right), plot.right)
        widths = [maximum(*(breadth(text, size) for text in texts)) + 12 for texts in self.tallies.values()]
        centres = spread([(start + end) / 2 for start, end in sides], widths, 0.0, frame.width)
        for (result, texts), side, centre in zip(self.tallies.items(), sides, centres, strict=True):
            yield Path(brace(*side, y + 2, leading * 0.5), tone("muted"))
            yield Label(centre, y + leading * 1.2, result, tone("ink"), size)
            for hue, text in enumerate(texts):
                yield Label(centre, y + leading * (2.2 + hue), text, frame.palette.hue(hue), size, bold=True)
        everyone = join(problem.headcount, where(problem.rounded, ", rounded", ""))
        equal = frame.either(". Each curve has the same area, however rare its group.", ". Curves have equal areas.")
        yield frame.note(frame.width / 2, y + leading * 4.5, join(everyone, equal), frame.width)

    def curves_and_roc(self, frame: Frame) -> Marks:
        """Side by side; on a phone the ROC curve goes underneath."""
        either, width, height = frame.either, frame.width, frame.height
        side = minimum(width * 0.42, height * 1.05)
        tall = minimum(height, side * 0.95)
        curves = Area(
            0.0, either((height - tall) / 2, 0.0), either(width - side - 12, width), either(tall, height * 0.44)
        )
        yield from self._curves(frame, curves)
        yield from self._roc(
            frame,
            Area(
                either(width - side, 0.0),
                either(0.0, curves.bottom),
                either(side, width),
                either(height, height * 0.56),
            ),
        )

    def everything(self, frame: Frame) -> Marks:
        """The curves over the square and the table, beside the ROC curve. A phone has no room for the table."""
        either, width, height = frame.either, frame.width, frame.height
        side, foot = minimum(width * 0.31, height * 0.8), frame.leading * 1.3
        top = Area(0.0, 0.0, either(width - side - 8, width), height * 0.46)
        under = Area(0.0, top.bottom, top.width, height - top.bottom - either(0.0, foot))
        square = replace(under, width=under.width * either(0.45, 0.48))
        table = Area(square.right + 4, under.y + 4, under.width - square.width - 12, under.height - 4)
        beside = Area(
            either(width - side, square.right),
            either(0.0, under.y),
            either(side, width - square.right),
            either(height - foot, under.height),
        )
        yield from self._curves(frame, top)
        yield from square_of_cells(self.diagnosis, frame, square)
        yield from shown_if(no(frame.narrow), cross_table(table_of(self.diagnosis), frame, table))
        yield from self._roc(frame, beside)
        yield caption(self.diagnosis, frame, Area(either(beside.x, 0.0), height - foot, either(side, width), foot))

    def cost(self, frame: Frame) -> Marks:
        """Under the curves, and on their axis: what the errors cost at every cutoff."""
        tone, size, width = frame.palette.tone, frame.size, minimum(frame.width, frame.height * 2.4)
        top = Area((frame.width - width) / 2, 0.0, width, frame.height * 0.48)
        upper = threshold_plot(frame, top)
        plot = Area(
            upper.x, top.bottom + frame.leading * 1.5, upper.width, frame.height - top.bottom - frame.leading * 3.3
        )
        across = Scale.across(plot, linear(LOWEST, HIGHEST))
        cutoffs = range(LOWEST, HIGHEST + 1, COST_STEP)
        errors = [self.scores.errors(cutoff, *self._weights) for cutoff in cutoffs]
        tallest = maximum(*map(sum, errors))
        up = Scale.up(plot, lambda cost: share(cost, tallest))
        now, least = self.cost_at(self.cutoff), self.cost_at(self.best)

        yield from self._curves(frame, top)
        yield Path(line((plot.x, plot.bottom), (plot.right, plot.bottom)), tone("muted"))
        for hue, costs in enumerate(zip(*errors, strict=True)):
            yield Path(line(*zip(map(across, cutoffs), map(up, costs), strict=True)), frame.palette.hue(hue), 2)
        yield Path(
            line(*((across(at), up(sum(both))) for at, both in zip(cutoffs, errors, strict=True))), tone("ink"), 3.5
        )
        x, best = across(self.cutoff), across(self.best)
        yield Path(line((x, plot.y), (x, plot.bottom)), tone("evidence"), 1.5)
        yield dot(x, up(now), tone("evidence"), tone("paper"))
        green = frame.palette.hue(2)
        yield Path(line((best, upper.y + frame.leading * 1.4), (best, upper.bottom)), green, 2)
        yield Path(line((best, up(least)), (best, plot.bottom + 8)), green, 2)
        yield dot(best, up(least), green, tone("paper"), 5.5)
        y = plot.y - frame.leading * 0.7
        yield Label(plot.x, y, "false alarms", frame.palette.hue(1), size, bold=True, anchor="start")
        yield Label(plot.right, y, "misses", frame.palette.hue(0), size, bold=True, anchor="end")
        everyone = frame.either(join(" for ", self.diagnosis.problem.headcount), "")
        total = join("total cost ", digits.number(now), everyone)
        yield Label(plot.centre + size, y, total, tone("ink"), size, bold=True)
        text = join("best cutoff ", digits.number(self.best), ", costing ", digits.number(least))
        half = breadth(text, size) / 2 + 4
        yield Label(
            clamp(best, half, frame.width - half), plot.bottom + 10 + frame.leading * 0.6, text, green, size, bold=True
        )
