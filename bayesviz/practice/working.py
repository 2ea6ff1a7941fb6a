"""The full working of a question, as plain text."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from bayesviz.live import digits, magnitude
from bayesviz.practice.diagnostic_mistakes import likelihood_ratio
from bayesviz.practice.question import Question, stated
from bayesviz.practice.whole_counts import SMOOTHING, Counts
from bayesviz.theorem.wording import clue_name, listed

RATIO_MEANING = "The likelihood ratio is the rate of this result with the condition, over its rate without."


@dataclass(frozen=True)
class WorkingStep:
    """A sentence, and the arithmetic that goes with it."""

    text: str
    lines: tuple[str, ...] = ()  # the arithmetic, to be set one under another
    # A quiz file writes answers in a form of its own, so it must know where they stand.
    results: tuple[tuple[str, Fraction], ...] = ()  # for its first lines: the ending, and the number that it stands for
    only_restates: bool = False  # its lines hold results and no arithmetic


def result(chance: Fraction) -> str:
    """An answer as it stands in a sentence.

    >>> result(Fraction(80, 1079)), result(Fraction(2, 5)), result(Fraction(1))
    ('80/1079 ≈ 7.41%', '2/5 = 40%', '100%')
    """
    sign, _, answer = digits.equals(chance).partition(" ")
    return answer if sign == "=" else f"about {answer}"


def _is_short(value: Fraction) -> bool:
    return digits.is_integer(value * 10**6) or value.denominator < 100


@lru_cache(maxsize=1024)  # one line's result is the next line's start
def figure(value: Fraction) -> str:
    """A result on the way. If rounded it keeps four digits, so that the answer's three can be checked from it."""
    if _is_short(value) or value < digits.SMALLEST_PLAIN:
        return digits.term(value)
    return digits.written(round(value, 3 - magnitude(value)))


def equals(value: Fraction) -> str:
    """The end of a calculation, which says whether it is rounded."""
    return f"{'=' if _is_short(value) else '≈'} {figure(value)}"


def over(part: Fraction | int, whole: Fraction | int) -> str:
    return f"{digits.count(part)}/{digits.count(whole)}"


def smoothed(counts: Counts, feature: str, name: str) -> str:
    matching, total = map(digits.count, counts.rate(feature, name, smoothing=0))
    return f"({matching} + {SMOOTHING})/({total} + {2 * SMOOTHING}) = {over(*counts.rate(feature, name))}"


def working(question: Question) -> list[WorkingStep]:
    """The steps from the question's numbers to its answer."""
    if question.in_counts or question.to_fill == "table":
        return _by_counting(question)
    if question.by_odds:
        return _by_odds(question)
    steps = [_products(question), _normalising(question)]
    if question.counts:
        steps = [_smoothing(question, question.counts), _logs(question), *steps]
    if question.level == 6:
        steps = [_likelihoods(question), *steps]
    return [*steps, _winner(question)] if question.asks_winner else steps


def _by_counting(question: Question) -> list[WorkingStep]:
    update, wording = question.update, question.wording
    fitting = {name: joint * wording.size for name, joint in update.joint.items()}
    total = update.total * wording.size
    addition = f"{' + '.join(map(digits.count, fitting.values()))} = {digits.count(total)}"
    division = f"{digits.count(fitting[question.asked])} out of {digits.count(total)} {_ending(question)}"
    return [
        WorkingStep(f"Count all the {wording.population} that {wording.who(update.clues)}.", (addition,)),
        WorkingStep(f"Find the share of them in the group “{question.asked}”.", (division,), (_answer(question),)),
    ]


def derivation(question: Question, name: str) -> str:
    """How the first clue's likelihood follows from what is given, such as "100% − 80% = ". Empty if it is given."""
    clue = question.update.clues[0]
    if question.study:
        counts = {result: row[question.table[0].index(name) - 1] for result, *row in question.table[1:]}
        return f"{counts[clue.outcome]}/({' + '.join(counts.values())}) = "
    positive, sick = clue.outcome == next(iter(clue.table)), name == next(iter(question.update.prior))
    # Level 4 gives the rates of a positive result, and level 6 the rates of a correct one.
    given = {4: positive, 6: question.in_counts or positive == sick}.get(question.level or 0, True)
    return "" if given else f"100% − {stated(1 - clue.likelihood[name])} = "


def _likelihoods(question: Question) -> WorkingStep:
    rates = question.update.likelihood.items()
    lines = (f"P({question.symbol} | {name}) = {derivation(question, name)}{stated(rate)}" for name, rate in rates)
    return WorkingStep("Find how likely the result is with the condition, and without it.", tuple(lines))


def odds_and_ratio(question: Question) -> tuple[str, str]:
    """The line that gives the pre-test odds, and the one that gives or sets up the likelihood ratio."""
    update = question.update
    sick, well = update.prior.values()
    odds = f"pre-test odds = {figure(sick)} ÷ {figure(well)} {equals(sick / well)}"
    if not question.is_diagnostic:
        return odds, f"likelihood ratio = {figure(likelihood_ratio(update))}"
    above, below = update.likelihood.values()
    if update.clues[0].outcome == "positive":
        return odds, f"sensitivity ÷ (1 − specificity) = {stated(above)} ÷ (100% − {stated(1 - below)})"
    return odds, f"(1 − sensitivity) ÷ specificity = (100% − {stated(1 - above)}) ÷ {stated(below)}"


def _by_odds(question: Question) -> list[WorkingStep]:
    odds, ratio_line = odds_and_ratio(question)
    prior, ratio = question.update.prior[question.asked], likelihood_ratio(question.update)
    before, after = prior / (1 - prior), prior / (1 - prior) * ratio
    product = f"post-test odds = {_factor(before)} × {_factor(ratio)} {equals(after)}"
    share = f"{question.wanted} = {_factor(after)} ÷ (1 + {figure(after)}) {_ending(question, after)}"
    return [
        *(
            [WorkingStep(RATIO_MEANING, (f"{ratio_line} {equals(ratio)}",), _figures(ratio))]
            if question.is_diagnostic
            else []
        ),
        WorkingStep(
            "Turn the probability into odds, and multiply by the likelihood ratio.", (odds, product), _figures(before)
        ),
        WorkingStep("Turn the odds back into a probability.", (share,), (_answer(question, after),)),
    ]


def _factor(value: Fraction) -> str:
    return f"({figure(value)})" if "/" in figure(value) else figure(value)


def _ending(question: Question, *figures: Fraction) -> str:
    """The answer, at the end of a calculation on these figures. It is exact only if none of them was rounded."""
    answer = question.answer
    return digits.equals(answer) if all(map(_is_short, figures)) else f"≈ {digits.percent(answer)}"


def _answer(question: Question, *figures: Fraction) -> tuple[str, Fraction]:
    return _ending(question, *figures), question.answer


def _figures(*values: Fraction) -> tuple[tuple[str, Fraction], ...]:
    return tuple((equals(value), value) for value in values)


def total_working(question: Question) -> list[WorkingStep]:
    """The probability of one clue."""
    update, size = question.update, question.wording.size
    if question.in_counts:
        line = f"P({question.symbol}) = {over(update.total * size, size)} {equals(update.total)}"
        text = f"Count those that fit the evidence, out of all the {question.wording.population}."
        return [WorkingStep(text, (line,), _figures(update.total))]
    products = (f"{figure(prior)} × {figure(update.likelihood[name])}" for name, prior in update.prior.items())
    line = f"P({question.symbol}) = {' + '.join(products)} {equals(update.total)}"
    text = "For the probability of the evidence, add up each prior times its likelihood."
    return [WorkingStep(text, (line,), _figures(update.total))]


def _factors(question: Question, name: str) -> list[str]:
    update, counts = question.update, question.counts
    if counts:  # unreduced, so that each can be traced to the table
        rates = (over(*counts.rate(feature, name)) for feature in counts.observed)
        return [over(counts.totals[name], sum(counts.totals.values())), *rates]
    factors = (update.prior[name], *(clue.likelihood[name] for clue in update.clues))
    return [digits.term(factor) for factor in factors]


def _products(question: Question) -> WorkingStep:
    update = question.update
    text = f"Multiply each prior by its likelihood{'s' * (len(update.clues) > 1)}."
    lines = (f"{name}: {' × '.join(_factors(question, name))} {equals(joint)}" for name, joint in update.joint.items())
    return WorkingStep("Raising e to each score gives back the product." if question.counts else text, tuple(lines))


def _normalising(question: Question) -> WorkingStep:
    update = question.update
    total = f"P({question.symbol}) = {' + '.join(map(figure, update.joint.values()))} {equals(update.total)}"
    parts = update.joint[question.asked], update.total
    share = f"{question.wanted} = {' ÷ '.join(map(_factor, parts))} {_ending(question, *parts)}"
    results = (*_figures(update.total), _answer(question, *parts))
    return WorkingStep("Add the products, and divide by their total.", (total, share), results)


def _smoothing(question: Question, counts: Counts) -> WorkingStep:
    lines = (
        f"P({clue_name(clue)} | {name}) = {smoothed(counts, clue.variable, name)}"
        for name in counts.totals
        for clue in question.update.clues
    )
    return WorkingStep("Count the examples that match on each feature, and smooth.", tuple(lines))


def _logs(question: Question) -> WorkingStep:
    update = question.update

    def score(name: str) -> str:
        logs = " + ".join(f"ln({factor})" for factor in _factors(question, name))
        return f"{name}: {logs} ≈ {digits.logarithm(update.log_joint[name])}"

    text = f"Add the natural logs (base e). The higher score is for “{update.best[0]}”."
    results = tuple((f"≈ {digits.logarithm(value)}", Fraction(value)) for value in update.log_joint.values())
    return WorkingStep(text, tuple(map(score, update.prior)), results)


def _winner(question: Question) -> WorkingStep:
    posteriors = ", ".join(f"{name} {digits.percent(chance)}" for name, chance in question.update.posterior.items())
    winners = listed([f"“{name}”" for name in question.winners])
    return WorkingStep(
        f"The largest product wins, so the most probable is {winners}.", (posteriors,), only_restates=True
    )
