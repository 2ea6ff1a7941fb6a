from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction import DictVectorizer, FeatureHasher
from sklearn.feature_extraction.text import CountVectorizer, HashingVectorizer, TfidfVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, ComplementNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, OrdinalEncoder, StandardScaler

import bayesviz as bv

MESSAGES = ["win cash", "win now", "see you"], ["spam", "spam", "ham"]
PEBBLES = pd.DataFrame({"colour": ["red", "red", "blue"], "size": ["small", "big", "big"]}), ["a", "a", "b"]
MEASURES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


def check(fitted, many, cases):
    explained = bv.from_sklearn(fitted)
    ours = [list(map(float, explained.given(case).posterior.values())) for case in cases]
    assert np.abs(np.array(ours) - fitted.predict_proba(many)).max() < 1e-9
    assert explained.classes == list(map(str, fitted.classes_))


def seen(fitted, case):
    return [(clue.variable, clue.outcome) for clue in bv.from_sklearn(fitted).given(case).clues]


@pytest.mark.parametrize(
    "steps",
    [
        (CountVectorizer(), MultinomialNB()),
        (CountVectorizer(), BernoulliNB(alpha=0.1)),
        (TfidfVectorizer(), SelectKBest(chi2, k=500), MultinomialNB(class_prior=[0.3, 0.7])),
        (HashingVectorizer(n_features=512, alternate_sign=False), MultinomialNB(fit_prior=False)),
    ],
    ids=["multinomial", "bernoulli", "tf-idf", "hashed"],
)
def test_messages_get_scikit_learns_posteriors(data, steps):
    labels, texts = (column.tolist() for _, column in bv.read_table(data / "SMSSpamCollection").items())
    some = [*texts[::200], texts[1085], ""]  # that row underflows as a float
    check(make_pipeline(*steps).fit(texts, labels), some, some)


@pytest.mark.parametrize(
    "steps", [(OrdinalEncoder(), CategoricalNB()), (OneHotEncoder(), BernoulliNB()), (OneHotEncoder(), MultinomialNB())]
)
@pytest.mark.parametrize(("file", "label"), [("house-votes-84.data", "column 1"), ("play_tennis.csv", "Play")])
def test_categories_get_scikit_learns_posteriors(data, file, label, steps):
    rows = bv.read_table(data / file)
    fitted = make_pipeline(*steps).fit(rows.drop(columns=label), rows[label])
    check(fitted, rows.drop(columns=label)[:14], rows[:14].to_dict("records"))


def test_measurements_get_scikit_learns_posteriors(data):
    iris = pd.read_csv(data / "iris.data", header=None).to_numpy()
    cases = np.vstack([iris[::10, :4].astype(float), [1e6, 0, 0, 0]])
    check(GaussianNB().fit(iris[:, :4], iris[:, 4]), cases, cases)
    penguins = pd.read_csv(data / "penguins.csv").dropna()
    scaled = make_pipeline(StandardScaler(), GaussianNB()).fit(penguins[MEASURES], penguins["species"])
    check(scaled, penguins[MEASURES][::20], [row for _, row in penguins[::20].iterrows()])
    assert seen(scaled, penguins.iloc[:1])[0] == ("bill_length_mm", "39.1")


def test_clues_are_named_by_word_and_counts_give_exact_fractions():
    fitted = make_pipeline(CountVectorizer(), MultinomialNB()).fit(*MESSAGES)
    assert seen(fitted, "Win, win CASH zebra") == [("cash", "present"), ("win", "present"), ("win", "present")]
    assert bv.from_sklearn(fitted).given("win").posterior["spam"] == Fraction(14, 17)
    bernoulli = make_pipeline(CountVectorizer(), BernoulliNB()).fit(*MESSAGES)
    assert bv.from_sklearn(bernoulli).given("win").posterior["spam"] == Fraction(6561, 7073)


def test_clues_are_named_by_column_and_value():
    by_column = make_column_transformer((OrdinalEncoder(), ["size"]), (OrdinalEncoder(), ["colour"]))
    fitted = make_pipeline(by_column, CategoricalNB()).fit(*PEBBLES)
    assert seen(fitted, {"colour": "red", "size": "big"}) == [("size", "big"), ("colour", "red")]
    assert seen(fitted, ["blue", "small"]) == [("size", "small"), ("colour", "blue")]
    records = make_pipeline(DictVectorizer(), MultinomialNB()).fit(PEBBLES[0].to_dict("records"), PEBBLES[1])
    assert seen(records, {"colour": "red"}) == [("colour=red", "present")]


TEXTS, NUMBERS = MESSAGES[0], np.array([[1.0, 2], [2, 5], [7, 3]])
RECORDS, TOKENS = PEBBLES[0].to_dict("records"), [text.split() for text in TEXTS]
SIZES = pd.DataFrame(NUMBERS, columns=["length", "width"])
GAPS = pd.DataFrame({"colour": ["red", np.nan, "blue"], "count": [1, np.nan, 2]})
MIXED = SIZES.assign(text=TEXTS, colour=GAPS["colour"])


def hasher(input_type):
    return FeatureHasher(16, input_type=input_type, alternate_sign=False)


PIPELINES = {
    "function of a list": (TEXTS, FunctionTransformer(lambda texts: [t.upper() for t in texts]), CountVectorizer()),
    "function of a series": (pd.Series(TEXTS), FunctionTransformer(lambda texts: texts.str[1:]), CountVectorizer()),
    "function of an array": (NUMBERS, FunctionTransformer(np.log1p), SelectKBest(chi2, k=1)),
    "function of a frame": (MIXED, FunctionTransformer(lambda rows: rows["text"]), TfidfVectorizer()),
    "function of records": (RECORDS, FunctionTransformer(lambda rows: [r["size"] for r in rows]), CountVectorizer()),
    "function of sparse rows": (CountVectorizer().fit_transform(TEXTS), FunctionTransformer(lambda x: x.toarray())),
    "union of texts": (TEXTS, make_union(CountVectorizer(), TfidfVectorizer(analyzer="char"))),
    "union of records": (RECORDS, make_union(DictVectorizer(), hasher("dict"))),
    "union of columns": (SIZES, make_union("drop", "passthrough", make_pipeline(FunctionTransformer(np.sqrt)))),
    "hashed records": (RECORDS, hasher("dict")),
    "hashed tokens": (TOKENS, hasher("string")),
    "hashed pairs": ([[("ab", 1)], [("ab", 2), ("c", 1)], []], hasher("pair")),
    "counted tokens": (TOKENS, CountVectorizer(analyzer=list)),
    "missing codes": (GAPS, OrdinalEncoder(encoded_missing_value=4)),
    "missing in an array": (GAPS.to_numpy(), OrdinalEncoder(encoded_missing_value=4)),
    "missing one-hot": (GAPS, OneHotEncoder(handle_unknown="ignore")),
    "imputed": (GAPS, SimpleImputer(strategy="most_frequent"), OrdinalEncoder()),
    "nested": (TEXTS, "passthrough", make_pipeline(None, make_pipeline(CountVectorizer()), SelectKBest(chi2, k=3))),
    "by column": (
        MIXED,
        make_column_transformer((CountVectorizer(), "text"), (OneHotEncoder(), ["colour"]), remainder="passthrough"),
    ),
}


@pytest.mark.parametrize("name", PIPELINES)
def test_any_first_step_takes_a_case_in_the_form_it_was_fitted_on(name):
    many, *steps = PIPELINES[name]
    fitted = make_pipeline(*steps, MultinomialNB()).fit(many, MESSAGES[1])
    if not isinstance(many, pd.DataFrame):
        return check(fitted, many, list(many))
    backwards = many.iloc[:, ::-1]
    for cases in (backwards.to_dict("records"), many.to_numpy().tolist(), [row for _, row in many.iterrows()]):
        check(fitted, many, cases)
    return check(fitted, many, [backwards[n : n + 1] for n in range(3)])


@pytest.mark.parametrize("gap", [None, np.nan, pd.NA])
def test_a_missing_value_is_named_whatever_its_code(gap):
    fitted = make_pipeline(OrdinalEncoder(encoded_missing_value=4), CategoricalNB()).fit(GAPS, MESSAGES[1])
    assert seen(fitted, {"colour": gap, "count": gap}) == [("colour", "missing"), ("count", "missing")]


class Backwards(GaussianNB):
    def predict_proba(self, rows):
        return super().predict_proba(rows)[:, ::-1]


def test_a_bare_model_takes_a_sparse_row():
    counts = CountVectorizer().fit_transform(MESSAGES[0])
    check(MultinomialNB().fit(counts, [1, 1, 0]), counts, list(counts))


@pytest.mark.parametrize(
    ("fitted", "case", "cause"),
    [
        (MultinomialNB(), None, "not fitted"),
        (make_pipeline(CountVectorizer(), BernoulliNB()), None, "not fitted"),
        (GaussianNB, None, "not the class GaussianNB"),
        (ComplementNB().fit([[1], [2]], [0, 1]), None, "not a ComplementNB"),
        (make_pipeline(StandardScaler(), LogisticRegression()), None, "not a LogisticRegression"),
        (make_pipeline(CountVectorizer(), MultinomialNB()).fit(*MESSAGES), ["win", "see"], "one message"),
        (make_pipeline(OrdinalEncoder(), CategoricalNB()).fit(*PEBBLES), {"color": "red"}, "no “colour”"),
        (make_pipeline(OrdinalEncoder(), CategoricalNB()).fit(*PEBBLES), ["green", "big"], "green"),
        (CategoricalNB().fit([[0], [1]], [0, 1]), [5], "not fitted on"),
        (Backwards().fit([[1], [2]], [0, 1]), [1], "does not predict as a plain GaussianNB"),
        (make_pipeline(FunctionTransformer(np.log1p), GaussianNB()).fit(NUMBERS, [0, 0, 1]), {"a": 1}, "2 unnamed"),
        (make_pipeline(hasher("dict"), MultinomialNB()).fit(RECORDS, [0, 0, 1]), "red", "cannot read"),
        (GaussianNB().fit([[1], [2]], [0, 1]), [1, 2], "2 features"),
        (GaussianNB().fit([[1], [2]], [0, 1]), [np.nan], "NaN"),
        (GaussianNB().fit([[1], [2]], [0, 1]), np.ones((3, 1)), "one case, not 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_model_or_case_names_its_cause(fitted, case, cause):
    with pytest.raises(ValueError, match=cause):
        bv.from_sklearn(fitted).given(case)
