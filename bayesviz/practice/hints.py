"""Hints, in the order of the walk-through. They stop short of the last division."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import TypeAlias, overload

from bayesviz.bayes import Update
from bayesviz.live import digits
from bayesviz.practice.populating import population
from bayesviz.practice.question import Question, once_per_question, stated, stated_rate
from bayesviz.practice.table_working import table_working
from bayesviz.practice.working import (
    RATIO_MEANING,
    WorkingStep,
    derivation,
    equals,
    figure,
    odds_and_ratio,
    over,
    smoothed,
)
from bayesviz.theorem.wording import clue_name

Beat: TypeAlias = tuple[str, int]  # a step of the walk-through: its kind, and the clue it is about


@dataclass(frozen=True, kw_only=True)
class Hint(WorkingStep):
    beat: Beat


class _WrittenWhenRead(Sequence[Hint]):
    """A long problem has thousands of lines of hints, and most students read few of them."""

    def __init__(self, steps: dict[Beat, Callable[[], WorkingStep]]) -> None:
        self._steps = list(steps.items())
        self._written: dict[Beat, Hint] = {}

    def __len__(self) -> int:
        return len(self._steps)

    @overload
    def __getitem__(self, place: int) -> Hint: ...
    @overload
    def __getitem__(self, place: slice) -> list[Hint]: ...
    def __getitem__(self, place: int | slice) -> Hint | list[Hint]:
        if isinstance(place, slice):
            return [self[one] for one in range(len(self))[place]]
        beat, write = self._steps[place]
        if beat not in self._written:
            step = write()
            self._written[beat] = Hint(step.text, step.lines, beat=beat)
        return self._written[beat]


@once_per_question
def hints(question: Question) -> Sequence[Hint]:
    """One for each step of the walk-through, but for rescaling between clues, which is not needed by hand."""
    if question.by_odds:
        return _by_odds(question)
    if question.to_fill == "table":
        return _on_a_table(question)
    if question.finds == "joint":
        return _on_independence(question)
    write, clues = _Hints(question, population(question)), len(question.update.clues)
    steps: dict[Beat, Callable[[], WorkingStep]]
    steps = {("question", 0): write.wanted, ("population", 0): write.population, ("prior", 0): write.prior}
    if question.finds == "total":  # the square's next step would count the answer
        wanted = WorkingStep(f"You want P({question.symbol}), as a share of all the {question.wording.population}.")
        adding = WorkingStep("Multiply each group’s share by its rate, and add the products.")
        ending = {("likelihood", 0): write.likelihood, ("adding", 0): lambda: adding}
        return _WrittenWhenRead(steps | {("question", 0): lambda: wanted} | ending)
    if clues:
        steps |= {("likelihood", 0): write.likelihood, ("evidence", 0): write.evidence}
    steps |= {("cut", place): partial(write.cut, place) for place in range(1, clues)}
    steps["fraction", max(clues - 1, 0)] = write.fraction
    return _WrittenWhenRead(steps)


def _by_odds(question: Question) -> list[Hint]:
    odds, ratio = odds_and_ratio(question)
    return [
        Hint(_Hints(question, None).wanted().text, beat=("question", 0)),
        Hint("Turn the pre-test probability into odds: p / (1 − p).", (odds,), beat=("prior", 0)),
        Hint(RATIO_MEANING, (ratio,), beat=("likelihood", 0)),
        Hint("Multiply the pre-test odds by the likelihood ratio, to get the post-test odds.", beat=("evidence", 0)),
        Hint("Turn those odds back into a probability: odds / (1 + odds).", beat=("fraction", 0)),
    ]


def _on_a_table(question: Question) -> list[Hint]:
    beats = "prior", "likelihood", "likelihood", "evidence"
    filling = (
        Hint(one.text, one.lines, beat=(beat, 0)) for one, beat in zip(table_working(question), beats, strict=True)
    )
    last = (
        f"For {question.wanted}, look at the column “{question.symbol}” alone. What share of it is “{question.asked}”?"
    )
    return [*filling, Hint(last, beat=("fraction", 0))]


def _on_independence(question: Question) -> list[Hint]:
    name, seen, everyone = question.asked, question.symbol, question.wording.population
    return [
        Hint(f"For P({seen}), add up the column “{seen}” and divide by all the {everyone}.", beat=("population", 0)),
        Hint(f"For P({seen} | {name}), look at the row “{name}” alone, and divide by its total.", beat=("prior", 0)),
        Hint("The events are independent if those two are equal. The square’s cut is then level.", beat=("prior", 0)),
        Hint(f"P({name} and {seen}) is one cell of the table, out of all the {everyone}.", beat=("prior", 0)),
    ]


@dataclass(frozen=True)
class _Hints:
    """Writes each hint: in counts where a population makes them whole, and otherwise in areas."""

    question: Question
    size: int | None

    def wanted(self) -> WorkingStep:
        question = self.question
        given = question.wording.evidence(question.update.clues)
        return WorkingStep(f"You want {question.wanted}: {question.chance(question.asked)}, given {given}.")

    def population(self) -> WorkingStep:
        everyone = self.question.wording.population
        if not self.size:
            return WorkingStep(f"Picture all possible {everyone} as a square of area 1.")
        return WorkingStep(
            f"Picture {'all ' * self.question.in_counts}{digits.count(self.size)} {everyone} as a square."
        )

    def prior(self) -> WorkingStep:
        return WorkingStep("Before you look at the evidence, split the square by the prior.", self._each(self._column))

    def _name(self, place: int) -> str:
        return clue_name(self.question.update.clues[place], self.question.update.clues)

    def likelihood(self) -> WorkingStep:
        first = "the first clue" if len(self.question.update.clues) > 1 else "the evidence"
        lines = (
            f"P({self._name(0)} | {name}) = {derivation(self.question, name)}{self._rate(0, name)}"
            for name in self.question.update.prior
        )
        return WorkingStep(f"Find how likely {first} is within each group.", tuple(lines))

    def evidence(self) -> WorkingStep:
        wording, first = self.question.wording, self.question.update.clues[0]
        who = wording.stated([first]) or f"fit the clue “{self._name(0)}”"
        text = f"Keep only the {wording.population} that {who}. The rest are ruled out."
        return WorkingStep(text, self._each(lambda name: self._kept(0, name)))

    def cut(self, place: int) -> WorkingStep:
        text = f"Cut what is left by the next clue, “{self._name(place)}”."
        return WorkingStep(text, self._each(lambda name: self._kept(place, name)))

    def fraction(self) -> WorkingStep:
        text = (
            f"Add up all that is left. Your answer is the share of that total that belongs to “{self.question.asked}”."
        )
        return WorkingStep(
            f"{text} The group with the most left is the most probable." if self.question.asks_winner else text
        )

    def _each(self, line: Callable[[str], str]) -> tuple[str, ...]:
        return tuple(f"{name}: {line(name)}" for name in self.question.update.prior)

    @cached_property
    def _so_far(self) -> list[Update]:
        return list(self.question.update.stages())

    def _left(self, seen: int, name: str) -> Fraction:
        return self._so_far[seen].joint[name] * (self.size or 1)

    def _column(self, name: str) -> str:
        prior, counts = stated(self.question.update.prior[name]), self.question.counts
        if counts:
            return over(counts.totals[name], sum(counts.totals.values()))
        if not self.size:
            return prior
        heads = digits.count(self._left(0, name))
        return heads if self.question.in_counts else f"{prior} of {digits.count(self.size)} = {heads}"

    def _rate(self, place: int, name: str) -> str:
        clue = self.question.update.clues[place]
        if self.question.counts:
            return smoothed(self.question.counts, clue.variable, name)
        return over(self._left(1, name), self._left(0, name)) if self.question.in_counts else stated_rate(clue, name)

    def _kept(self, place: int, name: str) -> str:
        before, after = self._left(place, name), self._left(place + 1, name)
        if self.question.in_counts:
            return digits.count(after)
        if self.size:
            return f"{self._rate(place, name)} of {digits.count(before)} = {digits.count(after)}"
        if not (counts := self.question.counts):
            return f"{figure(before)} × {self._rate(place, name)} {equals(after)}"
        rates = [over(*counts.rate(feature, name)) for feature in list(counts.observed)[: place + 1]]
        return f"{' × '.join([self._column(name), *rates])} {equals(after)}"
