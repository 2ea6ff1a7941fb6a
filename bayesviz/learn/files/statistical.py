"""Files of Stata, SPSS and R, and Parquet. Their libraries are slow to load, so each is imported when it is needed."""

import io
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from bayesviz.exact import at_most, quoted, require
from bayesviz.learn import data_limits as limits
from bayesviz.learn.cells import as_text
from bayesviz.learn.files.grid import Grid, Kind, filled_rows

# Neither filetype nor puremagic knows these, apart from SPSS.
_STARTS = {
    "Stata": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01",
    "SPSS": rb"\$FL[23]",
    "R": rb"RD[XAB][23]\n|X\n\0\0\0[\x02\x03]|B\n[\x02\x03]\0\0\0|A\n[23]\n\d{6}\n",
    "Parquet": rb"PAR1\x15",
}


class _Refusal(ValueError):
    """One of our own messages, raised while a library is at work."""


def program_of(data: bytes) -> str | None:
    return next((name for name, start in _STARTS.items() if re.match(start, data)), None)


def read_statistical(data: bytes, program: str, name: str | None) -> Grid:
    """`name` chooses among the tables of an RData file. A value with a label is read as that label."""
    with _reading(program):
        tables = _READERS[program](data)
    if not tables:
        raise ValueError("The R file holds no data frame: save one, such as as.data.frame(x).")
    name = name or max(tables, key=lambda name: len(tables[name]))
    require(name, tables, "table in the file")
    grid = _grid(tables[name])
    if len(tables) == 1:
        return grid
    note = f"Read {quoted(name)}, one of {len(tables):,} tables in the file."
    return replace(grid, notes=(note,), worksheet=name, worksheets=tuple(tables))


@contextmanager
def _reading(program: str) -> Iterator[None]:
    """On a damaged file these libraries raise errors of any kind. They also warn of what they leave out."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (_Refusal, ImportError):
        raise
    except Exception as error:
        raise ValueError(f"The {program} file is damaged, or cannot be read: save it again, or as CSV.") from error


def _check_size(rows: int, columns: int, unpacked: int = 0) -> None:
    try:
        at_most(limits.MOST_ROWS, rows, "rows")
        at_most(limits.MOST_COLUMNS, columns, "columns")
        at_most(limits.MOST_CELLS, rows * columns, "cells")
        limits.at_most_bytes(limits.MOST_UNPACKED_BYTES, unpacked, "The unpacked table")
    except ValueError as error:
        raise _Refusal(str(error)) from None


def _stata(data: bytes) -> dict[str, pd.DataFrame]:
    """By pyreadstat, since pandas refuses a file in which two values share a label."""
    import pyreadstat

    return _labelled(pyreadstat.read_dta, data)


def _spss(data: bytes) -> dict[str, pd.DataFrame]:
    import pyreadstat

    return _labelled(pyreadstat.read_sav, data)


def _labelled(read: Callable[..., Any], data: bytes) -> dict[str, pd.DataFrame]:
    about = read(io.BytesIO(data), metadataonly=True)[1]
    rows = about.number_rows or min(limits.MOST_ROWS, limits.MOST_CELLS // about.number_columns) + 1
    if about.number_rows:  # SPSS need not say
        _check_size(rows, about.number_columns, rows * sum(about.variable_storage_width.values()))
    return {"": read(io.BytesIO(data), apply_value_formats=True, row_limit=rows)[0]}


def _parquet(data: bytes) -> dict[str, pd.DataFrame]:
    import pyarrow.parquet

    file = pyarrow.parquet.ParquetFile(io.BytesIO(data))
    about, fields = file.metadata, file.schema_arrow
    groups = [about.row_group(place) for place in range(about.num_row_groups)]
    _check_size(about.num_rows, about.num_columns, sum(group.total_byte_size for group in groups))
    texts = [field.name for field in fields if str(field.type).endswith(("string", "binary"))]
    table = pd.read_parquet(io.BytesIO(data), read_dictionary=texts)  # so that a repeated text is held once
    return {"": table.astype({name: object for name in texts if name in table})}


def _r(data: bytes) -> dict[str, pd.DataFrame]:
    import rdata

    def limited(expand: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def sequence(state: Any) -> Any:
            _check_size(int(state.value[0]), 1)  # R stores 1:n as its length alone
            return expand(state)

        return sequence

    compact = {n: limited(f) if n.startswith(b"compact") else f for n, f in rdata.parser.DEFAULT_ALTREP_MAP.items()}
    classes = {**rdata.conversion.DEFAULT_CLASS_MAP, "table": _r_table, "haven_labelled": _r_labelled}
    found = rdata.read_rda(io.BytesIO(data), altrep_constructor_dict=compact, constructor_dict=classes)
    found = found if isinstance(found, dict) else {"": found}
    return {str(name): table for name, table in found.items() if isinstance(table, pd.DataFrame)}


def _r_table(counts: Any, attributes: Mapping[str, Any]) -> Any:
    """A contingency table, such as Titanic, with a row for each cell as in R's as.data.frame."""
    return counts.to_dataframe("Freq").reset_index() if hasattr(counts, "to_dataframe") else counts


def _r_labelled(values: Any, attributes: Mapping[str, Any]) -> Any:
    """A column that R's haven package read from Stata or SPSS."""
    codes: Any = attributes.get("labels")
    if not hasattr(codes, "to_series"):
        return values
    labels = {code: str(label) for label, code in codes.to_series().items()}
    return pd.Categorical([labels.get(value, value) for value in values.tolist()])


_READERS = {"Stata": _stata, "SPSS": _spss, "R": _r, "Parquet": _parquet}


def _grid(table: pd.DataFrame) -> Grid:
    _check_size(*table.shape)
    if table.index.names != [None] or not all(as_text(name).isdecimal() for name in table.index):
        table = table.reset_index(names=[name or "" for name in table.index.names], allow_duplicates=True)
    columns = [column for _, column in table.items()]
    kinds: dict[int, Kind] = {place: "categorical" for place, column in enumerate(columns) if _is_factor(column)}
    rows = chain([list(map(str, table.columns))], zip(*map(_cells, columns), strict=True))
    return Grid(*filled_rows(rows), named=True, kinds=kinds)


def _is_factor(column: pd.Series) -> bool:
    """A measurement may have labels for a few of its values, such as 99 for no answer."""
    return column.dtype == "category" and all(isinstance(value, str) for value in column.cat.categories)


def _cells(column: pd.Series) -> list[str]:
    cells = column.tolist()
    if column.dtype.kind == "f":  # Stata keeps 5.1 in 32 bits, which read as 5.099999904632568
        with np.errstate(all="ignore"):
            short = column.to_numpy(np.float32, na_value=np.nan)
        if np.array_equal(short, column.to_numpy(float, na_value=np.nan), equal_nan=True):
            cells = [
                cell if cell.is_integer() else float(str(own)) for cell, own in zip(short.tolist(), short, strict=True)
            ]
    return [cell.decode(errors="replace") if isinstance(cell, bytes) else as_text(cell) for cell in cells]
