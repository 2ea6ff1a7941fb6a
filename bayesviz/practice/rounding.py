"""When one number is another, rounded."""

from fractions import Fraction

from bayesviz.live import magnitude, ten

FEWEST_DIGITS = 2


def _unit(value: Fraction, significant: int) -> Fraction:
    return ten(magnitude(value) - significant + 1)


def is_rounding(typed: Fraction, value: Fraction, significant: int = FEWEST_DIGITS) -> bool:
    """Is `typed` the value itself, or the value to this many significant digits or more? A half may go either way.

    >>> [is_rounding(Fraction(typed), Fraction(80, 1079)) for typed in ("0.07", "0.074", "0.0741", "0.0742")]
    [False, True, True, False]
    """
    if typed == value or not value:
        return typed == value
    unit = _unit(value, significant)
    while abs(typed - value) <= unit / 2:
        if typed % unit == 0:
            return True
        unit /= 10
    return False


def are_apart(one: Fraction, other: Fraction) -> bool:
    """Are they so far apart that no accepted rounding of one is a rounding of the other?"""
    return abs(one - other) > _unit(max(one, other), FEWEST_DIGITS)
