"""A network in BIF, as bnlearn, pgmpy, pyAgrum and JavaBayes write it."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from bayesviz.exact import quoted
from bayesviz.lessons.network.nodes import MOST_NODES, Condition, Node, check_arrows, checked, conditions, fits_a_slide
from bayesviz.scenario.decoding import decode

MOST_BYTES = 300_000
NOT_BIF = "This is not a network in BIF, which has a block for each variable and one for its probabilities."
CUT_OFF = "This file ends in the middle of the block {block}."
_GZIP = b"\x1f\x8b"  # as bnlearn's repository hands its files out
_TOKEN = re.compile(
    r'//[^\n\r]*|/\*.*?(?:\*/|\Z)|(property\s[^;\n]*;|"[^"\n]*"|[{}()\[\];,|]|(?:(?!//|/\*)[^\s{}()\[\];,|"])+)',
    re.DOTALL,
)
_BLOCKS = "network", "variable", "probability"

Tokens = Sequence[str]


def _blocks(text: str) -> Iterator[tuple[str, Tokens, Tokens]]:
    """Each block's kind, what stands before its brace, and what is inside."""
    tokens = (token for token in _TOKEN.findall(text) if token and not re.match(r"property\s", token))
    for kind in (token.lower() for token in tokens if token.lower() in _BLOCKS):
        head, body, depth = list(takewhile(lambda token: token != "{", tokens)), [], 1
        for token in tokens:
            if not (depth := depth + (token == "{") - (token == "}")):
                break
            body.append(token)
        else:
            raise ValueError(CUT_OFF.format(block=quoted(" ".join([kind, *head[:6]]))))
        yield kind, head, body


def _parted(tokens: Tokens, *marks: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for token in tokens:
        if token in marks:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _name(words: Tokens) -> str:
    return " ".join(word.strip('"') for word in words)


def _names(tokens: Tokens, expected: int = 0) -> tuple[str, ...]:
    """Parted by commas or, where there are none, by spaces."""
    if expected == 1 or {",", "|"} & set(tokens):
        return tuple(map(_name, _parted(tokens, ",", "|")))
    return tuple(token.strip('"') for token in tokens)


def _variable(head: Tokens, body: Tokens) -> Node:
    name = _name(head)
    if not {"{", "}"} <= set(body):
        raise ValueError(f"The variable {name} lists no values. Only discrete variables can be read.")
    values = _names(body[body.index("{") + 1 : body.index("}")])
    if "[" in body and (stated := body[body.index("[") + 1]) != str(len(values)):
        raise ValueError(f"The variable {name} says that it has {stated} values, and lists {len(values)}.")
    return Node(name, values, (), {})


def _rows(node: Node, wanted: Sequence[Condition], body: Tokens) -> dict[Condition, Any]:
    rows: list[tuple[Condition, Tokens]] = []
    default: dict[Condition, Any] = {}
    for first, *rest in _parted(body, ";"):
        numbers = [token for token in rest[rest.index(")") + 1 if ")" in rest else 0 :] if token != ","]
        if first == "(" and ")" in rest:
            rows.append((_names(rest[: rest.index(")")], len(node.parents)), numbers))
        elif first.lower() == "default":
            default = dict.fromkeys(wanted, numbers)
        elif first.lower() != "table":
            raise ValueError(
                f"The table of {node.name} has a line that cannot be read: {quoted(' '.join([first, *rest]))}."
            )
        elif len(numbers) != (needed := len(wanted) * len(node.values)):
            raise ValueError(f"The table of {node.name} has {len(numbers)} chances, and needs {needed}.")
        else:  # it gives the first value's chance in every row, then the second's
            rows += [(condition, numbers[place :: len(wanted)]) for place, condition in enumerate(wanted)]
    if len(dict(rows)) < len(rows):
        raise ValueError(f"The table of {node.name} has the same row twice.")
    return default | dict(rows)


def _text(data: bytes) -> str:
    if data.startswith(_GZIP):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, MOST_BYTES + 1)
        except zlib.error:
            raise ValueError("This compressed file is damaged.") from None
    fits_a_slide(MOST_BYTES, len(data), "bytes in a network’s file")
    return decode(data).text if data else ""


def nodes_in_bif(data: bytes) -> dict[str, Node]:
    blocks = list(_blocks(_text(data)))
    if not (variables := [(head, body) for kind, head, body in blocks if kind == "variable"]):
        raise ValueError(NOT_BIF)
    fits_a_slide(MOST_NODES, len(variables), "nodes")
    nodes, bodies = check_arrows([_variable(*block) for block in variables]), {}
    for head, body in ((head, body) for kind, head, body in blocks if kind == "probability"):
        inside = [token for token in head if token not in "()"]
        name, *parents = _names(inside, expected=int(_name(inside) in nodes)) or [""]
        if name not in nodes or name in bodies:
            raise ValueError(
                f"{quoted(name)} has two tables."
                if name in bodies
                else f"{quoted(name)} has a table, but is no variable."
            )
        nodes[name], bodies[name] = replace(nodes[name], parents=tuple(parents)), body
    check_arrows(list(nodes.values()))
    wanted = {name: conditions([nodes[parent].values for parent in node.parents]) for name, node in nodes.items()}
    return checked(
        [replace(node, rows=_rows(node, wanted[name], bodies.get(name, ()))) for name, node in nodes.items()]
    )
