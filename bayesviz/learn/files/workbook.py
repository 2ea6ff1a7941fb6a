"""Workbooks: xlsx, xlsb, xls and ods."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bayesviz.exact import at_most, quoted, require
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.archives import Archive
from bayesviz.learn.files.grid import Grid, filled_rows
from bayesviz.learn.notes import counted

UNSAVED = (
    "The workbook has {} with no saved value, read as empty. "
    "Open it in a spreadsheet and save it again to get the values."
)

_UNSAVED_FORMULA = re.compile(rb"(?:</f>|<f [^<>]*/>)(?:<v ?/>|<v></v>)?</c>")
_EMPTY_TEXT_FORMULA = re.compile(rb'<c(?=[^<>]*t="str")[^<>]*+><f[^<>]*+>(?:[^<]*+</f>)?(?:<v ?/>|<v></v>)</c>')
_COLUMN_OF_VALUE = re.compile(rb'<c r="([A-Z]{1,3})\d+"[^<>/]*>')


def is_workbook(archive: Archive) -> bool:
    return any(name.startswith("xl/workbook") or name == "content.xml" for name in archive.sizes)


def read_workbook(data: bytes, name: str | None, archive: Archive | None = None) -> Grid:
    """The worksheet named, or else the visible one with the most rows."""
    unsaved = _check_parts(archive) if archive else 0
    with _reading():
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = tuple(sheet.name for sheet in sheets)
    if name is not None:
        require(name, names, "worksheet")
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    grids = (_read_sheet(book, each) for each in ([name] if name else visible or names))
    grid = max(grids, key=lambda grid: len(grid.rows), default=Grid([]))
    notes = [f"Read the worksheet {quoted(grid.worksheet)}, one of {len(names)}."] if len(names) > 1 else []
    notes += [UNSAVED.format(counted(unsaved, "formula"))] if unsaved else []
    return Grid(grid.rows, grid.empty, tuple(notes), worksheet=grid.worksheet, worksheets=names)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise _too_spread_out() from None
        raise ValueError("The file is a damaged or password-protected workbook, or another kind of document.") from None


def _read_sheet(book: CalamineWorkbook, name: str) -> Grid:
    with _reading():
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    at_most(limits.MOST_CELLS, sheet.height * sheet.width, "cells")
    return Grid(*filled_rows(list(map(_shown, row)) for row in _rows(sheet)), worksheet=name)


def _rows(sheet: CalamineSheet) -> list[list[Any]]:
    try:
        return sheet.to_python(preserve_errors=True)
    except (OverflowError, ValueError):
        raise ValueError(
            f"The worksheet {quoted(sheet.name)} has a date or a time, such as one shown as [h]:mm:ss, that is too "
            "large to be one. Give that cell the format of a number, or empty it."
        ) from None


def _shown(cell: object) -> str:
    """A cell as a spreadsheet shows it."""
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n").replace("\r", "\n")
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).upper() if isinstance(cell, bool) else str(cell)


def _check_parts(archive: Archive) -> int:
    """Refuse a workbook that would fill the memory. Returns how many of its formulas have no saved value."""
    limits.at_most_bytes(limits.MOST_UNPACKED_BYTES, sum(archive.sizes.values()), "The unpacked workbook")
    unsaved = 0
    for part in archive.sizes:
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part):
            xml = archive.read(part, limits.MOST_UNPACKED_BYTES)
            if _area(xml) > limits.MOST_CELLS:
                raise _too_spread_out()
            unsaved += len(_UNSAVED_FORMULA.findall(xml)) - len(_EMPTY_TEXT_FORMULA.findall(xml))
    return unsaved


def _area(xml: bytes) -> int:
    """The cells from A1 to the last row and column with a value. The library sets memory aside for each."""
    last = re.compile(rb'<row r="(\d{1,9})"').match(xml, max(0, xml.rfind(b"<row ", 0, xml.rfind(b"</c>"))))
    columns = {found[1] for found in _COLUMN_OF_VALUE.finditer(xml)}
    numbers = (sum((letter - 64) * 26**power for power, letter in enumerate(reversed(name))) for name in columns)
    return int(last[1]) * max(numbers, default=0) if last else 0


def _too_spread_out() -> ValueError:
    return ValueError(
        f"Too many cells: a worksheet spreads over more than {limits.MOST_CELLS:,}. "
        "Delete any stray value far below or to the right of the table."
    )
