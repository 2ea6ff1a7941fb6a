"""What the Moodle and Canvas files share: how questions are grouped and posed, and how an answer is entered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import count, zip_longest

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import magnitude, ten
from bayesviz.practice.answer_range import FINEST_DIGITS, Range, RightAnswer
from bayesviz.practice.markup import posed, worked
from bayesviz.practice.mistake import Mistake
from bayesviz.practice.part import MOST_DIGITS, USUAL_DIGITS, Form, Part
from bayesviz.practice.parts import lettered, parts, solution
from bayesviz.practice.question import Question
from bayesviz.practice.rounding import FEWEST_DIGITS, decimal, nearest, roundings, unit
from bayesviz.practice.working import WorkingStep

CELL_STYLE = "padding: 4px 12px; border: 1px solid #999; text-align: left"
FORMS = {
    Form.PROBABILITY: "Enter a probability as a decimal between 0 and 1, with no % sign.",
    Form.RATIO: "Enter a ratio or odds as one decimal number.",
    Form.SCORE: "Enter a score as a decimal number, with its sign.",
}
# (Is it taken from 1? Is it multiplied?) -> how that is asked for, and how it is told
CHANGES = {
    (False, True): (
        "Multiply your answer by {scale}, and enter that as a decimal number with no % sign.",
        "{lead}, multiplied by {scale}, is {number}",
    ),
    (True, False): (
        "Take your answer from 1, and enter what is left as a decimal number with no % sign.",
        "{lead}, taken from 1, leaves {number}",
    ),
    (True, True): (
        "Take your answer from 1, multiply what is left by {scale}, and enter that as a decimal number.",
        "{lead}, taken from 1 and then multiplied by {scale}, is {number}",
    ),
}
DIGITS = "Give at least {digits} significant digits, and round only at the end."
NUMBER_WORDS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2))


@dataclass(frozen=True)
class QuizEntry:
    """How a part's answer is typed into a quiz, which keeps only so many decimal places."""

    part: Part
    right: RightAnswer  # before it is multiplied
    from_one: bool = False  # the answer is so near 1 that the rest is asked for
    power: int = 0  # of ten, by which it is multiplied

    @classmethod
    def of(cls, part: Part, places: int) -> "QuizEntry":
        """As it stands if that loses nothing, and otherwise in thousandths, millionths and so on."""
        right = part.right
        if part.form in (Form.CHOICE, Form.COUNT):
            return cls(part, right)
        if from_one := right.digits > MOST_DIGITS:
            right = RightAnswer(1 - right.value, tuple(1 - number for number in right.mistakes))
        least = max(0, -magnitude(unit(right.value, right.digits)) - places)
        entries = (cls(part, right, from_one, power) for power in count(least + -least % 3, 3))
        return next(entry for entry in entries if entry._is_marked_alike(places))

    @cached_property
    def ranges(self) -> list[Range]:
        """The numbers that earn the mark."""
        return [one * ten(self.power) for one in self.right.ranges]

    @property
    def wrong_ranges(self) -> list[tuple[Range, list[Mistake]]]:
        """A range for each wrong answer, clear of the right ones, with the mistakes that can give a number in it."""
        ranges = []
        for mistake in self.part.wrong_answers:
            number = self._entered(mistake.value)
            wrong = replace(Range.around(number, self.right.digits), tolerance=Range.around(number).tolerance)
            wrong = Range(number) if self.part.form is Form.COUNT else wrong
            for right in self.ranges:
                wrong = wrong.clear_of(right)
            if wrong.tolerance >= 0:
                ranges.append((wrong, mistake))
        return [
            (wrong, [mistake for other, mistake in ranges if other.meets(wrong)])
            for wrong in dict.fromkeys(wrong for wrong, _ in ranges)
        ]

    @property
    def instruction(self) -> str:
        if self.part.form is Form.CHOICE:
            return ""
        if self.part.form is Form.COUNT:
            return "Enter a whole number, with no commas."
        form = self._change[0].format(scale=self._scale) if self._change else FORMS[self.part.form]
        return f"{form} {DIGITS.format(digits=NUMBER_WORDS.get(self.right.digits, self.right.digits))}"

    def written(self, value: Fraction) -> str:
        """A right or wrong answer, as it would be typed: whole if it is short, and otherwise rounded."""
        number = self._entered(value)
        is_short = number in roundings(number, FINEST_DIGITS)
        return decimal(number if is_short else roundings(number, max(USUAL_DIGITS, self.right.digits))[0])

    def told(self, lead: str) -> str:
        """A name or a calculation, and then the answer in a form that earns the mark."""
        if self.part.form is Form.CHOICE:
            return f"{lead}: {self.part.answer}"
        number = self.written(self.part.value)
        if self._change:
            return self._change[1].format(lead=lead, scale=self._scale, number=number)
        return f"{lead} {'=' if Fraction(number) == self.part.value else '≈'} {number}"

    @property
    def _change(self) -> tuple[str, str] | None:
        return CHANGES.get((self.from_one, self.power > 0))

    @property
    def _scale(self) -> str:
        return f"{10**self.power:,}" if self.power <= 12 else f"10 to the power {self.power}"

    def _entered(self, value: Fraction) -> Fraction:
        return (1 - value if self.from_one else value) * ten(self.power)

    def _is_marked_alike(self, places: int) -> bool:
        """Does rounding to these places change the mark of no right or wrong answer? And does a bare 1 earn none?"""
        ranges, scale, step = self.ranges, ten(self.power), ten(-places)

        def earns(number: Fraction) -> bool:
            return any(number in one for one in ranges)

        edges = [edge for one in ranges for edge in (one.centre - one.tolerance, one.centre + one.tolerance)]
        numbers = (number * scale for number in (self.right.value, *self.right.wrong))
        near = (one for one in numbers if min(edges) - 2 * step <= one <= max(edges) + 2 * step)
        lengths = (*range(FEWEST_DIGITS, self.right.digits + 3), 2 * MOST_DIGITS)
        typed = {rounding for number in near for length in lengths for rounding in roundings(number, length)}
        alike = all(earns(kept) == earns(number) for number in typed for kept in nearest(number, step))
        return alike and not (self.power and earns(Fraction(1)))


def entries_of(question: Question, places: int) -> list[QuizEntry]:
    """One for each part that is marked."""
    return [QuizEntry.of(part, places) for part in parts(question) if not part.optional]


def grouped(questions: Sequence[Question]) -> list[list[tuple[str, Question]]]:
    """Each question with its name. Versions of one problem are one group, and any other question is alone."""
    groups: dict[str | int, list[Question]] = {}
    for place, question in enumerate(questions):
        groups.setdefault(question.family or place, []).append(question)
    if not groups:
        raise ValueError("A quiz needs at least one question.")
    return [
        [(f"Version {n:02}" if one.family else f"Question {number:02}", one) for n, one in enumerate(group, 1)]
        for number, group in enumerate(groups.values(), 1)
    ]


def facts(question: Question) -> Content:
    return posed(question, CELL_STYLE)


def how_to_answer(question: Question, entry: QuizEntry) -> Element:
    only = "Only the probability is marked. " * (not question.in_parts and len(parts(question)) > 1)
    return el("p", el("i", only + entry.instruction), when=bool(entry.instruction))


def feedback(question: Question, entries: Sequence[QuizEntry]) -> Content:
    """The answers and the working, in which every answer is written as it must be entered."""
    answers = [
        el("p", f"{letter} " * question.in_parts, el("b", entry.told(entry.part.label)))
        for letter, entry in lettered(entries)
    ]
    by_value = {entry.part.value: entry for entry in entries if entry.part.form is not Form.CHOICE}
    return answers, worked(_as_entered(step, by_value) for step in solution(question))


def _as_entered(step: WorkingStep, entries: dict[Fraction, QuizEntry]) -> WorkingStep:
    lines = (
        entries[result[1]].told(line.removesuffix(f" {result[0]}")) if result and result[1] in entries else line
        for line, result in zip_longest(step.lines, step.results)
    )
    return WorkingStep(step.text, () if step.only_restates else tuple(lines))
