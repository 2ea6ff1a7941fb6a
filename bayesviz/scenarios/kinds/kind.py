"""What a kind of lesson decides: where its update comes from, and what its page adds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self

from bayesviz.bayes import Clue, Update
from bayesviz.exact import amount, probability, quoted
from bayesviz.explain import sentences, working
from bayesviz.live import Flag, N, Number, Text, digits
from bayesviz.model import Model, Observation
from bayesviz.present.markup import Content
from bayesviz.present.problem import Parameter, Problem
from bayesviz.present.walk import Step
from bayesviz.scenarios.numbers import Numbers
from bayesviz.views.registry import View, views_of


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
    view: str = ""  # the only tab under which its slider shows, if there is one
    opening: Fraction | None = None  # where the page opens, if not at the default that links and files assume
    slides: bool = True  # without a slider it keeps its value, and its place in the link


def within(low: Fraction | int, high: Fraction | int, what: str) -> Callable[[str], Fraction]:
    """A reader for a setting that is no chance."""

    def read(text: str) -> Fraction:
        if not low <= (value := amount(text)) <= high or "%" in text:
            raise ValueError(f"{what} must be from {digits.number(low)} to {digits.number(high)}, not {quoted(text)}.")
        return value

    return read


@dataclass(frozen=True)
class Revision:
    """What typing in one of a kind's own boxes comes to."""

    parameters: Mapping[str, str]  # those of the link that change
    remark: str = ""  # how the text was read, where it could have been meant otherwise


@dataclass(frozen=True)
class Showing:
    """A lesson on a page, where every number may be live."""

    problem: Problem
    numbers: Numbers[Number]
    observed: Sequence[Observation]
    lit: Text  # the regions pointed at
    online: Flag  # false on an offline page, which cannot ask Python


@dataclass(frozen=True)
class Kind:
    """Plain tables. Each other kind is a subclass that overrides what differs."""

    key: ClassVar[str] = ""  # in a file's [lesson] table
    stored: ClassVar[type] = bool  # what that key holds
    exhibits: ClassVar[Sequence[str]] = ()
    own_views: ClassVar[Sequence[str]] = ()  # that a file or a link can name, besides the usual tabs
    observable: ClassVar[bool] = True  # does the page offer to change what was seen?
    independent: ClassVar[bool] = True  # are its clues, given the hypothesis?
    askable: ClassVar[bool] = True  # does it offer to ask about another hypothesis?
    slides_both_priors: ClassVar[bool] = True  # where there are two hypotheses

    @property
    def settings(self) -> Sequence[Setting]:
        return ()

    # Files and links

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

    def with_parameters(self, parameters: Mapping[str, str]) -> Self:
        return self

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

    def guessed(self, numbers: Numbers) -> Fraction | None:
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

    def leading_controls(self, showing: Showing) -> Content:
        """What stands above the sliders."""
        return None

    def controls(self, showing: Showing) -> Content:
        """What stands under the sliders."""
        return None

    def exhibit(self, name: str, showing: Showing) -> Content:
        """One of its `exhibits`."""
        return None
