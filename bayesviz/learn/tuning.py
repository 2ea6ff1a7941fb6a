"""What can be changed without counting again: the smoothing, the prior and the threshold."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

import numpy as np

from bayesviz.learn.classifier import TIE, Classifier, winners
from bayesviz.learn.counting import Array
from bayesviz.live import log

EVEN = Fraction(1, 2)
AnyClassifier = TypeVar("AnyClassifier", bound=Classifier)


@dataclass(frozen=True)
class Tuning:
    smoothing: Fraction = Fraction(1)
    prior: tuple[tuple[str, Fraction], ...] = ()  # if empty, each class's share of the rows learned from
    threshold: Fraction = EVEN  # of two classes, the positive one is called when its posterior is above this
    positive: int = 1  # that class's place

    def applied(self, classifier: AnyClassifier) -> AnyClassifier:
        return classifier.smoothed(self.smoothing).with_prior(dict(self.prior) or None)

    def calls(self, log_joints: Array) -> Array:
        """The place of the class that each row is called, or −1 if the row is impossible under every class."""
        likeliest = winners(log_joints)
        if log_joints.shape[1] != 2:
            return likeliest
        called = np.where(self.passes(self.log_odds(log_joints)), self.positive, 1 - self.positive)
        return np.where(likeliest < 0, -1, called)

    def log_odds(self, log_joints: Array) -> Array:
        """Of the positive class against the other. NaN where both are impossible."""
        with np.errstate(invalid="ignore"):
            return log_joints[:, self.positive] - log_joints[:, 1 - self.positive]

    def passes(self, log_odds: Array) -> Array:
        """Which rows are called positive. One that is just on the threshold goes to the first class."""
        if self.threshold in (0, 1):
            return np.full(len(log_odds), self.threshold == 0)
        level = log(self.threshold / (1 - self.threshold))
        return log_odds > level + TIE if self.positive else log_odds >= level - TIE
