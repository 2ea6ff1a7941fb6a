"""A problem's numbers as they were typed, so that counts and weights come back as counts and weights."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

from bayesviz.bayes import Shares
from bayesviz.exact import amount, at_most, is_bare, probability, quoted
from bayesviz.live import digits
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.tables import are_weights

Form: TypeAlias = Literal["tables", "counts", "test", "rule"]  # the editor's forms
Texts: TypeAlias = Mapping[str, Mapping[str, str]]  # outcome -> hypothesis -> a number as typed
TEST_HYPOTHESES, TEST_VARIABLE, TEST_OUTCOMES = ("sick", "healthy"), "test", ("positive", "negative")
LARGEST_SIZE = 10**6


@dataclass(frozen=True)
class Typed:
    """A text is used only while it still stands for the model's number, which a slider may have moved."""

    form: Form = "tables"
    prior: Mapping[str, str] = field(default_factory=dict)
    evidence: Mapping[str, Texts] = field(default_factory=dict)  # rates, or in the form "counts" the counts

    def form_of(self, model: Model) -> Form:
        if self.form == "counts":
            counted = counted_model(self.evidence)
            return "counts" if (counted.prior, counted.evidence) == (model.prior, model.evidence) else "tables"
        shape = tuple(model.prior), {variable: tuple(table) for variable, table in model.evidence.items()}
        return self.form if shape == (TEST_HYPOTHESES, {TEST_VARIABLE: TEST_OUTCOMES}) else "tables"

    def priors(self, prior: Shares) -> dict[str, str]:
        with suppress(ValueError):
            if are_weights(self.prior.values()) and Model(self.prior).prior == prior:
                return {name: self.prior[name] for name in prior}
        return {name: _text_for(value, self.prior.get(name, "")) for name, value in prior.items()}

    def has_weights(self, prior: Shares) -> bool:
        return are_weights(self.priors(prior).values())

    def rates(self, variable: str, outcome: str, row: Shares) -> dict[str, str]:
        texts = {} if self.form == "counts" else self.evidence.get(variable, {}).get(outcome, {})
        return {name: _text_for(value, texts.get(name, "")) for name, value in row.items()}


def is_bare_one(text: str) -> bool:
    """Is it a 1 with no unit, which may mean 1% or 100%?"""
    try:
        return is_bare(text) and amount(text) == 1
    except ValueError:
        return False


def _text_for(chance: Fraction, typed: str) -> str:
    with suppress(ValueError):
        if probability(typed) == chance and not is_bare_one(typed):
            return typed
    return in_full(chance)


def in_full(chance: Fraction) -> str:
    """A chance with no rounding, however long that is.

    >>> in_full(Fraction(1, 8)), in_full(Fraction(1, 3)), in_full(Fraction(3, 10**60))
    ('12.5%', '1/3', '3e-60')
    """
    if short := digits.typed(chance):
        return str(short)
    places = next((places for places in range(500) if digits.is_integer(chance * 10**places)), None)
    return f"{chance * 10**places}e-{places}" if places else str(chance)


def _read_counts(texts: Texts) -> dict[str, dict[str, Fraction]]:
    names = next(iter(texts.values()), {}).keys()
    at_most(limits.CELLS, len(names) * len(texts), "likelihoods")
    if any(row.keys() != names for row in texts.values()):
        raise ValueError("Every outcome needs a count under each hypothesis.")
    return {outcome: {name: amount(row[name], counting=True) for name in names} for outcome, row in texts.items()}


def counted_model(counts: Mapping[str, Texts]) -> Model:
    """A hypothesis's share of everyone is its prior, and a count's share of its hypothesis is a likelihood."""
    [(variable, texts)] = counts.items()
    table = _read_counts(texts)
    limits.check_digits(table.values())
    sizes = {name: sum(row[name] for row in table.values()) for name in next(iter(table.values()), {})}
    for name in (name for name, size in sizes.items() if not size):
        raise ValueError(f"The counts of {quoted(name)} are all 0, so its rates are unknown.")
    rates = {outcome: {name: count / sizes[name] for name, count in row.items()} for outcome, row in table.items()}
    everyone = sum(sizes.values(), Fraction())
    return Model({name: size / everyone for name, size in sizes.items()}, {variable: rates})


def counted_size(counts: Mapping[str, Texts]) -> int:
    """How many were counted, or 0 where that is no population to picture."""
    cells = [count for texts in counts.values() for row in _read_counts(texts).values() for count in row.values()]
    return int(sum(cells)) if sum(cells) <= LARGEST_SIZE and all(count.denominator == 1 for count in cells) else 0
