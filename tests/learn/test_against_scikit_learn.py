import numpy as np
import pandas as pd
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB

from bayesviz.learn import TableClassifier, TextClassifier
from bayesviz.learn.text_classifier import MODELS

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
messages = st.lists(st.sampled_from(["win", "Cash", "cash!", "you", "é", "7"]), max_size=6).map(" ".join)
smoothings = st.sampled_from([0.01, 0.5, 1, 3])


def labelled(cases):
    """At least two cases of each of two to four classes, which come in alphabetical order."""
    groups = st.lists(st.lists(cases, min_size=2, max_size=5), min_size=2, max_size=4)
    return groups.map(lambda groups: [(case, "ABCD"[at]) for at, group in enumerate(groups) for case in group])


def log_joints(classifier, case):
    return list(classifier.given(case).log_joint.values())


@quick
@given(labelled(messages), messages, smoothings, st.sampled_from([MultinomialNB, BernoulliNB]))
def test_text(rows, message, smoothing, kind):
    texts, labels = zip(*rows, strict=True)
    assume(any(texts))
    counter = CountVectorizer(token_pattern=r"\w+")
    oracle = kind(alpha=smoothing).fit(counter.fit_transform(texts), labels)
    ours = TextClassifier(texts, labels, kind.__name__.removesuffix("NB"), smoothing)
    assert log_joints(ours, message) == approx(oracle.predict_joint_log_proba(counter.transform([message]))[0])


@quick
@given(labelled(st.tuples(st.integers(0, 3), st.integers(0, 1))), smoothings)
def test_categories(rows, smoothing):
    cases, labels = zip(*rows, strict=True)
    table = pd.DataFrame(cases).apply(lambda column: pd.factorize(column)[0])
    oracle = CategoricalNB(alpha=smoothing).fit(table, labels).predict_joint_log_proba(table)
    ours = TableClassifier(table.assign(y=labels), "y", smoothing=smoothing)
    assert np.array([log_joints(ours, row) for row in table.to_dict("records")]) == approx(oracle)


@quick
@given(labelled(st.tuples(st.integers(-20, 20), st.integers(0, 40).map(lambda n: n / 8))))
def test_bell_curves(rows):
    cases, labels = zip(*rows, strict=True)
    table = pd.DataFrame(cases)
    table += np.random.default_rng(0).permuted(np.indices(table.shape)[0], axis=0) * np.pi  # no zero spread
    ours = TableClassifier(table.assign(y=labels), "y", numeric=[0, 1], ddof=0)
    oracle = GaussianNB(var_smoothing=0).fit(table, labels).predict_joint_log_proba(table)
    near = oracle > -5000
    assert np.array([log_joints(ours, row) for row in table.to_dict("records")])[near] == approx(oracle[near])


@quick
@given(labelled(messages), st.lists(messages), st.sampled_from([0, 1]), st.sampled_from(MODELS))
def test_predict_agrees_with_given_on_text(rows, many, smoothing, model):
    classifier = TextClassifier(*zip(*rows, strict=True), model, smoothing)
    assert classifier.predict(many) == [next(iter(classifier.given(text).best), None) for text in many]


@quick
@given(
    labelled(st.tuples(st.sampled_from(["a", "b", None]), st.sampled_from([1, 2, 9, None]))), st.sampled_from([0, 1])
)
def test_predict_agrees_with_given_on_mixed_rows(rows, smoothing):
    table = pd.DataFrame([(*case, label) for case, label in rows], columns=["kind", "size", "y"])
    assume(table["size"].notna().any())
    classifier = TableClassifier(table, "y", ["size"], smoothing)
    for row, predicted in zip(table.to_dict("records"), classifier.predict(table), strict=True):
        posterior = classifier.given(row).posterior
        assert float(posterior[predicted]) == approx(float(max(posterior.values())))
