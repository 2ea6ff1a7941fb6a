"""Changes to a network's nodes, values and arrows. Each keeps all of the tables that still applies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from bayesviz.exact import require
from bayesviz.lessons.network.cases import YES_NO
from bayesviz.lessons.network.nodes import Node, Nodes, check_arrows, checked, conditions
from bayesviz.lessons.network.question import NetworkQuestion
from bayesviz.live import Number, share


def _unused(pattern: str, taken: Sequence[str]) -> str:
    return next(name for n in range(len(taken) + 1, 2 * len(taken) + 2) if (name := pattern.format(n)) not in taken)


def _refilled(nodes: Sequence[Node], before: Nodes) -> dict[str, Node]:
    """Each row is the old one of the same condition. A parent or a value that it lacks is taken at the first value."""
    named = check_arrows(nodes)

    def row(old: Node, values: Sequence[str], given: Mapping[str, str]) -> list[Number]:
        condition = tuple(
            given[one] if given.get(one) in before[one].values else before[one].values[0] for one in old.parents
        )
        was = dict(zip(old.values, old.rows[condition], strict=True))
        total = sum(was.get(value, 0) for value in values)
        return [share(was.get(value, 0), total) if total else Fraction(1, len(values)) for value in values]

    def refilled(node: Node) -> Node:
        wanted, old = conditions([named[parent].values for parent in node.parents]), before.get(node.name, node)
        return replace(
            node, rows={one: row(old, node.values, dict(zip(node.parents, one, strict=True))) for one in wanted}
        )

    return checked(list(map(refilled, nodes)))


def _with(question: NetworkQuestion, nodes: Sequence[Node]) -> NetworkQuestion:
    """What was seen and asked stays, where it still can."""
    after = _refilled(nodes, question.nodes)
    given = {name: value for name, value in question.given.items() if name in after and value in after[name].values}
    asked = after.get(question.asked) or next((one for one in after.values() if one.name not in given), nodes[0])
    value = question.about[1] if question.about[1] in asked.values else asked.values[0]
    return NetworkQuestion(after, (asked.name, value), given)


def _changed(question: NetworkQuestion, name: str, change: Callable[[Node], Node]) -> NetworkQuestion:
    require(name, question.nodes, "node")
    return _with(question, [change(node) if node.name == name else node for node in question.nodes.values()])


def add_node(question: NetworkQuestion) -> NetworkQuestion:
    new = Node(_unused("Node {}", list(question.nodes)), YES_NO, (), {(): [Fraction(1, 2)] * 2})
    return _with(question, [*question.nodes.values(), new])


def remove_node(question: NetworkQuestion, name: str) -> NetworkQuestion:
    others = (node for node in question.nodes.values() if node.name != name)
    return _with(question, [replace(one, parents=tuple(p for p in one.parents if p != name)) for one in others])


def add_value(question: NetworkQuestion, name: str) -> NetworkQuestion:
    return _changed(question, name, lambda node: replace(node, values=(*node.values, _unused("value {}", node.values))))


def remove_value(question: NetworkQuestion, name: str, value: str) -> NetworkQuestion:
    return _changed(question, name, lambda node: replace(node, values=tuple(v for v in node.values if v != value)))


def switch_arrow(question: NetworkQuestion, parent: str, name: str) -> NetworkQuestion:
    def switched(node: Node) -> Node:
        others = tuple(one for one in node.parents if one != parent)
        return replace(node, parents=others if parent in node.parents else (*others, parent))

    return _changed(question, name, switched)


def renamed(question: NetworkQuestion, name: str, value: str | None, to: str) -> NetworkQuestion:
    """The node, or else that one of its values."""

    def node_name(one: str) -> str:
        return to if (one, value) == (name, None) else one

    def value_name(of: str, one: str) -> str:
        return to if (of, one) == (name, value) else one

    def new(node: Node) -> Node:
        rows = {tuple(map(value_name, node.parents, condition)): row for condition, row in node.rows.items()}
        values = tuple(value_name(node.name, one) for one in node.values)
        return Node(node_name(node.name), values, tuple(map(node_name, node.parents)), rows)

    about, *seen = ((node_name(of), value_name(of, one)) for of, one in (question.about, *question.seen))
    return NetworkQuestion(checked(list(map(new, question.nodes.values()))), about, dict(seen))
