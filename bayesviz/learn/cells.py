"""What one cell holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

from bayesviz.learn.letters import marks

MISSING = ("NA", "N/A", "#N/A", "NaN", "null")  # besides an empty cell; "?" and "None" may well be answers
LARGEST_NUMBER = 1e100  # its square still fits a float

# All that str.strip takes off, but for four control characters that Weka writes as values.
SPACES = "".join(filter(str.isspace, map(chr, [*range(0x1C), *range(0x20, 0x3001)])))

_NO_NUMBER = {"", "?", "-", "–", "—", ".", "none", *map(str.casefold, MISSING)}
_ERROR = re.compile(r"#(div/0!|value!|ref!|name\?|num!|null!|spill!|calc!|error!|#+)|err:\d{3}|[-+]?inf(inity)?")
_SPACES = " \u00a0\u202f"
_UNITS = str.maketrans("−", "-", f"$€£%{_SPACES}")
_FULL_WIDTH = re.compile("[！-～]")  # as East Asian keyboards type ASCII
_NUMBERS = {
    decimal: re.compile(
        rf"[-+−]?([$€£][{_SPACES}]?)?"
        rf"((\d+|[1-9]\d{{0,2}}(?P<mark>[{other}'’{_SPACES}])\d{{3}}((?P=mark)\d{{3}})*)([{decimal}]\d*)?|[{decimal}]\d+)"
        rf"([eE][-+]?\d+)?([{_SPACES}]?[%$€£])?"
    )
    for decimal, other in ((".", ","), (",", "."))
}


def as_text(cell: object) -> str:
    """A cell as text: empty for None and for pandas' own blanks, and 3 for 3.0."""
    if isinstance(cell, str):
        return cell
    text = str(cell)
    if text in ("None", "nan", "<NA>", "NaT"):
        return ""
    return text.removesuffix(".0") if isinstance(cell, float) else text


def as_list(items: object, what: str) -> Iterable[object]:
    """The items, unless they are one string or a table: looping over those would give letters or headings."""
    if isinstance(items, str | bytes) or getattr(items, "ndim", 1) != 1 or not isinstance(items, Iterable):
        kind = "one string" if isinstance(items, str) else f"a {type(items).__name__}"
        raise ValueError(f"Give a list of {what}, not {kind}.")
    return items


def plain(text: str) -> str:
    """Text without the differences that people don't mean: case, width, outer spaces, how an accent is stored."""
    text = text.strip(SPACES).casefold()
    return text if text.isascii() or _piled_accents().search(text) else unicodedata.normalize("NFC", _narrowed(text))


@cache
def _piled_accents() -> re.Pattern[str]:
    """Unicode allows for 30, and putting more in order takes quadratic time. A first test passes over Latin letters."""
    return re.compile(f"[\u0300-\U0010ffff](?<=[{marks()}])[{marks()}]{{30}}")


def _narrowed(text: str) -> str:
    return _FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def is_blank(text: str) -> bool:
    """Is it a usual way to write that a number is missing?"""
    return plain(text) in _NO_NUMBER


def is_error(text: str) -> bool:
    """Is it what a spreadsheet or a program writes where a calculation failed?"""
    return bool(_ERROR.fullmatch(plain(text)))


def without_marks(text: str, decimal: str) -> str | None:
    """A number with this decimal mark, rewritten with a point and no thousands marks; None if it is not one.

    >>> without_marks("1.234,5", ","), without_marks("1.234,5", ".")
    ('1234.5', None)
    """
    if not (found := _NUMBERS[decimal].fullmatch(text)):
        return None
    return (text.replace(found["mark"], "") if found["mark"] else text).replace(",", ".")


def number(text: str) -> float | None:
    """A cell's value, or None if it is not a number or, like 3,750, could be either of two.

    >>> number("39,1"), number("$1,200.50"), number("3,750"), number("inf")
    (39.1, 1200.5, None, None)
    """
    text = text if text.isascii() else _narrowed(text)
    try:
        value = float(text)
    except ValueError:
        readings = {written for mark in ".," if (written := without_marks(text, mark))}
        if len(readings) != 1:
            return None
        value = float(readings.pop().translate(_UNITS))
    return value if abs(value) < LARGEST_NUMBER and "_" not in text else None


class Categories:
    """Finds a cell among known values: by its text or else, since a spreadsheet saves 01 as 1, by its number.

    >>> [Categories(["01", "1.1", "1.10", "Yes"]).place(cell) for cell in ("yes", "1", "1.10", "1.100", "2")]
    [3, 0, 2, None, None]
    """

    def __init__(self, values: Iterable[str]) -> None:
        self.by_text = {plain(value): place for place, value in enumerate(values)}
        numbers = {place: _short_number(text) for text, place in self.by_text.items()}
        times = Counter(numbers.values())
        self._by_number = {value: at for at, value in numbers.items() if value is not None and times[value] == 1}

    def place(self, cell: str) -> int | None:
        if (text := plain(cell)) in self.by_text or not self._by_number:
            return self.by_text.get(text)
        return None if (value := _short_number(text)) is None else self._by_number.get(value)


def _short_number(text: str) -> float | None:
    """A float cannot tell longer numbers apart."""
    return number(text) if len(text) <= 15 else None
