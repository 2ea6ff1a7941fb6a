"""The cells of a two-way table or a tree, each as a part. They are in the order of `figures.py`."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.practice.mistake import MistakeKind, mistake_with_value
from bayesviz.practice.part import Form, Part
from bayesviz.practice.question import Question, stated
from bayesviz.practice.share_parts import joint_part, likelihood_part

Wrong = tuple[MistakeKind, Fraction, str]


def cell_parts(question: Question) -> list[Part]:
    return [
        replace(part, is_a_cell=True) for part in (_of_a_table if question.to_fill == "table" else _of_a_tree)(question)
    ]


def _part(question: Question, label: str, form: Form, value: Fraction, *wrong: Wrong) -> Part:
    ask = f"How many for {label}?" if form is Form.COUNT else f"What is {label}?"
    possible = (one for one in wrong if one[1] != value and (form is not Form.COUNT or one[1].denominator == 1))
    mistakes = tuple(mistake_with_value(*one) for one in possible)
    return Part(label, ask, question, value, form, mistakes)


def _of_a_table(question: Question) -> Iterator[Part]:
    """Each group's row with its total, and then the totals of the two columns."""
    update, size = question.update, Fraction(question.wording.size)
    table, everyone = update.clues[0].table, question.wording.population
    for name, prior in update.prior.items():
        group = prior * size
        for outcome, rates in table.items():
            rate = rates[name]
            of_all = f"take {stated(rate)} of all the {everyone}. It is a share of the group “{name}” alone."
            yield _part(
                question,
                f"“{name}” and “{outcome}”",
                Form.COUNT,
                rate * group,
                (MistakeKind.SHARE_OF_ALL, rate * size, of_all),
                (MistakeKind.OTHER_BRANCH, (1 - rate) * group, "count the other cell of this row."),
                (MistakeKind.OTHER_BRANCH, rate * (size - group), "take the rate of the other group’s total."),
            )
        other = MistakeKind.COMPLEMENT, size - group, "count the other group."
        yield _part(question, f"“{name}” in all", Form.COUNT, group, other)
    for outcome, rates in table.items():
        cells = [prior * rates[name] * size for name, prior in update.prior.items()]
        total, alone = sum(cells, Fraction()), "count one group alone. Add both cells of the column."
        wrong = ((MistakeKind.GROUP_LEFT_OUT, cell, alone) for cell in cells)
        yield _part(question, f"“{outcome}” in all", Form.COUNT, total, *wrong)


def _of_a_tree(question: Question) -> Iterator[Part]:
    """For each group: its branch, the branch to what was seen, that whole path, and the other branch."""
    update = question.update
    (clue,) = update.clues
    other = replace(clue, outcome=next(outcome for outcome in clue.table if outcome != clue.outcome))
    unseen = replace(question, update=Update(update.prior, (other,)))
    for name, prior in update.prior.items():
        wrong = MistakeKind.COMPLEMENT, 1 - prior, "give the other group’s share."
        yield _part(question, f"P({name})", Form.PROBABILITY, prior, wrong)
        yield _branch(question, name)
        yield joint_part(question, name)
        yield _branch(unseen, name)


def _branch(question: Question, name: str) -> Part:
    """Two branches total 1 only if they leave the same node."""
    part = likelihood_part(question, name)
    (across,) = (1 - rate for group, rate in question.update.likelihood.items() if group != name)
    doing = "take the other group’s rate from 1. Only branches that leave the same node total 1."
    wrong = [mistake_with_value(MistakeKind.OTHER_BRANCH, across, doing)] * (across != part.value)
    return replace(part, mistakes=(*part.mistakes, *wrong))
