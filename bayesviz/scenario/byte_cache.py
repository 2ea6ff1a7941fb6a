"""A cache that is bounded by bytes, since one problem can be a thousand times as large as another."""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class ByteCache(Generic[Value]):
    """When it is full, the value that has gone unused for longest is dropped.

    >>> cache = ByteCache(most_bytes=10)
    >>> [cache.put(name, name.upper(), size=4) for name in "ab"], cache.get("a"), cache.put("c", "C", size=4)
    (['A', 'B'], 'A', 'C')
    >>> cache.get("a"), cache.get("b"), cache.size
    ('A', None, 8)
    """

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.size = most_bytes, 0
        self._kept: dict[Hashable, tuple[Value, int]] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept[key] = value, _ = self._kept.pop(key)
            return value

    def put(self, key: Hashable, value: Value, size: int) -> Value:
        with self._lock:
            self.size += size - (self._kept.pop(key)[1] if key in self._kept else 0)
            self._kept[key] = value, size
            while self.size > self.most_bytes:
                self.size -= self._kept.pop(next(iter(self._kept)))[1]
        return value

    def drop_while(self, is_spent: Callable[[Value], bool]) -> None:
        """Beginning with the value that has gone unused for longest."""
        with self._lock:
            while self._kept and is_spent(next(iter(self._kept.values()))[0]):
                self.size -= self._kept.pop(next(iter(self._kept)))[1]


def cached(
    most_bytes: int, size: Callable[..., int]
) -> Callable[[Callable[Arguments, Value]], Callable[Arguments, Value]]:
    """As `lru_cache`, but bounded by bytes. `size` takes the result and then the arguments, and counts them all.

    >>> spaces = cached(10, size=lambda text, count: len(text))(lambda count: [" "] * count)
    >>> spaces(8) is spaces(8), spaces(11) is spaces(11)
    (True, False)
    """

    def decorate(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
        cache: ByteCache[Value] = ByteCache(most_bytes)

        @wraps(function)
        def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Value:
            if (kept := cache.get(key := (*arguments, *named.items()))) is not None:
                return kept
            value = function(*arguments, **named)
            return cache.put(key, value, size(value, *arguments, **named))

        return call

    return decorate
