"""The pages that are one stage: the lessons and the front page."""

from functools import cache, partial

from bayesviz.present.markup import Content, Element, el
from bayesviz.scenarios.library import LESSONS, built_in
from bayesviz.stage import choices
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.reading import reading
from bayesviz.stage.layout.tools import tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.scenario_page import ScenarioPage

PRACTISE = el("button", "Ask it as a question", does=["want", "practice"])
_WAYS = {
    "build": ("Your problem", "Type in tonight’s homework or a classic, then share it by link or QR code."),
    "classify": ("Your data", "Train Naive Bayes on a file, and see why each row got its label."),
    "practice": ("Practice", "Endless questions. A wrong answer is told which mistake would give it."),
}


def _lesson(following: str, live: LiveScenario) -> Content:
    scenario, title = live.scenario, built_in(following).title if following in LESSONS else _WAYS[following][0]
    onward = (
        el("a.button.main", f"Next: {title} →", href=following),
        el("button", "Change this problem", does=["want", "build"]),
        PRACTISE,
    )
    screen = el("div.screen", panel(live, intro(scenario.title, scenario.story)), live.display.whole())
    return screen, tools(), reading(live, onward)


@cache
def lesson_page(name: str) -> ScenarioPage:
    return ScenarioPage(name, name, partial(_lesson, (*LESSONS, "practice")[LESSONS.index(name) + 1]))


def card(path: str, title: str, summary: str) -> Element:
    return el("a.card", el("h3", title), el("p.note", summary), href=path)


def _home(live: LiveScenario) -> Content:
    story = f"Keep what fits the evidence, then ask what share of it is yours. {live.scenario.story}"
    top = intro("Bayes’ theorem is a picture", story), el("p.theorem", "P(H | E) = P(H) P(E | H) / P(E)")
    start = el("p", el("a.button.start", "Start the first lesson →", href=LESSONS[0]), when=choices.online)
    lessons = (
        card(name, f"{n}. {built_in(name).title}", built_in(name).teaching.summary) for n, name in enumerate(LESSONS, 1)
    )
    ways = el(
        "nav.ways",
        el("h2", "Lessons"),
        el("div.cards", lessons),
        el("h2", "Make it your own"),
        el("div.cards", (card(path, *words) for path, words in _WAYS.items())),
        aria_label="Everything else",
        when=choices.online,
    )
    return el("div.screen", panel(live, (top, start)), live.display.whole()), tools(), ways


HOME = ScenarioPage("home", "librarian", _home)
