"""Text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
import threading
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from bayesviz.exact import require, too_many
from bayesviz.learn import limits
from bayesviz.learn.files.grid import Grid, Row, filled_rows

ONE_COLUMN = "none"
SEPARATORS = {
    ",": "commas",
    ";": "semicolons",
    "\t": "tabs",
    "|": "bars",
    " ": "spaces",
    ONE_COLUMN: "none: one column",
}
MOST_LINES = 2**21  # a spreadsheet may save a million empty rows under its data
SAMPLE_LINES, SAMPLE_WIDTH = 60, 2000  # finding a dialect is slow

_DETECTING = threading.Lock()  # clevercsv changes a global limit as it works
_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?\s*')
_QUOTED = re.compile(r"""(?<![^\s,;|])("(?:[^"\\]|\\.|""){0,20000}+"|'(?:[^'\n]|''){0,2000}+')(?![^\s,;|])""")
_NUMBER_WITH_COMMA = re.compile(r"(?<![^\s;|])[-+]?[\d.]*\d(,\d+|(,\d{3})+(\.\d+)?)%?(?![^\s;|])")
_TWO_CELLS = re.compile(r"(^|\s)[-+]?[\d.½]+%?\s+[-+]?[\d.½]+%?(\s|$)|\w {2,}\w")
_RULE = re.compile(r"[ |:+]*[-=]{3}[-=+|: ]*\s*")  # the line under the header of a Markdown or printed table


def pasted_rows(text: str) -> list[Row]:
    r"""Pasted text as rows of cells. The rows may differ in length, and none is empty.

    >>> pasted_rows("sick well\n90 1,000"), pasted_rows("\tsick\nyes\t½")
    ([('sick', 'well'), ('90', '1,000')], [('', 'sick'), ('yes', '½')])
    """
    return read_delimited(text).rows


def read_delimited(text: str, separator: str | None = None) -> Grid:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise too_many(limits.MOST_ROWS, "rows")
    lines = io.StringIO(text, newline=None).readlines()
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])):
        separator, lines = separator or hint[1], lines[1:]
    require(separator or ",", SEPARATORS, "separator")
    if separator == ONE_COLUMN:
        return Grid(*_one_column(lines), separator=separator)
    separator, quote = _dialect(lines, separator)
    if separator in "| ":
        lines = [line for line in lines if not _RULE.fullmatch(line)]
    if separator == "|" and all(re.fullmatch(r"\|.*\|\s*|\s*", line) for line in lines):
        lines = [line.strip()[1:-1] for line in lines]
    rows, empty = _split_at_spaces(lines, quote) if separator == " " else _split(lines, separator, quote)
    return Grid(rows, empty, separator=separator)


def _one_column(lines: list[str]) -> tuple[list[Row], int]:
    """A spreadsheet puts quote marks around a cell with a comma or a line break, and then around no part of one."""
    with suppress(csv.Error):
        rows, empty = filled_rows(csv.reader(lines, strict=True))
        if all(len(row) == 1 for row in rows):
            return rows, empty
    return filled_rows([line] for line in lines)


def _dialect(lines: list[str], separator: str | None) -> tuple[str, str]:
    """The separator and the quote mark."""
    import clevercsv  # slow to import, and no lesson needs it

    some = islice((line for line in lines if line.strip() and not line.startswith("# ")), SAMPLE_LINES)
    sample = _NUMBER_WITH_COMMA.sub("0", "".join(line[:SAMPLE_WIDTH].rstrip("\n") + "\n" for line in some))
    possible = [separator] if separator else _possible_separators(sample)
    with _DETECTING:
        found = clevercsv.Detector().detect(sample.replace("\0", ""), delimiters=possible) if sample else None
    return (found and found.delimiter) or possible[0], "'" if found and found.quotechar == "'" else '"'


def _possible_separators(sample: str) -> list[str]:
    """Messages are full of commas and spaces. So a tab in every line wins, and spaces count only as a last resort."""
    lines = _QUOTED.sub("x", sample).splitlines()
    if all(re.search(r"(^|[^,;|\t])\t", line) for line in lines):
        return ["\t"]
    usual = [mark for mark in ",;\t|" if sum(mark in line for line in lines) >= len(lines) / 2]
    return usual or ([" "] if _are_spaced_cells(lines) else list(",;\t|"))


def _are_spaced_cells(lines: list[str]) -> bool:
    """Do spaces separate cells, and not the words of one column? Then the rows are even, or hold numbers or gaps."""
    widths = Counter(len(line.split()) for line in lines[1:] or lines)
    width, rows = widths.most_common(1)[0]
    even = width > 1 and rows > 0.7 * widths.total() and len(lines[0].split()) > 1
    return even or sum(bool(_TWO_CELLS.search(line)) for line in lines) >= len(lines) / 2


def _split(lines: list[str], separator: str, quote: str) -> tuple[list[Row], int]:
    """Quote marks may wrap cells, or just be part of what people wrote. Misread, they swallow rows."""
    csv.field_size_limit(limits.MOST_BYTES)
    bare = (line.split(separator) for line in lines)
    # R and Weka put a backslash before a quote mark in a cell, where others double the mark.
    for spelling in (lines, (line.replace(f"\\{quote}", quote * 2) for line in lines)):
        reader = csv.reader(spelling, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
        try:
            rows, empty = filled_rows(reader)
        except csv.Error:
            continue
        swallowed = separator == "\t" and len(rows) < sum(map(_has_cells, lines)) and _is_even(lines)
        return filled_rows(bare) if swallowed else (rows, empty)
    return filled_rows(bare if separator == "\t" else _line_by_line(lines, separator, quote))


def _has_cells(line: str) -> bool:
    return not line.isspace()


def _is_even(lines: list[str]) -> bool:
    return len({line.count("\t") for line in lines if _has_cells(line)}) == 1


def _line_by_line(lines: list[str], separator: str, quote: str) -> Iterable[list[str]]:
    """With stray quote marks about, no cell may run on to the next line."""
    for place, line in enumerate(lines, 1):
        cells = next(csv.reader([line], delimiter=separator, quotechar=quote, skipinitialspace=True))
        if cells and cells[-1].endswith("\n"):
            raise ValueError(f"A quote mark opened on line {place:,} is not closed there: close it or remove it.")
        yield cells


def _split_at_spaces(lines: list[str], quote: str) -> tuple[list[Row], int]:
    """Split at every run of spaces. If that gives uneven rows, split at wide gaps or between lined-up columns."""
    lines = [line.expandtabs().replace("\u00a0", " ").rstrip() for line in lines]
    rows, empty = _split([line.lstrip() + "\n" for line in lines], " ", quote)
    widths = Counter(map(len, rows))
    if len(widths) > 1 and any("  " in line for line in lines) and not any(quote in line for line in lines):
        wide, empty_wide = filled_rows(re.split(" {2,}", line.strip()) for line in lines)
        if len({len(row) for row in wide[1:]}) == 1 and len(wide[1]) > 1 and 0 <= len(wide[1]) - len(wide[0]) <= 1:
            return wide, empty_wide
        spans = _lined_up_columns(lines)
        if len(spans) >= max(2, min(widths)) and _has_whole_cells(lines, spans):
            return filled_rows([line[span] for span in spans] for line in lines)
    return rows, empty


def _lined_up_columns(lines: list[str]) -> list[slice]:
    """The stretches between the positions that are blank in every line."""
    used = bytearray(max(map(len, lines)))
    for line in lines:
        for word in re.finditer(r"\S+", line):
            used[word.start() : word.end()] = b"x" * len(word[0])
    return [slice(*column.span()) for column in re.finditer(b"x+", used)]


def _has_whole_cells(lines: list[str], spans: list[slice]) -> bool:
    """A wide gap inside a cell shows that two columns were taken for one."""
    return not any("  " in line[span].strip() for line in lines[:SAMPLE_LINES] for span in spans)
