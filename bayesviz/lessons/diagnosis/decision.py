"""What each result of a test does to the decision to rule out, test or treat."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bayesviz.bayes import Clue
from bayesviz.live import Flag, Number, Text, minimum, no, pick, same, some, where
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.problem import chance_of

DECISIONS = ("rule out", "test", "treat")
NOT_FOR_CARE = "For teaching, not for the care of patients."


@dataclass(frozen=True)
class Thresholds:
    test: Number  # below it the illness is ruled out
    treat: Number  # from it up the patient is treated
    cells: tuple[tuple[str, ...], tuple[str, ...]]  # of their sliders

    @property
    def crossed(self) -> Flag:
        return self.test > self.treat

    @property
    def edges(self) -> tuple[Number, Number]:
        """Where testing begins and ends. Crossed thresholds leave no room for it."""
        return minimum(self.test, self.treat), self.treat

    def decision(self, chance: Number) -> Number:
        """An index into `DECISIONS`."""
        return where(chance >= self.treat, 2, where(chance >= self.test, 1, 0))


class Move(NamedTuple):
    """What one result does to the chance of illness."""

    name: str
    before: Number
    after: Number
    text: Text
    possible: Flag
    band: list[Number]
    seen: bool


@dataclass(frozen=True)
class Decision:
    diagnosis: Diagnosis
    thresholds: Thresholds

    @cached_property
    def moves(self) -> list[Move]:
        """One for each result of the first test, then one for the second test that was seen."""
        diagnosis = self.diagnosis

        def move(result: Clue[Number]) -> Move:
            band = [diagnosis.post_test(bound) for bound in diagnosis.bounds(result)]
            reading = diagnosis.post_test(result), diagnosis.chance(result), diagnosis.is_possible(result)
            return Move(result.outcome, diagnosis.pre_test, *reading, band, result.outcome == diagnosis.seen.outcome)

        moves, problem = [move(result) for result in diagnosis.results], diagnosis.problem
        if len(problem.cuts) > 1:
            sick, cut = diagnosis.groups[0], problem.cuts[1]
            text = chance_of(sick, problem.update)
            moves.append(Move("second test", cut.before[sick], cut.after[sick], text, problem.possible, [], True))
        return moves

    def _changes(self, move: Move) -> Flag:
        return move.possible & no(same(*map(self.thresholds.decision, (move.before, move.after))))

    def outcome(self, move: Move) -> Text:
        return where(self._changes(move), pick(self.thresholds.decision(move.after), DECISIONS), "no change")

    @property
    def verdict(self) -> Text:
        """A second test, or a bare ratio, has other results than the one on show, so nothing is said of those."""
        every_result = len(self.diagnosis.problem.cuts) == 1 and not self.diagnosis.seen.relative
        none = "No result would change the decision." if every_result else "No result shown changes the decision."
        return where(some(map(self._changes, self.moves)), "A result could change the decision.", none)

    @property
    def warning(self) -> Text:
        return where(self.thresholds.crossed, "The thresholds cross, so nobody is tested.", "")
