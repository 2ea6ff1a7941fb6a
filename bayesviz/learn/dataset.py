"""The labelled rows of a table, ready to learn from."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from bayesviz.exact import quoted, require
from bayesviz.learn.cells import MISSING, Categories, plain
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.counting import Array
from bayesviz.learn.frequencies import read_frequencies
from bayesviz.learn.labels import Labels
from bayesviz.learn.notes import counted, first_few, quotes
from bayesviz.learn.roles import Roles
from bayesviz.learn.table_classifier import TableClassifier
from bayesviz.learn.text_classifier import TextClassifier


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows are numbered from 1, the header not counted, and keep their numbers when others are left out."""

    table: pd.DataFrame  # indexed by row number: the columns to learn from, then the label
    roles: Roles
    classes: list[str]
    notes: tuple[str, ...]
    unlabelled: pd.DataFrame  # rows that can only be predicted
    weights: pd.Series  # by row number: how many cases each row stands for
    others: pd.DataFrame  # by row number: the columns that are not learned from

    @classmethod
    def of(cls, table: pd.DataFrame, roles: Roles, unknown: Collection[str] = ()) -> Dataset:
        """A row whose label is empty, or among `unknown`, is not learned from."""
        names = _inputs(list(table.columns), roles)
        table = table.set_axis(pd.RangeIndex(1, len(table) + 1))
        table.attrs = {}  # the roles overrule what the reader guessed
        used, weights = [*names, roles.label], _weights(table, roles)
        table, others = table[used], table.drop(columns=used)
        none = {"", *map(plain, unknown)}
        named = ~table[roles.label].isin([text for text in table[roles.label].unique() if plain(text) in none])
        labelled = named & (weights > 0)
        labels = Labels.of(table[roles.label][labelled].tolist(), weights[labelled].to_numpy())
        notes = [f"{quotes(group)} are one class, {quoted(name)}." for name, group in labels.merged.items()]
        if lone := [name for name, size in zip(labels.classes, labels.sizes, strict=True) if size == 1]:
            notes.append(f"A class with only one row may be a slip of typing: {quotes(lone)}.")
        if blanks := blank_labels(labels.classes):
            notes.append(f"Kept as a class: {quotes(blanks)}.")
        if lost := table.index[~named].tolist():
            notes.append(f"Left out {counted(len(lost), 'row')} with no label: {first_few(lost)}.")
        table, unlabelled = table[labelled], table[~labelled]
        table[roles.label] = labels.names()
        return cls(table, roles, labels.classes, tuple(notes), unlabelled, weights, others)

    def with_test_rows(self, test: pd.DataFrame) -> Dataset:
        """With more rows, numbered on from the last. One whose label is not among the classes can only be predicted."""
        test = test.set_axis(pd.RangeIndex(self.last_row + 1, self.last_row + 1 + len(test)))
        test.attrs = {}
        table, weights = test.reindex(columns=self.table.columns, fill_value=""), _weights(test, self.roles)
        places = map(Categories(self.classes).place, table[self.roles.label])
        labels = pd.Series(["" if place is None else self.classes[place] for place in places], table.index, str)
        labelled = (labels != "") & (weights > 0)
        table[self.roles.label] = labels.where(labelled, table[self.roles.label])
        return replace(
            self,
            table=pd.concat([self.table, table[labelled]]),
            unlabelled=pd.concat([self.unlabelled, table[~labelled]]),
            weights=pd.concat([self.weights, weights]),
            others=pd.concat([self.others, test.drop(columns=table.columns, errors="ignore")]).fillna(""),
        )

    @property
    def unit(self) -> str:
        """What is counted."""
        return "case" if self.roles.weights else "row"

    def weight(self, row: int) -> int:
        return int(self.weights[row])

    @property
    def row_weights(self) -> Array:
        """Of the labelled rows, in order."""
        return self.weights[self.table.index].to_numpy()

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
        if row in self.table.index:
            return self.table.at[row, self.roles.label]
        return self.unlabelled.at[row, self.roles.label] if self.weights.get(row) == 0 else ""

    def case(self, row: int) -> Any:
        """One message or row, as `given` takes it."""
        if row not in self.every_row.index:
            raise ValueError(f"There is no row {row:,}: the rows run from 1 to {self.last_row:,}.")
        cells = self.every_row.loc[row]
        return cells[self.roles.text] if self.roles.text else cells.drop(self.roles.label).to_dict()

    def only(self, rows: Iterable[int]) -> Dataset:
        """`rows` may map each row to how many of its cases to keep."""
        weights = self.weights
        if isinstance(rows, Mapping):
            weights = weights.copy()
            weights[list(rows)] = list(rows.values())
        return replace(self, table=self.table.loc[list(rows)], weights=weights)

    def train(self, model: str = "multinomial", smoothing: object = 1, ddof: int = 1) -> Classifier:
        """The model is for messages and word counts, and `ddof` for numeric columns."""
        roles, weights = self.roles, self.row_weights if self.roles.weights else None
        if roles.text or roles.word_counts:
            messages = self.table[roles.text] if roles.text else self.cases
            return TextClassifier(messages, self.labels, model, smoothing, weights=weights)
        roles = replace(roles, ignored=(), weights=None)
        return TableClassifier(
            self.table, roles.label, None, smoothing, ddof, roles.missing, weights=weights, roles=roles
        )


def blank_labels(labels: Iterable[str]) -> list[str]:
    """The labels, such as NA, that may well mean that the class is unknown."""
    return [label for label in labels if plain(label) in map(plain, (*MISSING, "?"))]


def _weights(table: pd.DataFrame, roles: Roles) -> pd.Series:
    if roles.weights and roles.weights in table and roles.weights != roles.label:
        return pd.Series(read_frequencies(table[roles.weights], roles.weights), table.index)
    return pd.Series(np.ones(len(table), np.int64), table.index)


def _inputs(columns: list[str], roles: Roles) -> list[str]:
    for name in {roles.label, *filter(None, [roles.text, roles.weights]), *roles.numeric, *roles.ignored} - {*columns}:
        require(name, columns, "column")
    if not (names := roles.inputs(columns)):
        others = quotes(name for name in columns if name != roles.label)
        raise ValueError(f"Nothing to learn from: the columns besides the label are empty or left out: {others}.")
    return names
