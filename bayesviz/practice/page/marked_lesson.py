"""A lesson's page that marks its closing questions. It answers with words alone, so nothing is recorded."""

from typing import ClassVar

from bayesviz.draw.elements import Action
from bayesviz.exact import at_most
from bayesviz.lessons.closing_questions import closing_questions
from bayesviz.lessons.closing_section import LONGEST_ANSWER
from bayesviz.lessons.lesson_page import LessonPage
from bayesviz.practice.closing_answers import closing_part
from bayesviz.practice.marking import mark_part
from bayesviz.practice.page.feedback import MOST_MISTAKES
from bayesviz.practice.part import Part
from bayesviz.stage.requests import Answers
from bayesviz.stage.scenario_requests import OpenScenario

CHANGED = "That question has changed since this page was opened. Reload the page."


def _part(lesson: str, key: str) -> Part:
    for closing in closing_questions(lesson):
        if closing.key == key:
            return closing_part(closing)
    raise ValueError(CHANGED)


def _told(question: str, text: str, outcome: str, verdict: str, worked: str = "") -> list[Action]:
    """The last argument is an `Answer` of lessons/web/course-progress.js."""
    answer = {"text": text, "outcome": outcome, "verdict": verdict, "worked": worked}
    return [["tell", "closing", "marked", question, answer]]


def _worked(part: Part) -> str:
    return "\n".join(line for step in part.working for line in (step.text, *step.lines))


def _mark(opened: OpenScenario, question: str, text: str) -> list[Action]:
    part = _part(opened.source, question)
    at_most(LONGEST_ANSWER, text, "characters in an answer")
    try:
        verdict = mark_part(part, text)
    except ValueError as error:
        return _told(question, text, "unread", str(error))
    mistakes = [mistake.sentence for mistake in verdict.mistakes[:MOST_MISTAKES]]
    said = "\n".join(filter(None, [verdict.message, *mistakes, verdict.reading]))
    if verdict.right:
        return _told(question, text, "right", said, _worked(part))
    return _told(question, text, "unread" if verdict.needs_digits else "wrong", said)


def _show(opened: OpenScenario, question: str) -> list[Action]:
    part = _part(opened.source, question)
    return _told(question, "", "shown", f"The answer is {part.answer}.", _worked(part))


class MarkedLesson(LessonPage):
    answers: ClassVar[Answers[OpenScenario]] = {**LessonPage.answers, "mark": _mark, "show": _show}
