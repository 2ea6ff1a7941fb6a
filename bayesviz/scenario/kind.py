"""What a kind of lesson stores in a file and a link, and where its update comes from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self, TypeAlias

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.live import N
from bayesviz.model import Model
from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.parameter import Parameter, Params
from bayesviz.scenario.setting import Derived, Setting, Settings


@dataclass(frozen=True)
class Kind:
    """Plain tables. Each other kind is a subclass that overrides what differs."""

    key: ClassVar[str] = ""  # in a file's [lesson] table
    stored: ClassVar[type] = bool  # what that key holds
    page: ClassVar[str] = ""  # the dotted name of its `KindPage`, which the library never loads
    exhibits: ClassVar[Sequence[str]] = ()
    own_views: ClassVar[Sequence[str]] = ()  # that a file or a link can name, besides the usual tabs
    linked_view: ClassVar[str] = ""  # what a link with `v` and no view means, if not the view that the page opens on
    observable: ClassVar[bool] = True  # does the page offer to change what was seen?
    reads_ask: ClassVar[bool] = False  # is a link's `ask` one of its settings, and not a hypothesis?
    independent: ClassVar[bool] = True  # are its clues, given the hypothesis?
    has_table: ClassVar[bool] = True  # if not, its settings alone slide, and its `own_views` are its only tabs

    @property
    def settings(self) -> Sequence[Setting]:
        return ()

    # Files and links

    @property
    def why_no_table(self) -> str:
        """Why it cannot be saved, changed or asked as a table of priors and rates. Empty if it can."""
        return ""

    def typed(self, numbers: Numbers) -> Typed | None:
        """Its own numbers as the editor should hold them, where those are not rates."""
        return None

    @classmethod
    def read(cls, stored: Any) -> Self:
        """From the value of its key, which is of the type `stored`."""
        return cls()

    def written(self) -> object:
        """The value of its key."""
        return True

    @property
    def parameters(self) -> Sequence[Parameter[None]]:
        """What a link can change besides the numbers. Each one's default is its present text."""
        return ()

    def with_parameters(self, texts: Params) -> Self:
        """With a text for each of its `parameters`."""
        return self

    @property
    def setting_parameters(self) -> Sequence[Parameter[Settings]]:
        """How a link holds its settings. Each reads as the settings that it moves, by name."""
        return [one.parameter for one in self.settings if not isinstance(one, Derived)]

    def check(self, observed: Sequence[Observation]) -> None:
        """Raises a ValueError if a file or a link asks for what this kind cannot show."""

    def check_settings(self, settings: Mapping[str, Fraction]) -> None:
        """Raises a ValueError if its settings, which are each sound, cannot stand together."""

    # The update

    @property
    def model(self) -> Model | None:
        """A model that it works out itself, in place of a file's tables and observations."""
        return None

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        clues = (Clue(variable, outcome, numbers.evidence[variable]) for variable, outcome in observed)
        return Update(numbers.prior, tuple(clues))


Kinds: TypeAlias = tuple[type[Kind], ...]  # those that a file may have
