"""A table learned from and tested: all the counting. None of it depends on the tuning."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias

import pandas as pd

from bayesviz.exact import at_most, require
from bayesviz.learn import splits
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.data_limits import MOST_COUNTS
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.learned import size_of
from bayesviz.learn.notes import counted
from bayesviz.learn.roles import Roles
from bayesviz.learn.scoring import SMOOTHINGS, Score, Trial
from bayesviz.learn.tuning import Tuning

Method: TypeAlias = Literal["share", "folds", "each", "training", "column", "file"]


@dataclass(frozen=True)
class Plan:
    """What to learn, and how to test it."""

    model: str = "multinomial"
    ddof: int = 1
    unknown: tuple[str, ...] = ()  # labels that stand for no label
    method: Method = "share"
    is_chosen: bool = True  # if not, a small table is tested by leaving one out instead
    share: float = splits.HELD_OUT
    folds: int = splits.FOLDS
    seed: int = 0
    column: str = ""  # the rows that have `value` in this column are the test rows
    value: str = ""


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Each row has one classifier: the one that was tested on it, or else `classifier`."""

    data: Dataset
    plan: Plan
    classifier: Classifier  # of every row, unless the visitor set some apart for testing
    trials: list[Trial]
    own_rows: int  # a test file's rows are numbered on from here
    untested: str = ""  # why there is no trial

    @classmethod
    def of(cls, table: pd.DataFrame, roles: Roles, plan: Plan, test: pd.DataFrame | None = None) -> Evaluation:
        """`test` is the test file, as `read_test_file` gives it."""
        if plan.method == "column" and plan.value:
            require(plan.column, table.columns, "column")
            roles = replace(roles, ignored=(*roles.ignored, plan.column))
        data = Dataset.of(table, roles, plan.unknown)
        classifier = data.train(plan.model, ddof=plan.ddof)
        if test is not None and plan.method == "file":
            data = data.with_test_rows(test)
        cases = int(data.row_weights.sum())
        if not plan.is_chosen and cases <= splits.MOST_ONE_BY_ONE and cases * size_of(classifier) <= MOST_COUNTS:
            plan = replace(plan, method="each")
        evaluation = cls(data, plan, classifier, [], len(table))
        try:
            trials = evaluation._trials(table)
        except ValueError as error:
            return replace(evaluation, untested=str(error))
        set_apart = plan.method in ("column", "file")
        return replace(
            evaluation, trials=trials, classifier=trials[0].classifier if set_apart else evaluation.classifier
        )

    def _trials(self, table: pd.DataFrame) -> list[Trial]:
        data, plan = self.data, self.plan
        groups: Sequence[Collection[int]]
        match plan.method:
            case "training":
                return [Trial.on_rows(data, self.classifier)]
            case "share":
                groups = [splits.held_out(data, plan.share, plan.seed)]
            case "folds":
                at_most(MOST_COUNTS, plan.folds * size_of(self.classifier), "counts for so many folds")
                groups = splits.folds(data, plan.folds, plan.seed)
            case "each":
                groups = splits.one_by_one(data)
                at_most(MOST_COUNTS, len(groups) * size_of(self.classifier), "counts for leaving one out")
            case "column" if plan.value:
                groups = [splits.rows_with(data, table[plan.column].tolist(), plan.value)]
            case "column":
                raise ValueError("Choose the column that marks the test rows, and the value that they have.")
            case "file" if data.rows[-1] > self.own_rows:
                return [Trial.on_rows(data.only(row for row in data.rows if row > self.own_rows), self.classifier)]
            case "file" if self.test_rows:
                raise ValueError("The test file’s rows have no labels to score against, among the classes learned.")
            case "file":
                raise ValueError("Upload a test file with the same columns. It need not have labels.")
        return Trial.holding_out(data, self.classifier, groups)

    @property
    def test_rows(self) -> int:
        """How many rows the test file has."""
        return self.data.last_row - self.own_rows

    def holding_out(self, row: int | None) -> Trial | None:
        """The trial whose classifier never saw this row, if there is one."""
        trials = self.trials if row and self.plan.method != "training" else []
        return next((trial for trial in trials if row in trial.rows), None)

    def classifier_for(self, row: int | None) -> Classifier:
        trial = self.holding_out(row)
        return trial.classifier if trial else self.classifier

    def weights_learned(self, classifier: Classifier) -> dict[int, int]:
        """The rows that one of this evaluation's classifiers learned from, and how many cases of each."""
        cases = dict(zip(self.data.rows, self.data.row_weights.tolist(), strict=True))
        for trial in self.trials:
            if trial.classifier is classifier and self.plan.method != "training":
                for row, held in zip(trial.rows.tolist(), trial.weights.tolist(), strict=True):
                    cases[row] -= held
        return {row: count for row, count in cases.items() if count}

    def learned_from(self, classifier: Classifier) -> str:
        """The same in words: "all 14 rows", or "the 11 rows not held out"."""
        rows = counted(int(classifier.sizes.sum()), self.data.unit)
        if classifier is self.classifier:
            return (
                f"the {rows} for training" if self.trials and self.plan.method in ("column", "file") else f"all {rows}"
            )
        fold = [trial.classifier for trial in self.trials].index(classifier) + 1
        return f"the {rows} outside fold {fold}" if self.plan.method == "folds" else f"the {rows} not held out"

    def row_name(self, row: int) -> str:
        return f"Row {row:,}" if row <= self.own_rows else f"Test row {row - self.own_rows:,}"

    def score(self, tuning: Tuning) -> Score:
        return Score.of(self.trials, tuning)

    def accuracies(self, tuning: Tuning) -> dict[float, Fraction]:
        """By smoothing."""
        return {stop: self.score(replace(tuning, smoothing=Fraction(str(stop)))).accuracy for stop in SMOOTHINGS}
