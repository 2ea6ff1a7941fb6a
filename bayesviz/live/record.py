"""Live values as a flat list of steps, which `web/replay.js` runs."""

from collections.abc import Callable, Mapping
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

    make: Callable[[], object]


class Record:
    def __init__(self) -> None:
        self.deferred: list[Callable[[], object]] = []
        self.steps: list[list[Any]] = []
        self._places: dict[tuple[Any, ...], int] = {}  # equal steps are kept once
        self._seen: dict[Live, int] = {}

    def numbered(self) -> dict[str, Any]:
        """The steps with a number for each operation, which makes them smaller to send, and the operations' names."""
        numbers = {name: number for number, name in enumerate(dict.fromkeys(step[0] for step in self.steps))}
        return {"operations": list(numbers), "record": [[numbers[name], *rest] for name, *rest in self.steps]}

    def template(self, data: Any) -> Any:
        """The same lists and dictionaries, with each live value replaced by the place of its step."""
        if isinstance(data, str | float):  # the commonest, and the checks below are slow
            return data
        if isinstance(data, Live):
            return {"$": self._place(data)}
        if isinstance(data, Deferred):
            self.deferred.append(data.make)
            return len(self.deferred) - 1
        if isinstance(data, Mapping):
            return {key: self.template(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.template(value) for value in data]
        return {"$": self._constant(data)} if isinstance(data, Fraction) else data

    def _place(self, value: Live) -> int:
        waiting, seen = [value], self._seen  # not recursion: a sum over many hypotheses is deep
        while waiting:
            if (live := waiting.pop()) in seen:
                continue
            if unplaced := [part for part in live.arguments if type(part) is Live and part not in seen]:
                waiting += live, *unplaced
                continue
            places = [seen[part] if type(part) is Live else self._constant(part) for part in live.arguments]
            seen[live] = self._places.setdefault((live.operation, *places), here := len(self.steps))
            if seen[live] == here:
                self.steps.append(
                    [live.operation, *[place - here if here - place < NEAR else place for place in places]]
                )
        return seen[value]

    def _constant(self, value: Any) -> int:
        place = self._places.setdefault((type(value), value), len(self.steps))
        if place == len(self.steps):
            self.steps.append(["constant", encoded(value)])
        return place
