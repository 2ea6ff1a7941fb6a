"""A test whose score follows one normal curve among the sick, and another among the healthy."""

from dataclasses import dataclass
from typing import NamedTuple

from bayesviz.live import (
    Number,
    clamp,
    exp,
    log,
    magnitude,
    minimum,
    normal_cdf,
    real,
    rounded,
    share,
    sqrt,
    ten,
    where,
)

DIGITS = 9  # that a rate keeps when it is made exact


class Normal(NamedTuple):
    mean: Number
    deviation: Number

    def below(self, score: Number) -> Number:
        return normal_cdf((real(score) - real(self.mean)) / real(self.deviation))

    def above(self, score: Number) -> Number:
        return normal_cdf((real(self.mean) - real(score)) / real(self.deviation))

    def height(self, score: Number) -> Number:
        """In proportion to the density."""
        z = (score - real(self.mean)) / real(self.deviation)
        return exp(z * z * -0.5) / real(self.deviation)

    def exactly_above(self, score: Number) -> Number:
        """The share above a score as a fraction, for an `Update`. Neither it nor the rest is ever rounded to 0."""
        tail = minimum(self.below(score), self.above(score))
        unit = ten(DIGITS - 1 - magnitude(tail))
        exact = share(rounded(tail * real(unit)), unit)
        return where(score > self.mean, exact, 1 - exact)


@dataclass(frozen=True)
class Binormal:
    """The mean of the sick is not below that of the healthy, and a score at the cutoff or above it is positive."""

    sick: Normal
    healthy: Normal

    @property
    def roc_area(self) -> Number:
        """The chance that a sick person outscores a healthy one."""
        sick, healthy = self.sick, self.healthy
        spread = sqrt(sick.deviation * sick.deviation + healthy.deviation * healthy.deviation)
        return normal_cdf(real(sick.mean - healthy.mean) / spread)

    def errors(self, cutoff: Number, miss: Number, false_alarm: Number) -> tuple[Number, Number]:
        """The cost of the misses and of the false alarms, given what each would cost if a whole group had it."""
        return real(miss) * self.sick.below(cutoff), real(false_alarm) * self.healthy.above(cutoff)

    def best_cutoff(self, miss: Number, false_alarm: Number, low: int, high: int) -> Number:
        """The cutoff from `low` to `high` at which `errors` total least.

        That is an end of the range, or where the likelihood ratio rises through `false_alarm / miss`. The ratio's log
        is a quadratic in the score, which is measured here from the mean of the healthy.
        """
        sick, healthy = (real(group.deviation) for group in (self.sick, self.healthy))
        gap, wanted = real(self.sick.mean - self.healthy.mean), log(false_alarm + 1e-300) - log(miss + 1e-300)
        a, b = (1 / (healthy * healthy) - 1 / (sick * sick)) / 2, gap / (sick * sick)
        c = log(healthy / sick) - gap * b / 2 - wanted
        best = clamp(real(self.healthy.mean) - share(2 * c, b + sqrt(b * b - 4 * a * c)), low, high)
        for end in (low, high):
            at_end, at_best = (sum(self.errors(cutoff, miss, false_alarm)) for cutoff in (end, best))
            best = where(at_end < at_best, end, best)
        return best
