"""A study of a test: how many sick and how many healthy people got each result."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from bayesviz.exact import quoted, require
from bayesviz.model import Model
from bayesviz.theorem.confidence import Interval, log_method, wilson
from bayesviz.theorem.levels import CONFIDENCE_LEVEL
from bayesviz.theorem.two_by_two import TwoByTwo

SICK, HEALTHY = GROUPS = "sick", "healthy"
_NOBODY = {
    "sensitivity": "is sick, so it has no sensitivity",
    "specificity": "is healthy, so it has no specificity",
    "ppv": "tested positive, so it has no positive predictive value",
    "npv": "tested negative, so it has no negative predictive value",
}


class Undefined(ValueError):
    """A count of 0 leaves a measure, or its interval, with no value."""


class Row(NamedTuple):
    """The people who got one result."""

    sick: int
    healthy: int


@dataclass(frozen=True)
class Study:
    rows: Mapping[str, Row]  # by result, in order along the test's scale

    def __post_init__(self) -> None:
        if not self.size:
            raise ValueError("Every count is 0, so the study has nobody in it.")

    @property
    def totals(self) -> Row:
        return Row(*map(sum, zip(*self.rows.values(), strict=True)))

    @property
    def size(self) -> int:
        return sum(self.totals)

    @property
    def prevalence(self) -> Fraction:
        return Fraction(self.totals.sick, self.size)

    def rates(self, result: str) -> dict[str, Fraction]:
        """The share of each group that got a result."""
        require(result, self.rows, "result")
        if empty := [group for group, total in zip(GROUPS, self.totals, strict=True) if not total]:
            raise Undefined(f"Nobody in the study is {empty[0]}, so it cannot say what results such people get.")
        return dict(zip(GROUPS, map(Fraction, self.rows[result], self.totals), strict=True))

    def ratio(self, result: str) -> Fraction | float:
        """A result's likelihood ratio. It is `math.inf` if only sick people got that result."""
        sick, healthy = self.rates(result).values()
        if not sick and not healthy:
            raise Undefined(f"Nobody in the study got the result {quoted(result)}, so it has no likelihood ratio.")
        return sick / healthy if healthy else math.inf

    def ratio_interval(self, result: str, level: object = CONFIDENCE_LEVEL) -> Interval:
        ratio, row = self.ratio(result), self.rows[result]
        if not all(row):
            group, value = (HEALTHY, "infinite") if ratio else (SICK, "0")
            raise Undefined(
                f"No {group} person in the study got the result {quoted(result)}, "
                f"so its likelihood ratio is {value} and the log method gives it no interval."
            )
        return log_method(row.sick, self.totals.sick, row.healthy, self.totals.healthy, level)

    @property
    def two_by_two(self) -> TwoByTwo[int]:
        """Of a study with two results, of which the first is the positive one."""
        positive, negative = self.rows.values()
        return TwoByTwo(*positive, *negative)

    def division(self, name: str) -> tuple[int, int]:
        """The numerator and the denominator of the prevalence, or of one of `SHARES`."""
        if name == "prevalence":
            return self.totals.sick, self.size
        part, whole = self.two_by_two.division(name)
        if not whole:
            raise Undefined(f"Nobody in the study {_NOBODY[name]}.")
        return part, whole

    def share_interval(self, name: str, level: object = CONFIDENCE_LEVEL) -> Interval:
        return wilson(*self.division(name), level)

    @property
    def rises(self) -> bool:
        """Is it the last result, and not the first, that most suggests sickness?"""
        first, *_, last = map(self.rates, self.rows)
        return first[SICK] * last[HEALTHY] < last[SICK] * first[HEALTHY]

    def at(self, prevalence: Fraction) -> Model:
        """The same test, used where this share of people is sick."""
        return Model({SICK: prevalence, HEALTHY: 1 - prevalence}, {"test": {r: self.rates(r) for r in self.rows}})

    @property
    def roc(self) -> list[tuple[Fraction, Fraction]]:
        """The false and true positive rates at each cutoff between results, from the end that suggests sickness."""
        rates = [self.rates(result) for result in self.rows]
        false, true = (accumulate([row[group] for row in rates], initial=Fraction()) for group in (HEALTHY, SICK))
        points = list(zip(false, true, strict=True))
        return points if _area_under(points) >= Fraction(1, 2) else [(1 - x, 1 - y) for x, y in reversed(points)]

    @property
    def roc_area(self) -> Fraction:
        return _area_under(self.roc)


def _area_under(points: list[tuple[Fraction, Fraction]]) -> Fraction:
    return sum(((right - left) * (low + high) / 2 for (left, low), (right, high) in pairwise(points)), Fraction())
