"""A rate that is one of a few known values: an ordinary `Update`, with a hypothesis for each."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import log

from bayesviz.bayes import Clue, Update
from bayesviz.lessons.rate.beta import Beta
from bayesviz.live import Number, digits, exp, maximum, real, share, sweep, where

NEVER = -1e250  # stands for the log of 0, so that 0 times it is 0


def even_rates(columns: int) -> list[Fraction]:
    """From 0 to 1 in equal steps."""
    return [Fraction(index, columns - 1) for index in range(columns)]


def slices(curve: Beta, columns: int) -> list[Number]:
    """The areas of equally wide slices of a curve. Each is measured from the nearer tail, to keep its digits."""
    edges = [index / columns for index in range(columns + 1)]
    spans = zip(edges, pairwise(sweep(curve.below, edges)), pairwise(sweep(curve.above, edges)), strict=False)
    return [where(edge < real(curve.mean), left[1] - left[0], right[0] - right[1]) for edge, left, right in spans]


def grid_update(rates: Sequence[Fraction], weights: Sequence[Number], yes: Number, no: Number) -> Update[Number]:
    """The likelihoods are worked out in logs, relative to the best rate that the prior allows.

    So they are floats, and a million trials take no longer than ten.

    >>> update = grid_update([Fraction(1, 4), Fraction(3, 4)], [1, 1], yes=1, no=0)
    >>> {name: round(chance, 9) for name, chance in update.posterior.items()}
    {'25%': 0.25, '75%': 0.75}
    """
    names, total, yes, no = [digits.percent(rate) for rate in rates], sum(weights), real(yes), real(no)
    logs = [yes * (log(rate) if rate else NEVER) + no * (log(1 - rate) if rate < 1 else NEVER) for rate in rates]
    best = maximum(NEVER / 10, *(where(weight > 0, one, NEVER) for weight, one in zip(weights, logs, strict=True)))
    likelihood = {name: exp(one - best) for name, one in zip(names, logs, strict=True)}
    prior = {name: share(weight, total) for name, weight in zip(names, weights, strict=True)}
    return Update(prior, (Clue("results", "as seen", {"as seen": likelihood}, relative=True),), check=False)
