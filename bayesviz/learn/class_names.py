"""The classes that some labels name, however each was written."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bayesviz.exact import at_most, quoted
from bayesviz.learn.cells import SPACES, plain
from bayesviz.learn.data_limits import MOST_CLASSES

FEW_ROWS = 4  # a toy example may well have one row for each class


def spellings(counts: Mapping[str, int]) -> dict[str, list[str]]:
    """Texts that differ only in case or outer spaces, under the commonest way to write them.

    >>> spellings({"Spam ": 1, "ham": 5, "spam": 2})
    {'spam': ['Spam ', 'spam'], 'ham': ['ham']}
    """
    groups: dict[str, list[str]] = {}
    for text in counts:
        groups.setdefault(plain(text), []).append(text)
    return {max(group, key=counts.__getitem__).strip(SPACES): group for group in groups.values()}


def classes_in(labels: Sequence[str], rows: int) -> dict[str, list[str]]:
    """Each class with its spellings. The labels stand for so many `rows` in all."""
    groups = spellings(Counter(labels))
    if "" in groups:
        raise ValueError(f"Row {labels.index(groups[''][0]) + 1} has no label: give it one, or leave it out.")
    _check(list(groups), rows)
    return groups


def _check(classes: list[str], rows: int) -> None:
    if not classes:
        raise ValueError("There are no labelled rows to learn from.")
    if len(classes) == 1:
        raise ValueError(f"Every row is {quoted(classes[0])}: with a single class there is nothing to tell apart.")
    if len(classes) == rows > FEW_ROWS:
        raise ValueError("Every row has a different label: choose a label column whose values repeat.")
    at_most(MOST_CLASSES, len(classes), f"classes ({len(classes):,} different labels)")
