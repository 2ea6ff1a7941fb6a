"""The theorem."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Generic, TypeAlias

from bayesviz.live import N, log

Shares: TypeAlias = Mapping[str, N]  # hypothesis -> number
Table: TypeAlias = Mapping[str, Shares[N]]  # outcome -> hypothesis -> likelihood


class Impossible(ValueError):
    """No hypothesis can produce the evidence, so the posterior is 0/0."""


@dataclass(frozen=True)
class Clue(Generic[N]):
    """One outcome of a variable, with that variable's whole table."""

    variable: str
    outcome: str
    table: Table[N]
    relative: bool = False  # a density, or one word among thousands: only the ratios can be drawn

    @property
    def likelihood(self) -> Shares[N]:
        return self.table[self.outcome]


@dataclass(frozen=True)
class Update(Generic[N]):
    """A prior meeting clues that are independent given the hypothesis."""

    prior: Shares[N]
    clues: tuple[Clue[N], ...] = ()

    @cached_property
    def likelihood(self) -> dict[str, N]:
        """P(evidence | hypothesis)."""
        return {name: prod((clue.likelihood[name] for clue in self.clues), start=Fraction(1)) for name in self.prior}

    @cached_property
    def joint(self) -> dict[str, N]:
        """P(hypothesis and evidence)."""
        return {name: self.prior[name] * self.likelihood[name] for name in self.prior}

    @cached_property
    def total(self) -> N:
        """P(evidence)."""
        return sum(self.joint.values(), Fraction(0))

    @cached_property
    def posterior(self) -> dict[str, N]:
        """P(hypothesis | evidence)."""
        try:
            return {name: joint / self.total for name, joint in self.joint.items()}
        except ZeroDivisionError:
            raise Impossible(f"The evidence is impossible: {self._zeros()}.") from None

    @cached_property
    def log_joint(self: Update[Fraction]) -> dict[str, float]:
        """Natural logs, which hold where a float product would reach 0."""
        return {name: log(joint) for name, joint in self.joint.items()}

    @property
    def best(self: Update[Fraction]) -> list[str]:
        """The likeliest hypotheses: several if they tie, none if the evidence is impossible."""
        most = max(self.joint.values())
        return [name for name, joint in self.joint.items() if joint == most > 0]

    def after(self, seen: int) -> Update[N]:
        """The update by the first few clues alone."""
        return Update(self.prior, self.clues[:seen])

    def _zeros(self) -> str:
        def reason(name: str) -> str:
            clue = next((clue for clue in self.clues if not clue.likelihood[name]), None)
            return f"{clue.variable} = {clue.outcome} never happens under {name}" if clue else f"{name} has prior 0"

        return "; ".join(map(reason, self.prior))
