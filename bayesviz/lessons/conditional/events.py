"""Two events, A and B, and the four counts that they make. Every chance is some of the counts over some others."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bayesviz.live import Flag, Number, Text, absolute, clamp, digits, maximum, minimum, rounded, same, share, where
from bayesviz.live.text import grouped, join

CELLS = BOTH, A_ONLY, B_ONLY, NEITHER = "both", "a", "b", "neither"  # as a link names them
A, NOT_A, B, NOT_B = (BOTH, A_ONLY), (B_ONLY, NEITHER), (BOTH, B_ONLY), (A_ONLY, NEITHER)
REGIONS = {BOTH: "fits0", A_ONLY: "misses0", B_ONLY: "fits1", NEITHER: "misses1"}  # each cell's, on the square
HUES = {BOTH: 0, A_ONLY: 0, B_ONLY: 1, NEITHER: 1}
SNAP = 0.025  # a dragged cut that comes this near to level is made level

Cells = tuple[str, ...]


class Names(NamedTuple):
    a: str
    not_a: str
    b: str
    not_b: str


class Chance(NamedTuple):
    symbol: str
    above: Cells
    below: Cells
    words: str  # follow "the chance of"


CHANCES = {
    "a-given-b": Chance("P(A | B)", (BOTH,), B, "{a}, given {b}"),
    "b-given-a": Chance("P(B | A)", (BOTH,), A, "{b}, given {a}"),
    "a": Chance("P(A)", A, CELLS, "{a}"),
    "b": Chance("P(B)", B, CELLS, "{b}"),
    "a-and-b": Chance("P(A and B)", (BOTH,), CELLS, "{a} and {b}"),
    "a-or-b": Chance("P(A or B)", (BOTH, A_ONLY, B_ONLY), CELLS, "{a} or {b} or both"),
}


def regions(cells: Cells) -> str:
    return " ".join(REGIONS[cell] for cell in cells)


@dataclass(frozen=True)
class FourCounts:
    counts: Mapping[str, Number]  # by cell

    def total(self, cells: Cells = CELLS) -> Number:
        return sum(self.counts[cell] for cell in cells)

    def share(self, above: Cells, below: Cells = CELLS) -> Number:
        return share(self.total(above), self.total(below))

    def fraction(self, above: Cells, below: Cells = CELLS) -> Text:
        """As counted, and never reduced."""
        return join(grouped(self.total(above)), "/", grouped(self.total(below)))

    def percent(self, above: Cells, below: Cells = CELLS) -> Text:
        return where(self.total(below) > 0, digits.percent(self.share(above, below)), "not defined")

    @property
    def expected(self) -> Number:
        """How many would have both if the events were independent and the totals were as they are."""
        return self.total(A) * self.share(B)

    @property
    def independent(self) -> Flag:
        return same(self.counts[BOTH], self.expected)

    @property
    def as_level_as_can_be(self) -> Flag:
        return absolute(self.counts[BOTH] - self.expected) * 2 <= 1

    def with_width(self, width: Number) -> dict[str, Number]:
        """With this share in A. Each column keeps its height as nearly as whole counts allow."""
        in_a = rounded(width * self.total())
        others = self.total() - in_a
        both, b_only = rounded(in_a * self.share((BOTH,), A)), rounded(others * self.share((B_ONLY,), NOT_A))
        return {BOTH: both, A_ONLY: in_a - both, B_ONLY: b_only, NEITHER: others - b_only}

    def with_height(self, column: Cells, height: Number) -> dict[str, Number]:
        """With this share of one column in B."""
        in_b = rounded(height * self.total(column))
        return {column[0]: in_b, column[1]: self.total(column) - in_b}

    def with_totals_held(self, height: Number) -> dict[str, Number]:
        """With this share of A in B, as far as the four totals allow."""
        in_a, in_b = self.total(A), self.total(B)
        wanted = where(absolute(height - self.share(B)) < SNAP, self.expected, height * in_a)
        both = clamp(rounded(wanted), maximum(in_a + in_b - self.total(), 0), minimum(in_a, in_b))
        return {BOTH: both, A_ONLY: in_a - both, B_ONLY: in_b - both, NEITHER: self.total(NOT_A) - in_b + both}
