"""What the Moodle and Canvas files share: how questions are grouped and posed, and which numbers are taken as right."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from bayesviz.practice.markup import answer_of, worked
from bayesviz.practice.mistake import Mistake
from bayesviz.practice.parts import Form, Part, lettered, parts, solution
from bayesviz.practice.question import Question
from bayesviz.practice.rounding import unit
from bayesviz.present.markup import Content, Element, el

DIGITS = 6  # of a number in the file
TOLERANCE = "Give at least two significant digits: an answer counts if it is within half a unit of the second."
FORMS = {
    Form.PROBABILITY: "Enter a probability as a decimal between 0 and 1, with no % sign.",
    Form.RATIO: "Enter a ratio or odds as one decimal number.",
    Form.SCORE: "Enter a score as a decimal number, with its sign.",
}


@dataclass(frozen=True)
class Range:
    """The numbers within `tolerance` of `centre`."""

    centre: Fraction
    tolerance: Fraction

    @classmethod
    def around(cls, value: Fraction) -> "Range":
        """It holds every rounding of the value to two or more significant digits."""
        finest = unit(value, DIGITS)
        return cls(round(value / finest) * finest, unit(value) / 2 if value else Fraction(0))

    def meets(self, other: "Range") -> bool:
        return abs(self.centre - other.centre) <= self.tolerance + other.tolerance

    def clear_of(self, other: "Range") -> "Range":
        """Narrowed so that the two do not meet. Its tolerance is negative if its centre is in the other."""
        room = abs(self.centre - other.centre) - other.tolerance - unit(other.centre, DIGITS)
        return Range(self.centre, min(self.tolerance, room))


def decimal(value: Fraction) -> str:
    """A number of a `Range`, which always ends."""
    return f"{Decimal(value.numerator) / value.denominator:f}"


def wrong_ranges(part: Part) -> list[tuple[Range, list[Mistake]]]:
    """A range for each wrong answer, clear of the right one, with the mistakes that can give a number in it."""
    right = Range.around(part.value)
    narrowed = ((Range.around(mistake.value).clear_of(right), mistake) for mistake in part.wrong_answers)
    ranges = [(wrong, mistake) for wrong, mistake in narrowed if wrong.tolerance >= 0]
    return [
        (wrong, [mistake for other, mistake in ranges if other.meets(wrong)])
        for wrong in dict.fromkeys(wrong for wrong, _ in ranges)
    ]


def marked_parts(question: Question) -> list[Part]:
    return [part for part in parts(question) if not part.optional]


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


def how_to_answer(question: Question, asked: Sequence[Part]) -> Element:
    forms = dict.fromkeys(FORMS[part.form] for part in asked if part.form in FORMS)
    only = ["Only the probability is marked."] * any(part.optional for part in parts(question))
    return el("p", el("i", " ".join([*only, *forms, TOLERANCE])), when=bool(forms))


def feedback(question: Question) -> Content:
    """The answers, and the working."""
    answers = (
        el("p", f"{letter} " * question.in_parts, el("b", answer_of(part)))
        for letter, part in lettered(marked_parts(question))
    )
    return list(answers), worked(solution(question))
