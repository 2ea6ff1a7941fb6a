"""Decimal commas, thousands marks and units, which only a whole column or file can tell apart."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from bayesviz.learn.cells import is_blank, without_marks
from bayesviz.learn.profile import FEW_VALUES, MOSTLY, is_number

MARKS = {".": "point", ",": "comma"}
SAMPLE = 100

_GROUPING = re.compile(r"[,'’\s]")
_WITH_UNIT = re.compile(r"(.*\d)(?: ([^\W\d]{1,10}|°[CF]?|[a-z]+/[a-zA-Z]+)| ?([kmcµ]?[gm]|°[CF]?))")

Readings: TypeAlias = dict[str, dict[str, str]]  # decimal mark -> cell -> the same number, written plainly


def shared_unit(cells: Sequence[str]) -> str:
    """The unit after every measurement in a column, as in "39.1 mm". It is empty for any other column."""
    if not any(map(_WITH_UNIT.fullmatch, cells[:SAMPLE])):
        return ""
    found = [_WITH_UNIT.fullmatch(text) for text in set(cells) if not is_blank(text) and not is_number(text)]
    units = {(each[2] or each[3]) if each and is_number(each[1]) else "" for each in found}
    return units.pop() if len(units) == 1 and len(found) > FEW_VALUES else ""


def readings(cells: Sequence[str]) -> Readings:
    """The decimal marks that best fit a column of numbers. None fits any other column."""
    if not _GROUPING.search("".join(cells)) and any(map(_needs_point, cells[:SAMPLE])):
        return {".": {}}  # the usual case, with nothing to rewrite
    texts = [text for text in dict.fromkeys(cells) if not text.isdecimal() and not is_blank(text)]
    allowed = (1 - MOSTLY) * len(cells)
    fits = {mark: _rewritten(texts, mark, allowed) for mark in MARKS}
    most = max(map(len, fits.values()))
    return {mark: fit for mark, fit in fits.items() if len(fit) == most > 0}


def _needs_point(text: str) -> bool:
    return bool(without_marks(text, ".")) and not without_marks(text, ",")


def _rewritten(texts: list[str], mark: str, strays: float) -> dict[str, str]:
    numbers = {}
    for text in texts:
        if number := without_marks(text, mark):
            numbers[text] = number
        elif (strays := strays - 1) < 0:
            return {}
    return numbers


def likeliest_mark(columns: Sequence[Readings], separator: str, usual: str | None = None) -> str:
    """The mark of the columns that leave no doubt. Failing that and the `usual`, semicolons go with decimal commas."""
    sure = [mark for fits in columns if len(fits) == 1 for mark in fits]
    if sure:
        return max(MARKS, key=sure.count)
    commas = any("," in text for fits in columns for text in fits.get(",", ()))
    return usual or ("," if separator == ";" and commas else ".")


def doubtful(fits: Readings) -> str | None:
    """A cell such as 3,750, in a column where nothing says which it means."""
    if len(fits) < len(MARKS):
        return None
    return next((text for text, number in fits["."].items() if number != fits[","].get(text)), None)
