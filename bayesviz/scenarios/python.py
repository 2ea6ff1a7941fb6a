"""A scenario written as the Python that builds it."""

import json
import keyword
from collections.abc import Mapping
from dataclasses import replace

from bayesviz.live import digits
from bayesviz.scenarios.rules import RuleKeys
from bayesviz.scenarios.saving import to_keys
from bayesviz.scenarios.scenario import Scenario
from bayesviz.scenarios.typed import Typed

LONGEST_LINE = 100


def write_python(scenario: Scenario) -> str:
    """A program that prints the answer of a scenario of plain tables or a rule."""
    keys, update, asked = to_keys(_without_counts(scenario)), scenario.update(), _literal(scenario.asked)
    about = (" ".join(text.replace("\0", "").split()) for text in (scenario.title, scenario.credit))
    if update.total:
        answer = f"print(update.posterior[{asked}])  # {digits.equals(update.posterior[scenario.asked])}"
    else:
        answer = "print(update.total)  # 0: the evidence is impossible, so there is no posterior"
    if scenario.rule:
        maker, arguments = "from_rule", RuleKeys.of(scenario.rule).model_dump()
    else:
        maker, arguments = "Model", {name: keys.get(name) for name in ("prior", "evidence")}
    lines = (
        "import bayesviz as bv",
        "",
        *(f"# {text}" for text in about if text),
        f"model = bv.{maker}(",
        *(f"    {name}={_literal(value, '    ')}," for name, value in arguments.items() if value),
        ")",
        f"update = model.{_observing(scenario, keys.get('observed', {}))}",
        answer,
        f"# In a notebook, try bv.widget(update, ask={asked})",
    )
    return "\n".join(lines) + "\n"


def _without_counts(scenario: Scenario) -> Scenario:
    """A Model takes the rates that counts come to."""
    return replace(scenario, typed=Typed()) if scenario.typed.form == "counts" else scenario


def _observing(scenario: Scenario, grouped: object) -> str:
    """`given` takes only variables that are names in Python, each of them once."""
    if isinstance(grouped, Mapping) and all(map(_is_python_name, grouped)):
        return f"given({', '.join(f'{variable}={_literal(seen)}' for variable, seen in grouped.items())})"
    pairs = (f"({_literal(variable)}, {_literal(outcome)})" for variable, outcome in scenario.observed)
    return f"observe([{', '.join(pairs)}])"


def _is_python_name(name: str) -> bool:
    return name.isascii() and name.isidentifier() and not keyword.iskeyword(name) and name != "__debug__"


def _literal(value: object, indent: str = "") -> str:
    """Text, whole numbers, lists and dictionaries are written the same in JSON and in Python."""
    line = json.dumps(value, ensure_ascii=False)
    if len(indent + line) <= LONGEST_LINE - 20 or not isinstance(value, Mapping):
        return line
    inner = indent + "    "
    rows = "".join(f"{inner}{_literal(name)}: {_literal(part, inner)},\n" for name, part in value.items())
    return f"{{\n{rows}{indent}}}"
