"""Hints, in the order of the walk-through. They stop short of the last division."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Update
from bayesviz.live import digits
from bayesviz.practice.population import population
from bayesviz.practice.question import Question, stated, stated_rate
from bayesviz.practice.working import Step, equals, figure, over, smoothed
from bayesviz.present.wording import clue_name


@dataclass(frozen=True, kw_only=True)
class Hint(Step):
    beat: tuple[str, int]  # the step of the walk-through that it goes with: its kind, and the clue it is about


def hints(question: Question) -> list[Hint]:
    """By hand there is no need to rescale between clues, so those steps have no hint."""
    tutor, clues = _Tutor(question, population(question)), len(question.update.clues)
    steps = {("question", 0): tutor.question(), ("population", 0): tutor.population(), ("prior", 0): tutor.prior()}
    if clues:
        steps |= {("likelihood", 0): tutor.likelihood(), ("evidence", 0): tutor.evidence()}
    steps |= {("cut", place): tutor.cut(place) for place in range(1, clues)}
    steps["fraction", max(clues - 1, 0)] = tutor.fraction()
    return [Hint(step.text, step.lines, beat=beat) for beat, step in steps.items()]


@dataclass(frozen=True)
class _Tutor:
    """Speaks in counts where a population makes them whole, and otherwise in areas."""

    posed: Question
    size: int | None

    def question(self) -> Step:
        posed = self.posed
        given = posed.wording.evidence(posed.update.clues)
        return Step(f"You want P({posed.asked} | {posed.symbol}): {posed.chance(posed.asked)}, given {given}.")

    def population(self) -> Step:
        everyone = self.posed.wording.population
        if not self.size:
            return Step(f"Picture all possible {everyone} as a square of area 1.")
        return Step(f"Picture {'all ' * self._counted}{digits.count(self.size)} {everyone} as a square.")

    def prior(self) -> Step:
        return Step("Before you look at the evidence, split the square by the prior.", self._each(self._column))

    def _name(self, place: int) -> str:
        return clue_name(self.posed.update.clues[place], self.posed.update.clues)

    def likelihood(self) -> Step:
        first = "the first clue" if len(self.posed.update.clues) > 1 else "the evidence"
        lines = (f"P({self._name(0)} | {name}) = {self._derived(name)}" for name in self.posed.update.prior)
        return Step(f"Find how likely {first} is within each group.", tuple(lines))

    def evidence(self) -> Step:
        wording, first = self.posed.wording, self.posed.update.clues[0]
        who = wording.counted.get(first.variable, {}).get(first.outcome) or f"fit the clue “{self._name(0)}”"
        text = f"Keep only the {wording.population} that {who}. The rest are ruled out."
        return Step(text, self._each(lambda name: self._kept(0, name)))

    def cut(self, place: int) -> Step:
        text = f"Cut what is left by the next clue, “{self._name(place)}”."
        return Step(text, self._each(lambda name: self._kept(place, name)))

    def fraction(self) -> Step:
        text = f"Add up all that is left. Your answer is the share of that total that belongs to “{self.posed.asked}”."
        return Step(f"{text} The group with the most left is the most probable." if self.posed.asks_winner else text)

    @property
    def _counted(self) -> bool:
        """Does the question give the counts itself?"""
        return self.posed.level == 1

    def _each(self, line: Callable[[str], str]) -> tuple[str, ...]:
        return tuple(f"{name}: {line(name)}" for name in self.posed.update.prior)

    @cached_property
    def _so_far(self) -> list[Update]:
        return [self.posed.update.after(seen) for seen in range(len(self.posed.update.clues) + 1)]

    def _left(self, seen: int, name: str) -> Fraction:
        return self._so_far[seen].joint[name] * (self.size or 1)

    def _column(self, name: str) -> str:
        prior, counts = stated(self.posed.update.prior[name]), self.posed.counts
        if counts:
            return over(counts.totals[name], sum(counts.totals.values()))
        if not self.size:
            return prior
        heads = digits.count(self._left(0, name))
        return heads if self._counted else f"{prior} of {digits.count(self.size)} = {heads}"

    def _rate(self, place: int, name: str) -> str:
        clue = self.posed.update.clues[place]
        if self.posed.counts:
            return smoothed(self.posed.counts, clue.variable, name)
        return over(self._left(1, name), self._left(0, name)) if self._counted else stated_rate(clue, name)

    def _derived(self, name: str) -> str:
        """A story gives the rate of its sign, so the rate of a negative result is what is left."""
        clue = self.posed.update.clues[0]
        if self.posed.level == 4 and clue.outcome != next(iter(clue.table)):
            return f"{stated(1)} − {stated(1 - clue.likelihood[name])} = {self._rate(0, name)}"
        return self._rate(0, name)

    def _kept(self, place: int, name: str) -> str:
        before, after = self._left(place, name), self._left(place + 1, name)
        if self._counted:
            return digits.count(after)
        if self.size:
            return f"{self._rate(place, name)} of {digits.count(before)} = {digits.count(after)}"
        if not (counts := self.posed.counts):
            return f"{figure(before)} × {self._rate(place, name)} {equals(after)}"
        rates = [over(*counts.rate(feature, name)) for feature in list(counts.observed)[: place + 1]]
        return f"{' × '.join([self._column(name), *rates])} {equals(after)}"
