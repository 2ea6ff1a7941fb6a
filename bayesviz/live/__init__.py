"""Arithmetic that runs on plain numbers, or records itself for a browser to replay.

Give a function `Live` inputs and it returns `Live` results: a record of what it would have done. Such code
cannot branch on a number, so it uses `where` and the other operations here, each of which has a twin in
`stage/web/operations.js`. Both sides of a `where` run on plain numbers, so no operation may fail on 0.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, reduce, wraps
from typing import Any, TypeAlias

Number: TypeAlias = Any  # a Fraction, int or float, or a Live one
Text: TypeAlias = Any  # a str, or a Live one
Flag: TypeAlias = Any  # a bool, or a Live one


def _operator(name: str, *, swap: bool = False, neutral: int | None = None) -> Callable[[Live, Any], Live]:
    def apply(self: Live, other: Any) -> Live:
        if type(other) is int and other == neutral:
            return self
        return Live(name, other, self) if swap else Live(name, self, other)

    return apply


class Live:
    """A value that is not known yet: an operation and its arguments."""

    __slots__ = ("arguments", "operation")

    def __init__(self, operation: str, *arguments: Any) -> None:
        self.operation, self.arguments = operation, arguments

    def __bool__(self) -> bool:
        raise TypeError("Recorded code cannot branch on a live value: use where().")

    def __neg__(self) -> Live:
        return 0 - self

    def __abs__(self) -> Live:
        return maximum(self, -self)

    __add__ = __radd__ = _operator("add", neutral=0)
    __mul__ = __rmul__ = _operator("multiply", neutral=1)
    __sub__, __rsub__ = _operator("subtract", neutral=0), _operator("subtract", swap=True)
    __truediv__, __rtruediv__ = _operator("share", neutral=1), _operator("share", swap=True)
    __lt__, __gt__ = _operator("less"), _operator("less", swap=True)
    __le__, __ge__ = _operator("at_most"), _operator("at_most", swap=True)
    __and__ = __rand__ = _operator("both")
    __or__ = __ror__ = _operator("either")


def named(name: str) -> Live:
    """An input of the record, whose value the browser holds."""
    return Live("input", name)


def is_live(*values: Any) -> bool:
    return Live in map(type, values)


def operation(function: Callable[..., Any]) -> Callable[..., Any]:
    """Run at once on plain values; with a live one among them, record the call by name."""

    @wraps(function)
    def run(*arguments: Any) -> Any:
        return Live(function.__name__, *arguments) if is_live(*arguments) else function(*arguments)

    return run


def routine(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Record a function's body once, however often it is called."""
    parameter = named(function.__name__)
    body = cache(lambda: function(parameter))

    @wraps(function)
    def run(value: Any) -> Any:
        return Live("call", body(), parameter, value) if is_live(value) else function(value)

    return run


def sweep(function: Callable[[Number], Number], values: Sequence[Number]) -> list[Number]:
    """`function` at each value. It is recorded once if it depends on anything live."""
    if not is_live(function(values[0])):
        return [function(value) for value in values]
    parameter = named("sweep")
    body = function(parameter)
    return [Live("call", body, parameter, value) for value in values]


def where(condition: Flag, then: Any, otherwise: Any) -> Any:
    if is_live(condition):
        return Live("where", condition, then, otherwise)
    return then if condition else otherwise


def pick(index: Number, options: Sequence[Any]) -> Any:
    """The option at a whole-number index; past the end, the last."""
    return Live("pick", index, *options) if is_live(index) else options[min(int(index), len(options) - 1)]


def no(flag: Flag) -> Flag:
    return where(flag, False, True)


def some(flags: Iterable[Flag]) -> Flag:
    return reduce(lambda so_far, flag: where(so_far, True, flag), flags, False)


def every(flags: Iterable[Flag]) -> Flag:
    return reduce(lambda so_far, flag: where(so_far, flag, False), flags, True)


def clamp(value: Number, low: Number, high: Number) -> Number:
    return maximum(low, minimum(value, high))


def rounded(value: Number) -> Number:
    """Halves go up, in Python and in the browser alike."""
    return floor(value + Fraction(1, 2))


def ceiling(value: Number) -> Number:
    return -floor(-value)


@operation
def held(value: Any) -> Any:
    """During a drag, the value as it was when the drag began: for choices that should not flicker."""
    return value


@operation
def share(part: Number, whole: Number) -> Number:
    """A quotient, exact if it can be, that is 0 where the whole is."""
    return Fraction(1) * part / whole if whole else Fraction(0)


@operation
def same(one: Any, other: Any) -> Flag:
    return one == other


@operation
def lists(words: Text, word: Text) -> Flag:
    return word in words.split()


@operation
def minimum(*values: Number) -> Number:
    return min(values)


@operation
def maximum(*values: Number) -> Number:
    return max(values)


@operation
def floor(value: Number) -> Number:
    return math.floor(value)


@operation
def real(value: Number) -> Number:
    return float(value)


@operation
def sqrt(value: Number) -> Number:
    return math.sqrt(max(value, 0))


@operation
def log(value: Number) -> Number:
    """The natural log, also of a fraction far too small for a float."""
    above, below = value.as_integer_ratio()
    return math.log(above) - math.log(below) if above > 0 else -math.inf


@operation
def float_power(start: Number, factor: Number, times: Number) -> Number:
    """Multiplied in floats one factor at a time, so that it underflows as a real program would."""
    return math.prod([factor] * int(times), start=start)


@operation
def ten(power: Number) -> Number:
    return Fraction(10) ** int(power)


@operation
def magnitude(value: Number) -> Number:
    """The power of ten of the first digit; 0 for 0."""
    if value <= 0:
        return 0
    guess = round(log(value) / math.log(10))
    return guess if value >= ten(guess) else guess - 1


@operation
def denominator(*values: Number) -> Number:
    """The least whole number that makes every value whole."""
    return math.lcm(*(Fraction(value).denominator for value in values))
