"""How well the scores of two classes stand apart, whatever the threshold."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from bayesviz.learn.counting import Array
from bayesviz.learn.scoring import Score
from bayesviz.learn.tuning import Tuning

PLACES = 9  # log odds that agree to this many differ only by rounding


@dataclass(frozen=True, eq=False)
class Ranking:
    """The log odds of the positive class, sorted, for the rows of each class. Impossible rows have none."""

    positives: Array
    negatives: Array

    @classmethod
    def of(cls, score: Score, tuning: Tuning) -> "Ranking":
        log_odds, positive = tuning.log_odds(score.log_joints), score.truth == tuning.positive
        possible = ~np.isnan(log_odds)
        return cls(np.sort(log_odds[possible & positive]), np.sort(log_odds[possible & ~positive]))

    def called_positive(self, tuning: Tuning) -> tuple[int, int]:
        """The true positives and the false positives, at a tuning's threshold."""
        return int(tuning.passes(self.positives).sum()), int(tuning.passes(self.negatives).sum())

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
            np.bincount(np.searchsorted(edges[1:-1], rows), minlength=len(edges) - 1)
            for rows in (self.positives, self.negatives)
        )
        return positives, negatives

    def _passing(self) -> tuple[Array, Array]:
        """How many negative rows and positive rows are at or above each score, from the highest down."""
        groups = self.negatives.round(PLACES), self.positives.round(PLACES)
        levels = np.unique(np.concatenate(groups))[::-1]
        false, true = (np.append(0, len(rows) - np.searchsorted(rows, levels)) for rows in groups)
        return false, true
