"""Public files as people download them, against the results that scikit-learn gave."""

import json
from dataclasses import replace

import pytest

from bayesviz.learn import read_table
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.files.table_file import TableFile
from bayesviz.learn.logs import underflows
from bayesviz.learn.roles import Roles
from bayesviz.learn.scoring import Trial
from bayesviz.learn.tuning import Tuning

MEASURES = ("bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g")
ONLY_MEASURES = {"ignored": ("island", "sex", "year")}
TEXT_RUNS = [
    *(
        f"{file}-w1-{model}-a1"
        for file in ("uci", "kaggle", "kaggle-joined")
        for model in ("multinomial", "bernoulli", "presence")
    ),
    "uci-w1-multinomial-a0.1",
    "uci-w1-presence-a0.01",
]
TABLE_RUNS = {
    "votes-question-is-a-value": {},
    "votes-question-skipped": {"missing": ("?",)},
    "penguins-numeric": ONLY_MEASURES,
    "penguins-mixed": {"ignored": ("year",)},
    "penguins-gaussiannb-default": ONLY_MEASURES,
    "iris": {},
    "tennis": {},
}


@pytest.fixture(scope="module")
def runs(data):
    return {run["id"]: run for run in json.loads((data / "expected.json").read_text())["runs"]}


def dataset_of(path, tails=True, **roles):
    table = TableFile.read(path, tails=tails).table
    return Dataset.of(table, replace(Roles.guess(table), **roles))


def check(run, dataset, model="multinomial", smoothing=1):
    trial = Trial.of(dataset, dataset.rows[4::5], model, ddof=0)
    score, classifier, classes = trial.score(Tuning(smoothing)), trial.classifier.smoothed(smoothing), run["classes"]
    assert (score.correct, score.wrong) == (run["correct"], run["wrong_rows"])
    assert [[len(score.confusion[true][name]) for name in classes] for true in classes] == run[
        "confusion_true_by_predicted"
    ]
    if run["computed_by"] != "GaussianNB":  # which adds to the variance
        for row, shares in run["first_held_out"].items():
            posterior = classifier.given(dataset.case(int(row))).posterior
            assert [float(posterior[name]) for name in classes] == pytest.approx(shares, rel=1e-8, abs=0)
    return classifier


@pytest.mark.parametrize("name", TEXT_RUNS)
def test_text_runs(data, runs, name):
    run, (*_, model, smoothing) = runs[name], name.split("-")
    classifier = check(run, dataset_of(data / run["file"], tails="joined" in name), model, smoothing[1:])
    assert len(classifier.vocabulary) == run["vocabulary"]
    for message, share in run["p_spam"].items():
        assert float(classifier.given(message).posterior["spam"]) == pytest.approx(share, rel=1e-8, abs=0)


@pytest.mark.parametrize("name", TABLE_RUNS)
def test_table_runs(data, runs, name):
    check(runs[name], dataset_of(data / runs[name]["file"], **TABLE_RUNS[name]))


def test_no_run_is_left_out(runs):
    assert runs.keys() == {*TEXT_RUNS, *TABLE_RUNS}


@pytest.mark.parametrize(
    ("file", "rows", "roles"),
    [
        ("SMSSpamCollection", 5574, Roles("column 1", "column 2", ignored=("column 2",))),
        ("spam.csv", 5572, Roles("v1", "v2", ignored=("v2",))),
        ("house-votes-84.data", 435, Roles("column 1")),
        ("penguins.csv", 344, Roles("species", numeric=MEASURES, missing=("NA",))),
        ("iris.data", 150, Roles("column 5", numeric=("column 1", "column 2", "column 3", "column 4"))),
        ("play_tennis.csv", 14, Roles("Play", ignored=("SAMPLE ID",))),
    ],
)
def test_every_row_is_read_and_every_role_guessed(data, file, rows, roles):
    dataset = dataset_of(data / file)
    assert (len(dataset.rows), dataset.roles) == (rows, roles)


def test_stray_quote_marks_stay_in_their_messages(data):
    lines = (data / "SMSSpamCollection").read_text(encoding="utf-8").rstrip("\n").split("\n")
    assert read_table(data / "SMSSpamCollection")["column 2"].tolist() == [
        line.split("\t")[1].strip() for line in lines
    ]


def test_the_longest_message_underflows(data):
    dataset = dataset_of(data / "SMSSpamCollection")
    assert underflows(dataset.train().given(dataset.case(1086)).log_joint) == ["ham", "spam"]
