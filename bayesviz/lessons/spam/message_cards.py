"""The messages behind each count, which a visitor can rewrite."""

from collections.abc import Mapping, Sequence

from bayesviz.bayes import Update
from bayesviz.draw.elements import Content, Element, el, table
from bayesviz.lessons.spam.kind import Message, count_with
from bayesviz.lessons.spam.messages_view import prior_is_counted
from bayesviz.live import Flag, Number, Text, digits, has_word, no, some, where
from bayesviz.live.text import grouped, join
from bayesviz.theorem.problem import Column, Problem, chance_of
from bayesviz.theorem.sentences import each
from bayesviz.theorem.terms import hued, lighting, name

MOST_UNDER_CARDS = 6  # words on a slide; more need all of it for their table


def messages(problem: Problem, corpus: Sequence[Message], smoothing: Number, lit: Text, editable: Flag) -> Content:
    return _cards(problem, corpus, lit, editable), _counts(
        problem, corpus, smoothing
    ) if problem.ungrouped.clues else None


def counting_steps(problem: Problem, corpus: Sequence[Message], smoothing: Number) -> dict[str, Content]:
    """The sentences of the steps that count in the messages, by the step's name."""
    labelled = where(
        prior_is_counted(problem, corpus),
        "Each has a label. The prior: ",
        "Each has a label, but the prior has been set by hand: ",
    )
    steps: dict[str, Content] = {
        "population": ("Here are the ", el("b", f"{len(corpus)} {problem.wording.population}"), " to learn from."),
        "prior": (labelled, each(problem, problem.update.prior, " ")),
    }
    if problem.cuts:
        word = problem.cuts[0].clue
        rates = each(problem, word.likelihood, " for ")
        counting = where(
            smoothing > 0,
            f"Count those with “{word.variable}” and smooth the counts, which gives its likelihood: ",
            f"Count those with “{word.variable}”, which gives its likelihood: ",
        )
        steps["likelihood"] = counting, rates
    return steps


def _counted(column: Column, place: int) -> str:
    """The name of one word's count in one class, for lighting its messages."""
    return f"word{place}-{column.hue}"


def _cards(problem: Problem, corpus: Sequence[Message], lit: Text, editable: Flag) -> Element:
    words = [clue.variable for clue in problem.ungrouped.clues]

    def line(column: Column, number: int, text: str, has: Mapping[str, Flag]) -> Element:
        counted = some(has.values())
        pointed = some(
            where(has[word], has_word(lit, _counted(column, place)), False) for place, word in enumerate(words)
        )
        box = el(
            "input",
            value=text,
            aria_label=f"Message {number}",
            maxlength="200",
            key=f"message {number}",
            does=["param", f"message.{number}"],
            when=editable,
        )
        found = (el("mark", word, when=has[word]) for word in words)
        return el(
            "li", box, el("span.text", text, when=no(editable)), found, data_counted=counted, data_pointed=pointed
        )

    def card(column: Column) -> Element:
        lines = [line(column, n, text, has) for n, (label, text, has) in enumerate(corpus, 1) if label == column.name]
        size = ": 1 message" if len(lines) == 1 else f": {len(lines)} messages"
        return el(f"div.card.messages.hue{column.hue}", el("h3", name(column), size), el("ul", lines))

    return el("div.cards", map(card, problem.columns), data_off_slide=len(words) > MOST_UNDER_CARDS)


def _counts(problem: Problem, corpus: Sequence[Message], smoothing: Number) -> Element:
    def count(column: Column, place: int) -> Element:
        clue = problem.ungrouped.clues[place]
        own = [message for message in corpus if message.label == column.name]
        n, size, a = grouped(count_with(clue.variable, own)), len(own), digits.term(smoothing)
        rate = problem.term(clue.likelihood[column.name])
        text = where(smoothing > 0, join("(", n, " + ", a, f") / ({size} + 2 × ", a, ") = ", rate), join(n, f"/{size}"))
        return lighting(f"{_counted(column, place)} {column.fits}", hued(column, text))

    rows = [
        (
            f"“{clue.variable}”",
            *(count(column, place) for column in problem.columns),
            chance_of(problem.asked_name, Update(problem.ungrouped.prior, (clue,))),
        )
        for place, clue in enumerate(problem.ungrouped.clues)
    ]
    heads = "word", *map(name, problem.columns), f"P({problem.asked_name} | this word alone)"
    return table("The share of each class’s messages that have the word. Point at one to light them.", heads, rows)
