"""An answer as a picture: which regions of the square are divided by which."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from bayesviz.bayes import Update

Part: TypeAlias = Literal["lit", "dim", "column", "square"]


@dataclass(frozen=True)
class Region:
    """The part of a hypothesis's column that fits the evidence (lit), the rest (dim), both, or the whole square."""

    part: Part
    hypothesis: str = ""

    def area(self, update: Update) -> Fraction:
        if self.part == "square":
            return Fraction(1)
        column, lit = update.prior[self.hypothesis], update.joint[self.hypothesis]
        return column - lit if self.part == "dim" else lit if self.part == "lit" else column


SQUARE = (Region("square"),)


def regions(part: Part, hypotheses: Iterable[str]) -> tuple[Region, ...]:
    return tuple(Region(part, name) for name in hypotheses)


@dataclass(frozen=True)
class Division:
    """The area of some regions over the area of others."""

    update: Update  # whose square it is
    numerator: tuple[Region, ...]
    denominator: tuple[Region, ...]

    @classmethod
    def posterior(cls, update: Update, *hypotheses: str) -> "Division":
        """The right division: the lit part of these columns, over all that is lit."""
        return cls(update, regions("lit", hypotheses), regions("lit", update.prior))

    @classmethod
    def total(cls, update: Update) -> "Division":
        """The probability of the evidence: all that is lit, over the whole square."""
        return cls(update, regions("lit", update.prior), SQUARE)

    @property
    def areas(self) -> tuple[Fraction, Fraction]:
        return self._area(self.numerator), self._area(self.denominator)

    def _area(self, parts: tuple[Region, ...]) -> Fraction:
        if len(parts) == len(self.update.prior) and all(region.part == "lit" for region in parts):
            return self.update.total
        return sum((region.area(self.update) for region in parts), Fraction())
