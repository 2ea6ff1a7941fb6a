"""How a long job tells its caller how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import TypeAlias, TypeVar

Report: TypeAlias = Callable[[int, int], object]  # takes how many are done, and of how many
Item = TypeVar("Item")


class Job:
    """So many things to do, in one list or in several."""

    def __init__(self, size: int, progress: Report | None) -> None:
        self._size, self._progress, self._done = size, progress, count(1)

    def each(self, items: Iterable[Item]) -> Iterator[Item]:
        """The same items. Each is reported as done when the next is asked for."""
        for item in items:
            yield item
            if self._progress:
                self._progress(next(self._done), self._size)
