"""The things that a question asks for, each marked apart: its answer, and the steps on the way if it is in parts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from functools import cached_property
from math import log
from string import ascii_lowercase
from typing import TypeVar

from bayesviz.bayes import Update
from bayesviz.live import digits
from bayesviz.practice.answer_range import RightAnswer
from bayesviz.practice.diagnostic_mistakes import likelihood_ratio, odds_mistakes, ratio_mistakes
from bayesviz.practice.divisions import SQUARE, Division, regions
from bayesviz.practice.mistake import Mistake, MistakeKind, mistake_of_division, mistake_with_value
from bayesviz.practice.mistakes import mistakes, right_division, with_equal_priors
from bayesviz.practice.question import Question, once_per_question
from bayesviz.practice.rounding import decimal, roundings
from bayesviz.practice.working import WorkingStep, result, total_working, working
from bayesviz.theorem.wording import listed

MOST_WRONG_ANSWERS = 16
USUAL_DIGITS, MOST_DIGITS = 3, 10  # to which an answer is written

Item = TypeVar("Item")


class Form(Enum):
    """What sort of answer a part takes, with an example of one."""

    PROBABILITY = "25%, 0.25, 1/4 or 1 in 4"
    RATIO = "4.5 or 9/2"
    SCORE = "-2.75"
    CHOICE = "one of the hypotheses"


@dataclass(frozen=True)
class Part:
    label: str  # beside its box or blank
    ask: str
    question: Question  # with the evidence that this part is about
    value: Fraction  # of a choice: the winner's posterior
    form: Form = Form.PROBABILITY
    mistakes: tuple[Mistake, ...] = ()
    division: Division | None = None  # the right one, if the answer is one area over another
    work: Callable[[Question], Sequence[WorkingStep]] | None = None  # writes what the main part's working leaves out
    main: bool = False  # it is the question's own answer
    optional: bool = False  # it is marked only if it is answered

    @cached_property
    def working(self) -> tuple[WorkingStep, ...]:
        return tuple(self.work(self.question)) if self.work else ()

    @cached_property
    def right(self) -> RightAnswer:
        return RightAnswer(self.value, tuple(mistake.value for mistake in self.mistakes))

    @property
    def answer(self) -> str:
        if self.form is Form.CHOICE:
            return listed(self.question.winners)
        if self.form is not Form.PROBABILITY:
            return self.written(self.value)
        return result(self.value).replace(digits.percent(self.value), self.written(self.value))

    def written(self, value: Fraction) -> str:
        """A right or wrong answer to this part, to three significant digits or as many as tell the two apart."""
        if USUAL_DIGITS < self.right.digits <= MOST_DIGITS:
            shown = roundings(value, self.right.digits)[0]
            as_chance = self.form is Form.PROBABILITY and value <= 1
            return f"{decimal(shown * 100)}%" if as_chance else decimal(shown).replace("-", "−")
        if self.form is Form.PROBABILITY and value <= 1:
            return digits.percent(value)
        return "−" * (value < 0) + digits.number(abs(value))

    @property
    def wrong_answers(self) -> list[Mistake]:
        """The mistakes to list for a teacher. If there are too many, wrong hypotheses are left out first."""
        wrong = [mistake for mistake in self.mistakes if not self.right.is_same(mistake.value)]
        return sorted(wrong, key=lambda mistake: mistake.kind is MistakeKind.WRONG_HYPOTHESIS)[:MOST_WRONG_ANSWERS]


def parts(question: Question) -> list[Part]:
    """In the order of working. Unless the question is in parts, all but its own answer are optional."""
    return list(_parts(question))


@once_per_question
def _parts(question: Question) -> list[Part]:
    on_the_way = [*_first_clue(question), *_ratio_or_odds(question), *_winner(question), *_scores(question)]
    if not question.in_parts:
        return [*(replace(part, optional=True) for part in on_the_way), main_part(question)]
    return [*on_the_way, main_part(question), *_second_result(question)]


@once_per_question
def main_part(question: Question) -> Part:
    ask = question.ask.removeprefix(question.preamble).strip()
    if question.in_parts and question.level in (1, 2, 3, 4):  # the part before this one had set the evidence aside
        ask = f"Given {question.wording.evidence(question.update.clues)}, what is {question.chance(question.asked)}?"
    return replace(_posterior(question, ask), main=True)


def solution(question: Question) -> list[WorkingStep]:
    """The working of all the parts. If several have their own, each begins with its letter."""
    worked = [(letter, part.working) for letter, part in lettered(parts(question)) if part.working]
    return [
        replace(step, text=f"{letter} {step.text}") if place == 0 and len(worked) > 1 else step
        for letter, steps in worked
        for place, step in enumerate(steps)
    ]


def lettered(asked: Sequence[Item]) -> list[tuple[str, Item]]:
    return [(f"({letter})", part) for letter, part in zip(ascii_lowercase, asked, strict=False)]


def _posterior(question: Question, ask: str) -> Part:
    return Part(
        question.wanted,
        ask,
        question,
        question.answer,
        mistakes=tuple(mistakes(question)),
        division=right_division(question),
        work=working,
    )


def _with_update(question: Question, update: Update) -> Question:
    """The same story and hypothesis, with other evidence."""
    return Question(question.facts, "", update, question.asked, question.wording)


def _first_clue(question: Question) -> Iterator[Part]:
    """Its probability and, if more clues follow, the posterior after it."""
    clues = question.update.clues
    if not (question.in_parts and clues) or question.counts or question.by_odds or clues[0].relative:
        return
    first = _with_update(question, question.update.after(1))
    yield _total(first)
    if len(clues) > 1:
        evidence = first.wording.evidence(first.update.clues)
        yield _posterior(first, f"Given only the first clue, {evidence}, what is {first.chance(first.asked)}?")


def _total(question: Question) -> Part:
    update, wording, asked = question.update, question.wording, question.asked
    ask = f"Before anything is seen, what is the probability of {wording.evidence(update.clues)}?"
    lit, everyone = (
        regions("lit", [asked]),
        f"Count all the {wording.population} that fit the evidence, in every group.",
    )
    wrong_divisions = [
        (MistakeKind.GROUP_LEFT_OUT, Division(update, lit, SQUARE), f"count only the group “{asked}”. {everyone}"),
        (
            MistakeKind.GROUP_LEFT_OUT,
            Division(update, lit, regions("column", [asked])),
            f"give the rate within the group “{asked}” alone. {everyone}",
        ),
        (
            MistakeKind.BASE_RATE,
            Division.total(with_equal_priors(update)),
            "average the likelihoods, as if the groups were equally common. Each likelihood needs its prior.",
        ),
    ]
    added = "add the likelihoods as they stand. Each is a share of its own group, so multiply it by that prior first."
    wrong = (
        *(mistake for one in wrong_divisions for mistake in mistake_of_division(*one, update)),
        mistake_with_value(MistakeKind.RATES_ADDED, sum(update.likelihood.values(), Fraction()), added),
    )
    return Part(
        f"P({question.symbol})",
        ask,
        question,
        update.total,
        mistakes=wrong,
        division=Division.total(update),
        work=total_working,
    )


def _ratio_or_odds(question: Question) -> Iterator[Part]:
    """The likelihood ratio or, where that is given, the pre-test odds."""
    if not (question.in_parts and question.by_odds):
        return
    update = question.update
    if question.is_diagnostic:
        ask = f"What is the likelihood ratio of a {update.clues[0].outcome} result?"
        yield Part("Likelihood ratio", ask, question, likelihood_ratio(update), Form.RATIO, ratio_mistakes(update))
    else:
        sick, well = update.prior.values()
        yield Part(
            "Pre-test odds", "What are the pre-test odds?", question, sick / well, Form.RATIO, odds_mistakes(update)
        )


def _winner(question: Question) -> Iterator[Part]:
    if question.asks_winner:
        ask = question.preamble or "Which hypothesis is the most probable?"
        yield Part("Most probable", ask, question, max(question.update.posterior.values()), Form.CHOICE)


def _scores(question: Question) -> Iterator[Part]:
    if not question.counts:
        return
    update, unsmoothed = question.update, question.counts.update(smoothing=0)
    for name, score in update.log_joint.items():
        wrong: list[tuple[MistakeKind, float | Fraction, str]] = [
            (MistakeKind.NO_MINUS, -score, "drop the minus sign. The log of a number below 1 is negative."),
            (MistakeKind.NO_LOG, update.joint[name], "stop at the joint probability. The score is its natural log."),
            (MistakeKind.LOG_BASE, score / log(10), "take logs to base 10. Use the natural log, the key marked ln."),
            (MistakeKind.LOG_BASE, score / log(2), "take logs to base 2. Use the natural log, the key marked ln."),
            (MistakeKind.BASE_RATE, log(update.likelihood[name]), "leave out the prior. Its log is part of the score."),
        ]
        if unsmoothed.joint[name]:
            doing = "forget the smoothing and use the counts as they stand."
            wrong.append((MistakeKind.NO_SMOOTHING, unsmoothed.log_joint[name], doing))
        known = tuple(mistake_with_value(kind, Fraction(value), doing) for kind, value, doing in wrong)
        yield Part(f"Score of {name}", f"What is the score of “{name}”?", question, Fraction(score), Form.SCORE, known)


def _second_result(question: Question) -> Iterator[Part]:
    update = question.update
    if question.again and len(update.clues) == 1:
        twice = _with_update(question, Update(update.prior, update.clues * 2, check=False))
        yield _posterior(twice, f"{question.again} What is now {twice.chance(twice.asked)}?")
