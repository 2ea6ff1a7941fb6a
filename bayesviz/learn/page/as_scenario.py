"""An explained case as a problem of its own, for /build, /practice and a scenario file."""

from decimal import Context
from fractions import Fraction
from typing import cast

from bayesviz.bayes import Clue, Table
from bayesviz.exact import abridged
from bayesviz.learn.page.case import Explanation
from bayesviz.model import Model
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.grouping import group_clues
from bayesviz.theorem.problem import posterior_or_zero

LONGEST_DENOMINATOR = 10**9
SMALLEST = Fraction(1, 10**12)
MOST_CELLS = 60  # in one variable's table; a larger one keeps only the outcome that was seen
CLOSE = Fraction(1, 10**5)
SCALED = " Some likelihoods are divided by their clue’s largest and rounded, which leaves the answer as it was."


def as_scenario(explanation: Explanation, title: str) -> Scenario:
    """It has the strongest clues one by one and the rest as one, so a long message is not in it."""
    update, problem = explanation.update, explanation.plain_problem
    clues = cast("tuple[Clue, ...]", group_clues(update, problem.grouping.clues).clues)
    scenario = _with_clues(explanation, title, clues)
    before, after = posterior_or_zero(update), posterior_or_zero(scenario.update())
    if all(abs(before[name] - after[name]) < CLOSE for name in before):
        return scenario
    return _with_clues(explanation, title, (Clue("", "all the clues", {"all the clues": update.likelihood}),))


def _with_clues(explanation: Explanation, title: str, clues: tuple[Clue, ...]) -> Scenario:
    evaluation, problem = explanation.numbers.evaluation, explanation.plain_problem
    tables = {clue.variable or clue.outcome: _table(clue) for clue in clues}
    observed = tuple((clue.variable, clue.outcome) if clue.variable else (clue.outcome, "present") for clue in clues)
    story = f"Naive Bayes learned these numbers from {evaluation.learned_from(explanation.counted)}."
    story += SCALED * any(map(_is_scaled, clues))
    model = Model(explanation.update.prior, tables)
    return Scenario(model, observed, problem.asked_name, abridged(title, 100), story, wording=problem.wording)


def _is_scaled(clue: Clue) -> bool:
    return any(rate > 1 or rate.denominator > LONGEST_DENOMINATOR for rate in clue.likelihood.values())


def _table(clue: Clue) -> Table:
    outcome, rates = clue.outcome if clue.variable else "present", clue.likelihood
    if _is_scaled(clue):
        return {outcome: {name: _rounded(rate / max(rates.values())) for name, rate in rates.items()}}
    return clue.table if clue.variable and len(clue.table) * len(rates) <= MOST_CELLS else {outcome: rates}


def _rounded(rate: Fraction) -> Fraction:
    """To six digits. What is possible stays possible."""
    rate = max(rate, SMALLEST) if rate else rate
    return Fraction(Context(prec=6).create_decimal_from_float(float(rate)))
