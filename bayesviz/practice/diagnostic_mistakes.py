"""The mistakes that are made with sensitivity, specificity and likelihood ratios: levels 6 and 7."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.practice.divisions import Division
from bayesviz.practice.mistake import Mistake, MistakeKind, mistake_of_division, mistake_with_value
from bayesviz.practice.question import Question

AS_ODDS = "use the pre-test probability as if it were odds. The odds are p / (1 − p)."
OTHER = {"positive": "negative", "negative": "positive"}
# (the result, whether the condition is there) -> what the rate of that result is called
RATE_NAMES = {
    ("positive", True): "the sensitivity",
    ("negative", True): "the false-negative rate",
    ("positive", False): "the false-positive rate",
    ("negative", False): "the specificity",
}


def term_for(question: Question, kind: MistakeKind) -> str:
    """What a clinician calls the number that a mistake gives, if it has such a name."""
    if not question.is_diagnostic:
        return ""
    result, present = question.update.clues[0].outcome, question.asked == next(iter(question.update.prior))
    terms = {
        MistakeKind.LIKELIHOOD: RATE_NAMES[result, present],
        MistakeKind.FALSE_POSITIVE: RATE_NAMES[OTHER[result], not present],
    }
    return terms.get(kind, "")


def likelihood_ratio(update: Update) -> Fraction:
    sick, well = update.likelihood.values()
    return sick / well


def diagnostic_mistakes(question: Question) -> list[Mistake]:
    """Only levels 6 and 7 have them: a seed's question depends on the list of its mistakes."""
    if question.by_odds:
        return list(_with_odds(question))
    return list(_with_predictive_values(question)) if question.level == 6 else []


def ratio_mistakes(update: Update) -> tuple[Mistake, ...]:
    """The wrong likelihood ratios that come from a sensitivity and a specificity."""
    result = update.clues[0].outcome
    inverted = "divide the wrong way up. The rate among those who have the condition goes on top."
    other = f"work out the ratio of a {OTHER[result]} result. This result is {result}."
    return (
        mistake_with_value(MistakeKind.RATIO_INVERTED, 1 / likelihood_ratio(update), inverted),
        mistake_with_value(MistakeKind.OTHER_RESULT, likelihood_ratio(_other_result(update)), other),
        mistake_with_value(
            MistakeKind.ERROR_RATE, likelihood_ratio(_without_subtracting(update)), _not_subtracting(update)
        ),
    )


def odds_mistakes(update: Update) -> tuple[Mistake, ...]:
    """The wrong pre-test odds that come from a probability."""
    sick, well = update.prior.values()
    against = "give the odds against. The probability of the condition goes on top."
    return mistake_with_value(MistakeKind.PROBABILITY_AS_ODDS, sick, AS_ODDS), mistake_with_value(
        MistakeKind.COMPLEMENT, well / sick, against
    )


def _other_result(update: Update) -> Update:
    (clue,) = update.clues
    return Update(update.prior, (replace(clue, outcome=OTHER[clue.outcome]),))


def _without_subtracting(update: Update) -> Update:
    """With the sensitivity and the specificity as the two likelihoods, though one should be taken from 100%."""
    (clue,), (sick, well) = update.clues, update.prior
    rates = {sick: clue.table["positive"][sick], well: clue.table["negative"][well]}
    return Update(update.prior, (replace(clue, table={clue.outcome: rates}),))


def _not_subtracting(update: Update) -> str:
    result = update.clues[0].outcome
    given, needed = (RATE_NAMES[name, result == "negative"] for name in (OTHER[result], result))
    return f"use {given} as it stands. A {result} result needs {needed}, which is 100% minus {given}."


def _with_predictive_values(question: Question) -> Iterator[Mistake]:
    update, asked = question.update, question.asked
    other, result = _other_result(update), update.clues[0].outcome
    (rival,) = set(update.prior) - {asked}
    doing = "give the accuracy, the share of all results that are right. The question is about one kind of result."
    yield mistake_with_value(MistakeKind.ACCURACY, update.joint[asked] + other.joint[rival], doing)
    doing = f"give the {OTHER[result]} predictive value. The question is about those who test {result}."
    yield mistake_with_value(MistakeKind.OTHER_RESULT, other.posterior[rival], doing)
    if not question.in_counts:
        division = Division.posterior(_without_subtracting(update), asked)
        yield from mistake_of_division(MistakeKind.ERROR_RATE, division, _not_subtracting(update), update)
    if question.study:
        doing = (
            "read the predictive value off the study’s table. The study chose how many had the condition, so only its "
            "sensitivity and specificity carry over."
        )
        yield from mistake_of_division(
            MistakeKind.STUDY_PREVALENCE, Division.posterior(question.study, asked), doing, update
        )


def _with_odds(question: Question) -> Iterator[Mistake]:
    update = question.update
    prior, ratio = update.prior[question.asked], likelihood_ratio(update)

    def after(wrong_ratio: Fraction) -> Fraction:
        return prior * wrong_ratio / (prior * wrong_ratio + 1 - prior)

    doing = "multiply the pre-test probability by the likelihood ratio. The ratio multiplies odds, not a probability."
    yield mistake_with_value(MistakeKind.PROBABILITY_TIMES_RATIO, prior * ratio, doing)
    yield mistake_with_value(MistakeKind.PROBABILITY_AS_ODDS, prior * ratio / (1 + prior * ratio), AS_ODDS)
    if question.is_diagnostic:
        yield from (replace(wrong, value=after(wrong.value)) for wrong in ratio_mistakes(update))
    else:
        yield mistake_with_value(
            MistakeKind.RATIO_INVERTED, after(1 / ratio), "divide the odds by the likelihood ratio. Multiply them."
        )
