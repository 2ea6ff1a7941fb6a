"""What a stage asks of Python, and how a request reaches the function that handles it.

A page lists its handlers by the name that a request `want`s. A handler's first parameter is the open page. Each of the
others is filled with the request's field of the same name, once that has been checked against the annotation:

>>> def repeat(page: str, text: str, times: int = 2) -> str:
...     return page + text * times
>>> Request.read({"query": "", "want": "repeat", "text": "ab"}).handle({"repeat": repeat}, "> ")
'> abab'
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, signature
from typing import Concatenate, TypeAlias, TypeVar

from pydantic import TypeAdapter, ValidationError

from bayesviz.draw.elements import Action

UNREADABLE = "The server could not read that request. Reload the page."

Open = TypeVar("Open")
Result = TypeVar("Result")
Sent: TypeAlias = Mapping[str, object]  # a request as JSON, before any check
Handlers: TypeAlias = Mapping[str, Callable[Concatenate[Open, ...], Result]]
Answers: TypeAlias = Handlers[Open, list[Action]]  # these open no page: they only answer with actions


class Unreadable(ValueError):
    """A request lacks a field, has one of the wrong type, or wants what the page does not offer."""


@dataclass(frozen=True)
class Request:
    """The fields that any request may have."""

    sent: Sent
    query: str  # of the page as it stands in the browser
    want: str = ""  # if empty, it wants only that page
    id: str | int | None = None  # the same when a request is sent again
    have: str = ""  # the digest of the script that the browser holds
    fresh: bool = False  # has the query just been opened?
    plotly: bool = True  # does the page draw with Plotly? The server says so, not the browser

    @classmethod
    def read(cls, sent: Sent) -> "Request":
        return _call(cls, sent, sent)

    @property
    def substance(self) -> Sent:
        """All that its reply depends on. It is the same when the request is sent again, or by somebody else."""
        passing = ("id", "attempt", "inline")
        return {name: value for name, value in self.sent.items() if name not in passing} | {"have": bool(self.have)}

    def handle(self, handlers: Handlers[Open, Result], page: Open) -> Result:
        """Calls the handler of what is wanted."""
        if self.want not in handlers:
            raise Unreadable(UNREADABLE)
        return self.pass_to(handlers[self.want], page)

    def pass_to(self, function: Callable[..., Result], *first: object) -> Result:
        """Calls it with these arguments, and then the fields that its other parameters name."""
        return _call(function, self.sent, *first)


def _call(function: Callable[..., Result], sent: Sent, *first: object) -> Result:
    fields = {}
    for parameter, adapter in _checks(function, len(first)):
        if (value := sent.get(parameter.name)) is not None:
            try:
                fields[parameter.name] = adapter.validate_python(value)
            except ValidationError:
                raise Unreadable(UNREADABLE) from None
        elif parameter.default is Parameter.empty:
            raise Unreadable(UNREADABLE)
    return function(*first, **fields)


@cache
def _checks(function: Callable[..., object], skipped: int) -> list[tuple[Parameter, TypeAdapter[object]]]:
    return [(one, TypeAdapter(one.annotation)) for one in list(signature(function).parameters.values())[skipped:]]
