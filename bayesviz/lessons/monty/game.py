"""The rules of the game, played on seeded numbers. The twin is `web/monty.operations.js`."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from bayesviz.live import Plain, operation
from bayesviz.live.draws import seeded_numbers
from bayesviz.live.text import join

DOORS = 1, 2, 3


class Game(NamedTuple):
    car: int
    opened: int
    guessed: int  # 1 if the host opened a door at random, and 0 if he knew


class Ending(IntEnum):
    STAYING_WINS = 0
    SWITCHING_WINS = 1
    CAR_SHOWN = 2


def _door(number: float) -> int:
    return DOORS[int(number * len(DOORS))]


def play(numbers: Iterator[float], pick: int, at_random: float) -> Game:
    """The host never opens the door that was picked. Unless he opens one at random, he also avoids the car."""
    car, guessed = _door(next(numbers)), next(numbers) < at_random
    allowed = [door for door in DOORS if door != pick and (guessed or door != car)]
    return Game(car, allowed[int(next(numbers) * len(allowed))], int(guessed))


def _endings(seed: Plain, games: Plain, at_random: Plain) -> Iterator[Ending]:
    numbers = seeded_numbers(seed)
    for _ in range(int(games)):
        car, opened, _ = play(numbers, pick := _door(next(numbers)), float(at_random))
        yield Ending.CAR_SHOWN if car == opened else Ending.STAYING_WINS if car == pick else Ending.SWITCHING_WINS


@operation
def in_one_game(seed: Plain, pick: Plain, at_random: Plain, part: Plain) -> int:
    """One of the fields of a `Game`, by its place."""
    return play(seeded_numbers(seed), int(pick), float(at_random))[int(part)]


@operation
def games_ending(seed: Plain, games: Plain, at_random: Plain, ending: Plain) -> int:
    """How many of a seed's first games end that way, when the first pick is at random."""
    return sum(one == ending for one in _endings(seed, games, at_random))


@operation
def games_as_dots(seed: Plain, games: Plain, at_random: Plain, ending: Plain, *grid: Plain) -> str:
    """Those games as a path, in the order of play. The `grid` is its x and y, its pitch, and the dots in a row."""
    x, y, pitch, across = map(float, grid)
    places = (divmod(place, across) for place, one in enumerate(_endings(seed, games, at_random)) if one == ending)
    dots = (join("M", x + pitch * n, ",", y + pitch * (row + 0.5), "H", x + pitch * (n + 0.8)) for row, n in places)
    return "M0,0" + "".join(dots)
