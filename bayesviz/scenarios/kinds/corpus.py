"""A lesson whose likelihoods are counted in a few labelled messages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field

from bayesviz.bayes import Update
from bayesviz.exact import amount, at_most, quoted
from bayesviz.explain.messages import messages
from bayesviz.learn import TextClassifier
from bayesviz.learn.words import words
from bayesviz.live import N
from bayesviz.model import Model, Observation
from bayesviz.present.markup import Content, el
from bayesviz.present.wording import listed
from bayesviz.scenarios import limits
from bayesviz.scenarios.keys import Keys, Line, Name
from bayesviz.scenarios.kinds.kind import Kind, Setting, Showing
from bayesviz.scenarios.numbers import Numbers

MOST_SMOOTHING = 1000


def read_smoothing(text: str) -> Fraction:
    if (smoothing := amount(text)) > MOST_SMOOTHING:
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
    exhibits = ("messages",)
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
        return Update(numbers.prior, self.classifier.clues(self.message, numbers.settings["smoothing"]))

    def controls(self, showing: Showing) -> Content:
        does = ["param", "message"]
        box = el("input", value=self.message, maxlength="200", key="message", does=does, enterkeyhint="done")
        skipped = [f"“{word}”" for word in self.classifier.skipped(self.message)]
        note = el("p.note", f"Skipped, since no message has it: {listed(skipped)}.", when=bool(skipped))
        return el("label.new-message", el("h2", "The new message (type, then Enter)"), box), note

    def exhibit(self, name: str, showing: Showing) -> Content:
        corpus = [(label, text, words(text)) for label, text in self.messages]
        return messages(showing.problem, corpus, showing.numbers.settings["smoothing"], showing.lit, showing.online)
