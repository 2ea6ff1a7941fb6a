"""A rule and its observations as text, in a file or in the editor."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from decimal import ROUND_DOWN, Context
from fractions import Fraction
from typing import TypeVar

from pydantic import ConfigDict, Field

from bayesviz.bayes import Observation
from bayesviz.exact import amount, at_most, is_bare, is_whole, quantity, quoted, typed_probability
from bayesviz.live import digits
from bayesviz.scenario import limits
from bayesviz.scenario.keys import Keys, Line
from bayesviz.theorem.rule import Rule, RuleModel, WrongPart
from bayesviz.theorem.whole_numbers import whole_number

Part = TypeVar("Part")
VARIABLES = {"binomial": "successes", "poisson": "count", "uniform": "number"}  # unless the rule names its own
_TITLES = {
    "first": "The start of the range",
    "last": "The end of the range",
    "step": "The step",
    "trials": "Trials",
}
SMALLEST_IN_A_CELL = Fraction(1, 10**80)  # with less, what is left for “other” is too long to save


class RuleKeys(Keys):
    """The table [rule] of a file. In the editor, `first` and `last` go by those names."""

    model_config = ConfigDict(populate_by_name=True)

    name: Line
    first: Line = Field(alias="from")
    last: Line = Field(alias="to")
    step: Line = ""
    trials: Line = ""
    variable: Line = ""
    prior: Line = "equal"

    @classmethod
    def of(cls, rule: Rule) -> "RuleKeys":
        texts = {part: rule.written(getattr(rule, part)) for part in ("first", "last", "step")}
        trials = str(rule.trials) if rule.name == "binomial" else ""
        return cls.model_validate({**asdict(rule), **texts, "trials": trials})

    def rule(self) -> Rule:
        """Raises a `WrongPart`. Left out, the step is 1, or 1% for a chance."""
        name, binomial = self.name.strip().lower(), self.name.strip().lower() == "binomial"
        read = self._chance if binomial else quantity
        first, last = (self._part(read, part) for part in ("first", "last"))
        step = self._part(read, "step") if self.step.strip() else Fraction(1, 100 if binomial else 1)
        trials = self._part(lambda text: whole_number(text, "The number of trials"), "trials") if binomial else 1
        variable = " ".join(self.variable.split()) or VARIABLES.get(name, "")
        return Rule(name, first, last, step, variable, trials, self.prior.strip().lower())

    def _part(self, read: Callable[[str], Part], part: str) -> Part:
        if not (text := getattr(self, part)).strip():
            raise WrongPart(part, f"{_TITLES[part]} is empty.")
        try:
            return read(text)
        except ValueError as error:
            raise WrongPart(part, str(error) if part == "trials" else f"{_TITLES[part]}: {error}") from None

    def _chance(self, text: str) -> Fraction:
        """A range that ends at a bare 100 is in percent throughout."""
        in_percent = is_bare(text) and is_bare(self.last) and amount(self.last) > 1
        return amount(text) / 100 if in_percent else typed_probability(text)


def from_rule(
    name: str,
    first: object,
    last: object,
    *,
    step: object = "",
    trials: object = "",
    variable: str = "",
    prior: str = "equal",
) -> RuleModel:
    """A model whose hypotheses are a range of numbers, under the rule "binomial", "poisson" or "uniform".

    >>> from_rule("binomial", "0%", "100%", step="50%", trials=2, variable="heads").given(heads=2).posterior["100%"]
    Fraction(4, 5)
    """
    parts = {
        "name": name,
        "first": first,
        "last": last,
        "step": step,
        "trials": trials,
        "variable": variable,
        "prior": prior,
    }
    return RuleModel(RuleKeys.model_construct(None, **{key: str(part) for key, part in parts.items()}).rule())


def read_seen(rule: Rule, text: str) -> tuple[Observation, ...]:
    """Whole numbers, parted by spaces, commas or semicolons."""
    at_most(limits.TEXT, text, "characters of observations")
    for piece in re.split(r"[;\s]+", text):
        if "," in piece.rstrip(",") and is_whole(piece.rstrip(",")):
            advice = "Put a space after each comma, and none in thousands."
            raise WrongPart("seen", f"{quoted(piece)} could be one number or several. {advice}")
    try:
        counts = [whole_number(piece, "Each count that was seen") for piece in re.split(r"[,;\s]+", text) if piece]
    except ValueError as error:
        raise WrongPart("seen", str(error)) from None
    return tuple((rule.variable, str(count)) for count in counts)


def check_seen(rule: Rule, observed: Sequence[Observation]) -> None:
    """Refuses what the rule cannot give, and what would take long, before any likelihood is worked out."""
    first, last = rule.outcomes[0], rule.outcomes[-1]
    for count in (int(outcome) for _, outcome in observed if outcome.isdecimal() and len(outcome) < 12):
        if count > last and rule.name == "binomial":
            raise WrongPart("seen", f"There cannot be more successes ({count:,}) than trials ({last:,}).")
        if count not in rule.outcomes:
            raise WrongPart("seen", f"Under this rule, what is seen must be from {first} to {last:,}, not {count:,}.")
    at_most(limits.PAIRS, len(rule.values) * len(observed), "pairs of hypothesis and observation")
    if rule.digits * len(observed) > limits.DIGITS:
        advice = "Use fewer hypotheses or less data."
        raise WrongPart("seen", f"The exact answer would need more than {limits.DIGITS:,} digits. {advice}")


def described(rule: Rule) -> str:
    """How the range was read."""
    names = list(rule.values)
    shown = names if len(names) <= 5 else [*names[:3], "…", names[-1]]
    return f"{len(names):,} hypotheses: {', '.join(shown)}."


def short(chance: Fraction) -> str:
    """A chance for a cell of the editor: exact if that is short, or else cut to twelve digits."""
    exact = chance.denominator < 10**12 and digits.typed(chance)
    return str(exact or Context(prec=12, rounding=ROUND_DOWN).divide(chance.numerator, chance.denominator))


def as_tables(model: RuleModel, observed: Sequence[Observation]) -> dict[str, object]:
    """The rows for the editor's tables, with a column for each outcome seen. There are none if they would not fit."""
    rule, seen = model.rule, list(dict.fromkeys(outcome for _, outcome in observed))
    table = model.evidence[rule.variable]
    too_many = len(rule.values) > limits.HYPOTHESES or len(rule.values) * (len(seen) + 1) > limits.CELLS
    if too_many or any(0 < rate < SMALLEST_IN_A_CELL for one in seen for rate in table[one].values()):
        return {"names": [], "priors": [], "clues": []}
    unit = min(weight for weight in rule.weights.values() if weight) / (10**9 if rule.prior == "inverse" else 1)
    weights = [str(round(weight / unit)) for weight in rule.weights.values()]
    columns = [{"name": one, "rates": [short(rate) for rate in table[one].values()]} for one in seen]
    clue = {"name": rule.variable, "outcomes": [*columns, {"name": "other", "rates": [""] * len(weights)}]}
    return {"names": list(rule.values), "priors": weights, "clues": [clue] if seen else []}
