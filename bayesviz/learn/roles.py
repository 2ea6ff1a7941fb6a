"""What each column of a table is for."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd

from bayesviz.exact import require
from bayesviz.learn.cells import MISSING, is_blank, plain
from bayesviz.learn.frames import cells_of, columns_of
from bayesviz.learn.label_column import likeliest_label
from bayesviz.learn.profile import FEW_VALUES, SENTENCE, Profile, are_word_counts


@dataclass(frozen=True)
class Roles:
    """The use of each column. Overrule a guess with `dataclasses.replace`."""

    label: str
    text: str | None = None  # the column of messages, or None to learn from the table
    numeric: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()  # besides an empty cell; never applied to labels
    word_counts: bool = False  # each column that is used counts one word

    @classmethod
    def guess(cls, table: pd.DataFrame, label: str | None = None) -> Roles:
        """The other guesses follow from the label, so guess again when it is changed.

        What `read_table` left in the table's `attrs` comes first. Where its label is None, ask the user to confirm it.
        """
        if len(table.columns) < 2:
            raise ValueError("There is only one column: a label and something to learn it from take at least two.")
        columns = {name: Profile(cells_of(column)) for name, column in columns_of(table).items()}
        label = label or (table.attrs["label"] if table.attrs.get("label") in columns else likeliest_label(columns))
        require(label, columns, "column")
        del columns[label]
        if are_word_counts(columns.values()):
            others = tuple(name for name, column in columns.items() if not column.is_word_count(name))
            return cls(label, ignored=others, word_counts=True)
        unused, measured, categorical = (table.attrs.get(key, ()) for key in ("ignored", "numeric", "categorical"))
        ignored = tuple(name for name, column in columns.items() if name in unused or _is_useless(name, column))
        used = {name: column for name, column in columns.items() if name not in ignored}
        numeric = tuple(
            name
            for name, column in used.items()
            if name in measured or (name not in categorical and _is_numeric(column))
        )
        usual = [mark for mark in MISSING if any(plain(mark) in column.counts for column in used.values())]
        strays = [text for name in numeric for text in used[name].strays]
        return cls(label, _text(columns, used), numeric, ignored, tuple(dict.fromkeys(usual + strays)))


def _is_useless(name: str, column: Profile) -> bool:
    return all(map(is_blank, column.counts)) or column.is_identifier(name)


def _is_numeric(column: Profile) -> bool:
    return column.is_measured and len(column.strays) <= FEW_VALUES


def _text(columns: dict[str, Profile], used: dict[str, Profile]) -> str | None:
    """The wordiest column, if it holds sentences, or is unlike categories and there is little else."""
    name = max(columns, key=lambda name: columns[name].words * columns[name].size)
    column, alone = columns[name], all(other == name or len(each.counts) == 1 for other, each in used.items())
    return name if column.words >= SENTENCE or (alone and not column.repeats and not column.has_numbers) else None
