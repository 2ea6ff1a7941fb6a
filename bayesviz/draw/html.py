"""Markup written out as text, for files that are read without the stage: HTML, SVG and XML."""

import re
from html import escape

from bayesviz.draw.direction import OWN_DIRECTION, isolated
from bayesviz.draw.elements import Attribute, Content, Element, el
from bayesviz.live import Text, plain

VOID_TAGS = frozenset("area base br col embed hr img input link meta source track wbr".split())  # noqa: SIM905
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def html(*content: Content) -> str:
    """The text of markup that holds no live value. All text is escaped, and the result is also well-formed XML.

    >>> html(el("p.note", "1 < 2", el("br"), el("b", "hidden", when=False), hidden=False))
    '<p class="note">1 &lt; 2<br/></p>'
    """
    return "".join(map(_written, el("div", content)["content"]))


def _written(part: Element | Text, own_direction: bool = False) -> str:
    if isinstance(part, str):
        return _escaped(part if own_direction else isolated(part))
    if not isinstance(part, dict):
        raise TypeError("A live value has no text yet.")
    if not part["when"]:
        return ""
    tag, attributes = part["tag"], "".join(_attribute(*item) for item in part["attributes"].items())
    if tag in VOID_TAGS:
        return f"<{tag}{attributes}/>"
    own_direction = tag in OWN_DIRECTION or "dir" in part["attributes"]
    return f"<{tag}{attributes}>{''.join(_written(inner, own_direction) for inner in part['content'])}</{tag}>"


def _attribute(name: str, value: Attribute) -> str:
    if value is False or value is None:
        return ""
    text = "" if value is True else value if isinstance(value, str) else format(float(plain(value)), ".10g")
    return f' {name}="{_escaped(text)}"'


def _escaped(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text))
