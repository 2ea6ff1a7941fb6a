"""The operations of live values that write and measure text."""

import unicodedata
from bisect import bisect

from bayesviz.live import Live, Number, Plain, Text, operation
from bayesviz.live.blanks import has_blank


@operation
def scientific(value: Plain) -> str:
    """A float as a program prints it."""
    return f"{float(value):.2e}".replace("e-0", "e-").replace("e+0", "e+") if value else "0.0"


@operation
def fixed(units: Plain, places: Plain) -> str:
    """A whole number with its point moved left, less trailing zeros: 7410 and 3 give 7.41."""
    digits = str(int(units)).zfill(int(places) + 1)
    point = len(digits) - int(places)
    return f"{digits[:point]}.{digits[point:]}".rstrip("0").rstrip(".")


@operation
def grouped(whole: Plain) -> str:
    return f"{int(whole):,}"


@operation
def raised(whole: Plain) -> str:
    return str(int(whole)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


@operation
def join(*parts: Plain | str) -> str:
    """Text end to end. Numbers are coordinates, written to a hundredth."""
    return "".join(part if isinstance(part, str) else f"{float(part):.2f}" for part in parts)


def _breadth(text: str, size: Plain) -> float:
    return size * sum(1.0 if unicodedata.east_asian_width(letter) in "WF" else 0.54 for letter in text)


def breadth(text: Text, size: Number) -> Number:
    """How wide text is, in pixels. An estimate here; the browser measures."""
    if isinstance(text, Live) or isinstance(size, Live) or has_blank(text):
        return Live("breadth", text, size)
    return _breadth(text, size)


def clip(text: Text, size: Number, room: Number) -> Text:
    """Text cut short with an ellipsis, if it must be, to fit the room."""
    if isinstance(text, Live) or isinstance(size, Live) or isinstance(room, Live) or has_blank(text):
        return Live("clip", text, size, room)

    def cut(length: int) -> str:
        return text[:length].rstrip() + "…"

    if _breadth(text, size) <= room:
        return text
    fits = bisect(range(1, len(text)), float(room), key=lambda length: _breadth(cut(length), size))
    return cut(fits) if fits else ""
