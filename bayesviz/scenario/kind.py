"""What a kind of lesson decides: where its update comes from, and what its page adds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self, TypeAlias

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, Element
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.exact import is_chance, probability, quantity, quoted
from bayesviz.live import Flag, N, Number, Text, digits, lists, same, where
from bayesviz.model import Model, Observation
from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem import sentences, working
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.problem import Parameter, Problem
from bayesviz.theorem.views.registry import View, views_of
from bayesviz.theorem.walk import Step

Settings: TypeAlias = Mapping[str, Number]  # by name
USUAL_FILES = {
    "tex": ("LaTeX", "the working"),
    "csv": ("CSV", "the numbers, for a spreadsheet"),
    "py": ("Python", "a program that builds this problem"),
    "toml": ("Scenario file", "TOML, to open under Your problem"),
}


@dataclass(frozen=True)
class Setting:
    """A number besides the priors and rates. It gets a slider, a typed box and a parameter in the link."""

    name: str  # in the link
    label: str
    scale: str  # one of those in stage/sliders.py
    heading: str = ""
    default: Fraction = Fraction(0)
    read: Callable[[str], Fraction] = probability  # from the link, and from its box unless it is a chance
    exhibit: str = ""  # one that has the slider again, under it
    title: str = ""  # for a screen reader, where the label needs its heading
    hue: int | None = None
    lights: str = ""  # the regions that pointing at its label lights
    view: str = ""  # the tabs under which its slider shows, parted by spaces, if not all
    step: int = 0  # of the walk-through, at which it shows whatever the tab
    opening: Fraction | None = None  # where the page opens, if not at the default that links and files assume
    slides: bool = True  # without a slider it keeps its value, and its place in the link

    def value_in(self, now: Settings) -> Number:
        return now[self.name]

    def moved(self, now: Settings, to: Number) -> Settings:
        """The settings that change when its slider moves."""
        return {self.name: to}


@dataclass(frozen=True, kw_only=True)
class Derived(Setting):
    """A slider that moves other settings, and has no place in the link. Unless it `slides`, only a handle moves it."""

    moves: Callable[[Settings, Number], Settings]
    value: Callable[[Settings], Number] = lambda _: 0

    def value_in(self, now: Settings) -> Number:
        return self.value(now)

    def moved(self, now: Settings, to: Number) -> Settings:
        return self.moves(now, to)


def within(low: Fraction | int, high: Fraction | int, what: str) -> Callable[[str], Fraction]:
    """A reader for a setting that is no chance."""

    def read(text: str) -> Fraction:
        if is_chance(text) or not low <= (value := quantity(text)) <= high:
            wanted = f"a plain number from {digits.number(low)} to {digits.number(high)}"
            raise ValueError(f"{what} must be {wanted}, not {quoted(text)}.")
        return value

    return read


@dataclass(frozen=True)
class Revision:
    """What typing in one of a kind's own boxes comes to."""

    parameters: Mapping[str, str]  # those of the link that change
    remark: str = ""  # how the text was read, where it could have been meant otherwise
    actions: Sequence[Sequence[object]] = ()  # what the stage does next, such as asking how to read a paste


@dataclass(frozen=True)
class Showing:
    """A lesson on a page, where every number may be live."""

    problem: Problem
    numbers: Numbers[Number]
    observed: Sequence[Observation]
    lit: Text  # the regions pointed at
    online: Flag  # false on an offline page, which cannot ask Python
    tab: Text
    keys: Mapping[str, str]  # a setting -> the stage's name for it
    picture: Callable[[str, Callable[[Frame], Marks], Text], Element]  # from a name, a drawing and a description

    def on(self, tabs: str) -> Flag:
        """Is one of these on show? They are parted by spaces."""
        return lists(tabs, self.tab)

    def sets(self, settings: Settings) -> list[object]:
        """What a button `does` to change some settings, with no request to Python."""
        return ["set", {"noted": "", **{self.keys[name]: value for name, value in settings.items()}}]


@dataclass(frozen=True)
class Account:
    """What a page says around its picture, in place of the usual account of a few named hypotheses."""

    letters: int  # roughly, in the answer
    description: Callable[[Flag], Text]  # for a screen reader, given whether the answer is on show
    working: Content
    overview: Callable[[Frame], Marks]  # the small picture beside the prose
    guessing: bool = True  # is the answer a chance, which the room can guess?


@dataclass(frozen=True)
class Kind:
    """Plain tables. Each other kind is a subclass that overrides what differs."""

    key: ClassVar[str] = ""  # in a file's [lesson] table
    stored: ClassVar[type] = bool  # what that key holds
    exhibits: ClassVar[Sequence[str]] = ()
    own_views: ClassVar[Sequence[str]] = ()  # that a file or a link can name, besides the usual tabs
    other_parameters: ClassVar[Sequence[str]] = ()  # that it reads from a link, but never writes
    observable: ClassVar[bool] = True  # does the page offer to change what was seen?
    independent: ClassVar[bool] = True  # are its clues, given the hypothesis?
    askable: ClassVar[bool] = True  # does it offer to ask about another hypothesis?
    slides_both_priors: ClassVar[bool] = True  # where there are two hypotheses
    about_its_table: ClassVar[bool] = True  # if not, its settings alone slide, and its `own_views` are its only tabs

    @property
    def settings(self) -> Sequence[Setting]:
        return ()

    # Files and links

    @property
    def why_no_table(self) -> str:
        """Why it cannot be saved, changed or asked as a table of priors and rates. Empty if it can."""
        return ""

    @property
    def files(self) -> Mapping[str, tuple[str, str]]:
        """Those that Python exports: ending -> name and contents."""
        return {ending: words for ending, words in USUAL_FILES.items() if ending != "toml" or not self.why_no_table}

    @property
    def typed(self) -> Typed | None:
        """Its own numbers as the editor should hold them, where those are not rates."""
        return None

    @classmethod
    def read(cls, stored: Any) -> Self:
        """From the value of its key, which is of the type `stored`."""
        return cls()

    def written(self) -> object:
        """The value of its key."""
        return True

    def link_parameters(self) -> dict[str, str]:
        """What a link can change besides the numbers, with the present values."""
        return {}

    def implied_by(self, params: Mapping[str, str]) -> dict[str, str]:
        """The parameters that a link typed by hand needs, if those that it names are to be used."""
        return {}

    def with_parameters(self, parameters: Mapping[str, str]) -> Self:
        return self

    def read_settings(self, params: Mapping[str, str]) -> dict[str, Fraction]:
        """Those that a link names."""
        own = (one for one in self.settings if one.name in params and not isinstance(one, Derived))
        return {one.name: one.read(params[one.name]) for one in own}

    def written_settings(self, now: Settings) -> list[tuple[str, Text]]:
        """A parameter for each, empty at its default. A link with `v` and without it means the default."""

        def written(one: Setting) -> Text:
            usual = one.opening in (None, one.default) and same(now[one.name], one.default)
            return where(usual, "", digits.written(now[one.name]))

        return [(one.name, written(one)) for one in self.settings if not isinstance(one, Derived)]

    def revised(self, field: str, text: str) -> Revision:
        """Reads what was typed or pasted in a box whose action is `["revise", field]`, or raises a ValueError."""
        return Revision({field: text})

    def check(self, observed: Sequence[Observation]) -> None:
        """Raises a ValueError if a file or a link asks for what this kind cannot show."""

    # The update

    @property
    def model(self) -> Model | None:
        """A model that it works out itself, in place of a file's tables and observations."""
        return None

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        clues = (Clue(variable, outcome, numbers.evidence[variable]) for variable, outcome in observed)
        return Update(numbers.prior, tuple(clues))

    def guessed(self, observed: Sequence[Observation], numbers: Numbers) -> Fraction | None:
        """The answer to the question of its walk-through, if that is not the posterior of the hypothesis asked."""
        return None

    def problem(self, usual: Problem, numbers: Numbers[Number], sliders: Sequence[Parameter]) -> Problem:
        """The problem to draw. `sliders` has a parameter for each slider on the page."""
        return usual

    # The page

    def views(self, showing: Showing) -> Sequence[View]:
        return views_of(showing.problem)

    def steps(self, showing: Showing) -> Sequence[Step]:
        return sentences.steps(showing.problem)

    def formula(self, showing: Showing) -> Content:
        return working.formula(showing.problem)

    def beside_answer(self, showing: Showing) -> Content:
        return None

    def account(self, showing: Showing) -> Account | None:
        return None

    def under(self, heading: str, showing: Showing) -> Content:
        """What follows the sliders that have this heading."""
        return None

    def leading_controls(self, showing: Showing) -> Content:
        """What stands above the sliders."""
        return None

    def controls(self, showing: Showing) -> Content:
        """What stands under the sliders."""
        return None

    def exhibit(self, name: str, showing: Showing) -> Content:
        """One of its `exhibits`."""
        return None

    # The exports. Their `showing` holds plain numbers and the tab on show.

    def report(self, usual: Report, showing: Showing) -> Report:
        """What the LaTeX and CSV files say."""
        return usual

    def program(self, showing: Showing) -> Sequence[str] | None:
        """Lines of Python that print the figures on show, if a model of plain tables would not."""
        return None
