"""What moving one slider does to the numbers that must total 1 with it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from bayesviz.bayes import Shares, Table
from bayesviz.live import N, Number, denominator, plain, rounded, share, where

FINEST = 10**12


def move_share(shares: Shares[Number], moved: str, to: Number, home: Shares[Number]) -> dict[str, Number]:
    """Set one share and rescale the others in proportion.

    Where the others are all 0 they come back in the proportions of `home`, or else equally.
    """
    others = [name for name in shares if name != moved]
    rest, home_rest = (sum(column[name] for name in others) for column in (shares, home))

    def proportion(name: str) -> Number:
        fallback = where(home_rest > 0, share(home[name], home_rest), Fraction(1, len(others)))
        return where(rest > 0, share(shares[name], rest), fallback)

    return {name: to if name == moved else (1 - to) * proportion(name) for name in shares}


def make_room(shares: Shares, moved: str, to: Fraction, kept: Sequence[str]) -> dict[str, Fraction]:
    """Set one share and leave those `kept`, newest first. The rest make room; where they cannot, the oldest gives way.

    >>> thirds = dict.fromkeys("abc", Fraction(1, 3))
    >>> [str(share) for share in make_room(thirds, "b", Fraction(1, 2), ["a"]).values()]
    ['1/3', '1/2', '1/6']
    """
    staying, room = {moved: to}, 1 - to
    for name in kept[: len(shares) - 2]:
        staying[name] = min(shares[name], room)
        room -= staying[name]
    rest = {name: value for name, value in shares.items() if name not in staying}
    total = sum(rest.values())
    after = staying | {name: room * value / total if total else room / len(rest) for name, value in rest.items()}
    return {name: Fraction(plain(value)) for name, value in shortened({name: after[name] for name in shares}).items()}


def outcomes_under(table: Table[N], hypothesis: str) -> dict[str, N]:
    return {outcome: row[hypothesis] for outcome, row in table.items()}


def move_rate(table: Table[Number], outcome: str, hypothesis: str, to: Number, home: Table[Number]) -> Table[Number]:
    """Set one likelihood and rescale that hypothesis's other outcomes."""
    column = shortened(move_share(outcomes_under(table, hypothesis), outcome, to, outcomes_under(home, hypothesis)))
    return {name: {**row, hypothesis: column[name]} for name, row in table.items()}


def shortened(shares: Shares[Number]) -> dict[str, Number]:
    """The same shares, rounded to twelve places if they have outgrown that, and still totalling 1.

    Taking turns on three sliders lengthens the fractions each time, until no link could hold them.
    """
    edges = [0, *(share(rounded(edge * FINEST), FINEST) for edge in accumulate(shares.values()))]
    short = denominator(*shares.values()) <= FINEST**2
    spans = zip(shares.items(), pairwise(edges), strict=True)
    return {name: where(short, value, right - left) for (name, value), (left, right) in spans}
