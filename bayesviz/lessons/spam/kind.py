"""A lesson whose likelihoods are counted in a few labelled messages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Annotated, Self, cast

from pydantic import Field

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, el
from bayesviz.exact import at_most, quantity, quoted
from bayesviz.learn import TextClassifier
from bayesviz.learn.words import words
from bayesviz.lessons.spam.message_cards import counting_steps, messages
from bayesviz.lessons.spam.messages_view import Message, message_table
from bayesviz.live import N, Number
from bayesviz.model import Model, Observation
from bayesviz.scenario import limits
from bayesviz.scenario.keys import Keys, Line, Name
from bayesviz.scenario.kind import Kind, Setting, Showing
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem.exports.program import literal, posterior_lines, shares_of, written
from bayesviz.theorem.exports.report import Report, Table, tables_in
from bayesviz.theorem.problem import Parameter, Problem
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.walk import Step
from bayesviz.theorem.wording import listed

MOST_SMOOTHING = 1000


def read_smoothing(text: str) -> Fraction:
    if (smoothing := quantity(text)) > MOST_SMOOTHING:
        raise ValueError(f"{quoted(text)} is more than the largest smoothing, {MOST_SMOOTHING:,}.")
    return smoothing


class CorpusKeys(Keys):
    messages: Annotated[list[tuple[Name, Line]], Field(min_length=2, max_length=40)]
    message: Line


@dataclass(frozen=True)
class Corpus(Kind):
    messages: tuple[tuple[str, str], ...]  # label, text
    message: str  # the new one, to judge

    key = "corpus"
    stored = CorpusKeys
    settings = (Setting("smoothing", "Smoothing", "smoothing", read=read_smoothing),)
    exhibits = own_views = ("messages",)
    observable = False
    slides_both_priors = False

    @classmethod
    def read(cls, stored: CorpusKeys) -> Self:
        return cls(tuple(stored.messages), stored.message)

    def written(self) -> object:
        return {"messages": self.messages, "message": self.message}

    def link_parameters(self) -> dict[str, str]:
        return {"message": self.message} | {f"message.{n}": text for n, (_, text) in enumerate(self.messages, 1)}

    def with_parameters(self, parameters: Mapping[str, str]) -> Self:
        at_most(limits.NAME, max(parameters.values(), key=len), "characters in a message")
        labelled = tuple((label, parameters[f"message.{n}"]) for n, (label, _) in enumerate(self.messages, 1))
        return type(self)(labelled, parameters["message"])

    @cached_property
    def classifier(self) -> TextClassifier:
        labels, texts = zip(*self.messages, strict=True)
        return TextClassifier(texts, labels, model="presence", smoothing=0)

    @cached_property
    def model(self) -> Model:
        clues = self.classifier.clues(" ".join(self.classifier.vocabulary), Fraction(0))
        return Model(self.classifier.prior, {clue.variable: clue.table for clue in clues})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        clues = self.classifier.clues(self.message, numbers.settings["smoothing"])
        return Update(numbers.prior, cast("tuple[Clue[N], ...]", clues))

    def problem(self, usual: Problem, numbers: Numbers[Number], sliders: Sequence[Parameter]) -> Problem:
        """The pictures count the messages themselves."""
        return replace(usual, given_population=len(self.messages), is_sample=True, may_rescale=False)

    @cached_property
    def _with_words(self) -> list[Message]:
        return [(label, text, words(text)) for label, text in self.messages]

    def views(self, showing: Showing) -> Sequence[View]:
        draw = partial(message_table, self._with_words, showing.numbers.settings["smoothing"])
        return [View("messages", "Messages", draw), *super().views(showing)]

    def steps(self, showing: Showing) -> Sequence[Step]:
        own = counting_steps(showing.problem, self._with_words, showing.numbers.settings["smoothing"])
        return [
            replace(step, view="messages", sentence=own[step.name], sliders=()) if step.name in own else step
            for step in super().steps(showing)
        ]

    @property
    def _skipped(self) -> str:
        skipped = [f"“{word}”" for word in self.classifier.skipped(self.message)]
        return f"Skipped, since no message has it: {listed(skipped)}." if skipped else ""

    def controls(self, showing: Showing) -> Content:
        does = ["param", "message"]
        box = el("input", value=self.message, maxlength="200", key="message", does=does, enterkeyhint="done")
        note = el("p.note", self._skipped, when=bool(self._skipped))
        return el("label.new-message", el("h2", "The new message (type, then Enter)"), box), note

    def exhibit(self, name: str, showing: Showing) -> Content:
        return messages(
            showing.problem, self._with_words, showing.numbers.settings["smoothing"], showing.lit, showing.online
        )

    def report(self, usual: Report, showing: Showing) -> Report:
        judged = f"The new message is “{self.message}”. {self._skipped}".rstrip()
        learned = Table(judged, ("label", "message"), self.messages)
        caption = "The share of each class’s messages that have the word."
        rates = [table._replace(caption=caption) for table in tables_in(self.exhibit("messages", showing))]
        return replace(usual, tables=[learned, *rates, *usual.tables])

    def program(self, showing: Showing) -> Sequence[str]:
        problem, smoothing = showing.problem, written(showing.numbers.settings["smoothing"])
        return [
            "messages = [",
            *(f"    ({literal(label)}, {literal(text)})," for label, text in self.messages),
            "]",
            "labels, texts = zip(*messages)",
            f"prior = {literal(shares_of(problem.whole.prior))}",
            f'classifier = bv.TextClassifier(texts, labels, model="presence", smoothing="{smoothing}", prior=prior)',
            f"update = classifier.given({literal(self.message)})",
            *posterior_lines(problem.whole, problem.asked_name),
        ]
