"""What Python says to a stage. A reply depends on the request alone, so any server can give it."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from bayesviz.draft import Fault
from bayesviz.fold import Fold
from bayesviz.link import Visit, parse
from bayesviz.stage.choices import read_choices
from bayesviz.stage.script import Script, encoded_all
from bayesviz.ui.editing import replacement
from bayesviz.ui.layout.board import Board, input_names
from bayesviz.ui.layout.kinds import PageKind
from bayesviz.ui.wants import Actions, Request, fulfil
from bayesviz.walk import Walk


def reply_to(request: Request, kind: PageKind) -> dict[str, Any]:
    try:
        query, then = replacement(request, kind)
        visit, reply = _opened(kind, query)
        then += fulfil(request, visit)
    except ValueError as error:
        reply, then = _refusal(request, kind, error)
    if reply.get("digest") == request.get("have"):
        reply = {**reply, "script": None}
    return {**reply, "linked": True, "id": request.get("id"), "query": request["query"], "then": then}


def _refusal(request: Request, kind: PageKind, error: ValueError) -> tuple[Mapping[str, Any], Actions]:
    """A stage that is already showing something keeps it."""
    if request.get("want") == "draft":
        fault = error if isinstance(error, Fault) else Fault(str(error))
        return {}, [["edit", "refused", str(fault), fault.cells, fault.rescalable]]
    if request.get("have"):
        return {}, [["set", {"notice": str(error)}]]
    return _opened(kind, "")[1], [["set", {"notice": f"{error} The page has opened with its own numbers."}]]


@lru_cache(maxsize=128)
def _opened(kind: PageKind, query: str) -> tuple[Visit, Mapping[str, Any]]:
    params = parse(query)
    visit = kind.read(params)
    scenario = visit.scenario
    fold = Fold.of(scenario.update(visit.numbers), scenario.asked)
    steps = len(Walk(len(fold.apply(scenario.update(visit.numbers)).clues)).beats)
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
def _recorded(kind: PageKind, shape: tuple[tuple[str, str], ...], fold: Fold) -> Script:
    """It depends on the problem's shape and not on its numbers."""
    board = Board(kind.read({**dict(shape), "v": "1"}).scenario, fold)
    return board.script(kind.lay_out(board))
