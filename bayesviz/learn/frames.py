"""Reading a pandas DataFrame, without importing pandas."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TYPE_CHECKING, TypeVar

from bayesviz.exact import quoted
from bayesviz.learn.cells import as_text, plain
from bayesviz.learn.notes import quotes

if TYPE_CHECKING:
    from pandas import DataFrame, Series

Value = TypeVar("Value")


def is_table(value: object) -> bool:
    return hasattr(value, "columns")


def columns_of(table: DataFrame) -> dict[str, Series]:
    if not is_table(table):
        raise ValueError("A table must be a pandas DataFrame, such as read_table returns.")
    bare = table.copy(deep=False)
    bare.attrs = {}  # or pandas copies them into every column
    columns = {str(name): column for name, column in bare.items()}
    if len(columns) < len(table.columns):
        raise ValueError("The table has two columns of the same name.")
    return columns


def cells_of(column: Series) -> list[str]:
    return [cell if type(cell) is str else as_text(cell) for cell in column.tolist()]


def respelled(given: Mapping[str, Value], learned: Collection[str]) -> dict[str, Value]:
    """The same values, with a name that differs from a learned one only in case written as that one."""
    absent = {plain(name): name for name in learned if name not in given}
    return {name if name in learned else absent.get(plain(name), name): value for name, value in given.items()}


def check_spelling(given: Collection[str], learned: Collection[str], label: str) -> None:
    """A learned column may be absent, but not because it is misspelt."""
    lacking = [name for name in learned if name not in given]
    unknown = [name for name in given if name not in learned and name != label]
    for name in lacking[:100]:
        for near in get_close_matches(name, unknown, n=1, cutoff=0.75):
            raise ValueError(
                f"The column {quoted(name)} was learned, but is not here. If {quoted(near)} is meant, rename it."
            )
    if len(lacking) == len(learned) > 0:
        raise ValueError(f"The table has none of the columns that were learned: {quotes(learned)}.")
    if lacking and unknown:
        warnings.warn(f"Predicting without {quotes(lacking)}, and ignoring {quotes(unknown)}.", stacklevel=4)
