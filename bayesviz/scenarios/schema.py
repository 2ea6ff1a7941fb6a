"""The keys of a scenario file, and what each may hold."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from bayesviz.scenarios import limits

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME)]
Line = Annotated[str, StringConstraints(max_length=limits.NAME)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.TEXT)]
Shares = Annotated[dict[Name, str], Field(max_length=limits.HYPOTHESES)]
Table = Annotated[dict[Name, Shares], Field(max_length=limits.OUTCOMES)]
Seen = dict[Name, Name | list[Name]]
Step = Literal["question", "population", "prior", "likelihood", "evidence", "rescale", "cut", "fraction", "answer"]
Exhibit = Literal[
    "", "diagnostic", "joints", "rules", "sequence", "regions", "logs", "underflow", "messages", "exclusive", "naive"
]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Words(Keys):
    claims: dict[Name, Line] = {}
    given: dict[Name, dict[Name, Line]] = {}
    counted: dict[Name, dict[Name, Line]] = {}


class Section(Keys):
    heading: Line
    text: Prose = ""
    exhibit: Exhibit = ""
    rates: Annotated[dict[Name, str], Field(max_length=2)] = {}


class Corpus(Keys):
    messages: Annotated[list[tuple[Name, Line]], Field(min_length=2, max_length=40)]
    message: Line


class Lesson(Keys):
    summary: Line = ""
    view: Literal["areas", "people", "tree", "clues", "what-if", "regions"] = "areas"
    prior_label: Line = ""
    cases: Annotated[dict[Name, Shares], Field(max_length=6)] = {}
    steps: dict[Step, Line] = {}
    sections: Annotated[list[Section], Field(max_length=12)] = []
    corpus: Corpus | None = None
    echo: bool = False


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
