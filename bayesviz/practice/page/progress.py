"""What a student has done so far. The browser stores it as text that only Python reads."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from bayesviz.practice.hints import hints
from bayesviz.practice.marking import Verdict, mark_part
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.part import Part
from bayesviz.practice.parts import parts
from bayesviz.practice.question import Question
from bayesviz.practice.tally import Tally

LONGEST_ANSWER = 200  # a worked line, or a hypothesis's name
MOST_ATTEMPTS = 120  # past this, the oldest are forgotten; and likewise for the next three
MOST_PLACES = 60
MOST_CLEARED = 4
MOST_BOXES = 200
MOST_BOX_CHARACTERS = 30_000  # in all

Standing: TypeAlias = Literal["tried", "solved", "at_once", "shown"]  # the sets of a `Tally`
Answers: TypeAlias = tuple[Annotated[str, StringConstraints(max_length=LONGEST_ANSWER)], ...]  # one for each part


class Attempt(BaseModel):
    """What has been done on one question."""

    typed: Answers = ()
    checked: Answers = ()
    hints: int = Field(default=0, ge=0)
    hinting: bool = False  # the last thing asked for was a hint
    standing: list[Standing] = []
    mistakes: list[str] = []  # names of a `MistakeKind`

    @property
    def is_unchecked(self) -> bool:
        """Is there something in the boxes that has not been marked?"""
        return any(text.strip() for text in self.typed) and self.typed != self.checked


class Cleared(BaseModel):
    """What "Start again" took away."""

    of: str  # the set's query; empty for single questions
    attempts: dict[str, Attempt]
    place: int = 1


class Progress(BaseModel):
    attempts: dict[str, Attempt] = {}  # by the question's key, oldest first
    latest: str = ""  # the query that the student was last at
    places: dict[str, int] = {}  # by a set's query, the question that the student was last at
    cleared: list[Cleared] = []  # oldest first
    boxes: dict[str, str] = {}  # what a teacher has changed in their dialog, by each box's key
    handout_for: str = ""  # this and the next: a teacher's boxes as they were once stored, by name and for one query
    handout: dict[str, str] = {}

    @classmethod
    def read(cls, text: object) -> "Progress":
        """Text that is missing or damaged is a fresh start."""
        with suppress(ValidationError):
            return cls.model_validate_json(str(text))
        return cls()

    def written(self) -> str:
        self.attempts = dict(list(self.attempts.items())[-MOST_ATTEMPTS:])
        self.places = dict(list(self.places.items())[-MOST_PLACES:])
        self.cleared = self.cleared[-MOST_CLEARED:]
        while len(self.boxes) > MOST_BOXES or sum(map(len, self.boxes.values())) > MOST_BOX_CHARACTERS:
            del self.boxes[next(iter(self.boxes))]
        return self.model_dump_json(exclude_defaults=True)

    def at(self, question: Question) -> Attempt:
        return self.attempts.get(question.key) or Attempt()

    def tally(self, questions: Iterable[Question] | None = None) -> Tally:
        """Of these questions, or of all."""
        attempts = self.attempts if questions is None else {one.key: self.at(one) for one in questions}
        sets = (frozenset(key for key, one in attempts.items() if name in one.standing) for name in get_args(Standing))
        tried, solved, at_once, shown = sets
        made = ((key, name) for key, attempt in attempts.items() for name in attempt.mistakes)
        slips = tuple((key, MistakeKind[name]) for key, name in made if name in MistakeKind.__members__)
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
        wrong = [one.verdict for one in marked if one.verdict and not (one.verdict.right or one.verdict.needs_digits)]
        if wrong or all(one.done for one in marked):
            made = tuple(mistake for verdict in wrong for mistake in verdict.mistakes)
            self._count(question, self.tally([question]).after(question, Verdict(not wrong, "", mistakes=made)))

    def check_if_typed(self, question: Question) -> bool:
        """Marks an answer that was typed and never checked. True unless the student should now see why it is wrong."""
        if not self.at(question).is_unchecked or self.tally([question]).knows(question):
            return True
        self.check(question)
        marked = marks(question, self.at(question).checked)
        return not any(one.fault or (one.verdict and not one.verdict.right) for one in marked)

    def hint(self, question: Question) -> None:
        attempt = self._newest(question)
        attempt.hints, attempt.hinting = min(attempt.hints + 1, len(hints(question))), True

    def show_answer(self, question: Question) -> None:
        self.check_if_typed(question)
        if not (tally := self.tally([question])).knows(question):
            self._newest(question).checked = ()
            self._count(question, tally.after_showing(question))

    def stand_at(self, of: str, place: int) -> None:
        self.places.pop(of, None)
        self.places[of] = place

    def place_in(self, of: str, questions: Sequence[Question]) -> int:
        """Where the student was in a set. If that was not stored, at or after the last question that they worked on."""
        places = {question.key: place for place, question in enumerate(questions, 1)}
        last = next((places[key] for key in reversed(self.attempts) if key in places), 0)
        after = last + self.tally(questions).knows(questions[last - 1]) if last else 1
        return min(max(self.places.get(of, after), 1), len(questions) + 1)

    def start_again(self, of: str, questions: Iterable[Question] | None) -> None:
        """Clears these questions, or all."""
        if (taken := self._take(of, questions)).attempts:
            self.cleared.append(taken)

    def can_bring_back(self, of: str) -> bool:
        return any(one.of == of for one in self.cleared)

    def bring_back(self, of: str, questions: Iterable[Question] | None) -> None:
        """Undoes `start_again`. What was done since is put aside in its turn, so that it too can be brought back."""
        if earlier := next((one for one in reversed(self.cleared) if one.of == of), None):
            self.cleared.remove(earlier)
            if (since := self._take(of, questions)).attempts:
                self.cleared.insert(0, since)
            self.attempts |= earlier.attempts
            self.stand_at(of, earlier.place)

    def _take(self, of: str, questions: Iterable[Question] | None) -> Cleared:
        keys = list(self.attempts) if questions is None else [one.key for one in questions if one.key in self.attempts]
        return Cleared(of=of, attempts={key: self.attempts.pop(key) for key in keys}, place=self.places.pop(of, 1))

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
