"""A file's bytes as rows of text cells."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

import clevercsv
import openpyxl
from bs4 import UnicodeDammit

from bayesviz.exact import at_most, require, too_many
from bayesviz.learn import limits
from bayesviz.learn.cells import as_text
from bayesviz.learn.limits import at_most_bytes

Row: TypeAlias = tuple[str, ...]

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
MOST_TITLE_ROWS = 30
MOST_LINES = 2**21  # a spreadsheet may save a million empty rows under its data
SAMPLE_LINES, SAMPLE_CHARACTERS = 60, 12_000  # finding a dialect is slow
USE = "use a CSV, TSV or xlsx file"

_NOT_TABLES = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*", b"<svg"): "a picture",
    (b"%PDF",): "a PDF",
    (b"\xd0\xcf\x11\xe0",): "an old or password-protected Office file",
    (b"\x1f\x8b",): "compressed",
    (b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html"): "a web page or XML",
}


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # without the empty ones
    empty: int
    separator: str = ""
    worksheet: str = ""
    worksheets: tuple[str, ...] = ()


def read_grid(data: bytes, separator: str | None = None, worksheet: str | None = None) -> Grid:
    at_most_bytes(limits.MOST_BYTES, len(data), "The file")
    for starts, kind in _NOT_TABLES.items():
        if data.startswith(starts):
            raise ValueError(f"The file is {kind}, not a table: {USE}.")
    return _workbook(data, worksheet) if data.startswith(b"PK\x03\x04") else _delimited(data, separator)


def _filled(records: Iterable[Sequence[str]]) -> tuple[list[Row], int]:
    """The rows that hold something, and how many before the last of them did not. Stops at a limit."""
    rows, last = list[Row](), 0
    for place, record in enumerate(records, 1):
        if len(record) > limits.MOST_COLUMNS:
            if any(record[limits.MOST_COLUMNS :]):
                raise too_many(limits.MOST_COLUMNS, "columns")
            record = record[: limits.MOST_COLUMNS]
        if any(row := tuple(map(str.strip, record))):
            rows.append(row)
            last = place
            at_most(limits.MOST_ROWS, len(rows) - MOST_TITLE_ROWS, "rows")
    return rows, last - len(rows)


def _workbook(data: bytes, name: str | None) -> Grid:
    with _unpacking():
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    at_most_bytes(limits.MOST_UNPACKED_BYTES, unpacked, "The unpacked workbook")
    with _unpacking():
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        heights = {sheet.title: sheet.max_row or 0 for sheet in book.worksheets}
        name = name or max(heights, key=heights.__getitem__)
    with closing(book):
        require(name, heights, "worksheet")
        at_most(limits.MOST_ROWS, heights[name] - MOST_TITLE_ROWS, "rows")
        return Grid(*_filled(_records(book[name])), worksheet=name, worksheets=tuple(heights))


def _records(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    with _unpacking():
        yield from (list(map(_shown, record)) for record in sheet.values)


@contextmanager
def _unpacking() -> Iterator[None]:
    """A damaged workbook can make openpyxl raise almost anything."""
    try:
        yield
    except Exception:
        raise ValueError(f"The file is a zip archive or a damaged workbook, not a table: {USE}.") from None


def _shown(cell: object) -> str:
    return str(cell).upper() if isinstance(cell, bool) else as_text(cell)


def _delimited(data: bytes, separator: str | None) -> Grid:
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if re.search(r"[\x00-\x08]", text[:SAMPLE_CHARACTERS]):
        raise ValueError(f"The file is not plain text: {USE}, saved as UTF-8.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise too_many(limits.MOST_ROWS, "rows")
    lines = io.StringIO(text.rstrip("\x1a"), newline=None).readlines()
    separator = separator or _separator(lines)
    require(separator, SEPARATORS, "separator")
    return Grid(*_split(lines, separator), separator)


def _separator(lines: list[str]) -> str:
    sample = "".join(islice(filter(str.strip, lines), SAMPLE_LINES))[:SAMPLE_CHARACTERS]
    # Messages are full of commas, but nobody types a tab into every one.
    tabbed = all(re.search(r"[^,;|]\t", line) for line in sample.splitlines())
    dialect = clevercsv.Detector().detect(sample, delimiters=["\t"] if tabbed else list(SEPARATORS))
    return (dialect and dialect.delimiter) or ","


def _split(lines: list[str], separator: str) -> tuple[list[Row], int]:
    """Quote marks may wrap cells, or just be part of what people wrote. Misread, they swallow rows."""
    csv.field_size_limit(limits.MOST_BYTES)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    bare = (line.split(separator) for line in lines)
    try:
        rows, empty = _filled(reader)
    except csv.Error:
        return _filled(bare if separator == "\t" else _line_by_line(lines, separator))
    swallowed = separator == "\t" and len(rows) < sum(map(_has_cells, lines)) and _is_even(lines)
    return _filled(bare) if swallowed else (rows, empty)


def _has_cells(line: str) -> bool:
    return not line.isspace()


def _is_even(lines: list[str]) -> bool:
    return len({line.count("\t") for line in lines if _has_cells(line)}) == 1


def _line_by_line(lines: list[str], separator: str) -> Iterable[list[str]]:
    """With stray quote marks about, no cell may run on to the next line."""
    for place, line in enumerate(lines, 1):
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        if cells and cells[-1].endswith("\n"):
            raise ValueError(f"A quote mark opened on line {place:,} is not closed there: close it or remove it.")
        yield cells
