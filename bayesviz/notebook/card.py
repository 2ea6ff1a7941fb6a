"""Markup as a piece of HTML that needs no script and no style sheet, since notebook viewers remove both."""

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.html import html
from bayesviz.draw.marks import TYPEFACE
from bayesviz.draw.palette import COLOURS

_LIGHT = {name: light for name, (light, _) in COLOURS.items()}
_GROUND = f"color: {_LIGHT['ink']}; background: {_LIGHT['paper']}"
_CELL = f"{_GROUND}; padding: 3px 12px; text-align: right; border: 0; border-bottom: 1px solid {_LIGHT['rule']}"
_NOTE = f"color: {_LIGHT['muted']}; font-size: 13px; text-align: left"
# By tag or class. The card has its own ground, so it reads the same on a dark theme.
STYLES = {
    "card": f"{_GROUND}; font: 15px/1.4 {TYPEFACE}; max-width: 780px; padding: 14px 18px; border-radius: 10px",
    "sentence": "font-size: 20px; line-height: 1.25; margin: 0 0 10px",
    "scrolls": "overflow-x: auto",
    "table": "border-collapse: collapse; margin: 8px 0 0; font-size: 15px; table-layout: auto",
    "th": f"{_CELL}; font-weight: 600",
    "td": _CELL,
    "caption": f"{_NOTE}; caption-side: bottom; padding: 6px 0 0",
    "note": f"{_NOTE}; margin: 4px 0 0",
    **{name: f"color: {colour}" for name, colour in _LIGHT.items() if name.startswith("hue")},
}


def card(*content: Content) -> str:
    """MathJax is told to keep out, or it would read a name between dollar signs as a formula."""
    styled = _styled(el("div.card", content))
    return html(el("div.tex2jax_ignore.mathjax_ignore", styled))


def _styled(element: Element) -> Element:
    """The same element with its styles inline, and without what only the stage uses."""
    if element["tag"] == "svg":
        return element
    attributes = element["attributes"]
    rules = [STYLES[key] for key in (element["tag"], *str(attributes.get("class", "")).split()) if key in STYLES]
    kept = {name: attributes[name] for name in ("scope", "dir", "colspan") if name in attributes}
    content = [_styled(part) if isinstance(part, dict) else part for part in element["content"]]
    return {**element, "attributes": kept | {"style": "; ".join(rules) or None}, "content": content}
