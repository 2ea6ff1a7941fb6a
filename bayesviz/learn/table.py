"""Naive Bayes on the rows of a table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from bayesviz.bayes import Clue, Update
from bayesviz.exact import require
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.cells import MISSING, as_list, as_text, plain
from bayesviz.learn.classifier import Classifier, Prior
from bayesviz.learn.counting import Array
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import raise_tiny_logs
from bayesviz.learn.numeric import NumericColumn
from bayesviz.live import Number

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, eq=False)
class Rows:
    """Many rows, as one array for each column."""

    columns: dict[str, Array]
    size: int


class TableClassifier(Classifier):
    """Learns one column of a table from all the others: bell curves for those named numeric, counts for the rest.

    A variance divides by n − `ddof`. Cells that are empty, None or among `missing` are skipped.
    """

    def __init__(
        self,
        table: DataFrame,
        label: object,
        numeric: Iterable[object] | None = None,
        smoothing: object = 1,
        ddof: int = 1,
        missing: Iterable[str] = MISSING,
        prior: Prior | None = None,
    ) -> None:
        if ddof not in (0, 1):
            raise ValueError("ddof must be 1, to divide a variance by n − 1, or 0, to divide it by n.")
        self.label, columns = str(label), _columns(table)
        require(self.label, columns, "column")
        labels = Labels.of(_cells(columns.pop(self.label)))
        super().__init__(labels, smoothing, prior)
        if numeric is None:
            measured = set(table.attrs.get("numeric", ()))
            numeric = [name for name, column in columns.items() if column.dtype.kind == "f" or name in measured]
        numeric = [str(name) for name in as_list([numeric] if isinstance(numeric, str) else numeric, "numeric columns")]
        for name in numeric:
            require(name, columns, "column to learn from")
        blanks = {"", *(plain(as_text(mark)) for mark in as_list(missing, "marks for a missing value"))}
        self.columns: dict[str, NumericColumn | CategoricalColumn] = {
            name: NumericColumn(name, _cells(column), labels, blanks, ddof)
            if name in numeric
            else CategoricalColumn(name, _cells(column), labels, blanks)
            for name, column in columns.items()
        }

    @property
    def warnings(self) -> list[str]:
        """Where a class had too little to fit a curve to, and what was used instead."""
        return [
            text for column in self.columns.values() if isinstance(column, NumericColumn) for text in column.warnings
        ]

    def clues(self, row: Mapping[Any, object], smoothing: Number) -> tuple[Clue, ...]:
        return tuple(filter(None, self._clues(row, smoothing).values()))

    def skipped(self, row: Mapping[Any, object]) -> list[str]:
        """The columns whose value is missing, or was never seen."""
        return [name for name, clue in self._clues(row, self.smoothing).items() if not clue]

    def encode(self, many: DataFrame) -> Rows:
        columns = _columns(many)
        known = {name: column.encode(_cells(columns[name])) for name, column in self.columns.items() if name in columns}
        if self.columns and not known:
            raise ValueError(f"The table has none of the columns that were learned: {', '.join(self.columns)}.")
        return Rows(known, len(many))

    def log_likelihoods(self, encoded: Rows) -> Array:
        logs = np.zeros((encoded.size, len(self.classes)))
        for name, cells in encoded.columns.items():
            logs += self.columns[name].log_likelihoods(cells, self.smoothing)
        return logs

    def _clues(self, row: Mapping[Any, object], smoothing: Number) -> dict[str, Clue | None]:
        if not hasattr(row, "items"):
            raise ValueError("A row must be a dictionary, by column.")
        cells = {str(name): as_text(cell) for name, cell in row.items()}
        for stranger in cells.keys() - self.columns.keys() - {self.label}:
            require(stranger, self.columns, "column")
        counted = {
            name: column.clue(cells.get(name, ""), smoothing)
            for name, column in self.columns.items()
            if isinstance(column, CategoricalColumn)
        }
        measured = self._measured(cells, Update(self.prior, tuple(filter(None, counted.values()))))
        return dict.fromkeys(self.columns) | counted | measured

    def _measured(self, cells: Mapping[str, str], rest: Update) -> dict[str, Clue]:
        """The clues of the numeric columns that have a value."""
        numeric = (column for column in self.columns.values() if isinstance(column, NumericColumn))
        values = {
            column: value for column in numeric if not np.isnan(value := column.encode([cells.get(column.name, "")]))[0]
        }
        if not values:
            return {}
        logs = np.vstack([column.log_likelihoods(value) for column, value in values.items()])
        rows = zip(values.items(), raise_tiny_logs(logs, np.array([*rest.log_joint.values()])), strict=True)
        return {column.name: column.clue(value[0], row) for (column, value), row in rows}


def _columns(table: DataFrame) -> dict[str, Any]:
    if not hasattr(table, "columns"):
        raise ValueError("A table must be a pandas DataFrame, such as read_table returns.")
    columns = {str(name): column for name, column in table.items()}
    if len(columns) < len(table.columns):
        raise ValueError("The table has two columns of the same name.")
    return columns


def _cells(column: Any) -> list[str]:
    return [cell if type(cell) is str else as_text(cell) for cell in column.tolist()]
