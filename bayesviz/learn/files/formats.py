"""Tells a file's format from its content, and hands it to the reader of that format."""

import re
from dataclasses import replace

import filetype

from bayesviz.exact import quoted
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.archives import STREAMS, Archive, decompressed, packing
from bayesviz.learn.files.arff import is_arff, read_arff
from bayesviz.learn.files.delimited import ONE_COLUMN, read_delimited
from bayesviz.learn.files.folders import has_class_folders, read_folders
from bayesviz.learn.files.grid import Grid
from bayesviz.learn.files.orange import with_orange_header
from bayesviz.learn.files.records import is_json, read_json
from bayesviz.learn.files.statistical import program_of, read_statistical
from bayesviz.learn.files.workbook import is_workbook, read_workbook
from bayesviz.scenario.decoding import ENCODINGS, decode

USE = "use a CSV, workbook, ARFF, JSON, Stata, SPSS, R or Parquet file"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # filetype knows only some of the workbooks that start so
USUAL_PACKING = 5

_CODE_FENCE = re.compile(r"```\w*[ \r]*\n(.*)```", re.DOTALL)  # as a table is copied from a chat or a README
_MARKUP = re.compile(r"<(\?xml|!doctype|html|svg)", re.IGNORECASE)


def read_grid(data: bytes, separator: str | None = None, sheet: str | None = None, encoding: str | None = None) -> Grid:
    """`sheet` names a worksheet of a workbook, a table of an RData file, or a file in an archive.

    With the separator `ONE_COLUMN`, an archive's documents are read as messages even if they lie in one folder.
    """
    limits.at_most_bytes(limits.MOST_BYTES, len(data), "The file")
    data = decompressed(data)
    if not packing(data) or packing(data) in STREAMS or is_workbook(archive := Archive(data)):
        return _read_file(data, separator, sheet, encoding)
    messages = separator == ONE_COLUMN and len(archive.documents) > 1 and not archive.tables
    if sheet is None and (messages or has_class_folders(archive)):
        return read_folders(archive, encoding)
    if not (names := archive.data_files):
        raise ValueError(f"The {archive.kind} archive holds no table, and no folder of text for each class: {USE}.")
    if len(names) == 1:
        return _read_file(decompressed(archive.read(names[0])), separator, None if sheet in names else sheet, encoding)
    name = sheet or names[0]
    grid = _read_file(decompressed(archive.read(name)), separator, None, encoding)
    note = f"Read {quoted(name)}, one of {len(names):,} files in the archive."
    return replace(grid, notes=(note, *grid.notes), worksheet=name, worksheets=tuple(names))


def unpacked_size(data: bytes) -> int:
    """Roughly how many bytes there are to read. It equals the file's length only if the file is not packed."""
    if packing(data) == "zip":
        return len(data) + sum(Archive(data).sizes.values())
    return len(data) * (USUAL_PACKING if packing(data) or program_of(data) or data.startswith(OLD_OFFICE) else 1)


def _read_file(data: bytes, separator: str | None, sheet: str | None, encoding: str | None) -> Grid:
    if program := program_of(data):
        return read_statistical(data, program, sheet)
    if packing(data) == "zip" or data.startswith(OLD_OFFICE):
        return read_workbook(data, sheet, Archive(data) if packing(data) else None)
    # filetype goes by a few bytes, and takes a header that starts with BMI for a picture.
    if (kind := filetype.guess(data)) and (kind.extension in ("pdf", "rtf") or b"\0" in data[:1000]):
        what = "a picture" if kind.mime.startswith("image/") else f"not plain text but of the kind {kind.extension}"
        raise ValueError(f"The file is {what}, which holds no table that can be read: {USE}.")
    if sheet is not None:
        raise ValueError(f"The file is not a workbook, so it has no worksheet {quoted(sheet)}.")
    text, used = decode(data.rstrip(b"\x1a"), encoding)  # DOS ended its files with that byte
    if control := re.search(r"[\x00-\x08]", text[:1000]):
        line = text.count("\n", 0, control.start()) + 1
        raise ValueError(
            f"The file is not plain text in the encoding {quoted(used)}: line {line} has a control character. "
            f"Remove it, or {USE}."
        )
    if _MARKUP.match(text):
        raise ValueError(f"The file is a web page or XML, not a table: {USE}.")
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
