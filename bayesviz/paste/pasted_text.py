"""Pasted text split into rows of cells, less the marks that programs print round a table."""

import csv
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from bayesviz.exact import amount, at_most
from bayesviz.scenario import limits

Row: TypeAlias = tuple[str, ...]
DASHES = ("-", "–", "—", "−", "?")  # each stands for a missing number
SPACES = " "
MOST_LINES, MOST_NUMBERS = 1_000, 10_000

_MARGIN = re.compile(r"#>|#{1,2}(?= |$)|Out\[\d+\]:")  # knitr's, reprex's and IPython's
_COMMAND = re.compile(r"\s*(>>>|In \[\d+\]:|> [\w.:$]+ ?(\(|<-))")
_TYPES = re.compile(r"\s*(<(chr|fct|lgl|int|dbl|ord)>\s*){2}")  # under the headings of a tibble
_RULE = set("-=+|:─│┼├┤┌┐└┘┬┴╞═╪╡┆╌ \t")
_UNUSUAL_SPACE = re.compile(r"(?<!\d)[\u00a0\u2009\u202f]|[\u00a0\u2009\u202f](?!\d{3}\b)")  # but not in 1 500
_WEKA_HEADING = "<-- classified as"


class Line(NamedTuple):
    cells: Row
    text: str
    after_a_gap: bool = False  # is the line before it empty?

    @property
    def filled(self) -> Row:
        return tuple(cell for cell in self.cells if cell)


def count_in(cell: str) -> Fraction | None:
    """The number that a cell holds, if it holds one."""
    try:
        return None if cell.endswith(",") else amount(cell, counting=True)
    except ValueError:
        return None


def plain_lines(text: str) -> list[str]:
    """Without commands, comment marks, rules and Markdown's bold. An array or Weka's matrix comes back with tabs."""
    at_most(limits.PASTED, text, "characters in a paste")
    lines = _UNUSUAL_SPACE.sub(" ", text.replace("**", "").replace("\ufeff", "")).strip("\r\n").splitlines()
    at_most(MOST_LINES, sum(bool(line.strip()) for line in lines), "lines in a paste")
    at_most(MOST_NUMBERS, re.findall(r"\d+", text), "numbers in a paste")
    lines = [line[margin.end() :] if (margin := _MARGIN.match(line)) else line for line in lines]
    lines = [line for line in lines if not _COMMAND.match(line) and not _TYPES.match(line) and not _is_rule(line)]
    return _weka_lines(lines) or _array_lines("\n".join(lines)) or lines


def _is_rule(line: str) -> bool:
    return set(line) <= _RULE and any(mark in line for mark in ("--", "==", "──", "══", ":-", "-:", "|-|"))


def _weka_lines(lines: list[str]) -> list[str]:
    """Weka prints each row as `7 2 | a = yes`, and heads the columns with the letters."""
    first = next((place + 1 for place, line in enumerate(lines) if _WEKA_HEADING in line), len(lines))
    rows = []
    for line in filter(str.strip, lines[first:]):
        counts, bar, name = line.partition("|")
        if not bar:
            break
        rows.append([name.partition("=")[2].strip(), *counts.split()])
    heading = ["actual", *(name for name, *_ in rows)]
    return ["\t".join(row) for row in (["", "classified as"], heading, *rows)] if rows else []


def _array_lines(text: str) -> list[str]:
    """NumPy prints `[[1 2]` over `[3 4]]`, with commas or without. A list of lists reads the same."""
    if not (opening := re.search(r"\[\s*\[(?=\s*[-\d.])", text)):
        return []
    inside = re.split(r"\][\s,]*\]", text[opening.end() :], maxsplit=1)[0]
    rows = (row.replace("[", " ").replace(",", " ").split() for row in inside.split("]"))
    return ["\t".join(map(_as_python_means, row)) for row in rows]


def _as_python_means(number: str) -> str:
    """An array of floats has 151 as `151.` or `1.51e+02`."""
    value = count_in(number.replace(".", ",")) if re.fullmatch(r"\d+\.\d{0,2}|\d\.\d+e[-+]\d+", number) else None
    return str(value) if value is not None and value.denominator == 1 else number


def splittings(lines: list[str]) -> Iterator[tuple[str, list[Line]]]:
    """Each separator that the lines hold, with the lines split at it. Commas come last, as numbers have them too."""
    for separator in ("\t", "|", ";", SPACES, ","):
        if any(separator in line for line in lines):
            yield separator, split(lines, separator)


def split(lines: list[str], separator: str) -> list[Line]:
    """The lines that hold something."""
    found, gap = [], False
    for text in lines:
        line = Line(_cells(text, separator), text, gap)
        gap = not line.filled
        found += [line] * (not gap)
    return found


def _cells(text: str, separator: str) -> Row:
    if separator == SPACES:
        text = text.replace("\t", " ").strip()
    elif separator == "|":
        text = text.strip().removeprefix("|")
    record = next(csv.reader([text.replace("\0", "")], delimiter=separator, skipinitialspace=True), [])
    cells = [cell.strip() for cell in record]
    while cells and not cells[-1]:
        cells.pop()
    at_most(limits.CELLS, cells, "cells in a pasted line")
    return tuple(cells)
