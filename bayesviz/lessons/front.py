"""The front page: one picture, one sentence and one slider, then a map of the course."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Box, Label, Mark, Path
from bayesviz.draw.palette import Palette
from bayesviz.draw.svg import svg_of
from bayesviz.lessons.built_in import LESSONS, built_in
from bayesviz.lessons.course import TOOLS, Entry, continue_link, lesson_groups, menu, tick, way_in, with_progress
from bayesviz.live import Flag, no, plain, same
from bayesviz.stage import choices
from bayesviz.stage.layout.embedding import embedding
from bayesviz.stage.layout.panel import intro, panel
from bayesviz.stage.layout.tools import tools
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.scenario_page import ScenarioPage
from bayesviz.stage.sliders import slider_row
from bayesviz.stage.walk_through import TOGGLE_WALK, WALKING
from bayesviz.theorem.terms import hued
from bayesviz.theorem.views.areas import areas

SCENARIO = "librarian"
TITLE = "Bayes’ theorem is a picture"
CARD = Frame(640.0, 400.0)


def _is_wording(mark: Mark) -> bool:
    """A label, or the patch of background behind one."""
    return isinstance(mark, Label) or (isinstance(mark, Path) and mark.stroke is mark.fill)


def _bounds(marks: Sequence[Mark]) -> str:
    """The least view box that holds the boxes and paths."""
    numbers: list[float] = []  # x, y, x, y, …
    for mark in marks:
        if isinstance(mark, Box) and mark.shown:
            numbers += [float(plain(edge)) for edge in (mark.area.x, mark.area.y, mark.area.right, mark.area.bottom)]
        elif isinstance(mark, Path) and mark.shown:
            numbers += map(float, re.findall(r"-?[\d.]+", plain(mark.outline)))
    xs, ys = numbers[::2], numbers[1::2]
    return f"{min(xs) - 3:.0f} {min(ys) - 3:.0f} {max(xs) - min(xs) + 6:.0f} {max(ys) - min(ys) + 6:.0f}"


def _card_picture(entry: Entry) -> Element:
    """One of the page's own views, without its words."""
    scenario = built_in(entry.scenario)
    still = LiveScenario(scenario, scenario.grouping(scenario.opening), scenario.opening)
    problem, views = still.problem, replace(still.page, lit="").views()
    draw = next(view.draw for view in views if view.name == entry.view)
    themed = replace(CARD, palette=Palette(choices.dark))
    marks, live_marks = ([mark for mark in draw(problem, frame) if not _is_wording(mark)] for frame in (CARD, themed))
    svg = svg_of(live_marks, themed)
    svg["attributes"]["viewBox"] = _bounds(marks)
    return el("div.sketch", svg, aria_hidden="true")


def _cards(heading: str, entries: Sequence[Entry]) -> Element:
    def card(entry: Entry) -> Element:
        words = el("h3", entry.title, tick(entry)), el("p.note", entry.summary)
        return el("a.card", _card_picture(entry), el("div", words), href=entry.path)

    return el("div.group", el("h2", heading), el("div.cards", map(card, entries)), style=f"--cards: {len(entries)}")


def _finish() -> Element:
    clear = el("button", "Clear my progress", does=["tell", "map", "clear"], data_while="begun finished", hidden=True)
    undo = el("button", "Undo the clearing", does=["tell", "map", "undo"], data_while="cleared", hidden=True)
    told = (
        el("h2", "The finish", data_while="fresh begun"),
        el("h2", "You have finished the course", data_while="finished", hidden=True),
        el("p", data_says="{done} of {all} lessons done.", aria_live="polite"),
        el("p.note", "A lesson is ticked once you have been through its questions. Only this browser keeps the ticks."),
    )
    onward = el("div.onward", continue_link(), clear, undo)
    return el("div.finish", told, onward, id="finish", tabindex="-1")


def _course_map() -> Element:
    lessons = el("div.groups", starmap(_cards, lesson_groups().items()))
    content = lessons, _finish(), el("div.groups", _cards("What to try next", TOOLS))
    return with_progress(
        "nav.ways.course",
        "map",
        content,
        aria_label="The course",
        when=choices.online & no(choices.embed),
        data_can_wait=True,
    )


def _sentence(live: LiveScenario) -> Content:
    problem = live.problem
    told = "Steve is shy, like {shy if librarian} of librarians and {shy if farmer} of farmers, "
    chance = hued(problem.asked, problem.chance(problem.asked.posterior))
    return live.prose.inline(told), "so the chance that he is a librarian is ", chance


def _front(live: LiveScenario) -> Content:
    """A link that asks for more, such as another view or a step, gets the controls of a lesson."""
    scenario, own, display = live.scenario, built_in(SCENARIO), live.display
    as_told = (scenario.observed, scenario.asked) == (own.observed, own.asked)
    simple: Flag = as_told and no(WALKING | choices.present | choices.embed) & same(choices.view, "areas")
    *earlier, last = display.steps
    answer = el("span", _sentence(live), when=simple), el("span", last.sentence, when=no(simple))
    views = [
        replace(view, draw=partial(areas, with_bars=False)) if view.draw is areas else view for view in display.views
    ]
    display = replace(display, views=views, steps=[*earlier, replace(last, sentence=answer)], following=LESSONS[0])
    display = replace(display, after_walk=with_progress("span.way-in", "after walk", way_in()))
    prior = replace(live.sliders["prior", own.asked], name="Drag: how common are librarians?")
    start = with_progress("span.way-in", "way in", way_in(), when=choices.online)
    walk = el("button", "Walk through it", does=TOGGLE_WALK)
    controls = panel(live, intro(TITLE, display.story)) | {"when": no(simple | choices.embed)}
    screen = el(
        "div.screen",
        el("h1.front-title", TITLE, when=simple),
        controls,
        display.theatre(),
        el("div.front-controls", slider_row(prior, again=True), el("p", start, walk), when=simple),
        data_front=simple,
    )
    return screen, tools(menu(), display.revealed, embedding=embedding(display)), _course_map()


HOME = ScenarioPage("home", built_in(SCENARIO), _front, source=SCENARIO)
