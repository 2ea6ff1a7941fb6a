"""A few counts that a lesson's own page takes from a paste. `web/page-counts.js` catches the paste, and has Undo."""

import re
from collections.abc import Sequence

from bayesviz.draw.elements import Element, el
from bayesviz.exact import quoted
from bayesviz.paste.count_table import CountTable, read_counts
from bayesviz.paste.pasted_text import count_in, plain_lines, splittings
from bayesviz.theorem.two_by_two import CELLS

_NEGATIVE_COUNT = re.compile(r"(?<![^\s,;|=\[])[-−]\d+(?![^\s,;|\]])")


def counts_history(parameters: Sequence[str], stored: str, boxes: str) -> Element:
    """Undo and Redo for these parameters of the link, `stored` under this name. `boxes` selects the counts' boxes."""
    widget = {"kind": "counts", "parameters": list(parameters), "stored": stored, "boxes": boxes}
    return el("span", key="counts", widget=widget)


def read_small_table(text: str) -> CountTable:
    try:
        return _folded(text) or read_counts(text)
    except ValueError:
        if below_zero := _NEGATIVE_COUNT.search(text):
            raise ValueError(f"{quoted(below_zero[0])} is negative, and a count cannot be.") from None
        raise


def _folded(text: str) -> CountTable | None:
    """Four counts alone, on one line or on four, as two rows of two."""
    lines = [line.strip().removeprefix("array").strip("[]()") for line in plain_lines(text) if line.strip()]
    rows = [split[0].cells for _, split in splittings(lines) if len(split) == 1] if len(lines) == 1 else [tuple(lines)]
    if len(lines) == 1:
        rows.append(tuple(lines[0].split(", ")))
    for row in rows:
        if len(row) == len(CELLS) and all(count_in(cell) is not None for cell in row):
            return CountTable((row[:2], row[2:]))
    return None
