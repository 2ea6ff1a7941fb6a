"""A student's score, and their commonest mistake."""

from collections import Counter
from dataclasses import dataclass, replace

from bayesviz.live import digits
from bayesviz.practice.marking import Verdict
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.question import Question


@dataclass(frozen=True)
class Tally:
    """Questions go by their keys, so that each counts once however often it is answered."""

    tried: frozenset[str] = frozenset()
    solved: frozenset[str] = frozenset()
    at_once: frozenset[str] = frozenset()  # solved at the first try
    shown: frozenset[str] = frozenset()  # the answer was asked for
    slips: tuple[tuple[str, MistakeKind], ...] = ()  # each mistake made on each question

    def after(self, question: Question, verdict: Verdict) -> "Tally":
        """With one more try. Once the answer is known, tries no longer count."""
        key = question.key
        if self.knows(question):
            return self
        if verdict.right:
            first = {key} - self.tried
            return replace(self, tried=self.tried | {key}, solved=self.solved | {key}, at_once=self.at_once | first)
        slips = (*self.slips, *((key, mistake.kind) for mistake in verdict.mistakes))
        return replace(self, tried=self.tried | {key}, slips=tuple(dict.fromkeys(slips)))

    def after_showing(self, question: Question) -> "Tally":
        return replace(self, tried=self.tried | {question.key}, shown=self.shown | {question.key})

    def knows(self, question: Question) -> bool:
        """Has the answer been earned or asked for?"""
        return question.key in self.solved | self.shown

    def outcome(self, question: Question) -> str:
        outcomes = {"right at the first try": self.at_once, "right": self.solved, "answer shown": self.shown}
        untold = "not right yet" if question.key in self.tried else "not tried"
        return next((outcome for outcome, keys in outcomes.items() if question.key in keys), untold)

    @property
    def score(self) -> str:
        if not self.tried:
            return "No answers yet"
        solved, tried, at_once = (digits.count(len(keys)) for keys in (self.solved, self.tried, self.at_once))
        return f"{solved} of {tried} right" + (f", {at_once} at the first try" if self.at_once else "")

    @property
    def commonest(self) -> MistakeKind | None:
        """The mistake made on the most questions; of those that tie, the latest."""
        made = Counter(kind for _, kind in reversed(self.slips))
        return made.most_common(1)[0][0] if made else None
