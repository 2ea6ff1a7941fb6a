"""Messages whose texts are blanks, so that one recording serves every new message that gives as many clues."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bayesviz.lessons.spam.kind import Corpus, Message
from bayesviz.live import Number, named
from bayesviz.live.blanks import blank


@dataclass(frozen=True)
class LiveCorpus(Corpus):
    """Whether a message has a word is an input."""

    clues: int

    @cached_property
    def vocabulary(self) -> list[str]:
        return []

    def _having(self, wanted: Sequence[str]) -> list[Message]:
        return [
            Message(label, text, {word: named(f"has {n} {place}") for place, word in enumerate(wanted)})
            for n, (label, text) in enumerate(self.messages)
        ]

    @cached_property
    def clue_words(self) -> list[str]:
        return [blank(f"word {place}") for place in range(self.clues)]

    @property
    def skipped(self) -> str:
        return blank("skipped")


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
