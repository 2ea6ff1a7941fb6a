"""A worksheet and its answer key, each one HTML file that is ready to print."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.html import html
from bayesviz.practice.markup import TITLE, answer_of, posed, worked
from bayesviz.practice.part import Form, Part
from bayesviz.practice.parts import lettered, parts, solution
from bayesviz.practice.question import Question
from bayesviz.practice.reporting import Job, Report
from bayesviz.practice.rounding import FEWEST_DIGITS
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.still import still
from bayesviz.theorem.wording import listed

STYLE = Path(__file__).with_name("worksheet.css")
SQUARE = Frame(400.0, 300.0)
INSTRUCTIONS = (
    "Give each probability as a fraction, or to at least two significant digits. Use the square for a sketch: "
    "split its width by the prior, then shade each column up to the height of its likelihood."
)
ACCEPT = "Accept any answer that is the right one rounded to two or more significant digits."


def worksheet(questions: Sequence[Question], subtitle: str = "", *, progress: Report | None = None) -> str:
    """Versions of one problem are numbered, and each has a page to itself."""

    def sheet(subtitle: str, questions: Iterable[Question]) -> Element:
        opening = _blanks("Name", "Date"), el("p.note", INSTRUCTIONS)
        return _sheet("Exercises", subtitle, opening, map(_exercise, questions))

    in_turn = Job(len(questions), progress).each(questions)
    if _are_versions(questions):
        return _document("exercises", (sheet(f"Version {n}", [one]) for n, one in enumerate(in_turn, 1)))
    return _document("exercises", sheet(subtitle, in_turn))


def answer_key(questions: Sequence[Question], subtitle: str = "", *, progress: Report | None = None) -> str:
    """Each question's answers, working and square, and the wrong answers to expect."""
    note = el("p.note", ACCEPT, " The numbers are those of the versions." * _are_versions(questions))
    solutions = map(_solution, Job(len(questions), progress).each(questions))
    return _document("answer key", _sheet("Answer key", subtitle, note, solutions))


def _are_versions(questions: Sequence[Question]) -> bool:
    families = {question.family for question in questions}
    return len(families) == 1 and all(families)


def _document(kind: str, sheets: Content) -> str:
    viewport = el("meta", name="viewport", content_="width=device-width, initial-scale=1")
    head = html(el("meta", charset="utf-8"), viewport, el("title", f"{TITLE}: {kind}"))
    style = STYLE.read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="en"><head>{head}<style>{style}</style></head>{html(el("body", sheets))}</html>'
    )


def _sheet(kind: str, subtitle: str, opening: Content, items: Iterable[Element]) -> Element:
    header = el("header", el("p.kind", kind), el("h1", TITLE), el("p.subtitle", subtitle))
    return el("section", header, opening, el("ol", items))


def _blanks(*labels: str) -> Element:
    return el("p.blanks", (el("span.blank", label) for label in labels))


def _more_digits(question: Question) -> Element:
    """A note where two digits would not tell an answer from a mistake."""
    needed = max(part.right.digits for part in parts(question) if part.form is not Form.CHOICE)
    fine = [one.label for one in parts(question) if one.form is not Form.CHOICE and one.right.digits > FEWEST_DIGITS]
    which = (
        "This one needs {needed} significant digits."
        if not question.to_fill
        else "Give {needed} significant digits for {parts}."
    )
    return el("p.note", which.format(needed=needed, parts=listed(fine)), when=needed > FEWEST_DIGITS)


def _exercise(question: Question) -> Element:
    asked = [(letter, part) for letter, part in lettered(parts(question)) if not part.is_a_cell]
    if question.in_parts:
        asks, labels = [el("p.part", f"{letter} {part.ask}") for letter, part in asked], [letter for letter, _ in asked]
    else:
        asks, labels = [], ["Probability" if part.main else part.label for _, part in asked]
    return el("li", posed(question), asks, _more_digits(question), el("div.room", el("div.square"), _blanks(*labels)))


def _solution(question: Question) -> Element:
    asked = [(f"{letter} " * question.in_parts, part) for letter, part in lettered(parts(question))]
    answers = el("p.answer", (el("span", letter, answer_of(part), " ") for letter, part in asked))
    square = el("figure", still(square_alone(question.problem, SQUARE), SQUARE))
    expected = (_wrong_answers(part) for _, part in asked)
    return el(
        "li",
        answers,
        _more_digits(question),
        el("div.solution", el("div", worked(solution(question))), square),
        el("aside", expected),
    )


def _wrong_answers(part: Part) -> Element:
    wrong = sorted(part.wrong_answers, key=lambda mistake: mistake.value)
    causes = (el("span", el("strong", part.written(mistake.value)), f" {mistake.kind.label}") for mistake in wrong)
    return el("p", el("i", f"Wrong answers for {part.label}: "), between("; ", causes), ".", when=bool(wrong))
