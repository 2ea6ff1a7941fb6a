"""The labelled rows of a table, ready to learn from."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import pandas as pd

from bayesviz.exact import quoted, require
from bayesviz.learn.cells import MISSING, plain
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.labels import Labels
from bayesviz.learn.notes import counted, first_few, quotes
from bayesviz.learn.roles import Roles
from bayesviz.learn.table import TableClassifier
from bayesviz.learn.text import TextClassifier


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows are numbered from 1, the header not counted, and keep their numbers when others are left out."""

    table: pd.DataFrame  # indexed by row number: the columns to learn from, then the label
    roles: Roles
    classes: list[str]
    notes: tuple[str, ...]
    unlabelled: pd.DataFrame  # rows that can only be predicted

    @classmethod
    def of(cls, table: pd.DataFrame, roles: Roles, unknown: Collection[str] = ()) -> Dataset:
        """A row whose label is empty, or among `unknown`, is not learned from."""
        names = _inputs(list(table.columns), roles)
        table = table[[*names, roles.label]].set_axis(pd.RangeIndex(1, len(table) + 1))
        table.attrs = {}  # the roles overrule what the reader guessed
        none = {"", *map(plain, unknown)}
        labelled = ~table[roles.label].isin([text for text in table[roles.label].unique() if plain(text) in none])
        labels = Labels.of(table[roles.label][labelled].tolist())
        notes = [f"{quotes(group)} are one class, {quoted(name)}." for name, group in labels.merged.items()]
        if lone := [name for name, size in zip(labels.classes, labels.sizes, strict=True) if size == 1]:
            notes.append(f"A class with only one row may be a slip of typing: {quotes(lone)}.")
        if blanks := blank_labels(labels.classes):
            notes.append(f"Kept as a class: {quotes(blanks)}.")
        if lost := table.index[~labelled].tolist():
            notes.append(f"Left out {counted(len(lost), 'row')} with no label: {first_few(lost)}.")
        table, unlabelled = table[labelled], table[~labelled]
        table[roles.label] = labels.names()
        return cls(table, roles, labels.classes, tuple(notes), unlabelled)

    @cached_property
    def every_row(self) -> pd.DataFrame:
        return pd.concat([self.table, self.unlabelled]).sort_index() if len(self.unlabelled) else self.table

    @property
    def last_row(self) -> int:
        return len(self.table) + len(self.unlabelled)

    @property
    def inputs(self) -> list[str]:
        """The columns to learn from."""
        return list(self.table.columns[:-1])

    @property
    def rows(self) -> list[int]:
        return self.table.index.tolist()

    @property
    def labels(self) -> list[str]:
        return self.table[self.roles.label].tolist()

    @property
    def cases(self) -> Any:
        """Every message or row, as `predict` takes them."""
        return self.cases_in(self.table)

    def cases_in(self, table: pd.DataFrame) -> Any:
        return table[self.roles.text].tolist() if self.roles.text else table.drop(columns=self.roles.label)

    def label(self, row: int) -> str:
        """Empty if the row has none."""
        return self.table.at[row, self.roles.label] if row in self.table.index else ""

    def case(self, row: int) -> Any:
        """One message or row, as `given` takes it."""
        if row not in self.every_row.index:
            raise ValueError(f"There is no row {row:,}: the rows run from 1 to {self.last_row:,}.")
        cells = self.every_row.loc[row]
        return cells[self.roles.text] if self.roles.text else cells.drop(self.roles.label).to_dict()

    def only(self, rows: Sequence[int]) -> Dataset:
        return replace(self, table=self.table.loc[rows])

    def train(self, model: str = "multinomial", smoothing: object = 1, ddof: int = 1) -> Classifier:
        """The model is for messages and word counts, and `ddof` for numeric columns."""
        if self.roles.text or self.roles.word_counts:
            return TextClassifier(self.cases, self.labels, model, smoothing)
        numeric = [name for name in self.inputs if name in self.roles.numeric]
        return TableClassifier(self.table, self.roles.label, numeric, smoothing, ddof, self.roles.missing)


def blank_labels(labels: Iterable[str]) -> list[str]:
    """The labels, such as NA, that may well mean that the class is unknown."""
    return [label for label in labels if plain(label) in map(plain, (*MISSING, "?"))]


def _inputs(columns: list[str], roles: Roles) -> list[str]:
    for name in {roles.label, roles.text or roles.label, *roles.numeric, *roles.ignored}.difference(columns):
        require(name, columns, "column")
    ignored = set(roles.ignored)
    names = [roles.text] if roles.text else [name for name in columns if name not in ignored]
    if not (names := [name for name in names if name != roles.label]):
        raise ValueError(f"Nothing to learn from: every column but {quoted(roles.label)} is empty or left out.")
    return names
