"""A lesson whose one observation is made again, and the second reading may merely copy the first."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bayesviz.bayes import Observation, Update
from bayesviz.live import N
from bayesviz.model import echo
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.setting import Setting
from bayesviz.scenario.slider_scale import PERCENT


@dataclass(frozen=True)
class Echo(Kind):
    key = "echo"
    page = "bayesviz.lessons.independence.independence_page.IndependencePage"
    settings = (
        Setting(
            "echo",
            "Repeats the first",
            PERCENT,
            "The second reading",
            exhibit="naive",
            opening=Fraction(1, 2),
            needs_version=True,
        ),
    )
    exhibits = ("naive",)
    own_views = ("twice",)
    linked_view = "regions"
    observable = False
    independent = False

    def check(self, observed: Sequence[Observation]) -> None:
        if len(observed) != 1:
            raise ValueError("The key “lesson.echo” needs exactly one observation.")

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        (first,) = super().update(observed, numbers).clues
        return Update(numbers.prior, (first, echo(first, numbers.settings["echo"])))


KIND = Echo
