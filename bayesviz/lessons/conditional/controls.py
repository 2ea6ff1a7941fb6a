"""The buttons that choose a chance, the dialog that names the events, and what typing or pasting does to the link."""

import re
from fractions import Fraction
from urllib.parse import parse_qsl

from bayesviz.draw.elements import Content, Element, el
from bayesviz.exact import require
from bayesviz.lessons.conditional.events import CELLS, CHANCES, Names
from bayesviz.lessons.conditional.kind import NAME_PARAMETERS
from bayesviz.lessons.conditional.pasted_events import pasted_events
from bayesviz.live import Flag, Number, has_word, named, same, where
from bayesviz.paste.page_counts import counts_history
from bayesviz.paste.paste_question import asking, paste_dialog
from bayesviz.stage.kind_page import Revision
from bayesviz.stage.layout.tools import dialog

LABELS = Names("Event A", "The opposite of A", "Event B", "The opposite of B")
noted, note = named("noted"), named("note")


def revision(box: str, text: str) -> Revision:
    if box == "table":  # the answer to a question about a paste
        parameters = dict(parse_qsl(text))
        is_unnamed = any(re.fullmatch(r"[AB]( = .*)?", parameters.get(name, "")) for name in NAME_PARAMETERS)
        return Revision(parameters, actions=[["set", {"dialog": "names"}]] * is_unnamed)
    if box == "paste":
        return Revision({}, actions=asking(pasted_events(text)))
    require(box, NAME_PARAMETERS, "box")
    return Revision({box: text})


def chance_buttons(ask: Number, key: str) -> Element:
    """`key` is the stage's name for the setting that they change."""
    buttons = (
        el(
            "button",
            chance.symbol,
            key=f"ask {name}",
            aria_pressed=where(same(ask, place), "true", "false"),
            does=["set", {key: Fraction(place)}],
        )
        for place, (name, chance) in enumerate(CHANCES.items())
    )
    return el("div", el("h2", "Ask for"), el("div.chips.chances", buttons, role="group", aria_label="Ask for"))


def _names_dialog(names: Names) -> Element:
    def box(field: str, label: str, name: str) -> Element:
        invalid = where(same(noted, field), "true", "false")
        typed = el("input", value=name, key=f"box {field}", dir="auto", aria_invalid=invalid, does=["revise", field])
        return el("label", label, typed)

    refusal = el("p.alarm", note, role="alert", when=has_word(" ".join(NAME_PARAMETERS), noted))
    return dialog("names", "Name the events", map(box, NAME_PARAMETERS, LABELS, names), refusal)


def under_the_counts(names: Names, online: Flag) -> Content:
    rename = el("button.link", "Name the events", key="rename", does=["set", {"dialog": "names"}])
    history = counts_history([*CELLS, *NAME_PARAMETERS], "bayesviz events 1", ".controls")
    return (
        el("p.hint.alarm", note, role="alert", when=same(noted, "paste")),
        el("p.hint", "Paste a table into any box. ", rename, " ", history, when=online),
        _names_dialog(names),
        paste_dialog(),
    )
