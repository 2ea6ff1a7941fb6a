"""Markdown with TeX, as elements. HTML and images stay text, and a link leads only to a web page or a mail address."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING

from bayesviz.draw.elements import Content, Element, el
from bayesviz.draw.tex import as_text, formula

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_SCHEMES = "http://", "https://", "mailto:"
FORMULA = re.compile(r"\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)")
_TABLE_ROW = re.compile(r"^ {0,3}\|.*", re.MULTILINE)


@cache
def _parser() -> MarkdownIt:
    """Prices such as $5 and $10 are no formula."""
    from markdown_it import MarkdownIt  # slow to load
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(_SCHEMES)

    parser = Parser("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("reference")
    return parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False, double_inline=True)


def _keeping_bars(row: re.Match[str]) -> str:
    """The bar of P(H|E) must not part a table's cells."""
    return FORMULA.sub(lambda tex: re.sub(r"(?<!\\)\|", r"\\|", tex[0]), row[0])


def parsed(text: str) -> SyntaxTreeNode:
    from markdown_it.tree import SyntaxTreeNode

    try:
        return SyntaxTreeNode(_parser().parse(_TABLE_ROW.sub(_keeping_bars, text)))
    except RecursionError:
        raise ValueError("This text is nested too deeply.") from None


def markdown(text: str) -> Element:
    return el("div.markdown", map(_content, parsed(text).children), dir="auto")


def _content(node: SyntaxTreeNode) -> Content:
    inside = [_content(child) for child in node.children]
    match node.type:
        case "text":
            return node.content
        case "softbreak":
            return " "
        case "image":
            return f"![{node.content}]({node.attrs['src']})"
        case "code_inline":
            return el("code", node.content)
        case "fence" | "code_block":
            return el("pre", el("code", node.content))
        case "math_inline" | "math_inline_double" | "math_block":
            return formula(node.content, alone=node.type != "math_inline")
        case "link":
            return el("a", inside, href=node.attrs["href"], target="_blank", rel="noreferrer")
        case "ordered_list":
            return el("ol", inside, start=str(node.attrs.get("start", 1)))
    return inside if node.type == "inline" or node.hidden else el(node.tag, inside)


def plain_text(text: str) -> str:
    """Its words, for a file or a title.

    >>> plain_text("# A **rare** $x^2$ thing\\n\\n- one\\n- two")
    'A rare x^2 thing\\n\\none\\n\\ntwo'
    """
    blocks = (node for node in parsed(text).walk() if node.type in ("inline", "math_block", "fence", "code_block"))
    return "\n\n".join("".join(map(_words, block.walk())).strip() for block in blocks)


def _words(node: SyntaxTreeNode) -> str:
    if node.type.startswith("math"):
        return as_text(node.content)
    return " " if node.type.endswith("break") else "" if node.children or node.is_nested else node.content
