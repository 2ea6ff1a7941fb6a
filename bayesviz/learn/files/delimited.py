"""Text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bayesviz.exact import require, too_many
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.grid import Grid, Row, filled_rows
from bayesviz.learn.profile import is_number

ONE_COLUMN = "none"
SEPARATORS = {
    ",": "commas",
    ";": "semicolons",
    "\t": "tabs",
    "|": "bars",
    " ": "spaces",
    ONE_COLUMN: "none: one column",
}
CHOOSE = "choose the separator, on the page or with read_table’s separator="
MOST_LINES = 2**21  # a spreadsheet may save a million empty rows under its data
SAMPLE_LINES, SAMPLE_WIDTH = 60, 2000  # finding a dialect is slow

_DETECTING = threading.Lock()  # clevercsv changes a global limit as it works
_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?\s*')
# R's write.table(dec=",") and European spreadsheets write a comma in every number.
_NUMBER_WITH_COMMA = re.compile(r"(?<![^\s;|])[-+]?[\d.]++,[\d,.]++%?(?![^\s;|])")
_LONG_WORD = re.compile(r"""([^\s,;|"'\\]{30})[^\s,;|"'\\]++""")
_RULE = re.compile(r"[ |:+]*+[-=]{3}[-=+|: ]*+\s*+")  # the line under the header of a Markdown or printed table


class _Dialect(NamedTuple):
    separator: str
    quote: str
    escaped: bool  # R's write.table and Weka put a backslash before a quote mark in a cell, where others double it


def read_delimited(text: str, separator: str | None = None) -> Grid:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise too_many(limits.MOST_ROWS, "rows")
    lines = io.StringIO(text, newline=None).readlines()
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])):
        separator, lines = separator or hint[1], lines[1:]
    require(separator or ",", SEPARATORS, "separator")
    csv.field_size_limit(limits.MOST_BYTES)
    if separator == ONE_COLUMN:
        return Grid(*_one_column(lines), separator=separator)
    separator, quote, escaped = _dialect(lines, separator)
    if escaped:
        lines = [line.replace(f"\\{quote}", quote * 2) for line in lines]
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


def _dialect(lines: list[str], separator: str | None) -> _Dialect:
    import clevercsv  # slow to import, and no lesson needs it

    some = islice((line for line in lines if line.strip() and not line.startswith("# ")), SAMPLE_LINES)
    sample = list(map(_sampled, some))
    if not sample:
        return _Dialect(separator or ",", '"', False)
    with _DETECTING:
        found = clevercsv.Detector().detect("".join(sample), delimiters=separator or _separators(sample))
    if not (found or separator):
        raise ValueError(f"It is not clear what separates the file’s cells: {CHOOSE}.")
    quote, escape = (found.quotechar, found.escapechar) if found else ("", "")
    return _Dialect(separator or (found and found.delimiter) or ",", "'" if quote == "'" else '"', escape == "\\")


def _sampled(line: str) -> str:
    """A line made short and plain, since the time that CleverCSV takes grows with the square of a word's length."""
    line = _LONG_WORD.sub(r"\1", line[:SAMPLE_WIDTH].rstrip("\n").replace("\0", ""))
    return _NUMBER_WITH_COMMA.sub(_one_number, line) + "\n"


def _one_number(found: re.Match[str]) -> str:
    return "0" if is_number(found[0]) else found[0]


def _separators(sample: list[str]) -> str:
    """A cell of tab-separated values may hold commas, and a cell of CSV may hold spaces (RFC 4180)."""
    if all(re.search(r"(^|[^,;|\t])\t", line) and not line.startswith(('"', "'")) for line in sample):
        return "\t"
    return ",;\t|" if any(all(mark in line for line in sample) for mark in ",;|") else ",;\t| "


def _split(lines: list[str], separator: str, quote: str) -> tuple[list[Row], int]:
    if separator == "\t" and _is_plain_tsv(lines, quote):
        return filled_rows(line.split("\t") for line in lines)
    return filled_rows(_records(lines, separator, quote))


def _is_plain_tsv(lines: list[str], quote: str) -> bool:
    """In text/tab-separated-values, a line is a row and a quote mark is text, as in the SMS Spam Collection.

    Spreadsheets and R do quote cells, but never a part of one.
    """
    if len({line.count("\t") for line in lines if not line.isspace()}) > 1:
        return False
    cells = (cell.strip() for line in lines if quote in line for cell in line.split("\t"))
    return any(cell.startswith(quote) and (cell.count(quote) % 2 or not cell.endswith(quote)) for cell in cells)


def _records(lines: list[str], separator: str, quote: str) -> Iterator[list[str]]:
    """A cell may run on to the next line only if it is quoted by the rules. A stray mark would swallow rows."""
    reader, start = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True), 0
    for cells in reader:
        if reader.line_num > start + 1 or (cells and cells[-1].endswith("\n")):
            try:
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            except csv.Error:
                raise ValueError(
                    f"A quote mark opened on line {start + 1:,} is not closed there: close it or remove it. "
                    f"If the cells are not separated by {SEPARATORS[separator]}, {CHOOSE}."
                ) from None
        start = reader.line_num
        yield cells


def _split_at_spaces(lines: list[str], quote: str) -> tuple[list[Row], int]:
    """Split at every run of spaces. A table that pandas or R printed may have spaces in its cells too, so if that
    gives uneven rows, split at wide gaps or between lined-up columns.
    """
    lines = [line.expandtabs().replace("\u00a0", " ").rstrip() for line in lines]
    rows, empty = _split([line.lstrip() + "\n" for line in lines], " ", quote)
    widths = Counter(map(len, rows))
    if len(widths) > 1 and any("  " in line for line in lines) and not any(quote in line for line in lines):
        wide, empty_wide = filled_rows(re.split(" {2,}", line.strip()) for line in lines)
        if len({len(row) for row in wide[1:]}) == 1 and len(wide[1]) > 1 and 0 <= len(wide[1]) - len(wide[0]) <= 1:
            return wide, empty_wide
        spans = _lined_up_columns(lines)
        if len(spans) >= max(2, min(widths)) and _has_whole_cells(lines, spans):
            return filled_rows([line[span] for span in spans] if line else [] for line in lines)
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
