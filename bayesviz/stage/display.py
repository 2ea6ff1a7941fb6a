"""What the theatre shows of one problem: its sentence, its views and its formula."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from bayesviz.draw.elements import Content, Element, el
from bayesviz.live import Flag, Text, digits, held, minimum, no, pick, same, some, where
from bayesviz.live.blanks import on_words
from bayesviz.live.text import join
from bayesviz.scenario.slider_scale import PERCENT
from bayesviz.stage import choices
from bayesviz.stage.kind_page import OwnWorking
from bayesviz.stage.overlay import Overlay
from bayesviz.stage.picture import Drawing, picture
from bayesviz.stage.presenter import Slides
from bayesviz.stage.sliders import Slider, lone_slider, slider_row
from bayesviz.stage.theatre import embedded_sliders, main_sentence, presenter_sliders, theatre
from bayesviz.stage.view_tabs import tab_row, view_option, views_showing, widen_option
from bayesviz.stage.walk_through import WALKING, WalkThrough
from bayesviz.theorem import sentences, working
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.registry import GIVENS, View, views_of
from bayesviz.theorem.walk import Step, Walk

GUESS = lone_slider("guess", "Guess first", PERCENT)


@on_words
def _short_title(title: str) -> str:
    """For an embed, where a slider has no heading and little room."""
    return title.removeprefix("Chance of ").partition(" (chance of ")[0]


@dataclass(frozen=True)
class Display:
    problem: Problem
    views: Sequence[View]  # those with a title are the tabs; a step can name any of them
    steps: Sequence[Step]
    formula: Content
    handles: Mapping[tuple[str, ...], str] = field(default_factory=dict)  # a handle's cell -> its slider
    asides: Mapping[str, Content] = field(default_factory=dict)  # a step's name -> a lesson's own sentence for it
    beside_answer: Content = None
    guessing: bool = True  # does the walk-through begin with a guess?
    story: Content = None  # told in large type at the step "question"
    sliders: Mapping[tuple[str, ...], Slider] = field(default_factory=dict)  # by cell: those that a step can show
    exhibits: int = 0  # how many `slides.section`s the page has
    overlay_of: type[Overlay] = Overlay
    following: str = ""  # the path of the page that the clicker goes on to
    under_sentence: Content = None
    own_working: OwnWorking | None = None
    first_tabs: Sequence[str] = ()  # the views that a lesson puts before "More"
    under_more: Sequence[Element] = ()  # controls that follow the views there
    has_test: bool = False  # is one of the clues a medical test?
    after_walk: Element | None = None  # takes the place of "Finish" for a visitor who is online and not presenting

    @classmethod
    def of(cls, problem: Problem, *, guessing: bool = True) -> "Display":
        """With the usual views, steps and formula."""
        return cls(problem, views_of(problem), sentences.steps(problem), working.formula(problem), guessing=guessing)

    @cached_property
    def walk(self) -> WalkThrough:
        return WalkThrough(self.steps)

    @cached_property
    def revealed(self) -> Flag:
        return self.walk.reached("answer")

    @cached_property
    def _views_in_use(self) -> list[View]:
        of_steps = {step.view for step in self.steps}
        return [view for view in (*self.views, GIVENS) if view.title or view.name in of_steps]

    @cached_property
    def _showing(self) -> dict[str, Flag]:
        names = [view.name for view in self._views_in_use]
        return views_showing(self.walk.view, names, home=names[0])

    @cached_property
    def _description(self) -> Text:
        """A walk-through may have more steps than the usual one, and must not give its answer away early."""
        if self.own_working:
            return self.own_working.description(self.revealed)
        usual = Walk(len(self.problem.update.clues))
        step = where(self.revealed, 0, minimum(choices.step, len(usual.steps) - 1))
        return sentences.description(self.problem, Walk(usual.clues, step))

    def sentence(self) -> Element:
        told, after = self.walk.sentences(self.walk.place), el("span", self.beside_answer, when=self.revealed)
        letters = self.own_working.letters if self.own_working else sentences.letters(self.problem)
        return main_sentence(told, after, letters=letters + 14 * bool(self.beside_answer), data_guessed=self._guessed)

    @cached_property
    def _guessed(self) -> Flag:
        return WALKING & self.revealed & (choices.guess >= 0)

    def guess(self) -> Element:
        return el("p.guessed", "The guess was ", el("b", digits.percent(choices.guess)), when=self._guessed)

    @cached_property
    def _overlay(self) -> Overlay:
        asking, answering = (WALKING & self.walk.at(name) for name in ("question", "answer"))
        return self.overlay_of(asking, answering & same(self.slides.exhibit, 0), self.problem.asked.hue)

    def picture(self) -> Element:
        title: Text = ""
        for view in self.views:
            title = where(self._showing.get(view.name, False), view.title, title)
        description = self._description
        for shown, view in reversed(list(self._pictures())):
            if view.says:
                description = where(shown & (self.revealed | bool(view.under)), view.says(self.problem), description)
        says = held(join(title, " picture. ", description))
        drawings: list[Drawing] = [(shown, partial(view.draw, self.problem)) for shown, view in self._pictures()]
        if instead := self._overlay.picture:
            drawing, description = instead
            drawings.insert(0, drawing)
            says = where(drawing[0], description, says)
        return picture("main", drawings, says, self.handles, lit=self.walk.lit)

    def _pictures(self) -> Iterator[tuple[Flag, View]]:
        """Every view and scale. The first whose flag holds is on show."""
        for view in self._views_in_use:
            shown = self._showing[view.name]
            for scale in view.scales[1:]:
                yield shown & same(choices.scale, scale.name), scale
            yield shown, view

    def _structures(self) -> Iterator[Element]:
        for shown, view in self._pictures():
            if view.structure:
                yield el("div.unseen", view.structure(self.problem), when=shown & self.revealed)

    def small_square(self) -> Element:
        """For the terms of the working to light up, once the main picture has scrolled away."""
        says = join("The picture again. " if self.own_working else "The square again. ", self._description)
        draw = self.own_working.overview if self.own_working else partial(square_alone, self.problem)
        return picture("small", [(True, draw)], held(says), step=0)

    def _is_listed(self, view: View) -> bool:
        wanted = not view.for_tests or self.has_test or view.name in self.first_tabs
        return wanted and view.is_useful(self.problem)

    def tabs(self) -> Element:
        views, problem, showing = [view for view in self.views if view.title], self.problem, self._showing
        widening = [widen_option(problem, showing[view.name]) for view in views if view.option == "widen"]
        return tab_row(
            {view.name: view.title for view in views},
            showing,
            (view_option(view, problem, showing[view.name]) for view in views),
            tabs=self.first_tabs,
            unlisted=[view.name for view in views if not self._is_listed(view)],
            under_more=[*widening, *self.under_more],
        )

    @cached_property
    def slides(self) -> Slides:
        return Slides(len(self.steps), self.exhibits, self.following, self.after_walk)

    def step_sliders(self) -> Content:
        """In presenter mode, those that the step on show is about."""

        def of(step: Step) -> list[Slider]:
            return [slider for cell, slider in self.sliders.items() if step.shows(cell)]

        def shown(cells: tuple[str, ...]) -> Flag:
            return WALKING & pick(self.walk.place, [step.sliders == cells for step in self.steps])

        distinct = {step.sliders: step for step in self.steps if step.sliders and of(step)}
        return [presenter_sliders(of(step), shown(cells)) for cells, step in distinct.items()]

    @cached_property
    def embedded_sliders(self) -> list[tuple[int, Slider, Flag]]:
        return embedded_sliders(self.sliders.values())

    def _embed_sliders(self) -> Element:
        rows = (
            slider_row(replace(one, name=_short_title(one.title)), again=True) | {"when": chosen}
            for _, one, chosen in self.embedded_sliders
        )
        return el("div.embed-sliders", rows, when=choices.embed)

    def footer(self) -> Element:
        problem = self.problem
        asides = [el("p.aside", text, when=self.walk.at(name)) for name, text in self.asides.items()]
        guessing, ask = self.guessing and self.walk.at("question"), self._overlay.beside_guess()
        folded = bool(working.folding(problem)) and not self.own_working and no(self._showing.get("ordered", False))
        own = [(self._showing[view.name], view.under(problem)) for view in self._views_in_use if view.under]
        replaced = some(shown for shown, _ in own)
        worked = self.revealed & no(replaced)
        possible = problem.possible | bool(self.own_working and not self.own_working.needs_evidence)
        return el(
            "div.footer",
            (el("div.under", content, when=shown) for shown, content in own),
            el("div.guessing", el("div.guess", slider_row(GUESS)), ask, when=guessing),
            el("div", asides, when=no(self.revealed) | WALKING),
            el("div", self.formula, when=worked & possible),
            el("p.aside", sentences.why_impossible(problem), when=worked & no(possible)),
            el("p.note", working.folding(problem), when=folded),
            data_under=replaced,
        )

    def theatre(self, last: Content = None) -> Element:
        asking = WALKING & self.walk.at("question")
        story = el("p.told", self.story, dir="auto", when=bool(self.story) & asking)
        top = story, self.sentence(), self.guess(), self.under_sentence, self.tabs(), self.slides.stepper()
        foot = self.footer(), self.step_sliders(), self._embed_sliders()
        middle = self.picture(), self._structures(), self._overlay.under_picture()
        states = {"data_away": self.slides.exhibit > 0, **self._overlay.states}
        return theatre(top, middle, foot, last=last, data_asking=asking, **states)

    def working(self) -> Element:
        worked = self.own_working.working if self.own_working else working.bayes_table(self.problem)
        return el("section", el("h2", "The working"), worked, data_can_wait=True)
