"""Orange's tables, whose header says what each column is for."""

import re
from dataclasses import replace

from bayesviz.learn.files.grid import Grid, Kind, Row

_TYPES: dict[str, Kind] = {"d": "categorical", "discrete": "categorical", "c": "numeric", "continuous": "numeric"}
_OTHER_TYPES = {"", "s", "string", "text", "t", "time", "basket"}
_FLAGS = re.compile(r"(?:(?:class|c|meta|m|ignore|i|weight|w|[^\s=]++=\S*+)(?: |$))*+")
_PREFIX = re.compile(r"([cmi]?)([CDST]?)#(.+)")


def with_orange_header(grid: Grid) -> Grid:
    """The grid with Orange's header made one row of names. Any other grid comes back as it is."""
    if len(grid.rows) < 3:
        return grid
    names, types, flags = grid.rows[:3]
    has_flags = all(map(_FLAGS.fullmatch, flags))
    rows = grid.rows[2 + has_flags :]
    if _are_types(types, rows) and (has_flags or grid.empty):  # an empty row of flags is already gone
        kinds = {place: _TYPES.get(cell, "categorical") for place, cell in enumerate(types) if cell not in _OTHER_TYPES}
        for place, cell in enumerate(flags if has_flags else ()):
            _apply_flags(kinds, place, {word[0] for word in cell.split() if "=" not in word}, types[place : place + 1])
        return _table(replace(grid, empty=grid.empty - (not has_flags)), names, rows, kinds)
    prefixed = {place: found for place, name in enumerate(names) if (found := _PREFIX.fullmatch(name))}
    if len(prefixed) < 2 or not all(found[1] or found[2] for found in prefixed.values()):
        return grid
    kinds = {place: _TYPES[found[2].lower()] for place, found in prefixed.items() if found[2] in ("C", "D")}
    for place, found in prefixed.items():
        _apply_flags(kinds, place, set(found[1]), (found[2].lower(),))
    names = tuple(prefixed[place][3] if place in prefixed else name for place, name in enumerate(names))
    return _table(grid, names, grid.rows[1:], kinds)


def _are_types(types: Row, rows: list[Row]) -> bool:
    """Each cell names a type or lists its column's values, and is not itself one of those values."""

    def is_type(place: int, cell: str) -> bool:
        values = {row[place] for row in rows[:100] if place < len(row)} - {"", "?"}
        listed = {value.replace("\\ ", " ") for value in re.split(r"(?<!\\) ", cell)}
        return cell in _TYPES or cell in _OTHER_TYPES or (len(listed) > 1 and values <= listed)

    in_data = all(any(row[place : place + 1] == (cell,) for row in rows[:100]) for place, cell in enumerate(types))
    return all(is_type(place, cell) for place, cell in enumerate(types)) and not in_data


def _apply_flags(kinds: dict[int, Kind], place: int, flags: set[str], declared: Row) -> None:
    is_text = declared in (("s",), ("string",), ("text",))  # Orange keeps messages as meta columns
    if "c" in flags:
        kinds[place] = "label"
    elif "w" in flags:
        kinds[place] = "weights"
    elif flags - ({"m"} if is_text else set()):
        kinds[place] = "ignored"


def _table(grid: Grid, names: Row, rows: list[Row], kinds: dict[int, Kind]) -> Grid:
    rows = [tuple("" if cell == "?" else cell for cell in row) for row in rows]
    return replace(grid, rows=[names, *rows], named=True, kinds=kinds)
