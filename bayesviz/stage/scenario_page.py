"""A page that shows a scenario: it reads the link, records the page once for each pattern, and handles the request."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

from bayesviz.draw.elements import Action, Content
from bayesviz.live.blanks import words_for
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.link import Link, Shape
from bayesviz.scenario.pattern import Filling, Pattern
from bayesviz.scenario.query import unknown_in
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.choices import PARAMETERS, read_choices
from bayesviz.stage.common_requests import COMMON_ANSWERS
from bayesviz.stage.exporting import file_of
from bayesviz.stage.kind_page import page_of
from bayesviz.stage.live_scenario import LiveScenario, input_names
from bayesviz.stage.overlay import Overlay
from bayesviz.stage.replies import Reply, notice
from bayesviz.stage.requests import Answers, Handlers, Request
from bayesviz.stage.scenario_requests import Change, OpenScenario, revise
from bayesviz.stage.script import Script
from bayesviz.stage.sharing import Host
from bayesviz.theorem.grouping import Grouping


class Recording(NamedTuple):
    script: Script
    views: Sequence[str]  # the names of its tabs


_recordings: ByteCache[Recording] = ByteCache(48 * 10**6)


@dataclass(frozen=True, eq=False)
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
            return self._reply(request, host)
        except ValueError as error:
            if request.have:  # a stage that is already showing something keeps it
                return Reply(then=[notice(str(error))])
            told = notice(f"{error} The page has opened with its own numbers.")
            return replace(self._opening(self.read("")), then=[told])

    def _reply(self, request: Request, host: Host) -> Reply:
        link = self.read(request.query)
        opened = OpenScenario(host, link, self.scenario, self.source, self.file)
        then: Sequence[Action] = []
        if request.want in self.changes:
            link, then = request.handle(self.changes, opened)
        elif request.want:
            answer = request.handle({**self.answers, **self.overlay.answers}, opened)
            return Reply(params=dict(link.shape.params), then=answer)
        if request.fresh and (unknown := unknown_in(link.params, [*link.known, *PARAMETERS])):
            then = [notice(unknown), *then]
        return replace(self._opening(link), then=then)

    def _opening(self, link: Link) -> Reply:
        scenario = link.scenario
        pattern, filling = _pattern(link)
        script, views = self._recording(pattern, link)
        names = input_names(scenario)
        numbers = {names[cell]: value for cell, value in link.numbers.cells().items()}
        chosen = read_choices(link.params, scenario.teaching.view, script.steps, [*views, *scenario.kind.own_views])
        words = [words_for(blank, filling.words) for blank in script.blanks]
        return Reply(script, dict(link.shape.params), {**filling.inputs, **numbers, **chosen}, words=words)

    def _recording(self, pattern: Pattern, link: Link) -> Recording:
        """That of the page's own scenario is kept for good, so no visitor's problem can push a lesson out."""
        with _turn_to_record(self, pattern):
            if kept := self._own_recordings.get(pattern) or _recordings.get((self, pattern)):
                return kept
            recording = self._record(pattern)
            if not link.shape.params and not self._own_recordings:
                return self._own_recordings.setdefault(pattern, recording)
            return _recordings.put((self, pattern), recording, recording.script.size + len(link.params.get("s", "")))

    @cached_property
    def _own_recordings(self) -> dict[Pattern, Recording]:
        return {}

    def _record(self, pattern: Pattern) -> Recording:
        live = LiveScenario(*pattern.to_record(), overlay=self.overlay)
        return Recording(live.script(self.lay_out(live)), [view.name for view in live.display.views if view.title])


@dataclass(frozen=True)
class _AsItIs:
    """The pattern of a problem that shares its page only with itself, at other numbers."""

    shape: Shape
    grouping: Grouping

    def to_record(self) -> tuple[Scenario, Grouping]:
        return self.shape.scenario, self.grouping


def _pattern(link: Link) -> tuple[Pattern, Filling]:
    scenario = link.scenario
    grouping = Grouping.of(link.update, scenario.asked)
    return page_of(scenario.kind).pattern(scenario, grouping) or (_AsItIs(link.shape, grouping), Filling())


@lru_cache(maxsize=64)
def _turn_to_record(*_key: object) -> threading.Lock:
    """When a whole class opens one link, one of them records it and the rest wait."""
    return threading.Lock()
