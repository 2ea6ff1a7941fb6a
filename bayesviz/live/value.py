"""A value that is not known yet, and the ways to turn a function into one that accepts such values."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cache, wraps
from typing import Concatenate, NoReturn, Protocol, TypeAlias, TypeVar, overload

Plain: TypeAlias = Fraction | int | float
Argument = TypeVar("Argument", contravariant=True)
Result = TypeVar("Result", covariant=True)


def _operator(name: str, *, swap: bool = False, neutral: int | None = None) -> Callable[[Live, Plain | Live], Live]:
    def apply(self: Live, other: Plain | Live) -> Live:
        if type(other) in (int, Fraction) and other == neutral:
            return self
        return Live(name, other, self) if swap else Live(name, self, other)

    return apply


class Live:
    """An operation and its arguments, which the browser will work out. Python cannot look at the result."""

    __slots__ = ("arguments", "operation")

    def __init__(self, operation: str, *arguments: object) -> None:
        self.operation, self.arguments = operation, arguments

    def __bool__(self) -> NoReturn:
        raise TypeError("Recorded code cannot branch on a live value: use where().")

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("Recorded code cannot compare a live value with == or !=: use same().")

    def __str__(self) -> NoReturn:
        raise TypeError("A live value has no text yet: write it with digits, and put text together with join().")

    def __format__(self, specification: str) -> str:
        return str(self)

    def __neg__(self) -> Live:
        return 0 - self

    __hash__ = object.__hash__
    __add__ = __radd__ = _operator("add", neutral=0)
    __mul__ = __rmul__ = _operator("multiply", neutral=1)
    __sub__, __rsub__ = _operator("subtract", neutral=0), _operator("subtract", swap=True)
    __truediv__, __rtruediv__ = _operator("share", neutral=1), _operator("share", swap=True)
    __lt__, __gt__ = _operator("less"), _operator("less", swap=True)
    __le__, __ge__ = _operator("at_most"), _operator("at_most", swap=True)
    __and__ = __rand__ = _operator("both")
    __or__ = __ror__ = _operator("either")


class Operation(Protocol[Argument, Result]):
    """A function whose result is plain if its arguments are, and live otherwise."""

    @overload
    def __call__(self, *arguments: Argument) -> Result: ...
    @overload
    def __call__(self, *arguments: Argument | Live) -> Result | Live: ...


def named(name: str) -> Live:
    """An input of the record, whose value the browser holds."""
    return Live("input", name)


def is_live(*values: object) -> bool:
    return Live in map(type, values)


def operation(function: Callable[Concatenate[Argument, ...], Result]) -> Operation[Argument, Result]:
    """Run at once on plain values; with a live one among them, record the call by name."""

    @wraps(function)
    def run(*arguments: Argument) -> Result | Live:
        return Live(function.__name__, *arguments) if is_live(*arguments) else function(*arguments)

    return run  # type: ignore[return-value]


def recorded_once(function: Callable[[Plain | Live], Result | Live]) -> Operation[Plain, Result]:
    """Record the body of a function of one number once, however often it is called."""
    parameter = named(function.__name__)
    body = cache(lambda: function(parameter))

    @wraps(function)
    def run(value: Plain | Live) -> Result | Live:
        return Live("call", body(), parameter, value) if is_live(value) else function(value)

    return run  # type: ignore[return-value]
