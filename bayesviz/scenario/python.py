"""A scenario written as the Python that builds it."""

import keyword
from collections.abc import Mapping
from dataclasses import replace

from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.rules import RuleKeys
from bayesviz.scenario.saving import to_keys
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.exports.program import belief_lines, literal, posterior_lines
from bayesviz.theorem.order import Order


def model_lines(scenario: Scenario) -> list[str]:
    """Lines that build a scenario of plain tables or a rule, and print its answer."""
    keys, update = to_keys(_without_counts(scenario)), scenario.update()
    if scenario.rule:
        maker, arguments = "from_rule", RuleKeys.of(scenario.rule).model_dump()
    else:
        maker, arguments = "Model", {name: keys.get(name) for name in ("prior", "evidence")}
    ordered = Order.of(update.prior) and update.total
    return [
        f"model = bv.{maker}(",
        *(f"    {name}={literal(value, '    ')}," for name, value in arguments.items() if value),
        ")",
        f"update = model.{_observing(scenario, keys.get('observed', {}))}",
        *([] if scenario.rule and ordered else posterior_lines(update, scenario.group or scenario.asked)),
        *(belief_lines() if ordered else []),
        f"# In a notebook, try bv.widget(update, ask={literal(scenario.group or scenario.asked)})",
    ]


def _without_counts(scenario: Scenario) -> Scenario:
    """A Model takes the rates that counts come to."""
    return replace(scenario, typed=Typed()) if scenario.typed.form == "counts" else scenario


def _observing(scenario: Scenario, grouped: object) -> str:
    """`given` takes only variables that are names in Python, each of them once."""
    if isinstance(grouped, Mapping) and all(map(_is_python_name, grouped)):
        return f"given({', '.join(f'{variable}={literal(seen)}' for variable, seen in grouped.items())})"
    pairs = (f"({literal(variable)}, {literal(outcome)})" for variable, outcome in scenario.observed)
    return f"observe([{', '.join(pairs)}])"


def _is_python_name(name: str) -> bool:
    return name.isascii() and name.isidentifier() and not keyword.iskeyword(name) and name != "__debug__"
