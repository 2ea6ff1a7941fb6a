"""A lesson whose one observation is made again, and the second reading may merely copy the first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, el
from bayesviz.live import N, Number
from bayesviz.model import Observation, echo
from bayesviz.scenario.kind import Kind, Setting, Showing
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem.exhibits import naive
from bayesviz.theorem.exports.program import literal, model_of, posterior_lines, written
from bayesviz.theorem.exports.report import Report, Table
from bayesviz.theorem.problem import Parameter, Problem, chance_of
from bayesviz.theorem.walk import Step


@dataclass(frozen=True)
class Echo(Kind):
    key = "echo"
    settings = (
        Setting("echo", "Repeats the first", "percent", "The second reading", exhibit="naive", opening=Fraction(1, 2)),
    )
    exhibits = ("naive",)
    observable = False
    independent = False

    def check(self, observed: Sequence[Observation]) -> None:
        if len(observed) != 1:
            raise ValueError("The key “lesson.echo” needs exactly one observation.")

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        (first,) = super().update(observed, numbers).clues
        return Update(numbers.prior, (first, echo(first, numbers.settings["echo"])))

    def problem(self, usual: Problem, numbers: Numbers[Number], sliders: Sequence[Parameter]) -> Problem:
        """The second reading's rates follow from the first's, so "What if" varies the sliders and not the rates."""
        first = usual.whole.clues[0]
        other = next(outcome for outcome in first.table if outcome != first.outcome)
        after_other = echo(Clue(first.variable, other, first.table), numbers.settings["echo"])
        return replace(usual, parameters=sliders[::-1], second_without=after_other.table[first.outcome])

    def steps(self, showing: Showing) -> Sequence[Step]:
        usual = super().steps(showing)
        return [replace(step, sliders=("setting", "echo")) if step.name == "cut" else step for step in usual]

    def beside_answer(self, showing: Showing) -> Content:
        return el("span", " (naive: ", el("b", chance_of(showing.problem.asked_name, self._naive(showing))), ")")

    def exhibit(self, name: str, showing: Showing) -> Content:
        return naive(showing.problem, self._naive(showing))

    def report(self, usual: Report, showing: Showing) -> Report:
        problem = showing.problem
        updates = {"true": problem.whole, "naive": self._naive(showing), "one reading alone": problem.whole.after(1)}
        rows = [(name, chance_of(problem.asked_name, update)) for name, update in updates.items()]
        caption = "The naive answer multiplies as if the second reading were fresh. The true one allows for repeats."
        return replace(usual, tables=[Table(caption, ("answer", problem.asked_name), rows), *usual.tables])

    def program(self, showing: Showing) -> Sequence[str]:
        problem, asked = showing.problem, literal(showing.problem.asked_name)
        first = problem.whole.clues[0]
        return [
            "from fractions import Fraction",
            "from bayesviz.model import echo",
            *model_of(problem.whole.prior, {first.variable: first.table}),
            f"first = model.observe([({literal(first.variable)}, {literal(first.outcome)})]).clues[0]",
            f'repeats = Fraction("{written(showing.numbers.settings["echo"])}")',
            'print("The second reading repeats the first:", percent(repeats))',
            "update = bv.Update(model.prior, [first, echo(first, repeats)])",
            *posterior_lines(problem.whole, problem.asked_name),
            "naive = bv.Update(model.prior, [first, first])",
            f'print("naive:", percent(naive.posterior[{asked}]) if naive.total else "0/0")',
        ]

    def _naive(self, showing: Showing) -> Update[Number]:
        """What multiplying gives, where the second reading is taken to be independent."""
        return self.update(showing.observed, replace(showing.numbers, settings={"echo": Fraction(0)}))
