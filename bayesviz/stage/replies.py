"""What Python says to a stage. A reply depends on the request alone, so any server can give it."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from bayesviz.present.grouping import Grouping
from bayesviz.present.walk import Walk
from bayesviz.scenarios.draft import Fault
from bayesviz.scenarios.link import Visit, parse
from bayesviz.stage.choices import read_choices
from bayesviz.stage.editing import replacement
from bayesviz.stage.layout.pages import Page
from bayesviz.stage.live_scenario import LiveScenario, input_names
from bayesviz.stage.requests import Actions, Request, fulfil
from bayesviz.stage.script import Script, encoded_all
from bayesviz.stage.sharing import Host

ANY_HOST = Host()


def reply_to(request: Request, kind: Page, host: Host = ANY_HOST) -> dict[str, Any]:
    try:
        query, then = replacement(request, kind)
        visit, reply = _opened(kind, query)
        then += fulfil(request, visit, host)
    except ValueError as error:
        reply, then = _refusal(request, kind, error)
    if reply.get("digest") == request.get("have"):
        reply = {**reply, "script": None}
    return {**reply, "linked": True, "id": request.get("id"), "query": request["query"], "then": then}


def _refusal(request: Request, kind: Page, error: ValueError) -> tuple[Mapping[str, Any], Actions]:
    """A stage that is already showing something keeps it."""
    if request.get("want") == "draft":
        fault = error if isinstance(error, Fault) else Fault(str(error))
        return {}, [["edit", "refused", str(fault), fault.cells, fault.rescalable]]
    if request.get("have"):
        return {}, [["set", {"notice": str(error)}]]
    return _opened(kind, "")[1], [["set", {"notice": f"{error} The page has opened with its own numbers."}]]


@lru_cache(maxsize=128)
def _opened(kind: Page, query: str) -> tuple[Visit, Mapping[str, Any]]:
    params = parse(query)
    visit = kind.read(params)
    scenario = visit.scenario
    fold = Grouping.of(scenario.update(visit.numbers), scenario.asked)
    steps = len(Walk(len(fold.apply(scenario.update(visit.numbers)).clues)).steps)
    chosen = read_choices(params, scenario.teaching.view, steps)
    names = input_names(scenario)
    numbers = {names[cell]: value for cell, value in visit.numbers.cells().items()}
    with _turn_to_record(kind, visit.shape, fold):
        script = _recorded(kind, visit.shape, fold)
    values = encoded_all({**numbers, **chosen})
    return visit, {"script": script.packed, "digest": script.digest, "params": dict(visit.shape), "values": values}


@lru_cache(maxsize=64)
def _turn_to_record(*_key: object) -> threading.Lock:
    """When a whole class opens one link, one of them records it and the rest wait."""
    return threading.Lock()


@lru_cache(maxsize=64)
def _recorded(kind: Page, shape: tuple[tuple[str, str], ...], fold: Grouping) -> Script:
    """It depends on the problem's shape and not on its numbers."""
    live = LiveScenario(kind.read({**dict(shape), "v": "1"}).scenario, fold)
    return live.script(kind.lay_out(live))
