"""A lesson whose likelihoods are counted in a few labelled messages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, NamedTuple, Self, cast

from pydantic import Field

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.exact import at_most
from bayesviz.learn.class_names import classes_in
from bayesviz.learn.smoothing import SMOOTHING_SCALE, typed_smoothing
from bayesviz.learn.word_clues import smoothed_rate, word_clue
from bayesviz.learn.words import words
from bayesviz.live import Flag, N, Number, where
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.scenario.keys import Keys, Line, Name
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.parameter import Parameter, Params
from bayesviz.scenario.setting import Setting
from bayesviz.theorem.wording import listed


class CorpusKeys(Keys):
    messages: Annotated[list[tuple[Name, Line]], Field(min_length=2, max_length=40)]
    message: Line


class Message(NamedTuple):
    label: str
    text: str
    has: Mapping[str, Flag]  # each word of the new message that is a clue


def count_with(word: str, messages: Sequence[Message]) -> Number:
    return sum(where(message.has[word], 1, 0) for message in messages)


@dataclass(frozen=True)
class Corpus(Kind):
    messages: tuple[tuple[str, str], ...]  # label, text
    message: str  # the new one, to judge

    key = "corpus"
    page = "bayesviz.lessons.spam.spam_page.SpamPage"
    stored = CorpusKeys
    settings = (Setting("smoothing", "Smoothing", SMOOTHING_SCALE, read=typed_smoothing, needs_version=True),)
    exhibits = own_views = ("messages",)
    observable = False

    @classmethod
    def read(cls, stored: CorpusKeys) -> Self:
        return cls(tuple(stored.messages), stored.message)

    def written(self) -> object:
        return {"messages": self.messages, "message": self.message}

    @property
    def parameters(self) -> Sequence[Parameter[None]]:
        texts = {"message": self.message} | {f"message.{n}": text for n, (_, text) in enumerate(self.messages, 1)}
        return [Parameter(name, text, needs_version=True) for name, text in texts.items()]

    def with_parameters(self, texts: Params) -> Self:
        at_most(limits.NAME, max(texts.values(), key=len), "characters in a message")
        labelled = tuple((label, texts[f"message.{n}"]) for n, (label, _) in enumerate(self.messages, 1))
        return type(self)(labelled, texts["message"])

    @cached_property
    def vocabulary(self) -> list[str]:
        return list(dict.fromkeys(word for _, text in self.messages for word in words(text)))

    @cached_property
    def clue_words(self) -> list[str]:
        """The new message's words that some message has, each once."""
        return [word for word in dict.fromkeys(words(self.message)) if word in self.vocabulary]

    @cached_property
    def labelled(self) -> list[Message]:
        return self._having(self.clue_words)

    def _having(self, wanted: Sequence[str]) -> list[Message]:
        found = ((label, text, set(words(text))) for label, text in self.messages)
        return [Message(label, text, {word: word in own for word in wanted}) for label, text, own in found]

    @property
    def skipped(self) -> str:
        """A sentence on the new message's other words, if it has any."""
        skipped = [f"“{word}”" for word in dict.fromkeys(words(self.message)) if word not in self.vocabulary]
        return f"Skipped, since no message has it: {listed(skipped)}." if skipped else ""

    def _by_class(self, messages: Sequence[Message]) -> dict[str, list[Message]]:
        classes = classes_in([one.label for one in messages], len(messages))
        return {name: [one for one in messages if one.label in labels] for name, labels in classes.items()}

    def _clues(self, messages: Sequence[Message], smoothing: Number) -> tuple[Clue[Number], ...]:
        """A word is present or absent in each message, so it has two outcomes."""
        classes = self._by_class(messages).items()
        return tuple(
            word_clue(
                word, {name: smoothed_rate(count_with(word, own), len(own), 2, smoothing) for name, own in classes}
            )
            for word in messages[0].has
        )

    @cached_property
    def model(self) -> Model:
        messages = self._having(self.vocabulary)
        prior = {name: len(own) for name, own in self._by_class(messages).items()}
        return Model(prior, {clue.variable: clue.table for clue in self._clues(messages, Fraction(0))})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        clues = self._clues(self.labelled, numbers.settings["smoothing"])
        return Update(numbers.prior, cast("tuple[Clue[N], ...]", clues))


KIND = Corpus
