"""What each column of a table is for."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import filterfalse, islice

import pandas as pd

from bayesviz.exact import require
from bayesviz.learn.cells import MISSING, is_blank, plain
from bayesviz.learn.limits import MOST_CLASSES
from bayesviz.learn.profile import FEW_VALUES, LABEL_NAMES, SENTENCE, Profile


@dataclass(frozen=True)
class Roles:
    """The use of each column. Overrule a guess with `dataclasses.replace`."""

    label: str
    text: str | None = None  # the column of messages, or None to learn from the table
    numeric: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()  # besides an empty cell; never applied to labels

    @classmethod
    def guess(cls, table: pd.DataFrame, label: str | None = None) -> Roles:
        """The other guesses follow from the label, so guess again when it is changed."""
        if len(table.columns) < 2:
            raise ValueError("There is only one column: a label and something to learn it from take at least two.")
        columns = {name: Profile(table[name].tolist()) for name in table}
        label = label or _label(columns)
        require(label, columns, "column")
        del columns[label]
        ignored = tuple(name for name, column in columns.items() if _is_useless(name, column))
        used = {name: column for name, column in columns.items() if name not in ignored}
        numeric = tuple(name for name, column in used.items() if _is_numeric(column))
        usual = [mark for mark in MISSING if any(plain(mark) in column.counts for column in used.values())]
        strays = [text for name in numeric for text in used[name].strays]
        return cls(label, _text(columns, used), numeric, ignored, tuple(dict.fromkeys(usual + strays)))


def _label(columns: dict[str, Profile]) -> str:
    names = list(columns)
    firsts = {name: islice(column.counts, MOST_CLASSES) for name, column in columns.items()}
    values = {name: frozenset(filterfalse(is_blank, texts)) for name, texts in firsts.items()}
    alike = Counter(values.values())

    def promise(name: str) -> tuple[int, ...]:
        column = columns[name]
        return (
            plain(name) in LABEL_NAMES,
            not column.is_prose,
            column.repeats and 2 <= len(column.counts) <= MOST_CLASSES,
            not column.is_measured,
            name in (names[0], names[-1]),
            alike[values[name]] == 1,  # not one of many yes-or-no questions
            not column.has_numbers or len(column.counts) == 2,
            names.index(name),
        )

    return max(names, key=promise)


def _is_useless(name: str, column: Profile) -> bool:
    return all(map(is_blank, column.counts)) or column.is_identifier(name)


def _is_numeric(column: Profile) -> bool:
    return column.is_measured and len(column.strays) <= FEW_VALUES


def _text(columns: dict[str, Profile], used: dict[str, Profile]) -> str | None:
    """The wordiest column, if it holds sentences, or is unlike categories and there is little else."""
    name = max(columns, key=lambda name: columns[name].words * columns[name].size)
    column, alone = columns[name], used.keys() <= {name}
    return name if column.words >= SENTENCE or (alone and not column.repeats and not column.has_numbers) else None
