"""A blank in a story says outright which of the problem's numbers is meant: {A}, {1-A}, or a count, {A*C of 1000}."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import TypeAlias

from bayesviz.exact import amount, quoted

Values: TypeAlias = Mapping[str, Fraction]  # letter -> number

_FACTOR = r"\(?(?:1-)?[A-Z]\)?"
_BLANK = re.compile(rf"(?P<terms>{_FACTOR}(?:[*+]{_FACTOR})*)(?:OF(?P<size>[1-9]\d*(?:,\d{{3}})*))?")


@dataclass(frozen=True)
class Blank:
    """A sum of products of factors such as "A" and "1-C". With a `size`, it is that share of so many individuals."""

    terms: tuple[tuple[str, ...], ...]
    size: int = 0

    @classmethod
    def of(cls, *factors: str) -> "Blank":
        return cls((factors,))

    @classmethod
    def read(cls, text: str, values: Values) -> "Blank":
        """From its text, with the braces."""
        if read := _BLANK.fullmatch("".join(text[1:-1].upper().split()).replace("−", "-").replace("×", "*")):
            terms = tuple(tuple(factor.strip("()") for factor in term.split("*")) for term in read["terms"].split("+"))
            blank = cls(terms, int(amount(read["size"] or 0, counting=True)))
            if blank.letters <= values.keys():
                return blank
        forms = "{A}, {1-A}, {A of 1000} or {A*B of 1000}"
        raise ValueError(f"In the story, {quoted(text)} is no blank. Use the table’s letters, as in {forms}.")

    def __str__(self) -> str:
        shares = "+".join("*".join(term) for term in self.terms)
        return f"{{{shares} of {self.size}}}" if self.size else f"{{{shares}}}"

    @property
    def letters(self) -> set[str]:
        return {factor.removeprefix("1-") for term in self.terms for factor in term}

    @property
    def subject(self) -> str:
        """The letter that it tells of: C in {C}, {1-C} and {A*C of 1000}. A sum tells of none."""
        return self.terms[0][-1].removeprefix("1-") if len(self.terms) == 1 else ""

    @property
    def is_opposite(self) -> bool:
        """Does it tell of 1 minus its subject?"""
        return self.terms[0][-1].startswith("1-")

    def share(self, values: Values) -> Fraction:
        def value(factor: str) -> Fraction:
            return 1 - values[factor[2:]] if factor.startswith("1-") else values[factor]

        return sum((prod(map(value, term), start=Fraction(1)) for term in self.terms), Fraction())

    def value(self, values: Values) -> Fraction:
        return self.share(values) * (self.size or 1)
