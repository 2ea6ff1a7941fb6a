"""A wording whose every phrase is a blank, which a problem's own wording fills in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias, cast

from bayesviz.bayes import Clue
from bayesviz.live import Number, named
from bayesviz.live.blanks import blank, on_words
from bayesviz.theorem.wording import Wording

Seen: TypeAlias = tuple[str, str, Sequence[str]]  # a variable, its outcome, and all of its outcomes
_LATER = cast("Wording", blank("wording"))  # the problem's own takes its place


@on_words
def _phrase(wording: Wording, method: str, seen: Sequence[Seen], one: bool) -> str:
    clues: list[Clue[Number]] = [
        Clue(variable, outcome, {name: {} for name in outcomes}) for variable, outcome, outcomes in seen
    ]
    return getattr(wording, method)(clues, one=True) if one else getattr(wording, method)(clues)


@on_words
def _claim(wording: Wording, hypothesis: str, part: int) -> str:
    return wording.claim(hypothesis)[part]


@dataclass(frozen=True)
class BlankWording(Wording):
    of_people: bool = False

    @property
    def counts_people(self) -> bool:
        return self.of_people

    @property
    def preferred_size(self) -> Number:
        return named("population")

    def claim(self, hypothesis: str) -> tuple[str, str]:
        return _claim(_LATER, hypothesis, 0), _claim(_LATER, hypothesis, 1)

    def evidence(self, clues: Sequence[Clue[Number]]) -> str:
        return _blank("evidence", clues)

    def noun(self, clues: Sequence[Clue[Number]]) -> str:
        return _blank("noun", clues)

    def of(self, clues: Sequence[Clue[Number]]) -> str:
        return _blank("of", clues)

    def who(self, clues: Sequence[Clue[Number]], *, one: bool = False) -> str:
        return _blank("who", clues, one=one)

    def who_else(self, clues: Sequence[Clue[Number]], *, one: bool = False) -> str:
        return _blank("who_else", clues, one=one)

    def symbol(self, clues: Sequence[Clue[Number]]) -> str:
        return _blank("symbol", clues) if clues else ""


def _blank(method: str, clues: Sequence[Clue[Number]], *, one: bool = False) -> str:
    return _phrase(_LATER, method, [(clue.variable, clue.outcome, list(clue.table)) for clue in clues], one)
