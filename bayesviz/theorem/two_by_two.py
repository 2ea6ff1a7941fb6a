"""The four counts of a two-by-two table, and the shares that are read from them."""

from dataclasses import dataclass
from typing import NamedTuple

from bayesviz.live import Number, share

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


@dataclass(frozen=True)
class TwoByTwo:
    """Counts, or parts of a population. They may be live."""

    tp: Number
    fp: Number
    fn: Number
    tn: Number

    def part(self, name: str) -> Number:
        """The numerator of one of `SHARES`."""
        return getattr(self, SHARES[name].part)

    def whole(self, name: str) -> Number:
        """The denominator of one of `SHARES`."""
        return self.part(name) + getattr(self, SHARES[name].rest)

    def share(self, name: str) -> Number:
        """One of `SHARES`; 0 where its denominator is."""
        return share(self.part(name), self.whole(name))
