"""The theorem."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import TypeAlias

from bayesviz.live import Number, log

Shares: TypeAlias = Mapping[str, Number]  # hypothesis -> number
Table: TypeAlias = Mapping[str, Shares]  # outcome -> hypothesis -> likelihood


class Impossible(ValueError):
    """No hypothesis can produce the evidence, so the posterior is 0/0."""


@dataclass(frozen=True)
class Clue:
    """One outcome of a variable, with that variable's whole table."""

    variable: str
    outcome: str
    table: Table
    relative: bool = False  # a density, or one word among thousands: only the ratios can be drawn

    @property
    def likelihood(self) -> Shares:
        return self.table[self.outcome]


@dataclass(frozen=True)
class Update:
    """A prior meeting clues that are independent given the hypothesis."""

    prior: Shares
    clues: tuple[Clue, ...] = ()

    @cached_property
    def likelihood(self) -> dict[str, Number]:
        """P(evidence | hypothesis)."""
        return {name: prod(clue.likelihood[name] for clue in self.clues) for name in self.prior}

    @cached_property
    def joint(self) -> dict[str, Number]:
        """P(hypothesis and evidence)."""
        return {name: self.prior[name] * self.likelihood[name] for name in self.prior}

    @cached_property
    def total(self) -> Number:
        """P(evidence)."""
        return sum(self.joint.values())

    @cached_property
    def posterior(self) -> dict[str, Number]:
        """P(hypothesis | evidence)."""
        try:
            return {name: joint / self.total for name, joint in self.joint.items()}
        except ZeroDivisionError:
            raise Impossible(f"The evidence is impossible: {self._zeros()}.") from None

    @cached_property
    def log_joint(self) -> dict[str, float]:
        """Natural logs, which hold where a float product would reach 0."""
        return {name: log(joint) for name, joint in self.joint.items()}

    @property
    def best(self) -> list[str]:
        """The likeliest hypotheses: several if they tie, none if the evidence is impossible."""
        most = max(self.joint.values())
        return [name for name, joint in self.joint.items() if joint == most > 0]

    def after(self, seen: int) -> Update:
        """The update by the first few clues alone."""
        return Update(self.prior, self.clues[:seen])

    def _zeros(self) -> str:
        def reason(name: str) -> str:
            clue = next((clue for clue in self.clues if not clue.likelihood[name]), None)
            return f"{clue.variable} = {clue.outcome} never happens under {name}" if clue else f"{name} has prior 0"

        return "; ".join(map(reason, self.prior))
