"""A clue's rates as a test names them, and as the flipped square's handles move them."""

from collections.abc import Sequence
from typing import NamedTuple

from bayesviz.bayes import Clue, Update
from bayesviz.live import Number, share, where
from bayesviz.scenario.numbers import Cell, Numbers
from bayesviz.theorem.problem import Column, posterior_or_zero
from bayesviz.theorem.views.flip import EVIDENCE, WITH, WITHOUT


class SlidingRate(NamedTuple):
    outcome: str
    column: Column
    label: str
    title: str


def rates_of_a_test(clue: Clue[Number], columns: Sequence[Column]) -> list[SlidingRate]:
    """The last is there only for the square's handle, when the result is negative."""
    (positive, negative), (sick, well) = clue.table, columns
    terms = (
        (positive, sick, "Sensitivity"),
        (positive, well, "False-positive rate"),
        (negative, well, "Specificity"),
        (negative, sick, "False-negative rate"),
    )
    return [
        SlidingRate(result, column, term, f"{term} (chance of {result} if {column.name})")
        for result, column, term in terms
    ]


def flipped_shares(update: Update[Number]) -> dict[Cell, Number]:
    """The three numbers that decide a square of two hypotheses when it is cut first by the evidence."""
    first = next(iter(update.prior))
    without = share(update.prior[first] - update.joint[first], 1 - update.total)
    return {EVIDENCE: update.total, WITH: posterior_or_zero(update)[first], WITHOUT: without}


def unflipped(
    shares: dict[Cell, Number], clue: Clue[Number], numbers: Numbers[Number], home: Numbers
) -> Numbers[Number]:
    """The priors and the clue's rates that give those three numbers. A hypothesis with no prior keeps its rate."""
    (first, second), total = numbers.prior, shares[EVIDENCE]
    joint = total * shares[WITH]
    prior = joint + (1 - total) * shares[WITHOUT]
    numbers = numbers.moved(("prior", first), prior, home)
    for name, part, whole in ((first, joint, prior), (second, total - joint, 1 - prior)):
        rate = where(whole > 0, share(part, whole), clue.likelihood[name])
        numbers = numbers.moved(("evidence", clue.variable, clue.outcome, name), rate, home)
    return numbers
