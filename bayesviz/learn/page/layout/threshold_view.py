"""The view "Threshold": two classes' scores, the confusion matrix and the ROC curve, all following one slider."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from bayesviz.draw.axes import Tick
from bayesviz.draw.elements import Content, between, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks
from bayesviz.draw.roc import Roc, roc
from bayesviz.exact import quoted
from bayesviz.learn.page.tuning_sliders import THRESHOLD, LiveTuning
from bayesviz.learn.ranking import Ranking
from bayesviz.live import Flag, Number, Text, clamp, digits, log, minimum, no, pick, same, where
from bayesviz.live.text import join
from bayesviz.theorem.exports.report import Table, text_in
from bayesviz.theorem.terms import lighting
from bayesviz.theorem.two_by_two import TwoByTwo
from bayesviz.theorem.views.cross_table import CrossTable, cross_table
from bayesviz.theorem.views.threshold import Distribution, Threshold, threshold_over

CELL = ("threshold",)
MEASURES = {"ppv": "precision", "sensitivity": "recall"}
MOST_ROC_POINTS = 160
AXES = {2: 1, 4: 2, 6: 3, 12: 6}  # the power of ten of the longest odds on the axis -> that of the tick half way
ODDS = {1: "10", 2: "100", 3: "1,000", 4: "10⁴", 6: "10⁶", 12: "10¹²"}


@dataclass(frozen=True)
class Thresholding:
    """The counts at every stop of the slider are in the page, so a drag needs no server."""

    numbers: LiveTuning
    ranking: Ranking

    @cached_property
    def classes(self) -> list[str]:
        """The positive one first."""
        return sorted(self.numbers.classes, key=self.numbers.positive.__ne__)

    @cached_property
    def _stops(self) -> list[Fraction]:
        return sorted({self.numbers.tuning.threshold, *(stop for _, stop in THRESHOLD.scale.stops)})

    @cached_property
    def _place(self) -> Number:
        return _place_among(self._stops, THRESHOLD.value, 0)

    @property
    def between_stops(self) -> Flag:
        """Was a threshold typed whose counts are not in the page?"""
        return no(same(pick(self._place, self._stops), THRESHOLD.value))

    @cached_property
    def counts(self) -> TwoByTwo:
        called = [self.ranking.called_positive(replace(self.numbers.tuning, threshold=stop)) for stop in self._stops]
        return self._with_negatives(*(pick(self._place, column) for column in zip(*called, strict=True)))

    def _with_negatives(self, tp: Number, fp: Number) -> TwoByTwo:
        positives, negatives = self.ranking.sizes
        return TwoByTwo(tp, fp, positives - tp, negatives - fp)

    def tables(self) -> list[Table]:
        """The figures at the threshold as it stands."""
        tuning = self.numbers.tuning
        counts = self._with_negatives(*self.ranking.called_positive(tuning))
        cells = (counts.tp, counts.fp), (counts.fn, counts.tn)
        rows = [[f"called {name}", *map(digits.count, row)] for name, row in zip(self.classes, cells, strict=True)]
        measured: list[list[Text]] = [[title, text_in(_measure(counts, name))] for name, title in MEASURES.items()]
        measured += [["area under the ROC curve", digits.decimal(self.ranking.area)]]
        at = f"At a threshold of {digits.percent(tuning.threshold)} for {quoted(self.classes[0])}."
        return [
            Table("Columns are the true classes.", ["", *self.classes], rows),
            Table(at, ["measure", "value"], measured),
        ]

    @cached_property
    def _power(self) -> int:
        """Of the longest odds on the axis, which holds nine rows in ten if it can."""
        scores = abs(np.concatenate([self.ranking.positives, self.ranking.negatives])).clip(max=1e3)
        return next((power for power in AXES if np.quantile(scores, 0.9) <= power * math.log(10)), max(AXES))

    def draw(self, frame: Frame) -> Marks:
        """The scores over the matrix, with the curve beside them. On a phone the matrix and the curve share a row."""
        either, width, height = frame.either, frame.width, frame.height
        left, top = either(width - minimum(width * 0.42, height + 20), width), height * either(0.56, 0.47)
        positive, negative = self._distributions()
        yield from threshold_over(positive, negative, self._threshold(), frame, Area(0.0, 0.0, left, top))
        hues = [self.numbers.hues[name] for name in self.classes]
        called = [join(either("called ", "→ "), name) for name in self.classes]
        matrix = replace(CrossTable.of(self.counts, self.classes, called, hues), bright=None)
        yield from cross_table(matrix, frame, Area(0.0, top + 8, either(left - 16, width * 0.54), height - top - 8))
        point = 1 - self.counts.share("specificity"), self.counts.share("sensitivity")
        curve = Roc(
            _corners(self.ranking.roc), self.ranking.area, [point], "false positive rate", "recall", (hues[0], hues[1])
        )
        x, y = either(left, width * 0.55), either(0.0, top)
        yield from roc(curve, frame, Area(x, y, width - x, height - y))

    def _distributions(self) -> list[Distribution]:
        end, rows = self._power * math.log(10), sum(self.ranking.sizes)
        edges = np.linspace(-end, end, 25 if rows > 100 else 13)
        return [
            Distribution.histogram(name, self.numbers.hues[name], edges.tolist(), heights.tolist())
            for name, heights in zip(self.classes, self.ranking.histograms(edges), strict=True)
        ]

    def _threshold(self) -> Threshold:
        end, chance, powers = self._power * math.log(10), THRESHOLD.value, (self._power, AXES[self._power])
        ticks = [Tick(0, "1:1")]
        for power in powers:
            ticks += [Tick(-power * math.log(10), f"1:{ODDS[power]}"), Tick(power * math.log(10), f"{ODDS[power]}:1")]
        score = clamp(log(chance) - log(1 - chance), -end, end)
        return Threshold(score, join("threshold ", digits.percent(chance)), CELL, -end, end, ticks, "logistic")

    def measures(self) -> Content:
        terms = (lighting(name, f"{title} ", _measure(self.counts, name)) for name, title in MEASURES.items())
        return el("p.measured", between(" ", terms))


def _measure(counts: TwoByTwo, name: str) -> Content:
    part, whole = counts.division(name)
    return join(digits.count(part), "/", digits.count(whole), " = "), el("b", counts.percent(name, "none"))


def _place_among(stops: Sequence[Fraction], value: Number, first: int) -> Number:
    """The place of the last stop that is not above a value, by halving."""
    if len(stops) == 1:
        return first
    half = len(stops) // 2
    return where(
        value < stops[half], _place_among(stops[:half], value, first), _place_among(stops[half:], value, first + half)
    )


def _corners(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """A curve without the points that lie along its straight runs, and thinned if it is still long."""
    turns = (b for a, b, c in zip(points, points[1:], points[2:], strict=False) if a[0] != c[0] and a[1] != c[1])
    inner = list(turns)
    return [points[0], *inner[:: math.ceil(len(inner) / MOST_ROC_POINTS) or 1], points[-1]]
