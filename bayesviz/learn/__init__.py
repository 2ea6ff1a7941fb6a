"""Naive Bayes learned from data."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

from bayesviz.learn.table import TableClassifier
from bayesviz.learn.text import TextClassifier

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["TableClassifier", "TextClassifier", "read_table"]


def read_table(source: str | PathLike[str] | bytes, header: bool | None = None) -> DataFrame:
    """A CSV, TSV or xlsx file, by path or content, with its cells as text. `attrs["notes"]` says what was done."""
    from bayesviz.learn.files.table_file import TableFile  # pandas is slow to load, and the lessons don't need it

    sheet = TableFile.read(source, header=header)
    sheet.table.attrs["notes"] = list(sheet.notes)
    return sheet.table
