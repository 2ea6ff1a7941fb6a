"""A node's table, as a reader sees it."""

from bayesviz.lessons.network.nodes import Node, event
from bayesviz.live import digits
from bayesviz.theorem.exports.report import Table


def node_table(node: Node) -> Table:
    rows = [(", ".join(condition) or "prior", *map(digits.percent, row)) for condition, row in node.rows.items()]
    heads = ", ".join(node.parents), *(event(node.name, value) for value in node.values)
    return Table(f"The table of {node.name}.", heads, rows)
