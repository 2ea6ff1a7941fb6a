"""The full working of a question, as plain text."""

from dataclasses import dataclass
from fractions import Fraction

from bayesviz.live import Number, digits, magnitude
from bayesviz.practice.counts import SMOOTHING, Counts
from bayesviz.practice.question import Question
from bayesviz.present.wording import clue_name, listed

LONGEST_FRACTION = 10**7  # a denominator past this is no help to a reader


@dataclass(frozen=True)
class Step:
    text: str
    lines: tuple[str, ...] = ()  # the arithmetic, to be set one under another


def result(chance: Fraction) -> str:
    """
    >>> result(Fraction(80, 1079)), result(Fraction(2, 5)), result(Fraction(1))
    ('80/1079 ≈ 7.41%', '2/5 = 40%', '100%')
    """
    exact = digits.percent_is_exact(chance)
    if 1 < chance.denominator < LONGEST_FRACTION:
        return f"{digits.ratio(chance)} {'=' if exact else '≈'} {digits.percent(chance)}"
    return digits.percent(chance) if exact else f"about {digits.percent(chance)}"


def _is_short(value: Number) -> bool:
    return digits.is_integer(value * 10**6) or value.denominator < 100


def figure(value: Number) -> str:
    """A result on the way. If rounded it keeps four digits, so that the answer's three can be checked from it."""
    if _is_short(value) or value < digits.SMALLEST_PLAIN:
        return digits.term(value)
    return digits.written(round(value, 3 - magnitude(value)))


def equals(value: Number) -> str:
    """The end of a calculation, which says whether it is rounded."""
    return f"{'=' if _is_short(value) else '≈'} {figure(value)}"


def over(part: Number, whole: Number) -> str:
    return f"{digits.count(part)}/{digits.count(whole)}"


def smoothed(counts: Counts, feature: str, name: str) -> str:
    matching, total = map(digits.count, counts.rate(feature, name, smoothing=0))
    return f"({matching} + {SMOOTHING})/({total} + {2 * SMOOTHING}) = {over(*counts.rate(feature, name))}"


def working(question: Question) -> list[Step]:
    if question.level == 1:
        return _by_counting(question)
    steps = [_products(question), _normalising(question)]
    if question.counts:
        steps = [_smoothing(question, question.counts), _logs(question), *steps]
    return [*steps, _winner(question)] if question.asks_winner else steps


def _by_counting(question: Question) -> list[Step]:
    update, wording = question.update, question.wording
    fitting = {name: joint * wording.size for name, joint in update.joint.items()}
    total = update.total * wording.size
    addition = f"{' + '.join(map(digits.count, fitting.values()))} = {digits.count(total)}"
    division = f"{digits.count(fitting[question.asked])} out of {digits.count(total)} = {result(question.answer)}"
    return [
        Step(f"Count all the {wording.population} that {wording.who(update.clues)}.", (addition,)),
        Step(f"Find the share of them in the group “{question.asked}”.", (division,)),
    ]


def _factors(question: Question, name: str) -> list[str]:
    update, counts = question.update, question.counts
    if counts:  # unreduced, so that each can be traced to the table
        rates = (over(*counts.rate(feature, name)) for feature in counts.observed)
        return [over(counts.totals[name], sum(counts.totals.values())), *rates]
    factors = (update.prior[name], *(clue.likelihood[name] for clue in update.clues))
    return [digits.term(factor) for factor in factors]


def _products(question: Question) -> Step:
    update = question.update
    text = f"Multiply each prior by its likelihood{'s' * (len(update.clues) > 1)}."
    lines = (f"{name}: {' × '.join(_factors(question, name))} {equals(joint)}" for name, joint in update.joint.items())
    return Step("Raising e to each score gives back the product." if question.counts else text, tuple(lines))


def _normalising(question: Question) -> Step:
    update = question.update
    total = f"P({question.symbol}) = {' + '.join(map(figure, update.joint.values()))} {equals(update.total)}"
    parts = update.joint[question.asked], update.total
    exact = all(map(_is_short, parts)) and question.answer.denominator < LONGEST_FRACTION
    ending = f"= {result(question.answer)}" if exact else f"≈ {digits.percent(question.answer)}"
    share = f"P({question.asked} | {question.symbol}) = {' ÷ '.join(map(figure, parts))} {ending}"
    return Step("Add the products, and divide by their total.", (total, share))


def _smoothing(question: Question, counts: Counts) -> Step:
    lines = (
        f"P({clue_name(clue)} | {name}) = {smoothed(counts, clue.variable, name)}"
        for name in counts.totals
        for clue in question.update.clues
    )
    return Step("Count the examples that match on each feature, and smooth.", tuple(lines))


def _logs(question: Question) -> Step:
    update = question.update

    def score(name: str) -> str:
        logs = " + ".join(f"ln({factor})" for factor in _factors(question, name))
        return f"{name}: {logs} ≈ {digits.logarithm(update.log_joint[name])}"

    text = f"Add the natural logs (base e). The higher score is for “{update.best[0]}”."
    return Step(text, tuple(map(score, update.prior)))


def _winner(question: Question) -> Step:
    posteriors = ", ".join(f"{name} {digits.percent(chance)}" for name, chance in question.update.posterior.items())
    winners = listed([f"“{name}”" for name in question.winners])
    return Step(f"The largest product wins, so the most probable is {winners}.", (posteriors,))
