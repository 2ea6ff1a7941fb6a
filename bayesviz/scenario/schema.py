"""The keys of a scenario file, and what each may hold."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, ValidationError, create_model
from pydantic_core import ErrorDetails

from bayesviz.scenario import limits
from bayesviz.scenario.keys import Keys, Line, Name, NameOrNothing, Prose, Seen, Shares, Table, one_of
from bayesviz.scenario.rules import RuleKeys
from bayesviz.scenarios.kinds import KINDS
from bayesviz.theorem.views.registry import TABS
from bayesviz.theorem.walk import STEP_NAMES

EXHIBITS = "", "diagnostic", "joints", "rules", "sequence", "regions", "logs", "underflow", "exclusive", "flip"
Exhibit = Annotated[str, one_of([*EXHIBITS, *(name for kind in KINDS for name in kind.exhibits)], "exhibit")]
Step = Annotated[str, one_of(STEP_NAMES, "step")]


class Words(Keys):
    claims: dict[Name, Line] = {}
    given: dict[Name, dict[Name, Line]] = {}
    counted: dict[Name, dict[Name, Line]] = {}


class Section(Keys):
    heading: Line
    text: Prose = ""
    exhibit: Exhibit = ""
    rates: Annotated[dict[Name, str], Field(max_length=2)] = {}


class Lesson(Keys):
    summary: Line = ""
    view: Annotated[str, one_of([*TABS, *(name for kind in KINDS for name in kind.own_views)], "view")] = ""
    story: Prose = ""
    prior_label: Line = ""
    cases: Annotated[dict[Name, Shares], Field(max_length=6)] = {}
    steps: dict[Step, Line] = {}
    sections: Annotated[list[Section], Field(max_length=12)] = []


if not TYPE_CHECKING:  # each kind of lesson adds its own key
    Lesson = create_model("Lesson", __base__=Lesson, **{kind.key: (kind.stored | None, None) for kind in KINDS})


class File(Keys):
    version: int = 1
    title: Line = ""
    story: Prose = ""
    credit: Line = ""
    population: Name = "cases"
    size: Annotated[int, Field(ge=0, le=10**6)] = 0
    ask: NameOrNothing = ""
    once: list[Name] = []
    observed: Seen | list[Seen] = {}
    prior: Shares = {}
    evidence: Annotated[dict[Name, Table], Field(max_length=limits.VARIABLES)] = {}
    counts: Annotated[dict[Name, Table], Field(max_length=1)] = {}
    rule: RuleKeys | None = None
    form: Literal["tables", "test"] = "tables"
    words: Words = Words()
    lesson: Lesson = Lesson()


_WANTED = {"string": "text in quotes", "int": "a whole number", "bool": "true or false", "list": "a list in [ ]"}
_COUNTED = {"prior": "hypotheses", "evidence": "variables", "counts": "variables with counts"}


def checked(keys: Mapping[str, object]) -> File:
    try:
        return File.model_validate(keys)
    except ValidationError as errors:
        raise ValueError(_in_our_words(errors.errors()[0])) from None


def _in_our_words(error: ErrorDetails) -> str:
    parts = [str(part)[:40] for part in error["loc"] if "[" not in str(part)]
    key, context = f"“{'.'.join(parts)}”", error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            known = {*File.model_fields, *Lesson.model_fields, *Words.model_fields, *Section.model_fields}
            alike = [f" Did you mean “{name}”?" for name in get_close_matches(parts[-1], known - {parts[-1]}, 1, 0.75)]
            return f"The key {key} is not one that a scenario has.{''.join(alike)}"
        case "too_long":
            what = _COUNTED[parts[0]] if len(parts) == 1 and parts[0] in _COUNTED else f"entries in {key}"
            return f"Too many {what}: the limit is {context['max_length']:,}."
        case "string_too_long":
            return f"Too many characters in {key}: the limit is {context['max_length']:,}."
        case "string_too_short":
            return f"A name in {key} is empty."
        case "missing":
            return f"The key {key} is missing."
        case "value_error":
            return f"The key {key} is wrong. {context['error']}"
        case "greater_than_equal":
            return f"The key {key} is wrong. It must be at least {context['ge']:,}."
        case "less_than_equal":
            return f"The key {key} is wrong. It must be at most {context['le']:,}."
        case "literal_error":
            return f"The key {key} is wrong. It must be {context['expected']}."
    wanted = _WANTED.get(error["type"].partition("_")[0], "a table of names, like { a = 1, b = 3 }")
    return f"The key {key} is wrong. It must be {wanted}."
