"""Rewrites the numbers in a teacher's story for each version of their problem.

A percentage, decimal or "1 in 100" that equals one of the problem's numbers, or 1 minus it, follows that number. A
blank says outright which is meant: {A}, {1-A}, or a count such as {A of 1000} and {A*B of 1000}.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import TypeAlias

from bayesviz.exact import amount, quoted
from bayesviz.live import digits
from bayesviz.practice.question import stated

Values: TypeAlias = Mapping[str, Fraction]  # letter -> number

_COUNT = r"\d+(?:,\d{3})*"
_NUMBER = re.compile(
    rf"""\{{(?P<blank>[^{{}}]*)\}}
    | (?P<percent>\d*[.,]?\d+\s?(?:%|per\s?cent))
    | (?P<part>{_COUNT})(?P<joint>\s?/\s?|\s(?:in|out\sof)\s(?:every\s)?)(?P<whole>{_COUNT})(?![.,]?\d)
    | (?P<decimal>0?\.\d+|0,\d+)
    | \d(?:[\d.,]*\d)?""",
    re.VERBOSE | re.IGNORECASE,
)
_FACTOR = r"\(?(?:1-)?[A-Z]\)?"
_BLANK = re.compile(rf"(?P<factors>{_FACTOR}(?:\*{_FACTOR})*)(?:OF(?P<size>{_COUNT}))?")


class NotWhole(ValueError):
    """A count in the story would not be a whole number."""


def rewritten(story: str, own: Values, version: Values) -> str:
    """The story, which was written for its `own` values, with a version's."""

    def number(found: re.Match[str]) -> str:
        if found["blank"] is not None:
            return _filled(found[0], version)
        meanings = {term: _value(term, version) for term in _meanings(found, own)}
        if len(set(meanings.values())) > 1:
            blanks = " or ".join(f"{{{term}}}" for term in meanings)
            raise ValueError(f"In the story, {quoted(found[0])} could be {blanks}. Write one of these in its place.")
        return next((_in_the_same_form(value, found) for value in meanings.values()), found[0])

    return _NUMBER.sub(number, story)


def unchanged(story: str, own: Values) -> list[str]:
    """The story's numbers that are none of the problem's, and so stay as they are."""
    found = (one[0] for one in _NUMBER.finditer(story) if one["blank"] is None and not _meanings(one, own))
    return list(dict.fromkeys(found))


def _value(term: str, values: Values) -> Fraction:
    return 1 - values[term[-1]] if term.startswith("1-") else values[term]


def _meanings(found: re.Match[str], own: Values) -> list[str]:
    with suppress(ValueError):  # such as "3 in 0"
        if text := found["percent"] or found["decimal"] or (found["part"] and f"{found['part']}/{found['whole']}"):
            return [term for letter in own for term in (letter, f"1-{letter}") if _value(term, own) == amount(text)]
    return []


def _in_the_same_form(value: Fraction, found: re.Match[str]) -> str:
    if found["percent"]:
        return stated(value)
    if found["decimal"]:
        return digits.written(value)
    whole = amount(found["whole"], counting=True)
    whole = whole if digits.is_integer(value * whole) else Fraction(value.denominator)
    return f"{digits.count(value * whole)}{found['joint']}{digits.count(whole)}"


def _filled(blank: str, version: Values) -> str:
    read = _BLANK.fullmatch("".join(blank[1:-1].upper().split()).replace("−", "-").replace("×", "*"))
    terms = [factor.strip("()") for factor in read["factors"].split("*")] if read else []
    if not read or any(term[-1] not in version for term in terms):
        forms = "{A}, {1-A}, {A of 1000} or {A*B of 1000}"
        raise ValueError(f"In the story, {quoted(blank)} is no blank. Use the table’s letters, as in {forms}.")
    value = prod((_value(term, version) for term in terms), start=Fraction(1))
    if not read["size"]:
        return stated(value)
    if not digits.is_integer(count := value * amount(read["size"], counting=True)):
        raise NotWhole
    return digits.count(count)
