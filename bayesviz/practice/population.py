"""A round number of individuals in which a question can be worked by counting."""

from dataclasses import replace

from bayesviz.live import digits
from bayesviz.practice.question import Question

ROUND_SIZES = (100, 1000, 10_000, 100_000, 1_000_000)


def population(question: Question) -> int | None:
    """The story's own size, or the least round one, that keeps every group whole after every clue."""
    update = question.update
    if question.counts or any(clue.relative for clue in update.clues):
        return None
    sizes = [*filter(None, [question.wording.size]), *ROUND_SIZES]
    for seen in range(len(update.clues) + 1):
        groups = update.after(seen).joint.values()
        if not (sizes := [size for size in sizes if all(digits.is_integer(size * group) for group in groups)]):
            return None
    return sizes[0]


def populated(question: Question) -> Question:
    """The same question, whose pictures count in the same population as its hints."""
    return replace(question, wording=replace(question.wording, size=population(question) or 0))
