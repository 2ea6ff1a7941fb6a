"""The page of a network: its views, its story and its exports."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from bayesviz.bayes import Update
from bayesviz.draw.elements import Action, Content, el, phrase
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Handle, IconMask, Marks, shown_if
from bayesviz.lessons.network.compared_view import compared
from bayesviz.lessons.network.controls import NetworkControls, asks
from bayesviz.lessons.network.graph_view import Graph
from bayesviz.lessons.network.inference import chained
from bayesviz.lessons.network.kind import NetworkKind
from bayesviz.lessons.network.layout import layout_of
from bayesviz.lessons.network.network_requests import ANSWERS, CHANGES
from bayesviz.lessons.network.node_tables import as_element, node_table
from bayesviz.lessons.network.nodes import Node, event
from bayesviz.lessons.network.question import NetworkQuestion
from bayesviz.lessons.network.telling import Telling
from bayesviz.live import Number, Text, digits, minimum, no, plain, same
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.scenario.link import token
from bayesviz.scenario.numbers import Cell
from bayesviz.stage.kind_page import Controls, KindPage
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.exports.program import literal, written
from bayesviz.theorem.exports.report import Report, Table, text_in
from bayesviz.theorem.exports.tab_tables import tab_tables
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import areas
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.walk import Step, Walk
from bayesviz.theorem.wording import Wording

OWN_STORY = "Each node has a table of its chances, with a row for each set of its parents’ values."
HOW_TO = "Press a value to observe it, or a node to ask about it."


def _alone(graph: Graph, frame: Frame) -> Marks:
    return graph.marks(
        frame, Area.around(frame.width / 2, frame.height / 2, minimum(frame.width, frame.size * 60), frame.height)
    )


class NetworkPage(KindPage[NetworkKind]):
    askable = False
    answers, changes = ANSWERS, CHANGES

    @cached_property
    def question(self) -> NetworkQuestion:
        return self.kind.at(self.numbers.settings)

    @cached_property
    def problem(self) -> Problem:
        given = {
            name: {value: event(name, value) for value in node.values} for name, node in self.question.nodes.items()
        }
        claims = {name: name for name in self.question.hypotheses.values()}
        return replace(self.usual_problem, wording=Wording(self.kind.case.population, 0, claims, given), is_test=False)

    @cached_property
    def _telling(self) -> Telling:
        return Telling(self.question, self.problem)

    def _press(self, name: str, value: str | None) -> Action:
        if value is None:
            return [*asks("about"), token(name, self.question.nodes[name].values[0])]
        return [*asks("observe"), token(name, value)]

    @cached_property
    def _graph(self) -> Graph:
        question = self.question
        return Graph(
            question.nodes, question.given, question.asked, list(question.hypotheses), True, self._press, self.online
        )

    @cached_property
    def _named_by_values(self) -> Problem:
        """Its columns have only their values for names."""
        question = self.question
        update = question.named(chained(question.nodes, question.asked, question.seen), briefly=True)
        grouping = replace(self.problem.grouping, hypotheses=tuple(update.prior))
        return replace(self.problem, ungrouped=update, asked_name=question.about[1], grouping=grouping)

    def _square(self, frame: Frame, *, step: int = 0, left: Number | None = None) -> Marks:
        """Its columns can be dragged if the asked node has no parent. No other edge stands for one number."""
        question, problem = self.question, self.problem if left is None else self._named_by_values
        row = next(
            (one.settings for one in self.kind.rows if one.node.name == question.asked and not one.condition), ()
        )
        settings = dict(zip(question.nodes[question.asked].values, row, strict=False))
        columns = zip(problem.ungrouped.prior, question.hypotheses, strict=True)
        cells: dict[Cell, str] = {("prior", name): settings[value] for name, value in columns if settings}
        for mark in areas(problem, replace(frame, step=step), with_bars=left is None, left=0 if left is None else left):
            if isinstance(mark, Handle) and mark.cell in cells:
                yield replace(mark, cell=("setting", cells[mark.cell]))
            elif not isinstance(mark, Handle | IconMask):
                yield mark

    def _graph_and_square(self, frame: Frame) -> Marks:
        """A narrow picture has room for the graph alone."""
        part = 0.56 if max(map(len, layout_of(self.question.nodes).rows)) > 2 else 0.44
        width = frame.either(frame.width * part, frame.width)
        yield from self._graph.marks(frame, Area(0.0, 0.0, width - frame.either(16.0, 0.0), frame.height))
        square = self._square(replace(frame, width=frame.width * (1 - part)), left=frame.width * part)
        yield from shown_if(no(frame.narrow), square)

    def _table(self, frame: Frame) -> Marks:
        """A narrow column has no room for the node's name."""
        yield from shown_if(frame.narrow, VIEWS["table"].draw(self._named_by_values, frame))
        yield from shown_if(no(frame.narrow), VIEWS["table"].draw(self.problem, frame))

    def _independence(self) -> Content:
        question = self.question
        others = [name for name in question.nodes if name not in (question.asked, *question.given)]
        if not others or question.asked in question.given:
            return None
        chosen = minimum(self.numbers.settings["other"], len(others) - 1)
        options = [el("option", name, value=str(place)) for place, name in enumerate(others)]
        choice = el(
            "select",
            options,
            value=digits.written(chosen),
            aria_label="The other node",
            does=["choose", self.keys["other"]],
        )
        told = (
            el("span", self._telling.independence(name, choice), when=same(chosen, n)) for n, name in enumerate(others)
        )
        return el("p.independence", told, when=self.problem.possible)

    def _under_the_graph(self) -> Content:
        return el("div", self._independence(), el("p.note", HOW_TO, when=self.online), when=no(WALKING))

    def _one_parent(self) -> Graph:
        question, top = self.question, replace(self.question.nodes[self.question.asked], parents=())
        clues = {name: replace(question.nodes[name], parents=(top.name,)) for name in question.given}
        return replace(self._graph, nodes={**clues, top.name: top}, has_bars=False, pressing=None)

    def views(self) -> Sequence[View]:
        telling, truth, bare = (
            self._telling,
            self.problem.ungrouped,
            replace(self._graph, has_bars=False, pressing=None),
        )
        fraction = len(Walk(len(self.problem.update.clues)).steps) - 1

        def view(name: str, title: str, draw: Callable[[Frame], Marks], says: Text) -> View:
            return replace(View.of_frame(name, title, draw), says=lambda _: says)

        def comparison(name: str, title: str, updates: dict[str, Update[Number]]) -> View:
            says = (
                filled(" {title}: {chance}.", title=words, chance=telling.chance(one)) for words, one in updates.items()
            )
            return view(
                name,
                title,
                partial(compared, updates, list(self.question.hypotheses)),
                join("The areas that fit the evidence.", *says),
            )

        graph = view("graph", "Graph", self._graph_and_square, self._graph.description())
        views = [
            replace(graph, under=lambda _: self._under_the_graph()),
            replace(VIEWS["areas"], draw=lambda _, frame: self._square(frame)),
            view("bare", "", partial(_alone, bare), bare.description()),
            View.of_frame("pieces", "", partial(self._square, step=fraction)),
        ]
        if telling.dependent:
            views.append(comparison("naive", "Naive and true", {"Naive Bayes": telling.naive, "The network": truth}))
            views.append(view("one parent", "", partial(_alone, self._one_parent()), self._one_parent().description()))
        if self._telling.groups:
            views.append(view("groups", "Groups", self._telling.groups.marks, self._telling.groups.description()))
        if cause := telling.cause:
            views.append(comparison("away", "", {"Before": truth, f"With {event(*cause)}": telling.also_given(cause)}))
        usual = replace(VIEWS["table"], draw=lambda _, frame: self._table(frame)), VIEWS["simulate"]
        return [*views, *(one for one in usual if one.applies(self.problem))]

    def steps(self) -> Sequence[Step]:
        return self._telling.steps()

    def formula(self) -> Content:
        return el("div", super().formula(), when=no(WALKING | self.on("naive groups")))

    def story(self) -> Content:
        nodes = self.question.nodes.values()
        chances = {
            f"{node.name} {n}": el("b", digits.percent(row[0]))
            for node in nodes
            for n, row in enumerate(node.rows.values(), 1)
        }
        return phrase(self.kind.case.story or OWN_STORY, **chances)

    def controls(self) -> Controls:
        controls = NetworkControls(self.kind, self.numbers.settings["table"], self.keys, self.online)
        return Controls(controls.above(), below=controls.below())

    def exhibit(self, name: str) -> Content:
        return as_element(self._chances())

    def _chances(self) -> Table:
        before = Graph(self.question.nodes)
        rows = [
            (
                event(name, node.values[0]),
                before.written(name, node.values[0]),
                self._graph.written(name, node.values[0]),
            )
            for name, node in self.question.nodes.items()
        ]
        return Table(
            self.kind.case.credit or "Each node’s first value.", ("chance of", "before", "given what is seen"), rows
        )

    def report(self, usual: Report) -> Report:
        question, telling, nodes = self.question, self._telling, self.question.nodes.values()
        bars = [
            (event(node.name, value), self._graph.written(node.name, value)) for node in nodes for value in node.values
        ]
        tables = [Table("Each chance, given what is seen.", ("value", "chance"), bars), *map(node_table, nodes)]
        tables[:0] = tab_tables(self.problem, "areas", Frame()) if plain(self.on("graph")) else []
        if self._telling.groups:
            tables.insert(0, self._telling.groups.table)
        others = (name for name in question.nodes if name not in (question.asked, *question.given))
        if verdicts := [
            (name, text_in(telling.independence(name, name))) for name in others if question.asked not in question.given
        ]:
            tables.append(Table("Independence.", ("node", "verdict"), verdicts))
        return replace(usual, credit=self.kind.case.credit, tables=[*usual.tables, *tables])

    def program(self) -> Sequence[str]:
        question = self.question

        def lines(node: Node) -> list[str]:
            rows = {
                at: literal(dict(zip(node.values, map(written, row), strict=True))) for at, row in node.rows.items()
            }
            if not node.parents:
                return [f"    {literal(node.name)}: {rows[()]},"]
            return [f"    {literal(node.name)}: {{", *(f"        {at!r}: {row}," for at, row in rows.items()), "    },"]

        parents = {name: node.parents for name, node in question.nodes.items() if node.parents}
        label = literal(f"P({event(*question.about)} | evidence)")
        return [
            "tables = {",
            *(line for node in question.nodes.values() for line in lines(node)),
            "}",
            f"network = bv.Network(tables, parents={literal(parents)})",
            f"seen = {literal(dict(question.given))}",
            f"update = network.about({literal(question.asked)}).given(**seen)",
            "if not update.total:",
            '    raise SystemExit(print("No answer (0/0): the evidence is impossible."))',
            f"print({label}, equals(update.posterior[{literal(question.about[1])}]))",
            "for node in tables:",
            "    for value, chance in network.about(node).given(**seen).posterior.items():",
            '        print(f"{node} = {value}: {percent(chance)}")',
            *self._naive_lines(),
        ]

    def _naive_lines(self) -> list[str]:
        asked, value = map(literal, self.question.about)
        return [
            f"alone = [network.about({asked}).given(**{{node: seen[node]}}).clues[0] for node in seen]",
            f'print("naive:", percent(bv.Update(update.prior, alone).posterior[{value}]))',
        ] * bool(self._telling.dependent)
