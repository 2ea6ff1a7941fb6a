"""HTML in which all text is escaped, for the page and the worksheet."""

from html import escape

from bayesviz.practice.question import Rows


class Html(str):
    """Text that is markup already. Any other text is escaped."""


def tag(kind: str, *content: str, **attributes: str) -> Html:
    name, *classes = kind.split(".")
    named = {"class": " ".join(classes), **{key.replace("_", "-"): value for key, value in attributes.items()}}
    opening = "".join(f' {key}="{escape(value)}"' for key, value in named.items() if value)
    inside = "".join(part if isinstance(part, Html) else escape(part) for part in content)
    return Html(f"<{name}{opening}>{inside}</{name}>")


def table(rows: Rows) -> Html:
    head, *body = rows
    heads = tag("thead", tag("tr", *(tag("th", cell, scope="col") for cell in head)))
    lines = (tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells)) for name, *cells in body)
    return tag("table", heads, tag("tbody", *lines))
