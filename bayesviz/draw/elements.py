"""A page as plain data, whose text and attributes may be live. Text is only ever text: there is no HTML to parse."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import Formatter
from typing import NotRequired, TypeAlias, TypedDict, cast

from bayesviz.live import Flag, Live, Number, Text

Attribute: TypeAlias = Text | Number | Flag | None  # one that is False or None is left out
Argument: TypeAlias = "Attribute | Sequence[Argument] | Mapping[str, Argument]"  # JSON, which may hold live values
Action: TypeAlias = Sequence[Argument]  # a name from stage/web/actions.js, then its arguments
Widget: TypeAlias = Mapping[str, object]  # the `kind` of JavaScript that runs an element, and its settings


class Element(TypedDict):
    """As the browser gets it, in JSON."""

    tag: str
    when: Flag
    attributes: dict[str, Attribute]
    content: "list[Element | Text]"
    does: NotRequired[Action | None]
    key: NotRequired[str | None]
    widget: NotRequired[Widget]


Content: TypeAlias = "Element | Text | Iterable[Content] | None"
Row: TypeAlias = Iterable[Content]


def el(kind: str, *content: Content, when: Flag = True, **attributes: object) -> Element:
    """`el("p.note", …)` is a paragraph of class "note". It is in the page only `when` that holds.

    `does` is an action of `stage/web/actions.js`; `key` keeps an element, and its focus, from one page to the next.
    """
    tag, *classes = kind.split(".")
    special = {name: attributes.pop(name) for name in ("does", "key", "widget") if name in attributes}
    named = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    if classes:
        named["class"] = " ".join(classes)
    return cast("Element", {"tag": tag, "when": when, "attributes": named, "content": list(_flat(content)), **special})


def _flat(content: Iterable[Content]) -> Iterator[Element | Text]:
    for part in content:
        if isinstance(part, str | Live):
            yield part
        elif isinstance(part, dict):
            if part["when"] is not False:
                yield part  # type: ignore[misc]  # the only dictionaries in content are elements
        elif part is not None:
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


def phrase(template: str, **blanks: Content) -> list[Content]:
    """A whole sentence whose named blanks hold any content."""
    return [
        part for words, name, _, _ in Formatter().parse(template) for part in (words or None, name and blanks[name])
    ]
