"""The nodes of a network with their tables, checked, and the limits on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from itertools import product
from math import prod
from typing import TypeAlias

from bayesviz.exact import probability, quoted, require
from bayesviz.live import Number, digits

MOST_NODES, MOST_VALUES, MOST_ROWS, MOST_NUMBERS, LONGEST_NAME = 8, 6, 36, 300, 40
TOO_LARGE = (
    "Too many {what}: the limit is {limit:,}. bayesviz is for networks that fit on a slide. "
    "For a larger one, use pgmpy or pyAgrum."
)
CYCLE = "The arrows make a cycle: {path}. In a network, no node can lead back to itself."
WRONG_TOTAL = "The chances of {row} total {total}, not 100%."
SINGLE_PRECISION = Fraction(1, 10**6)  # some programs print all the digits of such a float

Condition: TypeAlias = tuple[str, ...]  # a value of each parent


@dataclass(frozen=True)
class Node:
    name: str
    values: tuple[str, ...]
    parents: tuple[str, ...]
    rows: Mapping[Condition, Sequence[Number]]  # each value's chance


Nodes: TypeAlias = Mapping[str, Node]  # by name


def fits_a_slide(limit: int, found: int, what: str) -> None:
    if found > limit:
        raise ValueError(TOO_LARGE.format(what=what, limit=limit))


def event(name: str, value: str) -> str:
    return f"{name} = {value}"


def conditions(parents: Sequence[Sequence[str]]) -> list[Condition]:
    """One for each row of a table, from each parent's values."""
    return list(product(*parents))


def row_name(name: str, parents: Sequence[str], condition: Condition) -> str:
    """Such as "Alarm if Burglary = yes, Earthquake = no"."""
    given = ", ".join(map(event, parents, condition))
    return f"{name} if {given}" if given else name


def parents_first(nodes: Nodes) -> list[str]:
    try:
        return list(TopologicalSorter({name: node.parents for name, node in nodes.items()}).static_order())
    except CycleError as error:
        raise ValueError(CYCLE.format(path=" → ".join(error.args[1]))) from None


def _check_names(names: Sequence[str], what: str) -> None:
    for place, name in enumerate(names):
        if not name.strip() or len(name) > LONGEST_NAME:
            raise ValueError(f"Each of the {what} needs a name of 1 to {LONGEST_NAME} characters, not {quoted(name)}.")
        if name in names[:place]:
            raise ValueError(f"Two of the {what} are called {quoted(name)}.")


def check_arrows(nodes: Sequence[Node]) -> dict[str, Node]:
    """All but their tables. Gives them by name."""
    if not nodes:
        raise ValueError("A network needs at least one node.")
    fits_a_slide(MOST_NODES, len(nodes), "nodes")
    _check_names([node.name for node in nodes], "nodes")
    named = {node.name: node for node in nodes}
    for node in nodes:
        fits_a_slide(MOST_VALUES, len(node.values), f"values of {node.name}")
        if len(node.values) < 2:
            raise ValueError(f"{node.name} needs at least two values.")
        _check_names(node.values, f"values of {node.name}")
        for parent in node.parents:
            require(parent, named, f"node (as a parent of {node.name})")
        _check_names(node.parents, f"parents of {node.name}")
    parents_first(named)
    rows = {name: prod(len(named[parent].values) for parent in node.parents) for name, node in named.items()}
    for name, count in rows.items():
        fits_a_slide(MOST_ROWS, count, f"rows in the table of {name}")
    fits_a_slide(MOST_NUMBERS, sum(count * len(named[name].values) for name, count in rows.items()), "chances")
    return named


def _rounding(row: Sequence[object]) -> Fraction:
    """How far from 1 its total can be, if it was rounded to the places that it shows. One place is too few to tell."""
    places = max(len(text.partition(".")[2]) if text.replace(".", "").isdigit() else 0 for text in map(str, row))
    return max(Fraction(len(row), 2 * 10**places) * (places > 1), SINGLE_PRECISION)


def _read_row(row: Sequence[object], values: Sequence[str], name: str) -> tuple[Fraction, ...]:
    if len(row) != len(values):
        raise ValueError(f"The row of {name} has {len(row)} chances, and needs {len(values)}.")
    try:
        chances = [probability(chance) for chance in row]
    except ValueError as error:
        raise ValueError(f"The row of {name}: {error}") from None
    if abs((total := sum(chances, Fraction())) - 1) >= _rounding(row):
        raise ValueError(WRONG_TOTAL.format(row=name, total=digits.total(total)))
    return tuple(chance / total for chance in chances)


def checked(nodes: Sequence[Node]) -> dict[str, Node]:
    """With exact rows, in order. As they come, the rows may hold chances in any form that people write."""
    named = check_arrows(nodes)

    def exact(node: Node) -> Node:
        wanted = {
            one: row_name(node.name, node.parents, one) for one in conditions([named[p].values for p in node.parents])
        }
        for extra in (one for one in node.rows if one not in wanted):
            raise ValueError(
                f"{node.name} has a row for {quoted(', '.join(extra))}, which its parents’ values do not give."
            )
        for missing in (name for one, name in wanted.items() if one not in node.rows):
            raise ValueError(f"There is no row for {missing}.")
        rows = {one: _read_row(node.rows[one], node.values, name) for one, name in wanted.items()}
        return Node(node.name, node.values, node.parents, rows)

    return {node.name: exact(node) for node in nodes}
