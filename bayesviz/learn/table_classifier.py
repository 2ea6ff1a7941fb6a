"""Naive Bayes on the rows of a table."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from bayesviz.bayes import Clue, Update
from bayesviz.exact import require
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.cells import MISSING, as_list, as_text, plain
from bayesviz.learn.classifier import Classifier, Prior
from bayesviz.learn.counting import Array
from bayesviz.learn.frames import cells_of, check_spelling, columns_of, is_table, respelled
from bayesviz.learn.frequencies import check_length, read_frequencies
from bayesviz.learn.labels import Labels
from bayesviz.learn.logs import raise_tiny_logs
from bayesviz.learn.notes import quotes
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.occurrences import Occurrences
from bayesviz.learn.profile import Profile
from bayesviz.learn.roles import Roles
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.live import Number

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, eq=False)
class Rows:
    """Many rows, as one array for each column."""

    columns: dict[str, Array]
    size: int
    words: Occurrences | None = None  # from the columns of counts


class TableClassifier(Classifier):
    """Learns one column of a table from all the others: bell curves for those named numeric, counts for the rest.

    What is left as None is guessed by `Roles.guess`, and `notes` tells of it. The columns named in `counts` say how
    often each word is used, and make one multinomial model. Those in `ignored` are not learned from. `weights` is
    the column, or a list, that says how many cases each row stands for; False is for none. `roles` stands in for
    the guess.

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
        counts: Iterable[object] | None = None,
        weights: object = None,
        ignored: Iterable[object] | None = None,
        roles: Roles | None = None,
    ) -> None:
        if ddof not in (0, 1):
            raise ValueError("ddof must be 1, to divide a variance by n − 1, or 0, to divide it by n.")
        self.label, names = str(label), list(columns_of(table))
        require(self.label, names, "column")
        roles, counts = _overruled(table, self.label, roles, numeric, counts, weights, ignored)
        self.weights, self.notes = roles.weights, list(roles.notes.values())
        self._unused = {*roles.ignored, *filter(None, [roles.weights])}
        cases = _cases(table, roles, weights)
        table = table if cases.all() else table[cases > 0]
        columns = columns_of(table)
        labels = Labels.of(cells_of(columns[self.label]), cases[cases > 0])
        super().__init__(labels, smoothing, prior)
        if not (inputs := roles.inputs(names)):
            raise ValueError(
                f"Nothing to learn from: {quotes(name for name in names if name != self.label)} cannot be used. "
                "Learn messages with TextClassifier, or pass ignored=[] to learn from every column."
            )
        self.words = TextClassifier(_only(table, counts), labels.names(), weights=labels.weights) if counts else None
        blanks = {"", *(plain(as_text(mark)) for mark in as_list(missing, "marks for a missing value"))}
        measured, declared = set(roles.numeric), dict(roles.values)
        self.columns: dict[str, NumericColumn | CategoricalColumn] = {
            name: NumericColumn(name, cells_of(columns[name]), labels, blanks, ddof)
            if name in measured
            else CategoricalColumn(name, cells_of(columns[name]), labels, blanks, declared.get(name, ()))
            for name in inputs
            if name not in counts
        }

    @property
    def inputs(self) -> list[str]:
        """The names of all the columns that were learned from."""
        return [*self.columns, *(self.words.vocabulary if self.words else ())]

    @property
    def warnings(self) -> list[str]:
        """Where a class had too little to fit a curve to, and what was used instead."""
        return [
            text for column in self.columns.values() if isinstance(column, NumericColumn) for text in column.warnings
        ]

    def clues(self, row: Mapping[Any, object], smoothing: Number) -> tuple[Clue[Number], ...]:
        cells = self._cells(row)
        counts = {word: cells[word] for word in self.words.vocabulary if word in cells} if self.words else {}
        words = self.words.clues(counts, smoothing) if self.words else ()
        return (*filter(None, self._clues(cells, smoothing).values()), *words)

    def skipped(self, row: Mapping[Any, object]) -> list[str]:
        """The columns whose value is missing, or was never seen."""
        return [name for name, clue in self._clues(self._cells(row), self.smoothing).items() if not clue]

    def encode(self, many: DataFrame) -> Rows:
        learned = dict.fromkeys(self.inputs)
        columns = respelled(columns_of(many), learned)
        check_spelling(columns.keys() - self._unused, learned, self.label)
        known = {
            name: (column.encode_many if isinstance(column, NumericColumn) else column.encode)(cells_of(columns[name]))
            for name, column in self.columns.items()
            if name in columns
        }
        if not self.words:
            return Rows(known, len(many))
        return Rows(
            known, len(many), self.words.encode(_only(many.set_axis(list(columns), axis=1), self.words.vocabulary))
        )

    def log_likelihoods(self, encoded: Rows) -> Array:
        logs = np.zeros((encoded.size, len(self.classes)))
        for name, cells in encoded.columns.items():
            logs += self.columns[name].log_likelihoods(cells, self.smoothing)
        if self.words and encoded.words:
            logs += self.words.smoothed(self.smoothing).log_likelihoods(encoded.words)
        return logs

    def _leave_out(self, held: Array) -> Rows:
        parts = {name: column.split(self._codes, self._weights - held, held) for name, column in self.columns.items()}
        self.columns = {name: column for name, (column, _) in parts.items()}
        self.words, words = self.words.split(held) if self.words else (None, None)
        return Rows({name: cells for name, (_, cells) in parts.items()}, int(np.count_nonzero(held)), words)

    def _weights_in(self, many: DataFrame) -> Iterable[object] | None:
        return columns_of(many).get(self.weights) if self.weights else None

    def _labels_in(self, many: DataFrame) -> Iterable[object]:
        columns = columns_of(many)
        return cells_of(columns[self.label]) if self.label in columns else super()._labels_in(many)

    def _cells(self, row: Mapping[Any, object]) -> dict[str, str]:
        if is_table(row) or not hasattr(row, "items"):
            raise ValueError("A row must be a dictionary by column, or one row of a table such as table.iloc[0].")
        learned = dict.fromkeys(self.inputs)
        cells = respelled({str(name): as_text(cell) for name, cell in row.items()}, learned)
        for unknown in cells.keys() - learned - self._unused - {self.label}:
            require(unknown, learned, "column")
        return cells

    def _clues(self, cells: Mapping[str, str], smoothing: Number) -> dict[str, Clue[Number] | None]:
        counted = {
            name: column.clue(cells.get(name, ""), smoothing)
            for name, column in self.columns.items()
            if isinstance(column, CategoricalColumn)
        }
        measured = self._measured(
            cells, Update(self.prior, cast("tuple[Clue, ...]", tuple(filter(None, counted.values()))), check=False)
        )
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


def _overruled(
    table: DataFrame,
    label: str,
    roles: Roles | None,
    numeric: Iterable[object] | None,
    counts: Iterable[object] | None,
    weights: object,
    ignored: Iterable[object] | None,
) -> tuple[Roles, set[str]]:
    """The guessed roles, changed by what the caller said, and the columns of word counts."""
    names = [name for name in map(str, table.columns) if name != label]
    measured = _names(() if numeric is None else numeric, names, "numeric columns")
    counted = _names(() if counts is None else counts, names, "columns of counts")
    unused = _names(() if ignored is None else ignored, names, "columns to ignore")
    said = measured | counted | unused
    guess = roles or Roles.guess(table, label)
    if isinstance(weights, str):
        require(weights, names, "column of weights")
        column: str | None = weights
    else:
        column = getattr(weights, "name", None) if weights is not None else guess.weights
        column = column if column in names and column not in said else None
    if column != guess.weights:
        table = table.copy(deep=False)
        table.attrs = {**table.attrs, "weights": column or False}
        guess = Roles.guess(table, label)
    left_out, columns = set(guess.ignored), columns_of(table)
    unused = left_out - said if ignored is None else unused
    if numeric is None:  # a column of numbers that the caller brought back is a measurement
        measured = {
            *guess.numeric,
            *(name for name in left_out - unused if Profile(cells_of(columns[name])).is_measured),
        }
    if counts is None and guess.word_counts:
        counted = set(names) - measured - unused - {column}
    notes = {
        name: note
        for name, note in guess.notes.items()
        if name == column or (name in unused if name in left_out else name in measured and weights is None)
    }
    found = replace(guess, text=None, numeric=tuple(measured), ignored=tuple(unused), weights=column, notes=notes)
    return found, counted - unused


def _cases(table: DataFrame, roles: Roles, weights: object) -> Array:
    """How many cases each row stands for."""
    if weights is None or weights is False or isinstance(weights, str):
        if not roles.weights:
            return np.ones(len(table), np.int64)
        return read_frequencies(cells_of(columns_of(table)[roles.weights]), roles.weights)
    cases = read_frequencies(as_list(weights, "weights"))
    check_length(cases, len(table))
    return cases


def _names(names: Iterable[object], columns: Collection[str], what: str) -> set[str]:
    found = {str(name) for name in as_list([names] if isinstance(names, str) else names, what)}
    for unknown in sorted(found.difference(columns)):
        require(unknown, columns, "column to learn from")
    return found


def _only(table: DataFrame, names: Collection[str]) -> DataFrame:
    return table.loc[:, [str(name) in names for name in table.columns]]
