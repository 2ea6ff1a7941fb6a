"""What a kind of lesson stores in a file and a link, and where its update comes from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Self, TypeAlias

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.live import N, Text, digits, same, where
from bayesviz.model import Model
from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.setting import Derived, Setting, Settings


@dataclass(frozen=True)
class Kind:
    """Plain tables. Each other kind is a subclass that overrides what differs."""

    key: ClassVar[str] = ""  # in a file's [lesson] table
    stored: ClassVar[type] = bool  # what that key holds
    page: ClassVar[str] = ""  # the dotted name of its `KindPage`, which the library never loads
    exhibits: ClassVar[Sequence[str]] = ()
    own_views: ClassVar[Sequence[str]] = ()  # that a file or a link can name, besides the usual tabs
    other_parameters: ClassVar[Sequence[str]] = ()  # that it reads from a link, but never writes
    observable: ClassVar[bool] = True  # does the page offer to change what was seen?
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


Kinds: TypeAlias = tuple[type[Kind], ...]  # those that a file may have
