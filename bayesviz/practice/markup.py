"""A question and its working as elements, for the page, the worksheet and the quiz files."""

from collections.abc import Iterable, Mapping

from bayesviz.draw.elements import Content, Element, el, table
from bayesviz.practice.figures import figure_to_fill
from bayesviz.practice.part import Form, Part
from bayesviz.practice.parts import lettered, parts
from bayesviz.practice.question import Question, Rows
from bayesviz.practice.working import WorkingStep

TITLE = "Bayes’ theorem"
MOST_ACROSS = 6


def posed(question: Question, cell_style: str | None = None, boxes: Iterable[Content] = ()) -> Content:
    """The facts and what is asked. A question in parts leaves the asking to them.

    A file that has no style sheet gives the table's cells a `cell_style`. A table or tree to fill in
    holds the `boxes`, or else its parts' letters.
    """
    method = question.preamble if question.counts else ""
    ask = el("b", question.ask.removeprefix(method), when=not question.in_parts)
    asking = (method, ask) if method or not question.in_parts else None
    paragraphs = question.facts.split("\n\n")
    if not (question.table or question.to_fill):
        return [el("p", text) for text in paragraphs[:-1]], el("p", paragraphs[-1], " ", asking)
    letters = (el("span.letter", letter) for letter, _ in lettered(parts(question)))
    numbers = figure_to_fill(question, boxes or letters) if question.to_fill else _numbers(question.table)
    if cell_style:
        _style_cells(numbers, cell_style)
    return [el("p", text) for text in paragraphs], numbers, el("p", asking, when=bool(asking))


def answer_of(part: Part) -> str:
    return f"{part.label}{' is' if part.form is Form.PROBABILITY else ':'} {part.answer}."


def worked(steps: Iterable[WorkingStep], hues: Mapping[str, int] | None = None) -> list[Element]:
    """A line that begins with a hypothesis's name has it in that one's hue."""

    def line(text: str) -> Element:
        name, colon, rest = text.partition(": ")
        return el("p.line", (el(f"b.hue{hues[name]}", name), colon, rest) if hues and name in hues else text)

    return [el("div.step", el("p", step.text), map(line, step.lines)) for step in steps]


def _style_cells(element: Element, style: str) -> None:
    if element["tag"] in ("th", "td"):
        element["attributes"]["style"] = style
    for inner in element["content"]:
        if isinstance(inner, dict):
            _style_cells(inner, style)


def _numbers(rows: Rows) -> Element:
    """A table of many hypotheses is turned, so that they run down the page."""
    heads, *body = zip(*rows, strict=True) if len(rows[0]) - 1 > max(MOST_ACROSS, len(rows)) else rows
    return table(None, heads, body)
