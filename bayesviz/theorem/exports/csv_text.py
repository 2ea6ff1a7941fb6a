"""Rows as the text of a CSV file, in which text stays text for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from bayesviz.theorem.exports.report import Entry, entry_text

_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def csv_text(rows: Iterable[Iterable[Entry]]) -> str:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)  # or a locale that splits at semicolons could start a formula
    writer.writerows([inert(cell) if isinstance(cell, str) else entry_text(cell) for cell in row] for row in rows)
    return "\N{BYTE ORDER MARK}" + file.getvalue()  # the mark tells Excel that it is UTF-8


def inert(text: str) -> str:
    """
    >>> inert("=1+1"), inert("-2.5")
    ("'=1+1", '-2.5')
    """
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula and not _NUMBER.fullmatch(text) else text
