"""A table with a column of frequencies is the same as that table with its rows repeated."""

import itertools
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB

from bayesviz import TableClassifier, TextClassifier, read_table
from bayesviz.learn import splits
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.evaluation import Evaluation, Plan
from bayesviz.learn.ranking import Ranking
from bayesviz.learn.roles import Roles
from bayesviz.learn.scoring import Trial
from bayesviz.learn.text_classifier import MODELS
from bayesviz.learn.tuning import Tuning

# R's datasets::Titanic, from Dawson 1995, as as.data.frame() lists it
DIED = [0, 0, 35, 0, 0, 0, 17, 0, 118, 154, 387, 670, 4, 13, 89, 3]
LIVED = [5, 11, 13, 0, 1, 13, 14, 0, 57, 14, 75, 192, 140, 80, 76, 20]
LEVELS = ["No", "Yes"], ["Child", "Adult"], ["Male", "Female"], ["1st", "2nd", "3rd", "Crew"]
TITANIC = pd.DataFrame(itertools.product(*LEVELS), columns=["Survived", "Age", "Sex", "Class"])
TITANIC = TITANIC[["Class", "Sex", "Age", "Survived"]].assign(Freq=DIED + LIVED)
LADY = {"Class": "1st", "Sex": "Female", "Age": "Adult"}


def drawn(seed):
    draw = np.random.default_rng(seed)
    columns = {"x": draw.normal(size=30), "kind": draw.integers(3, size=30), "label": list("ab") * 15}
    return pd.DataFrame(columns).assign(times=[1, 1, *draw.integers(6, size=28)])


def repeated(table, times):
    return table.loc[table.index.repeat(times)]


@pytest.mark.parametrize("name", ["Freq", "count", "n", "Frequency", "weight", "Number of cases"])
def test_the_titanic(name):
    frame = TITANIC.rename(columns={"Freq": name})
    for table in (frame, read_table(frame.to_csv().encode())):
        classifier = TableClassifier(table, "Survived")
        assert float(classifier.given(LADY).posterior["Yes"]) == pytest.approx(0.8995, abs=5e-5)
        assert classifier.score(table) == 1713 / 2201 and f"“{name}” is taken for frequencies" in classifier.notes[-1]
        assert classifier.given(table.iloc[28]) == classifier.given(LADY)


def test_the_guess_can_be_overruled():
    for options in ({"weights": False}, {"numeric": ["Freq"]}):
        classifier = TableClassifier(TITANIC, "Survived", **options)
        assert (classifier.sizes.tolist(), classifier.columns["Freq"].means[0]) == ([16, 16], 1490 / 16)
    table = TITANIC.rename(columns={"Freq": "people"})
    for weights in ("people", table["people"]):
        classifier = TableClassifier(table, "Survived", weights=weights)
        assert (classifier.sizes.tolist(), list(classifier.columns)) == ([1490, 711], list(LADY))


def test_r_s_frequencies_outlast_a_dropped_column():
    assert TableClassifier(TITANIC.drop(columns="Age"), "Survived").sizes.sum() == 2201


@pytest.mark.parametrize("name", ["weight", "count", "n", "frequency", "Freq"])
def test_a_measurement_with_such_a_name_is_no_frequency(name):
    draw = np.random.default_rng(0)
    table = pd.DataFrame({name: draw.integers(50, 90, 12), "label": list("ab") * 6})
    others = [{}, {"height": draw.integers(150, 200, 12)}, *([] if name == "Freq" else [{"sex": list("mmff") * 3}])]
    for other in others:
        roles = Roles.guess(table.assign(**other), "label")
        assert roles.weights is None and name in roles.numeric


def test_counts_that_may_be_frequencies_are_noted():
    table = read_table(b"age,label,count\n20,a,4\n22,a,7\n25,a,2\n25,b,1\n30,b,8\n34,b,3\n")
    assert table.attrs["weights"] is None and "choose it as the weights" in table.attrs["notes"][0]


def test_shares_are_not_taken_for_frequencies_in_silence():
    assert "choose it as the weights" in Roles.guess(TITANIC.assign(Freq=TITANIC["Freq"] / 2201)).notes["Freq"]


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        ([1.5] * 32, "Row 1 has “1.5”"),
        ([1, -1] * 16, "Row 2"),
        ([1], "32 rows but 1"),
        ([10**9] * 32, "Too many cases"),
    ],
)
def test_bad_weights_name_their_cause(weights, cause):
    with pytest.raises(ValueError, match=cause):
        TableClassifier(TITANIC, "Survived", weights=weights)


@pytest.mark.parametrize("seed", range(3))
def test_against_scikit_learns_sample_weight(seed):
    table = drawn(seed)
    labels, times, counts = (
        table["label"],
        table["times"],
        pd.DataFrame(np.random.default_rng(seed).poisson(1, (30, 4))),
    )
    pairs = [
        (
            TableClassifier(table[["x", "label"]], "label", ddof=0, weights=times),
            GaussianNB(var_smoothing=0),
            table[["x"]],
        ),
        (TableClassifier(table[["kind", "label"]], "label", weights=times), CategoricalNB(), table[["kind"]]),
        (TextClassifier(counts, labels, weights=times), MultinomialNB(), counts),
        (TextClassifier(counts, labels, "bernoulli", weights=times), BernoulliNB(), counts),
    ]
    for ours, theirs, cases in pairs:
        theirs.fit(cases, labels, sample_weight=times)
        assert ours.predict_proba(cases).to_numpy() == pytest.approx(theirs.predict_proba(cases), rel=1e-9)
        assert ours.score(cases, labels, times) == pytest.approx(theirs.score(cases, labels, times))


@pytest.mark.parametrize("model", MODELS)
def test_messages_count_as_often_as_they_occur(model):
    table = pd.DataFrame({"text": ["win cash", "never sent", "see you", "win now now"], "label": list("soht")})
    times = [3, 0, 2, 1]
    ours, plain = TextClassifier(table["text"], table["label"], model, weights=times), repeated(table, times)
    assert ours.given("win never now") == TextClassifier(plain["text"], plain["label"], model).given("win never now")


@pytest.mark.parametrize("seed", range(3))
def test_a_trial_is_that_of_the_repeated_rows(seed):
    table, roles = drawn(seed), Roles("label", numeric=("x",), weights="times")
    data = Dataset.of(table, roles)
    held = splits.held_out(data, 0.3, seed)
    trial, tested = Trial.of(data, held), [held.get(row, 0) for row in range(1, 31)]
    plain = table.drop(columns="times")
    afresh, test = TableClassifier(repeated(plain, table["times"] - tested), "label"), repeated(plain, tested)
    score, called = trial.score(), afresh.predict(test)
    assert float(score.accuracy) == pytest.approx(afresh.score(test)) and score.size == len(test)
    cells = {(true, call): count for true, calls in score.counts.items() for call, count in calls.items() if count}
    assert cells == Counter(zip(test["label"], called, strict=True))
    area = roc_auc_score(test["label"], afresh.predict_proba(test)["b"])
    assert float(Ranking.of(score, Tuning()).area) == pytest.approx(area)
    assert sum(band.rows for band in score.calibration) == sum(Ranking.of(score, Tuning()).sizes) == len(test)


def test_shares_and_folds_deal_out_cases_without_repeating_rows():
    table = TITANIC.assign(Freq=TITANIC["Freq"] * 400_000)
    roles = Roles.guess(table, "Survived")
    share = Evaluation.of(table, roles, Plan())
    assert share.score(Tuning()).actual == {"No": 1490 * 80_000, "Yes": 711 * 80_000}
    assert sum(share.weights_learned(share.trials[0].classifier).values()) == 2201 * 320_000
    score = Evaluation.of(table, roles, replace(Plan(), method="folds")).score(Tuning())
    assert (score.size, score.correct) == (2201 * 400_000, 1713 * 400_000)


def test_a_complete_grid_has_frequencies_under_any_name():
    grid = pd.DataFrame(itertools.product("ABC", "MF", ["in", "out"]), columns=["Dept", "Sex", "Outcome"])
    table = read_table(grid.assign(Students=[512, 313, 89, 19, 353, 207, 17, 8, 120, 205, 202, 391]).to_csv().encode())
    classifier = TableClassifier(table, "Outcome")
    assert classifier.prior["in"] == Fraction(1293, 2436) and "If it is a measurement" in classifier.notes[-1]
    assert TableClassifier(table, "Outcome", weights=False).prior["in"] == Fraction(1, 2)


@pytest.mark.parametrize(("name", "last"), [("yield", 80), ("yield (kg)", 800)])
def test_an_experiments_response_stays_a_measurement_with_a_note(name, last):
    grid = pd.DataFrame(itertools.product(["hot", "cold"], ["wet", "dry"], "AB"), columns=["air", "soil", "seed"])
    roles = Roles.guess(grid.assign(**{name: [61, 73, 55, 67, 51, 84, 46, last]}), "seed")
    assert roles.weights is None and "choose it as the weights" in roles.notes[name]
