"""A page that shows a scenario: it reads the link, records the page once for each shape, and handles the request."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from bayesviz.draw.elements import Content
from bayesviz.scenario.link import Link, Shape
from bayesviz.scenario.query import unknown_in
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.choices import PARAMETERS, read_choices
from bayesviz.stage.common_requests import COMMON_ANSWERS
from bayesviz.stage.exporting import file_of
from bayesviz.stage.live_scenario import LiveScenario, input_names
from bayesviz.stage.overlay import Overlay
from bayesviz.stage.replies import Reply, notice
from bayesviz.stage.requests import Answers, Handlers, Request
from bayesviz.stage.scenario_requests import Change, OpenScenario, revise
from bayesviz.stage.script import Script
from bayesviz.stage.sharing import Host
from bayesviz.theorem.grouping import Grouping


@dataclass(frozen=True)
class ScenarioPage:
    path: str
    scenario: Scenario  # the one that it opens on
    lay_out: Callable[[LiveScenario], Content]
    overlay: type[Overlay] = Overlay
    source: str = ""  # the name by which a link on another page asks for its scenario

    # A subclass adds its own requests to these.
    answers: ClassVar[Answers[OpenScenario]] = COMMON_ANSWERS
    changes: ClassVar[Handlers[OpenScenario, Change]] = {"revise": revise}

    def read(self, query: str) -> Link:
        return Link.read(query, self.scenario)

    def file(self, link: Link, ending: str) -> str:
        return file_of(link, ending)

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            link = _link(self, request.query)
            opened = OpenScenario(host, link, self.scenario, self.source, self.file)
            if request.want in self.changes:
                link, then = request.handle(self.changes, opened)
            elif request.want:
                then = request.handle({**self.answers, **self.overlay.answers}, opened)
            else:
                then = []
            if request.fresh and (unknown := unknown_in(link.params, [*link.known, *PARAMETERS])):
                then = [notice(unknown), *then]
            return replace(_opening(self, link), then=then)
        except ValueError as error:
            return self._refusal(request, error)

    def _refusal(self, request: Request, error: ValueError) -> Reply:
        """A stage that is already showing something keeps it."""
        if request.have:
            return Reply(then=[notice(str(error))])
        told = notice(f"{error} The page has opened with its own numbers.")
        return replace(_opening(self, _link(self, "")), then=[told])


@lru_cache(maxsize=128)
def _link(page: ScenarioPage, query: str) -> Link:
    return page.read(query)


@lru_cache(maxsize=128)
def _opening(page: ScenarioPage, link: Link) -> Reply:
    scenario = link.scenario
    grouping = Grouping.of(link.update, scenario.asked)
    with _turn_to_record(page, link.shape, grouping):
        script, views = _recorded(page, link.shape, grouping)
    names = input_names(scenario)
    numbers = {names[cell]: value for cell, value in link.numbers.cells().items()}
    chosen = read_choices(link.params, scenario.teaching.view, script.steps, [*views, *scenario.kind.own_views])
    return Reply(script, dict(link.shape.params), numbers | chosen)


@lru_cache(maxsize=64)
def _turn_to_record(*_key: object) -> threading.Lock:
    """When a whole class opens one link, one of them records it and the rest wait."""
    return threading.Lock()


@lru_cache(maxsize=64)
def _recorded(page: ScenarioPage, shape: Shape, grouping: Grouping) -> tuple[Script, list[str]]:
    """The script, and the names of its views. They depend on the problem's shape and not on its numbers."""
    live = LiveScenario(shape.scenario, grouping, overlay=page.overlay)
    return live.script(page.lay_out(live)), [view.name for view in live.display.views if view.title]
