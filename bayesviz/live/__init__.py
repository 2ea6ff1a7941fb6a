"""Arithmetic that runs on plain numbers, or records itself for a browser to replay.

Give a function `Live` inputs and it returns `Live` results: a record of what it would have done. Such code
cannot branch on a number, so it uses `where` and the other operations here, each of which is also in
`web/operations.js`. Both sides of a `where` run on plain numbers, so no operation may fail on 0.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias, overload

from typing_extensions import TypeVar

from bayesviz.live.value import Live, Plain, is_live, named, operation

Number: TypeAlias = Plain | Live
Text: TypeAlias = str | Live
Flag: TypeAlias = bool | Live
# What a table holds: exact fractions unless it says `[Number]`, as recorded code does.
N = TypeVar("N", Fraction, Number, default=Fraction, covariant=True)
One = TypeVar("One")
Other = TypeVar("Other")


def sweep(function: Callable[[Number], One], values: Sequence[Number]) -> list[One | Live]:
    """`function` at each value. It is recorded once if it depends on anything live."""
    if not is_live(function(values[0])):
        return [function(value) for value in values]
    parameter = named("sweep")
    body = function(parameter)
    return [Live("call", body, parameter, value) for value in values]


def where(condition: Flag, then: One, otherwise: Other) -> One | Other | Live:
    """`then if condition else otherwise`."""
    if isinstance(condition, Live):
        return Live("where", condition, then, otherwise)
    return then if condition else otherwise


def pick(index: Number, options: Sequence[One]) -> One | Live:
    """The option at a whole-number index; past the end, the last."""
    return Live("pick", index, *options) if isinstance(index, Live) else options[min(int(index), len(options) - 1)]


def held(value: One) -> One | Live:
    """During a drag, the value as it was when the drag began: for choices that should not flicker."""
    return Live("held", value) if is_live(value) else value


def no(flag: Flag) -> Flag:
    return where(flag, False, True)


def some(flags: Iterable[Flag]) -> Flag:
    so_far: Flag = False
    for flag in flags:
        so_far = where(so_far, True, flag)
    return so_far


def every(flags: Iterable[Flag]) -> Flag:
    so_far: Flag = True
    for flag in flags:
        so_far = where(so_far, flag, False)
    return so_far


def plain(value: One | Live) -> One:
    """For code that is only ever given plain values, such as the writer of a file."""
    if isinstance(value, Live):
        raise TypeError("This needs a plain value, and was given a live one.")
    return value


def absolute(value: Number) -> Number:
    return maximum(value, -value)


def clamp(value: Number, low: Number, high: Number) -> Number:
    return maximum(low, minimum(value, high))


def rounded(value: Number) -> int | Live:
    """Halves go up, in Python and in the browser alike."""
    if isinstance(value, Fraction):  # the commonest, and making another fraction is slow
        return (2 * value.numerator + value.denominator) // (2 * value.denominator)
    return floor(value + Fraction(1, 2))


def ceiling(value: Number) -> int | Live:
    return -floor(-value)


@overload
def share(part: Fraction | int, whole: Fraction | int) -> Fraction: ...
@overload
def share(part: Number, whole: Number) -> Number: ...
def share(part: Number, whole: Number) -> Number:
    """A quotient, exact if it can be, that is 0 where the whole is."""
    if isinstance(part, Live) or isinstance(whole, Live):
        return Live("share", part, whole)
    return Fraction(1) * part / whole if whole else Fraction(0)


@operation
def same(one: Plain | str, other: Plain | str) -> bool:
    return one == other


@operation
def has_word(words: str, word: str) -> bool:
    return word in words.split()


@operation
def minimum(*values: Plain) -> Plain:
    return min(values)


@operation
def maximum(*values: Plain) -> Plain:
    return max(values)


@operation
def floor(value: Plain) -> int:
    return math.floor(value)


@operation
def real(value: Plain) -> float:
    return float(value)


@operation
def sqrt(value: Plain) -> float:
    return math.sqrt(max(float(value), 0))


@operation
def log(value: Plain) -> float:
    """The natural log, also of a fraction far too small for a float."""
    above, below = value.as_integer_ratio()
    return math.log(above) - math.log(below) if above > 0 else -math.inf


@operation
def normal_cdf(z: Plain) -> float:
    """The share of a standard normal curve that lies below `z`. Far into the lower tail it keeps its digits."""
    return math.erfc(-float(z) / math.sqrt(2)) / 2


@operation
def exp(value: Plain) -> float:
    """It stops growing near the largest float."""
    return math.exp(min(value, 700))


@operation
def float_power(start: Plain, factor: Plain, times: Plain) -> float:
    """Multiplied in floats one factor at a time, so that it underflows as a real program would."""
    return math.prod([float(factor)] * int(times), start=float(start))


@operation
@lru_cache(maxsize=256)
def ten(power: Plain) -> Fraction:
    return Fraction(10) ** int(power)


@operation
def magnitude(value: Plain) -> int:
    """The power of ten of the first digit; 0 for 0."""
    if value <= 0:
        return 0
    guess = round(log(value) / math.log(10))
    return guess if value >= ten(guess) else guess - 1


@operation
def denominator(*values: Plain) -> int:
    """The least whole number that makes every value whole."""
    return math.lcm(*(Fraction(value).denominator for value in values))
