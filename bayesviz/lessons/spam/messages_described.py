"""The table of messages, for those who can't see it."""

from collections.abc import Sequence

from bayesviz.draw.elements import Content, table
from bayesviz.lessons.spam.kind import Message, count_with
from bayesviz.live import Text, held, where
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.theorem.problem import Problem


def description(problem: Problem) -> Text:
    opening = "The labelled messages, with a dot wherever one has a word of the new message. They follow as a table."
    results = (
        filled(
            " For {name}, the prior times the words’ rates is {joint}, or {posterior} of the total.",
            name=column.name,
            joint=problem.term(column.joint),
            posterior=problem.chance(column.posterior),
        )
        for column in problem.columns
    )
    return join(opening, *results)


def structure(corpus: Sequence[Message], problem: Problem) -> Content:
    """It has the words that have a column of their own in the picture."""
    clues = [clue for clue in problem.update.clues if clue.variable]
    rows: list[list[Text]] = [
        [message[1], message[0], *(where(count_with(clue.variable, [message]) > 0, "yes", "no") for clue in clues)]
        for message in corpus
    ]
    rows += [
        ["rate", column.name, *(held(problem.term(clue.likelihood[column.name])) for clue in clues)]
        for column in problem.own_columns
    ]
    heads = "message", "label", *(clue.variable for clue in clues)
    return table("Which messages have each word", heads, rows)["content"]
