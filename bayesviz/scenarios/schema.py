"""The keys of a scenario file, and what each may hold."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field, create_model

from bayesviz.present.walk import STEP_NAMES
from bayesviz.scenarios import limits
from bayesviz.scenarios.keys import Keys, Line, Name, Prose, Seen, Shares, Table, one_of
from bayesviz.scenarios.kinds import KINDS
from bayesviz.views.registry import TABS

EXHIBITS = "", "diagnostic", "joints", "rules", "sequence", "regions", "logs", "underflow", "exclusive"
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
    view: Annotated[str, one_of([*TABS, *(name for kind in KINDS for name in kind.own_views)], "view")] = "areas"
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
    ask: Line = ""
    once: list[Name] = []
    observed: Seen | list[Seen] = {}
    prior: Shares = {}
    evidence: Annotated[dict[Name, Table], Field(max_length=limits.VARIABLES)] = {}
    words: Words = Words()
    lesson: Lesson = Lesson()
