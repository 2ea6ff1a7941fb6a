"""The four counts of a two-by-two table, and the shares that are read from them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Generic, NamedTuple

from typing_extensions import TypeVar

from bayesviz.bayes import Table
from bayesviz.live import Number, Text, digits, share, where

# Each cell's row and column. Positive results are the first row, and those who have the condition the first column.
CELLS = {"tp": (0, 0), "fp": (0, 1), "fn": (1, 0), "tn": (1, 1)}
CELL_NAMES = {"tp": "true positives", "fp": "false positives", "fn": "false negatives", "tn": "true negatives"}


class Share(NamedTuple):
    """The cell that is a share's numerator, and the cell that makes up the rest of its denominator."""

    part: str
    rest: str


SHARES = {
    "sensitivity": Share("tp", "fn"),  # also called recall
    "specificity": Share("tn", "fp"),
    "ppv": Share("tp", "fp"),  # also called precision
    "npv": Share("tn", "fn"),
}
PREDICTIVE = "ppv", "npv"  # the shares that change with the prevalence


Count = TypeVar("Count", int, Number, default=Number)


@dataclass(frozen=True)
class TwoByTwo(Generic[Count]):
    """Counts, or parts of a population. They may be live. A `name` is one of `SHARES`."""

    tp: Count
    fp: Count
    fn: Count
    tn: Count

    def division(self, name: str) -> tuple[Count, Count]:
        """A share's numerator and denominator."""
        part, rest = (getattr(self, cell) for cell in SHARES[name])
        return part, part + rest

    def share(self, name: str) -> Number:
        """It is 0 where its denominator is."""
        return share(*self.division(name))

    def percent(self, name: str, undefined: str = "0/0") -> Text:
        """A share as text, or `undefined` where its denominator is 0."""
        part, whole = self.division(name)
        return where(whole > 0, digits.percent(share(part, whole)), undefined)


def is_test(table: Table, negative: Collection[str] = ("negative",)) -> bool:
    """Are there two results and two hypotheses, of which the first is the one that the test looks for?"""
    if len(table) != 2:
        return False
    (first, rates), (second, _) = ((outcome.lower(), list(row.values())) for outcome, row in table.items())
    return first == "positive" and second in negative and len(rates) == 2 and rates[0] >= rates[1]
