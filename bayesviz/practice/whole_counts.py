"""A small table of labelled examples, from which Naive Bayes is worked by hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.model import Model

SMOOTHING = 1


@dataclass(frozen=True)
class Counts:
    totals: Mapping[str, int]  # class -> examples
    present: Mapping[str, Mapping[str, int]]  # feature -> class -> examples that have it
    observed: Mapping[str, str]  # feature -> "present" or "absent", in the new example

    def matching(self, feature: str, name: str) -> int:
        """How many examples of a class agree with the new one on a feature."""
        have = self.present[feature][name]
        return have if self.observed[feature] == "present" else self.totals[name] - have

    def rate(self, feature: str, name: str, smoothing: int = SMOOTHING) -> tuple[int, int]:
        """A likelihood's numerator and denominator, unreduced. A feature has two outcomes, so the total gains twice."""
        return self.matching(feature, name) + smoothing, self.totals[name] + 2 * smoothing

    def update(self, smoothing: int = SMOOTHING) -> Update:
        evidence = {feature: self._table(feature, smoothing) for feature in self.observed}
        return Model(self.totals, evidence).given(**self.observed)

    def _table(self, feature: str, smoothing: int) -> dict[str, dict[str, Fraction]]:
        seen = {name: Fraction(*self.rate(feature, name, smoothing)) for name in self.totals}
        unseen = {name: 1 - rate for name, rate in seen.items()}
        present, absent = (seen, unseen) if self.observed[feature] == "present" else (unseen, seen)
        return {"present": present, "absent": absent}
