"""A network with what is seen and what is asked, and the keys that hold it in a scenario file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated

import tomli_w
from pydantic import Field

from bayesviz.bayes import Observation, Update
from bayesviz.exact import require
from bayesviz.lessons.network.nodes import Node, Nodes, check_arrows, checked, conditions, event
from bayesviz.live import Number, plain
from bayesviz.scenario.as_typed import in_full
from bayesviz.scenario.file import VERSION
from bayesviz.scenario.keys import Keys, Name
from bayesviz.scenario.scenario import Scenario


class NodeKeys(Keys):
    name: Name
    values: list[Name]
    parents: list[Name] = Field(default=[])
    rows: list[list[str]]  # the last parent's value changes fastest


class NetworkKeys(Keys):
    case: str = ""  # one of cases.py, in place of the rest
    about: Annotated[dict[Name, Name], Field(max_length=1)] = Field(default={})
    given: dict[Name, Name] = Field(default={})
    nodes: list[NodeKeys] = Field(default=[])


@dataclass(frozen=True)
class NetworkQuestion:
    nodes: Nodes
    about: Observation
    given: Mapping[str, str] = field(default_factory=dict)  # in the order in which they were seen

    def __post_init__(self) -> None:
        for name, value in (self.about, *self.given.items()):
            require(name, self.nodes, "node")
            require(value, self.nodes[name].values, f"value of {name}")

    @classmethod
    def of(cls, nodes: Nodes) -> "NetworkQuestion":
        """About the first node, with nothing seen."""
        first = next(iter(nodes.values()))
        return cls(nodes, (first.name, first.values[0]))

    @classmethod
    def read(cls, keys: NetworkKeys) -> "NetworkQuestion":
        bare = check_arrows([Node(one.name, tuple(one.values), tuple(one.parents), {}) for one in keys.nodes])

        def with_rows(one: NodeKeys) -> Node:
            wanted = conditions([bare[parent].values for parent in one.parents])
            if len(one.rows) != len(wanted):
                raise ValueError(f"The table of {one.name} has {len(one.rows)} rows, and needs {len(wanted)}.")
            return replace(bare[one.name], rows=dict(zip(wanted, one.rows, strict=True)))  # type: ignore[arg-type]

        question = cls.of(checked([with_rows(one) for one in keys.nodes]))
        return replace(question, about=next(iter(keys.about.items()), question.about), given=keys.given)

    @classmethod
    def naive(cls, scenario: Scenario) -> "NetworkQuestion":
        """A problem of plain tables, as the network with one parent. A clue that is seen twice is two nodes."""
        model, nodes, given = scenario.model, list[Node](), dict[str, str]()

        def unused(name: str) -> str:
            names = (f"{name} {count}" if count > 1 else name for count in range(1, len(nodes) + 2))
            return next(one for one in names if all(one != node.name for node in nodes))

        nodes.append(top := Node("Hypothesis", tuple(model.prior), (), {(): list(model.prior.values())}))
        unseen = ((variable, "") for variable in model.evidence if variable not in dict(scenario.observed))
        for variable, outcome in (*scenario.observed, *unseen):
            table = model.evidence[variable]
            rows: dict[tuple[str, ...], list[Number]] = {
                (one,): [row[one] for row in table.values()] for one in top.values
            }
            check_arrows([*nodes, node := Node(unused(variable), tuple(table), (top.name,), rows)])
            nodes.append(node)
            given |= {node.name: outcome} if outcome else {}
        return cls(checked(nodes), (top.name, (scenario.group or [scenario.asked])[0]), given)

    @property
    def asked(self) -> str:
        return self.about[0]

    @property
    def seen(self) -> list[Observation]:
        return list(self.given.items())

    @property
    def hypotheses(self) -> dict[str, str]:
        """The asked node's values, each with its name as a hypothesis. The one that is asked about comes first."""
        return {value: event(self.asked, value) for value in (self.about[1], *self.nodes[self.asked].values)}

    def named(self, update: Update[Number], *, briefly: bool = False) -> Update[Number]:
        """An update about the asked node, in that order, and with those names unless it is named `briefly`."""

        def shares(row: Mapping[str, Number]) -> dict[str, Number]:
            return {value if briefly else name: row[value] for value, name in self.hypotheses.items()}

        clues = (
            replace(one, table={outcome: shares(row) for outcome, row in one.table.items()}) for one in update.clues
        )
        return Update(shares(update.prior), tuple(clues), check=False)

    @property
    def keys(self) -> dict[str, object]:
        """Those of `NetworkKeys`. Its numbers must be plain."""

        def keys(node: Node) -> dict[str, object]:
            rows = [[in_full(Fraction(plain(chance))) for chance in row] for row in node.rows.values()]
            return {"name": node.name, "values": node.values, "parents": node.parents, "rows": rows}

        return {"about": dict([self.about]), "given": dict(self.given), "nodes": list(map(keys, self.nodes.values()))}

    @property
    def file(self) -> str:
        return tomli_w.dumps({"version": VERSION, "lesson": {"network": self.keys}})
