"""The part that the room looks at: one sentence, one picture, and the formula."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Number, Text, digits, minimum, no, pick, same, some, where
from bayesviz.live.text import join
from bayesviz.scenario.slider_scale import PERCENT
from bayesviz.stage import choices
from bayesviz.stage.kind_page import OwnWorking
from bayesviz.stage.overlay import Overlay
from bayesviz.stage.picture import Drawing, picture
from bayesviz.stage.presenter import Slides, controls_button
from bayesviz.stage.sliders import Slider, lone_slider, slider_row
from bayesviz.theorem import sentences, working
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.prose import Prose
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.registry import GIVENS, View, views_of
from bayesviz.theorem.views.what_if import parameters_of, varied
from bayesviz.theorem.walk import Step, Walk

GUESS = lone_slider("guess", "Guess first", PERCENT)
WALKING = choices.step > 0
TOGGLE_WALK = ["set", {"step": where(WALKING, 0, 1), "exhibit": Fraction(0), "guess": Fraction(choices.NO_GUESS)}]


def choice(key: str, value: str, label: Content, chosen: Flag) -> Element:
    return el(
        "button", label, aria_pressed=where(chosen, "true", "false"), key=f"{key} {value}", does=["set", {key: value}]
    )


def move_button() -> Element:
    return el("button", "▶ Watch the move", does=["move"])


@dataclass(frozen=True)
class Display:
    problem: Problem
    views: Sequence[View]  # those with a title are the tabs; a step can name any of them
    steps: Sequence[Step]
    formula: Content
    handles: Mapping[tuple[str, ...], str] = field(default_factory=dict)  # a handle's cell -> its slider
    asides: Mapping[str, str] = field(default_factory=dict)  # a step's name -> a lesson's own sentence for it
    beside_answer: Content = None
    guessing: bool = True  # does the walk-through begin with a guess?
    story: Content = None  # told in large type at the step "question"
    sliders: Mapping[tuple[str, ...], Slider] = field(default_factory=dict)  # by cell: those that a step can show
    exhibits: int = 0  # how many `slides.section`s the page has
    overlay_of: type[Overlay] = Overlay
    following: str = ""  # the path of the page that the clicker goes on to
    under_sentence: Content = None
    own_working: OwnWorking | None = None

    @classmethod
    def of(cls, problem: Problem, *, guessing: bool = True) -> "Display":
        """With the usual views, steps and formula."""
        return cls(problem, views_of(problem), sentences.steps(problem), working.formula(problem), guessing=guessing)

    @cached_property
    def place(self) -> Number:
        """Of the step on show, from 0. Outside a walk-through that is the last, which gives the answer."""
        return where(WALKING, choices.step, len(self.steps)) - 1

    def at(self, name: str) -> Flag:
        return same(pick(self.place, [step.name for step in self.steps]), name)

    @cached_property
    def revealed(self) -> Flag:
        return self.place >= [step.name for step in self.steps].index("answer")

    @cached_property
    def _views_in_use(self) -> list[View]:
        of_steps = {step.view for step in self.steps}
        return [view for view in (*self.views, GIVENS) if view.title or view.name in of_steps]

    @cached_property
    def _showing(self) -> dict[str, Flag]:
        """For each view that can be on show, whether it is. The first stands in for one that does not apply."""
        wanted = where(WALKING, pick(self.place, [step.view for step in self.steps]), choices.view)
        first, *others = (view.name for view in self._views_in_use)
        showing = {name: same(wanted, name) for name in others}
        return {first: no(some(showing.values())), **showing}

    @cached_property
    def _description(self) -> Text:
        """A walk-through may have more steps than the usual one, and must not give its answer away early."""
        if self.own_working:
            return self.own_working.description(self.revealed)
        usual = Walk(len(self.problem.update.clues))
        step = where(self.revealed, 0, minimum(choices.step, len(usual.steps) - 1))
        return sentences.description(self.problem, Walk(usual.clues, step))

    def sentence(self) -> Element:
        told = [el("span", step.sentence, when=same(self.place, place)) for place, step in enumerate(self.steps)]
        after, live = el("span", self.beside_answer, when=self.revealed), where(choices.dragging, "off", "polite")
        letters = self.own_working.letters if self.own_working else sentences.letters(self.problem)
        style = f"--letters: {letters + 14 * bool(self.beside_answer)}"
        return el(
            "p.sentence",
            told,
            after,
            role="status",
            aria_live=live,
            style=style,
            data_walking=WALKING,
            data_guessed=self._guessed,
            key="sentence",
        )

    @cached_property
    def _guessed(self) -> Flag:
        return WALKING & self.revealed & (choices.guess >= 0)

    def guess(self) -> Element:
        return el("p.guessed", "The guess was ", el("b", digits.percent(choices.guess)), when=self._guessed)

    @cached_property
    def _overlay(self) -> Overlay:
        asking, answering = (WALKING & self.at(name) for name in ("question", "answer"))
        return self.overlay_of(asking, answering & same(self.slides.exhibit, 0), self.problem.asked.hue)

    def picture(self) -> Element:
        title: Text = ""
        for view in self.views:
            title = where(self._showing.get(view.name, False), view.title, title)
        says = join(title, " picture. ", self._description)
        lit: Text = choices.lit
        if any(step.lights for step in self.steps):
            lit = where(same(lit, ""), pick(self.place, [step.lights for step in self.steps]), lit)
        drawings = list(self._drawings())
        if instead := self._overlay.picture:
            drawing, description = instead
            drawings.insert(0, drawing)
            says = where(drawing[0], description, says)
        return picture("main", drawings, says, self.handles, lit=lit)

    def _drawings(self) -> Iterator[Drawing]:
        for view in self._views_in_use:
            shown = self._showing[view.name]
            for scale in view.scales[1:]:
                yield shown & same(choices.scale, scale.name), partial(scale.draw, self.problem)
            yield shown, partial(view.draw, self.problem)

    def small_square(self) -> Element:
        """For the terms of the working to light up, once the main picture has scrolled away."""
        says = join("The picture again. " if self.own_working else "The square again. ", self._description)
        draw = self.own_working.overview if self.own_working else partial(square_alone, self.problem)
        return picture("small", [(True, draw)], says, step=0)

    def tabs(self) -> Element:
        tabs = [(view, self._showing[view.name]) for view in self.views if view.title]
        buttons = (choice("view", view.name, view.title, shown) for view, shown in tabs)
        options = (self._option(view, shown) for view, shown in tabs)
        return el("div.tabs", el("div.views", buttons, role="group", aria_label="View"), options, when=no(WALKING))

    def _option(self, view: View, shown: Flag) -> Content:
        match view.option:
            case "widen":
                toggle = ["set", {"widen": no(choices.widen)}]
                box = el("input", type="checkbox", checked=choices.widen, key="widen", does=toggle)
                return el("label.option.widen", box, "Widen thin strips", when=shown)
            case "scale":
                scales = (choice("scale", one.name, one.title, same(choices.scale, one.name)) for one in view.scales)
                return el("div.option.switch", scales, role="group", aria_label="Scale", when=shown)
            case "axis":
                parameters = parameters_of(self.problem)
                names = (el("option", one.name, value=str(n)) for n, one in enumerate(parameters))
                axis = el(
                    "select",
                    names,
                    value=digits.written(varied(choices.axis, len(parameters))),
                    key="axis",
                    does=["choose", "axis"],
                )
                return el("label.option", "Vary", axis, when=shown)
            case "move":
                return el("div.option", move_button(), when=shown)
        return None

    @cached_property
    def slides(self) -> Slides:
        return Slides(len(self.steps), self.exhibits, self.following)

    def stepper(self) -> Element:
        return self.slides.stepper()

    def step_sliders(self) -> Content:
        """In presenter mode, those that the step on show is about."""

        def of(step: Step) -> list[Element]:
            return [slider_row(slider, again=True) for cell, slider in self.sliders.items() if step.shows(cell)]

        def shown(cells: tuple[str, ...]) -> Flag:
            return choices.present & no(choices.controls) & pick(self.place, [s.sliders == cells for s in self.steps])

        distinct = {step.sliders: step for step in self.steps if step.sliders and of(step)}
        return [el("div.step-sliders", of(step), when=WALKING & shown(cells)) for cells, step in distinct.items()]

    def footer(self) -> Element:
        problem = self.problem
        asides = [el("p.aside", Prose(problem).inline(text), when=self.at(name)) for name, text in self.asides.items()]
        guessing, ask = self.guessing and self.at("question"), self._overlay.beside_guess()
        folded = bool(working.folding(problem)) and not self.own_working and no(self._showing.get("ordered", False))
        return el(
            "div.footer",
            el("div.guessing", el("div.guess", slider_row(GUESS)), ask, when=guessing),
            el("div", asides, when=no(self.revealed) | WALKING),
            el("div", self.formula, when=self.revealed & problem.possible),
            el("p.aside", sentences.why_impossible(problem), when=self.revealed & no(problem.possible)),
            el("p.note", working.folding(problem), when=folded),
        )

    def theatre(self, last: Content = None) -> Element:
        asking = WALKING & self.at("question")
        story = el("p.told", self.story, dir="auto", when=bool(self.story) & asking)
        top = story, self.sentence(), self.guess(), self.under_sentence, self.tabs(), self.stepper()
        foot = self.footer(), self.step_sliders(), controls_button(), last
        middle = self.picture(), self._overlay.under_picture()
        states = {"data_away": self.slides.exhibit > 0, **self._overlay.states}
        return el("div.theatre", top, middle, foot, data_asking=asking, **states)

    def walk_button(self) -> Element:
        return el("button.main", where(WALKING, "Show it all", "Walk through it →"), key="walk", does=TOGGLE_WALK)

    def working(self) -> Element:
        worked = self.own_working.working if self.own_working else working.bayes_table(self.problem)
        return el("section", el("h2", "The working"), worked, data_can_wait=True)
