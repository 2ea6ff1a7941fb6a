"""The things that a stage needs Python for. Each returns actions of `stage/web/actions.js`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from bayesviz import digits
from bayesviz.exact import amount, as_percentage, quoted, typed_probability
from bayesviz.explain.latex import latex
from bayesviz.explain.spreadsheet import bayes_csv
from bayesviz.link import Visit, pack, read_smoothing
from bayesviz.problem import Problem
from bayesviz.scenario import Teaching
from bayesviz.scenario_file import write_scenario
from bayesviz.stage.record import encoded
from bayesviz.ui.layout.kinds import PageKind
from bayesviz.ui.sharing import share

Request = Mapping[str, Any]
Actions = list[list[Any]]
FINEST_TYPED = 10**18
MOST_COPIES = 10_000


def redirect(request: Request, kind: PageKind) -> tuple[str, Actions]:
    return request["query"], []


def fulfil(request: Request, visit: Visit) -> Actions:
    scenario = visit.as_it_stands if request.get("want") not in (None, "typed", "share") else visit.scenario
    match request.get("want"):
        case "typed":
            return typed(request["dial"], request["scale"], request["text"])
        case "share":
            return [["set", share(request["page"], request["query"], request["address"])]]
        case "toml":
            return [["download", "toml", write_scenario(scenario)]]
        case "csv":
            return [["download", "csv", bayes_csv(scenario.update())]]
        case "tex":
            problem = Problem.of(scenario.update(), scenario.asked, scenario.wording)
            return [["download", "tex", latex(problem, scenario.title, scenario.story)]]
        case "build" | "practice" as path:
            return [["go", f"{path}?s={pack(replace(scenario, teaching=Teaching()))}&v=1"]]
    return []


def _read_count(text: str) -> Fraction:
    if (count := amount(text, counting=True)).denominator > 1 or not 1 <= count <= MOST_COPIES:
        raise ValueError(f"{quoted(text)} is not a whole number from 1 to {MOST_COPIES:,}.")
    return count


_READERS: dict[str, Callable[[str], Fraction]] = {"smoothing": read_smoothing, "count": _read_count}


def typed(dial: str, scale: str, text: str) -> Actions:
    """Turn the dial, or leave it and say why."""
    try:
        value = _READERS.get(scale, typed_probability)(text)
        if value.denominator > FINEST_TYPED:
            raise ValueError(f"{quoted(text)} is finer than a slider can hold: use at most 18 decimal places.")
    except ValueError as error:
        return [["set", {"noted": dial, "note": str(error), "offer": encoded(0)}]]
    actions: Actions = [["turn", dial, encoded(value)]]
    if scale not in _READERS and (other := as_percentage(text)):
        actions.append(["set", {"noted": dial, "note": f"Read as {digits.percent(value)}.", "offer": encoded(other)}])
    return actions
