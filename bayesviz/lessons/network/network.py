"""A Bayesian network, for the library."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, cast

from bayesviz.bayes import Observation, ShownInNotebooks, Update
from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks
from bayesviz.exact import quoted, require
from bayesviz.lessons.network.arrows import are_separated
from bayesviz.lessons.network.bif import MOST_BYTES, nodes_in_bif
from bayesviz.lessons.network.graph_view import Graph
from bayesviz.lessons.network.inference import chained
from bayesviz.lessons.network.node_tables import as_element, node_table
from bayesviz.lessons.network.nodes import Node, Nodes, checked, event
from bayesviz.tables import by_name, is_frame
from bayesviz.theorem.views.still import CELL_FRAME, still


@dataclass(frozen=True, repr=False)
class NetworkUpdate(Update):
    """Each clue's likelihoods are given the clues before it."""

    nodes: Nodes = field(default_factory=dict, compare=False, kw_only=True)
    asked: str = field(default="", kw_only=True)

    @classmethod
    def of(cls, nodes: Nodes, asked: str, seen: Sequence[Observation]) -> NetworkUpdate:
        require(asked, nodes, "node")
        for name, value in seen:
            require(name, nodes, "node")
            require(value, nodes[name].values, f"value of {name}")
        update = cast("Update", chained(nodes, asked, list(dict.fromkeys(seen))))
        return cls(update.prior, update.clues, check=False, nodes=nodes, asked=asked)

    @property
    def _seen(self) -> list[Observation]:
        return [(clue.variable, clue.outcome) for clue in self.clues]

    def _zeros(self) -> str:
        """Names the first clues that cannot all happen, whatever is asked."""
        firsts = (self.clues[:count] for count in range(1, len(self.clues) + 1))
        *before, last = next(some for some in firsts if not Update(self.prior, some, check=False).total)
        never, given = event(last.variable, last.outcome), (event(one.variable, one.outcome) for one in before)
        return f"{never} never happens with {', '.join(given)}" if before else f"{never} never happens"

    def observe(self, observations: Iterable[Observation]) -> NetworkUpdate:
        return self.of(self.nodes, self.asked, [*self._seen, *observations])

    def without(self, place: int) -> NetworkUpdate:
        return self.of(self.nodes, self.asked, self._seen[:place] + self._seen[place + 1 :])


class Network(ShownInNotebooks):
    """Nodes with a table each. A node with no parent has value -> chance, and any other has a row for each condition.

    A table may be a DataFrame with a column for each value. If its index is named after the parents, they need no
    entry in `parents`.

    >>> wet = {"yes": {"yes": 0.9, "no": 0.1}, "no": {"yes": 0.2, "no": 0.8}}
    >>> lawn = Network({"Rain": {"yes": 0.25, "no": 0.75}, "Wet": wet}, parents={"Wet": ["Rain"]})
    >>> lawn.about("Rain").given(Wet="yes").posterior["yes"]
    Fraction(3, 5)
    """

    def __init__(self, tables: Mapping[Any, Any], parents: Mapping[Any, Any] | None = None) -> None:
        tables, parents = by_name(tables, "A network’s tables"), by_name(parents or {}, "The parents")
        for name in parents:
            require(name, tables, "node")
        self.nodes = checked([_node(name, one, _names(parents.get(name, ()))) for name, one in tables.items()])

    def about(self, node: str) -> NetworkUpdate:
        """The update whose hypotheses are this node's values. Its `given` observes other nodes."""
        return NetworkUpdate.of(self.nodes, str(node), ())

    def independent(self, one: str, other: str, given: Iterable[str] | str = ()) -> bool:
        """Do the arrows make two nodes independent, once the `given` ones are known?"""
        for name in (one, other, *(seen := _names(given))):
            require(name, self.nodes, "node")
        return are_separated(self.nodes, one, other, seen)

    def __repr__(self) -> str:
        return f"<Network of {', '.join(self.nodes)}>"

    def _marks(self, view: str | None, frame: Frame) -> Marks:
        require(view or "graph", ["graph"], "view of a Network")
        return Graph(self.nodes).marks(frame, Area(0.0, 0.0, frame.width, frame.height))

    def _markup(self) -> Content:
        note = el("p.note", "The bars are the chances before anything is seen.")
        return (
            still(self._marks(None, CELL_FRAME), CELL_FRAME),
            note,
            (as_element(node_table(one)) for one in self.nodes.values()),
        )


def _names(given: object) -> tuple[str, ...]:
    return tuple(map(str, given if isinstance(given, Iterable) and not isinstance(given, str) else [given]))


def _node(name: str, given: Any, parents: tuple[str, ...]) -> Node:
    what = f"The table of {name}"
    if is_frame(given):
        indexed = tuple(str(level) for level in given.index.names if level is not None)
        parents = indexed if not parents or set(indexed) == set(parents) else parents
        pairs = list(given.iterrows()) if parents or len(given) != 1 else [((), given.iloc[0])]
    elif not hasattr(given, "items"):
        raise ValueError(f"{what} must be a dictionary or a DataFrame.")
    else:
        pairs = list(given.items()) if parents else [((), given)]
    rows = {_names(condition): by_name(row, f"Each row of {name}") for condition, row in pairs}
    if len(rows) < len(pairs):
        raise ValueError(f"{what} has the same row twice.")
    if not parents and any(hasattr(chance, "items") for row in rows.values() for chance in row.values()):
        raise ValueError(f"{what} has rows, so name its parents: parents={{{name!r}: […]}}.")
    values = tuple(dict.fromkeys(value for row in rows.values() for value in row))
    return Node(name, values, parents, {one: [row[v] for v in values if v in row] for one, row in rows.items()})


def read_network(source: str | PathLike[str] | bytes) -> Network:
    """A BIF file, by its path or its content."""
    if isinstance(source, str) and "{" in source and "\n" in source:
        source = source.encode()
    if not isinstance(source, bytes):
        try:
            with Path(source).open("rb") as file:
                source = file.read(MOST_BYTES + 1)
        except (OSError, TypeError) as error:
            raise ValueError(f"{quoted(source)} is not a readable file: {getattr(error, 'strerror', error)}.") from None
    nodes = nodes_in_bif(source).values()
    tables = {one.name: {at: dict(zip(one.values, row, strict=True)) for at, row in one.rows.items()} for one in nodes}
    return Network(
        {name: rows.get((), rows) for name, rows in tables.items()}, {one.name: one.parents for one in nodes}
    )
