"""A problem of plain tables, less its words and numbers. All problems of one pattern share one recorded page."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import Protocol, cast

from bayesviz.bayes import Shares
from bayesviz.live import Number, One, named
from bayesviz.live.blanks import blank
from bayesviz.model import Model
from bayesviz.scenario.as_typed import Form, Texts, Typed
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.scenario import Scenario, Teaching
from bayesviz.theorem.blank_wording import BlankWording
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.order import Order
from bayesviz.theorem.two_by_two import is_test


@dataclass(frozen=True)
class Filling:
    """What makes a pattern into one problem."""

    words: Mapping[str, object] = field(default_factory=dict)  # by the name of their blank
    inputs: Mapping[str, Number] = field(default_factory=dict)


class BlankScenario(Scenario):
    """Its own numbers, which Reset and the link go back to, are inputs."""

    @cached_property
    def numbers(self) -> Numbers:
        places = count()
        return cast("Numbers", super().numbers.map(lambda _cell, _value: named(f"own {next(places)}")))


def own_numbers(scenario: Scenario) -> dict[str, Number]:
    """The inputs that a `BlankScenario` reads."""
    return {f"own {place}": value for place, value in enumerate(scenario.numbers.cells().values())}


class Pattern(Hashable, Protocol):
    """All that a recording depends on."""

    def to_record(self) -> tuple[Scenario, Grouping]: ...


@dataclass(frozen=True)
class _BlankTyped(Typed):
    """`prior`, `rate_texts` and `evidence` hold a blank for each number as it was typed."""

    rate_texts: Mapping[str, Texts] = field(default_factory=dict)
    weights: bool = False

    def form_of(self, model: Model) -> Form:
        return self.form

    def has_weights(self, prior: Shares) -> bool:
        return self.weights

    def priors(self, prior: Shares) -> dict[str, str]:
        return dict(self.prior)

    def rates(self, variable: str, outcome: str, row: Shares) -> dict[str, str]:
        return dict(self.rate_texts[variable][outcome])


def _hypothesis(place: int) -> str:
    return blank(f"hypothesis {place}")


def _variable(place: int) -> str:
    return blank(f"variable {place}")


@dataclass(frozen=True)
class TablePattern:
    """Hypotheses, variables and outcomes go by their places."""

    hypotheses: int
    outcomes: tuple[tuple[str, ...], ...]  # of each variable: blanks, or a test's two results, which name its sliders
    observed: tuple[tuple[int, int], ...]
    once: tuple[int, ...]
    asked: int
    ungrouped: tuple[tuple[int, ...], tuple[int, ...]]  # the hypotheses and the clues that are shown one by one
    texts: tuple[str, ...]  # a blank for the title, the story, the credit and what is told, unless it is empty
    view: str
    form: Form
    weights: bool
    of_people: bool

    def to_record(self) -> tuple[Scenario, Grouping]:
        names = list(map(_hypothesis, range(self.hypotheses)))
        variables = list(map(_variable, range(len(self.outcomes))))

        def tables(cell: Callable[[int, int, int], One]) -> dict[str, dict[str, dict[str, One]]]:
            return {
                variables[v]: {
                    outcome: {name: cell(v, o, h) for h, name in enumerate(names)} for o, outcome in enumerate(outcomes)
                }
                for v, outcomes in enumerate(self.outcomes)
            }

        typed = _BlankTyped(
            self.form,
            {name: blank(f"prior {h}") for h, name in enumerate(names)},
            tables(lambda v, o, h: blank(f"count {v} {o} {h}")) if self.form == "counts" else {},
            tables(lambda v, o, h: blank(f"rate {v} {o} {h}")),
            self.weights,
        )
        title, story, credit, told = self.texts
        scenario = BlankScenario(
            Model(
                dict.fromkeys(names, Fraction(1, len(names))),
                tables(lambda v, o, h: Fraction(1, len(self.outcomes[v]))),
            ),
            tuple((variables[v], self.outcomes[v][o]) for v, o in self.observed),
            names[self.asked],
            title,
            story,
            credit,
            tuple(variables[v] for v in self.once),
            BlankWording(blank("population"), of_people=self.of_people),
            Teaching(view=self.view),
            typed,
            told,
        )
        return scenario, Grouping(tuple(names[h] for h in self.ungrouped[0]), self.ungrouped[1])


def table_pattern(scenario: Scenario, grouping: Grouping) -> tuple[TablePattern, Filling] | None:
    """None where the page reads its words: a lesson's prose names its hypotheses, and an axis is drawn from them."""
    model, typed, wording = scenario.model, scenario.typed, scenario.wording
    if scenario.rule or scenario.teaching != Teaching(view=scenario.teaching.view) or Order.of(model.prior):
        return None
    if scenario.group or scenario.markdown:  # a group's name is made of its members', and Markdown makes elements
        return None
    names, variables, form = list(model.prior), list(model.evidence), typed.form_of(model)
    texts = {"title": scenario.title, "story": scenario.story, "credit": scenario.credit, "told": scenario.told}
    words: dict[str, object] = {**texts, "population": wording.population, "wording": wording}
    for h, (name, prior) in enumerate(typed.priors(model.prior).items()):
        words |= {f"hypothesis {h}": name, f"prior {h}": prior}
    outcomes = []
    for v, (variable, table) in enumerate(model.evidence.items()):
        words[f"variable {v}"] = variable
        outcomes.append(tuple(table) if is_test(table) else tuple(blank(f"outcome {v} {o}") for o in range(len(table))))
        for o, (outcome, row) in enumerate(table.items()):
            words[f"outcome {v} {o}"] = outcome
            rates = typed.rates(variable, outcome, row)
            counts = typed.evidence[variable].get(outcome, {}) if form == "counts" else {}
            for h, name in enumerate(names):
                words |= {f"rate {v} {o} {h}": rates[name], f"count {v} {o} {h}": counts.get(name, "0")}
    pattern = TablePattern(
        len(names),
        tuple(outcomes),
        tuple(
            (variables.index(variable), list(model.evidence[variable]).index(seen))
            for variable, seen in scenario.observed
        ),
        tuple(v for v, variable in enumerate(variables) if variable in scenario.once),
        names.index(scenario.asked),
        (tuple(map(names.index, grouping.hypotheses)), grouping.clues),
        tuple(text and blank(name) for name, text in texts.items()),
        scenario.teaching.view,
        form,
        typed.has_weights(model.prior),
        wording.counts_people,
    )
    return pattern, Filling(words, {"population": wording.size, **own_numbers(scenario)})
