"""Live values as a flat list of steps, which `web/replay.js` runs."""

from collections.abc import Mapping
from fractions import Fraction
from math import isfinite
from typing import Any

from bayesviz.live.value import Live


def encoded(value: Any) -> Any:
    """A plain value for the browser. Exact numbers go in hexadecimal, which has no limit on length."""
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return {"exact": f"{value.numerator:x}/{value.denominator:x}"}
    return (
        {"float": str(value).replace("inf", "Infinity")} if isinstance(value, float) and not isfinite(value) else value
    )


class Record:
    def __init__(self) -> None:
        self.steps: list[list[Any]] = []
        self._places: dict[tuple[Any, ...], int] = {}  # equal steps are kept once
        self._seen: dict[Live, int] = {}

    def template(self, data: Any) -> Any:
        """The same lists and dictionaries, with each live value replaced by the place of its step."""
        if isinstance(data, Live):
            return {"$": self._place(data)}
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
            places = (self._seen[part] if type(part) is Live else self._constant(part) for part in live.arguments)
            step = (live.operation, *places)
            self._seen[waiting.pop()] = self._keep(step, list(step))
        return self._seen[value]

    def _constant(self, value: Any) -> int:
        key = (type(value), value)
        return self._places[key] if key in self._places else self._keep(key, ["constant", encoded(value)])

    def _keep(self, key: tuple[Any, ...], step: list[Any]) -> int:
        if key not in self._places:
            self._places[key] = len(self.steps)
            self.steps.append(step)
        return self._places[key]
