"""A column of frequencies, which says how many cases each row stands for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import prod

import numpy as np

from bayesviz.exact import at_most, quoted
from bayesviz.learn.cells import as_list, as_text, number, plain
from bayesviz.learn.counting import Array, numbered
from bayesviz.learn.data_limits import MOST_CASES
from bayesviz.learn.profile import Profile, is_label_name

SPARSE, FULL = 0.1, 0.75  # shares of all the combinations of the other columns' values
LEAST_SPREAD = 3  # the largest count over the smallest. An experiment's measurements mostly lie closer together
MOST_IN_A_GRID = 25  # columns; the combinations of more would not fit in a file

_UNIT = re.compile(r"[(\[%°]")  # as in "yield (kg)"
_COUNT = re.compile(r"freqs?|frequenc(y|ies)|counts?|cnt|n|num|number|cases|tally|(n|num|number|no)(of)?(cases|obs)")
_WEIGHT = re.compile(r"(f|freq|case|sample)?(weights?|wt)|total")  # as often a measurement


def is_count_name(name: str) -> bool:
    return bool(_COUNT.fullmatch(_letters(name)))


def is_frequency_name(name: str) -> bool:
    return is_count_name(name) or bool(_WEIGHT.fullmatch(_letters(name)))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", plain(name))


def frequency_column(columns: Mapping[str, Profile]) -> str | None:
    """The column of counts beside a list of combinations, if its name or the table's shape says that it is one."""
    named = [name for name in columns if is_frequency_name(name)][::-1][:5]
    found = next((name for name in named if columns[name].has_frequencies and _is_tally(name, columns)), None)
    if found or not (name := beside_a_grid(columns, 1)):
        return found
    counts = [frequency(cell) or 0 for cell in columns[name].cells]
    is_measurement = _UNIT.search(name) or max(counts) < LEAST_SPREAD * min(counts) or sum(counts) > MOST_CASES
    return None if is_measurement else name


def beside_a_grid(columns: Mapping[str, Profile], least: float = FULL) -> str | None:
    """The one column of whole numbers, where the others list at least this share of their combinations, each once.

    It holds frequencies, or else what a designed experiment measured.
    """
    if len(columns) > MOST_IN_A_GRID:
        return None
    rest = {name: column for name, column in columns.items() if column.values and not column.is_identifier(name)}
    measured = [name for name, column in rest.items() if column.is_measured and not column.is_code(name)]
    name = max(measured, key=lambda name: len(rest[name].counts), default=None)
    if name is None or is_label_name(name) or len(rest) < 3:
        return None
    cells, sizes = rest.pop(name).cells, [len(column.counts) for column in rest.values()]
    if not least * prod(sizes) <= len(cells) <= prod(sizes) or not all(column.repeats for column in rest.values()):
        return None
    is_each_once = len(set(zip(*(column.cells for column in rest.values()), strict=True))) == len(cells)
    return name if is_each_once and None not in map(frequency, cells) else None


def _is_tally(name: str, columns: Mapping[str, Profile]) -> bool:
    """A table of frequencies has each combination of its other columns once. A table of measurements does not."""
    others = [column for other, column in columns.items() if other != name and column.values]
    rest = [column for other, column in columns.items() if other != name and not column.is_identifier(other)]
    messages = [column for column in others if column.is_prose]
    if name == "Freq" and len(others) > 1 and not any(column.is_measured for column in rest):
        return True  # R's own name. Its rows repeat once a column has been dropped.
    if len(rest) < 2 or messages or not all(column.repeats for column in rest):
        return False
    rows = len(columns[name].cells)
    if len(set(zip(*(column.cells for column in rest), strict=True))) < rows:
        return False
    doubtful = not is_count_name(name) or any(column.is_measured for column in rest)
    least = SPARSE if name == "Freq" or not doubtful else FULL
    return rows / prod(len(column.counts) for column in rest) >= least


def read_frequencies(cells: Iterable[object], name: str = "weights") -> Array:
    """Each row's number of cases."""
    texts, codes = numbered(map(as_text, as_list(cells, "weights")))
    values = list(map(frequency, texts))
    if None in values:
        place = values.index(None)
        raise ValueError(
            f"Row {int(np.argmax(codes == place)) + 1:,} has {quoted(texts[place])} in {quoted(name)}, "
            "but a frequency is a whole number, such as 0 or 3."
        )
    weights = np.array(values, float)[codes]
    at_most(MOST_CASES, int(weights.sum()), "cases, adding up the frequencies")
    return weights.astype(np.int64)


def frequency(text: str) -> float | None:
    value = number(text)
    return value if value is not None and value >= 0 and value.is_integer() else None


def check_length(weights: Sequence[int] | Array, rows: int) -> None:
    if len(weights) != rows:
        raise ValueError(f"There are {rows:,} rows but {len(weights):,} weights.")
