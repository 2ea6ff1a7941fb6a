"""Every number of a scenario that a visitor can move, and what moving one does to the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from bayesviz.bayes import Shares, Table
from bayesviz.live import Number
from bayesviz.shares import move_rate, move_share, shortened

# ("prior", hypothesis), ("evidence", variable, outcome, hypothesis), ("smoothing",) or ("echo",)
Cell: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Numbers:
    prior: Shares
    evidence: Mapping[str, Table]
    smoothing: Number = 0
    echo: Number = 0

    def map(self, change: Callable[[Cell, Number], Number]) -> "Numbers":
        def shares(row: Shares, *place: str) -> Shares:
            return {name: change((*place, name), value) for name, value in row.items()}

        return Numbers(
            shares(self.prior, "prior"),
            {
                variable: {outcome: shares(row, "evidence", variable, outcome) for outcome, row in table.items()}
                for variable, table in self.evidence.items()
            },
            change(("smoothing",), self.smoothing),
            change(("echo",), self.echo),
        )

    def cells(self) -> dict[Cell, Number]:
        found: dict[Cell, Number] = {}
        self.map(found.setdefault)
        return found

    def moved(self, cell: Cell, to: Number, home: "Numbers") -> "Numbers":
        match cell:
            case ("prior", name):
                return replace(self, prior=shortened(move_share(self.prior, name, to, home.prior)))
            case ("evidence", variable, outcome, name):
                table = move_rate(self.evidence[variable], outcome, name, to, home.evidence[variable])
                return replace(self, evidence={**self.evidence, variable: table})
        return replace(self, **{cell[0]: to})
