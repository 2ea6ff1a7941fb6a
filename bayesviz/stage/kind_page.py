"""What a kind of lesson shows on its page. `scenario/kind.py` has what it stores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeVar

from bayesviz.bayes import Observation
from bayesviz.draw.elements import Action, Content
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.live import Flag, Number, Text, has_word
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Cell, Numbers
from bayesviz.scenario.pattern import Filling, Pattern, table_pattern
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage import choices
from bayesviz.stage.requests import Handlers
from bayesviz.theorem import sentences, working
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.problem import Parameter, Problem
from bayesviz.theorem.views.registry import View, views_of
from bayesviz.theorem.walk import Step

OwnKind = TypeVar("OwnKind", bound=Kind)


@dataclass(frozen=True)
class Revision:
    """What typing in one of a kind's own boxes comes to."""

    parameters: Mapping[str, str]  # those of the link that change
    remark: str = ""  # how the text was read, where it could have been meant otherwise
    actions: Sequence[Action] = ()  # what the stage does next, such as asking how to read a paste


@dataclass(frozen=True)
class OwnWorking:
    """What a page says around its picture, where the usual Bayes table would not do."""

    letters: Number  # roughly, in the answer
    description: Callable[[Flag], Text]  # for a screen reader, given whether the answer is on show
    working: Content
    overview: Callable[[Frame], Marks]  # the small picture beside the prose
    guessing: bool = True  # is the answer a chance, which the room can guess?
    needs_evidence: bool = True  # does impossible evidence leave it with no formula?


@dataclass(frozen=True)
class Controls:
    """What a lesson adds to the panel of sliders."""

    above: Content = None
    after_heading: Mapping[str, Content] = field(default_factory=dict)  # follows the sliders that have this heading
    below: Content = None


@dataclass(frozen=True)
class KindPage(Generic[OwnKind]):
    """The page of plain tables. Each other kind's is a subclass that overrides what differs.

    On the stage its numbers are live. For an export or a poll they are plain.
    """

    kind: OwnKind
    usual_problem: Problem
    numbers: Numbers[Number]
    observed: Sequence[Observation]
    parameters: Sequence[Parameter]  # one for each slider
    keys: Mapping[str, str]  # a setting -> the stage's name for it
    tab: Text
    lit: Text = choices.lit  # the regions pointed at
    online: Flag = choices.online
    seed: Number = choices.seed  # of what is drawn at random

    askable: ClassVar[bool] = True  # does it offer to ask about another hypothesis?
    slides_both_priors: ClassVar[bool] = True  # where there are two hypotheses
    fits_in_editor: ClassVar[bool] = True  # if not, the editor is given its plain tables
    # Requests of its own, as in the two tables of a `ScenarioPage`.
    answers: ClassVar[Handlers[Any, Any]] = {}
    changes: ClassVar[Handlers[Any, Any]] = {}

    def on(self, tabs: str) -> Flag:
        """Is one of these on show? They are parted by spaces."""
        return has_word(tabs, self.tab)

    @staticmethod
    def folds(cell: Cell, tab: Text) -> Flag:
        """Does this slider wait under “More controls” on this tab? The cell of “Ask about” is `("ask",)`."""
        return False

    @cached_property
    def problem(self) -> Problem:
        return self.usual_problem

    def views(self) -> Sequence[View]:
        return views_of(self.problem)

    def steps(self) -> Sequence[Step]:
        return sentences.steps(self.problem)

    def formula(self) -> Content:
        return working.formula(self.problem)

    def beside_answer(self) -> Content:
        return None

    def own_working(self) -> OwnWorking | None:
        return None

    def own_answer(self) -> Fraction | None:
        """What the walk-through asks for, if that is not the posterior of the hypothesis asked."""
        return None

    def story(self) -> Content:
        """One that takes the place of its file's."""
        return None

    def marks(self) -> dict[str, Text]:
        """What its story and sections can name in braces, besides its sliders."""
        return {}

    def controls(self) -> Controls:
        return Controls()

    @staticmethod
    def pattern(scenario: Scenario, grouping: Grouping) -> tuple[Pattern, Filling] | None:
        """What this problem shares with others, and what is its own. With none, it is recorded by itself."""
        return table_pattern(scenario, grouping)

    @staticmethod
    def revised(kind: OwnKind, box: str, text: str) -> Revision:
        """Reads what was typed or pasted in a box whose action is `["revise", box]`, or raises a ValueError."""
        return Revision({box: text})

    def exhibit(self, name: str) -> Content:
        """One of the kind's `exhibits`."""
        return None

    def report(self, usual: Report) -> Report:
        """What the LaTeX and CSV files say."""
        return usual

    def program(self) -> Sequence[str] | None:
        """Lines of Python that print the figures on show, if a model of plain tables would not."""
        return None


def page_of(kind: Kind) -> type[KindPage]:
    return resolve_name(kind.page) if kind.page else KindPage
