"""Which column of a table holds the labels."""

from collections import Counter
from collections.abc import Mapping

from bayesviz.learn.data_limits import MOST_CLASSES
from bayesviz.learn.frequencies import frequency_column
from bayesviz.learn.profile import Profile, are_word_counts, is_label_name

SURE_NAMES = {"label", "target"}  # any other name, even "class", may be that of a clue
MANY_ALIKE = 5


def clear_label(columns: Mapping[str, Profile]) -> str | None:
    """The label column, if its name or the other columns leave no doubt."""
    names = [name for name, column in columns.items() if column.values and not column.is_identifier(name)]
    if not are_word_counts(columns.values()) and (weights := frequency_column(columns)) in names:
        names.remove(weights)
    ends = {*names[:1], *names[-1:]}
    if are_word_counts(columns.values()):  # whose words may well be "class" or "label"
        if len(texts := [name for name in names if not columns[name].has_counts]) == 1:
            return texts[0]
        names = [name for name in names if name in ends]
    named = [name for name in names if is_label_name(name) and _can_be_named(name, columns[name])]
    named = [name for name in named if name.casefold() in SURE_NAMES] or named
    if named:
        return named[0] if len(named) == 1 else None
    fitting = [name for name in names if _looks_like_labels(columns[name])]
    usual, alike = Counter(columns[name].values for name in fitting).most_common(1)[0] if fitting else (frozenset(), 0)
    if alike >= MANY_ALIKE:  # such as the yes-or-no questions of a survey
        fitting = [name for name in fitting if not columns[name].values <= usual or len(names) > len(fitting)]
    return fitting[0] if len(fitting) == 1 and fitting[0] in ends else None


def likeliest_label(columns: Mapping[str, Profile]) -> str:
    """The best guess, to offer where there is doubt."""
    weights = frequency_column(columns)
    places = {name: place for place, name in enumerate(name for name in columns if name != weights)}
    alike = Counter(column.values for column in columns.values())

    def promise(name: str) -> tuple[int, ...]:
        column = columns[name]
        return (
            is_label_name(name) and _can_be_named(name, column),
            not column.is_prose,
            column.repeats and 2 <= len(column.counts) <= MOST_CLASSES,
            not column.is_measured,
            places[name] in (0, len(places) - 1),
            alike[column.values] == 1,  # not one of many yes-or-no questions
            not column.has_numbers or len(column.counts) == 2,
            places[name],
        )

    return max(places, key=promise)


def _can_be_named(name: str, column: Profile) -> bool:
    return name.casefold() in SURE_NAMES or (len(column.values) <= MOST_CLASSES and not column.has_decimals)


def _looks_like_labels(column: Profile) -> bool:
    few = column.repeats and 2 <= len(column.values) <= MOST_CLASSES
    return few and not column.is_prose and not column.is_measured
