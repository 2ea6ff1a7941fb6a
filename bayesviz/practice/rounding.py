"""When one number is another, rounded."""

from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from bayesviz.live import magnitude, ten

FEWEST_DIGITS = 2


def unit(value: Fraction, significant: int = FEWEST_DIGITS) -> Fraction:
    """What a 1 is worth in the last significant digit."""
    return ten(magnitude(abs(value)) - significant + 1)


def nearest(value: Fraction, step: Fraction) -> list[Fraction]:
    """The multiple of `step` that is nearest. At a half there are two, and the one further from 0 is first."""
    steps, half = abs(value) / step, Fraction(1, 2)
    return [
        count * (step if value > 0 else -step) for count in dict.fromkeys((floor(steps + half), ceil(steps - half)))
    ]


def roundings(value: Fraction, significant: int) -> list[Fraction]:
    return nearest(value, unit(value, significant))


def decimal(value: Fraction) -> str:
    """A decimal that ends, written out with a plain minus sign."""
    return f"{Decimal(value.numerator) / value.denominator:f}"


def is_rounding(typed: Fraction, value: Fraction, significant: int = FEWEST_DIGITS) -> bool:
    """Is `typed` the value itself, or the value to this many significant digits or more? A half may go either way.

    >>> [is_rounding(Fraction(typed), Fraction(80, 1079)) for typed in ("0.07", "0.074", "0.0741", "0.0742")]
    [False, True, True, False]
    """
    if typed == value or not value:
        return typed == value
    last = unit(value, significant)
    while abs(typed - value) <= last / 2:
        if typed % last == 0:
            return True
        last /= 10
    return False


def is_cut_off(typed: Fraction, value: Fraction) -> bool:
    """Is `typed` the first two or more digits of the value, with the rest dropped?

    >>> [is_cut_off(Fraction(typed), Fraction(2, 3)) for typed in ("0.6", "0.66", "0.666", "0.665")]
    [False, True, True, False]
    """
    last = unit(value)
    while 0 < abs(value) - abs(typed) < last:
        if typed % last == 0:
            return typed * value > 0
        last /= 10
    return False


def are_apart(one: Fraction, other: Fraction) -> bool:
    """Are they so far apart that no accepted rounding of one is a rounding of the other?"""
    return abs(one - other) > unit(max(one, other, key=abs))
