"""A formula in TeX, as MathML elements or as plain text."""

import re
from xml.etree.ElementTree import Element as Node

from bayesviz.draw.elements import Element, el
from bayesviz.exact import abridged

LONGEST_FORMULA = 2000
UNREADABLE = "This formula cannot be read: {formula} ({cause})."
_ARITY = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "mover", "munder"), 2) | {"msubsup": 3, "munderover": 3}
_TAGS = {*_ARITY, *"math mrow mi mn mo mtext mspace msqrt mstyle mpadded mphantom menclose mtable mtr mtd".split()}  # noqa: SIM905
_LAYOUT = "accent columnalign display displaystyle fence form linethickness mathvariant stretchy width"
_DEFINING = re.compile(r"\\(def|let|(re)?new(command|environment)|DeclareMathOperator)(?![a-zA-Z])")
_ENTITY = re.compile(r"&#x([0-9A-F]{5});")


def formula(tex: str, *, alone: bool = False) -> Element:
    """One that cannot be read says so in its place."""
    try:
        return _element(_converted(tex, alone))
    except ValueError as error:
        return el("span.alarm", UNREADABLE.format(formula=abridged(tex.strip(), 80), cause=error))


def _converted(tex: str, alone: bool) -> Node:
    from latex2mathml.converter import convert_to_element  # slow to load

    if len(tex) > LONGEST_FORMULA:
        raise ValueError(f"the limit is {LONGEST_FORMULA:,} characters")
    if _DEFINING.search(tex):
        raise ValueError("new commands cannot be defined")
    braces = re.sub(r"\\.", "", tex)
    if braces.count("{") != braces.count("}"):
        raise ValueError("its braces do not match")
    try:
        return convert_to_element(tex.replace("{aligned}", "{align*}"), display="block" if alone else "inline")
    except Exception:  # the library's errors have no common class
        raise ValueError("a part of it is missing or out of place") from None


def _element(node: Node) -> Element:
    """With only the tags and attributes that lay a formula out, so that none can link to anything."""
    text = node.text or ""
    if node.tag == "mi" and text.startswith("\\"):
        raise ValueError(f"{text} is not a known command")
    if len(node) != _ARITY.get(node.tag, len(node)):
        raise ValueError("a part of it is missing")
    element = el(
        node.tag if node.tag in _TAGS else "mrow",
        _ENTITY.sub(lambda code: chr(int(code[1], 16)), text) or None,
        map(_element, node),
    )
    element["attributes"] |= {name: value for name, value in node.items() if name in _LAYOUT.split()}
    return element


def as_text(tex: str) -> str:
    r"""For a file that holds no formulas.

    >>> as_text(r"P(H \mid E) = \frac{15}{100}")
    'P(H | E) = 15/100'
    """
    from pylatexenc.latex2text import LatexNodes2Text  # slow to load

    try:
        return LatexNodes2Text().latex_to_text("$" + re.sub(r"\\mid(?![a-z])", "|", tex) + "$")
    except Exception:  # as above
        return tex
