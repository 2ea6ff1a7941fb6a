"""The Beta distribution as operations. SciPy does them here, and `web/beta.js` in the browser."""

import math
from itertools import pairwise

from bayesviz.live import Plain, operation

TALLEST = 1e300  # stands for an infinite density, so that arithmetic on it stays finite


@operation
def beta_density(rate: Plain, a: Plain, b: Plain) -> float:
    from scipy.special import betaln, xlog1py, xlogy  # slow to load

    rate, a, b = float(rate), float(a), float(b)
    return math.exp(min(xlogy(a - 1, rate) + xlog1py(b - 1, -rate) - betaln(a, b), math.log(TALLEST)))


@operation
def beta_below(rate: Plain, a: Plain, b: Plain) -> float:
    """The area to the left of a rate."""
    from scipy.special import betainc

    return float(betainc(float(a), float(b), float(rate)))


@operation
def beta_quantile(area: Plain, a: Plain, b: Plain) -> float:
    """The rate with this much area to its left."""
    from scipy.special import betaincinv

    return float(betaincinv(float(a), float(b), float(area)))


@operation
def beta_exceeds(a: Plain, b: Plain, other_a: Plain, other_b: Plain) -> float:
    """The chance that a rate drawn from Beta(a, b) is higher than one drawn from the other."""
    from scipy.integrate import quad

    def between(start: float, end: float) -> float:
        def part(a: Plain, b: Plain, other_a: Plain, other_b: Plain, area: float) -> float:
            return beta_below(beta_quantile(area, a, b), other_a, other_b)

        # The upper half is measured from 1, where floats have digits to spare.
        lower = quad(lambda area: part(a, b, other_a, other_b, area), start, end, full_output=True)[0]
        upper = quad(lambda area: 1 - part(b, a, other_b, other_a, area), start, end, full_output=True)[0]
        return float(lower + upper)

    return sum(between(*ends) for ends in pairwise([0, *(0.5 * 10.0**-power for power in range(12, -1, -1))]))
