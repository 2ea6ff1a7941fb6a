"""What a link to the practice page asks for: a seed's question, a place in a set, or a teacher's own problem."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import randrange
from urllib.parse import urlencode

from bayesviz.exact import at_most, quoted
from bayesviz.practice import Question, QuestionSet, generate
from bayesviz.practice.generate import LARGEST_SEED, read_level, read_seed
from bayesviz.practice.page.own_problem import BYTES_A_QUESTION, OwnProblem, own_problem
from bayesviz.practice.sets import LONGEST_SET, read_length
from bayesviz.scenario import limits
from bayesviz.scenario.byte_cache import cached
from bayesviz.scenario.link import FROM, PACKED, write_numbers
from bayesviz.scenario.packing import unpack_text
from bayesviz.scenario.parameter import Parameter, Params, names_of, read_parameters, write_parameters
from bayesviz.scenario.query import check_ending, page_and_query, parse, unknown_in, write_query
from bayesviz.stage.choices import PARAMETERS
from bayesviz.theorem.whole_numbers import whole_number

END = "end"


def _switch(name: str, is_set: Callable[["PracticeLink"], bool]) -> "Parameter[PracticeLink]":
    def read(text: str) -> bool:
        return bool(whole_number(text, f"The parameter “{name}”", 0, 1))

    return Parameter(name, False, read, lambda link: "1" if is_set(link) else None)


def _question(length: int) -> "Parameter[PracticeLink]":
    """The place in a set of this length."""

    def read(text: str) -> int:
        return length + 1 if text == END else whole_number(text, "The question", 1, length)

    def write(link: PracticeLink) -> str | None:
        return END if link.finished else str(link.number) if link.number > 1 else None

    return Parameter("question", 1, read, write)


SEED: "Parameter[PracticeLink]" = Parameter(
    "seed",
    read=read_seed,
    write=lambda link: None if link.own else str(link.seed),
    implied=lambda _: str(PracticeLink.at_random().seed),
)
LEVEL: "Parameter[PracticeLink]" = Parameter(
    "level",
    None,
    read_level,
    lambda link: str(link.level) if link.level else None,
    implied=lambda params: None if NAMING & params.keys() else "1",
)
LENGTH: "Parameter[PracticeLink]" = Parameter(
    "length", 0, read_length, lambda link: str(link.length) if link.length else None
)
STORY: "Parameter[PracticeLink]" = Parameter(
    "story",
    None,
    write=lambda link: None if link.checked is None or link.checked == link.problem.story else link.checked,
)
MINE: "Parameter[PracticeLink]" = Parameter("own", write=lambda link: link.mine or None, needs_version=True)
CHECKED = _switch("checked", lambda link: link.checked is not None)
PARTS = _switch("parts", lambda link: link.in_parts)
NAMING: set[str] = set(names_of((SEED, LEVEL, LENGTH, PACKED, FROM)))  # a query without any names no question

# A class opens the same set at once.
_set = cached(8 * 10**6, lambda made, *_: BYTES_A_QUESTION * made.length)(QuestionSet)
_generated = cached(16 * 10**6, lambda *_: BYTES_A_QUESTION)(generate)


@dataclass(frozen=True)
class PracticeLink:
    seed: int = 0
    level: int | None = None
    length: int = 0  # of the set, if this is one
    number: int = 1  # in the set; one past its length is the results
    own: str = ""  # the query that holds a teacher's problem
    in_parts: bool = False
    checked: str | None = None  # the story of that problem, once the teacher has checked it against the table
    mine: str = ""  # the queries of the teacher's own problems that a set begins with, packed

    @classmethod
    def at_random(cls, level: int | None = 1) -> "PracticeLink":
        return cls(randrange(10_000), level)

    @classmethod
    def read(cls, query: str) -> "PracticeLink":
        params = parse(query)
        in_parts = PARTS.value_in(params)
        if PACKED.name in params or FROM.name in params:
            own, is_checked = _own_query(params), CHECKED.value_in(params)
            story = replace(STORY, default=own_problem(own).story).value_in(params)
            at_most(limits.TEXT, story, "characters in a story")
            link = cls(own=own, in_parts=in_parts, checked=story if is_checked else None)
            _questions(link)  # impossible evidence is refused
            return link
        link = cls(**read_parameters((LEVEL, SEED, LENGTH), params), in_parts=in_parts)
        if not link.length:
            return link
        check_ending(params, [MINE])
        link = replace(link, number=_question(link.length).value_in(params), mine=MINE.value_in(params))
        at_most(link.length, link.own_links, "problems of your own in this set")
        return link

    @cached_property
    def own_links(self) -> list["PracticeLink"]:
        at_most(LONGEST_SET, queries := unpack_text(self.mine).split() if self.mine else [], "questions in a set")
        return [PracticeLink.read(own_problem_in(f"practice?{query}")) for query in queries]

    @property
    def params(self) -> dict[str, str]:
        problem = {key: text for key, text in parse(self.own).items() if key != "v"}
        written = write_parameters((SEED, CHECKED, STORY, LEVEL, LENGTH, MINE, PARTS, _question(self.length)), self)
        return problem | {name: str(text) for name, text in written}

    def unknown_in(self, params: Params) -> str:
        """Names the parameters that it was not read from."""
        if self.own:
            return unknown_in(params, {*self.problem.link.known, *PARAMETERS, *names_of((FROM, PARTS, CHECKED, STORY))})
        place = [_question(self.length), MINE] if self.length else []
        return unknown_in(params, names_of((SEED, LEVEL, LENGTH, PARTS, *place)))

    @property
    def query(self) -> str:
        return write_query(self.params)

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        return 500 + len(self.own) + len(self.mine) + 4 * len(self.checked or "")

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


@cached(16 * 10**6, lambda questions, link: link.problem.size if link.own else BYTES_A_QUESTION * len(questions))
def _questions(link: PracticeLink) -> tuple[Question, ...]:
    if link.length:
        own = tuple(one.question for one in link.own_links)
        questions = (*own, *_set(link.level, link.length, link.seed).questions[len(own) :])
    else:
        questions = (link.problem.question(link.checked) if link.own else _generated(link.seed, link.level),)
    return tuple(replace(question, in_parts=True) for question in questions) if link.in_parts else questions


def own_problem_in(link: str) -> str:
    """The query that asks the problem of a link to a lesson, to the editor or to this page."""
    page, query = page_and_query(link)
    params = parse(query) if page in ("build", "practice") else {FROM.name: page, **parse(query)}
    if not params.keys() & {FROM.name, PACKED.name}:
        raise ValueError(f"{quoted(link)} is not a link to one problem.")
    return replace(PracticeLink.read(urlencode(params)), in_parts=False).query


def _own_query(params: Params) -> str:
    """Only what the problem is read from. A lesson's opening numbers are written out, so that a reload keeps them."""
    read = {key: text for key, text in params.items() if key != FROM.name or PACKED.name not in params}
    link = own_problem(urlencode(read)).link
    opening = {} if "v" in params else {key: str(text) for key, text in write_numbers(link.numbers, link.scenario)}
    own = {key: text for key, text in link.params.items() if key in link.known - set(PARAMETERS)}
    return write_query(own | {key: text for key, text in opening.items() if text and key not in own})
