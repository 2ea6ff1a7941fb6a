"""Where in a file's rows the table is: under any title, with or without a header, above any footnote."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile, zip_longest

from bayesviz.learn.cells import is_blank, plain
from bayesviz.learn.files.grid import MOST_TITLE_ROWS, Row
from bayesviz.learn.profile import LABEL_NAMES, Profile, is_number

SAMPLE = 1000


def sample(rows: Sequence[Row]) -> Sequence[Row]:
    """Rows from all over, since a file may be sorted."""
    return rows if len(rows) <= SAMPLE else random.Random(0).sample(rows, SAMPLE)


def width(row: Row) -> int:
    """Up to the last cell that holds something."""
    return next(place for place in range(len(row), 0, -1) if row[place - 1])


def commonest(numbers: Iterable[int]) -> int:
    counts = Counter(numbers)
    return max(counts, key=lambda number: (counts[number], number))


def remarks(rows: Sequence[Row]) -> int:
    """How many rows at the start are remarks: far shorter than the table's, and not led by one of its values."""
    usual = commonest(map(width, sample(rows)))
    leads = Counter(plain(row[0]) for row in rows if width(row) > 1)

    def is_remark(row: Row) -> bool:
        short = width(row) <= usual / 2 or sum(map(bool, row)) == 1 < usual
        return short and not (row[0] and leads[plain(row[0])] > (width(row) > 1)) and not is_number(row[0])

    return len(list(takewhile(is_remark, rows[: min(MOST_TITLE_ROWS, len(rows)) - 1])))


def title_rows(rows: Sequence[Row]) -> int:
    """A title may be as wide as a narrow table, but it shares no cell with it, and is above the label's name."""
    counts = Counter(plain(cell) for row in rows[:SAMPLE] for cell in row if cell)
    strangers = takewhile(lambda row: all(counts[plain(cell)] <= 1 for cell in row), rows[:-1][:MOST_TITLE_ROWS])
    named = (place for place, row in enumerate(strangers) if LABEL_NAMES.intersection(map(plain, row)))
    return max(next(named, 0), remarks(rows))


def has_header(rows: Sequence[Row]) -> bool:
    """Does the first row stand out from the rest? Each column has a vote."""
    some = sample(rows[1:])
    below = [row for row in some if row != rows[0]]
    if len(some) - len(below) > max(1, len(some) / 4):
        return False  # joined files repeat their header, but not this often
    columns = zip(rows[0], zip_longest(*below, fillvalue=""), strict=False)
    votes = [_vote(plain(top), Profile(cells)) for top, cells in columns]
    return sum(votes) > 0 or not any(votes)


def _vote(top: str, below: Profile) -> float:
    if is_blank(top):
        return 0
    if top in below.counts:
        return -1
    if top in LABEL_NAMES or (below.has_numbers and not is_number(top)):
        return math.inf
    if below.has_numbers or (below.is_prose and len(top.split()) > 2):
        return -1
    return int(below.repeats)
