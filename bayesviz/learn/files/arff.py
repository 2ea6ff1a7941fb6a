"""Weka's ARFF files, dense or sparse."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from bayesviz.exact import at_most, quoted
from bayesviz.learn import data_limits as limits
from bayesviz.learn.files.grid import Grid, Kind, filled_rows
from bayesviz.learn.profile import is_label_name

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.+)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|%.*|(?<=[\s,}}])\{{[\d.]++\}}|[^\s,%{{}}]++|[,{{}}]")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|[0-3][0-7]{2}|.)")
_WEIGHT = re.compile(r"\{([\d.]++)\}")
_ESCAPES = {"n": "\n", "r": "\n", "t": "\t"}


class _Attribute(NamedTuple):
    name: str
    kind: Kind | None
    unlisted: str  # its value where a sparse row leaves it out
    values: tuple[str, ...] = ()


def is_arff(text: str) -> bool:
    return bool(re.match(r"(\s*+%.*+)*+\s*+@(relation|attribute)\s", text, re.IGNORECASE))


def read_arff(text: str) -> Grid:
    lines = (line for line in map(str.strip, re.split(r"[\r\n]+", text)) if line and not line.startswith("%"))
    attributes = []
    for line in lines:
        if line.lower().startswith("@data"):
            break
        if found := _ATTRIBUTE.fullmatch(line):
            attributes.append(_attribute(*found.groups()))
    else:
        raise ValueError("The ARFF file has no @data line.")
    names = [attribute.name for attribute in attributes]
    kinds = {place: attribute.kind for place, attribute in enumerate(attributes) if attribute.kind}
    last = len(names) - 1
    if kinds.get(last) == "categorical" and not any(map(is_label_name, names)):
        kinds[last] = "label"  # as Weka takes it
    rows, empty = filled_rows(chain([names], _rows(lines, attributes)))
    if any(len(row) > len(names) for row in rows):
        kinds[len(names)] = "weights"
        rows = [(*names, "weight"), *((*row, "1")[: len(names) + 1] for row in rows[1:])]
    values = {place: attribute.values for place, attribute in enumerate(attributes) if attribute.values}
    return Grid(rows, empty, named=True, kinds=kinds, values=values)


def _attribute(name: str, declared: str) -> _Attribute:
    if declared.startswith("{"):
        values = tuple(filter(None, map(_text, _unbraced(_values(declared)))))
        return _Attribute(_text(name), "categorical", values[0] if values else "", values)
    if declared.lower().startswith("relational"):
        raise ValueError(f"The attribute {quoted(_text(name))} holds a table of its own, which cannot be learned from.")
    numeric = declared.lower().startswith(("numeric", "real", "integer"))
    return _Attribute(_text(name), "numeric" if numeric else None, "0" if numeric else "")


def _rows(lines: Iterator[str], attributes: list[_Attribute]) -> Iterator[list[str]]:
    unlisted = [attribute.unlisted for attribute in attributes]
    for number, line in enumerate(lines, 1):
        at_most(limits.MOST_CELLS, number * len(attributes), "cells")
        values = _values(line)
        weight = [found[1]] if len(values) > 1 and (found := _WEIGHT.fullmatch(values[-1])) else []
        values = values[: len(values) - len(weight)]
        cells = _sparse(_unbraced(values), unlisted) if line.startswith("{") else list(map(_text, values))
        if len(cells) != len(attributes):
            raise ValueError(f"Row {number:,} does not fit the file's {len(attributes):,} attributes: {quoted(line)}.")
        yield cells + weight


def _sparse(values: list[str], unlisted: list[str]) -> list[str]:
    """A row such as {1 red, 4 2}, or no cells if it is faulty."""
    cells = unlisted.copy()
    try:
        for place, value in zip(values[::2], values[1::2], strict=True):
            cells[int(place)] = _text(value)
    except (ValueError, IndexError):
        return []
    return cells


def _values(line: str) -> list[str]:
    """Up to any comment, with an empty value between two commas."""
    found = [value for value in _VALUE.findall(line) if not value.startswith("%")]
    return ["" if value == "," else value for before, value in pairwise(["", *found]) if value != "," or before == ","]


def _unbraced(values: list[str]) -> list[str]:
    return [value for value in values if value not in ("{", "}")]


def _text(value: str) -> str:
    if not value.startswith(("'", '"')):
        return "" if value == "?" else value
    text = _ESCAPE.sub(_unescaped, value[1:-1])
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # Java writes an emoji as two escapes


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) == 1:
        return _ESCAPES.get(code, code)
    return chr(int(code[1:], 16) if code.startswith("u") else int(code, 8))
