"""Finds the numbers in a story, in digits or in English words, and writes another number in the same form."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from bayesviz.exact import amount, quantity
from bayesviz.live import digits
from bayesviz.practice.question import stated

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)}
_SMALL |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}

_SCALE = rf"\s(?:{'|'.join(_SCALES)})\b"
_DIGITS = r"\d+(?:[.,]\d+|[ \u00a0\u202f'’]\d{3}(?!\d))*|(?<!\w)\.\d+"
_WORDS = rf"\b(?:(?:{'|'.join(_TENS.split())})[- ](?:{'|'.join(_UNITS.split())})|{'|'.join(_SMALL)}|a(?={_SCALE}))\b"
_NUMBER = rf"(?:{_DIGITS}|{_WORDS})(?:{_SCALE}){{0,2}}"
# Once a run of digits has matched, all that follows is optional. So no text is read twice.
_MENTION = re.compile(
    rf"""\{{[^{{}}]{{0,80}}\}}
    | (?P<name>[a-z]\d+(?![\d.,]{{0,20}}\s?%))
    | (?:\b(?P<parts>an?|{"|".join(_UNITS.split())})[-\s](?P<of>{"|".join(_PARTS)})s?|\b(?P<half>half))\b
    | \btwice(?=\sas\b)
    | (?P<part>{_NUMBER})
      (?:(?P<joint>\s?/\s?|\s(?:in|per|(?:out\s)?of)\s(?:(?:every|the|these|those)\s)?)(?P<whole>{_NUMBER}))?
      (?P<percent>\s?(?:[%％]|per\s?cent\b))?""",
    re.VERBOSE | re.IGNORECASE,
)
_IN_A_LIST = re.compile(r"\s?[,;/–]\s?|,?\s(?:and|or|&|to)\s")


class NotWhole(ValueError):
    """A number cannot be written as the story needs it: a count would not be whole."""


@dataclass(frozen=True)
class Mention:
    """A number as a story has it, or anything in braces."""

    start: int
    text: str
    value: Fraction | None = None  # none if it cannot be read
    is_bare: bool = False  # it has no unit, so it may be a count, a decimal or a percentage
    is_listed: bool = False  # it is bare, but takes the unit that ends its list, as the 25 of "25 and 75 percent"
    percent: str = ""  # its sign or word
    sides: tuple["Mention", ...] = ()  # the two numbers of "1 in 100"

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def in_braces(self) -> bool:
        return self.text.startswith("{")

    @property
    def count(self) -> int:
        """0 if it cannot be one."""
        return (
            int(self.value) if self.is_bare and not self.is_listed and self.value and self.value.denominator == 1 else 0
        )

    @property
    def is_year(self) -> bool:
        return self.text.isdecimal() and 1900 < self.count < 2100

    def states(self, number: Fraction) -> bool:
        """Is it this number or, if the number's digits never end, a rounding of it?"""
        if self.value is None or self.sides or digits.is_integer(number * 10**6):
            return self.value == number
        scale, places = 100 if self.percent else 1, len(re.sub(r"^\d*[.,]?|\D", "", self.text))
        return self.value * scale == round(number * scale, places) and self.value * scale * 10**places >= 10

    def with_chance(self, chance: Fraction, *, in_hundredths: bool = False) -> str:
        """The same form of words for another chance. A bare number may be `in_hundredths`."""
        if self.sides:
            above, below = self.sides
            whole = below.count if below.count and digits.is_integer(chance * below.count) else chance.denominator
            joint = self.text[len(above.text) : -len(below.text)]
            return f"{digits.count(chance * whole)}{joint}{digits.count(whole)}"
        if not digits.is_integer(chance * 10**12):
            if in_hundredths:
                raise NotWhole
            return stated(chance)
        if not (self.is_bare or self.percent):
            return stated(chance)
        number = digits.written(chance * 100 if in_hundredths or self.percent else chance)
        return (number.replace(".", ",") if "," in self.text else number) + self.percent


def mentions(story: str) -> list[Mention]:
    """
    >>> [(one.text, str(one.value)) for one in mentions("Of 1,000 d20 dice, a third, 2.5% or one in ten")]
    [('1,000', '1000'), ('a third', '1/3'), ('2.5%', '1/40'), ('one in ten', '1/10')]
    """
    found = list(_found(story))
    for place in reversed(range(len(found) - 1)):
        one, after = found[place : place + 2]
        may_be = one.is_bare and one.value and one.value <= 100 and (after.percent or after.is_listed)
        follows_another = place > 0 and _IN_A_LIST.fullmatch(story, found[place - 1].end, one.start)
        ends_a_clause = story[one.end : after.start] == ", " and after.percent and not follows_another  # gate 12, 2%
        if may_be and not ends_a_clause and _IN_A_LIST.fullmatch(story, one.end, after.start):
            found[place] = replace(one, is_listed=True)
    return found


def _found(story: str) -> Iterator[Mention]:
    for found in _MENTION.finditer(story):
        start, text = found.start(), found[0]
        if found["of"] or found["half"]:
            above = _SMALL.get((found["parts"] or "").lower(), 1)
            yield Mention(start, text, Fraction(above, _PARTS.get((found["of"] or "").lower(), 2)))
        elif found["part"]:
            yield from _in_numerals(found)
        elif not found["name"]:
            yield Mention(start, text)


def _in_numerals(found: re.Match[str]) -> Iterator[Mention]:
    def bare(name: str) -> Mention:
        return Mention(found.start(name), found[name], _read(found[name]), is_bare=True)

    last = bare("whole" if found["whole"] else "part")
    if percent := found["percent"]:
        yield from [bare("part")] * bool(found["whole"])  # as in "25/75%"
        value = _read(last.text.replace(",", "."))
        yield Mention(last.start, last.text + percent, value and value / 100, percent=percent)
    elif found["whole"]:
        first = bare("part")
        value = first.value / last.value if first.value is not None and last.value else None
        yield Mention(found.start(), found[0], value, sides=(first, last))
    else:
        yield last


def _read(number: str) -> Fraction | None:
    words = number.lower().replace("-", " ").split()
    scale = prod(_SCALES[word] for word in words if word in _SCALES)
    words = [word for word in words if word not in _SCALES]
    with suppress(ValueError):  # such as a date
        small = sum(_SMALL.get(word, 1) for word in words)
        return scale * (amount(small) if words[0].isalpha() else quantity(" ".join(words)))
    return None
