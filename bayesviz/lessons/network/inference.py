"""A question about one node, as an `Update`. The tables' numbers may be live."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.lessons.network.arrows import with_ancestors
from bayesviz.lessons.network.nodes import Node, Nodes
from bayesviz.live import Number, share, where


class _Factor(NamedTuple):
    names: tuple[str, ...]
    numbers: Mapping[tuple[str, ...], Number]  # by a value of each

    @classmethod
    def of(cls, node: Node) -> "_Factor":
        cells = (
            (one, value, chance)
            for one, row in node.rows.items()
            for value, chance in zip(node.values, row, strict=True)
        )
        return cls((*node.parents, node.name), {(*one, value): chance for one, value, chance in cells})


def _product(factors: Sequence[_Factor], case: Mapping[str, str]) -> Number:
    return prod((one.numbers[tuple(case[name] for name in one.names)] for one in factors), start=Fraction(1))


def _beside(hidden: str, factors: Sequence[_Factor]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for one in factors if hidden in one.names for name in one.names if name != hidden))


def _summed_out(hidden: str, factors: Sequence[_Factor], values: Mapping[str, Sequence[str]]) -> list[_Factor]:
    names, having = _beside(hidden, factors), [one for one in factors if hidden in one.names]

    def total(case: Mapping[str, str]) -> Number:
        return sum((_product(having, {**case, hidden: value}) for value in values[hidden]), Fraction(0))

    numbers = {case: total(dict(zip(names, case, strict=True))) for case in product(*(values[name] for name in names))}
    return [*(one for one in factors if hidden not in one.names), _Factor(names, numbers)]


def joint(nodes: Nodes, asked: str, seen: Sequence[Observation]) -> dict[str, Number]:
    """P(value and all that is seen), for each value of one node. The others are summed out, the cheapest first."""
    needed = with_ancestors(nodes, [asked, *(name for name, _ in seen)])
    values = {
        name: [value for value in nodes[name].values if all(value == was for of, was in seen if of == name)]
        for name in needed
    }
    factors, hidden = [_Factor.of(nodes[name]) for name in needed], [name for name in needed if name != asked]
    while hidden:
        _, name = min((prod(len(values[other]) for other in _beside(one, factors)), one) for one in hidden)
        factors = _summed_out(name, factors, values)
        hidden.remove(name)
    return {
        one: _product(factors, {asked: one}) if one in values[asked] else Fraction(0) for one in nodes[asked].values
    }


def clue(nodes: Nodes, asked: str, observation: Observation, earlier: Sequence[Observation] = ()) -> Clue[Number]:
    """Its likelihoods are given the earlier clues. Where those cannot happen, any will do, and they are equal."""
    name, before = observation[0], joint(nodes, asked, earlier)
    equal = Fraction(1, len(nodes[name].values))

    def rates(value: str) -> dict[str, Number]:
        after = joint(nodes, asked, [*earlier, (name, value)])
        return {one: where(before[one] > 0, share(after[one], before[one]), equal) for one in before}

    return Clue(*observation, {value: rates(value) for value in nodes[name].values})


def chained(nodes: Nodes, asked: str, seen: Sequence[Observation]) -> Update[Number]:
    """By the chain rule, the product of these clues is the true likelihood."""
    clues = tuple(clue(nodes, asked, one, seen[:place]) for place, one in enumerate(seen))
    return Update(joint(nodes, asked, ()), clues, check=False)


def naive(nodes: Nodes, asked: str, seen: Sequence[Observation]) -> Update[Number]:
    """With each clue taken alone, as Naive Bayes does."""
    return Update(joint(nodes, asked, ()), tuple(clue(nodes, asked, one) for one in seen), check=False)


def all_at_once(nodes: Nodes, asked: str, seen: Sequence[Observation]) -> Update[Number]:
    """Only its joint, total and posterior mean anything. They take far less arithmetic than by `chained`."""
    return Update(joint(nodes, asked, seen), check=False)
