"""What the graph and the controls of /network ask for. A node goes by its place, which a new name does not change."""

from dataclasses import replace
from typing import cast

from pydantic import Base64Bytes

from bayesviz.bayes import Observation
from bayesviz.draw.elements import Action
from bayesviz.lessons.network import edits
from bayesviz.lessons.network.bif import MOST_BYTES, nodes_in_bif
from bayesviz.lessons.network.cases import BLANK
from bayesviz.lessons.network.kind import NOTHING, NetworkKind, question_in
from bayesviz.lessons.network.nodes import Node, fits_a_slide
from bayesviz.lessons.network.question import NetworkQuestion
from bayesviz.live import plain
from bayesviz.scenario.file import read_scenario
from bayesviz.scenario.link import read_link, read_seen, token, write_seen
from bayesviz.scenario.packing import pack_text
from bayesviz.stage.choices import PARAMETERS
from bayesviz.stage.replies import notice
from bayesviz.stage.requests import Answers, Handlers
from bayesviz.stage.scenario_requests import Change, OpenScenario

GONE = "That part of the network is no longer there."


def _question(opened: OpenScenario) -> NetworkQuestion:
    return cast("NetworkKind", opened.link.scenario.kind).at(opened.link.numbers.settings)


def _node(question: NetworkQuestion, place: int) -> Node:
    if not 0 <= place < len(question.nodes):
        raise ValueError(GONE)
    return list(question.nodes.values())[place]


def _event_in(text: str) -> Observation:
    if not (events := read_seen(text)):
        raise ValueError(GONE)
    return events[0]


def _asking(opened: OpenScenario, about: Observation, given: dict[str, str], table: str = "") -> Change:
    params = {**opened.link.params, "about": token(*about), "given": write_seen(list(given.items())) or NOTHING}
    shown = table or str(plain(opened.link.numbers.settings["table"]) + 1)
    return read_link(params | {"table": shown, "v": "1"}, opened.home), [notice("")]


def _observe(opened: OpenScenario, text: str) -> Change:
    """Or takes that observation back. If it is of the asked node, the question passes to another."""
    question, (name, value) = _question(opened), _event_in(text)
    given = {one: was for one, was in question.seen if one != name} | (
        {} if (name, value) in question.seen else {name: value}
    )
    unseen = ((one.name, one.values[0]) for one in question.nodes.values() if one.name not in given)
    return _asking(opened, next(unseen, question.about) if question.asked in given else question.about, given)


def _ask_about(opened: OpenScenario, text: str) -> Change:
    """It is no longer taken as seen, and its table comes up."""
    question = replace(_question(opened), about=_event_in(text))
    given = {name: value for name, value in question.seen if name != question.asked}
    return _asking(opened, question.about, given, str(list(question.nodes).index(question.asked) + 1))


def _showing(opened: OpenScenario, question: NetworkQuestion, table: int) -> Change:
    """The link of a network of the visitor's own, with the table at that place on show."""
    kept = {name: text for name, text in opened.link.params.items() if name in PARAMETERS}
    own = {"s": pack_text(question.file), "table": str(min(table + 1, len(question.nodes))), "v": "1"}
    return read_link(kept | own, opened.home), [notice("")]


def _edited(opened: OpenScenario, question: NetworkQuestion) -> Change:
    return _showing(opened, question, int(plain(opened.link.numbers.settings["table"])))


def _add_node(opened: OpenScenario) -> Change:
    return _showing(opened, question := edits.add_node(_question(opened)), len(question.nodes))


def _remove_node(opened: OpenScenario, name: str) -> Change:
    """By its name, so that a double click removes only one."""
    return _edited(opened, edits.remove_node(_question(opened), name))


def _add_value(opened: OpenScenario, node: int) -> Change:
    return _edited(opened, edits.add_value(question := _question(opened), _node(question, node).name))


def _remove_value(opened: OpenScenario, node: int, value: int) -> Change:
    own = _node(question := _question(opened), node)
    return _edited(opened, edits.remove_value(question, own.name, "".join(own.values[value : value + 1])))


def _switch_arrow(opened: OpenScenario, parent: int, node: int) -> Change:
    question = _question(opened)
    return _edited(opened, edits.switch_arrow(question, _node(question, parent).name, _node(question, node).name))


def _rename(opened: OpenScenario, node: int, text: str, value: int | None = None) -> Change:
    own = _node(question := _question(opened), node)
    old = None if value is None else "".join(own.values[value : value + 1])
    return _edited(opened, edits.renamed(question, own.name, old, " ".join(text.split())))


def _start_blank(opened: OpenScenario) -> Change:
    return _showing(opened, BLANK, 0)


def _open_file(opened: OpenScenario, name: str, size: int, file: Base64Bytes) -> Change:
    """The browser leaves out the content of a file that is too large."""
    fits_a_slide(MOST_BYTES, size, "bytes in a network’s file")
    if ".toml" in name.lower():
        return _showing(opened, question_in(read_scenario(file, (NetworkKind,))), 0)
    return _showing(opened, NetworkQuestion.of(nodes_in_bif(file)), 0)


def _save(opened: OpenScenario) -> list[Action]:
    return [["download", "toml", _question(opened).file]]


ANSWERS: Answers[OpenScenario] = {"toml": _save}
CHANGES: Handlers[OpenScenario, Change] = {
    "observe": _observe,
    "about": _ask_about,
    "add node": _add_node,
    "remove node": _remove_node,
    "add value": _add_value,
    "remove value": _remove_value,
    "arrow": _switch_arrow,
    "rename": _rename,
    "blank": _start_blank,
    "open": _open_file,
}
