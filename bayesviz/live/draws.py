"""Random draws that come out the same here and in the browser. The twin is `web/draws.js`."""

from collections.abc import Iterator

from bayesviz.live import Plain, operation
from bayesviz.live.text import join

MODULUS, MULTIPLIER = 2**31 - 1, 48271  # Park and Miller's generator, whose products a float holds exactly
LARGEST_SEED = 999_999
MOST_DOTS = 10_000  # of more points, only the latest are drawn


def seeded_numbers(seed: Plain) -> Iterator[float]:
    """Endless numbers, spread evenly between 0 and 1."""
    state = (int(seed) ** 2 * 7919 + 104729) % MODULUS
    while True:
        state = state * MULTIPLIER % MODULUS
        yield state / MODULUS


def _within(seed: Plain, points: Plain, left: Plain, right: Plain, top: Plain) -> Iterator[tuple[int, float, float]]:
    """The place in the run, and the two coordinates, of each point that falls in a box on the unit square's floor."""
    numbers, (left, right, top) = seeded_numbers(seed), map(float, (left, right, top))
    for place, across, up in zip(range(int(points)), numbers, numbers, strict=False):
        if left <= across < right and up < top:
            yield place, across, up


@operation
def count_within(seed: Plain, points: Plain, left: Plain, right: Plain, top: Plain) -> int:
    """How many of a seed's first points fall in the box. Drawing more never moves the earlier ones."""
    return sum(1 for _ in _within(seed, points, left, right, top))


@operation
def dots_within(seed: Plain, points: Plain, left: Plain, right: Plain, top: Plain, *drawing: Plain) -> str:
    """Those points as a path, for a stroke as wide as their size.

    The `drawing` is the square's x, y and side, a dot's size, the first point that is still falling, and how far it is.
    """
    x, y, side, size, falling, fallen = map(float, drawing)
    found = list(_within(seed, points, left, right, top))[-MOST_DOTS:]
    places = ((x + side * across, y + side * (1 - up) * (fallen if n >= falling else 1)) for n, across, up in found)
    return "M0,0" + "".join(join("M", left - size / 2, ",", down, "H", left + size / 2) for left, down in places)
