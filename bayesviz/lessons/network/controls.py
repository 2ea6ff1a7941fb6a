"""The controls of /network: which network, what is seen and asked, whose table slides, and the boxes that change it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bayesviz.draw.elements import Action, Argument, Content, Element, el
from bayesviz.lessons.network.bif import MOST_BYTES
from bayesviz.lessons.network.cases import CASES
from bayesviz.lessons.network.kind import NetworkKind
from bayesviz.lessons.network.nodes import LONGEST_NAME, MOST_NODES, MOST_VALUES, Node, event
from bayesviz.live import Flag, Number, digits, named, no, same, where
from bayesviz.scenario.link import token

EDITING = same(named("network editor"), "open")
HISTORY = {
    "kind": "undo",
    "parameters": ["from", "s", "about", "given", "p"],
    "stored": "bayesviz network 1",
    "lasting": True,
}


def asks(want: str, **fields: Argument) -> Action:
    return ["ask", {"want": want, **fields}]


@dataclass(frozen=True)
class NetworkControls:
    kind: NetworkKind
    table: Number  # the place of the node whose table is on show
    keys: Mapping[str, str]
    online: Flag

    @property
    def _nodes(self) -> list[Node]:
        return list(self.kind.question.nodes.values())

    def _cases(self) -> Element:
        links = {case.title: f"from={name}&view={case.view}" for name, case in CASES.items()}
        options = (el("option", title, value=link) for title, link in links.items())
        own = el("option", "Your network", value="", when=not self.kind.case.title)
        now = links.get(self.kind.case.title, "")
        return el("select", own, options, value=now, aria_label="Network", key="case", does=["open"])

    def above(self) -> Content:
        edit = el(
            "button",
            where(EDITING, "Done", "Edit"),
            key="edit network",
            aria_expanded=where(EDITING, "true", "false"),
            does=["set", {"network editor": where(EDITING, "", "open")}],
        )
        undo = el("span.history", key="undo", widget=HISTORY)
        options = (el("option", node.name, value=str(place)) for place, node in enumerate(self._nodes))
        chosen = el(
            "select", options, value=digits.written(self.table), key="table", does=["choose", self.keys["table"]]
        )
        return (
            el("div.chips.networks", self._cases(), edit, undo, when=self.online),
            el("div.chips", self._file_buttons(), when=self.online & EDITING),
            el("label.asking", where(EDITING, "Node", "Table of"), chosen),
            [self._node_boxes(*one) for one in enumerate(self._nodes)],
        )

    def _file_buttons(self) -> Content:
        upload = el("input.unseen", type="file", key="open", does=["openNetwork", MOST_BYTES])
        return (
            el("button", "Start blank", key="blank", does=asks("blank")),
            el("label.button", "Open file", upload, title="BIF, or a file that was saved here"),
            el("button", "Save file", key="save", does=["want", "toml"]),
            el("button", "Add a node", key="add node", does=asks("add node"), when=len(self._nodes) < MOST_NODES),
        )

    def _node_boxes(self, place: int, node: Node) -> Element:
        def box(text: str, label: str, **which: Argument) -> Element:
            key, does = f"name {place} {which}", asks("rename", node=place, **which)
            return el(
                "input", value=text, aria_label=label, maxlength=str(LONGEST_NAME), dir="auto", key=key, does=does
            )

        def value(n: int, text: str) -> Element:
            does = asks("remove value", node=place, value=n)
            remove = el("button", "×", aria_label=f"Remove value {n + 1}", does=does, when=len(node.values) > 2)
            return el("span", box(text, f"Value {n + 1}", value=n), remove)

        def arrow(n: int, parent: Node) -> Element:
            pressed, does = str(parent.name in node.parents).lower(), asks("arrow", parent=n, node=place)
            return el("button", parent.name, aria_pressed=pressed, key=f"arrow {n} {place}", does=does)

        remove = el(
            "button",
            "Remove",
            aria_label="Remove the node",
            does=asks("remove node", name=node.name),
            when=len(self._nodes) > 1,
        )
        add = el(
            "button",
            "Add a value",
            key=f"add value {place}",
            does=asks("add value", node=place),
            when=len(node.values) < MOST_VALUES,
        )
        arrows = (arrow(n, other) for n, other in enumerate(self._nodes) if n != place)
        return el(
            "div.node-boxes",
            el("div.chips", box(node.name, "Name of the node"), remove),
            el("div.chips.values", (value(*one) for one in enumerate(node.values)), add),
            el("div.chips", el("h2", "Arrows from"), arrows, role="group", aria_label="Arrows from"),
            when=self.online & EDITING & same(self.table, place),
        )

    def below(self) -> Content:
        """The same as pressing the graph, for a keyboard or a screen reader."""
        question = self.kind.question

        def options(nodes: list[Node]) -> list[Element]:
            return [
                el("option", event(one.name, value), value=token(one.name, value))
                for one in nodes
                for value in one.values
            ]

        unseen = [node for node in self._nodes if node.name not in (question.asked, *question.given)]
        more = el(
            "select",
            el("option", "Observe…", value=""),
            options(unseen),
            value="",
            aria_label="Observe more",
            key="observe",
            does=asks("observe"),
            when=bool(unseen),
        )
        seen = (
            el(
                "button",
                f"{event(*one)} ×",
                aria_label=f"Take back {event(*one)}",
                does=[*asks("observe"), token(*one)],
            )
            for one in question.seen
        )
        about = el("select", options(self._nodes), value=token(*question.about), key="about", does=asks("about"))
        return el(
            "div.network-question",
            el("div.chips", el("h2", "Seen"), seen, more),
            el("label.asking", "Ask about", about),
            when=no(EDITING),
        )
