"""What a student has done so far. The browser stores it as text that only Python reads."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from bayesviz.practice import Kind, Part, Question, Tally, Verdict, hints, mark_part, parts

LONGEST_ANSWER = 200  # a choice is a hypothesis's name
MOST_ATTEMPTS = 120  # past this, the oldest are forgotten

Standing: TypeAlias = Literal["tried", "solved", "at_once", "shown"]  # the sets of a `Tally`
Answers: TypeAlias = tuple[Annotated[str, StringConstraints(max_length=LONGEST_ANSWER)], ...]  # one for each part


class Attempt(BaseModel):
    """What has been done on one question."""

    typed: Answers = ()
    checked: Answers = ()
    hints: int = Field(default=0, ge=0)
    hinting: bool = False  # the last thing asked for was a hint
    standing: list[Standing] = []
    mistakes: list[str] = []  # names of a `Kind`


class Progress(BaseModel):
    attempts: dict[str, Attempt] = {}  # by the question's key, oldest first
    latest: str = ""  # the query that the student was last at
    handout_for: str = ""  # the query that the teacher's boxes were filled in for
    handout: dict[str, str] = {}

    @classmethod
    def read(cls, text: object) -> "Progress":
        """Text that is missing or damaged is a fresh start."""
        with suppress(ValidationError):
            return cls.model_validate_json(str(text))
        return cls()

    def written(self) -> str:
        self.attempts = dict(list(self.attempts.items())[-MOST_ATTEMPTS:])
        return self.model_dump_json(exclude_defaults=True)

    def at(self, question: Question) -> Attempt:
        return self.attempts.get(question.key) or Attempt()

    def tally(self, questions: Iterable[Question] | None = None) -> Tally:
        """Of these questions, or of all."""
        attempts = self.attempts if questions is None else {one.key: self.at(one) for one in questions}
        sets = (frozenset(key for key, one in attempts.items() if name in one.standing) for name in get_args(Standing))
        tried, solved, at_once, shown = sets
        made = ((key, name) for key, attempt in attempts.items() for name in attempt.mistakes)
        slips = tuple((key, Kind[name]) for key, name in made if name in Kind.__members__)
        return Tally(tried, solved, at_once, shown, slips)

    def type_in(self, question: Question, answers: Sequence[str]) -> None:
        """Keep what is in the boxes."""
        if any(answers) or question.key in self.attempts:
            self._newest(question).typed = tuple(text[:LONGEST_ANSWER] for text in answers[: len(parts(question))])

    def check(self, question: Question) -> None:
        """A wrong part costs a try. Parts that are unreadable or still empty cost nothing."""
        attempt = self._newest(question)
        attempt.checked, attempt.hinting = attempt.typed or ("",), False
        marked = marks(question, attempt.checked)
        wrong = [one.verdict for one in marked if one.verdict and not one.verdict.right]
        if wrong or all(one.done for one in marked):
            made = tuple(mistake for verdict in wrong for mistake in verdict.mistakes)
            self._count(question, self.tally([question]).after(question, Verdict(not wrong, "", mistakes=made)))

    def hint(self, question: Question) -> None:
        attempt = self._newest(question)
        attempt.hints, attempt.hinting = min(attempt.hints + 1, len(hints(question))), True

    def show_answer(self, question: Question) -> None:
        if not (tally := self.tally([question])).knows(question):
            self._newest(question).checked = ()
            self._count(question, tally.after_showing(question))

    def forget(self, questions: Iterable[Question] | None = None) -> None:
        """These questions, or all."""
        for key in list(self.attempts) if questions is None else (one.key for one in questions):
            self.attempts.pop(key, None)

    def _newest(self, question: Question) -> Attempt:
        """The question's attempt, which is about to change and so becomes the last to be forgotten."""
        self.attempts[question.key] = self.attempts.pop(question.key, Attempt())
        return self.attempts[question.key]

    def _count(self, question: Question, tally: Tally) -> None:
        attempt = self._newest(question)
        attempt.standing = [name for name in get_args(Standing) if getattr(tally, name)]
        attempt.mistakes = [kind.name for _, kind in tally.slips]


@dataclass(frozen=True)
class Marked:
    """A part and what was made of its box. With neither verdict nor fault, the box was empty."""

    part: Part
    verdict: Verdict | None = None
    fault: str = ""  # why it could not be read

    @property
    def done(self) -> bool:
        return self.verdict.right if self.verdict else self.part.optional and not self.fault


def marks(question: Question, answers: Sequence[str]) -> list[Marked]:
    """If every box was checked empty, the first that needs an answer says what to type."""
    asked = parts(question)
    first = next(part for part in asked if not part.optional) if answers and not "".join(answers).strip() else None

    def marked(part: Part, text: str) -> Marked:
        try:
            return Marked(part, mark_part(part, text) if text.strip() or part is first else None)
        except ValueError as error:
            return Marked(part, fault=str(error))

    return [marked(part, answers[place] if place < len(answers) else "") for place, part in enumerate(asked)]
