"""Text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from bayesviz.exact import require, too_many
from bayesviz.learn import limits
from bayesviz.learn.files.grid import Grid, Row, filled_rows

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars", " ": "spaces"}
MOST_LINES = 2**21  # a spreadsheet may save a million empty rows under its data
SAMPLE_LINES = 200

_EXCEL_HINT = re.compile(r'"?sep=([,;|\t])"?\s*')
_QUOTED = re.compile(r"""(?<![^\s,;|])("(?:[^"\\]|\\.|""){0,20000}+"|'(?:[^'\n]|''){0,2000}+')(?![^\s,;|])""")
_NUMBER_WITH_COMMA = re.compile(r"(?<![^\s;|])[-+]?[\d.]*\d(,\d+|(,\d{3})+(\.\d+)?)%?(?![^\s;|])")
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
    separator = separator or _separator(lines)
    require(separator, SEPARATORS, "separator")
    if separator in "| ":
        lines = [line for line in lines if not _RULE.fullmatch(line)]
    if separator == "|" and all(re.fullmatch(r"\|.*\|\s*|\s*", line) for line in lines):
        lines = [line.strip()[1:-1] for line in lines]
    rows, empty = _split_at_spaces(lines) if separator == " " else _split(lines, separator)
    return Grid(rows, empty, separator=separator)


def _separator(lines: list[str]) -> str:
    """The mark that most lines have, and have equally often. Spaces count only where there is no other."""
    some = islice((line for line in lines if line.strip() and not line.startswith("# ")), SAMPLE_LINES)
    sample = _NUMBER_WITH_COMMA.sub("0", _QUOTED.sub("x", "".join(some))).rstrip("\n").split("\n")
    sample = [re.sub(r"(?<=[,;|])\t+", "", line) for line in sample]  # such tabs only line up the columns
    counts = {mark: [line.count(mark) for line in sample if mark in line] for mark in "\t;|,"}
    best = max(counts, key=lambda mark: len(counts[mark]) + _most_alike(counts[mark]))
    words = [len(line.split()) for line in sample]
    if len(counts[best]) >= len(sample) / 2:
        return best
    if _most_alike([count for count in words if count > 1]) > len(sample) * 0.7 and words[0] > 1:
        return " "
    if counts[best] and best != ",":
        return best
    numbers = [bool(re.search(r"(^|\s)[-+]?[\d.½]+%?\s+[-+]?[\d.½]+%?(\s|$)", line)) for line in sample]
    return " " if sum(numbers) >= len(sample) / 2 or _has_row_names(words) else ","


def _has_row_names(words: list[int]) -> bool:
    """R and pandas print a header that is one name short."""
    return words[0] > 1 and set(words[1:]) == {words[0] + 1}


def _most_alike(counts: list[int]) -> int:
    return max(Counter(counts).values(), default=0)


def _quote_mark(lines: list[str], separator: str) -> str:
    """A single quote mark, if it wraps every cell that it opens, and double ones wrap none."""
    text, edge = "".join(lines), rf"[^{re.escape(separator)}\n]"
    if "'" not in text or re.search(rf'(?<!{edge}) ?"', text):
        return '"'
    opened = re.findall(rf"(?<!{edge}) ?'((?:[^'\\\n]|\\.|'')*+'(?= ?(?!{edge})))?", text)
    needed = len(opened) > len(lines) / 4 or any(separator in cell for cell in opened)
    return "'" if needed and all(opened) else '"'


def _split(lines: list[str], separator: str) -> tuple[list[Row], int]:
    """Quote marks may wrap cells, or just be part of what people wrote. Misread, they swallow rows."""
    csv.field_size_limit(limits.MOST_BYTES)
    quote = _quote_mark(lines, separator)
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


def _split_at_spaces(lines: list[str]) -> tuple[list[Row], int]:
    """Split at every run of spaces. If that gives uneven rows, cut columns that are lined up at their gaps."""
    lines = [line.expandtabs().replace("\u00a0", " ").rstrip() for line in lines]
    rows, empty = _split([line.lstrip() + "\n" for line in lines], " ")
    widths = Counter(map(len, rows))
    if len(widths) > 1 and any("  " in line for line in lines) and not any('"' in line for line in lines):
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
