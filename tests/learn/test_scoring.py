import csv
import io
import pickle
from collections import Counter
from fractions import Fraction

import pandas as pd
import pytest

from bayesviz.learn import read_table
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.evaluation import Evaluation, Plan
from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.predictions import predictions_csv
from bayesviz.learn.roles import Roles
from bayesviz.learn.scoring import Trial
from bayesviz.learn.splits import folds, held_out
from bayesviz.learn.tuning import Tuning


def messages(texts, labels):
    return Dataset.of(pd.DataFrame({"text": texts, "label": list(labels)}), Roles("label", "text"))


@pytest.fixture
def trial():
    return Trial.of(messages(["a", "a", "b", "a", "a", "b", "a b"], "AABABBB"), [4, 5, 6, 7])


def test_the_split_is_seeded_and_stratified():
    dataset = messages(["x"] * 101, "A" * 80 + "B" * 20 + "C")
    assert Counter(dataset.only(held_out(dataset)).labels) == {"A": 16, "B": 4}
    assert held_out(dataset, seed=1) == held_out(dataset, seed=1) != held_out(dataset, seed=2)


def test_scores(trial):
    score = pickle.loads(pickle.dumps(trial)).score()
    assert (score.accuracy, score.commonest, score.baseline, score.wrong) == (
        Fraction(1, 2),
        "A",
        Fraction(1, 4),
        [5, 7],
    )
    assert score.confusion == {"A": {"A": [4], "B": []}, "B": {"A": [5, 7], "B": [6]}}
    assert (score.precision, score.recall) == ({"A": Fraction(1, 3), "B": 1}, {"A": 1, "B": Fraction(1, 3)})
    assert score.calibration[-1] == (0.8, 0.9, 2, pytest.approx(9 / 11), Fraction(1, 2))


def test_an_impossible_row_counts_as_wrong(trial):
    assert trial.score(Tuning(0)).confusion["B"] == {"A": [5], "B": [6], None: [7]}


def test_accuracy_against_smoothing(trial):
    assert [trial.score(Tuning(smoothing)).accuracy for smoothing in (1, 100)] == [Fraction(1, 2), Fraction(1, 4)]
    assert trial.score(Tuning(100)).precision["B"] is None


def test_too_few_rows_to_hold_any_out():
    dataset = messages(["a", "b"], "AB")
    with pytest.raises(ValueError, match="too few rows"):
        Trial.of(dataset, held_out(dataset))


def test_folds_share_out_each_class_and_keep_a_lone_row():
    dataset = messages(["x"] * 31, "A" * 20 + "B" * 10 + "C")
    dealt = folds(dataset, 5)
    assert sorted(row for fold in dealt for row in fold) == list(range(1, 31))
    assert [Counter(dataset.only(fold).labels) for fold in dealt] == [{"A": 4, "B": 2}] * 5
    with pytest.raises(ValueError, match="4 rows cannot be dealt into 5 folds"):
        folds(messages("abcd", "AABB"), 5)


def test_predictions_stay_text_in_a_spreadsheet():
    table = pd.DataFrame({"text": ["=1+1", "@b", "1 b"], "label": ["+", "=B", "+"], "set": ["a", "a", "b"]})
    evaluation = Evaluation.of(table, Roles("label", "text"), Plan(method="column", column="set", value="b"))
    source = "the 2 rows for training"
    assert list(csv.reader(io.StringIO(predictions_csv(evaluation, Tuning(0)).removeprefix("\ufeff")))) == [
        ["row", "set", "text", "label", "held out", "predicted", "P(+)", "P(=B)", "learned from"],
        ["1", "a", "'=1+1", "'+", "no", "'+", "1", "0", source],
        ["2", "a", "'@b", "'=B", "no", "'=B", "0", "1", source],
        ["3", "b", "1 b", "'+", "yes", "", "", "", source],
    ]


@pytest.mark.parametrize(("name", "best"), [("Weather", "No"), ("Eight messages", "spam"), ("Penguins", "Chinstrap")])
def test_the_examples_need_no_help(name, best):
    table = read_table(EXAMPLES[name].data)
    dataset = Dataset.of(table, Roles.guess(table))
    assert dataset.train().given(EXAMPLES[name].case).best == [best]
    assert Trial.of(dataset, held_out(dataset)).score().calibration
