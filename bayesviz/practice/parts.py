"""The things that a question asks for, each marked apart: its answer, and the steps on the way if it is in parts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import log
from string import ascii_lowercase
from typing import TypeVar

from bayesviz.bayes import Update
from bayesviz.practice.cell_parts import cell_parts
from bayesviz.practice.diagnostic_mistakes import likelihood_ratio, odds_mistakes, ratio_mistakes
from bayesviz.practice.mistake import MistakeKind, mistake_with_value
from bayesviz.practice.mistakes import mistakes, right_division
from bayesviz.practice.part import Form, Part
from bayesviz.practice.question import Question, once_per_question
from bayesviz.practice.share_parts import independence_part, joint_part, likelihood_part, total_part
from bayesviz.practice.table_working import table_working
from bayesviz.practice.working import WorkingStep, working

Item = TypeVar("Item")


def parts(question: Question) -> list[Part]:
    """In the order of working. Unless the question is in parts, all but its own answer are optional."""
    return list(_parts(question))


@once_per_question
def _parts(question: Question) -> list[Part]:
    if question.to_fill:
        return [*cell_parts(question), main_part(question)]
    if question.finds == "total":
        on_the_way = [joint_part(question, name) for name in question.update.prior if question.in_parts]
        return [*on_the_way, main_part(question)]
    if question.finds == "joint":
        overall = replace(total_part(question), ask=f"What is P({question.symbol})?")
        return [overall, likelihood_part(question, question.asked), independence_part(question), main_part(question)]
    on_the_way = [*_first_clue(question), *_ratio_or_odds(question), *_winner(question), *_scores(question)]
    if not question.in_parts:
        return [*(replace(part, optional=True) for part in on_the_way), main_part(question)]
    return [*on_the_way, main_part(question), *_second_result(question)]


@once_per_question
def main_part(question: Question) -> Part:
    ask = question.ask.removeprefix(question.preamble).strip()
    if question.finds != "posterior":
        part = total_part(question) if question.finds == "total" else joint_part(question, question.asked)
        return replace(part, ask=ask, main=True)
    if question.in_parts and question.level in (1, 2, 3, 4):  # the part before this one had set the evidence aside
        ask = f"Given {question.wording.evidence(question.update.clues)}, what is {question.chance(question.asked)}?"
    return replace(_posterior(question, ask), main=True)


def solution(question: Question) -> list[WorkingStep]:
    """The working of all the parts. If several have their own, and are not cells, each begins with its letter."""
    if question.to_fill == "table":
        return [*table_working(question), *main_part(question).working]
    worked = [(letter, part.working) for letter, part in lettered(parts(question)) if part.working]
    return [
        replace(step, text=f"{letter} {step.text}") if place == 0 and len(worked) > 1 and not question.to_fill else step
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
    yield total_part(first)
    if len(clues) > 1:
        evidence = first.wording.evidence(first.update.clues)
        yield _posterior(first, f"Given only the first clue, {evidence}, what is {first.chance(first.asked)}?")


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
