"""Naive Bayes learned from data."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING

from bayesviz.learn.table import TableClassifier
from bayesviz.learn.text import TextClassifier

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["TableClassifier", "TextClassifier", "read_table"]


def read_table(
    source: str | PathLike[str] | bytes,
    header: bool | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> DataFrame:
    """A data file, by path or content, with its cells as text. What is left as None is guessed.

    In the table's `attrs`, "notes" says what was done, and "label" is the column to predict, or None if the file
    doesn't show which. "numeric", "categorical" and "ignored" list the columns that are plainly of those kinds.
    """
    from bayesviz.learn.files.table_file import TableFile  # pandas is slow to load, and the lessons don't need it

    return TableFile.read(source, header=header, encoding=encoding, worksheet=sheet).table
