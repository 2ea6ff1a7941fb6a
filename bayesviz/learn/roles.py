"""What each column of a table is for. The library and the page both guess it here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bayesviz.exact import quoted, require
from bayesviz.learn.cells import MISSING, plain
from bayesviz.learn.frames import cells_of, columns_of
from bayesviz.learn.frequencies import beside_a_grid, frequency_column, is_count_name, is_frequency_name
from bayesviz.learn.label_column import likeliest_label
from bayesviz.learn.notes import quotes
from bayesviz.learn.profile import SENTENCE, Profile, are_word_counts

if TYPE_CHECKING:
    from pandas import DataFrame

EMPTY = "{name} is empty, so it is left out of learning."
IDENTIFIER = "{name} only names the rows, so it is left out of learning."
STRAYS = "{name} holds numbers, so these cells in it are taken as missing: {cells}."
FREQUENCY = "{name} is taken for frequencies: each row counts that many times."
FREQUENCY_BY_SHAPE = (
    "{name} is taken for frequencies, as the other columns list every combination once: each row counts that many "
    "times. If it is a measurement, make it a number."
)
NO_FREQUENCY = "{name} is taken for a measurement. If it says how often each row occurs, choose it as the weights."


@dataclass(frozen=True)
class Roles:
    """The use of each column. Overrule a guess with `dataclasses.replace`."""

    label: str
    text: str | None = None  # the column of messages, or None to learn from the table
    numeric: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()  # besides an empty cell; never applied to labels
    word_counts: bool = False  # each column that is used counts one word
    weights: str | None = None  # the column of frequencies
    values: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the categories that the file declares, by column
    notes: Mapping[str, str] = field(default_factory=dict, compare=False)  # by column

    @classmethod
    def guess(cls, table: DataFrame, label: str | None = None) -> Roles:
        """The other guesses follow from the label, so guess again when it is changed.

        What `read_table` left in the table's `attrs` comes first. Where its label is None, ask the user to confirm it.
        """
        if len(series := columns_of(table)) < 2:
            raise ValueError(
                "There is only one column: a label and something to learn it from take at least two. "
                "If the file has more, choose its separator."
            )
        columns = {name: Profile(cells_of(column)) for name, column in series.items()}
        label = label or (table.attrs["label"] if table.attrs.get("label") in columns else likeliest_label(columns))
        require(label, columns, "column")
        factors = [name for name, column in series.items() if column.dtype == "category"]
        return cls.of(columns, label, {**table.attrs, "categorical": [*table.attrs.get("categorical", ()), *factors]})

    @classmethod
    def of(cls, columns: Mapping[str, Profile], label: str, known: Mapping[str, Any]) -> Roles:
        """`known` is what a file says of its columns, in the form of a table's `attrs`."""
        unused, measured, categorical = (set(known.get(key, ())) for key in ("ignored", "numeric", "categorical"))
        clues = {name: column for name, column in columns.items() if name != label}
        if are_word_counts(clues.values()):
            others = tuple(name for name, column in clues.items() if name in unused or not column.is_word_count(name))
            return cls(label, ignored=others, word_counts=True)
        if (weights := known.get("weights")) is None:
            weights = frequency_column({name: column for name, column in columns.items() if name not in unused})
            weights = None if weights in measured | categorical else weights
        weights = weights if weights in clues else None
        clues.pop(weights or "", None)
        ignored = _ignored(clues, unused, measured)
        left_out = set(ignored)
        used = {name: column for name, column in clues.items() if name not in left_out}
        numeric = tuple(
            name
            for name, column in used.items()
            if name not in categorical
            and (column.has_numbers if name in measured else column.is_measured and not column.is_code(name))
        )
        text = _text({name: column for name, column in clues.items() if name not in unused and column.values}, used)
        missing = tuple(mark for mark in MISSING if any(plain(mark) in column.counts for column in used.values()))
        values = tuple(
            (name, tuple(declared))
            for name, declared in known.get("values", {}).items()
            if name in used and used[name].values <= set(map(plain, declared))
        )
        in_doubt = (
            None if weights else beside_a_grid({name: columns[name] for name in (*used, label) if name in columns})
        )
        notes = {
            name: NO_FREQUENCY.format(name=quoted(name))
            for name in numeric
            if name == in_doubt or _may_be_frequency(name, used)
        }
        for name in numeric:
            if strays := used[name].faults:
                notes[name] = STRAYS.format(name=quoted(name), cells=quotes(strays))
        for name in ignored:
            if name != text and (not clues[name].values or not clues[name].repeats):
                notes[name] = (IDENTIFIER if clues[name].values else EMPTY).format(name=quoted(name))
        if weights:
            by_shape = not is_frequency_name(weights) and weights == beside_a_grid(columns, 1)
            notes[weights] = (FREQUENCY_BY_SHAPE if by_shape else FREQUENCY).format(name=quoted(weights))
        return cls(label, text, numeric, ignored, missing, False, weights, values, notes)

    def inputs(self, columns: Iterable[str]) -> list[str]:
        """The columns to learn from."""
        unused = {self.label, self.weights, *(() if self.text else self.ignored)}
        return [name for name in ([self.text] if self.text else columns) if name not in unused]


def _ignored(columns: Mapping[str, Profile], unused: set[str], measured: set[str]) -> tuple[str, ...]:
    """Those that are empty or only name the rows. A lone column of 1, 2, 3, … can only be meant as a measurement."""
    filled = [name for name, column in columns.items() if column.values and name not in unused]

    def is_used(name: str, column: Profile) -> bool:
        if name in unused or not column.size:
            return False
        if column.is_named_identifier(name) and not column.repeats:
            return False
        alone = filled == [name] and column.has_numbers
        return bool(column.values) and (alone or name in measured or not column.is_identifier(name))

    return tuple(name for name, column in columns.items() if not is_used(name, column))


def _may_be_frequency(name: str, used: Mapping[str, Profile]) -> bool:
    """Beside other measurements, a weight is plainly one more."""
    if not is_frequency_name(name):
        return False
    counts = is_count_name(name) and used[name].has_frequencies
    return counts or all(other == name or column.repeats for other, column in used.items())


def _text(columns: Mapping[str, Profile], used: Mapping[str, Profile]) -> str | None:
    """The wordiest column, if it holds sentences, or is unlike categories and there is little else."""
    if not columns:
        return None
    name = max(columns, key=lambda name: columns[name].words * columns[name].size)
    column, alone = columns[name], all(other == name or len(each.counts) == 1 for other, each in used.items())
    unlike = not column.repeats and not column.has_numbers and not column.is_named_identifier(name)
    return name if column.words >= SENTENCE or (alone and unlike) else None
