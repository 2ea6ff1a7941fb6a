"""Hypotheses that are numbers, so that a belief in them has a mean and an interval."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from bayesviz.bayes import Shares
from bayesviz.live import Number, pick, where
from bayesviz.theorem.levels import CREDIBLE_LEVEL

FEWEST = 3
FEWEST_LABELLED = 4  # "Door 1" to "Door 3" are more likely names than amounts
_NUMBERED = re.compile(r"(\D*?)((?<!\w)[-−])?((?:(?<!\w)\.)?\d[\d.,/]{0,17})(?<=\d)(\D*)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


@dataclass(frozen=True)
class Order:
    """The number in each hypothesis's name, from the least up, and the words that all the names share."""

    values: dict[str, Fraction]
    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, names: Collection[str]) -> "Order | None":
        """None unless the names differ in one number and in nothing else.

        >>> Order.of(["d6", "d4", "d12", "d8"]).before, Order.of(["Mac", "Windows 10", "Windows 11"])
        ('d', None)
        """
        found = [match for name in names if (match := _NUMBERED.fullmatch(name))]
        words = {(match[1], match[4]) for match in found}
        if len(found) < len(names) or len(words) != 1:
            return None
        ((before, after),) = words
        try:
            values = {match[0]: _number(match[3]) * (-1 if match[2] else 1) for match in found}
        except (ValueError, ZeroDivisionError):
            return None
        if len(set(values.values())) < max(len(names), FEWEST_LABELLED if before else FEWEST):
            return None
        return cls(dict(sorted(values.items(), key=lambda item: item[1])), before, after)

    def belief(self, chances: Shares[Number]) -> "Belief":
        return Belief(list(self.values.values()), [chances[name] for name in self.values])


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "" if _THOUSANDS.fullmatch(text) else "."))


@dataclass(frozen=True)
class Belief:
    """A chance for each of some rising values.

    >>> belief = Belief([1, 2, 6], [Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)])
    >>> belief.mean, belief.interval(Fraction(2, 5))
    (Fraction(5, 2), (1, 2))
    """

    values: Sequence[Fraction]
    chances: Sequence[Number]

    @cached_property
    def mean(self) -> Number:
        return sum(value * chance for value, chance in zip(self.values, self.chances, strict=True))

    @cached_property
    def _running_totals(self) -> list[Number]:
        return list(accumulate(self.chances))

    def interval(self, level: Number = CREDIBLE_LEVEL) -> tuple[Number, Number]:
        """The first values at which the running total reaches each tail. With both, it holds at least `level`."""
        tail = (1 - level) / 2
        return self._first_to_reach(tail), self._first_to_reach(1 - tail)

    def _first_to_reach(self, part: Number) -> Number:
        return pick(sum(where(total < part, 1, 0) for total in self._running_totals), self.values)
