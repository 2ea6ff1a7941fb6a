"""Thresholds, folds and regions on the public data files."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import confusion_matrix, roc_auc_score, roc_curve
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder

from bayesviz import read_table
from bayesviz.learn.evaluation import Evaluation, Plan
from bayesviz.learn.logs import posteriors
from bayesviz.learn.plane import Plane
from bayesviz.learn.ranking import Ranking
from bayesviz.learn.roles import Roles
from bayesviz.learn.tuning import Tuning


def words(model, **counting):
    return make_pipeline(CountVectorizer(token_pattern=r"\w+", **counting), model)


def votes(**settings):
    return make_pipeline(OrdinalEncoder(), CategoricalNB(**settings))


def studied(path, rows=None, **plan):
    table = read_table(path).iloc[:rows]
    evaluation = Evaluation.of(table, replace(Roles.guess(table), missing=()), Plan(ddof=0, **plan))
    cases = np.array(evaluation.data.cases, dtype=object)
    return evaluation, cases, np.array([evaluation.data.classes.index(label) for label in evaluation.data.labels])


def splits_of(evaluation):
    everything = np.arange(len(evaluation.data.rows))
    return [(np.setdiff1d(everything, trial.rows - 1), trial.rows - 1) for trial in evaluation.trials]


@pytest.mark.parametrize(
    ("file", "model", "theirs"),
    [
        ("SMSSpamCollection", "multinomial", words(MultinomialNB())),
        ("SMSSpamCollection", "binary multinomial", words(MultinomialNB(), binary=True)),
        ("SMSSpamCollection", "bernoulli", words(BernoulliNB())),
        ("house-votes-84.data", "multinomial", votes()),
        ("iris.data", "multinomial", GaussianNB(var_smoothing=0)),
    ],
)
def test_cross_validation_on_the_same_folds(data, file, model, theirs):
    evaluation, cases, truth = studied(data / file, 1200, method="folds", model=model)
    expected = cross_val_predict(theirs, cases, truth, cv=splits_of(evaluation), method="predict_proba")
    score = evaluation.score(Tuning())
    np.testing.assert_allclose(posteriors(score.log_joints), expected, atol=1e-9)
    assert score.correct == (expected.argmax(axis=1) == truth).sum()


@pytest.mark.parametrize(
    ("file", "theirs", "tuning"),
    [
        ("SMSSpamCollection", words(MultinomialNB()), Tuning()),
        ("spam.csv", words(MultinomialNB(alpha=0.1)), Tuning(Fraction(1, 10), positive=0)),
        (
            "house-votes-84.data",
            votes(class_prior=[0.9, 0.1]),
            Tuning(prior=(("republican", Fraction(9, 10)), ("democrat", Fraction(1, 10)))),
        ),
    ],
)
def test_the_roc_curve_its_area_and_the_matrix_at_any_threshold(data, file, theirs, tuning):
    evaluation, cases, truth = studied(data / file)
    [(train, test)] = splits_of(evaluation)
    logs = theirs.fit(cases[train], truth[train]).predict_log_proba(cases[test])
    log_odds, positive = logs[:, tuning.positive] - logs[:, 1 - tuning.positive], truth[test] == tuning.positive
    ranking = Ranking.of(evaluation.score(tuning), tuning)
    false, true, _ = roc_curve(positive, log_odds.round(9), drop_intermediate=False)
    np.testing.assert_allclose(ranking.roc, np.column_stack([false, true]))
    assert ranking.area == pytest.approx(roc_auc_score(positive, log_odds))
    for threshold in map(Fraction, ("1/1000", "1/5", "1/2", "99/100")):
        (_, fp), (_, tp) = confusion_matrix(positive, np.exp(logs[:, tuning.positive]) > threshold)
        moved = replace(tuning, threshold=threshold)
        assert ranking.called_positive(moved) == (tp, fp)
        assert (evaluation.score(moved).guess == tuning.positive).sum() == tp + fp


def winding(outline, points):
    """How many times an outline goes round each point."""
    corners = np.array([complex(*corner) for corner in outline])[:, None] - (points @ [1, 1j])
    return np.angle(np.roll(corners, -1, axis=0) / corners).sum(axis=0) / (2 * np.pi)


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("penguins.csv", ("bill_length_mm", "flipper_length_mm")),
        ("penguins.csv", ("bill_depth_mm", "body_mass_g")),
        ("iris.data", ("column 3", "column 4")),
    ],
)
def test_the_regions(data, file, names):
    table = read_table(data / file)
    evaluation = Evaluation.of(table := table[table[names[0]] != "NA"], Roles.guess(table), Plan(ddof=0))
    classifier, truth = (
        evaluation.classifier,
        np.array([evaluation.data.classes.index(label) for label in evaluation.data.labels]),
    )
    cells = [table[name].tolist() for name in names]
    plane = Plane.of([classifier.columns[name] for name in names], cells, truth, classifier.prior, Tuning())
    theirs, low, high = GaussianNB(var_smoothing=0).fit(plane.points, truth), plane.points.min(0), plane.points.max(0)
    points = np.random.default_rng(0).uniform(low, high, (1000, 2))
    inside = [
        abs(sum((winding(one, points) for one in own), np.zeros(1000))) > 0.5
        for own in plane.regions(*zip(low, high, strict=True))
    ]
    clear = np.diff(np.sort(theirs.predict_log_proba(points))[:, -2:])[:, 0] > 0.02  # not within a hair of a border
    assert clear.mean() > 0.99
    assert (np.eye(3)[theirs.predict(points)] == np.array(inside).T)[clear].all()
    assert plane.correct() == (theirs.predict(plane.points) == truth).sum()
    tilted = QuadraticDiscriminantAnalysis().fit(plane.points, truth)
    assert plane.correct(tilted=True) == (tilted.predict(plane.points) == truth).sum()
