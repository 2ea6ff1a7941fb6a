"""Every number of a scenario that a visitor can move, and what moving one does to the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias

from bayesviz.bayes import Shares, Table
from bayesviz.live import N, Number
from bayesviz.theorem.shares import move_rate, move_share, shortened

# ("prior", hypothesis), ("evidence", variable, outcome, hypothesis) or ("setting", name)
Cell: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Numbers(Generic[N]):
    prior: Shares[N]
    evidence: Mapping[str, Table[N]]
    settings: Mapping[str, N]  # those that the kind of lesson adds, such as the smoothing

    def map(self, change: Callable[[Cell, N], Number]) -> "Numbers[Number]":
        def shares(row: Shares[N], *place: str) -> Shares[Number]:
            return {name: change((*place, name), value) for name, value in row.items()}

        return Numbers(
            shares(self.prior, "prior"),
            {
                variable: {outcome: shares(row, "evidence", variable, outcome) for outcome, row in table.items()}
                for variable, table in self.evidence.items()
            },
            shares(self.settings, "setting"),
        )

    def cells(self) -> dict[Cell, N]:
        found: dict[Cell, N] = {}
        self.map(found.setdefault)
        return found

    def totalling_one_with(self, cell: Cell) -> list[Cell]:
        """All the priors, or all the outcomes of one variable under one hypothesis. A setting is alone."""
        match cell:
            case ("prior", _):
                return [("prior", name) for name in self.prior]
            case ("evidence", variable, _, name):
                return [("evidence", variable, outcome, name) for outcome in self.evidence[variable]]
        return [cell]

    def moved(self, cell: Cell, to: Number, home: "Numbers") -> "Numbers[Number]":
        """With one number changed, and those that must total 1 with it rescaled."""
        match cell:
            case ("prior", name):
                return Numbers(shortened(move_share(self.prior, name, to, home.prior)), self.evidence, self.settings)
            case ("evidence", variable, outcome, name):
                table = move_rate(self.evidence[variable], outcome, name, to, home.evidence[variable])
                return Numbers(self.prior, {**self.evidence, variable: table}, self.settings)
        return Numbers(self.prior, self.evidence, {**self.settings, cell[1]: to})
