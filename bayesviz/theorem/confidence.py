"""Confidence intervals for a share and for a ratio of two shares."""

import math
from statistics import NormalDist
from typing import NamedTuple

from bayesviz.theorem.levels import CONFIDENCE_LEVEL, read_level


class Interval(NamedTuple):
    low: float
    high: float


def _critical_value(level: object) -> float:
    """How many standard errors an interval of this level reaches to each side."""
    return -NormalDist().inv_cdf(float(1 - read_level(level)) / 2)


def wilson(part: int, whole: int, level: object = CONFIDENCE_LEVEL) -> Interval:
    """Wilson's score interval for `part / whole`, with no continuity correction."""
    z = _critical_value(level)
    centre, reach = part + z * z / 2, z * math.sqrt(part * (whole - part) / whole + z * z / 4)
    low, high = ((centre + side * reach) / (whole + z * z) for side in (-1, 1))
    return Interval(low if part else 0.0, high if part < whole else 1.0)


def log_method(part: int, whole: int, other_part: int, other_whole: int, level: object = CONFIDENCE_LEVEL) -> Interval:
    """The interval for one share divided by another, taking the ratio's log to be normal. Neither part may be 0."""
    variance = (whole - part) / (part * whole) + (other_whole - other_part) / (other_part * other_whole)
    ratio, factor = part * other_whole / (whole * other_part), math.exp(_critical_value(level) * math.sqrt(variance))
    return Interval(ratio / factor, ratio * factor)
