"""A button that opens a list. `web/dropdown.js` opens and closes it."""

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag


def dropdown(name: str, label: Content, *items: Content, when: Flag = True, **states: Flag) -> Element:
    """`name` is its class, and no other on the page has it. `states` are attributes of the button."""
    button = el("button.opener", label, key=f"dropdown {name}", widget={"kind": "dropdown"}, **states)
    return el(f"div.dropdown.{name}", button, el("div.items", items), when=when)
