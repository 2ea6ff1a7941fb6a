"""Parts that ask for a total, a joint probability or a likelihood, and whether two events are independent."""

from fractions import Fraction

from bayesviz.live import digits
from bayesviz.practice.divisions import Division
from bayesviz.practice.part import Form, Part
from bayesviz.practice.question import Question
from bayesviz.practice.share_mistakes import joint_mistakes, likelihood_mistakes, total_mistakes
from bayesviz.practice.working import WorkingStep, equals, figure, over, total_working


def total_part(question: Question) -> Part:
    update, label = question.update, f"P({question.symbol})"
    ask = f"Before anything is seen, what is the probability of {question.wording.evidence(update.clues)}?"
    wrong = tuple(total_mistakes(question))
    return Part(label, ask, question, update.total, mistakes=wrong, division=Division.total(update), work=total_working)


def joint_part(question: Question, name: str) -> Part:
    update, label = question.update, f"P({name} and {question.symbol})"
    joint, product = update.joint[name], f"{figure(update.prior[name])} × {figure(update.likelihood[name])}"
    line = f"P({name}) × P({question.symbol} | {name}) = {product} {equals(joint)}"
    counted = f"{label} = {over(joint * question.wording.size, question.wording.size)} {equals(joint)}"
    text, line = (
        ("Take one cell, out of them all.", counted) if question.in_counts else ("Multiply along the path.", line)
    )
    step = WorkingStep(text, (line,), ((equals(joint), joint),))
    wrong = tuple(joint_mistakes(question, name))
    return Part(label, f"What is {label}?", question, joint, mistakes=wrong, work=lambda _: [step])


def likelihood_part(question: Question, name: str) -> Part:
    update, label, size = question.update, f"P({question.symbol} | {name})", question.wording.size
    rate = update.likelihood[name]
    counted = f"{over(update.joint[name] * size, update.prior[name] * size)} " * question.in_counts
    line = f"{label} = {counted}{equals(rate)}" if counted else f"{label} {equals(rate)}"
    step = WorkingStep(f"Look at the group “{name}” alone.", (line,), ((equals(rate), rate),))
    wrong = tuple(likelihood_mistakes(question, name))
    return Part(label, f"What is {label}?", question, rate, mistakes=wrong, work=lambda _: [step])


def independence_part(question: Question) -> Part:
    update, name, seen = question.update, question.asked, question.symbol
    within, overall = update.likelihood[name], update.total
    chances = f"P({seen} | {name}) is {digits.percent(within)} and P({seen}) is {digits.percent(overall)}"
    rule = f"Compare P({seen} | {name}) with P({seen}). The events are independent just when those are equal."
    right = "independent" if within == overall else "not independent"
    verdicts = {
        option: (option == right, f"Right: {chances}." if option == right else f"Not yet. {rule}")
        for option in ("independent", "not independent")
    }
    ask, step = f"Are “{name}” and “{seen}” independent?", WorkingStep(f"{chances}, so the events are {right}.")
    return Part("The events are", ask, question, Fraction(1), Form.CHOICE, work=lambda _: [step], verdicts=verdicts)
