"""Tells a file's format from its content, and hands it to the reader of that format."""

import re
from dataclasses import replace

from bayesviz.exact import quoted
from bayesviz.learn import limits
from bayesviz.learn.files.archives import Zip, decompressed, is_compressed
from bayesviz.learn.files.arff import is_arff, read_arff
from bayesviz.learn.files.delimited import ONE_COLUMN, read_delimited
from bayesviz.learn.files.grid import Grid
from bayesviz.learn.files.orange import with_orange_header
from bayesviz.learn.files.records import is_json, read_json
from bayesviz.learn.files.text import ENCODINGS, decode
from bayesviz.learn.files.workbook import is_workbook, read_workbook

USE = "use a CSV, workbook, ARFF or JSON file"
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
USUAL_PACKING = 5

_CODE_FENCE = re.compile(r"```\w*[ \r]*\n(.*)```", re.DOTALL)  # as a table is copied from a chat or a README
_NOT_TABLES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF|II\*\0|MM\0\*|<svg": "a picture",
    rb"%PDF": "a PDF",
    rb"{\\rtf": "formatted text (RTF)",
    rb"<\?xml|<!DOCTYPE|<!doctype|<html": "a web page or XML",
    rb"(?s:.{257})ustar[\0 ]|7z\xbc\xaf|Rar!": "a tar, 7z or rar archive",
}


def read_grid(data: bytes, separator: str | None = None, sheet: str | None = None, encoding: str | None = None) -> Grid:
    """`sheet` names a worksheet of a workbook, or a file in a zip archive."""
    limits.at_most_bytes(limits.MOST_BYTES, len(data), "The file")
    data = decompressed(data)
    if not data.startswith(ZIP) or is_workbook(archive := Zip(data)):
        return _read_file(data, separator, sheet, encoding)
    if not (names := archive.data_files):
        raise ValueError(f"The zip archive holds no table: {USE}.")
    if len(names) == 1:
        return _read_file(decompressed(archive.read(names[0])), separator, None if sheet in names else sheet, encoding)
    name = sheet or names[0]
    grid = _read_file(decompressed(archive.read(name)), separator, None, encoding)
    note = f"Read {quoted(name)}, one of {len(names):,} files in the archive."
    return replace(grid, notes=(note, *grid.notes), worksheet=name, worksheets=tuple(names))


def unpacked_size(data: bytes) -> int:
    """Roughly how many bytes there are to read. It equals the file's length only if the file is not packed."""
    if data.startswith(ZIP):
        return len(data) + sum(Zip(data).sizes.values())
    return len(data) * (USUAL_PACKING if is_compressed(data) or data.startswith(OLD_OFFICE) else 1)


def _read_file(data: bytes, separator: str | None, sheet: str | None, encoding: str | None) -> Grid:
    for start, kind in _NOT_TABLES.items():
        if re.match(start, data):
            raise ValueError(f"The file is {kind}, not a table: {USE}.")
    if data.startswith((ZIP, OLD_OFFICE)):
        return read_workbook(data, sheet, Zip(data) if data.startswith(ZIP) else None)
    if sheet is not None:
        raise ValueError(f"The file is not a workbook, so it has no worksheet {quoted(sheet)}.")
    text, used = decode(data.rstrip(b"\x1a"), encoding)  # DOS ended its files with that byte
    if re.search(r"[\x00-\x08]", text[:1000]):
        raise ValueError(f"The file is not plain text in the encoding {quoted(used)}: {USE}.")
    grid = _read_text(text, separator)
    if not encoding and not used.startswith("utf"):
        if text.isascii():
            return replace(grid, encoding="utf-8")
        note = f"Read the text as {ENCODINGS.get(used, used)}. If its letters look wrong, choose another encoding."
        grid = replace(grid, notes=(note, *grid.notes))
    return replace(grid, encoding=used.removesuffix("-sig"))


def _read_text(text: str, separator: str | None) -> Grid:
    if fenced := _CODE_FENCE.fullmatch(text.strip()):
        text = fenced[1]
    if separator in (None, ONE_COLUMN) and is_arff(text):
        return read_arff(text)
    if separator in (None, ONE_COLUMN) and is_json(text):
        return read_json(text)
    return with_orange_header(read_delimited(text, separator))
