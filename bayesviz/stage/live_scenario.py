"""A scenario with live numbers: its problem, its dials and its link."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial

from bayesviz.bayes import Clue, Update
from bayesviz.explain.terms import whole
from bayesviz.live import named
from bayesviz.model import echo
from bayesviz.present.grouping import Grouping
from bayesviz.present.markup import Content, el
from bayesviz.present.problem import Column, Problem, chance_of
from bayesviz.scenarios.link import write_numbers
from bayesviz.scenarios.numbers import Cell, Numbers
from bayesviz.scenarios.scenario import Scenario
from bayesviz.stage import choices
from bayesviz.stage.display import GUESS, Display
from bayesviz.stage.script import Script, script
from bayesviz.stage.sliders import Slider, lone_slider
from bayesviz.views.regions import regions
from bayesviz.views.what_if import Parameter

COPIES = lone_slider("copies", "Copies of the evidence", "count")
MOST_REGIONS = 3  # hypotheses that have room for a square each


def input_names(scenario: Scenario) -> dict[Cell, str]:
    return {cell: f"n{index}" for index, cell in enumerate(scenario.numbers.cells())}


@dataclass(frozen=True)
class LiveScenario:
    scenario: Scenario
    grouping: Grouping

    @cached_property
    def names(self) -> dict[Cell, str]:
        return input_names(self.scenario)

    @cached_property
    def numbers(self) -> Numbers:
        return self.scenario.numbers.map(lambda cell, _: named(self.names[cell]))

    @cached_property
    def problem(self) -> Problem:
        return Problem(self.scenario.update(self.numbers), self.scenario.asked, self.grouping, self.scenario.wording)

    @cached_property
    def groups(self) -> list[tuple[str, dict[Cell, Slider]]]:
        """The sliders under their headings, priors first."""
        teaching = self.scenario.teaching
        own = self.problem.own_columns
        priors = own[:1] if teaching.corpus and len(own) == 2 else own
        groups = [self._prior_group(priors)] if len(self.numbers.prior) > 1 else []
        groups += [
            self._rate_group(clue, own) for clue in self.problem.own_clues if clue.variable in self.numbers.evidence
        ]
        if teaching.corpus:
            groups.append(("", dict([self._dial(("smoothing",), "Smoothing", "Smoothing", scale="smoothing")])))
        if teaching.echo:
            label = "Repeats the first"
            groups.append(("The second reading", dict([self._dial(("echo",), label, label, scale="percent")])))
        return groups

    def _prior_group(self, columns: list[Column]) -> tuple[str, dict[Cell, Slider]]:
        label = self.scenario.teaching.prior_label
        dials = (self._dial(("prior", c.name), c.name, f"Prior of {c.name}", c, whole(c)) for c in columns)
        return f"Prior: {label}" if label else "Prior", dict(dials)

    def _rate_group(self, clue: Clue, columns: list[Column]) -> tuple[str, dict[Cell, Slider]]:
        place, name = ("evidence", clue.variable, clue.outcome), self.problem.name_of(clue)
        dials = (self._dial((*place, c.name), c.name, f"Chance of {name} if {c.name}", c, c.fits) for c in columns)
        return f"Likelihood of “{name}”, if…", dict(dials)

    def _dial(
        self, cell: Cell, name: str, title: str, column: Column | None = None, lights: str = "", scale: str = "chance"
    ) -> tuple[Cell, Slider]:
        before, after = self._cells, self._turned(cell, choices.to).cells()
        edit = {self.names[other]: value for other, value in after.items() if value is not before[other]}
        hue = column.hue if column else None
        return cell, Slider(self.names[cell], name, title, before[cell], edit, scale, hue, lights)

    @cached_property
    def _cells(self) -> dict[Cell, object]:
        return self.numbers.cells()

    def _turned(self, cell: Cell, to: object) -> Numbers:
        return self.numbers.moved(cell, to, self.scenario.numbers)

    @cached_property
    def dials(self) -> dict[Cell, Slider]:
        return {cell: dial for _, group in self.groups for cell, dial in group.items()}

    @cached_property
    def assumed(self) -> Update:
        """What multiplying gives, where the second reading is taken to be independent."""
        return self._update_at(("echo",), 0)

    @cached_property
    def display(self) -> Display:
        teaching, handles = self.scenario.teaching, {cell: dial.key for cell, dial in self.dials.items()}
        if not teaching.echo:
            return Display(self.problem, handles, teaching.steps)
        # The second reading follows the first, so a curve has to turn the dials themselves.
        knobs = [
            Parameter(dial.title.lower(), dial.value, partial(self._update_at, cell))
            for cell, dial in self.dials.items()
        ]
        naive = el("span", " (naive: ", el("b", chance_of(self.scenario.asked, self.assumed)), ")")
        return Display(self.problem, handles, teaching.steps, self.regions, knobs[::-1], naive)

    def _update_at(self, cell: Cell, to: object) -> Update:
        return self.scenario.update(self._turned(cell, to))

    @cached_property
    def regions(self) -> partial | None:
        clues = self.problem.whole.clues
        if len(clues) != 2 or len(self.numbers.prior) > MOST_REGIONS:
            return None
        if not self.scenario.teaching.echo:
            return partial(regions, self.problem)
        first, other = clues[0], next(outcome for outcome in clues[0].table if outcome != clues[0].outcome)
        after_other = echo(Clue(first.variable, other, first.table), self.numbers.echo)
        return partial(regions, self.problem, without=after_other.table[first.outcome])

    @property
    def own_inputs(self) -> dict[str, object]:
        """What Reset restores."""
        numbers = {self.names[cell]: Fraction(value) for cell, value in self.scenario.numbers.cells().items()}
        return {**numbers, **choices.unchosen(self.scenario.teaching.view)}

    def script(self, page: Content) -> Script:
        link = [
            *write_numbers(self.numbers, self.scenario.numbers),
            *choices.write_choices(self.scenario.teaching.view),
        ]
        dials, steps = [*self.dials.values(), GUESS, COPIES], len(self.display.walk.steps)
        return script(page, dials=dials, link=link, steps=steps, title=self.scenario.title or "bayesviz")
