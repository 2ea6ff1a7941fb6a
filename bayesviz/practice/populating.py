"""The number of individuals in which a question can be worked by counting."""

from dataclasses import replace
from fractions import Fraction

from bayesviz.live import plain
from bayesviz.practice.question import Question
from bayesviz.theorem.population import LARGEST_POPULATION, whole_population


def population(question: Question) -> int | None:
    """A population that keeps every group whole after every clue, unless it would be too large."""
    update = question.update
    if question.counts or any(clue.relative for clue in update.clues):
        return None
    groups: list[Fraction] = []
    for stage in update.stages():
        if any(group.denominator > LARGEST_POPULATION for group in stage.joint.values()):
            return None
        groups += stage.joint.values()
    size = int(plain(whole_population(groups, question.wording.size)))
    return size if size <= LARGEST_POPULATION else None


def populated(question: Question) -> Question:
    """The same question, whose pictures count in the same population as its hints."""
    return replace(question, wording=replace(question.wording, size=population(question) or 0))
