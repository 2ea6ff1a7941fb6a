"""Cases drawn at random on a problem's square: across by the prior, and then up by the likelihood."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from bayesviz.live import Number, Text, clamp, digits, maximum, real, share, sqrt, where
from bayesviz.live.draws import count_within
from bayesviz.theorem.problem import Column, Problem

MOST_DRAWS = 100_000
STEADY = 100  # kept draws that give a share to within about ten points
NO_SHARE = "no share yet"


@dataclass(frozen=True)
class Simulation:
    """Under densities, a draw fits with a chance relative to the largest, which leaves the posterior as it is."""

    problem: Problem  # with its true heights
    seed: Number
    draws: Number

    @cached_property
    def boxes(self) -> list[tuple[Column, tuple[Number, Number, Number]]]:
        """Each column, with the left, right and top of its part that fits the evidence."""
        columns = self.problem.columns
        edges = pairwise([0.0, *map(real, accumulate(column.prior for column in columns))])
        return [(column, (*span, real(column.height))) for column, span in zip(columns, edges, strict=True)]

    @cached_property
    def counts(self) -> dict[str, Number]:
        """The draws that fit the evidence, by hypothesis."""
        return {column.name: count_within(self.seed, self.draws, *box) for column, box in self.boxes}

    @cached_property
    def kept(self) -> Number:
        return sum(self.counts.values())

    @property
    def asked(self) -> Number:
        return self.counts[self.problem.asked_name]

    @property
    def share_text(self) -> Text:
        return where(self.kept > 0, digits.percent(share(self.asked, self.kept)), NO_SHARE)

    @cached_property
    def band(self) -> tuple[Number, Number]:
        """Where the share of this many kept draws falls about 19 times in 20. Half a draw allows for whole counts."""
        exact, kept = real(self.problem.asked.posterior), maximum(real(self.kept), 0.5)
        reach = 1.96 * sqrt(exact * (1 - exact) / kept) + 0.5 / kept
        return clamp(exact - reach, 0.0, 1.0), clamp(exact + reach, 0.0, 1.0)

    @property
    def draws_for_each(self) -> Number:
        """How many draws it takes, on average, for one to fit the evidence."""
        return share(1, self.problem.left)
