"""Everything that is counted from a table. None of it depends on the smoothing."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

import pandas as pd

from bayesviz.learn.classifier import Classifier
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.predictions import predictions_csv
from bayesviz.learn.roles import Roles
from bayesviz.learn.scoring import HELD_OUT, Trial, held_out


@dataclass(frozen=True)
class Plan:
    model: str = "multinomial"
    ddof: int = 1
    share: float = HELD_OUT
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Study:
    data: Dataset
    classifier: Classifier  # of every row
    trial: Trial | None  # None if no row can be spared
    accuracies: dict[float, Fraction]  # by smoothing
    untested: str = ""  # why there is no trial

    @classmethod
    def of(cls, table: pd.DataFrame, roles: Roles, plan: Plan) -> Study:
        data = Dataset.of(table, roles)
        classifier = data.train(plan.model, ddof=plan.ddof)
        try:
            trial = Trial.of(data, held_out(data, plan.share, plan.seed), plan.model, plan.ddof)
        except ValueError as error:
            return cls(data, classifier, None, {}, str(error))
        return cls(data, classifier, trial, trial.accuracies())

    def holds_out(self, row: int | None) -> bool:
        return bool(self.trial and row and row in self.trial.rows)

    def classifier_for(self, row: int | None) -> Classifier:
        """A held-out row is explained by the classifier that was scored on it, which never saw it."""
        return self.trial.classifier if self.trial and self.holds_out(row) else self.classifier

    def predictions(self, smoothing: object) -> bytes:
        """By the classifier that was scored, so that the file agrees with the scores."""
        judge, held = (self.trial.classifier, self.trial.rows.tolist()) if self.trial else (self.classifier, [])
        return predictions_csv(self.data, judge.smoothed(smoothing), held)
