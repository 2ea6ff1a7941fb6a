"""The numbers of the lesson on estimating a rate, and all that follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Update
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.columns_of_rates import even_rates, grid_update, slices
from bayesviz.lessons.rate.tosses import seeded_heads
from bayesviz.live import Number, floor, maximum, real, rounded, share
from bayesviz.theorem.order import Belief, Order
from bayesviz.theorem.problem import posterior_or_zero

THREE_RATES = Fraction(1, 4), Fraction(1, 2), Fraction(3, 4)
BETA_TABS = "curves estimates above", "coin", "priors", "groups"  # those with the same updates share a string
DRAWN_LEVELS = 25  # the height of a drawn column is a whole number up to this
DRAWN_ORDER = Order({f"{percent}%": Fraction(percent) for percent in range(101)}, after="%")
DRAWN_NAMES = [f"height at {name}" for name in DRAWN_ORDER.values]


@dataclass(frozen=True)
class RateBeliefs:
    settings: Mapping[str, Number]  # by their names in the link

    @cached_property
    def update(self) -> BetaUpdate:
        return BetaUpdate(Beta(self.settings["a"], self.settings["b"]), self.settings["yes"], self.settings["no"])

    @property
    def level(self) -> Number:
        return self.settings["level"]

    @property
    def line(self) -> Number:
        return self.settings["line"]

    @cached_property
    def with_second_prior(self) -> BetaUpdate:
        return BetaUpdate(Beta(self.settings["a2"], self.settings["b2"]), self.update.yes, self.update.no)

    @cached_property
    def second_group(self) -> BetaUpdate:
        return BetaUpdate(self.update.prior, self.settings["yes2"], self.settings["no2"])

    def updates(self, tab: str) -> dict[str, BetaUpdate]:
        """Those that a tab draws, each with its name if there are two. "Draw a prior" has `drawn_update` instead."""
        match tab:
            case "coin":
                return {"": self.hidden_coin}
            case "priors":
                return {"Prior 1": self.update, "Prior 2": self.with_second_prior}
            case "groups":
                return {"Group A": self.update, "Group B": self.second_group}
        return {"": self.update}

    @cached_property
    def three_kinds(self) -> list[Number]:
        """The prior's three thirds, rounded to thirtieths so that the square has whole numbers to count."""
        weights = [maximum(rounded(area * 30), 1) for area in slices(self.update.prior, 3)]
        return [share(weight, sum(weights)) for weight in weights]

    @cached_property
    def hidden_rate(self) -> Number:
        """A whole percentage from 9 to 91, which jumps about from one coin to the next."""
        mixed = self.settings["coin"] * 51 + 53
        return share(9 + mixed - 83 * floor(share(mixed, 83)), 100)

    @cached_property
    def hidden_coin(self) -> BetaUpdate:
        heads = seeded_heads(self.settings["coin"], self.hidden_rate, self.settings["tosses"])
        return BetaUpdate(self.update.prior, heads, self.settings["tosses"] - heads)

    @cached_property
    def drawn(self) -> dict[str, Number]:
        return {name: self.settings[name] for name in DRAWN_NAMES}

    @cached_property
    def drawn_update(self) -> Update[Number]:
        heights = [real(height) for height in self.drawn.values()]
        return grid_update(even_rates(len(heights)), heights, self.update.yes, self.update.no)

    @cached_property
    def drawn_posterior(self) -> Belief:
        """Its values are percentages."""
        return DRAWN_ORDER.belief(posterior_or_zero(self.drawn_update))
