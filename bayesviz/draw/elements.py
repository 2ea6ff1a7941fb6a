"""A page as plain data, whose text and attributes may be live. Text is only ever text: there is no HTML to parse."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from bayesviz.live import Flag, Live, Text

Action: TypeAlias = Sequence[object]  # a name from stage/web/actions.js, then its arguments
Element: TypeAlias = dict[str, Any]  # as the browser gets it, in JSON
Content: TypeAlias = "Element | Text | Iterable[Content] | None"
Row: TypeAlias = Iterable[Content]


def el(kind: str, *content: Content, when: Flag = True, **attributes: object) -> Element:
    """`el("p.note", …)` is a paragraph of class "note". It is in the page only `when` that holds.

    `does` is an action of `stage/web/actions.js`; `key` keeps an element, and its focus, from one page to the next.
    """
    tag, *classes = kind.split(".")
    special: Element = {name: attributes.pop(name) for name in ("does", "key", "widget") if name in attributes}
    named = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    if classes:
        named["class"] = " ".join(classes)
    return {"tag": tag, "when": when, "attributes": named, "content": list(_flat(content)), **special}


def _flat(content: Iterable[Content]) -> Iterator[Element | Text]:
    for part in content:
        if isinstance(part, str | Live) or (isinstance(part, dict) and part["when"] is not False):
            yield part
        elif part is not None and not isinstance(part, dict):
            yield from _flat(part)


def between(separator: Content, parts: Iterable[Content]) -> list[Content]:
    return [piece for part in parts for piece in (separator, part)][1:]


def table(caption: Content, heads: Iterable[Content], rows: Iterable[Row]) -> Element:
    """Each row begins with its own heading."""

    def row(first: Content, *rest: Content) -> Element:
        return el("tr", el("th", first, scope="row"), (el("td", cell) for cell in rest))

    head = el("thead", el("tr", (el("th", text, scope="col") for text in heads)))
    body = el("tbody", (row(*cells) for cells in rows))
    return el("div.scrolls", el("table", el("caption", caption), head, body), tabindex="0")
