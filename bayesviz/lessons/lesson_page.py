"""A lesson's page."""

from dataclasses import replace
from functools import cache, partial
from typing import ClassVar

from bayesviz.draw.elements import Action, Content, Element, el
from bayesviz.lessons.built_in import built_in
from bayesviz.lessons.closing_section import LISTED, TO_QUESTIONS, closing_section
from bayesviz.lessons.course import FINISH, following, menu, on_its_question
from bayesviz.scenario.link import Link
from bayesviz.scenario.query import write_query
from bayesviz.scenario.scenario import Teaching
from bayesviz.stage.layout.embedding import embedding
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.reading import more_below, reading
from bayesviz.stage.layout.tools import USUAL_FILES, tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.requests import Answers
from bayesviz.stage.scenario_page import ScenarioPage
from bayesviz.stage.scenario_requests import OpenScenario

PRACTISE = el("button", "Ask it as a question", does=["want", "practice"])


def _to_practice(opened: OpenScenario) -> list[Action]:
    opened.require_table()
    return [["go", f"practice?{write_query({'from': opened.source, **opened.link.params})}"]]


def _to_editor(opened: OpenScenario) -> list[Action]:
    opened.require_table()
    return [["go", f"build?{Link.carrying(replace(opened.link.as_it_stands, teaching=Teaching())).query}"]]


class LessonPage(ScenarioPage):
    """Its problem can be taken to the practice page and to the editor."""

    answers: ClassVar[Answers[OpenScenario]] = {**ScenarioPage.answers, "practice": _to_practice, "build": _to_editor}


def _lesson(name: str, live: LiveScenario) -> Content:
    scenario, after = live.scenario, following(name)
    display = replace(live.display, following=after.path if after else "", after_walk=TO_QUESTIONS)
    own_table = el("button", "Change this problem", does=["want", "build"]), PRACTISE
    words, address = (
        (f"Next: {after.title} →", on_its_question(after.path)) if after else ("Next: the finish →", FINISH)
    )
    onward = el("a.button.main", words, href=address), None if scenario.kind.why_no_table else own_table
    screen = el(
        "div.screen", panel(live, intro(scenario.title, display.story)), display.theatre(more_below(live, LISTED))
    )
    files = {end: words for end, words in USUAL_FILES.items() if end != "toml" or not scenario.kind.why_no_table}
    return (
        screen,
        tools(menu(), display.revealed, files=files, embedding=embedding(display)),
        reading(live, onward, closing_section(name)),
    )


@cache
def lesson_page(name: str, page: type[LessonPage]) -> ScenarioPage:
    """The `page` is one that can mark the closing questions, which a lesson cannot do by itself."""
    return page(name, built_in(name), partial(_lesson, name), source=name)


def card(path: str, title: str, summary: str) -> Element:
    return el("a.card", el("h3", title), el("p.note", summary), href=path)
