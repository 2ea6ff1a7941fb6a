"""The number of individuals that pictures and hints count in."""

from collections.abc import Sequence

from bayesviz.live import Number, denominator, digits, share, where

LARGEST_POPULATION = 10**6


def whole_population(groups: Sequence[Number], own_size: Number = 0) -> Number:
    """A population in which each of these shares is a whole number. It can pass `LARGEST_POPULATION`.

    It is the story's own size if that will do, else the least power of ten, else the least number of all.
    """
    least = denominator(*groups)
    whole: Number = where(least < 20, least * 10, least)
    for candidate in (10**power for power in range(6, 1, -1)):
        whole = where(digits.is_integer(share(candidate, least)), candidate, whole)
    return where(own_size > 0, where(digits.is_integer(share(own_size, least)), own_size, whole), whole)
