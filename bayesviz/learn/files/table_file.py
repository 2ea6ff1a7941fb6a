"""A file as a table of text, with a record of what was guessed on the way."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from os import PathLike, fspath
from typing import Any

import pandas as pd

from bayesviz.exact import at_most, quoted, require
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files import decimals
from bayesviz.learn.files.columns import describe
from bayesviz.learn.files.formats import read_grid
from bayesviz.learn.files.grid import Grid, Kind, Row
from bayesviz.learn.files.header import commonest, footer_rows, has_header, is_units_row, sample, title_rows, width
from bayesviz.learn.notes import counted, first_few, quotes
from bayesviz.learn.profile import SENTENCE, Profile

UNNAMED = ("", "Unnamed: 0", "...1", "rownames", "row.names")  # what pandas and R call a column of row names


@dataclass(frozen=True, eq=False)
class TableFile:
    """A guess is overruled by the argument of `read` or `of` with its name. `read_table` describes the `attrs`."""

    table: pd.DataFrame
    notes: tuple[str, ...]
    header: bool
    title: int  # rows above the table, not counting empty ones
    footer: int
    decimal: str
    separator: str  # empty unless the file is delimited text
    encoding: str  # empty for a workbook
    worksheet: str  # or the file chosen in a zip archive
    worksheets: tuple[str, ...]

    @classmethod
    def read(
        cls,
        source: str | PathLike[str] | bytes,
        *,
        separator: str | None = None,
        encoding: str | None = None,
        worksheet: str | None = None,
        **layout: Any,
    ) -> TableFile:
        return cls.of(read_grid(content(source), separator, worksheet, encoding), **layout)

    @classmethod
    def of(
        cls,
        grid: Grid,
        *,
        header: bool | None = None,
        title: int | None = None,
        footer: int | None = None,
        decimal: str | None = None,
        tails: bool = True,
        usual_decimal: str | None = None,
        keep_empty: bool = False,
    ) -> TableFile:
        """With `tails`, cells past a last column of messages are joined back onto it.

        `usual_decimal` is the mark to assume where the file leaves doubt. With `keep_empty`, a column with no name and
        no values is kept, unless it is beyond the rest.
        """
        if not grid.rows:
            raise ValueError(" ".join(["The file is empty.", *grid.notes]))
        if grid.named:
            header, title, footer = header is not False, title or 0, footer or 0
        builder = _TableBuilder(grid)
        title, footer = builder.trim(title, footer)
        header = builder.take_header(header)
        builder.fit_width(grid.separator, tails)
        builder.drop_units()
        decimal = builder.plain_numbers(decimal, grid.separator, usual_decimal)
        table = builder.table(keep_empty and not header)
        table.attrs |= {"header": header, "decimal": decimal}
        found = (header, title, footer, decimal, grid.separator, grid.encoding, grid.worksheet, grid.worksheets)
        return cls(table, tuple(builder.notes), *found)


def content(source: str | PathLike[str] | bytes) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if not isinstance(source, str | PathLike):
        raise ValueError("Give a file's path, or its content as bytes.")
    try:
        with open(source, "rb") as file:
            return file.read(limits.MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{quoted(fspath(source))} cannot be read: {error.strerror}.") from None


class _TableBuilder:
    """Rows on their way to being a table. Each step notes what it changed."""

    def __init__(self, grid: Grid) -> None:
        self.rows, self.kinds, self.values = grid.rows, grid.kinds, grid.values
        self.notes = [*([f"Skipped {counted(grid.empty, 'empty row')}."] if grid.empty else []), *grid.notes]
        self.names: Row = ()
        self.columns: list[Sequence[str]] = []

    def trim(self, title: int | None, footer: int | None) -> tuple[int, int]:
        title = title_rows(self.rows) if title is None else title
        footer = footer_rows(self.rows) if footer is None else footer
        end = len(self.rows) - footer
        if not 0 <= title < end <= len(self.rows):
            raise ValueError(
                f"The file has {counted(len(self.rows), 'row')}: cannot skip {title} and {footer} of them."
            )
        for place, rows in (("above", self.rows[:title]), ("below", self.rows[end:])):
            if rows:
                texts = quotes(" ".join(row) for row in rows)
                self.notes.append(f"Skipped {counted(len(rows), 'row')} {place} the table: {texts}.")
        self.rows = self.rows[title:end]
        return title, footer

    def take_header(self, header: bool | None) -> bool:
        header = has_header(self.rows) if header is None else header
        if header:
            self.names, rows = self.rows[0], [row for row in self.rows if row != self.rows[0]]
            if again := len(self.rows) - len(rows) - 1:
                self.notes.append(f"Skipped {counted(again, 'repeat')} of the header.")
            if rows and is_units_row(rows):
                self.notes.append(f"Skipped a row of units under the header: {quotes(filter(None, rows.pop(0)))}.")
            self.rows = rows
        if not self.rows:
            raise ValueError("The file has a header but no rows under it.")
        at_most(limits.MOST_ROWS, len(self.rows), "rows")
        return header

    def fit_width(self, separator: str, tails: bool) -> None:
        """Make every row as wide as the others, and turn them into columns."""
        some = sample(self.rows)
        usual = width(self.names) if self.names else commonest(map(width, some))
        long = [place for place, row in enumerate(self.rows) if any(row[usual:])]
        if self.names and separator and len(long) == len(self.rows) and self._has_row_names():
            self.names, usual = ("", *self.names), usual + 1
        elif (
            long
            and tails
            and separator != " "
            and Profile(row[usual - 1] for row in some if len(row) >= usual).is_prose
        ):
            self._join_tails(long, usual, f"{separator.strip()} ")
        elif long and separator:
            self._align(long, len(self.names) or commonest(map(len, some)), separator)
        if separator and (short := [place for place, row in enumerate(self.rows, 1) if len(row) < usual]):
            if separator == " ":
                raise ValueError(f"Row {short[0]:,} lacks a cell, and spaces don't show which: write NA in its place.")
            self.notes.append(f"Filled out {counted(len(short), 'short row')} with empty cells: {first_few(short)}.")
        at_most(limits.MOST_CELLS, len(self.rows) * max(map(len, self.rows)), "cells")
        self.columns = list(zip_longest(*self.rows, fillvalue=""))

    def _has_row_names(self) -> bool:
        """R starts each row with a name of its own, which has no heading."""
        wider = all(len(row) == len(self.names) + 1 for row in self.rows)
        return wider and len({row[0] for row in self.rows}) == len(self.rows)

    def _join_tails(self, long: list[int], usual: int, glue: str) -> None:
        for place in long:
            row = self.rows[place]
            self.rows[place] = (*row[: usual - 1], glue.join(filter(None, row[usual - 1 :])))
        self.notes.append(f"Joined the tails of {counted(len(long), 'message')} back on from the columns after them.")

    def _align(self, long: list[int], cells: int, separator: str) -> None:
        """A row with a cell too many has its values under the wrong names, unless every row has."""
        if self.names and all(len(row) == cells + 1 for row in self.rows):
            self.names = ("", *self.names)
            return
        for place in long:
            if (found := width(self.rows[place])) > cells:
                raise ValueError(
                    f"Row {place + 1:,} has {found} cells, not {cells}: {quoted(separator.join(self.rows[place]))}. "
                    "Put quote marks around any cell that holds the separator."
                )

    def drop_units(self) -> None:
        for place, cells in enumerate(self.columns):
            if unit := decimals.shared_unit(cells):
                self.columns[place] = [cell.removesuffix(unit).rstrip() for cell in cells]
                self.notes.append(f"Left the unit {quoted(unit)} off the numbers in column {place + 1}.")

    def plain_numbers(self, decimal: str | None, separator: str, usual: str | None) -> str:
        """Write numbers with a decimal point and no thousands marks. Returns the mark that the file uses."""
        readings = [decimals.readings(cells) for cells in self.columns]
        decimal = decimal or decimals.likeliest_mark(readings, separator, usual)
        require(decimal, decimals.MARKS, "decimal mark")
        for place, fits in enumerate(readings):
            plain = fits.get(decimal) or next(iter(fits.values()), {})
            if (text := decimals.doubtful(fits)) and ("," in text or decimal == "," or separator == ";"):
                self.notes.append(f"Read {quoted(text)} as {plain[text]}, with a decimal {decimals.MARKS[decimal]}.")
            if any(text != number for text, number in plain.items()):
                self.columns[place] = [plain.get(cell, cell) for cell in self.columns[place]]
        return decimal

    def table(self, keep_empty: bool) -> pd.DataFrame:
        columns: dict[str, Sequence[str]] = {}
        kinds: dict[str, Kind] = {}
        values: dict[str, Sequence[str]] = {}
        filled = [place for place, cells in enumerate(self.columns) if any(cells)]
        for place, (given, cells) in enumerate(zip_longest(self.names, self.columns)):
            if given or any(cells or ()) or (keep_empty and filled[0] < place < filled[-1]):
                name = " ".join((given or f"column {place + 1}").split())
                while name in columns:
                    name += f" ({place + 1})"
                if self.names and not columns and given in UNNAMED and _are_row_names(cells or ()):
                    kinds[name] = "ignored"
                elif place in self.kinds:
                    kinds[name] = self.kinds[place]
                if place in self.values:
                    values[name] = self.values[place]
                columns[name] = cells or [""] * len(self.rows)
        table = pd.DataFrame(columns, dtype=str)
        attrs, notes = describe(columns, kinds, values)
        self.notes += notes
        table.attrs = attrs | {"notes": [*self.notes, *attrs["notes"]]}
        return table


def _are_row_names(cells: Sequence[str]) -> bool:
    """All different, and neither measurements nor messages."""
    column = Profile(sample(cells))
    return len(set(cells)) == len(cells) > 1 and not column.has_decimals and column.words < SENTENCE / 2
