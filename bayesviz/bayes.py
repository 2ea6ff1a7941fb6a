"""The theorem."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, InitVar, dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import starmap
from math import nan, prod
from typing import TYPE_CHECKING, Generic, TypeAlias

from bayesviz.exact import abridged, amount, printable, probability, require
from bayesviz.live import Live, N, Number, digits, log
from bayesviz.tables import read_prior, read_row

if TYPE_CHECKING:
    from pandas import DataFrame

Shares: TypeAlias = Mapping[str, N]  # hypothesis -> number
Table: TypeAlias = Mapping[str, Shares[N]]  # outcome -> hypothesis -> likelihood
Observation: TypeAlias = tuple[str, str]  # variable, outcome

MOST_SUMMARISED = 4
NOT_CLUES = "An Update takes a list of Clue(variable, outcome, table). It is simpler to use Model(…).given(…)."


class Impossible(ValueError):
    """No hypothesis can produce the evidence, so the posterior is 0/0."""


class ShownInNotebooks:
    """As the last line of a notebook's cell, such an object shows itself as HTML."""

    def _repr_html_(self) -> str:
        from bayesviz.notebook.cell_output import as_html  # the only import of a later layer

        return as_html(self)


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


@dataclass(frozen=True, repr=False)
class Update(ShownInNotebooks, Generic[N]):
    """A prior meeting clues that are independent given the hypothesis.

    Plain numbers are checked and made exact as a `Model`'s are, unless `check` is False.
    """

    prior: Shares[N]
    clues: tuple[Clue[N], ...] = ()
    _: KW_ONLY
    evidence: Mapping[str, Table[N]] = field(default_factory=dict, compare=False)  # what `given` can observe
    check: InitVar[bool] = True

    def __post_init__(self, check: bool) -> None:
        if check and not _is_live(self.prior):
            if not isinstance(self.clues, Iterable):
                raise ValueError(NOT_CLUES)
            object.__setattr__(self, "prior", prior := read_prior(self.prior))
            object.__setattr__(self, "clues", tuple(_checked(clue, prior) for clue in self.clues))

    @cached_property
    def likelihood(self) -> dict[str, N]:
        """P(evidence | hypothesis)."""
        rows = [clue.likelihood for clue in self.clues]
        return {name: printable(prod((row[name] for row in rows), start=Fraction(1))) for name in self.prior}

    @cached_property
    def joint(self) -> dict[str, N]:
        """P(hypothesis and evidence)."""
        return {name: printable(self.prior[name] * self.likelihood[name]) for name in self.prior}

    @cached_property
    def total(self) -> N:
        """P(evidence)."""
        return printable(sum(self.joint.values(), Fraction(0)))

    @cached_property
    def posterior(self) -> dict[str, N]:
        """P(hypothesis | evidence)."""
        try:
            return {name: printable(joint / self.total) for name, joint in self.joint.items()}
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
        return replace(self, clues=self.clues[:seen], check=False)

    def stages(self) -> Iterator[Update[N]]:
        """The update by no clue, by the first, by the first two, and so on. Each goes on from the one before."""
        yield (stage := self.after(0))
        for seen, clue in enumerate(self.clues, 1):
            likelihood = {name: so_far * clue.likelihood[name] for name, so_far in stage.likelihood.items()}
            yield (stage := self.after(seen)._knowing(likelihood))

    def without(self: Update[Fraction], place: int) -> Update[Fraction]:
        """The update by all the clues but one. That one is divided out, unless it has a likelihood of 0."""
        fewer = replace(self, clues=self.clues[:place] + self.clues[place + 1 :], check=False)
        row = self.clues[place].likelihood
        if not all(row.values()):
            return fewer
        return fewer._knowing({name: whole / row[name] for name, whole in self.likelihood.items()})

    def given(self, /, **observed: object) -> Update[N]:
        """The update by these clues and then by one outcome, or a list of them, for each variable named."""
        return self.observe(
            (variable, str(outcome))
            for variable, seen in observed.items()
            for outcome in (seen if isinstance(seen, Iterable) and not isinstance(seen, str | bytes) else [seen])
            if outcome is not None
        )

    def observe(self, observations: Iterable[Observation]) -> Update[N]:
        """The update by these clues and then by (variable, outcome) pairs, in their order."""
        clues = self.clues + tuple(starmap(self._clue, observations))
        return Update(self.prior, clues, evidence=self.evidence, check=False)

    def to_frame(self: Update[Fraction], exact: bool = False) -> DataFrame:
        """The Bayes table, in floats or as `exact` fractions. Impossible evidence leaves the posterior NaN."""
        import pandas as pd

        columns = {"prior": self.prior, "likelihood": self.likelihood, "joint": self.joint}
        frame = pd.DataFrame({**columns, "posterior": self.posterior if self.total else nan}, list(self.prior))
        return frame.rename_axis("hypothesis").astype(object if exact else float)

    def __repr__(self) -> str:
        if any(map(_is_live, (self.prior, *(clue.likelihood for clue in self.clues)))):
            return "<Update on live numbers>"
        seen = [f"{clue.variable} = {clue.outcome}" for clue in self.clues]
        given = "no evidence" if not seen else f"{len(seen):,} clues" if seen[3:] else abridged(", ".join(seen), 80)
        return f"<Update given {given}: {summary(self.posterior) if self.total else 'impossible'}>"

    def _knowing(self, likelihood: Shares[N]) -> Update[N]:
        """Saves a new update from multiplying all of its clues again."""
        vars(self)["likelihood"] = {name: printable(product) for name, product in likelihood.items()}
        return self

    def _clue(self, variable: str, outcome: str) -> Clue[N]:
        if self.clues and not self.evidence:
            raise ValueError("Only an Update from a Model can take more evidence. Give a classifier the whole case.")
        require(variable, self.evidence, "variable")
        require(outcome, self.evidence[variable], f"outcome of {variable}")
        return Clue(variable, outcome, self.evidence[variable])

    def _zeros(self) -> str:
        def reason(name: str) -> str:
            clue = next((clue for clue in self.clues if not clue.likelihood[name]), None)
            return f"{clue.variable} = {clue.outcome} never happens under {name}" if clue else f"{name} has prior 0"

        return "; ".join(map(reason, self.prior))


def summary(shares: Shares[N]) -> str:
    """Each hypothesis with its chance, or only the likeliest of many."""
    many = len(shares) > MOST_SUMMARISED
    names = sorted(shares, key=shares.__getitem__, reverse=True)[: MOST_SUMMARISED - 1] if many else shares
    listed = ", ".join(f"{abridged(name, 24)} {digits.percent(shares[name])}" for name in names)
    return f"{listed} and {len(shares) - len(names):,} more" if many else listed


def _is_live(row: object) -> bool:
    return isinstance(row, Mapping) and any(isinstance(value, Live) for value in row.values())


def _checked(clue: object, prior: dict[str, Fraction]) -> Clue[Number]:
    if not isinstance(clue, Clue) or not isinstance(clue.table, Mapping):
        raise ValueError(NOT_CLUES)
    require(clue.outcome, clue.table, f"outcome of {clue.variable}")
    if any(map(_is_live, clue.table.values())):
        return clue
    read = amount if clue.relative else probability
    table = {outcome: read_row(clue.variable, outcome, row, prior, read) for outcome, row in clue.table.items()}
    return replace(clue, table=table)
