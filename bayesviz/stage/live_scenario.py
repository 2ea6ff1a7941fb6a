"""A scenario with live numbers: its problem, its sliders and its link."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TypeAlias

from bayesviz.bayes import Clue, Update
from bayesviz.explain.prose import Prose
from bayesviz.explain.terms import whole
from bayesviz.live import Number, every, named, same
from bayesviz.present.grouping import Grouping
from bayesviz.present.markup import Content
from bayesviz.present.problem import Column, Parameter, Problem
from bayesviz.scenarios.kinds.kind import Showing
from bayesviz.scenarios.link import write_numbers
from bayesviz.scenarios.numbers import Cell, Numbers
from bayesviz.scenarios.scenario import Scenario
from bayesviz.stage import choices
from bayesviz.stage.display import GUESS, Display
from bayesviz.stage.rate_sliders import Rate, flipped_shares, is_test, rates_of_a_test, unflipped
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
    fixed: Numbers | None = None  # numbers that no slider moves, for a page that must not hold the rest

    @cached_property
    def names(self) -> dict[Cell, str]:
        return input_names(self.scenario)

    @cached_property
    def numbers(self) -> Numbers[Number]:
        if self.fixed:
            return self.fixed.map(lambda _, value: value)
        return self.scenario.numbers.map(lambda cell, _: named(self.names[cell]))

    @cached_property
    def _usual_problem(self) -> Problem:
        update = self.scenario.kind.update(self.scenario.observed, self.numbers)
        return Problem(update, self.scenario.asked, self.grouping, self.scenario.wording)

    @cached_property
    def problem(self) -> Problem:
        sliders = [
            Parameter(slider.title[:1].lower() + slider.title[1:], slider.value, partial(self._update_at, cell))
            for cell, slider in self.sliders.items()
            if cell[0] != "evidence" or cell[1:3] in self.scenario.observed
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
        # A test has one group, whichever of its results were seen.
        movable = (clue for clue in clues if clue.variable in self.numbers.evidence)
        distinct = {(clue.variable, self._is_test(clue) or clue.outcome): clue for clue in movable}
        groups += [self._rate_group(clue, own) for clue in distinct.values()]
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

    def _is_test(self, clue: Clue[Number]) -> bool:
        return is_test(self.scenario.numbers.evidence[clue.variable])

    def _rate_group(self, clue: Clue[Number], columns: list[Column]) -> tuple[str, Sliders]:
        name, whose = self._usual_problem.name_of(clue), len(self.numbers.evidence) > 1
        if self._is_test(clue):
            heading, rates = f"Likelihood: {clue.variable if whose else 'the test'}", rates_of_a_test(clue, columns)
            rates = [rate._replace(title=f"{rate.title}, {clue.variable}") for rate in rates] if whose else rates
        else:
            heading = f"Likelihood of “{name}”, if…"
            rates = [Rate(clue.outcome, c, c.name, f"Chance of {name} if {c.name}") for c in columns]
        sliders: Sliders = {}
        for place, (outcome, column, label, title) in enumerate(rates):
            lights = column.fits if outcome == clue.outcome else column.misses
            cell, slider = self._slider(("evidence", clue.variable, outcome, column.name), label, title, column, lights)
            sliders[cell] = replace(slider, shown=place < 3 or not self._is_test(clue))
        return heading, sliders

    def _slider(
        self, cell: Cell, name: str, title: str, column: Column | None = None, lights: str = "", scale: str = "chance"
    ) -> tuple[Cell, Slider]:
        edit, hue = self._edit(self._moved(cell, choices.to)), column.hue if column else None
        return cell, Slider(self.names[cell], name, title, self._cells[cell], edit, scale, hue, lights)

    def _edit(self, after: Numbers[Number]) -> dict[str, Number]:
        return {self.names[cell]: value for cell, value in after.cells().items() if value is not self._cells[cell]}

    @cached_property
    def _flip_sliders(self) -> Sliders:
        """For the handles of the flipped square. They have no place in the panel."""
        update = self._usual_problem.whole
        if len(update.prior) != 2 or len(update.clues) != 1 or update.clues[0].variable not in self.numbers.evidence:
            return {}
        shares, home = flipped_shares(update), self.scenario.numbers

        def slider(cell: Cell) -> Slider:
            after = unflipped(shares | {cell: choices.to}, update.clues[0], self.numbers, home)
            return Slider(" ".join(cell), "", "", shares[cell], self._edit(after))

        return {cell: slider(cell) for cell in shares}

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
    def prose(self) -> Prose:
        own = self.scenario.numbers.cells()
        unmoved = every(same(value, own[cell]) for cell, value in self._cells.items() if cell[0] == "evidence")
        settings = {cell[1]: slider.text for cell, slider in self.sliders.items() if cell[0] == "setting"}
        return Prose(self.problem, self.numbers.evidence, settings, unmoved)

    @cached_property
    def display(self) -> Display:
        kind, showing = self.scenario.kind, self.showing
        return Display(
            self.problem,
            kind.views(showing),
            kind.steps(showing),
            kind.formula(showing),
            {cell: slider.key for cell, slider in (self.sliders | self._flip_sliders).items()},
            self.scenario.teaching.steps,
            kind.beside_answer(showing),
            story=self.prose.inline(told) if (told := self.scenario.teaching.story) else self.scenario.story,
            sliders=self.sliders,
            polls=True,
            exhibits=sum(bool(section.exhibit) for section in self.scenario.teaching.sections),
        )

    @property
    def own_inputs(self) -> dict[str, object]:
        """What Reset restores."""
        numbers = {self.names[cell]: value for cell, value in self.scenario.opening.cells().items()}
        return {**numbers, **choices.unchosen(self.scenario.teaching.view)}

    def script(self, page: Content) -> Script:
        link = [
            *write_numbers(self.numbers, self.scenario),
            *choices.write_choices(self.scenario.teaching.view),
        ]
        sliders, steps = [*self.sliders.values(), *self._flip_sliders.values(), GUESS, COPIES], len(self.display.steps)
        return script(page, sliders=sliders, link=link, steps=steps, title=self.scenario.title or "bayesviz")
