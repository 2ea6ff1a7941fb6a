"""Questions as Moodle XML. One with a single part is a numerical question, and one with more is a Cloze question."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import starmap

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.html import html
from bayesviz.practice.answer_range import Range
from bayesviz.practice.marking import mark_part
from bayesviz.practice.markup import TITLE
from bayesviz.practice.part import Form
from bayesviz.practice.parts import lettered
from bayesviz.practice.question import Question
from bayesviz.practice.quiz import QuizEntry, entries_of, facts, feedback, grouped, how_to_answer
from bayesviz.practice.reporting import Job, Report
from bayesviz.practice.rounding import decimal

RIGHT = "Right."
PLACES = 10  # Moodle compares floats, and widens every range by about 1e-14


def moodle_xml(questions: Sequence[Question], title: str = TITLE, *, progress: Report | None = None) -> str:
    """A question bank in the category `title`. Versions of one problem get a category of their own inside it."""
    entries, job = [], Job(len(questions), progress)
    for group in grouped(questions):
        entries += [_category(title, group[0][1].family), *starmap(_question, job.each(group))]
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{html(el("quiz", entries))}\n'


def _category(*names: str) -> Element:
    """A slash parts the names, so one inside a name is doubled. Moodle drops the spaces round each."""
    path = "/".join(f" {html(name).replace('/', '//')} " for name in names if name)
    return el("question", el("category", el("text", f"$course$/top/{path}")), type="category")


def _entities(text: str, letters: str) -> str:
    return re.sub(f"[{re.escape(letters)}]", lambda letter: f"&#{ord(letter[0])};", text)


def _html(*content: Content) -> str:
    """Moodle would take braces for a Cloze box, underscores for a blank, and dollars or backslashes for TeX."""
    return _entities(html(*content), "{}_$\\")


def _rich(tag: str, text: str) -> Element:
    return el(tag, el("text", text), format="html")


def _question(name: str, question: Question) -> Element:
    asked, text = entries_of(question, PLACES), _html(facts(question))
    for letter, entry in lettered(asked):
        if question.in_parts:
            text += f"<p>{_html(f'{letter} {entry.part.ask}')} {_box(entry)}</p>"
        text += _html(how_to_answer(question, entry))
    return el(
        "question",
        el("name", el("text", name)),
        _rich("questiontext", text),
        _rich("generalfeedback", _html(feedback(question, asked))),
        None if question.in_parts else (el("defaultgrade", "1"), _numerical_answers(asked[0])),
        type="cloze" if question.in_parts else "numerical",
    )


def _answers(entry: QuizEntry) -> Iterator[tuple[int, Range, str]]:
    """Each one's percentage of the mark, its numbers and its feedback. Moodle takes the first that fits."""
    for right in entry.ranges:
        yield 100, right, RIGHT
    for wrong, mistakes in entry.wrong_ranges:
        yield 0, wrong, " ".join(mistake.sentence for mistake in mistakes)


def _numerical_answers(entry: QuizEntry) -> Iterator[Element]:
    for mark, numbers, said in _answers(entry):
        centre, tolerance = el("text", decimal(numbers.centre)), el("tolerance", decimal(numbers.tolerance))
        yield el("answer", centre, _rich("feedback", _html(said)), tolerance, fraction=str(mark))


def _in_box(text: str) -> str:
    """Moodle decodes the entities in a Cloze box once, and then shows the result as HTML."""
    return _entities(escape(_html(text), quote=False), "~#")


def _box(entry: QuizEntry) -> str:
    part = entry.part
    if part.form is Form.CHOICE:
        verdicts = {name: mark_part(part, name) for name in part.options}
        kind, answers = "MULTICHOICE", [(100 * one.right, _in_box(name), one.message) for name, one in verdicts.items()]
    else:
        kind = "NUMERICAL"
        answers = [(mark, f"{decimal(to.centre)}:{decimal(to.tolerance)}", said) for mark, to, said in _answers(entry)]
    listed = "~".join(f"%{mark}%{answer}#{_in_box(said)}" for mark, answer, said in answers)
    return f"{{1:{kind}:{listed}}}"
