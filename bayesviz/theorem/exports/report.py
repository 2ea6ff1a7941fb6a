"""What a page has on show, as one plain value. The LaTeX and CSV files are both written from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Number, Text, plain

Entry: TypeAlias = Text | Number  # never live
_DIGITS = Context(prec=15)  # a float could underflow


class Table(NamedTuple):
    """Each row begins with its own heading."""

    caption: Text
    heads: Sequence[Text]
    rows: Sequence[Sequence[Entry]]


@dataclass(frozen=True)
class Report:
    title: str = ""
    story: str = ""
    credit: str = ""
    answer: str = ""  # the sentence over the picture
    working: Sequence[str] = ()  # lines of LaTeX that lead to the answer
    data: Table | None = None  # unrounded numbers, which a spreadsheet has in place of the working
    tables: Sequence[Table] = ()  # the figures, as the page writes them


def entry_text(entry: Entry) -> str:
    """A number keeps fifteen digits."""
    if isinstance(entry := plain(entry), str):
        return entry
    exact = Fraction(entry)
    return f"{entry:.12g}" if isinstance(entry, float) else str(_DIGITS.divide(exact.numerator, exact.denominator))


def one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def _shown(content: Content) -> list[Element | str]:
    return [plain(part) for part in el("div", content)["content"] if not isinstance(part, dict) or plain(part["when"])]


def text_in(content: Content) -> str:
    """Of markup that holds no live value.

    >>> text_in(("1 ", el("b", "in 2"), el("i", "hidden", when=False)))
    '1 in 2'
    """
    return "".join(part if isinstance(part, str) else text_in(part["content"]) for part in _shown(content))


def _elements(content: Content, *tags: str) -> Iterator[Element]:
    for part in _shown(content):
        if isinstance(part, dict):
            yield from [part] if part["tag"] in tags else _elements(part["content"], *tags)


def tables_in(content: Content) -> list[Table]:
    """Those on show in a part of a page that holds no live value."""

    def read(table: Element) -> Table:
        heads, *rows = ([text_in(cell) for cell in _elements(row, "th", "td")] for row in _elements(table, "tr"))
        return Table(text_in(_elements(table, "caption")), heads, rows)

    return [read(table) for table in _elements(content, "table")]
