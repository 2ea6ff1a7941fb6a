"""The Beta distribution as operations. `web/beta.js` has their twins, and the tests compare both with SciPy.

The work is done on log odds, where every Beta is one smooth hump and a rate near 0 or 1 keeps its digits.
"""

from collections.abc import Callable
from math import copysign, cosh, erfc, exp, inf, log, log1p, pi, sinh, sqrt

from bayesviz.live import Plain, operation

TALLEST = 1e300  # stands for an infinite density, so that arithmetic on it stays finite


def _stirling_error(z: float) -> float:
    """What Stirling's formula leaves out of the log of the gamma function."""
    if z < 10:
        return _stirling_error(z + 1) + (z + 0.5) * log1p(1 / z) - 1
    w = 1 / (z * z)
    return (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * (1 / 1680 - w / 1188)))) / z


def _log_odds(rate: float) -> float:
    return log(rate) - log1p(-rate)


def _log_rate(log_odds: float) -> float:
    return min(log_odds, 0) - log1p(exp(-abs(log_odds)))


def _fraction(rate: float, a: float, b: float) -> float:
    """The incomplete beta function's continued fraction (DLMF 8.17.22), by Lentz's method."""
    value, above, below = 1.0, 1.0, 0.0
    for n in range(1, 100_000):
        m = n // 2
        term = (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) * rate / ((a + n - 1) * (a + n))
        below = 1 / (1 + term * below or 1e-300)
        above = 1 + term / above or 1e-300
        value *= above * below
        if n % 2 and abs(above * below - 1) < 1e-14:
            break
    return value


class _OnLogOdds:
    def __init__(self, a: Plain, b: Plain) -> None:
        self.a, self.b = a, b = float(a), float(b)
        self.peak, self.spread = log(a / b), sqrt(1 / a + 1 / b)
        errors = _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b)
        self.log_height = errors - log(self.spread * sqrt(2 * pi))

    def log_density(self, at: float) -> float:
        a, b = self.a, self.b
        return self.log_height + a * (_log_rate(at) + log1p(b / a)) + b * (_log_rate(-at) + log1p(a / b))

    def log_below(self, at: float) -> float:
        """The log of the area to the left. The fraction converges quickly only on the near side of the peak."""
        a, b, height = self.a, self.b, self.log_density(at)
        if self.spread < 0.003 and 1 < abs(at - self.peak) / self.spread < 8:
            return log(self._nearly_normal_below(at, height))
        if at < log((a + 1) / (b + 1)):
            return height - log(a * _fraction(exp(_log_rate(at)), a, b))
        above = exp(height) / (b * _fraction(exp(_log_rate(-at)), b, a))
        return log1p(-above) if above < 1 else -inf

    def _nearly_normal_below(self, at: float, height: float) -> float:
        """Lugannani and Rice's formula. After 100,000 of each result it has eight digits, and the fraction is slow."""
        z = copysign(sqrt(2 * (self.log_height - height)), at - self.peak)
        score = ((self.a + self.b) * exp(_log_rate(at)) - self.a) * self.spread
        return erfc(-z / sqrt(2)) / 2 + exp(height) * self.spread * (1 / z - 1 / score)

    def quantile(self, area: float) -> float:
        """For an area of at most a half. Newton's method cannot go astray here, because `log_below` is concave."""
        at = self.peak - min(self.spread, 1) * sqrt(-2 * log(2 * area))
        for _ in range(100):
            below = self.log_below(at)
            at -= (step := (below - log(area)) * exp(below - self.log_density(at)))
            if abs(step) < 1e-6 * self.spread:
                break
        return at

    def average(self, height: Callable[[float], float]) -> float:
        """The mean of a function, by the trapezium rule with steps that lengthen away from the peak."""
        unit, steps, total = min(self.spread, 1), 48 if self.spread > 0.3 else 12, 0.0
        for u in (n / steps for n in range(-18 * steps, 18 * steps + 1)):
            at = self.peak + unit * sinh(u)
            if (weight := exp(self.log_density(at)) * unit * cosh(u) / steps) > 1e-16:
                total += weight * height(at)
        return total


@operation
def beta_density(rate: Plain, a: Plain, b: Plain) -> float:
    if 0 < (rate := float(rate)) < 1:
        return min(exp(_OnLogOdds(a, b).log_density(_log_odds(rate))) / (rate * (1 - rate)), TALLEST)
    near, far = (a, b) if rate <= 0 else (b, a)
    return float(far) if near == 1 else TALLEST if near < 1 else 0.0


@operation
def beta_below(rate: Plain, a: Plain, b: Plain) -> float:
    """The area to the left of a rate."""
    if not 0 < (rate := float(rate)) < 1:
        return float(rate > 0)
    return exp(_OnLogOdds(a, b).log_below(_log_odds(rate)))


@operation
def beta_quantile(area: Plain, a: Plain, b: Plain) -> float:
    """The rate with this much area to its left."""
    if not 0 < (area := float(area)) < 1:
        return float(area > 0)
    return exp(_log_rate(-_OnLogOdds(b, a).quantile(1 - area) if area > 0.5 else _OnLogOdds(a, b).quantile(area)))


@operation
def beta_exceeds(a: Plain, b: Plain, other_a: Plain, other_b: Plain) -> float:
    """The chance that a rate drawn from Beta(a, b) is higher than one drawn from the other.

    The narrower curve is the one to add up, since the other then changes slowly across it.
    """
    one, other, mirrored = _OnLogOdds(a, b), _OnLogOdds(other_a, other_b), _OnLogOdds(b, a)
    if one.spread <= other.spread:
        return one.average(lambda at: exp(other.log_below(at)))
    return other.average(lambda at: exp(mirrored.log_below(-at)))
