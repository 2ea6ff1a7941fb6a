"""A pasted table of counts, such as a study's 2x2 table, less its title, headings and Total margins."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bayesviz.exact import amount, at_most, quoted
from bayesviz.learn.files.delimited import read_delimited
from bayesviz.learn.files.grid import Row
from bayesviz.present.wording import listed
from bayesviz.scenarios import limits

NOT_A_TABLE = "That is not a table of counts, which has at least two rows of two numbers."
DASHES = ("-", "–", "—", "−", "?")

_REMARK = re.compile(r"(?<=\d) ?\([^()\n]*\)")  # the (TP) of 90 (TP), or the (9%) of 90 (9%)
_TOTAL = re.compile(r"((row|column|grand) )?(tota(ls?|le|al|ux)|sum(s|me|a)?|all|gesamt|σ|合计|合計|всего|итого)\W*")
_TEST_WORDS = re.compile(r"test|screen|result|predict|scan|\bpos|\bneg|\bt ?[-+−]")
_TRUTH_WORDS = re.compile(r"disease|sick|healthy|\bill|condition|actual|tru[et]|cancer|infect|standard|\bd ?[-+−]")


@dataclass(frozen=True)
class CountTable:
    """Each row is a hypothesis and each column an outcome. Either has no names if the paste had none."""

    cells: tuple[Row, ...]
    rows: Row = ()
    columns: Row = ()
    had_totals: bool = False
    turned: bool = False  # are its rows the columns of the paste?
    oriented: bool = False  # did its headings show which way round it is?

    @property
    def counts(self) -> list[list[Fraction]]:
        return [[amount(cell, counting=True) for cell in line] for line in self.cells]

    def swapped(self) -> "CountTable":
        cells = tuple(zip(*self.cells, strict=True))
        return replace(self, cells=cells, rows=self.columns, columns=self.rows, turned=not self.turned)

    @property
    def told(self) -> str:
        """How it was read, for the visitor to check."""
        down, across = ("columns", "rows") if self.turned else ("rows", "columns")
        rows, columns = (listed([quoted(name) for name in names[:4]]) for names in (self.rows, self.columns))
        hypotheses = f"Its {len(self.cells)} {down} are read as {rows if 0 < len(self.rows) < 5 else 'the hypotheses'}"
        outcomes = f"its {len(self.cells[0])} {across} as {columns if 0 < len(self.columns) < 5 else 'the outcomes'}"
        return f"{hypotheses}, and {outcomes}.{' The totals are left out.' * self.had_totals}"


def count_in(cell: str) -> Fraction | None:
    """The number that a cell holds, if it holds one."""
    try:
        return None if cell.endswith(",") else amount(cell, counting=True)
    except ValueError:
        return None


def read_counts(text: str) -> CountTable:
    r"""Where the headings show that the rows are a test's results, the table is turned.

    >>> read_counts("90 10 100\n45 855 900\n135 865 1000").cells
    (('90', '10'), ('45', '855'))
    """
    at_most(limits.PASTED, text, "characters in a paste")
    text = _REMARK.sub("", text)
    likeliest, faults = read_delimited(text).separator, []
    for separator in dict.fromkeys([likeliest, *(mark for mark in "\t;| ," if mark in text)]):
        try:
            return _table(read_delimited(text, separator).rows, spaced=separator == " ")
        except ValueError as fault:
            faults.append(fault)
    raise next((fault for fault in faults if str(fault) != NOT_A_TABLE), faults[0])


def _numbers_ending(row: Row) -> Row:
    """The run of numbers at the end of a row, if it has two cells or more. A dash stands for a missing one."""
    cells, start = _trimmed(row), len(_trimmed(row))
    while start and (cells[start - 1] in DASHES or count_in(cells[start - 1]) is not None):
        start -= 1
    run = cells[start:]
    return run if len(run) > 1 and any(cell not in DASHES for cell in run) else ()


def _trimmed(row: Row) -> Row:
    return row[: max(place for place, cell in enumerate(row) if cell) + 1]


def _is_code(cell: str) -> bool:
    """Is it a name such as the 0 and 1 of a confusion matrix?"""
    return len(cell) == 1 and cell.isdecimal()


def _table(rows: Sequence[Row], *, spaced: bool) -> CountTable:
    places = [place for place, row in enumerate(rows) if _numbers_ending(row)]
    width = min((len(_numbers_ending(rows[place])) for place in places), default=0)
    if len(places) > 2 and _is_coded_heading(rows[places[0]], rows[places[1]]):
        places = places[1:]
    if len(places) < 2:
        raise ValueError(NOT_A_TABLE)
    above, body = rows[: places[0]], [_trimmed(row) for row in rows[places[0] : places[-1] + 1]]
    for row in [*body, *above[-1:], *rows[places[-1] + 1 :][:1]]:
        if not _numbers_ending(row) and (row in body or _is_spoilt(row, body[0])):
            raise ValueError(f"The row {quoted(' '.join(row))} lacks a count.")
    labels = [_label(row, width, spaced=spaced, headed=bool(above)) for row in body]
    cells = [row[-width:] for row in body]
    total_row = _total_among(cells, named=any(_TOTAL.fullmatch(label.lower()) for label in labels))
    named = any(_TOTAL.fullmatch(cell.lower()) for row in above[-2:] for cell in row[1:] or row)
    total_column = _total_among(list(zip(*cells, strict=True)), named=named)
    names = (_headings(row, body[0], width, total_column, spaced=spaced) for row in reversed(above))
    table = CountTable(
        tuple(_without(total_column, line) for place, line in enumerate(cells) if place != total_row),
        _without(total_row, labels) if all(_without(total_row, labels)) else (),
        next(filter(None, names), ()),
        had_totals=(total_row, total_column) != (None, None),
    )
    left, top = [cell for row in body for cell in row[:-width]], [*table.columns, *_group_heading(above)]
    table = replace(table, oriented=_leaning_to_test(left) != _leaning_to_test(top))
    return table.swapped() if _leaning_to_test(left) > _leaning_to_test(top) else table


def _is_coded_heading(first: Row, second: Row) -> bool:
    filled, below = ([cell for cell in row if cell] for row in (first, second))
    shorter = len(filled) < len(below) or len(_numbers_ending(first)) < len(_numbers_ending(second))
    return shorter and all(map(_is_code, _numbers_ending(first)))


def _is_spoilt(row: Row, sound: Row) -> bool:
    """Is it one of the table's rows, but for one count?"""
    numbers = [cell for cell in row if count_in(cell) is not None and not _is_code(cell)]
    return len(row) == len(sound) and len(numbers) == len(_numbers_ending(sound)) - 1


def _label(row: Row, width: int, *, spaced: bool, headed: bool) -> str:
    words = [cell for cell in row[:-width] if cell]
    if words and count_in(words[-1]) is not None and not (headed and _is_code(words[-1]) and len(words) == 1):
        raise ValueError(f"The row {quoted(' '.join(row))} has more numbers than another.")
    return " ".join(words if spaced else words[-1:])


def _without(total: int | None, line: Sequence[str]) -> Row:
    return tuple(cell for place, cell in enumerate(line) if place != total)


def _total_among(lines: Sequence[Row], *, named: bool) -> int | None:
    """Which line is the sum of the others? It is the last, or perhaps the first if a heading says Total."""
    if len(lines) < 3:
        return None
    columns = [[count_in(cell) or Fraction() for cell in column] for column in zip(*lines, strict=True)]
    for place in (len(lines) - 1, 0) if named else (len(lines) - 1,):
        if all(2 * column[place] == sum(column) for column in columns):
            return place
    wrong = [cell for cell, column in zip(lines[-1], columns, strict=True) if 2 * column[-1] != sum(column)]
    if named or 2 * len(wrong) < len(columns):
        raise ValueError(f"The total {quoted(wrong[0])} is not the sum of its counts. Correct it, or leave totals out.")
    return None


def _headings(row: Row, below: Row, width: int, total: int | None, *, spaced: bool) -> Row:
    """The names of the columns of counts, if this row holds them."""
    wanted = width - (total is not None)
    if not spaced and len(row) >= len(below):
        names = _without(total, row[len(below) - width : len(below)])
    else:
        words = [cell for cell in row if cell and not _TOTAL.fullmatch(cell.lower())]
        names = _phrases(words, wanted) if spaced else tuple(words)
        names = names[1:] if len(names) == wanted + 1 and len(below) > width else names
    return names if len(names) == wanted and all(names) else ()


def _phrases(words: Sequence[str], wanted: int) -> Row:
    """Headings of several words, put together again after a split at every space."""
    if len(words) == 2 * wanted and len({word.lower() for word in words[::2]}) == 1:  # test positive test negative
        return tuple(map(" ".join, zip(words[::2], words[1::2], strict=True)))
    phrases: list[str] = []
    for word in words:
        goes_on = phrases and len(words) > wanted and (phrases[-1][0].isupper() and not word[0].isupper())
        if goes_on or (phrases and phrases[-1].lower() in ("no", "not") and len(words) > wanted):
            phrases[-1] += f" {word}"
        else:
            phrases.append(word)
    return tuple(phrases)


def _group_heading(above: Sequence[Row]) -> Row:
    """Such as "Disease", set over the headings "yes" and "no"."""
    return above[-2] if len(above) > 1 and not above[-2][0] else ()


def _leaning_to_test(headings: Sequence[str]) -> int:
    """Above 0 if the headings speak of a test's result, and below if of the true state."""
    text = " ".join(headings).lower()
    return bool(_TEST_WORDS.search(text)) - 2 * bool(_TRUTH_WORDS.search(text))
