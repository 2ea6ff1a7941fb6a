"""Predictions as a CSV file."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from bayesviz.learn.evaluation import Evaluation
from bayesviz.learn.logs import posteriors
from bayesviz.learn.tuning import Tuning
from bayesviz.theorem.exports.csv_text import csv_text


def predictions_csv(evaluation: Evaluation, tuning: Tuning) -> str:
    """Each row with all its columns, what it is called, its posteriors, and what its classifier learned from.

    With a test file, the rows are that file's. Where every class is impossible, the prediction is empty.
    """
    return csv_text(_rows(evaluation, tuning))


def _rows(evaluation: Evaluation, tuning: Tuning) -> Iterator[list[str]]:
    first = evaluation.own_rows if evaluation.test_rows else 0
    table, classes = evaluation.data.every_row.loc[first + 1 :], evaluation.data.classes
    classifier = evaluation.classifier
    logs = tuning.applied(classifier).log_joints(classifier.encode(evaluation.data.cases_in(table)))
    source, held = np.full(len(table), evaluation.learned_from(classifier), object), np.zeros(len(table), int)
    for trial in reversed(evaluation.trials):  # a row with cases in several folds has the first fold's prediction
        places = trial.rows - first - 1
        logs[places], source[places] = trial.log_joints(tuning), evaluation.learned_from(trial.classifier)
        held[places] = trial.weights * (evaluation.plan.method != "training")
    holding = list(map(_holding, held.tolist(), evaluation.data.weights.loc[table.index].tolist()))
    others = evaluation.data.others.loc[table.index]
    table = pd.concat([others.loc[:, (others != "").any()], table], axis=1)
    added = ["row", "held out", "predicted", *(f"P({name})" for name in classes), "learned from"]
    number, *results = (f"{name} (added)" if name in table else name for name in added)
    yield [number, *table, *results]
    records = zip(*(table[name].tolist() for name in table), strict=True)
    for place, (cells, call, shares) in enumerate(zip(records, tuning.calls(logs), posteriors(logs), strict=True)):
        answer = [classes[call], *(f"{share:.10g}" for share in shares)] if call >= 0 else [""] * (len(classes) + 1)
        yield [str(place + 1), *cells, holding[place], *answer, source[place]]


def _holding(held: int, cases: int) -> str:
    return "no" if not held else "yes" if held == cases else f"{held} of {cases}"
