"""The keys of a scenario file, and what each may hold."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, create_model
from pydantic_core import ErrorDetails

from bayesviz.scenario import limits
from bayesviz.scenario.keys import Keys, Line, Name, NameOrNothing, Prose, Seen, Shares, Table, one_of
from bayesviz.scenario.kind import Kinds
from bayesviz.scenario.rules import RuleKeys
from bayesviz.theorem.views.registry import TABS
from bayesviz.theorem.walk import STEP_NAMES

MOST_TABS = 4
EXHIBITS = "", "diagnostic", "joints", "rules", "sequence", "regions", "logs", "underflow", "exclusive", "flip"
Step = Annotated[str, one_of(STEP_NAMES, "step")]


class Words(Keys):
    claims: dict[Name, Line] = {}
    given: dict[Name, dict[Name, Line]] = {}
    counted: dict[Name, dict[Name, Line]] = {}


class Section(Keys):
    heading: Line
    text: Prose = ""
    exhibit: str = ""
    rates: Annotated[dict[Name, str], Field(max_length=2)] = {}


class Lesson(Keys):
    summary: Line = ""
    view: str = ""
    tabs: list[str] = []
    story: Prose = ""
    prior_label: Line = ""
    cases: Annotated[dict[Name, Shares], Field(max_length=6)] = {}
    steps: dict[Step, Line] = {}
    sections: Annotated[list[Section], Field(max_length=12)] = []
    questions: list[dict[str, object]] = []  # only the course asks these, and it reads them from its own files


class File(Keys):
    version: int = 1
    title: Line = ""
    story: Prose = ""
    markdown: bool = False
    credit: Line = ""
    population: Name = "cases"
    size: Annotated[int, Field(ge=0, le=10**6)] = 0
    ask: NameOrNothing | Annotated[list[Name], Field(max_length=limits.HYPOTHESES)] = ""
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


@cache
def _file_with(kinds: Kinds) -> type[File]:
    """Each kind of lesson adds its own key, exhibits and views."""
    exhibit = one_of([*EXHIBITS, *(name for kind in kinds for name in kind.exhibits)], "exhibit")
    view = one_of([*TABS, *(name for kind in kinds for name in kind.own_views)], "view")
    section = create_model("Section", __base__=Section, exhibit=(Annotated[str, exhibit], ""))
    own: dict[str, Any] = {kind.key: (kind.stored | None, None) for kind in kinds}
    own["tabs"] = Annotated[list[Annotated[str, view]], Field(max_length=MOST_TABS)], []
    own["sections"] = GenericAlias(list, section), Lesson.model_fields["sections"]
    lesson = create_model("Lesson", __base__=Lesson, view=(Annotated[str, view], ""), **own)
    return create_model("File", __base__=File, lesson=(lesson, lesson()))


def checked(keys: Mapping[str, object], kinds: Kinds) -> File:
    try:
        return _file_with(kinds).model_validate(keys)  # type: ignore[arg-type]  # a class is hashable
    except ValidationError as errors:
        raise ValueError(_in_our_words(errors.errors()[0], kinds)) from None


def _in_our_words(error: ErrorDetails, kinds: Kinds) -> str:
    parts = [str(part)[:40] for part in error["loc"] if "[" not in str(part)]
    key, context = f"“{'.'.join(parts)}”", error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            known = {*File.model_fields, *Lesson.model_fields, *Words.model_fields, *Section.model_fields}
            known |= {kind.key for kind in kinds}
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
