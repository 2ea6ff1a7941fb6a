"""A prior and tables of likelihoods, checked and exact."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from bayesviz.bayes import Clue, Shares, Table, Update
from bayesviz.exact import amount, is_whole, probability, require
from bayesviz.live import N, digits, share
from bayesviz.shares import outcomes_under

Observation: TypeAlias = tuple[str, str]  # variable, outcome


class Model:
    """Hypotheses with their prior, and for each variable how likely each outcome is under each.

    >>> model = Model({"sick": 1, "well": 99}, {"test": {"positive": {"sick": "90%", "well": "9%"}}})
    >>> model.given(test="positive").posterior["sick"]
    Fraction(10, 109)
    """

    def __init__(self, prior: Mapping[Any, object], evidence: Mapping[Any, Any] | None = None) -> None:
        self.prior = _read_prior(_by_name(prior, "The prior"))
        self.evidence = {
            variable: _read_table(variable, table, self.prior)
            for variable, table in _by_name({} if evidence is None else evidence, "The evidence").items()
        }

    def given(self, /, **observed: object) -> Update:
        """The update by one outcome, or a list of them, for each variable named."""
        return self.observe(
            (variable, str(outcome))
            for variable, seen in observed.items()
            for outcome in (seen if isinstance(seen, list | tuple) else [seen])
            if outcome is not None
        )

    def observe(self, observations: Iterable[Observation]) -> Update:
        """The update by (variable, outcome) pairs, in their order."""
        return Update(self.prior, tuple(self._clue(*observation) for observation in observations))

    def _clue(self, variable: str, outcome: str) -> Clue:
        require(variable, self.evidence, "variable")
        require(outcome, self.evidence[variable], f"outcome of {variable}")
        return Clue(variable, outcome, self.evidence[variable])

    def __repr__(self) -> str:
        return f"Model(prior={self.prior!r}, evidence={self.evidence!r})"


def chance_of_next(update: Update[N], clue: Clue[N]) -> N:
    """How likely a clue not yet seen is, given those that were; 0 if they are impossible."""
    return share(Update(update.joint, (clue,)).total, update.total)


def echo(first: Clue[N], strength: N) -> Clue[N]:
    """A second reading that copies the first this often, and is otherwise independent of it."""
    table = {
        outcome: {name: (1 - strength) * rate + strength * int(outcome == first.outcome) for name, rate in row.items()}
        for outcome, row in first.table.items()
    }
    return Clue(f"second {first.variable}", first.outcome, table)


def are_weights(prior: Iterable[object]) -> bool:
    return all(map(is_whole, prior))


def _by_name(mapping: object, what: str) -> dict[str, Any]:
    if not isinstance(mapping, Mapping):
        raise ValueError(f"{what} must be a dictionary, by name.")
    named = {str(name): value for name, value in mapping.items()}
    if len(named) < len(mapping):
        raise ValueError(f"{what} has the same name twice.")
    return named


def _read_cell(read: Callable[[Any], Fraction], value: object, place: str) -> Fraction:
    try:
        return read(value)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def _read_prior(prior: dict[str, object]) -> dict[str, Fraction]:
    if not prior:
        raise ValueError("A model needs at least one hypothesis.")
    weighted = are_weights(prior.values())
    read = (lambda weight: amount(weight, counting=True)) if weighted else probability
    shares = {name: _read_cell(read, value, f"The prior of {name}") for name, value in prior.items()}
    total = sum(shares.values(), Fraction())
    if not total or (total != 1 and not weighted):
        raise ValueError(f"The priors total {digits.total(total)}, not 100%.")
    return {name: value / total for name, value in shares.items()}


def _read_row(variable: str, outcome: str, row: object, prior: Shares) -> dict[str, Fraction]:
    rates = _by_name(row, f"{variable} = {outcome}")
    for stranger in rates.keys() - prior.keys():
        require(stranger, prior, f"hypothesis (in {variable} = {outcome})")
    for name in prior.keys() - rates.keys():
        raise ValueError(f"{variable} = {outcome} has no likelihood under {name}.")
    return {name: _read_cell(probability, rates[name], f"{variable} = {outcome} under {name}") for name in prior}


def _read_table(variable: str, listed: object, prior: Shares) -> Table:
    rows = _by_name(listed, f"The variable {variable}")
    table = {outcome: _read_row(variable, outcome, row, prior) for outcome, row in rows.items()}
    if not table:
        raise ValueError(f"The variable {variable} needs at least one outcome.")
    rest = {name: 1 - sum(outcomes_under(table, name).values(), Fraction()) for name in prior}
    for name, left in rest.items():
        if left < 0:
            raise ValueError(f"The outcomes of {variable} total {digits.total(1 - left)} under {name}, more than 100%.")
    if len(table) == 1 or any(rest.values()):
        unlisted = f"not {next(iter(table))}" if len(table) == 1 else "other"
        while unlisted in table:
            unlisted = f"any {unlisted}"
        table[unlisted] = rest
    return table
