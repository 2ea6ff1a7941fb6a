"""A prior and tables of likelihoods, checked and exact."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from bayesviz.bayes import Clue, Observation, ShownInNotebooks, Table, Update, summary
from bayesviz.exact import abridged
from bayesviz.live import N, share
from bayesviz.tables import by_name, is_frame, read_outcomes, read_prior, row_totals, without_margins

if TYPE_CHECKING:
    from pandas import DataFrame, Series

Prior: TypeAlias = "Mapping[Any, object] | Series"


class Model(ShownInNotebooks):
    """Hypotheses with their prior, and for each variable how likely each outcome is under each.

    The prior may be a pandas Series. A variable's table may be a DataFrame of likelihoods or counts, with a row
    for each hypothesis and a column for each outcome.

    >>> model = Model({"sick": 1, "well": 99}, {"test": {"positive": {"sick": "90%", "well": "9%"}}})
    >>> model.given(test="positive").posterior["sick"]
    Fraction(10, 109)
    """

    def __init__(self, prior: Prior, evidence: Mapping[Any, Any] | DataFrame | None = None) -> None:
        if is_frame(prior):
            raise ValueError(
                "The prior must be a dictionary or a Series. For a table of counts, use Model.from_counts."
            )
        self.prior = read_prior(prior)
        self.evidence: dict[str, Table] = {
            variable: read_outcomes(variable, table, self.prior) for variable, table in _variables(evidence).items()
        }

    @classmethod
    def from_counts(cls, counts: DataFrame, variable: str | None = None) -> Model:
        """From a table such as `pd.crosstab(truth, result)`, whose row totals give the prior."""
        if not is_frame(counts):
            raise ValueError("The counts must be a pandas DataFrame, with a row for each hypothesis.")
        return cls(row_totals(without_margins(counts)), {variable: counts} if variable else counts)

    def given(self, /, **observed: object) -> Update:
        """The update by one outcome, or a list of them, for each variable named."""
        return self.observe(()).given(**observed)

    def observe(self, observations: Iterable[Observation]) -> Update:
        """The update by (variable, outcome) pairs, in their order."""
        return Update(self.prior, evidence=self.evidence, check=False).observe(observations)

    def __repr__(self) -> str:
        variables = abridged(", ".join(self.evidence), 60) or "none"
        return f"<Model with prior {summary(self.prior)}; variables: {variables}>"


def _variables(evidence: Any) -> dict[str, Any]:
    """A DataFrame alone is one variable, named after its columns."""
    if is_frame(evidence):
        return {str(evidence.columns.name or "outcome"): evidence}
    return by_name({} if evidence is None else evidence, "The evidence")


def chance_of_next(update: Update[N], clue: Clue[N]) -> N:
    """How likely a clue not yet seen is, given those that were; 0 if they are impossible."""
    return share(Update(update.joint, (clue,), check=False).total, update.total)


def echo(first: Clue[N], strength: N) -> Clue[N]:
    """A second reading that copies the first this often, and is otherwise independent of it."""
    table = {
        outcome: {name: (1 - strength) * rate + strength * int(outcome == first.outcome) for name, rate in row.items()}
        for outcome, row in first.table.items()
    }
    return Clue(f"second {first.variable}", first.outcome, table)
