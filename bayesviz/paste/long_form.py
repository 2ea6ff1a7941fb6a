"""A table printed as a list, with a line for each pair of values and its count.

R's `as.data.frame(table())`, dplyr's `count()` and pandas' `value_counts()` print these.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bayesviz.paste.pasted_text import Row, count_in, splittings

_AROUND = re.compile(r"\s*(Name: |dtype: |A tibble: |Groups: )")
_COUNT_HEADINGS = ("freq", "n", "count", "size", "0")
LEAST_LISTED = 0.6  # of all the pairs, as those with no case may be left out


class LongForm(NamedTuple):
    """The fields of a `CountTable`, in order."""

    cells: tuple[Row, ...]
    rows: Row
    columns: Row
    row_title: str
    column_title: str


def long_form(lines: list[str]) -> LongForm | None:
    """
    >>> long_form(["test ill n", "+ yes 90", "+ no 45", "- no 855"])
    LongForm(cells=(('90', '45'), ('0', '855')), rows=('+', '-'), columns=('yes', 'no'), \
row_title='test', column_title='ill')
    """
    lines = [line for line in lines if line.strip() and not _AROUND.match(line)]
    found = (_crossed(rows[0], rows[1:]) for rows in _ways_to_split(lines) if len(rows) > 3) if lines else ()
    return next(filter(None, found), None)


def _ways_to_split(lines: list[str]) -> Iterator[list[Row]]:
    """A value may have spaces in it. Then pandas parts values by two spaces, and R ends each under its heading."""
    for _, parted in splittings(lines):
        yield [line.filled for line in parted]
    yield [tuple(re.split(r" {2,}", line.strip())) for line in lines]
    words = list(re.finditer(r"\S+", lines[0]))
    if len(words) == 3 and all(len(line.rstrip()) == words[-1].end() for line in lines):
        ends = [len(str(len(lines) - 1)), *(word.end() for word in words)]
        yield [tuple(line[start:end].strip() for start, end in pairwise(ends)) for line in lines]


def _crossed(heading: Row, body: list[Row]) -> LongForm | None:
    if len(heading) == 3 and all(len(line) == 4 and line[0].isdecimal() for line in body):
        body = [line[1:] for line in body]  # the lines' numbers
    if len(heading) not in (2, 3) or len(body[0]) != 3 or any(len(line) not in (2, 3) for line in body):
        return None
    counts, first = dict[tuple[str, str], str](), ""
    for *values, count in body:
        first = values[0] if len(values) == 2 else first  # pandas does not repeat it
        counts[first, values[-1]] = count
    rows, columns = (tuple(dict.fromkeys(values)) for values in zip(*counts, strict=True))
    if len(counts) < len(body) or any(count_in(count) is None for count in counts.values()):
        return None
    if min(len(rows), len(columns)) < 2 or max(len(rows), len(columns)) == len(body):
        return None
    could_be_counts = all(count_in(value) is not None for value in columns)
    if could_be_counts and len(heading) == 3 and heading[2].lower() not in _COUNT_HEADINGS:
        return None
    if len(counts) < LEAST_LISTED * len(rows) * len(columns):
        return None
    cells = tuple(tuple(counts.get((row, column), "0") for column in columns) for row in rows)
    return LongForm(cells, rows, columns, heading[0], heading[1])
