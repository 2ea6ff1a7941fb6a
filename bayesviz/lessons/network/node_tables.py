"""A node's table, as a reader sees it."""

from collections.abc import Sequence
from typing import cast

from bayesviz.draw.elements import Element, table
from bayesviz.lessons.network.nodes import Node, event
from bayesviz.live import Text, digits
from bayesviz.theorem.exports.report import Table


def node_table(node: Node) -> Table:
    rows = [(", ".join(condition) or "prior", *map(digits.percent, row)) for condition, row in node.rows.items()]
    heads = ", ".join(node.parents), *(event(node.name, value) for value in node.values)
    return Table(f"The table of {node.name}.", heads, rows)


def as_element(shown: Table) -> Element:
    return table(shown.caption, shown.heads, cast("Sequence[Sequence[Text]]", shown.rows))
