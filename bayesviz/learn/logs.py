"""Between exact fractions and the float logs that arrays hold."""

import math
from fractions import Fraction

import numpy as np

from bayesviz.learn.tally import Array


def log_share(part: Array, whole: Array) -> Array:
    """The log of a quotient, which is −∞ where the part is 0, even if the whole is."""
    with np.errstate(divide="ignore"):
        return np.log(part / np.where(whole > 0, whole, 1))


def from_log(log: float) -> Fraction:
    """The fraction with this natural log, to a float's precision but far below a float's range.

    >>> from_log(0), from_log(-math.inf), from_log(-5000) > 0
    (Fraction(1, 1), Fraction(0, 1), True)
    """
    if log == -math.inf:
        return Fraction(0)
    twos = round(log / math.log(2))
    return Fraction(math.exp(log - twos * math.log(2))) * Fraction(2) ** twos
