"""What a file shows about its columns, for the `attrs` of its table."""

from collections.abc import Mapping, Sequence

from bayesviz.exact import quoted
from bayesviz.learn.files.grid import Kind
from bayesviz.learn.label_column import clear_label
from bayesviz.learn.profile import Profile, are_word_counts

MANY_VALUES = 20  # more different whole numbers than this are measurements, not categories
WORD_COUNTS = "With so many columns of whole numbers, each is taken for the count of a word."


def describe(cells: Mapping[str, Sequence[str]], kinds: Mapping[str, Kind], notes: Sequence[str]) -> dict[str, object]:
    """The label, and the numeric, categorical and ignored columns. What the file declares comes first."""
    columns = {name: Profile(column) for name, column in cells.items() if kinds.get(name) != "ignored"}

    def declared(kind: Kind) -> list[str]:
        return [name for name in kinds if kinds[name] == kind]

    def is_numeric(name: str, column: Profile) -> bool:
        if name in kinds or not column.has_numbers or column.strays:
            return kinds.get(name) == "numeric"
        return column.has_decimals or (len(column.values) > MANY_VALUES and not column.is_identifier(name))

    labels, counts = declared("label"), are_word_counts(columns.values())
    label = labels[0] if len(labels) == 1 else clear_label(columns) if len(columns) > 1 else None
    others = [name for name, column in columns.items() if counts and name != label and not column.is_word_count(name)]
    return {
        "notes": [*notes, *([WORD_COUNTS] if counts else _slips(columns))],
        "label": label,
        "word_counts": counts,
        "numeric": [name for name, column in columns.items() if not counts and is_numeric(name, column)],
        "categorical": [] if counts else declared("categorical"),
        "ignored": declared("ignored") + others,
    }


def _slips(columns: Mapping[str, Profile]) -> list[str]:
    """A note of the first category that looks like another one mistyped."""
    return [
        f"{quoted(value)} and {quoted(bare)} in {quoted(name)} are kept apart, but may be meant as one."
        for name, column in columns.items()
        if len(column.values) <= MANY_VALUES and not column.has_numbers
        for value in sorted(column.values)
        if (bare := value.strip(".,;:'\"* ")) != value and bare in column.values
    ][:1]
