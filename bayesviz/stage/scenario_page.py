"""A page that shows a scenario: it reads the link, records the page once for each pattern, and handles the request."""

import json
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import ClassVar, NamedTuple, cast
from urllib.parse import urlencode
from weakref import ref

from bayesviz.draw.elements import Content
from bayesviz.live.blanks import words_for
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.link import Link, Shape
from bayesviz.scenario.parameter import read_parameters
from bayesviz.scenario.pattern import Filling, Pattern
from bayesviz.scenario.query import parse, unknown_in
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.choices import PARAMETERS, SIMULATION, read_choices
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
from bayesviz.stage.slow_work import AT_ONCE, Runner, Sort, key_of
from bayesviz.theorem.grouping import Grouping


class Recording(NamedTuple):
    script: Script
    views: Sequence[str]  # the names of its tabs


class _Opening(NamedTuple):
    reply: Reply  # less its script
    script: "ref[Script]"  # which many links share, and which lasts only while its recording is kept


LONGEST_SHORT = 4000  # characters of a link, or of a request, that the server reads itself
FEW_NUMBERS, FEW_PAIRS = 200, 60  # in its tables, and of hypothesis and factor, in a problem that is quick to draw
BYTES_A_VALUE = 80  # roughly
DRAWING = "Drawing this problem…"
_recordings: ByteCache[Recording] = ByteCache(24 * 10**6)
_openings: ByteCache[_Opening] = ByteCache(8 * 10**6)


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
            if not _is_long(request):
                return self._reply(request, host)
            alone = partial(self._reply, request, replace(host, runner=AT_ONCE))
            sort = Sort.LESSON if request.want in ("typed", "share") else Sort.LONG  # these only read the link
            return host.runner.result(key_of(self.path, request.substance), alone, sort, "Reading this problem…")
        except ValueError as error:
            if request.have:  # a stage that is already showing something keeps it
                return Reply(then=[notice(str(error))])
            told = notice(f"{error} The page has opened with its own numbers.")
            return replace(self._opening(self.read(""), host.runner), then=[told])

    def _reply(self, request: Request, host: Host) -> Reply:
        if request.fresh and not request.want:
            return self._first_opening(request.query, host.runner)
        link = self.read(request.query)
        if not request.want:
            return self._opening(link, host.runner)
        opened = OpenScenario(host, link, self.scenario, self.source, partial(self._written, host.runner))
        own = page_of(link.scenario.kind)
        if request.want not in (changes := {**self.changes, **own.changes}):
            answer = request.handle({**self.answers, **self.overlay.answers, **own.answers}, opened)
            return Reply(params=dict(link.shape.params), then=answer)
        link, then = request.handle(changes, opened)
        return replace(self._opening(link, host.runner), then=then)

    def _first_opening(self, query: str, runner: Runner) -> Reply:
        """It is kept, since a class opens one link. At a poll's reveal their links differ only in the guess."""
        params = parse(query)
        guessed = {"guess": params.pop("guess")} if "guess" in params else {}
        kept = _openings.get(key := (self, *params.items()))
        if kept and (script := kept.script()):
            guess = read_choices(guessed, "areas", 0)["guess"]
            return replace(kept.reply, script=script, values={**kept.reply.values, "guess": guess})
        link = self.read(query)
        reply = self._opening(link, runner)
        if unknown := unknown_in(link.params, [*link.known, *PARAMETERS]):
            reply = replace(reply, then=[notice(unknown)])
        held = BYTES_A_VALUE * (len(reply.values) + len(reply.words)) + 2 * len(query)
        _openings.put(key, _Opening(replace(reply, script=None), ref(cast("Script", reply.script))), held)
        return reply

    def _written(self, runner: Runner, link: Link, ending: str) -> str:
        if not is_large(link):
            return self.file(link, ending)
        write = partial(self._file_from, query := _exact_query(link), ending)
        return runner.result(key_of(self.path, query, ending), write, Sort.LONG, "Writing the file…")

    def _file_from(self, query: str, ending: str) -> str:
        return self.file(self.read(query), ending)

    def _opening(self, link: Link, runner: Runner) -> Reply:
        scenario = link.scenario
        pattern, filling = _pattern(link)
        script, views = self._recording(pattern, link, runner)
        names = input_names(scenario)
        numbers = {names[cell]: value for cell, value in link.numbers.cells().items()}
        chosen = read_choices(link.params, scenario.teaching.view, script.steps, [*views, *scenario.kind.own_views])
        chosen |= read_parameters(SIMULATION, link.params)
        words = [words_for(blank, filling.words) for blank in script.blanks]
        return Reply(script, dict(link.shape.params), {**filling.inputs, **numbers, **chosen}, words=words)

    def _recording(self, pattern: Pattern, link: Link, runner: Runner) -> Recording:
        """That of the page's own scenario is kept for good, so no visitor's problem can push a lesson out."""
        # A key must not keep a whole scenario in memory.
        key = self, (pattern.shape.params, pattern.grouping) if isinstance(pattern, _AsItIs) else pattern
        with _turn_to_record(hash(key)):
            if kept := self._own_recordings.get(key) or _recordings.get(key):
                return kept
            record = partial(self._record, query := _exact_query(link))
            recording = runner.result(key, record, Sort.LONG if is_large(link) else Sort.LESSON, DRAWING)
            if not link.shape.params and not self._own_recordings:
                return self._own_recordings.setdefault(key, recording)
            return _recordings.put(key, recording, recording.script.size + len(query))

    @cached_property
    def _own_recordings(self) -> dict[Hashable, Recording]:
        return {}

    def _record(self, query: str) -> Recording:
        pattern, _ = _pattern(self.read(query))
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
    grouping = scenario.grouping(link.numbers)
    return page_of(scenario.kind).pattern(scenario, grouping) or (_AsItIs(link.shape, grouping), Filling())


def is_large(link: Link) -> bool:
    """Does it take so long to draw or write that others should not wait behind it?"""
    update = link.update
    return len(link.numbers.cells()) > FEW_NUMBERS or len(update.prior) * (1 + len(update.clues)) > FEW_PAIRS


def _is_long(request: Request) -> bool:
    return len(json.dumps(request.sent)) > LONGEST_SHORT


def _exact_query(link: Link) -> str:
    """From which another process reads the same link. `Link.query` adds a version, which can change the numbers."""
    return urlencode(link.params, safe=",/")


@lru_cache(maxsize=64)
def _turn_to_record(_key: int) -> threading.Lock:
    """When a whole class opens one link, one of them records it and the rest wait."""
    return threading.Lock()
