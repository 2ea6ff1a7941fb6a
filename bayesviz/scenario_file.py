"""Scenarios to and from TOML."""

import tomllib
from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction
from itertools import groupby
from typing import Any

import tomli_w
from bs4 import UnicodeDammit
from pydantic import ValidationError

from bayesviz import digits, limits
from bayesviz import scenario_schema as schema
from bayesviz.bayes import Shares, Table
from bayesviz.exact import probability, quoted, require
from bayesviz.model import Model, Observation
from bayesviz.scenario import Corpus, Scenario, Section, Teaching
from bayesviz.wording import Wording

VERSION = 1


def check_version(version: object, what: str) -> None:
    if str(version).isdecimal() and str(version).lstrip("0") not in ("", str(VERSION)):
        raise ValueError(
            f"This {what} is in format {str(version)[:9]}, from a newer bayesviz. This one reads format {VERSION}."
        )
    if str(version) != str(VERSION):
        raise ValueError(f"This {what} has {quoted(version)} for its version, which should be {VERSION}.")


def read_scenario(data: bytes) -> Scenario:
    limits.at_most(limits.FILE_BYTES, data, "bytes in a scenario file")
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup if data else ""
    try:
        keys = tomllib.loads(text or "", parse_float=str)  # a float would not be exact
    except (ValueError, RecursionError) as error:
        advice = 'Text and numbers with units need quotes, like "80%".'
        raise ValueError(f"This is not a scenario file in TOML: {str(error)[:200]}. {advice}") from None
    return from_keys(keys)


def from_keys(keys: Mapping[str, Any]) -> Scenario:
    keys = {key.lower(): value for key, value in keys.items()}
    check_version(keys.get("version", VERSION), "file")
    try:
        file = schema.File.model_validate(keys)
    except ValidationError as errors:
        error = errors.errors()[0]
        key = ".".join(str(part)[:40] for part in error["loc"] if "[" not in str(part))
        reason = "is not one that a scenario has" if error["type"] == "extra_forbidden" else f"is wrong. {error['msg']}"
        raise ValueError(f"The key “{key}” {reason}.") from None
    return _scenario(file)


def _scenario(file: schema.File) -> Scenario:
    limits.at_most(limits.CELLS, len(file.prior) * sum(map(len, file.evidence.values())), "likelihoods")
    teaching = _teaching(file.lesson)
    model = teaching.corpus.model if teaching.corpus else Model(file.prior, file.evidence)
    observed = _observations(file.observed)
    wording = Wording(file.population, file.size, file.words.claims, file.words.given, file.words.counted)
    scenario = Scenario(
        model, observed, file.ask, file.title, file.story, file.credit, tuple(file.once), wording, teaching
    )
    check(scenario)
    return scenario


def check(scenario: Scenario) -> None:
    """That its parts agree with its model, and that it is not too much work."""
    model, teaching = scenario.model, scenario.teaching
    model.observe(scenario.observed)
    require(scenario.asked, model.prior, "hypothesis to ask about")
    if teaching.echo and len(scenario.observed) != 1:
        raise ValueError("The key “lesson.echo” needs exactly one observation.")
    if any(list(case) != list(model.prior) for case in teaching.cases.values()):
        raise ValueError("Each of “lesson.cases” must list the same hypotheses as the prior, in its order.")
    limits.check_work(scenario.update())


def _teaching(lesson: schema.Lesson) -> Teaching:
    sections = tuple(
        Section(part.heading, part.text, part.exhibit, {name: probability(rate) for name, rate in part.rates.items()})
        for part in lesson.sections
    )
    corpus = Corpus(tuple(lesson.corpus.messages), lesson.corpus.message) if lesson.corpus else None
    cases = {name: Model(prior).prior for name, prior in lesson.cases.items()}
    steps = {str(step): text for step, text in lesson.steps.items()}
    return Teaching(lesson.summary, lesson.view, lesson.prior_label, cases, steps, sections, corpus, lesson.echo)


def _observations(observed: schema.Seen | list[schema.Seen]) -> tuple[Observation, ...]:
    return tuple(
        (variable, outcome)
        for group in (observed if isinstance(observed, list) else [observed])
        for variable, seen in group.items()
        for outcome in (seen if isinstance(seen, list) else [seen])
    )


def write_scenario(scenario: Scenario) -> str:
    return tomli_w.dumps(to_keys(scenario))


def to_keys(scenario: Scenario) -> dict[str, Any]:
    """A scenario of plain tables as a file's keys, less those that say nothing."""
    wording, model, teaching = scenario.wording, scenario.model, scenario.teaching
    sections = [
        _filled({**asdict(part), "rates": _written(part.rates)}) | {"heading": part.heading}
        for part in teaching.sections
    ]
    cases = {name: _written(prior) for name, prior in teaching.cases.items()}
    lesson = {**asdict(teaching), "cases": cases, "sections": sections, "view": teaching.view.removeprefix("areas")}
    return _filled(
        {
            "version": VERSION,
            "title": scenario.title,
            "story": scenario.story,
            "credit": scenario.credit,
            "population": wording.population,
            "size": wording.size,
            "ask": scenario.ask,
            "once": list(scenario.once),
            "prior": _written(model.prior),
            "evidence": {
                variable: {outcome: _written(row) for outcome, row in _listed(table, model.prior).items()}
                for variable, table in model.evidence.items()
            },
            "observed": _grouped(scenario.observed),
            "words": _filled({"claims": wording.claims, "given": wording.given, "counted": wording.counted}),
            "lesson": _filled(lesson),
        }
    )


def _filled(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _written(shares: Shares) -> dict[str, str]:
    return {name: in_full(value) for name, value in shares.items()}


def in_full(value: Fraction) -> str:
    if short := digits.typed(value):
        return short
    places = next((places for places in range(500) if digits.is_integer(value * 10**places)), None)
    return f"{value * 10**places}e-{places}" if places else str(value)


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
