"""Messages whose texts are blanks, so that one recording serves every new message that gives as many clues."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.learn import TextClassifier
from bayesviz.lessons.spam.kind import Corpus, Message, count_with
from bayesviz.live import N, Number, named
from bayesviz.live.blanks import blank
from bayesviz.model import Model
from bayesviz.scenario.numbers import Numbers


@dataclass(frozen=True)
class LiveCorpus(Corpus):
    """Whether a message has a word is an input."""

    clues: int

    @cached_property
    def classifier(self) -> TextClassifier:
        """It knows the classes and their sizes, and no word."""
        labels = [label for label, _ in self.messages]
        return TextClassifier([""] * len(labels), labels, model="presence", smoothing=0)

    @cached_property
    def clue_words(self) -> list[str]:
        return [blank(f"word {place}") for place in range(self.clues)]

    @cached_property
    def labelled(self) -> list[Message]:
        return [
            Message(label, text, {word: named(f"has {n} {place}") for place, word in enumerate(self.clue_words)})
            for n, (label, text) in enumerate(self.messages)
        ]

    @property
    def skipped(self) -> str:
        return blank("skipped")

    @cached_property
    def model(self) -> Model:
        return Model(self.classifier.prior)

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        classes = [[one for one in self.labelled if one.label == label] for label in self.classifier.classes]
        smoothing = numbers.settings["smoothing"]
        clues = (
            self.classifier.counted_clue(word, [count_with(word, own) for own in classes], smoothing)
            for word in self.clue_words
        )
        return Update(numbers.prior, cast("tuple[Clue[N], ...]", tuple(clues)))


class CorpusOutline(NamedTuple):
    labels: tuple[str, ...]
    clues: int

    def live_kind(self) -> LiveCorpus:
        messages = tuple((label, blank(f"message {n}")) for n, label in enumerate(self.labels))
        return LiveCorpus(messages, blank("new message"), self.clues)


def outline_of(kind: Corpus) -> tuple[CorpusOutline, dict[str, str], dict[str, Number]]:
    """With the words for its blanks, and its inputs."""
    words = {"new message": kind.message, "skipped": kind.skipped}
    words |= {f"word {place}": word for place, word in enumerate(kind.clue_words)}
    inputs: dict[str, Number] = {}
    for n, message in enumerate(kind.labelled):
        words[f"message {n}"] = message.text
        inputs |= {f"has {n} {place}": has for place, has in enumerate(message.has.values())}
    return CorpusOutline(tuple(label for label, _ in kind.messages), len(kind.clue_words)), words, inputs
