"""Weka's ARFF files, dense or sparse."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bayesviz.exact import quoted
from bayesviz.learn.files.grid import Grid, Kind, filled_rows
from bayesviz.learn.profile import is_label_name

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.+)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|%.*|[^\s,]+|(?<=,)(?=\s*,)")
_ESCAPES = {"n": "\n", "r": "\n", "t": "\t"}


class _Attribute(NamedTuple):
    name: str
    kind: Kind | None
    unlisted: str  # its value where a sparse row leaves it out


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
    return Grid(*filled_rows(chain([names], _rows(lines, attributes))), named=True, kinds=kinds)


def _attribute(name: str, declared: str) -> _Attribute:
    if declared.startswith("{"):
        return _Attribute(_text(name), "categorical", _text([*_values(declared[1:].rpartition("}")[0]), ""][0]))
    if declared.lower().startswith("relational"):
        raise ValueError(f"The attribute {quoted(_text(name))} holds a table of its own, which cannot be learned from.")
    numeric = declared.lower().startswith(("numeric", "real", "integer"))
    return _Attribute(_text(name), "numeric" if numeric else None, "0" if numeric else "")


def _rows(lines: Iterator[str], attributes: list[_Attribute]) -> Iterator[list[str]]:
    unlisted = [attribute.unlisted for attribute in attributes]
    for number, line in enumerate(lines, 1):
        if re.search(r",\s*\{[\d.]+\}$", line):
            raise ValueError(f"Row {number:,} has a weight, and weights are not read: remove them.")
        cells = _sparse(line, unlisted) if line.startswith("{") else list(map(_text, _values(line)))
        if len(cells) != len(attributes):
            raise ValueError(f"Row {number:,} does not fit the file's {len(attributes):,} attributes: {quoted(line)}.")
        yield cells


def _sparse(line: str, unlisted: list[str]) -> list[str]:
    """A row such as {1 red, 4 2}, or no cells if it is faulty."""
    cells, values = unlisted.copy(), _values(line[1:].rpartition("}")[0])
    try:
        for place, value in zip(values[::2], values[1::2], strict=True):
            cells[int(place)] = _text(value)
    except (ValueError, IndexError):
        return []
    return cells


def _values(line: str) -> list[str]:
    return [value for value in _VALUE.findall(line) if not value.startswith("%")]


def _text(value: str) -> str:
    if value.startswith(("'", '"')):
        return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), value[1:-1])
    return "" if value == "?" else value
