"""A model whose hypotheses are a range of numbers, and whose likelihoods follow from a rule."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from decimal import ROUND_DOWN, Context, Decimal
from fractions import Fraction
from functools import cache, cached_property
from math import comb, factorial, lcm, log10
from typing import Generic, TypeVar

from bayesviz.bayes import Shares
from bayesviz.live.digits import typed, written
from bayesviz.model import Model

Value = TypeVar("Value")
MOST_VALUES = 2_001
MOST_TRIALS = 1_000
LARGEST_OUTCOME = 10_000
POISSON_DIGITS = 12
RULES = {"binomial": "Binomial", "poisson": "Poisson", "uniform": "Uniform up to N"}
PRIORS = {"equal": "Equal", "triangle": "Triangle", "inverse": "1 / value"}


class WrongPart(ValueError):
    """What is wrong with a rule, and in which of its fields."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def _require(holds: object, field: str, message: str) -> None:
    if not holds:
        raise WrongPart(field, message)


@dataclass(frozen=True)
class Rule:
    """A hypothesis is a chance of success (binomial), a mean count (Poisson), or the largest number N (uniform)."""

    name: str
    first: Fraction
    last: Fraction
    step: Fraction
    variable: str
    trials: int = 1  # in one observation, under the binomial rule
    prior: str = "equal"

    def __post_init__(self) -> None:
        _require(self.name in RULES, "name", f"The rule must be one of {', '.join(RULES)}.")
        _require(self.prior in PRIORS, "prior", f"A rule’s prior must be one of {', '.join(PRIORS)}.")
        _require(self.step > 0, "step", "The step cannot be 0.")
        _require(self.first < self.last, "last", "The range must end above its start.")
        steps = (self.last - self.first) / self.step
        _require(steps < MOST_VALUES, "step", f"That makes more than {MOST_VALUES:,} hypotheses. Take a longer step.")
        _require(steps.denominator == 1, "step", "Whole steps from the start of the range do not reach its end.")
        _require(steps >= 2, "step", "A range needs at least three hypotheses. Take a shorter step.")
        _require(
            self.first or self.prior != "inverse", "first", "A prior of 1 / value needs a range that starts above 0."
        )
        for field, value in (("first", self.first), ("step", self.step)):
            _require(value.denominator <= 10**6, field, "A range can have at most six decimal places.")
        self._check_for_its_rule()

    def _check_for_its_rule(self) -> None:
        if self.name == "binomial":
            _require(self.last <= 1, "last", "A binomial’s hypotheses are chances, so the range must end by 100%.")
            advice = "For more, use the lesson on rates."
            _require(1 <= self.trials <= MOST_TRIALS, "trials", f"Trials must be from 1 to {MOST_TRIALS:,}. {advice}")
        elif self.name == "poisson":
            _require(self.last <= 1000, "last", "A Poisson’s mean can be at most 1,000.")
        else:
            _require(self.first >= 1 and self.first.denominator == 1, "first", "N must be a whole number from 1 up.")
            _require(self.step.denominator == 1, "step", "N must rise in whole steps.")
            _require(self.last <= LARGEST_OUTCOME, "last", f"N can be at most {LARGEST_OUTCOME:,}.")

    def written(self, value: Fraction) -> str:
        return str(typed(value) if self.name == "binomial" else written(value))

    @cached_property
    def values(self) -> dict[str, Fraction]:
        """Each hypothesis, by its name."""
        values = (self.first + index * self.step for index in range((self.last - self.first) // self.step + 1))
        return {self.written(value): value for value in values}

    @cached_property
    def weights(self) -> dict[str, Fraction]:
        weigh: dict[str, Callable[[Fraction], Fraction]] = {
            "equal": lambda _: Fraction(1),
            "triangle": lambda value: min(value - self.first, self.last - value),
            "inverse": lambda value: 1 / value,
        }
        return {name: weigh[self.prior](value) for name, value in self.values.items()}

    @property
    def outcomes(self) -> range:
        if self.name == "uniform":
            return range(1, LARGEST_OUTCOME + 1)
        return range((self.trials if self.name == "binomial" else 2000) + 1)

    @cached_property
    def digits(self) -> float:
        """About how many digits each observation adds to the exact answer."""
        if self.name == "binomial":
            return self.trials * log10(lcm(self.first.denominator, self.step.denominator))
        return log10(lcm(*map(int, self.values.values()))) if self.name == "uniform" else POISSON_DIGITS

    def likelihood(self, outcome: int, value: Fraction) -> Fraction:
        """Exact, except that a Poisson's is irrational and is cut short."""
        if self.name == "binomial":
            return comb(self.trials, outcome) * value**outcome * (1 - value) ** (self.trials - outcome)
        if self.name == "uniform":
            return 1 / value if outcome <= value else Fraction(0)
        if not value:
            return Fraction(not outcome)
        fine = Context(prec=2 * POISSON_DIGITS)
        mean = fine.divide(value.numerator, value.denominator)
        chance = fine.multiply(fine.exp(-mean), fine.divide(fine.power(mean, outcome), _factorial(outcome)))
        return Fraction(Context(prec=POISSON_DIGITS, rounding=ROUND_DOWN).plus(chance))


@cache
def _factorial(whole: int) -> Decimal:
    return Context(prec=2 * POISSON_DIGITS).create_decimal(factorial(whole))


class _OnDemand(Mapping[str, Value], Generic[Value]):
    """A dictionary whose values are worked out when they are first asked for."""

    def __init__(self, keys: Collection[str], work_out: Callable[[str], Value]) -> None:
        self._keys, self._work_out = keys, cache(work_out)

    def __getitem__(self, key: str) -> Value:
        if key not in self._keys:
            raise KeyError(key)
        return self._work_out(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class RuleTable(_OnDemand[Shares]):
    """A rule's likelihoods. There could be millions, so only those that are used are worked out."""

    def __init__(self, rule: Rule) -> None:
        def row(outcome: str) -> Shares:
            return _OnDemand(rule.values, lambda name: rule.likelihood(int(outcome), rule.values[name]))

        super().__init__(dict.fromkeys(map(str, rule.outcomes)), row)
        self.rule = rule

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleTable) and other.rule == self.rule


class RuleModel(Model):
    """A model with one variable, whose table a rule fills in.

    >>> model = RuleModel(Rule("uniform", Fraction(1), Fraction(3), Fraction(1), "number"))
    >>> model.given(number=2).posterior["2"]
    Fraction(3, 5)
    """

    def __init__(self, rule: Rule) -> None:
        total = sum(rule.weights.values())
        self.rule, self.prior = rule, {name: weight / total for name, weight in rule.weights.items()}
        self.evidence = {rule.variable: RuleTable(rule)}

    def __repr__(self) -> str:
        return f"RuleModel({self.rule!r})"
