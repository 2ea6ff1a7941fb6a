"""Naive Bayes learned from data."""

from __future__ import annotations

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pandas import DataFrame

    from bayesviz.learn.table_classifier import TableClassifier
    from bayesviz.learn.text_classifier import TextClassifier
else:

    def __getattr__(name: str) -> object:
        """The classifiers load NumPy, which the spam lesson does not need."""
        if module := {"TableClassifier": "table_classifier", "TextClassifier": "text_classifier"}.get(name):
            return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = ["TableClassifier", "TextClassifier", "read_table"]


def read_table(
    source: str | PathLike[str] | bytes,
    header: bool | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    like: DataFrame | None = None,
    label: str | None = None,
) -> DataFrame:
    """A data file, by path or content, with its cells as text. What is left as None is guessed.

    In the table's `attrs`, "notes" says what was done, and "label" is the column to predict, or None if the file
    doesn't show which. "numeric", "ignored" and "weights" are the columns that `TableClassifier` will take as such.

    With `like`, it is a test file, read by the columns of that training table, whose labels are in `label`.
    """
    # pandas is slow to load, and the lessons don't need it
    from bayesviz.learn.files.like_training import read_test_file
    from bayesviz.learn.files.table_file import TableFile
    from bayesviz.learn.roles import Roles

    given = {"header": header, "encoding": encoding, "worksheet": sheet, "separator": separator}
    reading: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if like is None:
        return TableFile.read(source, **reading).table
    return read_test_file(source, like, Roles.guess(like, label), **reading).table
