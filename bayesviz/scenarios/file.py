"""A scenario read from TOML."""

import tomllib
from collections.abc import Mapping
from typing import Any

from bs4 import UnicodeDammit
from pydantic import ValidationError

from bayesviz.exact import at_most, probability, quoted, require
from bayesviz.model import Model, Observation
from bayesviz.present.wording import Wording
from bayesviz.scenarios import limits, schema
from bayesviz.scenarios.keys import Seen
from bayesviz.scenarios.kinds import KINDS
from bayesviz.scenarios.kinds.kind import Kind
from bayesviz.scenarios.scenario import Scenario, Section, Teaching

VERSION = 1


def check_version(version: object, what: str) -> None:
    if str(version).isdecimal() and str(version).lstrip("0") not in ("", str(VERSION)):
        raise ValueError(
            f"This {what} is in format {str(version)[:9]}, from a newer bayesviz. This one reads format {VERSION}."
        )
    if str(version) != str(VERSION):
        raise ValueError(f"This {what} has {quoted(version)} for its version, which should be {VERSION}.")


def read_scenario(data: bytes) -> Scenario:
    at_most(limits.FILE_BYTES, data, "bytes in a scenario file")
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
        message = error["msg"].removeprefix("Value error, ").removesuffix(".")
        reason = "is not one that a scenario has" if error["type"] == "extra_forbidden" else f"is wrong. {message}"
        raise ValueError(f"The key “{key}” {reason}.") from None
    return _scenario(file)


def _scenario(file: schema.File) -> Scenario:
    at_most(limits.CELLS, len(file.prior) * sum(map(len, file.evidence.values())), "likelihoods")
    teaching = _teaching(file.lesson)
    model = teaching.kind.model or Model(file.prior, file.evidence)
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
    teaching.kind.check(scenario.observed)
    if any(list(case) != list(model.prior) for case in teaching.cases.values()):
        raise ValueError("Each of “lesson.cases” must list the same hypotheses as the prior, in its order.")
    limits.check_work(scenario.update())


def _teaching(lesson: schema.Lesson) -> Teaching:
    sections = tuple(
        Section(part.heading, part.text, part.exhibit, {name: probability(rate) for name, rate in part.rates.items()})
        for part in lesson.sections
    )
    kind = next((kind.read(stored) for kind in KINDS if (stored := getattr(lesson, kind.key))), Kind())
    cases = {name: Model(prior).prior for name, prior in lesson.cases.items()}
    steps = {str(step): text for step, text in lesson.steps.items()}
    return Teaching(lesson.summary, lesson.view, lesson.prior_label, cases, steps, sections, kind)


def _observations(observed: Seen | list[Seen]) -> tuple[Observation, ...]:
    return tuple(
        (variable, outcome)
        for group in (observed if isinstance(observed, list) else [observed])
        for variable, seen in group.items()
        for outcome in (seen if isinstance(seen, list) else [seen])
    )
