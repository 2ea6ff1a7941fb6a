"""A lesson whose test is a score with a cutoff, and whose rates are areas under two normal curves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import cast

from bayesviz.bayes import Clue, Observation, Table, Update
from bayesviz.lessons.cutoff.binormal import Binormal, Normal
from bayesviz.lessons.diagnosis.study import GROUPS, HEALTHY, SICK
from bayesviz.live import N, Number
from bayesviz.model import Model
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.setting import Setting, within
from bayesviz.scenario.slider_scale import SliderScale, evenly, growing, steps_of

LOWEST, HIGHEST = 0, 100  # scores
PREVALENCE = Fraction(1, 10)
LEAST_COST, MOST_COST = Fraction(1, 1000), 10**6
COSTS_STEP = 6
MIDDLE = (LOWEST + HIGHEST) // 2  # the two means lie equally far from it
HALF = Fraction(1, 2)
SCORE = SliderScale("score", evenly(steps_of(HALF, LOWEST, HIGHEST)))
SEPARATION = SliderScale("separation", evenly(steps_of(HALF, 0, 60)))
SPREAD = SliderScale("spread", evenly(steps_of(HALF, 5, 20)))
COST = SliderScale("cost", growing(*(Fraction(tenths, 10) for tenths in (1, 2, 5)), *range(1, 21), last=1000))


def _spread(hue: int) -> Setting:
    title, read = f"Spread among the {GROUPS[hue]}", within(5, 20, "A spread")
    return Setting(
        f"spread-{GROUPS[hue]}",
        GROUPS[hue],
        SPREAD,
        "Spread (standard deviation)",
        Fraction(10),
        read,
        title=title,
        hue=hue,
    )


def _cost(hue: int, name: str, label: str, default: int) -> Setting:
    title, read = f"Cost of a {label}", within(LEAST_COST, MOST_COST, "A cost")
    return Setting(
        name,
        label,
        COST,
        "Cost of each…",
        Fraction(default),
        read,
        title=title,
        hue=hue,
        view="costs",
        step=COSTS_STEP,
    )


SETTINGS = (
    Setting("cutoff", "Cutoff", SCORE, "", Fraction(MIDDLE), within(LOWEST, HIGHEST, "The cutoff")),
    Setting("separation", "Separation", SEPARATION, "", Fraction(20), within(0, 60, "The separation")),
    _spread(0),
    _spread(1),
    _cost(0, "miss", "miss", 5),
    _cost(1, "false-alarm", "false alarm", 1),
)


def scores_of(settings: Mapping[str, Number]) -> Binormal:
    half = settings["separation"] / 2
    return Binormal(
        Normal(MIDDLE + half, settings[f"spread-{SICK}"]), Normal(MIDDLE - half, settings[f"spread-{HEALTHY}"])
    )


def _rates(settings: Mapping[str, N]) -> Table[N]:
    scores = scores_of(settings)
    positive = {
        SICK: scores.sick.exactly_above(settings["cutoff"]),
        HEALTHY: scores.healthy.exactly_above(settings["cutoff"]),
    }
    return cast("Table[N]", {"positive": positive, "negative": {group: 1 - rate for group, rate in positive.items()}})


@dataclass(frozen=True)
class Cutoff(Kind):
    key = "cutoff"
    page = "bayesviz.lessons.cutoff.cutoff_page.CutoffPage"
    settings = SETTINGS
    own_views = ("curves", "cutoff", "roc", "table", "costs")
    linked_view = "cutoff"
    observable = False

    @cached_property
    def model(self) -> Model:
        rates = _rates({setting.name: setting.default for setting in SETTINGS})
        return Model({SICK: PREVALENCE, HEALTHY: 1 - PREVALENCE}, {"test": rates})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        return Update(numbers.prior, (Clue("test", "positive", _rates(numbers.settings)),), check=False)


KIND = Cutoff
