"""Reading a test file by the columns of the file that was learned from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse
from os import PathLike
from typing import Any

import pandas as pd

from bayesviz.exact import quoted
from bayesviz.learn.cells import MISSING, Categories, is_blank, number, plain
from bayesviz.learn.dataset import blank_labels
from bayesviz.learn.files.delimited import ONE_COLUMN, SEPARATORS
from bayesviz.learn.files.formats import read_grid
from bayesviz.learn.files.grid import MOST_TITLE_ROWS, Grid, Row
from bayesviz.learn.files.header import sample
from bayesviz.learn.files.table_file import TableFile, content
from bayesviz.learn.frames import cells_of, columns_of
from bayesviz.learn.frequencies import frequency
from bayesviz.learn.notes import counted, quotes
from bayesviz.learn.profile import FEW_VALUES, MOSTLY, Profile, is_label_name, is_number
from bayesviz.learn.roles import Roles

MOST_COMPARED = 50  # columns, each with every other
LONGEST_NAME = 60  # characters; a longer cell is part of a message
TEXT_NAMES = {"text", "message", "messages", "sms", "review", "sentence", "document", "comment", "tweet"}


def read_test_file(
    source: str | PathLike[str] | bytes, training: pd.DataFrame, roles: Roles, **reading: Any
) -> TableFile:
    """The file's own columns under the training table's names, with any that it lacks added empty.

    `reading` overrules guesses, as in `TableFile.read`.
    """
    data, known = content(source), _Training(training, roles)
    options = {name: reading.pop(name, None) for name in ("separator", "worksheet", "encoding")}
    grid = known.grid_of(data, options["separator"], options["worksheet"], options["encoding"])
    if not grid.named and grid.rows:
        if grid.separator == ONE_COLUMN and roles.text:
            reading = {"title": 0, "footer": 0} | reading
        if (place := known.header_place(grid.rows)) is not None:
            reading = {"header": True, "title": place} | reading
        elif known.is_case(grid.rows[0]):
            reading = {"header": False, "title": 0} | reading
            grid = known.with_whole_messages(grid)
        elif len(grid.rows) == 1:
            reading = {"header": False} | reading
        elif grid.separator == ONE_COLUMN:
            reading = {"header": plain(grid.rows[0][0]) in TEXT_NAMES} | reading
    file = TableFile.of(grid, **reading, usual_decimal=training.attrs.get("decimal"), keep_empty=True)
    notes = list(file.notes)
    table = file.table.set_axis(known.names_for(file, notes), axis=1)
    table.attrs = {}
    table = known.mended(table, notes)
    table.attrs = {"notes": notes, "label": roles.label}
    return replace(file, table=table, notes=tuple(notes))


class _Training:
    """What the training table tells about how to read a test file."""

    def __init__(self, table: pd.DataFrame, roles: Roles) -> None:
        self.columns = {name: Profile(cells_of(column)) for name, column in columns_of(table).items()}
        self.roles, self.inputs = roles, roles.inputs(self.columns)
        self.names = {plain(name): name for name in self.columns}
        self.classes = self.columns[roles.label].counts.keys()
        self.has_header = table.attrs.get("header", True)

    def grid_of(self, data: bytes, separator: str | None, sheet: str | None, encoding: str | None) -> Grid:
        """Where there is one column to learn from, a line is one cell unless the lines plainly hold more."""
        if separator or len(self.inputs) > 1:
            return read_grid(data, separator, sheet, encoding)
        lines = read_grid(data, ONE_COLUMN, sheet, encoding)
        if lines.separator != ONE_COLUMN:
            return lines
        for mark in SEPARATORS:
            if mark != ONE_COLUMN and any(mark in row[0] for row in lines.rows[:MOST_TITLE_ROWS]):
                try:
                    grid = read_grid(data, mark, sheet, encoding)
                except ValueError:
                    continue
                if self._has_columns(grid):
                    return grid
        return lines

    def _has_columns(self, grid: Grid) -> bool:
        """A header shows it, or a column of labels or numbers. Messages are full of commas and spaces."""
        rows = sample(grid.rows)
        if not rows or sum(len(row) > 1 for row in rows) < len(rows) / 2:
            return False
        place = self.header_place(grid.rows)
        names = set() if place is None else set(map(plain, grid.rows[place]))
        if grid.separator == " " and self.roles.text:
            return len(names) > 1 and names <= self.names.keys()
        if len(names) > 1 and max(map(len, names)) <= LONGEST_NAME:
            return True
        body = sample(grid.rows[1:]) or rows
        if sum(len(row) > 1 for row in body) < MOSTLY * len(body):
            return False
        if grid.separator == "\t" or self._ends_in_labels(body):
            return True
        if self.roles.text:  # an id before each message
            return len(rows) > 1 and len(set(map(len, rows))) == 1 and all(is_number(row[0]) for row in body)
        return grid.separator != " " and not all(is_number(grid.separator.join(row)) for row in body)

    def _ends_in_labels(self, rows: Sequence[Row]) -> bool:
        """A label may be left empty, but then in every row: a message may end in a comma."""
        ends = ([row[end] for row in rows if len(row) > 1] for end in (0, -1))
        return any(
            2 * sum(map(self._is_label, cells)) > len(rows) or (len(rows) > 1 and not any(cells)) for cells in ends
        )

    def _is_label(self, cell: str) -> bool:
        return plain(cell) in self.classes or bool(blank_labels([cell]))

    def with_whole_messages(self, grid: Grid) -> Grid:
        """Where labels come first and messages last, a separator inside a message does not start a cell."""
        names = list(self.columns)
        if (names[0], names[-1]) != (self.roles.label, self.roles.text) or not self._is_label(grid.rows[0][0]):
            return grid
        if not grid.separator or len(set(map(len, grid.rows))) == 1:
            return grid
        last, glue = len(names) - 1, f"{grid.separator.strip()} "
        return replace(grid, rows=[(*row[:last], glue.join(filter(None, row[last:]))) for row in grid.rows])

    def header_place(self, rows: list[Row]) -> int | None:
        """The row that names the most of the training table's columns, if any does."""

        def names_in(row: Row) -> int:
            if self.is_case(row) and not set(map(plain, row)) <= self.names.keys():
                return 0
            return len({plain(cell) for cell in row} & self.names.keys())

        found = [names_in(row) for row in rows[: 1 if len(rows[0]) == 1 == len(rows[-1]) else MOST_TITLE_ROWS]]
        return found.index(max(found)) if max(found) else None

    def is_case(self, row: Row) -> bool:
        """Do most of a row's cells look like those that were learned from?"""
        if self.roles.text:
            return any(map(self._is_label, row)) or any(len(cell.split()) > 2 for cell in row[-1:] if len(row) == 1)
        orders = [names for names in self._orders() if len(names) == len(row)]
        return any(2 * sum(map(self._fits, names, row)) > len(row) for names in orders)

    def _fits(self, name: str, cell: str) -> bool:
        column = self.columns[name]
        return plain(cell) in column.counts or is_blank(cell) or (column.has_numbers and is_number(cell))

    def _orders(self) -> list[list[str]]:
        """The columns that a file with no header may have."""
        label, weights, inputs = self.roles.label, self.roles.weights, set(self.inputs)
        return [
            list(self.columns),
            [name for name in self.columns if name != label],
            [name for name in self.columns if name != weights],
            [name for name in self.columns if name in inputs or name == label],
            [name for name in self.columns if name not in (label, weights)],
            self.inputs,
        ]

    def names_for(self, file: TableFile, notes: list[str]) -> list[str]:
        """By name where the headers agree, and otherwise by order or by what the columns hold."""
        own = list(file.table.columns)
        names = [self.names.get(plain(name), name) for name in own]
        if twice := [name for name, count in Profile(names).counts.items() if count > 1]:
            raise ValueError(f"The test file has more than one column {quotes(twice)}.")
        by_name = file.header and self.has_header
        if by_name and set(self.inputs) & set(names):
            if self.roles.label not in names:
                return self._with_label(file.table, names, notes)
            return names
        names = self._by_text(file) if self.roles.text else self._by_order(file)
        notes.append(f"Its columns were taken as {quotes(names)}.")
        return names

    def _with_label(self, table: pd.DataFrame, names: list[str], notes: list[str]) -> list[str]:
        """A column with another name for a label, such as “class”, that holds the classes."""
        for place, name in enumerate(names):
            if name not in self.columns and is_label_name(name) and set(map(plain, table[name])) & self.classes:
                notes.append(f"{quoted(name)} was taken as {quoted(self.roles.label)}.")
                return [*names[:place], self.roles.label, *names[place + 1 :]]
        return names

    def _by_text(self, file: TableFile) -> list[str]:
        """The wordiest column holds the messages, and one that holds the classes has the labels."""
        columns = {name: Profile(cells_of(column)) for name, column in columns_of(file.table).items()}
        labelled = {name: sum(filter(None, map(self._is_label, column.cells))) for name, column in columns.items()}
        label = max(labelled, key=labelled.__getitem__)
        label = label if len(columns) > 1 and labelled[label] else ""
        others = [name for name in columns if name != label]
        text = max(others, key=lambda name: (not columns[name].has_numbers, columns[name].words * columns[name].size))
        taken = {label: self.roles.label, text: self.inputs[0]}
        in_order = all(taken.get(own, name) == name for own, name in zip(columns, self.columns, strict=False))
        if in_order and not file.header and len(columns) == len(self.columns):
            return list(self.columns)
        return self._named(columns, taken)

    def _by_order(self, file: TableFile) -> list[str]:
        """The order of the training table's columns that the cells fit best."""
        rows, width = sample(list(file.table.itertuples(index=False))), len(file.table.columns)
        first = self._named(file.table.columns[:1], {})[0]
        label, unlabelled = self.roles.label, self._orders()[1]
        orders = [*self._orders(), [*unlabelled, label], [label, *unlabelled]]
        orders += [[first, *names] for names in self._orders()]  # led by the rows' names

        def misfits(names: list[str]) -> list[float]:
            used = {*self.inputs, label}
            return [
                sum(not self._fits(name, row[place]) for row in rows[:50]) / len(rows[:50]) if name in used else 0
                for place, name in enumerate(names)
            ]

        names = min((names for names in orders if len(names) == width), key=lambda n: sum(misfits(n)), default=[])
        wrong = [name for name, share in zip(names, misfits(names), strict=True) if share == 1 and name != label]
        if (wrong or not names) and (found := self._by_cells(file.table)):
            return found
        if not names:
            raise ValueError(
                f"The test file has {counted(width, 'column')}, and the file that was learned from has "
                f"{len(self.columns):,}. Give it the same columns, or give both a header that names "
                f"{quotes(self.inputs)}."
            )
        if 2 * len(wrong) > len(self.inputs) or (wrong and len(rows) > FEW_VALUES):
            raise ValueError(
                f"Taken in order, the test file’s cells do not fit {quotes(wrong)}. "
                f"Give it the same columns in the same order, or give both files a header that names them."
            )
        return names

    def _by_cells(self, table: pd.DataFrame) -> list[str]:
        """The names of a table's columns, if each column that was learned from fits just one of them."""
        if max(len(table.columns), len(self.inputs)) > MOST_COMPARED:
            return []
        cells = {own: list(filterfalse(is_blank, table[own][:50])) for own in table}
        taken: dict[str, str] = {}
        for name in [*self.inputs, self.roles.label]:
            fits = [own for own in cells if 2 * sum(self._fits(name, cell) for cell in cells[own]) > len(cells[own])]
            if len(fits) == 1 and fits[0] not in taken:
                taken[fits[0]] = name
            elif name != self.roles.label:
                return []
        return self._named(cells, taken)

    def _named(self, columns: Iterable[str], taken: Mapping[str, str]) -> list[str]:
        return [taken.get(own) or (f"{own} of the test file" if own in self.columns else own) for own in columns]

    def mended(self, table: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
        """With every column that is needed, and nothing in it that would stop a prediction."""
        roles = self.roles
        if lacking := [name for name in self.inputs if name not in table]:
            notes.append(f"The test file has no column {quotes(lacking)}, so its rows are predicted from the others.")
        if extra := [name for name in table if name not in self.columns]:
            notes.append(f"Not used for predicting: {quotes(extra)}.")
        if roles.label in table:
            notes += self._label_notes(table[roles.label].tolist())
        added = [*lacking, *([] if roles.label in table else [roles.label])]
        table = table.reindex(columns=[*table.columns, *added], fill_value="")
        numeric = set(roles.numeric)
        for name in [] if roles.text else self.inputs:
            if roles.word_counts or name in numeric:
                read = frequency if roles.word_counts else number
                if words := [cell for cell in table[name].unique() if read(cell) is None and not is_blank(cell)]:
                    notes.append(f"{quoted(name)} holds numbers, so these cells are taken as missing: {quotes(words)}.")
                    table[name] = table[name].mask(table[name].isin(words), "")
            elif unseen := self._unseen(name, table[name].unique()):
                notes.append(f"Skipped in {quoted(name)}, as no row that was learned from has them: {quotes(unseen)}.")
        frequencies = table[roles.weights] if roles.weights in table else pd.Series()
        if faults := [cell for cell in frequencies.unique() if frequency(cell) is None]:
            notes.append(f"A row with no whole number in {quoted(roles.weights)} counts once.")
            table[roles.weights] = frequencies.mask(frequencies.isin(faults), "1")
        return table

    def _unseen(self, name: str, cells: Iterable[str]) -> list[str]:
        known = Categories([*self.columns[name].counts, *dict(self.roles.values).get(name, ())])
        missing = {"", *map(plain, (*MISSING, *self.roles.missing))}
        return [cell for cell in cells if known.place(cell) is None and plain(cell) not in missing]

    def _label_notes(self, labels: list[str]) -> list[str]:
        classes = Categories(self.classes)
        others = [label for label in labels if classes.place(label) is None]
        unseen = [label for label in others if label and not blank_labels([label])]
        notes = []
        if blank := len(others) - len(unseen):
            notes.append(f"Predicted but not scored, for lack of a label: {counted(blank, 'row')}.")
        if unseen:
            rows, names = counted(len(unseen), "row"), quotes(dict.fromkeys(unseen))
            notes.append(f"Predicted but not scored, since no row that was learned from is {names}: {rows}.")
        return notes
