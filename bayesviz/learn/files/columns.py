"""What a file shows about its columns, for the `attrs` of its table."""

from collections.abc import Mapping, Sequence
from typing import Any

from bayesviz.exact import quoted
from bayesviz.learn.files.grid import Kind
from bayesviz.learn.label_column import clear_label
from bayesviz.learn.profile import Profile
from bayesviz.learn.roles import Roles

MANY_VALUES = 20  # of a category that is searched for slips of typing
WORD_COUNTS = "With so many columns of whole numbers, each is taken for the count of a word."


def describe(
    cells: Mapping[str, Sequence[str]], kinds: Mapping[str, Kind], values: Mapping[str, Sequence[str]]
) -> tuple[dict[str, Any], list[str]]:
    """The `attrs`, with notes on the guessed roles, and other notes apart. What the file declares comes first."""
    columns = {name: Profile(column) for name, column in cells.items()}

    def declared(kind: Kind) -> list[str]:
        return [name for name in kinds if kinds[name] == kind]

    known: dict[str, Any] = {kind: declared(kind) for kind in ("numeric", "categorical", "ignored")}
    known |= {"values": dict(values), "weights": next(iter(declared("weights")), None)}
    labels, shown = declared("label"), {name: columns[name] for name in columns if kinds.get(name) != "ignored"}
    label = labels[0] if len(labels) == 1 else clear_label(shown) if len(shown) > 1 else None
    roles = Roles.of(columns, label or "", known)
    attrs = {
        "notes": list(roles.notes.values()),
        "label": label,
        "word_counts": roles.word_counts,
        "numeric": list(roles.numeric),
        "categorical": [] if roles.word_counts else known["categorical"],
        "ignored": [name for name in roles.ignored if name != roles.text],
        "weights": roles.weights,
        "values": known["values"],
    }
    return attrs, [WORD_COUNTS] if roles.word_counts else _slips(shown)


def _slips(columns: Mapping[str, Profile]) -> list[str]:
    """A note of the first category that looks like another one mistyped."""
    return [
        f"{quoted(value)} and {quoted(bare)} in {quoted(name)} are kept apart, but may be meant as one."
        for name, column in columns.items()
        if len(column.values) <= MANY_VALUES and not column.has_numbers
        for value in sorted(column.values)
        if (bare := value.strip(".,;:'\"* ")) != value and bare in column.values
    ][:1]
