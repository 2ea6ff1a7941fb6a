"""The part that the room looks at: one sentence, one picture, and the formula."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial

from bayesviz.explain import sentences, working
from bayesviz.explain.prose import inline
from bayesviz.live import Flag, Text, digits, no, same, some, where
from bayesviz.live.text import join
from bayesviz.present.markup import Content, Element, el
from bayesviz.present.problem import Problem
from bayesviz.present.walk import Walk
from bayesviz.stage import choices
from bayesviz.stage.picture import Drawing, picture
from bayesviz.stage.sliders import lone_slider, slider_row
from bayesviz.views.areas import areas, square_alone
from bayesviz.views.clues import clues
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Marks
from bayesviz.views.odds import logs, odds
from bayesviz.views.people import people
from bayesviz.views.tree import tree
from bayesviz.views.what_if import Parameter, parameters_of, what_if

GUESS = lone_slider("guess", "Guess first", "percent")
WALKING = choices.step > 0


def choice(key: str, value: object, label: Content, chosen: Flag) -> Element:
    return el(
        "button", label, aria_pressed=where(chosen, "true", "false"), key=f"{key} {value}", does=["set", {key: value}]
    )


@dataclass(frozen=True)
class Display:
    problem: Problem
    dials: Mapping[tuple[str, ...], str] = field(default_factory=dict)  # a handle's cell -> its dial
    asides: Mapping[str, str] = field(default_factory=dict)  # a lesson's own sentence for a step
    regions: Callable[[Frame], Marks] | None = None
    knobs: Sequence[Parameter] = ()
    beside_answer: Content = None
    guessing: bool = True  # does the walk-through begin with a guess?

    @cached_property
    def walk(self) -> Walk:
        return Walk(len(self.problem.update.clues), choices.step)

    @cached_property
    def revealed(self) -> Flag:
        return self.walk.reached("answer")

    @cached_property
    def _knobs(self) -> Sequence[Parameter]:
        return self.knobs or parameters_of(self.problem)

    @cached_property
    def _showing(self) -> dict[str, Flag]:
        """A walk-through is always told on the square."""
        others = [view for view in choices.TABS if view != "areas" and (view != "regions" or self.regions)]
        showing = {view: no(WALKING) & same(choices.view, view) for view in others}
        return {"areas": no(some(showing.values())), **showing}

    def sentence(self) -> Element:
        told, after = sentences.told(self.problem, self.walk), el("span", self.beside_answer, when=self.revealed)
        live = where(choices.dragging, "off", "polite")
        letters = sentences.letters(self.problem) + 14 * bool(self.beside_answer)
        said = {"role": "status", "aria_live": live, "style": f"--letters: {letters}"}
        return el("p.sentence", told, after, **said, data_walking=WALKING, key="sentence")

    def guess(self) -> Element:
        made = WALKING & self.revealed & (choices.guess >= 0)
        return el("p.guessed", "The guess was ", el("b", digits.percent(choices.guess)), when=made)

    def picture(self) -> Element:
        problem, showing = self.problem, self._showing
        drawings: list[Drawing] = [
            (showing["areas"], partial(areas, problem)),
            (showing["people"], partial(people, problem)),
            (showing["tree"], partial(tree, problem)),
            (showing["what-if"], partial(what_if, problem, knobs=self._knobs)),
            *([(showing["regions"], self.regions)] if self.regions else []),
            (same(choices.scale, "odds"), partial(odds, problem)),
            (same(choices.scale, "logs"), partial(logs, problem)),
            (True, partial(clues, problem)),
        ]
        name: Text = ""
        for view, shown in showing.items():
            name = where(shown, choices.TABS[view], name)
        return picture(
            "main", drawings, join(name, " picture. ", sentences.description(problem, self.walk)), self.dials
        )

    def small_square(self) -> Element:
        """For the terms of the working to light up, once the main picture has scrolled away."""
        says = join("The square again. ", sentences.description(self.problem, self.walk))
        return picture("small", [(True, partial(square_alone, self.problem))], says, step=0)

    def tabs(self) -> Element:
        showing = self._showing
        views = (choice("view", view, choices.TABS[view], shown) for view, shown in showing.items())
        scales = (choice("scale", key, label, same(choices.scale, key)) for key, label in choices.CLUE_SCALES.items())
        options = [el("option", knob.name, value=str(index)) for index, knob in enumerate(self._knobs)]
        axis = el("select", options, value=digits.written(choices.axis), key="axis", does=["choose", "axis"])
        widen = el(
            "input", type="checkbox", checked=choices.widen, key="widen", does=["set", {"widen": no(choices.widen)}]
        )
        return el(
            "div.tabs",
            el("div.views", views, role="group", aria_label="View"),
            el("label.option", widen, "Widen thin strips", when=showing["areas"]),
            el("div.option.switch", scales, role="group", aria_label="Scale", when=showing["clues"]),
            el("label.option", "Vary", axis, when=showing["what-if"]),
            when=no(WALKING),
        )

    def stepper(self) -> Element:
        last, step = len(self.walk.steps), choices.step
        return el(
            "div.stepper",
            el("button", "← Back", key="back", does=["step", -1], aria_disabled=where(step > 1, "false", "true")),
            el("span", join("Step ", digits.count(self.walk.place + 1), f" of {last}")),
            el(
                "button.main",
                where(step < last, "Next →", "Finish"),
                key="next",
                does=["set", {"step": where(step < last, step + 1, 0)}],
            ),
            when=WALKING,
        )

    def footer(self) -> Element:
        problem, walk = self.problem, self.walk
        asides = [el("p.aside", inline(problem, text), when=walk.at(kind)) for kind, text in self.asides.items()]
        return el(
            "div.footer",
            el("div.guess", slider_row(GUESS), when=self.guessing and walk.at("question")),
            el("div", asides, when=no(self.revealed) | WALKING),
            el("div", working.formula(problem), when=self.revealed & problem.possible),
            el("p.aside", sentences.why_impossible(problem), when=self.revealed & no(problem.possible)),
            el("p.note", working.folding(problem), when=bool(working.folding(problem))),
        )

    def whole(self) -> Element:
        return el(
            "div.theatre", self.sentence(), self.guess(), self.tabs(), self.stepper(), self.picture(), self.footer()
        )

    def walk_button(self) -> Element:
        does = ["set", {"step": where(WALKING, 0, 1), "guess": Fraction(choices.NO_GUESS)}]
        return el("button.main", where(WALKING, "Show it all", "Walk through it →"), key="walk", does=does)

    def working(self) -> Element:
        return el("section", el("h2", "The working"), working.bayes_table(self.problem), data_can_wait=True)
