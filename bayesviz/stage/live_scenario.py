"""A scenario with live numbers: its problem, its sliders and its link."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TypeAlias

from bayesviz.bayes import Clue, Update
from bayesviz.explain.terms import whole
from bayesviz.live import Number, named, same
from bayesviz.present.grouping import Grouping
from bayesviz.present.markup import Content
from bayesviz.present.problem import Column, Parameter, Problem
from bayesviz.scenarios.kinds.kind import Showing
from bayesviz.scenarios.link import write_numbers
from bayesviz.scenarios.numbers import Cell, Numbers
from bayesviz.scenarios.scenario import Scenario
from bayesviz.stage import choices
from bayesviz.stage.display import GUESS, Display
from bayesviz.stage.script import Script, script
from bayesviz.stage.sliders import Slider, lone_slider

COPIES = lone_slider("copies", "Copies of the evidence", "count")
Sliders: TypeAlias = dict[Cell, Slider]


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
    def numbers(self) -> Numbers[Number]:
        return self.scenario.numbers.map(lambda cell, _: named(self.names[cell]))

    @cached_property
    def _usual_problem(self) -> Problem:
        update = self.scenario.kind.update(self.scenario.observed, self.numbers)
        return Problem(update, self.scenario.asked, self.grouping, self.scenario.wording)

    @cached_property
    def problem(self) -> Problem:
        sliders = [
            Parameter(slider.title.lower(), slider.value, partial(self._update_at, cell))
            for cell, slider in self.sliders.items()
        ]
        return self.scenario.kind.problem(self._usual_problem, self.numbers, sliders)

    @cached_property
    def showing(self) -> Showing:
        return Showing(self.problem, self.numbers, self.scenario.observed, choices.lit, choices.online)

    @cached_property
    def groups(self) -> list[tuple[str, Sliders]]:
        """The sliders under their headings, priors first."""
        kind, own, clues = self.scenario.kind, self._usual_problem.own_columns, self._usual_problem.own_clues
        priors = own if kind.slides_both_priors or len(own) != 2 else own[:1]
        groups = [self._prior_group(priors)] if len(self.numbers.prior) > 1 else []
        groups += [self._rate_group(clue, own) for clue in clues if clue.variable in self.numbers.evidence]
        settings: dict[str, Sliders] = {}
        for one in (one for one in kind.settings if one.slides):
            cell, slider = self._slider(("setting", one.name), one.label, one.title or one.label, scale=one.scale)
            shown = not one.view or same(choices.view, one.view)
            settings.setdefault(one.heading, {})[cell] = replace(slider, hue=one.hue, lights=one.lights, shown=shown)
        return [*groups, *settings.items()]

    def _prior_group(self, columns: list[Column]) -> tuple[str, Sliders]:
        label = self.scenario.teaching.prior_label
        sliders = (self._slider(("prior", c.name), c.name, f"Prior of {c.name}", c, whole(c)) for c in columns)
        return f"Prior: {label}" if label else "Prior", dict(sliders)

    def _rate_group(self, clue: Clue[Number], columns: list[Column]) -> tuple[str, Sliders]:
        place, name = ("evidence", clue.variable, clue.outcome), self._usual_problem.name_of(clue)
        sliders = (self._slider((*place, c.name), c.name, f"Chance of {name} if {c.name}", c, c.fits) for c in columns)
        return f"Likelihood of “{name}”, if…", dict(sliders)

    def _slider(
        self, cell: Cell, name: str, title: str, column: Column | None = None, lights: str = "", scale: str = "chance"
    ) -> tuple[Cell, Slider]:
        before, after = self._cells, self._moved(cell, choices.to).cells()
        edit = {self.names[other]: value for other, value in after.items() if value is not before[other]}
        hue = column.hue if column else None
        return cell, Slider(self.names[cell], name, title, before[cell], edit, scale, hue, lights)

    @cached_property
    def _cells(self) -> dict[Cell, Number]:
        return self.numbers.cells()

    def _moved(self, cell: Cell, to: Number) -> Numbers[Number]:
        return self.numbers.moved(cell, to, self.scenario.numbers)

    def _update_at(self, cell: Cell, to: Number) -> Update[Number]:
        return self.scenario.kind.update(self.scenario.observed, self._moved(cell, to))

    @cached_property
    def sliders(self) -> Sliders:
        return {cell: slider for _, group in self.groups for cell, slider in group.items()}

    @cached_property
    def display(self) -> Display:
        kind, showing = self.scenario.kind, self.showing
        return Display(
            self.problem,
            kind.views(showing),
            kind.steps(showing),
            kind.formula(showing),
            {cell: slider.key for cell, slider in self.sliders.items()},
            self.scenario.teaching.steps,
            kind.beside_answer(showing),
            story=self.scenario.story,
            sliders=self.sliders,
            exhibits=sum(bool(section.exhibit) for section in self.scenario.teaching.sections),
        )

    @property
    def own_inputs(self) -> dict[str, object]:
        """What Reset restores."""
        numbers = {self.names[cell]: value for cell, value in self.scenario.numbers.cells().items()}
        return {**numbers, **choices.unchosen(self.scenario.teaching.view)}

    def script(self, page: Content) -> Script:
        link = [
            *write_numbers(self.numbers, self.scenario.numbers),
            *choices.write_choices(self.scenario.teaching.view),
        ]
        sliders, steps = [*self.sliders.values(), GUESS, COPIES], len(self.display.steps)
        return script(page, sliders=sliders, link=link, steps=steps, title=self.scenario.title or "bayesviz")
