"""Boxes, lists and buttons that change a setting, which takes a request to Python."""

from collections.abc import Mapping

from bayesviz.draw.elements import Content, Element, el
from bayesviz.exact import abridged
from bayesviz.live import Flag, no, where
from bayesviz.stage import choices

LONGEST_NAME = 60


def asks(want: str, **details: object) -> list[object]:
    """The action. A box or a list adds its own value as `text`."""
    return ["ask", {"want": want, **details}]


def _changing(name: str) -> dict[str, object]:
    return {"key": f"setting {name}", "does": asks("change", name=name), "disabled": no(choices.online)}


def box(name: str, value: str, tag: str = "input", **attributes: object) -> Element:
    return el(tag, value=value, autocomplete="off", dir="auto", when=True, **_changing(name), **attributes)


def select(name: str, value: str, options: Mapping[str, str], **attributes: object) -> Element:
    listed = (el("option", abridged(title, LONGEST_NAME), value=key) for key, title in options.items())
    return el("select", listed, value=value, when=True, **_changing(name), **attributes)


def change_button(label: Content, name: str, text: str, *, chosen: bool | None = None, kind: str = "button") -> Element:
    pressed = False if chosen is None else str(chosen).lower()
    does = asks("change", name=name, text=text)
    return el(kind, label, does=does, aria_pressed=pressed, key=f"set {name} {text}", when=choices.online)


def field(label: str, control: Element, kind: str = "label.field", when: Flag = True) -> Element:
    named = {**control, "attributes": {"aria-label": label, **control["attributes"]}}
    return el(kind, el("bdi", abridged(label, LONGEST_NAME), title=label), named, when=when)


def upload_button(label: str, kind: str, main: bool = False) -> Element:
    return el("button.main" if main else "button", label, does=["browse", kind], when=choices.online)


def class_name(name: str, hue: int) -> Element:
    return el(f"b.hue{hue}", el("bdi", abridged(name, 40)))


def redraw(outdated: Flag) -> Content:
    """Asks Python for the page again, once a slider that it cannot follow is let go."""
    told = where(choices.dragging, "Let go to see this change.", "Working it out…")
    return (
        el("span", widget={"kind": "redraw"}, when=outdated & no(choices.dragging) & choices.online),
        el("p.outdated", where(choices.online, told, "This view follows the sliders only in the app."), when=outdated),
    )
