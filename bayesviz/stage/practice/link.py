"""What a link to the practice page asks for: a seed's question, a place in a set, or a teacher's own problem."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import randrange
from urllib.parse import urlencode

from bayesviz.practice import LARGEST_SEED, Family, Question, QuestionSet, generate
from bayesviz.practice.generate import read_level, read_seed, whole_number
from bayesviz.practice.population import populated
from bayesviz.practice.sets import read_length
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from bayesviz.scenarios.link import Link, parse
from bayesviz.scenarios.scenario import Scenario
from bayesviz.stage.choices import LINKED

END = "end"
NAMING = {"seed", "level", "length", "s", "from"}  # a query with none of these names no question
MOVED = "The numbers have been changed since this story was written, so go by the table."
TOO_MANY_TO_WORK = "A problem that a rule fills in has too many hypotheses to work by hand."
AGAIN = "Now suppose that the same is seen a second time. Assume that the two are independent, given the hypothesis."

_set = lru_cache(maxsize=32)(QuestionSet)  # a class opens the same set at once
_generated = lru_cache(maxsize=256)(generate)


@dataclass(frozen=True)
class PracticeLink:
    seed: int = 0
    level: int | None = None
    length: int = 0  # of the set, if this is one
    number: int = 1  # in the set; one past its length is the results
    own: str = ""  # the query that holds a teacher's problem
    in_parts: bool = False

    @classmethod
    def at_random(cls, level: int | None = 1) -> "PracticeLink":
        return cls(randrange(10_000), level)

    @classmethod
    def read(cls, query: str) -> "PracticeLink":
        params = parse(query)
        in_parts = bool(whole_number(params.pop("parts", 0), "parameter “parts”", 0, 1))
        if "s" in params or "from" in params:
            ignored = {*LINKED, "exhibit", "copies", *["from"] * ("s" in params)}
            own = urlencode({key: text for key, text in params.items() if key not in ignored}, safe=",/")
            _own(own)
            return cls(own=own, in_parts=in_parts)
        level = read_level(params.get("level") if NAMING & params.keys() else 1)
        link = cls(read_seed(params.get("seed", cls.at_random().seed)), level, in_parts=in_parts)
        if "length" not in params:
            return link
        length, number = read_length(params["length"]), params.get("question", "1")
        at = length + 1 if number == END else whole_number(number, "question", 1, length)
        return replace(link, length=length, number=at)

    @property
    def params(self) -> dict[str, str]:
        """The stage adds `v` at the end."""
        number = END if self.finished else self.number > 1 and self.number
        chosen = {"level": self.level, "length": self.length, "parts": int(self.in_parts), "question": number}
        source = {key: text for key, text in parse(self.own).items() if key != "v"} or {"seed": str(self.seed)}
        return source | {key: str(value) for key, value in chosen.items() if value}

    @property
    def query(self) -> str:
        return urlencode(self.params, safe=",/") + "&v=1" * bool(self.own)

    @property
    def start(self) -> "PracticeLink":
        return replace(self, number=1)

    @property
    def finished(self) -> bool:
        return 0 < self.length < self.number

    @property
    def following(self) -> str:
        """The next question's query. It is the same for all who started from one seed, so a class stays in step."""
        if self.own:
            return "level=mixed"
        if self.length and not self.finished:
            return replace(self, number=self.number + 1).query
        return PracticeLink((self.seed + 1) % (LARGEST_SEED + 1), self.level, in_parts=self.in_parts).query

    @property
    def questions(self) -> tuple[Question, ...]:
        """The whole set, or the one question."""
        return _questions(self.start)

    @property
    def question(self) -> Question:
        return self.questions[self.number - 1]

    @property
    def problem(self) -> Link:
        """The teacher's own."""
        return _own(self.own)[0]

    @property
    def family(self) -> Family:
        scenario = self.problem.scenario
        return Family(self.question, scenario.title, scenario.story)

    @property
    def title(self) -> str:
        """Of the set, or of the one question."""
        if self.own:
            return self.problem.scenario.title or "A problem"
        return _set(self.level, self.length, self.seed).title if self.length else f"Question {self.seed}"


@lru_cache(maxsize=256)
def _questions(link: PracticeLink) -> tuple[Question, ...]:
    if link.length:
        questions = _set(link.level, link.length, link.seed).questions
    else:
        questions = (_own(link.own)[1] if link.own else _generated(link.seed, link.level),)
    return tuple(replace(question, in_parts=True) for question in questions) if link.in_parts else questions


@lru_cache(maxsize=32)
def _own(query: str) -> tuple[Link, Question]:
    link = Link.read(query, LESSONS[0], open_to_any=True)
    scenario, kind = link.as_it_stands, link.scenario.kind
    if scenario.rule:
        raise ValueError(TOO_MANY_TO_WORK)
    story = f"{scenario.story} {MOVED}" if _has_moved(scenario) else scenario.story
    question = Question.of(scenario.update(), scenario.asked, scenario.wording, story, independent=kind.independent)
    repeatable = kind.observable and not any(variable in scenario.once for variable, _ in scenario.observed)
    return link, populated(replace(question, again=AGAIN * repeatable))


def _has_moved(scenario: Scenario) -> bool:
    """Does it tell a built-in story over other numbers or other evidence?"""
    told = (home.update() for home in map(built_in, (*LESSONS, *GALLERY)) if home.story == scenario.story)
    now = scenario.update()
    return any((was.prior, was.likelihood) != (now.prior, now.likelihood) for was in told)
