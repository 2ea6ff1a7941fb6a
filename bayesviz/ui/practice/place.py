"""Where a student is, as the address bar says it: a seed's question, a place in a set, or a teacher's own problem."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import randrange
from urllib.parse import urlencode

from bayesviz.practice import LARGEST_SEED, Hint, Question, QuestionSet, generate, hints
from bayesviz.practice.generate import read_level, read_seed, whole_number
from bayesviz.practice.population import populated
from bayesviz.practice.sets import read_length
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.scenarios.link import parse, read_link
from bayesviz.scenarios.scenario import Scenario

MOVED = "The numbers have been changed since this story was written, so go by the table."
END = "end"

question_set = lru_cache(maxsize=32)(QuestionSet)  # a class opens the same set at once


@dataclass(frozen=True)
class Place:
    seed: int = 0
    level: int | None = None
    length: int = 0  # of the set, if this is one
    number: int = 1  # in the set; one past its length is the end
    own: str = ""  # the query that holds a teacher's problem

    @classmethod
    def anywhere(cls, level: int | None = 1) -> "Place":
        return cls(randrange(10_000), level)

    @classmethod
    def read(cls, params: Mapping[str, str]) -> "Place":
        if "s" in params or "from" in params:
            _own(query := urlencode(params))
            return cls(own=query)
        seed = read_seed(params.get("seed", cls.anywhere().seed))
        place = cls(seed, read_level(params.get("level")))
        if "length" not in params:
            return place
        length, number = read_length(params["length"]), params.get("question", "1")
        at = length + 1 if number == END else whole_number(number, "question", 1, length)
        return replace(place, length=length, number=at)

    @property
    def query(self) -> str:
        number = END if self.finished else self.number > 1 and self.number
        chosen = {"level": self.level, "length": self.length, "question": number}
        return self.own or urlencode({"seed": self.seed} | {key: value for key, value in chosen.items() if value})

    @property
    def finished(self) -> bool:
        return 0 < self.length < self.number

    @property
    def set(self) -> QuestionSet:
        return question_set(self.level, self.length, self.seed)

    @property
    def question(self) -> Question:
        if self.own:
            return _own(self.own)[1]
        return self.set.questions[self.number - 1] if self.length else _generated(self.seed, self.level)

    @property
    def hints(self) -> list[Hint]:
        return _hints(self)

    @property
    def title(self) -> str:
        if self.own:
            return _own(self.own)[0] or "A problem"
        return f"Question {self.number} of {self.length}" if self.length else f"Question {self.seed}"

    @property
    def following(self) -> "Place":
        """The same for everyone who started from the same seed, so that a class stays in step."""
        if self.own:
            return Place.anywhere(None)
        if self.length and not self.finished:
            return replace(self, number=self.number + 1)
        return Place((self.seed + 1) % (LARGEST_SEED + 1), self.level)


_generated = lru_cache(maxsize=256)(generate)


@lru_cache(maxsize=32)
def _hints(place: Place) -> list[Hint]:
    return hints(place.question)


@lru_cache(maxsize=32)
def _own(query: str) -> tuple[str, Question]:
    scenario = read_link(parse(query), LESSONS[0], open_to_any=True).as_it_stands
    story = f"{scenario.story} {MOVED}" if _has_moved(scenario) else scenario.story
    question = Question.of(scenario.update(), scenario.asked, scenario.wording, story)
    return scenario.title, populated(question)


def _has_moved(scenario: Scenario) -> bool:
    """Does it tell a built-in story over other numbers or other evidence?"""
    told = (home.update() for home in map(built_in, (*LESSONS, *GALLERY)) if home.story == scenario.story)
    now = scenario.update()
    return any((was.prior, was.likelihood) != (now.prior, now.likelihood) for was in told)
