"""Whole numbers as people type them: in a box, a link or a program."""

from contextlib import suppress
from fractions import Fraction

from bayesviz.exact import amount, could_be_thousands, is_bare, is_whole, printable, quoted

LARGEST_COUNT = 10**9
NOT_WHOLE = "{what} must be a whole number from {least:,} to {most:,}, not {typed}."
AMBIGUOUS = "{what} is {typed}, which could mean thousands or a decimal. Leave the point out of thousands."


def whole_number(value: object, what: str, least: int = 0, most: int = LARGEST_COUNT) -> int:
    """An error begins with `what`. "5 of 5" and "100%" are both 1, but neither is meant as a count of one.

    >>> whole_number("1,000", "The seed")
    1000
    """
    with suppress(ValueError):
        number = amount(value, counting=True)
        has_power = any(mark.isdigit() and not mark.isdecimal() for mark in str(value))  # 10³ is not 103
        is_plain = (is_whole(value) or is_bare(value)) and not has_power
        if is_plain and number.denominator == 1 and least <= number <= most:
            return int(number)
    shown = printable(Fraction(value)) if type(value) is int else value
    message = AMBIGUOUS if could_be_thousands(str(shown)) else NOT_WHOLE
    raise ValueError(message.format(what=what, least=least, most=most, typed=quoted(shown)))
