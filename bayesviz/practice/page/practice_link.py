"""What a link to the practice page asks for: a seed's question, a place in a set, or a teacher's own problem."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import randrange
from urllib.parse import urlencode

from bayesviz.exact import at_most
from bayesviz.practice import LARGEST_SEED, Question, QuestionSet, generate
from bayesviz.practice.generate import read_level, read_seed
from bayesviz.practice.page.own_problem import OwnProblem, own_problem
from bayesviz.practice.sets import read_length
from bayesviz.scenario import limits
from bayesviz.scenario.link import Params, parse, unknown_in, write_numbers, write_query
from bayesviz.stage.choices import PARAMETERS
from bayesviz.theorem.whole_numbers import whole_number

END = "end"
NAMING = {"seed", "level", "length", "s", "from"}  # a query with none of these names no question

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
    checked: str | None = None  # the story of that problem, once the teacher has checked it against the table

    @classmethod
    def at_random(cls, level: int | None = 1) -> "PracticeLink":
        return cls(randrange(10_000), level)

    @classmethod
    def read(cls, query: str) -> "PracticeLink":
        params = parse(query)
        in_parts = bool(whole_number(params.pop("parts", 0), "The parameter “parts”", 0, 1))
        if "s" in params or "from" in params:
            own = _own_query(params)
            is_checked = whole_number(params.get("checked", 0), "The parameter “checked”", 0, 1)
            at_most(limits.TEXT, story := params.get("story", own_problem(own).story), "characters in a story")
            link = cls(own=own, in_parts=in_parts, checked=story if is_checked else None)
            _questions(link)  # impossible evidence is refused
            return link
        level = read_level(params.get("level") if NAMING & params.keys() else 1)
        link = cls(read_seed(params.get("seed", cls.at_random().seed)), level, in_parts=in_parts)
        if "length" not in params:
            return link
        length, number = read_length(params["length"]), params.get("question", "1")
        at = length + 1 if number == END else whole_number(number, "The question", 1, length)
        return replace(link, length=length, number=at)

    @property
    def params(self) -> dict[str, str]:
        number = END if self.finished else self.number > 1 and self.number
        chosen = {"level": self.level, "length": self.length, "parts": int(self.in_parts), "question": number}
        source = {key: text for key, text in parse(self.own).items() if key != "v"} or {"seed": str(self.seed)}
        if self.checked is not None:
            source |= {"checked": "1"} | ({} if self.checked == self.problem.story else {"story": self.checked})
        return source | {key: str(value) for key, value in chosen.items() if value}

    @property
    def query(self) -> str:
        return write_query(self.params)

    def unknown_in(self, params: Params) -> str:
        """Names the parameters that it was not read from."""
        if self.own:
            return unknown_in(params, {*self.problem.link.known, *PARAMETERS, "from", "parts", "checked", "story"})
        return unknown_in(params, {"seed", "level", "length", "parts", *["question"] * bool(self.length)})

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
    def problem(self) -> OwnProblem:
        return own_problem(self.own)

    @property
    def title(self) -> str:
        """Of the set, or of the one question."""
        if self.own:
            return self.problem.link.scenario.title or "A problem"
        return _set(self.level, self.length, self.seed).title if self.length else f"Question {self.seed}"


@lru_cache(maxsize=256)
def _questions(link: PracticeLink) -> tuple[Question, ...]:
    if link.length:
        questions = _set(link.level, link.length, link.seed).questions
    else:
        questions = (link.problem.question(link.checked) if link.own else _generated(link.seed, link.level),)
    return tuple(replace(question, in_parts=True) for question in questions) if link.in_parts else questions


def _own_query(params: Params) -> str:
    """Only what the problem is read from. A lesson's opening numbers are written out, so that a reload keeps them."""
    read = {key: text for key, text in params.items() if key != "from" or "s" not in params}
    link = own_problem(urlencode(read)).link
    opening = {} if "v" in params else {key: str(text) for key, text in write_numbers(link.numbers, link.scenario)}
    own = {key: text for key, text in link.params.items() if key in link.known - set(PARAMETERS)}
    return write_query(own | {key: text for key, text in opening.items() if text and key not in own})
