"""The things that a stage needs Python for. Each returns actions of `stage/web/actions.js`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from bayesviz.exact import amount, as_percentage, probability, quoted, typed_probability
from bayesviz.live import digits
from bayesviz.live.record import encoded
from bayesviz.scenario.file import VERSION
from bayesviz.scenario.link import Link, Shape, read_link, write_query
from bayesviz.scenario.scenario import Scenario, Teaching
from bayesviz.stage.choices import MOST_COPIES
from bayesviz.stage.exporting import file_of
from bayesviz.stage.kind_page import page_of
from bayesviz.stage.layout.tools import USUAL_FILES
from bayesviz.stage.live_scenario import input_names, setting_keys
from bayesviz.stage.replies import Action, Request
from bayesviz.stage.script import encoded_all
from bayesviz.stage.sharing import Host, share_dialog
from bayesviz.theorem.shares import make_room

FINEST_TYPED = 10**18


def fulfil(request: Request, link: Link, host: Host, home: str, file: Callable[[Link, str], str]) -> list[Action]:
    """`home` names the built-in scenario that the link changes, unless it brings its own."""
    match request.get("want"):
        case "typed":
            slider = request["dial"]
            others = partial(_making_room, link, slider, request.get("standing", []))
            return typed(slider, request["scale"], request["text"], _own_reader(slider, link), others)
        case "share":
            return [["set", share_dialog(request["page"], request["query"], request["address"], host)]]
        case "toml" | "practice" | "build" if reason := link.scenario.kind.why_no_table:
            raise ValueError(reason)
        case ending if ending in USUAL_FILES:
            return [["download", ending, file(link, ending)]]
        case "practice":
            return [["go", f"practice?{write_query({'from': home, **link.params})}"]]
        case "build":
            return [["go", f"build?{Link.carrying(replace(link.as_it_stands, teaching=Teaching())).query}"]]
    return []


def exported(scenario: Scenario, ending: str) -> str:
    """One of the `USUAL_FILES`, as the scenario's page would write it on opening."""
    return file_of(Link({}, Shape((), scenario), scenario.numbers), ending)


def _read_count(text: str) -> Fraction:
    if (count := amount(text, counting=True)).denominator > 1 or not 1 <= count <= MOST_COPIES:
        raise ValueError(f"{quoted(text)} is not a whole number from 1 to {MOST_COPIES:,}.")
    return count


_READERS: dict[str, Callable[[str], Fraction]] = {"count": _read_count}


def _own_reader(slider: str, link: Link) -> Callable[[str], Fraction] | None:
    """How a setting that is no chance reads its box."""
    keys = setting_keys(link.scenario)
    readers = {keys[one.name]: one.read for one in link.scenario.kind.settings}
    return None if readers.get(slider) is probability else readers.get(slider)


def revised(request: Request, link: Link, home: Scenario) -> tuple[Link, list[Action]]:
    """The link as changed in one of a kind's own boxes. Text that makes no sense leaves it, with a note."""
    if request.get("want") != "revise":
        return link, []
    try:
        revision = page_of(link.scenario.kind).revised(link.scenario.kind, request["field"], request["text"])
        link = read_link({**link.params, **revision.parameters, "v": str(VERSION)}, home)
    except ValueError as error:
        return link, [["set", {"noted": request["field"], "note": str(error), "offer": encoded(0)}]]
    return link, [["set", {"noted": "", "remark": revision.remark}], *revision.actions]


def _making_room(link: Link, slider: str, standing: Sequence[str], to: Fraction) -> dict[str, Fraction]:
    """The inputs that total 1 with a typed one, where the visitor has set some of them and those must stay."""
    cells = {name: cell for cell, name in input_names(link.scenario).items()}
    if slider not in cells:
        return {}
    values, together = link.numbers.cells(), link.numbers.totalling_one_with(cells[slider])
    shares = {name: values[cell] for name, cell in cells.items() if cell in together}
    kept = [name for name in standing if name in shares and name != slider]
    return make_room(shares, slider, to, kept) if kept else {}


def typed(
    slider: str,
    scale: str,
    text: str,
    read: Callable[[str], Fraction] | None = None,
    others: Callable[[Fraction], Mapping[str, Fraction]] = lambda _: {},
) -> list[Action]:
    """Move the slider, or leave it and say why.

    Unless told how to `read` the text, it goes by the scale. `others` gives any inputs to set after the move.
    """
    read = read or _READERS.get(scale, typed_probability)
    try:
        value = read(text)
        if value.denominator > FINEST_TYPED:
            raise ValueError(f"{quoted(text)} is finer than a slider can hold: use at most 18 decimal places.")
    except ValueError as error:
        return [["set", {"noted": slider, "note": str(error), "offer": encoded(0)}]]
    actions: list[Action] = [["turn", slider, encoded(value)]]
    if moved := others(value):
        actions.append(["set", encoded_all(moved)])
    if read is typed_probability and (other := as_percentage(text)):
        actions.append(["set", {"noted": slider, "note": f"Read as {digits.percent(value)}.", "offer": encoded(other)}])
    return actions
