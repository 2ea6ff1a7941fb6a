"""The labelled rows of a table, ready to learn from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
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

    @classmethod
    def of(cls, table: pd.DataFrame, roles: Roles) -> Dataset:
        names = _inputs(list(table.columns), roles)
        table = table[[*names, roles.label]].set_axis(pd.RangeIndex(1, len(table) + 1))
        labelled = table[roles.label] != ""
        labels = Labels.of(table[roles.label][labelled].tolist())
        notes = [f"{quotes(group)} are one class, {quoted(name)}." for name, group in labels.merged.items()]
        if lone := [name for name, size in zip(labels.classes, labels.sizes, strict=True) if size == 1]:
            notes.append(f"A class with only one row may be a slip of typing: {quotes(lone)}.")
        if blanks := [name for name in labels.classes if plain(name) in map(plain, MISSING)]:
            notes.append(f"Kept as a class: {quotes(blanks)}. If that means unknown, leave those labels empty.")
        if lost := table.index[~labelled].tolist():
            notes.append(f"Left out {counted(len(lost), 'row')} with no label: {first_few(lost)}.")
        table = table[labelled]
        table[roles.label] = labels.names()
        return cls(table, roles, labels.classes, tuple(notes))

    @property
    def rows(self) -> list[int]:
        return self.table.index.tolist()

    @property
    def labels(self) -> list[str]:
        return self.table[self.roles.label].tolist()

    @property
    def cases(self) -> Any:
        """Every message or row, as `predict` takes them."""
        return self.table[self.roles.text].tolist() if self.roles.text else self.table

    def case(self, row: int) -> Any:
        """One message or row, as `given` takes it."""
        if row not in self.table.index:
            raise ValueError(f"There is no labelled row {row}.")
        cells = self.table.loc[row]
        return cells[self.roles.text] if self.roles.text else cells.drop(self.roles.label).to_dict()

    def only(self, rows: Sequence[int]) -> Dataset:
        return replace(self, table=self.table.loc[rows])

    def train(self, model: str = "multinomial", smoothing: object = 1, ddof: int = 1) -> Classifier:
        """The model is for messages, and `ddof` for numeric columns."""
        if self.roles.text:
            return TextClassifier(self.cases, self.labels, model, smoothing)
        numeric = [name for name in self.table.columns[:-1] if name in self.roles.numeric]
        return TableClassifier(self.table, self.roles.label, numeric, smoothing, ddof, self.roles.missing)


def _inputs(columns: list[str], roles: Roles) -> list[str]:
    for name in filter(None, (roles.label, roles.text, *roles.numeric, *roles.ignored)):
        require(name, columns, "column")
    names = [roles.text] if roles.text else [name for name in columns if name not in roles.ignored]
    if not (names := [name for name in names if name != roles.label]):
        raise ValueError(f"Nothing to learn from: every column but {quoted(roles.label)} is empty or left out.")
    return names
