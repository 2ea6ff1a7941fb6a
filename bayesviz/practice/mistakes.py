"""The known ways to get a posterior wrong, and what each gives on a question's numbers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from bayesviz.practice.diagnostic_mistakes import diagnostic_mistakes, term_for
from bayesviz.practice.divisions import SQUARE, Division, regions
from bayesviz.practice.mistake import Mistake, MistakeKind, mistake_of_division
from bayesviz.practice.question import Question
from bayesviz.practice.share_mistakes import joint_mistakes, total_mistakes, with_equal_priors
from bayesviz.theorem.wording import clue_name

WrongDivision: TypeAlias = tuple[MistakeKind, Division, str]  # the text follows "This is what you get if you"
NEED_RATES = {
    MistakeKind.LIKELIHOOD,
    MistakeKind.FALSE_POSITIVE,
    MistakeKind.JOINT,
    MistakeKind.TOTAL,
}  # so a ratio alone can't lead to them


def right_division(question: Question) -> Division:
    return Division.posterior(question.update, question.asked)


def mistakes(question: Question) -> list[Mistake]:
    """Every known mistake that gives a number on this question, even one that happens to give the right number."""
    if question.finds != "posterior":
        return total_mistakes(question) if question.finds == "total" else joint_mistakes(question, question.asked)
    ratio_alone = question.by_odds and not question.is_diagnostic
    return [
        mistake
        for wrong_divisions in (_wrong_regions, _wrong_hypotheses, _wrong_squares)
        for kind, division, doing in wrong_divisions(question)
        if not (ratio_alone and kind in NEED_RATES)
        for mistake in mistake_of_division(kind, division, doing, question.update)
    ] + diagnostic_mistakes(question)


def _others(question: Question) -> list[str]:
    return [name for name in question.update.prior if name != question.asked]


def _wrong_regions(question: Question) -> Iterator[WrongDivision]:
    update, asked, seen, others = question.update, question.asked, question.symbol, _others(question)
    lit, column = regions("lit", [asked]), regions("column", [asked])
    rival = others[0] if len(others) == 1 else f"not {asked}"
    term = term_for(question, MistakeKind.LIKELIHOOD)
    yield (
        MistakeKind.LIKELIHOOD,
        Division(update, lit, column),
        f"turn the question round and give the likelihood, P({seen} | {asked}){f', here {term}' if term else ''}. "
        "That takes the hypothesis as known, when what you know is the evidence.",
    )
    yield (
        MistakeKind.FALSE_POSITIVE,
        Division(update, regions("dim", others), regions("column", others)),
        f"take 1 − P({seen} | {rival}), which for a positive test is one minus the false-positive rate. That is how "
        f"often the evidence fails to appear when “{asked}” is false. It never asks how common “{asked}” is.",
    )
    yield (
        MistakeKind.PRIOR,
        Division(update, column, SQUARE),
        f"leave the prior, P({asked}), unchanged. That was the answer before the evidence came in.",
    )
    yield (
        MistakeKind.JOINT,
        Division(update, lit, SQUARE),
        f"stop at prior times likelihood, P({asked} and {seen}). That is a share of all the "
        f"{question.wording.population}; it must still be divided by the share that fit the evidence.",
    )
    yield (
        MistakeKind.TOTAL,
        Division.total(update),
        f"give the total probability of the evidence, P({seen}). That is only the denominator in Bayes’ theorem.",
    )
    yield (
        MistakeKind.ODDS,
        Division(update, lit, regions("lit", others)),
        f"give the odds, dividing “{asked}” by the rest alone. For a probability, divide by everything that fits the "
        f"evidence, “{asked}” included.",
    )


def _wrong_hypotheses(question: Question) -> Iterator[WrongDivision]:
    update, others, wanted = question.update, _others(question), question.chance(question.asked)
    right = right_division(question)
    for name in others if len(others) > 1 else []:  # a lone rival is the complement
        doing = f"answer for the wrong hypothesis, “{name}”. The question asks for {wanted}."
        yield MistakeKind.WRONG_HYPOTHESIS, replace(right, numerator=regions("lit", [name])), doing
    rest = f"“{others[0]}”" if len(others) == 1 else f"everything except “{question.asked}”"
    doing = f"give the complement, answering for {rest}. The question asks for {wanted}."
    yield MistakeKind.COMPLEMENT, Division.posterior(update, *others), doing


def _wrong_squares(question: Question) -> Iterator[WrongDivision]:
    update, asked = question.update, question.asked
    doing = "ignore the base rate, as if the hypotheses began equally likely. Each likelihood needs its prior."
    yield MistakeKind.BASE_RATE, Division.posterior(with_equal_priors(update), asked), doing
    yield from _clues_left_out(question)
    if question.counts:
        doing = "forget the smoothing and use the counts as they stand. That gives a small sample too much say."
        yield MistakeKind.NO_SMOOTHING, Division.posterior(question.counts.update(smoothing=0), asked), doing


def _clues_left_out(question: Question) -> Iterator[WrongDivision]:
    clues = question.update.clues
    seen = [(clue.variable, clue.outcome) for clue in clues]
    for observation, times in Counter(seen if len(seen) > 1 else []).items():  # a lone clue leaves the prior
        place = seen.index(observation)
        which = "one of the repeats of" if times > 1 else "the clue"
        doing = f"leave out {which} “{clue_name(clues[place], clues)}”. Every clue brings a likelihood of its own."
        yield MistakeKind.CLUE_LEFT_OUT, Division.posterior(question.update.without(place), question.asked), doing
