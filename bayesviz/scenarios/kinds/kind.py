"""What a kind of lesson decides: where its update comes from, and what its page adds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self

from bayesviz.bayes import Clue, Update
from bayesviz.exact import probability
from bayesviz.explain import sentences, working
from bayesviz.live import Flag, N, Number, Text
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
    read: Callable[[str], Fraction] = probability  # from the link
    exhibit: str = ""  # one that has the slider again, under it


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
    settings: ClassVar[Sequence[Setting]] = ()
    exhibits: ClassVar[Sequence[str]] = ()
    observable: ClassVar[bool] = True  # does the page offer to change what was seen?
    slides_both_priors: ClassVar[bool] = True  # where there are two hypotheses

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

    def controls(self, showing: Showing) -> Content:
        """What stands under the sliders."""
        return None

    def exhibit(self, name: str, showing: Showing) -> Content:
        """One of its `exhibits`."""
        return None
