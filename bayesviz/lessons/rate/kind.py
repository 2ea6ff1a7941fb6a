"""The lesson on estimating a rate. All that it stores is its settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bayesviz.bayes import Observation, Update
from bayesviz.lessons.rate import rate_settings as settings
from bayesviz.lessons.rate.beliefs import THREE_RATES, RateBeliefs
from bayesviz.lessons.rate.rate_link import PARAMETERS
from bayesviz.live import N
from bayesviz.model import Model
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.setting import Setting

TABS = {
    "curves": "Curves",
    "coin": "Hidden coin",
    "estimates": "Estimates",
    "above": "Above a line",
    "draw": "Draw a prior",
    "priors": "Two priors",
    "groups": "A/B test",
}


_HEADS = {f"{rate * 100}% heads": rate for rate in THREE_RATES}
THREE_COINS = Model(
    dict(zip(_HEADS, (1, 4, 1), strict=True)),
    {"toss": {"heads": _HEADS, "tails": {coin: 1 - rate for coin, rate in _HEADS.items()}}},
)


@dataclass(frozen=True)
class Rate(Kind):
    key = "rate"
    page = "bayesviz.lessons.rate.rate_page.RatePage"
    exhibits = ("order", "estimates", "next", "overruling")
    own_views = tuple(TABS)
    setting_parameters = PARAMETERS
    observable = False
    has_table = False

    @property
    def settings(self) -> Sequence[Setting]:
        return settings.SETTINGS

    @property
    def why_no_table(self) -> str:
        return "This lesson has a hypothesis for every rate, so no table can hold it. Its link holds all its numbers."

    @property
    def model(self) -> Model:
        return THREE_COINS

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        """Where the walk-through starts: the prior in three kinds of coin, and one toss."""
        prior = dict(zip(THREE_COINS.prior, RateBeliefs(numbers.settings).three_kinds, strict=True))
        return cast("Update[N]", Update(prior, THREE_COINS.given(toss="heads").clues, check=False))


KIND = Rate
