"""What follows from a network's arrows alone, whatever its numbers."""

from collections.abc import Collection, Iterable
from itertools import combinations

from bayesviz.lessons.network.nodes import Nodes


def with_ancestors(nodes: Nodes, names: Iterable[str]) -> list[str]:
    """In the network's own order."""
    found = set(names)
    for _ in nodes:
        found |= {parent for name in found for parent in nodes[name].parents}
    return [name for name in nodes if name in found]


def are_separated(nodes: Nodes, one: str, other: str, seen: Collection[str]) -> bool:
    """Are they d-separated, and so independent given the nodes seen?

    Among their ancestors, each family is joined up. They are separated if every path then passes a node that is seen.
    """
    families = ((name, *nodes[name].parents) for name in with_ancestors(nodes, (one, other, *seen)))
    joined = [set(pair) for family in families for pair in combinations(family, 2) if not set(pair) & set(seen)]
    reached = {one}
    for _ in nodes:
        reached = reached.union(*(pair for pair in joined if pair & reached))
    return other not in reached


def other_cause(nodes: Nodes, asked: str, seen: Collection[str]) -> str | None:
    """A node that is not seen, and shares with the asked one an effect that leads to the evidence."""
    effects = (nodes[name] for name in with_ancestors(nodes, seen) if asked in nodes[name].parents)
    causes = (cause for effect in effects for cause in effect.parents if cause not in seen)
    return next((cause for cause in causes if asked not in with_ancestors(nodes, [cause])), None)


def confounded(nodes: Nodes, asked: str, seen: Collection[str]) -> tuple[str, str] | None:
    """A parent of the asked node that is seen, and a parent of both that is not."""
    parents = nodes[asked].parents
    pairs = ((one, group) for one in parents if one in seen for group in nodes[one].parents)
    return next(((one, group) for one, group in pairs if group in parents and group not in seen), None)
