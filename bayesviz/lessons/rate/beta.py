"""A belief about a rate that has the shape of a Beta curve. Its numbers may be live, and are not checked."""

from dataclasses import dataclass
from functools import cached_property

from bayesviz.lessons.rate.beta_operations import beta_below, beta_density, beta_exceeds, beta_quantile
from bayesviz.live import Flag, Number, clamp, maximum, minimum, no, real, same, share, sqrt, where


@dataclass(frozen=True)
class Beta:
    a: Number
    b: Number

    def given(self, yes: Number, no: Number) -> "Beta":
        """The likelihood has the prior's own form, so multiplying by it adds to the two powers."""
        return Beta(self.a + yes, self.b + no)

    @cached_property
    def strength(self) -> Number:
        return self.a + self.b

    @cached_property
    def mean(self) -> Number:
        return share(self.a, self.strength)

    @cached_property
    def deviation(self) -> Number:
        """The standard deviation."""
        return sqrt(real(self.mean) * real(1 - self.mean) / real(self.strength + 1))

    @cached_property
    def has_mode(self) -> Flag:
        """A flat curve has no single highest point, and nor has a U."""
        return no((self.a < 1) & (self.b < 1) | same(self.a, 1) & same(self.b, 1))

    @cached_property
    def mode(self) -> Number:
        """The highest point. For a U, it is the end that rises faster."""
        hump = (self.a > 1) & (self.b > 1)
        return where(hump, share(self.a - 1, self.strength - 2), where(self.a > self.b, 1, 0))

    @cached_property
    def visible(self) -> tuple[Number, Number]:
        """The rates between which there is anything to draw."""
        (low, high), reach = self.interval(0.99996), self.deviation / 2
        return maximum(low - reach, 0.0), minimum(high + reach, 1.0)

    def density(self, rate: Number) -> Number:
        return beta_density(rate, self.a, self.b)

    def below(self, rate: Number) -> Number:
        return beta_below(rate, self.a, self.b)

    def above(self, rate: Number) -> Number:
        return beta_below(1 - rate, self.b, self.a)

    def interval(self, level: Number) -> tuple[Number, Number]:
        """It leaves out as much on the left as on the right."""
        tail = share(1 - level, 2)
        return beta_quantile(tail, self.a, self.b), beta_quantile(1 - tail, self.a, self.b)

    def exceeds(self, other: "Beta") -> Number:
        """The chance that this rate is higher than another, independent one."""
        return clamp(beta_exceeds(self.a, self.b, other.a, other.b), 0.0, 1.0)


@dataclass(frozen=True)
class BetaUpdate:
    """A Beta prior meeting counts of yes and no."""

    prior: Beta
    yes: Number
    no: Number

    @cached_property
    def trials(self) -> Number:
        return self.yes + self.no

    @cached_property
    def observed(self) -> Number:
        """The share that were a yes, which is the rate of maximum likelihood; 0 where there are no trials."""
        return share(self.yes, self.trials)

    @cached_property
    def likelihood(self) -> Beta:
        """Scaled to an area of 1, which makes it the posterior of a flat prior."""
        return Beta(1, 1).given(self.yes, self.no)

    @cached_property
    def posterior(self) -> Beta:
        return self.prior.given(self.yes, self.no)
