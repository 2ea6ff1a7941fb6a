"""A pasted table of counts, as it was laid out. Which way round it is, only the visitor can say."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain, groupby, pairwise

from bayesviz.exact import at_most, quoted
from bayesviz.paste.long_form import long_form
from bayesviz.paste.pasted_text import DASHES, SPACES, Line, Row, count_in, plain_lines, splittings
from bayesviz.scenario import limits
from bayesviz.tables import says_total

NOT_A_TABLE = "That is not a table of counts, which has at least two rows of two numbers."

_REMARK = re.compile(r"(?<=\d) ?\([^()]{0,40}\)|(?<=\t)[a-dn] ?= ?(?=\d)")  # in 90 (9%), and in a = 90
_COMPARISONS = ("<", ">", "≤", "≥", "<=", ">=", "=")
_LONGEST_TITLE = 30


@dataclass(frozen=True)
class CountTable:
    """Its rows or its columns have no names if the paste had none."""

    cells: tuple[Row, ...]
    rows: Row = ()
    columns: Row = ()
    row_title: str = ""  # what the rows are of, such as "Prediction"
    column_title: str = ""
    had_totals: bool = False  # were any left out?
    rows_settled: bool = False  # is it known that no row is a total?
    columns_settled: bool = False

    @cached_property
    def counts(self) -> list[list[Fraction]]:
        """A dash counts as 0."""
        return [[count_in(cell) or Fraction() for cell in line] for line in self.cells]

    def swapped(self) -> "CountTable":
        return CountTable(
            tuple(zip(*self.cells, strict=True)),
            *(self.columns, self.rows, self.column_title, self.row_title),
            *(self.had_totals, self.columns_settled, self.rows_settled),
        )

    def without_row(self, total: int) -> "CountTable":
        cells, rows = (self.cells[:total] + self.cells[total + 1 :]), (self.rows[:total] + self.rows[total + 1 :])
        return replace(self, cells=cells, rows=rows, had_totals=True, rows_settled=True)

    def headed_by_first_row(self) -> "CountTable | None":
        """The table if its first row is no counts but the names of its columns, such as years, where that could be."""
        first = self.cells[0]
        if self.columns or len(self.cells) < 3 or len(set(first)) < len(first) or not all(map(str.isdecimal, first)):
            return None
        return replace(
            self, cells=self.cells[1:], rows=self.rows[1:], columns=first, column_title="".join(self.rows[:1])
        )

    def sums_wrongly(self, row: int) -> list[str]:
        """The cells of a row that are not the sum of the others in their column."""
        columns = zip(self.cells[row], zip(*self.counts, strict=True), strict=True)
        return [cell for cell, column in columns if 2 * column[row] != sum(column)]

    @property
    def possible_total(self) -> int | None:
        """The last or first row, if it looks like the sum of the others but no heading says so."""
        if self.rows_settled or len(self.cells) < 3:
            return None
        ends = (len(self.cells) - 1, 0)
        return next((row for row in ends if 2 * len(self.sums_wrongly(row)) < len(self.cells[0])), None)


def read_counts(text: str) -> CountTable:
    r"""The first table in a text, less the totals that its headings name.

    >>> read_counts("yes no Total\n90 10 100\n45 855 900").cells
    (('90', '10'), ('45', '855'))
    """
    lines, faults = [_REMARK.sub("", line) for line in plain_lines(text)], []
    if listed := long_form(lines):
        return _less_totals(_within_limits(CountTable(*listed)))
    for separator, rows in splittings(lines):
        try:
            return _less_totals(_table(rows, spaced=separator == SPACES))
        except ValueError as fault:
            faults.append(fault)
    if dotted := re.search(r"(?<![\d.])[1-9]\d{0,2}\.\d{3}(?![\d%])", text):
        faults.append(ValueError(f"{quoted(dotted[0])} could mean thousands or a decimal. Leave the point out."))
    raise next((fault for fault in faults if str(fault) != NOT_A_TABLE), ValueError(NOT_A_TABLE))


def _less_totals(table: CountTable) -> CountTable:
    return _less_total_row(_less_total_row(table).swapped()).swapped()


def _less_total_row(table: CountTable) -> CountTable:
    """A row called "All" or "Sum" may be no total, as ALL is a leukaemia. One called "Total" has to add up."""
    for row in (len(table.rows) - 1, 0) if len(table.rows) > 2 else ():
        if says_total(table.rows[row]) and not table.sums_wrongly(row):
            return table.without_row(row)
        if says_total(table.rows[row]) and table.rows[row] != "ALL":
            wrong = quoted(table.sums_wrongly(row)[0])
            raise ValueError(f"The total {wrong} is not the sum of its counts. Correct it, or leave totals out.")
    if named := [name for name in table.rows if says_total(name) and name != "ALL"]:
        raise ValueError(f"{quoted(named[0])} should be the first or last of three or more. Paste the counts alone.")
    return table


def _is_number(cell: str) -> bool:
    """A band called "15 to 34" or a titre of 1:40 could be read as odds, but is a name."""
    return count_in(cell) is not None and ":" not in cell and "to" not in cell


def _numbers_ending(line: Line) -> Row:
    """The run of numbers at the end of a line, if it has two or more. A dash in it stands for a missing one."""
    cells, start = line.cells, len(line.cells)
    while start and (cells[start - 1] in DASHES or _is_number(cells[start - 1])):
        start -= 1
    if len(cells) - start > 2 and cells[start] in DASHES:  # the sign of "Test -"
        start += 1
    run = cells[start:]
    return run if len(run) > 1 and any(cell not in DASHES for cell in run) else ()


def _are_codes(cells: Sequence[str], firsts: Sequence[int] = (0, 1)) -> bool:
    """Are they names such as the 0 and 1 of a confusion matrix, or the 1, 2 and 3 of a list?"""
    names = [cell.removesuffix(".0") for cell in cells if not says_total(cell)]
    runs = [[str(first + place) for place in range(len(names))] for first in firsts] + [["-1", "1"]]
    return len(names) > 1 and any(names in (run, run[::-1]) for run in runs)


def _table(lines: list[Line], *, spaced: bool) -> CountTable:
    above, body = _parts(lines)
    if len(body) > 2 and _is_heading(body[0], body[1:], above):
        above, body = [*above, body[0]], body[1:]
    body[-1] = _with_grand_total(body)
    width = min(len(_numbers_ending(line)) for line in body)
    at_most(2 * limits.CELLS, width * len(body), "cells in a pasted table")
    if width > 2 and _names_the_rows(above, body, width, spaced=spaced):
        width -= 1
    place, columns = _headings(above, body[0], width, spaced=spaced)
    rows = [_label(line, width, spaced=spaced, headed=bool(columns)) for line in body]
    if all(rows[:-1]) and not rows[-1]:
        rows[-1] = f"row {len(rows)}"
    titles = _titles(above, place, columns, spaced=spaced) if columns else ("", "")
    table = CountTable(tuple(line.cells[-width:] for line in body), tuple(rows) if all(rows) else (), columns, *titles)
    return _within_limits(table)


def _within_limits(table: CountTable) -> CountTable:
    at_most(2 * limits.CELLS, len(table.cells) * len(table.cells[0]), "cells in a pasted table")
    limits.check_digits([{str(place): count for place, count in enumerate(chain(*table.counts))}])
    return table


def _parts(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines above the first rows of numbers, and those rows. What follows, such as caret's statistics, is left."""
    start = 0
    for are_numbers, run in groupby(lines, lambda line: bool(_numbers_ending(line))):
        body = list(run)
        if are_numbers and len(body) > 1:
            _refuse_spoilt(lines[max(start - 1, 0) : start], body, lines[start + len(body) :][:2])
            return lines[:start], body
        start += len(body)
    for before, line in pairwise(lines):
        if _numbers_ending(before):
            _refuse_spoilt([], [before], [line])
        elif _numbers_ending(line):
            _refuse_spoilt([before], [line], [])
    raise ValueError(NOT_A_TABLE)


def _refuse_spoilt(before: list[Line], body: list[Line], after: list[Line]) -> None:
    """A line next to the table that has some of its counts would be dropped unseen."""
    size, counts = len(body[0].cells), len(_numbers_ending(body[0]))
    for line in [*before * (not body[0].after_a_gap), *(line for line in after[:1] if not line.after_a_gap)]:
        numbers = [cell for cell in line.cells[size - counts :] if count_in(cell) is not None]
        is_heading = line in before and (_are_codes(numbers) or says_total(line.cells[-1]) or not line.cells[0])
        is_remark = {":", "="} & set(line.text) or line.cells[0].lower().startswith("table")
        if numbers and size - 1 <= len(line.cells) <= size and not is_heading and not is_remark:
            raise ValueError(f"The row {quoted(' '.join(line.filled))} lacks a count.")


def _is_heading(first: Line, others: list[Line], above: list[Line]) -> bool:
    """Is a first row of numbers the names of the columns?"""
    numbers, below = _numbers_ending(first), others[0]
    names = [line.filled[0] for line in others]
    if len(numbers) == len(below.filled):  # the rows have no names
        return False
    if len(first.filled) == len(numbers):  # nothing is in its corner
        return count_in(names[0]) is None or not first.text[0].isdigit() or _are_codes(numbers) or [*numbers] == names
    is_headed = bool(above) and len(above[-1].filled) >= len(numbers) and not first.after_a_gap
    if all(map(_is_number, names)):  # a word stands over the numbers that name the rows
        return not is_headed or _are_codes(numbers) or [*numbers] == names
    if is_headed:
        return False
    title_is_over_it = bool(above) and _indent(above[-1]) >= _indent(first) + len(first.filled[0])  # as R prints it
    return title_is_over_it or _are_codes(numbers, (0, 1) if above else (0,))


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip(" "))


def _with_grand_total(body: list[Line]) -> Line:
    """The last row, filled out if it is a row of totals that leaves its corner empty."""
    *others, last = body
    totals, size = _numbers_ending(last), min(len(_numbers_ending(line)) for line in others)
    if len(others) < 2 or len(totals) >= size:
        return last
    columns = list(zip(*(line.cells[-len(totals) - 1 :] for line in others), strict=True))
    *sums, whole = (sum(count_in(cell) or Fraction() for cell in column) for column in columns)
    return last._replace(cells=(*last.cells, str(whole))) if sums == list(map(count_in, totals)) else last


def _names_the_rows(above: list[Line], body: list[Line], width: int, *, spaced: bool) -> bool:
    """Is the first column of numbers no count, but the names of the rows or their ends, as in "Door 1"?"""
    first = [line.cells[-width] for line in body]
    words = [line.cells[-width - 1] if len(line.cells) > width else "" for line in body]
    if any(words):
        alike = len(set(words)) == 1 and (_are_codes(first) or len(set(first)) == len(first))
        return spaced and (alike or all(word in _COMPARISONS for word in words))
    if not above:
        return False
    heading = above[-1]
    if len(above) > 1 and len(heading.filled) < width - 1:  # pandas puts the rows' title on a line of its own
        return True
    has_empty_corner = len(heading.filled) == width - 1 and len(heading.cells) in (width - 1, width)
    is_titled = len(above) > 1 and _indent(above[-2]) > _indent(heading) and len(heading.filled) == width
    numbered = len(_numbers_ending(heading)) == width - 1
    lowest = int(min(count_in(cell) or 0 for cell in first)) if len(first) > 2 else 0  # of scores such as 3, 4 and 5
    return (
        _are_codes(first, (0, 1, lowest))
        or numbered
        or is_titled
        or (has_empty_corner and not (spaced and heading.text[0] != " "))
    )


def _label(line: Line, width: int, *, spaced: bool, headed: bool) -> str:
    words = [cell for cell in line.cells[:-width] if cell]
    is_part_of_name = headed or (len(words) > 1 and (words[-2] in _COMPARISONS or len(words[-1]) == 1))
    if words and _is_number(words[-1]) and not is_part_of_name:
        raise ValueError(f"The row {quoted(' '.join(line.filled))} has more numbers than another.")
    if spaced and len(words) > 1 and len(words[0]) == 1 and words[0].isdecimal() and words[1].isalpha() and headed:
        words = words[1:] if "  " in line.text.strip().partition(words[1])[0] else words  # a DataFrame's index
    return " ".join(words if spaced else words[-1:])


def _headings(above: list[Line], first: Line, width: int, *, spaced: bool) -> tuple[int, Row]:
    """The place of the line that names the columns of counts, and their names."""
    places = range(len(above))[::-1][:3]
    for place in places if spaced else ():
        if lined_up := _lined_up(above[place], first, width):
            return place, lined_up
    for place in places:
        line = above[place]
        if spaced:
            by_gaps = tuple(re.split(r" {2,}|\t", line.text.strip()))
            options = [by_gaps, line.cells, _phrases(line.cells, width)]
        else:
            over = [_cells_over(one, first, width) for one in above[max(place - 1, 0) : place + 1]]
            merged = tuple(
                name or (upper if says_total(upper) else "") for upper, name in zip(over[0], over[-1], strict=True)
            )
            options = [merged, line.filled, (*line.filled, "") if len(line.filled) == width - 1 > 1 else ()]
        corner = len(first.cells) > width
        for size in (width, width + corner):
            for names in options:
                if len(names) == size and all(names[:-1]) and (names[-1] or names is options[-1]):
                    return place, (*names[-width:-1], names[-1] or f"column {width}")
    return 0, ()


def _lined_up(line: Line, first: Line, width: int) -> Row:
    """The headings that end where the counts below them do, as R and pandas print them."""
    text, below = line.text.expandtabs().rstrip(), list(re.finditer(r"\S+", first.text.expandtabs()))
    ends = [count.end() for count in below[-width:]]
    if len(text) != ends[-1] or not {word.end() for word in re.finditer(r"\S+", text)} >= set(ends):
        return ()
    names_end = below[-width - 1].end() if len(below) > width else 0
    start = next((word.start() for word in re.finditer(r"\S+", text) if word.start() >= names_end), 0)
    names = tuple(text[left:right].strip().rpartition("  ")[2] for left, right in pairwise([start, *ends]))
    return names if all(names) else ()


def _cells_over(line: Line, first: Line, width: int) -> Row:
    return (line.cells + ("",) * len(first.cells))[len(first.cells) - width : len(first.cells)]


def _phrases(words: Sequence[str], wanted: int) -> Row:
    """Headings of several words, put together again after a split at every space."""
    totals = words[-1:] if says_total(words[-1]) else ()
    words, wanted = words[: len(words) - len(totals)], wanted - len(totals)
    if len(words) == 2 * wanted and len({word.lower() for word in words[::2]}) == 1:  # test positive test negative
        return (*map(" ".join, zip(words[::2], words[1::2], strict=True)), *totals)
    phrases: list[list[str]] = []
    for word in words:
        opening = phrases[-1][0] if phrases and len(words) > wanted else " "
        if (opening[:1].isupper() and not word[:1].isupper()) or (
            opening.lower() in ("no", "not") and len(phrases[-1]) == 1
        ):
            phrases[-1].append(word)
        else:
            phrases.append([word])
    return (*map(" ".join, phrases), *totals)


def _titles(above: list[Line], place: int, columns: Row, *, spaced: bool) -> tuple[str, str]:
    """What the rows and the columns are of. R puts the rows' title in the corner, and pandas the columns'."""

    def title(cells: Sequence[str]) -> str:
        text = " ".join(cell for cell in cells if cell and not says_total(cell))
        return text if len(text) <= _LONGEST_TITLE else ""

    heading = above[place].filled
    corner = title(heading[: max(len(heading) - sum(len(name.split()) if spaced else 1 for name in columns), 0)])
    if place + 1 < len(above):
        return title(above[-1].filled), corner
    return corner, title(above[place - 1].filled) if place and not above[place].after_a_gap else ""
