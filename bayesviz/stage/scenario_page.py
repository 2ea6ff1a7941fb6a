"""A page that shows a scenario: it reads the link, records the page once for each shape, and meets the request."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from bayesviz.draw.elements import Content
from bayesviz.editor.editing import edited
from bayesviz.lessons.diagnosis.kind import DiagnosisLesson
from bayesviz.scenario.link import Link, Shape, unknown_in
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.choices import PARAMETERS, read_choices
from bayesviz.stage.live_scenario import LiveScenario, input_names
from bayesviz.stage.replies import Reply, Request
from bayesviz.stage.requests import fulfil, revised
from bayesviz.stage.script import Script
from bayesviz.stage.sharing import Host
from bayesviz.theorem.grouping import Grouping


@dataclass(frozen=True)
class ScenarioPage:
    path: str
    scenario: str  # the built-in one that it opens on
    lay_out: Callable[[LiveScenario], Content]
    open_to_any: bool = False  # may a link bring another scenario, and the visitor edit it?
    own: Scenario | None = None  # one to open on that is not built in

    def reply(self, request: Request, host: Host) -> Reply:
        try:
            link = _link(self, request["query"])
            link, then = edited(request, link) if self.open_to_any else revised(request, link, self.scenario)
            if request.get("fresh") and (unknown := unknown_in(link.params, [*link.known, *PARAMETERS])):
                then.append(["set", {"notice": unknown}])
            return replace(_opening(self, link), then=[*then, *fulfil(request, link, host, self.scenario)])
        except ValueError as error:
            return self._refusal(request, error)

    def _refusal(self, request: Request, error: ValueError) -> Reply:
        """A stage that is already showing something keeps it."""
        if request.get("have"):
            return Reply(then=[["set", {"notice": str(error)}]])
        notice = f"{error} The page has opened with its own numbers."
        return replace(_opening(self, _link(self, "")), then=[["set", {"notice": notice}]])


@lru_cache(maxsize=128)
def _link(page: ScenarioPage, query: str) -> Link:
    """The editor gets a study as tables: it has no place for a second set of boxes."""
    link = Link.read(query, page.own or page.scenario, open_to_any=page.open_to_any)
    is_study = page.open_to_any and isinstance(link.scenario.kind, DiagnosisLesson)
    return Link.carrying(link.as_it_stands) if is_study else link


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
    live = LiveScenario(shape.scenario, grouping)
    return live.script(page.lay_out(live)), [view.name for view in live.display.views if view.title]
