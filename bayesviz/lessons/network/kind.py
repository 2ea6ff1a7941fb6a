"""The lesson on networks. It stores a network, what is seen and asked, and the numbers of every table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple, Self, cast

from bayesviz.bayes import Observation, Update
from bayesviz.draw.elements import between
from bayesviz.exact import probability, require
from bayesviz.lessons.network.cases import CASES, Case
from bayesviz.lessons.network.inference import chained
from bayesviz.lessons.network.nodes import Condition, Node, event, row_name
from bayesviz.lessons.network.question import NetworkKeys, NetworkQuestion
from bayesviz.live import Flag, N, Number, Text, digits, every, same, where
from bayesviz.live.text import join
from bayesviz.model import Model
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.library import Library
from bayesviz.scenario.link import read_seen
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.packing import unpack
from bayesviz.scenario.parameter import Parameter, Params
from bayesviz.scenario.scenario import Scenario
from bayesviz.scenario.setting import Setting, Settings
from bayesviz.scenario.slider_scale import CHANCE, PERCENT
from bayesviz.theorem.whole_numbers import whole_number

NOTHING = "nothing"  # in a link, for what is seen
WRONG_NUMBERS = "In this link, the numbers do not fit the network’s tables."


class Row(NamedTuple):
    node: Node
    condition: Condition
    settings: tuple[str, ...]  # one for each value


def _is_chosen(place: int, now: Settings) -> Flag:
    return same(now["table"], place)


@dataclass(frozen=True)
class NetworkKind(Kind):
    case: Case = CASES["burglary"]  # a visitor's own has no title and no story

    key = "network"
    stored = NetworkKeys
    page = "bayesviz.lessons.network.network_page.NetworkPage"
    exhibits = ("tables",)
    own_views = ("graph", "areas", "naive", "groups", "table", "simulate")
    parameters = (Parameter("from"), *(Parameter(name, needs_version=True) for name in ("s", "about", "given")))
    why_no_table = "A network has a table for each node. Change it on its own page."
    observable = independent = has_table = False
    reads_ask = True

    @property
    def question(self) -> NetworkQuestion:
        return self.case.question

    @classmethod
    def read(cls, stored: NetworkKeys) -> Self:
        if not stored.case:
            return cls(Case("", NetworkQuestion.read(stored), ""))
        require(stored.case, CASES, "network")
        return cls(CASES[stored.case])

    def written(self) -> object:
        return self.question.keys

    def with_parameters(self, texts: Params) -> Self:
        case = self.read(NetworkKeys(case=texts["from"])).case if texts["from"] else self.case
        case = Case("", question_in(unpack(texts["s"], LIBRARY)), "") if texts["s"] else case
        question = case.question
        if texts["about"]:
            name, value = (*read_seen(texts["about"]), ("", ""))[0]
            require(name, question.nodes, "node")
            question = replace(question, about=(name, value or question.nodes[name].values[0]))
        if texts["given"]:
            seen = () if texts["given"] == NOTHING else read_seen(texts["given"])
            if len(dict(seen)) < len(seen):
                raise ValueError("In this link, a node is observed twice.")
            question = replace(question, given=dict(seen))
        return type(self)(case._replace(question=question))

    @cached_property
    def rows(self) -> list[Row]:
        return [
            Row(node, condition, tuple(f"{n} {r} {v}" for v in range(len(node.values))))
            for n, node in enumerate(self.question.nodes.values())
            for r, condition in enumerate(node.rows)
        ]

    def _settings_of(self, row: Row) -> Iterator[Setting]:
        """Of two values only the first slides, and all of its rows have one heading."""
        (node, condition, names), question = row, self.question
        is_pair = len(names) == 2 and bool(condition)
        first = f"Chance of {event(node.name, node.values[0])}, by {', '.join(node.parents)}"
        for name, value, chance in zip(names, node.values, node.rows[condition], strict=True):
            yield Setting(
                name,
                f"if {', '.join(condition)}" if is_pair else value,
                CHANCE,
                first if is_pair else f"Chance of {row_name(node.name, node.parents, condition)}",
                cast("Fraction", chance),
                title=f"Chance of {row_name(event(node.name, value), node.parents, condition)}",
                hue=list(question.hypotheses).index(value) if node.name == question.asked else None,
                slides=len(names) > 2 or name == names[0],
                shown=partial(_is_chosen, list(question.nodes).index(node.name)),
                totals_one_with=names,
            )

    @cached_property
    def settings(self) -> Sequence[Setting]:
        """The last two are places of nodes: whose table is on show, and which is compared with the asked one."""
        table = Fraction(list(self.question.nodes).index(self.question.asked))
        chosen = Setting("table", "", PERCENT, default=table, slides=False), Setting("other", "", PERCENT, slides=False)
        return *(setting for row in self.rows for setting in self._settings_of(row)), *chosen

    @cached_property
    def _defaults(self) -> dict[str, Fraction]:
        return {one.name: one.default for one in self.settings}

    @cached_property
    def _free(self) -> list[str]:
        """A row's last chance is whatever the others leave."""
        return [name for row in self.rows for name in row.settings[:-1]]

    def _read_numbers(self, text: str) -> Settings:
        if len(texts := text.split(",")) != len(self._free):
            raise ValueError(WRONG_NUMBERS)
        read = {
            name: probability(one) if one else self._defaults[name] for name, one in zip(self._free, texts, strict=True)
        }
        for node, condition, (*others, last) in self.rows:
            read[last] = 1 - sum((read[name] for name in others), Fraction())
            if read[last] < 0:
                raise ValueError(f"The chances of {row_name(node.name, node.parents, condition)} total more than 100%.")
        return read

    def _write_numbers(self, now: Settings) -> Text:
        unmoved = {name: same(now[name], self._defaults[name]) for name in self._free}
        texts = between(",", (where(unmoved[name], "", digits.written(now[name])) for name in self._free))
        return where(every(unmoved.values()), "", join(*cast("list[Text]", texts)))

    @property
    def setting_parameters(self) -> Sequence[Parameter[Settings]]:
        def read_table(text: str) -> Settings:
            return {"table": Fraction(whole_number(text, "The table", 1, len(self.question.nodes)) - 1)}

        def write_table(now: Settings) -> Text:
            return where(same(now["table"], self._defaults["table"]), "", digits.written(now["table"] + 1))

        numbers = Parameter("p", {}, self._read_numbers, self._write_numbers, needs_version=True)
        return numbers, Parameter("table", {}, read_table, write_table)

    def at(self, settings: Settings) -> NetworkQuestion:
        """With these numbers in its tables."""
        rows: dict[str, dict[Condition, list[Number]]] = {}
        for node, condition, names in self.rows:
            rows.setdefault(node.name, {})[condition] = [settings[name] for name in names]
        return replace(
            self.question, nodes={name: replace(node, rows=rows[name]) for name, node in self.question.nodes.items()}
        )

    @cached_property
    def model(self) -> Model:
        update: Update = self.update((), Numbers({}, {}, self._defaults))
        return Model(update.prior, {clue.variable: clue.table for clue in update.clues})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        question = self.at(numbers.settings)
        return cast("Update[N]", question.named(chained(question.nodes, question.asked, question.seen)))


KIND = NetworkKind
LIBRARY = Library(kinds=(NetworkKind,))


def question_in(scenario: Scenario) -> NetworkQuestion:
    """Its network, or else its plain tables as one."""
    return scenario.kind.question if isinstance(scenario.kind, NetworkKind) else NetworkQuestion.naive(scenario)
