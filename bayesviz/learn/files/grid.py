"""Rows of text cells, which the reader of every format gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Literal, TypeAlias

from bayesviz.exact import at_most, too_many
from bayesviz.learn import data_limits as limits
from bayesviz.learn.cells import SPACES

Row: TypeAlias = tuple[str, ...]
Kind: TypeAlias = Literal["label", "numeric", "categorical", "ignored", "weights"]

MOST_TITLE_ROWS = 30


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # without the empty ones
    empty: int = 0
    notes: tuple[str, ...] = ()
    named: bool = False  # the format says that the first row is the header, and that there is no title or footnote
    kinds: Mapping[int, Kind] = field(default_factory=dict)  # what the file says of its columns, by place from 0
    values: Mapping[int, Sequence[str]] = field(default_factory=dict)  # the categories that it declares
    separator: str = ""
    encoding: str = ""
    worksheet: str = ""
    worksheets: tuple[str, ...] = ()  # or the files in an archive


def filled_rows(records: Iterable[Sequence[str]]) -> tuple[list[Row], int]:
    """The rows that hold something, and how many before the last of them did not. Stops at a limit."""
    rows, last, cells, characters = list[Row](), 0, 0, 0
    for place, record in enumerate(records, 1):
        if len(record) > limits.MOST_COLUMNS:
            if any(record[limits.MOST_COLUMNS :]):
                raise too_many(limits.MOST_COLUMNS, "columns")
            record = record[: limits.MOST_COLUMNS]
        if any(row := tuple(map(str.strip, record, repeat(SPACES)))):
            rows.append(row)
            last, cells = place, cells + len(row)
            at_most(limits.MOST_ROWS, len(rows) - MOST_TITLE_ROWS, "rows")
            at_most(limits.MOST_CELLS, cells, "cells")
            characters += sum(map(len, row))  # a format may store a long text once and repeat it
            limits.at_most_bytes(limits.MOST_UNPACKED_BYTES, characters, "The table’s text")
    return rows, last - len(rows)
