"""A practice slide where nothing can be marked, on paper or offline: each question, and then its answer."""

from urllib.parse import urlencode

from bayesviz.draw.elements import Element, el
from bayesviz.lecture.stepped_page import SteppedPage
from bayesviz.live import same
from bayesviz.practice.markup import answer_of, posed
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.practice.parts import lettered, parts
from bayesviz.practice.question import Question
from bayesviz.scenario.parameter import Params
from bayesviz.stage import choices
from bayesviz.stage.presenter import Slides
from bayesviz.stage.script import Script


def _question(number: int, question: Question) -> Element:
    asked, answered = lettered(parts(question)), same(choices.step, 2 * number)
    asks = (el("p", f"{letter} {part.ask}") for letter, part in asked if question.in_parts and not part.is_a_cell)
    answers = el("div.answers", (el("p", el("b", answer_of(part))) for _, part in asked), when=answered)
    return el(
        "div.posed",
        el("h2", f"Question {number}"),
        posed(question),
        asks,
        answers,
        when=answered | same(choices.step, 2 * number - 1),
    )


def _script(params: Params) -> Script:
    link = PracticeLink.read(urlencode({**params, "v": 1}))
    steps, questions = 2 * len(link.questions), (_question(*one) for one in enumerate(link.questions, 1))
    return SteppedPage.script(el("div.theatre", questions, Slides(steps).stepper()), steps, link.title)


UNMARKED_SET = SteppedPage("unmarked", _script)
