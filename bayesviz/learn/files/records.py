"""Tables in JSON: a list of records, one record on each line, or any of the layouts that pandas saves."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain, zip_longest
from typing import Any

from bayesviz.exact import at_most
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.grid import Grid, filled_rows

NO_TABLE = 'The JSON holds no table: give a list of records, such as [{"colour": "red", "class": "keep"}].'

_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
_BETWEEN = re.compile(r"(?:[\s,\ufeff]++|(?://|#).*+)*+")  # values, with any lines of comment
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\[\s\S])*+"?|(?://|#).*+|[^"\[\]{}])++')
_START = re.compile(r'\{\s*["\'}]|\[\s*[\[{\]]|\[\s*("[^"\n]*"|[-\d.]+)\s*,.*\]\s*[\r\n]')


def is_json(text: str) -> bool:
    return bool((gap := _BETWEEN.match(text)) and _START.match(text, gap.end()))


def read_json(text: str) -> Grid:
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    at_most(limits.MOST_NESTING, max(depths, default=0), "levels of nesting in the JSON")
    try:
        values = list(_values(text))
        return _grid(values if len(values) > 1 else values[0])
    except json.JSONDecodeError as error:
        place = f"on line {error.lineno:,}, at character {error.colno:,}"
        extra = text[: error.pos].rstrip().endswith(",") and text[error.pos : error.pos + 1] in ("}", "]")
        raise ValueError(
            f"The JSON has {'a comma too many before the bracket' if extra else 'a fault'} {place}."
        ) from None


def _values(text: str) -> Iterator[object]:
    place = 0
    while (gap := _BETWEEN.match(text, place)) and gap.end() < len(text):
        value, place = _DECODER.raw_decode(text, gap.end())
        yield value


def _grid(value: Any) -> Grid:
    match value:
        case [dict(), *_] if all(isinstance(record, dict) for record in value):
            return _from_records([dict(_flattened(record)) for record in value])
        case [list(), *_] if all(isinstance(row, list) for row in value):
            return Grid(*filled_rows(list(map(_cell, row)) for row in value))
        case {"columns": list(names), "data": [list(), *_] as rows}:
            return Grid(_grid([names, *rows]).rows, named=True)
        case dict() if value:
            return _from_object(value)
    raise ValueError(NO_TABLE)


def _from_object(value: dict[str, Any]) -> Grid:
    """Records under a key such as "data", columns as lists, or cells by column and row number in either order."""
    parts = list(value.values())
    if tables := [part for part in parts if part and isinstance(part, list) and isinstance(part[0], dict | list)]:
        return _grid(max(tables, key=len))
    if all(isinstance(part, list) for part in parts):
        if len(set(map(len, parts))) > 1:
            raise ValueError("The JSON's lists differ in length, so they are not the columns of a table.")
        return Grid(_grid([list(value), *map(list, zip_longest(*parts))]).rows, named=True)
    if all(isinstance(part, dict) for part in parts):
        if len(parts) == 1:
            return _grid(parts[0])
        numbers = list(dict.fromkeys(chain.from_iterable(parts)))
        if all(map(str.isdecimal, numbers)) and (len(numbers) > len(parts) or not all(map(str.isdecimal, value))):
            at_most(limits.MOST_CELLS, len(numbers) * len(parts), "cells")
            return _grid([{name: column.get(number) for name, column in value.items()} for number in numbers])
        return _grid(parts)
    return _grid([value])


def _from_records(records: list[dict[str, str]]) -> Grid:
    names = list(dict.fromkeys(chain.from_iterable(records)))
    at_most(limits.MOST_CELLS, len(names) * len(records), "cells")
    rows = ([record.get(name, "") for name in names] for record in records)
    return Grid(*filled_rows(chain([names], rows)), named=True)


def _flattened(record: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    """A record's cells, with those of a record inside it named like "user.age"."""
    for name, value in record.items():
        if isinstance(value, dict):
            at_most(limits.LONGEST_PREFIX, prefix + name, "characters in the names of records inside records")
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name.strip(), _cell(value)


def _cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_cell, value))
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()  # half an emoji can't be stored
    return "" if value is None else json.dumps(value)
