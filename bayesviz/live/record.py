"""Live values as a flat list of steps, which `web/replay.js` runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import isfinite
from typing import Any

from bayesviz.live.value import Live

NEAR = 40  # an argument this close to its step is written as a distance back, which compresses far better


def encoded(value: Any) -> Any:
    """A plain value for the browser. Exact numbers go in hexadecimal, which has no limit on length."""
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return {"exact": f"{value.numerator:x}/{value.denominator:x}"}
    return (
        {"float": str(value).replace("inf", "Infinity")} if isinstance(value, float) and not isfinite(value) else value
    )


@dataclass(frozen=True)
class Deferred:
    """A part of a template that not every page needs. Its number in `Record.deferred` stands in for it."""

    part: object


class Record:
    def __init__(self) -> None:
        self.deferred: list[object] = []
        self.steps: list[list[Any]] = []
        self._places: dict[tuple[Any, ...], int] = {}  # equal steps are kept once
        self._seen: dict[Live, int] = {}

    def template(self, data: Any) -> Any:
        """The same lists and dictionaries, with each live value replaced by the place of its step."""
        if isinstance(data, Live):
            return {"$": self._place(data)}
        if isinstance(data, Deferred):
            self.deferred.append(data.part)
            return len(self.deferred) - 1
        if isinstance(data, Mapping):
            return {key: self.template(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.template(value) for value in data]
        return {"$": self._constant(data)} if isinstance(data, Fraction) else data

    def _place(self, value: Live) -> int:
        waiting = [value]  # not recursion: a sum over many hypotheses is deep
        while waiting:
            live = waiting[-1]
            unplaced = [part for part in live.arguments if type(part) is Live and part not in self._seen]
            if unplaced:
                waiting += unplaced
                continue
            places = [self._seen[part] if type(part) is Live else self._constant(part) for part in live.arguments]
            here = len(self.steps)
            step = [live.operation, *(place - here if here - place < NEAR else place for place in places)]
            self._seen[waiting.pop()] = self._keep((live.operation, *places), step)
        return self._seen[value]

    def _constant(self, value: Any) -> int:
        key = (type(value), value)
        return self._places[key] if key in self._places else self._keep(key, ["constant", encoded(value)])

    def _keep(self, key: tuple[Any, ...], step: list[Any]) -> int:
        if key not in self._places:
            self._places[key] = len(self.steps)
            self.steps.append(step)
        return self._places[key]
