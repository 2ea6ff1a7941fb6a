"""How well the scores of two classes stand apart, whatever the threshold."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from bayesviz.learn.counting import Array, totals
from bayesviz.learn.scoring import Score
from bayesviz.learn.tuning import Tuning

PLACES = 9  # log odds that agree to this many differ only by rounding


@dataclass(frozen=True, eq=False)
class Ranking:
    """The log odds of the positive class, sorted, for the rows of each class. Impossible rows have none."""

    positives: Array
    negatives: Array
    weights: tuple[Array, Array]  # how many cases each of them stands for

    @classmethod
    def of(cls, score: Score, tuning: Tuning) -> "Ranking":
        log_odds, positive = tuning.log_odds(score.log_joints), score.truth == tuning.positive
        possible = ~np.isnan(log_odds)
        order = np.argsort(log_odds)
        first, second = order[(possible & positive)[order]], order[(possible & ~positive)[order]]
        return cls(log_odds[first], log_odds[second], (score.weights[first], score.weights[second]))

    @property
    def sizes(self) -> tuple[int, int]:
        """How many cases are positive, and how many negative."""
        return int(self.weights[0].sum()), int(self.weights[1].sum())

    def called_positive(self, tuning: Tuning) -> tuple[int, int]:
        """The true positives and the false positives, at a tuning's threshold."""
        true, false = (int(weights[tuning.passes(rows)].sum()) for rows, weights in self._groups)
        return true, false

    @property
    def _groups(self) -> list[tuple[Array, Array]]:
        return [(self.positives, self.weights[0]), (self.negatives, self.weights[1])]

    @property
    def roc(self) -> list[tuple[float, float]]:
        """The ROC curve's points from (0, 0) to (1, 1): the false-positive rate, then the true-positive rate."""
        false, true = self._passing()
        return list(zip((false / false[-1]).tolist(), (true / true[-1]).tolist(), strict=True))

    @property
    def area(self) -> Fraction:
        """Under the ROC curve. It is the chance that a positive row outscores a negative one, with ties as halves."""
        false, true = self._passing()
        return Fraction(int((np.diff(false) * (true[1:] + true[:-1])).sum()), 2 * int(false[-1]) * int(true[-1]))

    def histograms(self, edges: Array) -> tuple[Array, Array]:
        """The positive rows between each pair of edges, and the negative ones. The end bars take in the rest."""
        positives, negatives = (
            totals(np.searchsorted(edges[1:-1], rows), weights, len(edges) - 1) for rows, weights in self._groups
        )
        return positives, negatives

    def _passing(self) -> tuple[Array, Array]:
        """How many negative rows and positive rows are at or above each score, from the highest down."""
        levels = np.unique(np.concatenate([self.positives, self.negatives]).round(PLACES))
        true, false = (
            np.append(0, totals(np.searchsorted(levels, rows.round(PLACES)), weights, len(levels))[::-1].cumsum())
            for rows, weights in self._groups
        )
        return false, true
