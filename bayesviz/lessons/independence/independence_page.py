"""The page that sets the true answer beside the naive one."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, Element, el
from bayesviz.lessons.independence.kind import Echo
from bayesviz.lessons.independence.second_reading import ECHO, SecondReading
from bayesviz.live import Flag, Number, Text, plain, same
from bayesviz.model import echo
from bayesviz.scenario.numbers import Cell
from bayesviz.stage.kind_page import KindPage
from bayesviz.theorem.exports.program import literal, model_of, posterior_lines, written
from bayesviz.theorem.exports.report import Report, Table
from bayesviz.theorem.problem import Problem, chance_of
from bayesviz.theorem.terms import hued
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.walk import Step


def naive(problem: Problem, assumed: Update[Number]) -> Content:
    """The true answer beside the one that assumes the clues independent."""

    def card(title: str, update: Update[Number], note: str) -> Element:
        return el(
            "div.card",
            el("h3", title),
            el("p.winner", hued(problem.asked, chance_of(problem.asked_name, update))),
            el("p.note", note),
        )

    return el(
        "div.cards",
        card("Naive answer", assumed, "multiplies, as if the second test were fresh"),
        card("True answer", problem.update, "allows for the repeats"),
        card("One test alone", problem.update.after(1), "is the true answer if the second test always repeats it"),
    )


class IndependencePage(KindPage[Echo]):
    @cached_property
    def problem(self) -> Problem:
        """The second reading's rates follow from the first's, so "What if" varies the sliders and not the rates."""
        first = self.usual_problem.ungrouped.clues[0]
        other = next(outcome for outcome in first.table if outcome != first.outcome)
        after_other = echo(Clue(first.variable, other, first.table), self.numbers.settings["echo"])
        return replace(
            self.usual_problem, parameters=self.parameters[::-1], second_if_not_first=after_other.table[first.outcome]
        )

    @staticmethod
    def folds(cell: Cell, tab: Text) -> Flag:
        return cell[0] == "evidence" and same(tab, "twice")

    @cached_property
    def _second_reading(self) -> SecondReading:
        return SecondReading(self.problem, self._naive())

    def views(self) -> Sequence[View]:
        picture = self._second_reading
        twice = replace(View.of_frame("twice", "Naive and true", picture.draw), says=lambda _: picture.description())
        return twice, *super().views()

    def steps(self) -> Sequence[Step]:
        *earlier, answer = (replace(step, sliders=ECHO) if step.name == "cut" else step for step in super().steps())
        return [*earlier, replace(answer, view="twice", sliders=ECHO)]

    def beside_answer(self) -> Content:
        return el("span", " (naive: ", el("b", chance_of(self.problem.asked_name, self._naive())), ")")

    def exhibit(self, name: str) -> Content:
        return naive(self.problem, self._naive())

    def report(self, usual: Report) -> Report:
        problem = self.problem
        updates = {"true": problem.ungrouped, "naive": self._naive(), "one reading alone": problem.ungrouped.after(1)}
        rows = [(name, chance_of(problem.asked_name, update)) for name, update in updates.items()]
        caption = "The naive answer multiplies as if the second reading were fresh. The true one allows for repeats."
        counts = [self._second_reading.table()] if plain(self.on("twice")) else []
        return replace(usual, tables=[Table(caption, ("answer", problem.asked_name), rows), *counts, *usual.tables])

    def program(self) -> Sequence[str]:
        problem, asked = self.problem, literal(self.problem.asked_name)
        first = problem.ungrouped.clues[0]
        return [
            "from fractions import Fraction",
            "from bayesviz.model import echo",
            *model_of(problem.ungrouped.prior, {first.variable: first.table}),
            f"first = model.observe([({literal(first.variable)}, {literal(first.outcome)})]).clues[0]",
            f'repeats = Fraction("{written(self.numbers.settings["echo"])}")',
            'print("The second reading repeats the first:", percent(repeats))',
            "update = bv.Update(model.prior, [first, echo(first, repeats)])",
            *posterior_lines(problem.ungrouped, problem.asked_name),
            "naive = bv.Update(model.prior, [first, first])",
            f'print("naive:", percent(naive.posterior[{asked}]) if naive.total else "0/0")',
        ]

    def _naive(self) -> Update[Number]:
        """What multiplying gives, where the second reading is taken to be independent."""
        return self.kind.update(self.observed, replace(self.numbers, settings={"echo": Fraction(0)}))
