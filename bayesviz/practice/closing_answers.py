"""The answer to a lesson's closing question, with its known mistakes and its working."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pkgutil import resolve_name

from bayesviz.bayes import Update
from bayesviz.lessons.closing_questions import ClosingQuestion, WorkedChance
from bayesviz.live import digits
from bayesviz.practice.mistake import Mistake, MistakeKind, mistake_with_value
from bayesviz.practice.part import Part
from bayesviz.practice.parts import main_part, parts
from bayesviz.practice.question import Question
from bayesviz.practice.share_parts import likelihood_part, total_part
from bayesviz.practice.whole_counts import Counts
from bayesviz.practice.working import WorkingStep, equals, odds_and_ratio, smoothed, working
from bayesviz.theorem.wording import Wording


def _question(closing: ClosingQuestion) -> Question:
    update, wording = closing.update, Wording(closing.population, sum(closing.totals.values()))
    asked = closing.ask or next(iter(update.prior))
    return Question("", closing.posed, update, asked, wording, level=closing.level, in_counts=bool(closing.counts))


def _part(question: Question, value: Fraction, line: str, *mistakes: Mistake) -> Part:
    return Part("", question.ask, question, value, mistakes=mistakes, work=lambda _: [WorkingStep(line)])


def _posterior(closing: ClosingQuestion) -> Part:
    question = _question(closing)
    part = main_part(question)
    others = tuple(one for one in part.mistakes if one.value != part.value)  # a mere copy can rightly be left out
    if not closing.echo:
        return replace(part, mistakes=others)
    first = question.update.clues[0]
    naive = Update(question.update.prior, (first, first)).posterior[question.asked]
    doing = "multiply as if the two were independent. What merely repeats the first reading must not count twice."
    return replace(part, mistakes=(mistake_with_value(MistakeKind.COUNTED_TWICE, naive, doing), *others))


def _total(closing: ClosingQuestion) -> Part:
    return total_part(_question(closing))


def _ratio(closing: ClosingQuestion) -> Part:
    question = replace(_question(closing), in_parts=True)
    part = parts(question)[0]
    return replace(part, work=lambda _: [WorkingStep(f"{odds_and_ratio(question)[1]} {equals(part.value)}")])


def _winner(closing: ClosingQuestion) -> Part:
    """Its working stops at the products, since a later question may ask for a posterior."""
    part = parts(replace(_question(closing), asks_winner=True))[0]
    return replace(part, work=lambda question: working(question)[:1])


def _joint(closing: ClosingQuestion) -> Part:
    return main_part(replace(_question(closing), finds="joint"))


def _likelihood(closing: ClosingQuestion) -> Part:
    question = _question(closing)
    if closing.counts:
        return likelihood_part(question, question.asked)
    rates = [clue.likelihood[question.asked] for clue in question.update.clues]
    added = "add the rates. To have both clues is rarer than to have one, so multiply."
    wrong = [(MistakeKind.RATES_ADDED, sum(rates, Fraction()), added)]
    wrong += [(MistakeKind.CLUE_LEFT_OUT, rate, "use one clue alone. Each brings its own factor.") for rate in rates]
    likelihood, product = question.update.likelihood[question.asked], " × ".join(map(digits.term, rates))
    line = f"P({question.symbol} | {question.asked}) = {product} {equals(likelihood)}"
    return _part(question, likelihood, line, *(mistake_with_value(*one) for one in wrong))


def _smoothed(closing: ClosingQuestion) -> Part:
    question, [(word, table)] = _question(closing), closing.counts.items()
    counts, asked = Counts(closing.totals, {word: table["present"]}, {word: "present"}), question.asked
    (above, below), (having, total) = counts.rate(word, asked), counts.rate(word, asked, smoothing=0)
    half = "add only the message with the word. One without it is added too, so the total grows by 2."
    wrong = (
        (Fraction(having, total), "use the counts as they stand, with no smoothing."),
        (Fraction(above, total), "add to the count of the word but not to the total. The total grows by 2."),
        (Fraction(above, below - 1), half),
    )
    mistakes = (mistake_with_value(MistakeKind.NO_SMOOTHING, *one) for one in wrong)
    return _part(question, Fraction(above, below), f"P({word} | {asked}) = {smoothed(counts, word, asked)}", *mistakes)


def _of_its_own_lesson(work: Callable[..., WorkedChance], closing: ClosingQuestion) -> Part:
    chance, line, wrong = work(**closing.given)
    question = Question("", closing.posed, Update({"yes": chance, "no": 1 - chance}), "yes")
    return _part(question, chance, line, *(mistake_with_value(MistakeKind[kind], *one) for kind, one in wrong.items()))


FINDERS: dict[str, Callable[[ClosingQuestion], Part]] = {
    "posterior": _posterior,
    "total": _total,
    "joint": _joint,
    "likelihood": _likelihood,
    "winner": _winner,
    "ratio": _ratio,
    "smoothed": _smoothed,
}


def closing_part(closing: ClosingQuestion) -> Part:
    return (FINDERS.get(closing.find) or partial(_of_its_own_lesson, resolve_name(closing.find)))(closing)
