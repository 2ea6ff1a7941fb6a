"""One thing that a question asks for, with its answer and the mistakes that are made on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from functools import cached_property

from bayesviz.live import digits
from bayesviz.practice.answer_range import ExactAnswer, RightAnswer
from bayesviz.practice.divisions import Division
from bayesviz.practice.mistake import Mistake, MistakeKind
from bayesviz.practice.question import Question
from bayesviz.practice.rounding import decimal, roundings
from bayesviz.practice.working import WorkingStep, result
from bayesviz.theorem.wording import listed

MOST_WRONG_ANSWERS = 16
USUAL_DIGITS, MOST_DIGITS = 3, 10  # to which an answer is written


class Form(Enum):
    """What sort of answer a part takes, with an example of one."""

    PROBABILITY = "25%, 0.25, 1/4 or 1 in 4"
    RATIO = "4.5 or 9/2"
    COUNT = "180"
    SCORE = "-2.75"
    CHOICE = "one of the hypotheses"


@dataclass(frozen=True)
class Part:
    label: str  # beside its box or blank
    ask: str
    question: Question  # with the evidence that this part is about
    value: Fraction  # of a choice: the winner's posterior
    form: Form = Form.PROBABILITY
    mistakes: tuple[Mistake, ...] = ()
    division: Division | None = None  # the right one, if the answer is one area over another
    work: Callable[[Question], Sequence[WorkingStep]] | None = None  # writes what the main part's working leaves out
    main: bool = False  # it is the question's own answer
    optional: bool = False  # it is marked only if it is answered
    is_a_cell: bool = False  # its box stands in the question's table or tree
    # Of a choice that is not among the hypotheses: for each option, whether it is right and what to say of it.
    verdicts: Mapping[str, tuple[bool, str]] = field(default_factory=dict)

    @property
    def options(self) -> list[str]:
        return list(self.verdicts or self.question.update.prior)

    @property
    def right_options(self) -> list[str]:
        return [name for name, (right, _) in self.verdicts.items() if right] or self.question.winners

    @cached_property
    def working(self) -> tuple[WorkingStep, ...]:
        return tuple(self.work(self.question)) if self.work else ()

    @cached_property
    def right(self) -> RightAnswer:
        kind = ExactAnswer if self.form is Form.COUNT else RightAnswer
        return kind(self.value, tuple(mistake.value for mistake in self.mistakes))

    @property
    def answer(self) -> str:
        if self.form is Form.CHOICE:
            return listed(self.right_options)
        if self.form is not Form.PROBABILITY:
            return self.written(self.value)
        answer = result(self.value).replace(digits.percent(self.value), written := self.written(self.value))
        is_exact = written == f"{decimal(roundings(self.value, MOST_DIGITS)[0] * 100)}%" if self.value else False
        return answer.replace("≈", "=") if is_exact else answer

    def written(self, value: Fraction) -> str:
        """A right or wrong answer to this part, to three significant digits or as many as tell the two apart."""
        if self.form is Form.COUNT:
            return digits.amount(value)
        if USUAL_DIGITS < self.right.digits <= MOST_DIGITS:
            shown = roundings(value, self.right.digits)[0]
            as_chance = self.form is Form.PROBABILITY and value <= 1
            return f"{decimal(shown * 100)}%" if as_chance else decimal(shown).replace("-", "−")
        if self.form is Form.PROBABILITY and value <= 1:
            return digits.percent(value)
        return "−" * (value < 0) + digits.number(abs(value))

    @property
    def wrong_answers(self) -> list[Mistake]:
        """The mistakes to list for a teacher. If there are too many, wrong hypotheses are left out first."""
        wrong = [mistake for mistake in self.mistakes if not self.right.is_same(mistake.value)]
        return sorted(wrong, key=lambda mistake: mistake.kind is MistakeKind.WRONG_HYPOTHESIS)[:MOST_WRONG_ANSWERS]
