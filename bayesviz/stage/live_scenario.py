"""A scenario with live numbers: its problem, its sliders and its link."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TypeAlias

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, el
from bayesviz.draw.markdown import FORMULA, markdown
from bayesviz.draw.tex import formula
from bayesviz.live import Flag, Number, Text, every, has_word, held, named, no, same, where
from bayesviz.live.blanks import length, on_words
from bayesviz.scenario.link import write_numbers
from bayesviz.scenario.numbers import Cell, Numbers
from bayesviz.scenario.parameter import write_parameters
from bayesviz.scenario.scenario import Scenario
from bayesviz.scenario.setting import Derived, Setting
from bayesviz.scenario.slider_scale import SliderScale, evenly
from bayesviz.stage import choices
from bayesviz.stage.display import GUESS, Display
from bayesviz.stage.kind_page import KindPage, page_of
from bayesviz.stage.layout.observing import asking
from bayesviz.stage.overlay import Overlay
from bayesviz.stage.rate_sliders import SlidingRate, flipped_shares, rates_of_a_test, unflipped
from bayesviz.stage.script import Script, script
from bayesviz.stage.sliders import Slider, lone_slider
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.problem import Column, Parameter, Problem
from bayesviz.theorem.prose import Prose
from bayesviz.theorem.terms import both_regions
from bayesviz.theorem.two_by_two import is_test

COPIES = lone_slider(
    "copies", "Copies of the evidence", SliderScale("count", evenly([*range(1, 20), *range(20, 1001, 5)]))
)
Sliders: TypeAlias = dict[Cell, Slider]


def input_names(scenario: Scenario) -> dict[Cell, str]:
    return {cell: f"n{index}" for index, cell in enumerate(scenario.numbers.cells())}


def setting_keys(scenario: Scenario) -> dict[str, str]:
    """The name of each setting's slider, which is also its input unless it is derived."""
    names = input_names(scenario)
    return {one.name: names.get(("setting", one.name), f"derived {one.name}") for one in scenario.kind.settings}


def _pair(sliders: Sliders, cell: Cell, complement: Cell, *, typable: bool) -> None:
    """Two numbers that total 1 share the first's slider. Handles and "What if" still move the second."""
    sliders[complement] = replace(sliders[complement], shown=False, typable=typable)
    sliders[cell] = replace(sliders[cell], complement=sliders[complement])


@on_words
def _digits_in(story: str) -> str:
    return "".join(filter(str.isdigit, story))


@dataclass(frozen=True)
class LiveScenario:
    scenario: Scenario
    grouping: Grouping
    fixed: Numbers | None = None  # numbers that no slider moves, for a page that must not hold the rest
    overlay: type[Overlay] = Overlay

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
        scenario, update = self.scenario, self.scenario.asked_update(self.numbers)
        members = scenario.kind.update(scenario.observed, self.numbers) if scenario.group else None
        tested = len(update.clues) == 1 and is_test(scenario.model.evidence.get(update.clues[0].variable, {}))
        return Problem(update, scenario.asked, self.grouping, scenario.wording, with_members=members, is_test=tested)

    @cached_property
    def page(self) -> KindPage:
        scenario = self.scenario
        parameters = [
            Parameter(slider.title[:1].lower() + slider.title[1:], slider.value, partial(self._update_at, cell))
            for cell, slider in self.sliders.items()
            if cell[0] != "evidence" or cell[1:3] in scenario.observed
        ]
        numbers, keys = self.numbers, setting_keys(scenario)
        return page_of(scenario.kind)(
            scenario.kind, self._usual_problem, numbers, scenario.observed, parameters, keys, self._tab
        )

    @property
    def problem(self) -> Problem:
        return self.page.problem

    @cached_property
    def _tab(self) -> Text:
        """A lesson with none but its own tabs is on the first during a walk-through, or if a link names another."""
        if (kind := self.scenario.kind).has_table:
            return choices.view
        return where(no(WALKING) & has_word(" ".join(kind.own_views), choices.view), choices.view, kind.own_views[0])

    @cached_property
    def groups(self) -> list[tuple[str, Sliders]]:
        """The sliders under their headings, priors first."""
        kind, own, clues = self.scenario.kind, self._usual_problem.named_columns, self._usual_problem.own_clues
        own = [column for column in own if column.name in self.scenario.model.prior] if self.scenario.group else own
        groups = [self._prior_group(own)] if len(self.numbers.prior) > 1 else []
        # A test has one group, whichever of its results were seen.
        movable = (clue for clue in clues if clue.variable in self.numbers.evidence)
        distinct = {(clue.variable, self._is_test(clue) or clue.outcome): clue for clue in movable}
        groups += [self._rate_group(clue, own) for clue in distinct.values()]
        settings: dict[str, Sliders] = {}
        for one in (one for one in kind.settings if one.slides):
            settings.setdefault(one.heading, {})["setting", one.name] = self._setting_slider(one)
        return [*(groups if kind.has_table else []), *settings.items()]

    def _setting_slider(self, one: Setting) -> Slider:
        now, key = self.numbers.settings, setting_keys(self.scenario)[one.name]
        value, after = one.value_in(now), replace(self.numbers, settings={**now, **one.moved(now, choices.to)})
        shown = has_word(one.view, self._tab) if one.view else one.shown(now)
        shown = shown | same(choices.step, one.step) if one.step else shown
        title = one.title or one.label
        slider = Slider(key, one.label, title, value, self._edit(after), one.scale, one.hue, one.lights, shown=shown)
        if not one.complement:
            return slider
        edit = self._edit(replace(self.numbers, settings={**now, **one.moved(now, 1 - choices.to)}))
        other = Slider(f"complement {key}", one.complement, one.complement, 1 - value, edit, hue=one.hue)
        return replace(slider, complement=other)

    @cached_property
    def _handle_sliders(self) -> Sliders:
        """Those that only a handle on the picture moves."""
        derived = (one for one in self.scenario.kind.settings if isinstance(one, Derived) and not one.slides)
        return self._flip_sliders | {("setting", one.name): self._setting_slider(one) for one in derived}

    def _prior_group(self, columns: list[Column]) -> tuple[str, Sliders]:
        label = self.scenario.teaching.prior_label
        sliders = dict(
            self._slider(("prior", c.name), c.name, f"Prior of {c.name}", c, both_regions(c)) for c in columns
        )
        if len(self.numbers.prior) == 2:
            first, second = sliders
            _pair(sliders, first, second, typable=False)
            if not page_of(self.scenario.kind).slides_both_priors:
                del sliders[second]
        return f"Prior: {label}" if label else "Prior", sliders

    def _is_test(self, clue: Clue[Number]) -> bool:
        return is_test(self.scenario.model.evidence[clue.variable])

    def _rate_group(self, clue: Clue[Number], columns: list[Column]) -> tuple[str, Sliders]:
        name, whose = self._usual_problem.name_of(clue), len(self.numbers.evidence) > 1
        if self._is_test(clue):
            heading, rates = f"Likelihood: {clue.variable if whose else 'the test'}", rates_of_a_test(clue, columns)
            rates = [rate._replace(title=f"{rate.title}, {clue.variable}") for rate in rates] if whose else rates
        else:
            heading = f"Likelihood of “{name}”, if…"
            rates = [SlidingRate(clue.outcome, c, c.name, f"Chance of {name} if {c.name}") for c in columns]
        sliders: Sliders = {}
        for outcome, column, label, title in rates:
            lights = column.fits if outcome == clue.outcome else column.misses
            cell, slider = self._slider(("evidence", clue.variable, outcome, column.name), label, title, column, lights)
            sliders[cell] = slider
        if self._is_test(clue):
            _, false_positive, specificity, false_negative = sliders
            _pair(sliders, false_positive, specificity, typable=True)
            sliders[false_negative] = replace(sliders[false_negative], shown=False)
        return heading, sliders

    def _slider(self, cell: Cell, name: str, title: str, column: Column, lights: str) -> tuple[Cell, Slider]:
        edit = self._edit(self._moved(cell, choices.to))
        return cell, Slider(self.names[cell], name, title, self._cells[cell], edit, hue=column.hue, lights=lights)

    def _edit(self, after: Numbers[Number]) -> dict[str, Number]:
        return {self.names[cell]: value for cell, value in after.cells().items() if value is not self._cells[cell]}

    @cached_property
    def _flip_sliders(self) -> Sliders:
        """For the handles of the flipped square. They have no place in the panel."""
        update = self._usual_problem.ungrouped
        is_two_by_two = len(update.prior) == 2 and len(update.clues) == 1 and not self.scenario.group
        if not is_two_by_two or update.clues[0].variable not in self.numbers.evidence:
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
        return self.scenario.asked_update(self._moved(cell, to))

    @cached_property
    def sliders(self) -> Sliders:
        return {cell: slider for _, group in self.groups for cell, slider in group.items()}

    def _unmoved(self, part: str) -> Flag:
        own = self.scenario.numbers.cells()
        return every(same(value, own[cell]) for cell, value in self._cells.items() if cell[0] == part)

    @cached_property
    def prose(self) -> Prose:
        settings = {cell[1]: slider.text for cell, slider in self.sliders.items() if cell[0] == "setting"}
        marks = settings | self.page.marks()
        return Prose(self.problem, self.numbers.evidence, marks, self._unmoved("evidence"), self._unmoved("prior"))

    @cached_property
    def story(self) -> Content:
        """A story with marks follows the sliders. One with figures of its own cannot, and says so."""
        scenario = self.scenario
        if own := self.page.story():
            return own
        if scenario.teaching.story:
            return self.prose.inline(scenario.teaching.story)
        story = scenario.told or scenario.story
        if not scenario.kind.has_table or not story:
            return story
        moved = no(self._unmoved("prior") & self._unmoved("evidence"))
        outdated = where(length(_digits_in(story)) > 0, moved, False)
        return markdown(story) if scenario.markdown else story, el(
            "b", " The sliders have moved since this story was written.", when=outdated
        )

    def _aside(self, text: str) -> Content:
        """If the story has TeX, so may a step's own sentence."""
        pieces = FORMULA.split(text) if self.scenario.markdown else [text]
        return [formula(piece) if place % 2 else self.prose.inline(piece) for place, piece in enumerate(pieces)]

    @cached_property
    def display(self) -> Display:
        page, own_working = self.page, self.page.own_working()
        return Display(
            self.problem,
            page.views(),
            page.steps(),
            page.formula(),
            {cell: slider.key for cell, slider in (self.sliders | self._handle_sliders).items()},
            {name: self._aside(text) for name, text in self.scenario.teaching.steps.items()},
            page.beside_answer(),
            story=self.story,
            sliders=self.sliders,
            overlay_of=self.overlay,
            exhibits=sum(bool(section.exhibit) for section in self.scenario.teaching.sections),
            guessing=not own_working or own_working.guessing,
            own_working=own_working,
            first_tabs=self.scenario.teaching.tabs,
            under_more=[asking(self.scenario) | {"when": choices.online}] if self.asks_under_more else [],
            has_test=any(is_test(self.scenario.model.evidence[variable]) for variable in self.numbers.evidence),
        )

    @property
    def asks_under_more(self) -> bool:
        """Of two hypotheses, the other's answer is only the complement, so "Ask about" waits under "More"."""
        return self.page.askable and len(self.numbers.prior) == 2

    def folded(self, cell: Cell) -> Flag:
        """Does this control wait under “More controls”?"""
        return page_of(self.scenario.kind).folds(cell, self._tab)

    @property
    def changed(self) -> Flag:
        """Is there anything for Reset to restore?"""
        restored = every(same(named(name), value) for name, value in self.own_inputs.items())
        return held(no(restored & same(named("noted"), "")) | named("reshaped"))

    @property
    def own_inputs(self) -> dict[str, Number | Text]:
        """What Reset restores."""
        numbers = {self.names[cell]: value for cell, value in self.scenario.opening.cells().items()}
        return {**numbers, **choices.unchosen(self.scenario.teaching.view)}

    def script(self, page: Content) -> Script:
        link = [
            *write_numbers(self.numbers, self.scenario),
            *choices.write_choices("" if self.scenario.kind.linked_view else self.scenario.teaching.view),
            *write_parameters(choices.SIMULATION, None),
        ]
        complements = (slider.complement for slider in self.sliders.values() if slider.complement)
        sliders, steps = (
            [*self.sliders.values(), *complements, *self._handle_sliders.values(), GUESS, COPIES],
            len(self.display.steps),
        )
        return script(
            page,
            sliders=sliders,
            link=link,
            steps=steps,
            title=self.scenario.title or "bayesviz",
            inputs={**self.overlay.inputs, "reshaped": False},  # the browser knows whether the link changes the shape
        )
