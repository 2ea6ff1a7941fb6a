"""A scenario written as TOML."""

from collections.abc import Mapping
from dataclasses import asdict
from itertools import groupby
from typing import Any

import tomli_w

from bayesviz.bayes import Observation, Shares, Table
from bayesviz.exact import MOST_CHARACTERS, at_most, quoted
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.scenario.as_typed import Typed, in_full
from bayesviz.scenario.file import VERSION, usual_view
from bayesviz.scenario.rules import RuleKeys
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.rule import RuleModel


def write_scenario(scenario: Scenario) -> str:
    """Raises a ValueError rather than write what could not be opened."""
    text = tomli_w.dumps(to_keys(scenario))
    at_most(limits.FILE_BYTES, text.encode(), "bytes in a scenario file")
    return text


def to_keys(scenario: Scenario) -> dict[str, Any]:
    """A scenario of plain tables or a rule as a file's keys, less those that say nothing."""
    wording, teaching = scenario.wording, scenario.teaching
    sections = [
        _filled({**asdict(part), "rates": _written(part.rates)}) | {"heading": part.heading}
        for part in teaching.sections
    ]
    cases = {name: _written(prior) for name, prior in teaching.cases.items()}
    usual = usual_view({} if scenario.rule else scenario.model.prior)
    lesson = {**asdict(teaching), "cases": cases, "sections": sections, "view": teaching.view.removeprefix(usual)}
    lesson |= {"kind": None, teaching.kind.key: teaching.kind.key and teaching.kind.written()}
    return _filled(
        {
            "version": VERSION,
            "title": scenario.title,
            "story": scenario.story,
            "markdown": scenario.markdown,
            "credit": scenario.credit,
            "population": wording.population,
            "size": wording.size,
            "ask": list(scenario.group) or scenario.ask,
            "once": list(scenario.once),
            **_numbers(scenario.model, scenario.typed),
            "observed": _grouped(scenario.observed),
            "words": _filled({"claims": wording.claims, "given": wording.given, "counted": wording.counted}),
            "lesson": _filled(lesson),
        }
    )


def _filled(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _numbers(model: Model, typed: Typed) -> dict[str, object]:
    if isinstance(model, RuleModel):
        return {"rule": _filled(RuleKeys.of(model.rule).model_dump(by_alias=True))}
    if (form := typed.form_of(model)) == "counts":
        return {"counts": typed.evidence}
    evidence = {
        variable: {
            outcome: _readable(typed.rates(variable, outcome, row), f"chance of {quoted(outcome)} under")
            for outcome, row in _listed(table, model.prior).items()
        }
        for variable, table in model.evidence.items()
    }
    prior = _readable(typed.priors(model.prior), "prior of")
    return {"form": form.removeprefix("tables"), "prior": prior, "evidence": evidence}


def _readable(texts: dict[str, str], what: str) -> dict[str, str]:
    for name in (name for name, text in texts.items() if len(text) > MOST_CHARACTERS):
        raise ValueError(f"The {what} {name} would need over {MOST_CHARACTERS} digits. Round the numbers a little.")
    return texts


def _written(shares: Shares) -> dict[str, str]:
    return _readable({name: in_full(value) for name, value in shares.items()}, "number for")


def _listed(table: Table, prior: Shares) -> Table:
    """A table less its last row, if reading it back would supply that row."""
    shorter = dict(list(table.items())[:-1])
    return shorter if list(Model(prior, {"": shorter}).evidence[""]) == list(table) else table


def _grouped(observed: tuple[Observation, ...]) -> Any:
    """By variable; as a list of such groups only if the variables take turns."""
    runs = [(variable, [outcome for _, outcome in run]) for variable, run in groupby(observed, lambda seen: seen[0])]
    groups = [{variable: outcomes if len(outcomes) > 1 else outcomes[0]} for variable, outcomes in runs]
    merged = {variable: seen for group in groups for variable, seen in group.items()}
    return merged if len(merged) == len(groups) else groups
