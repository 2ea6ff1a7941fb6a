"""Where in a file's rows the table is: under any title, with or without a header, above any footnote."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile, zip_longest
from typing import TypeVar

from bayesviz.learn.cells import is_blank, number, plain
from bayesviz.learn.files.grid import MOST_TITLE_ROWS, Row
from bayesviz.learn.profile import LABEL_NAMES, Profile, is_number
from bayesviz.tables import says_total

SAMPLE = 1000
AVERAGES = {"mean", "average"}

Item = TypeVar("Item")


def sample(rows: Sequence[Item]) -> Sequence[Item]:
    """Rows from all over, since a file may be sorted."""
    return rows if len(rows) <= SAMPLE else random.Random(0).sample(rows, SAMPLE)


def width(row: Row) -> int:
    """Up to the last cell that holds something."""
    return next(place for place in range(len(row), 0, -1) if row[place - 1])


def commonest(numbers: Iterable[int]) -> int:
    counts = Counter(numbers)
    return max(counts, key=lambda value: (counts[value], value))


def remarks(rows: Sequence[Row]) -> int:
    """How many rows at the start are remarks: far shorter than the table's, and not led by one of its values."""
    usual = commonest(map(width, sample(rows)))
    leads = Counter(plain(row[0]) for row in rows if width(row) > 1)

    def is_remark(row: Row) -> bool:
        last, lone = width(row) - 1, sum(map(bool, row)) == 1
        if lone and last and sum(other[last : last + 1] == row[last : last + 1] for other in rows) > 1:
            return False  # a row that has nothing but its label
        short = width(row) <= usual / 2 or (lone and usual > 1)
        return short and not (row[0] and leads[plain(row[0])] > (width(row) > 1)) and not is_number(row[0])

    return len(list(takewhile(is_remark, rows[: min(MOST_TITLE_ROWS, len(rows)) - 1])))


def footer_rows(rows: Sequence[Row]) -> int:
    """Remarks at the end, and above them a row of totals or averages."""
    count = remarks(rows[::-1])
    *above, last = rows[: len(rows) - count]
    name, *cells = filter(None, last)
    summary = _names_a_summary(name) and bool(cells) and all(map(is_number, cells))
    return count + (summary and len(above) > 1 and not any(name in row for row in above))


def _names_a_summary(name: str) -> bool:
    """Not "All", which may be a case's label: these rows are not checked to add up."""
    word = plain(name).rstrip(":")
    return word in AVERAGES or (says_total(word) and not word.startswith("all"))


def title_rows(rows: Sequence[Row]) -> int:
    """A title may be as wide as a narrow table, but it shares no cell with it, and is above the label's name."""
    counts = Counter(plain(cell) for row in rows[:SAMPLE] for cell in row if cell)
    strangers = takewhile(lambda row: all(counts[plain(cell)] <= 1 for cell in row), rows[:-1][:MOST_TITLE_ROWS])
    named = (place for place, row in enumerate(strangers) if LABEL_NAMES.intersection(map(plain, row)))
    return max(next(named, 0), remarks(rows))


def is_units_row(rows: Sequence[Row]) -> bool:
    """Is the first row, under a header, one of units? It has text above numbers, and nothing above other cells."""
    if any(map(is_number, rows[0])) or min(len(rows), len(rows[0])) < 2:
        return False
    columns = zip(rows[0], map(Profile, zip_longest(*sample(rows[1:]), fillvalue="")), strict=False)
    return all(below.is_measured or top in ("", "-") for top, below in columns)


def has_header(rows: Sequence[Row]) -> bool:
    """Does the first row stand out from the rest? Each column has a vote."""
    some = sample(rows[1:])
    below = [row for row in some if row != rows[0]]
    if len(some) - len(below) > max(1, len(some) / 4):
        return False  # joined files repeat their header, but not this often
    if below and all(len(row) == len(rows[0]) + 1 for row in below):
        return True  # R has no name for its column of row names
    profiles = map(Profile, zip_longest(*below, fillvalue=""))
    columns = list(zip(map(plain, rows[0]), profiles, strict=False))
    votes = [_vote(top, column) for top, column in columns]
    return sum(votes) > 0 or not any(votes) or _counts_columns(columns)


def _counts_columns(columns: list[tuple[str, Profile]]) -> bool:
    """Is the first row 0, 1, 2, …, which is how pandas names columns, and unlikely to be data?"""
    numbered = [(top, column) for top, column in columns if top.isdecimal()]
    in_order = [top for top, _ in numbered] == list(map(str, range(len(numbered))))
    unlike = len(numbered) > 4 or any(not column.has_counts for _, column in numbered)
    others = [(top, column) for top, column in columns if top and not top.isdecimal()]
    return (
        len(numbered) > 1
        and in_order
        and unlike
        and not any(is_number(top) or top in column.counts for top, column in others)
    )


def _vote(top: str, below: Profile) -> float:
    """Above 0 if a column's first cell looks like its name, and below 0 if it looks like a value."""
    if is_blank(top):
        return 0
    if top in below.counts:
        return -1
    if top in LABEL_NAMES:
        return math.inf
    if below.has_numbers:
        return (-1 if _is_near(top, below) else -0.1) if is_number(top) else 1.5
    return -1 if below.is_prose and len(top.split()) > 2 else int(below.repeats)


def _is_near(top: str, below: Profile) -> bool:
    """Is a number of about the size of those below it? A year that names a column seldom is."""
    value, values = number(top), [value for text in below.counts if (value := number(text)) is not None]
    return value is None or not values or abs(value) <= 10 * max(map(abs, values))
