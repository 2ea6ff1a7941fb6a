"""Which numbers count as a right answer. The page and the quiz files both mark by this."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.live import magnitude, ten
from bayesviz.practice.rounding import FEWEST_DIGITS, is_cut_off, is_rounding, roundings, unit

FINEST_DIGITS = 6  # numbers that agree to this many are the same answer
SAME_AS_CERTAIN = ten(-12)


@dataclass(frozen=True)
class Range:
    """The numbers within `tolerance` of `centre`. Both are decimals that end."""

    centre: Fraction
    tolerance: Fraction = Fraction(0)

    @classmethod
    def around(cls, value: Fraction, significant: int = FEWEST_DIGITS) -> "Range":
        """It holds every rounding of the value to this many significant digits or more."""
        centre = roundings(value, max(FINEST_DIGITS, significant + 2))[0]
        return cls(centre, unit(value, significant) / 2 if value else Fraction(0))

    def __contains__(self, number: Fraction | int) -> bool:
        return abs(number - self.centre) <= self.tolerance

    def __mul__(self, scale: Fraction) -> "Range":
        return Range(self.centre * scale, self.tolerance * scale)

    def meets(self, other: "Range") -> bool:
        return abs(self.centre - other.centre) <= self.tolerance + other.tolerance

    def clear_of(self, other: "Range") -> "Range":
        """Narrowed so that the two do not meet. Its tolerance is negative if its centre is in the other."""
        room = abs(self.centre - other.centre) - other.tolerance - unit(other.tolerance or other.centre, FINEST_DIGITS)
        return Range(self.centre, min(self.tolerance, room))


@dataclass(frozen=True)
class RightAnswer:
    """A value, and the numbers that known mistakes give. No rounding of it counts that could be one of those, or 1.

    >>> nearly_certain = RightAnswer(Fraction("0.9954"))
    >>> nearly_certain.digits, nearly_certain.accepts(Fraction(1)), nearly_certain.accepts(Fraction("0.995"))
    (3, False, True)
    """

    value: Fraction
    mistakes: tuple[Fraction, ...] = ()

    def is_same(self, number: Fraction) -> bool:
        """Is it too close to be told apart? Near 1, the digits that count are those after the nines."""
        return abs(number - self.value) <= self._finest

    @cached_property
    def wrong(self) -> list[Fraction]:
        return [number for number in dict.fromkeys(self.mistakes) if not self.is_same(number)]

    @cached_property
    def digits(self) -> int:
        """The fewest significant digits that tell the value from every wrong number, and from 1."""
        if self.value in (0, 1):
            return FEWEST_DIGITS
        apart = (_digits_apart(self.value, number) for number in self.wrong)
        needed = max(FEWEST_DIGITS, _digits_apart(self.value, Fraction(1)) - 2, *apart)
        while 1 in Range.around(self.value, needed):
            needed += 1
        return needed

    def accepts(self, typed: Fraction, *, goes_on: bool = False) -> bool:
        """A number that `goes_on`, as 0.66… does, may be cut off instead of rounded."""
        if is_rounding(typed, self.value, self.digits):
            return True
        fits_a_mistake = typed == 1 or any(stands_for(typed, number, goes_on=goes_on) for number in self.wrong)
        return (self.is_same(typed) or stands_for(typed, self.value, goes_on=goes_on)) and not fits_a_mistake

    @cached_property
    def ranges(self) -> list[Range]:
        """For a quiz file: all that rounds to enough digits, and then each shorter rounding that is accepted."""
        if self.value in (0, 1):
            return [Range(self.value)]
        enough = Range.around(self.value, self.digits)
        shorter = (one for digits in range(FEWEST_DIGITS, self.digits) for one in roundings(self.value, digits))
        return [enough, *(Range(one) for one in dict.fromkeys(shorter) if one not in enough and self.accepts(one))]

    @cached_property
    def _finest(self) -> Fraction:
        from_certain = min(abs(self.value), abs(1 - self.value))
        return unit(from_certain, FINEST_DIGITS) if from_certain else SAME_AS_CERTAIN


class ExactAnswer(RightAnswer):
    """A count, of which no rounding will do."""

    digits = FEWEST_DIGITS

    def accepts(self, typed: Fraction, *, goes_on: bool = False) -> bool:
        return typed == self.value

    @cached_property
    def ranges(self) -> list[Range]:
        return [Range(self.value)]


def stands_for(typed: Fraction, value: Fraction, *, goes_on: bool = False) -> bool:
    return is_rounding(typed, value) or (goes_on and is_cut_off(typed, value))


def _digits_apart(one: Fraction, other: Fraction) -> int:
    """The fewest significant digits at which two different numbers are more than a unit apart."""
    gap = abs(one - other)
    return magnitude(max(abs(one), abs(other))) - magnitude(gap) + 1 + (gap == ten(magnitude(gap)))
