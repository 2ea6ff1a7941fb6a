"""The pages that are one stage: the lessons and the front page."""

from dataclasses import replace
from functools import cache, partial
from itertools import starmap

from bayesviz.present.markup import Content, Element, el
from bayesviz.scenarios.library import LESSONS
from bayesviz.stage import choices
from bayesviz.stage.course import course, following
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.reading import reading
from bayesviz.stage.layout.tools import tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.scenario_page import ScenarioPage

PRACTISE = el("button", "Ask it as a question", does=["want", "practice"])


def _lesson(name: str, live: LiveScenario) -> Content:
    scenario, after = live.scenario, following(name)
    display = replace(live.display, following=after.path if after.path in LESSONS else "")
    onward = (
        el("a.button.main", f"Next: {after.title} →", href=after.path),
        el("button", "Change this problem", does=["want", "build"]),
        PRACTISE,
    )
    screen = el("div.screen", panel(live, intro(scenario.title, display.story)), display.whole())
    return screen, tools(display.revealed), reading(live, onward)


@cache
def lesson_page(name: str) -> ScenarioPage:
    return ScenarioPage(name, name, partial(_lesson, name))


def card(path: str, title: str, summary: str) -> Element:
    return el("a.card", el("h3", title), el("p.note", summary), href=path)


def _home(live: LiveScenario) -> Content:
    story = f"Keep what fits the evidence, then ask what share of it is yours. {live.scenario.story}"
    top = intro("Bayes’ theorem is a picture", story), el("p.theorem", "P(H | E) = P(H) P(E | H) / P(E)")
    start = el("p", el("a.button.start", "Start the first lesson →", href=LESSONS[0]), when=choices.online)
    groups = ((el("h2", group), el("div.cards", starmap(card, entries))) for group, entries in course().items())
    ways = el("nav.ways", groups, aria_label="The course", when=choices.online)
    return el("div.screen", panel(live, (top, start)), live.display.whole()), tools(), ways


HOME = ScenarioPage("home", "librarian", _home)
