"""Converting between exact fractions and float logarithms."""

import math
from collections.abc import Mapping
from fractions import Fraction

import numpy as np

from bayesviz.learn.counting import Array

DEEPEST_LOG = 10_000  # about 140 standard deviations out; a fraction for more would be slow to work with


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


def raise_tiny_logs(logs: Array, rest: Array) -> Array:
    """Log densities, columns down and classes across, with the smallest raised so that fractions stay short.

    `rest` is what else goes into each log joint. No posterior moves by more than e to the −`DEEPEST_LOG`.
    """
    totals, possible = logs.sum(axis=0), np.isfinite(rest)
    best = totals[np.argmax(totals + rest)]
    hopeless = -DEEPEST_LOG - (np.ptp(rest[possible]) if possible.any() else 0)
    wanted = max(best, -DEEPEST_LOG) + np.clip(totals - best, hopeless, np.where(possible, np.inf, 0))
    # For each k, the floor that reaches the wanted total by raising the k deepest. The lowest is the true one.
    shallowest_first = np.sort(logs, axis=0)[::-1]
    kept = np.vstack([np.zeros_like(totals), shallowest_first[:-1].cumsum(axis=0)])
    floors = (wanted - kept) / np.arange(len(logs), 0, -1)[:, None]
    return np.maximum(logs, floors.min(axis=0))


def posteriors(log_joints: Array) -> Array:
    """Rows of log joints as floats that total 1, or are all 0 where every class is impossible."""
    most = log_joints.max(axis=1, keepdims=True)
    joints = np.exp(log_joints - np.where(np.isfinite(most), most, 0))
    return joints / np.maximum(joints.sum(axis=1, keepdims=True), 1)


def underflows(log_joints: Mapping[str, float]) -> list[str]:
    """The hypotheses that are possible, but whose joint is too small for a float."""
    return [name for name, log in log_joints.items() if -math.inf < log < 0 and not math.exp(log)]
