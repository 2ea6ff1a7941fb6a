"""An Update as a program meets it: computed floats, pandas, more evidence, and short printing."""

import math
import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesviz as bv

PRIOR, RATES = {"covid": "0.1%", "healthy": "99.9%"}, {"covid": 0.8, "healthy": 0.01}
COVID = bv.Model(PRIOR, {"test": {"positive": RATES, "negative": {"covid": 0.2, "healthy": 0.99}}})


def test_computed_floats_are_the_fractions_that_they_stand_for():
    assert list(bv.Model({"a": 0.07, "b": 1 - 0.07}).prior.values()) == [Fraction(7, 100), Fraction(93, 100)]
    assert set(bv.Model(dict.fromkeys("abc", 1 / 3)).prior.values()) == {Fraction(1, 3)}
    outcomes = bv.Model({"a": 1}, {"x": {"yes": {"a": 0.7}, "no": {"a": 1 - 0.7}}}).evidence["x"]
    assert outcomes == {"yes": {"a": Fraction(7, 10)}, "no": {"a": Fraction(3, 10)}}


@pytest.mark.parametrize("third", ["0.33", 0.33, 0.333333333, "0.3333333333333333"])
def test_a_rounded_third_is_still_refused(third):
    with pytest.raises(ValueError, match="not 100%"):
        bv.Model(dict.fromkeys("abc", third))


@given(st.integers(1, 1000), st.integers(1, 1000))
def test_a_quotient_and_its_complement_are_read_exactly(part, rest):
    share = part / (part + rest)
    assert (bv.probability(share), bv.probability(1 - share)) == (
        Fraction(part, part + rest),
        Fraction(rest, part + rest),
    )


@pytest.mark.parametrize("kind", [np.float64, np.float32])
@pytest.mark.parametrize("seed", range(5))
def test_any_floats_that_total_one_but_for_rounding_are_accepted(seed, kind):
    shares = np.random.default_rng(seed).dirichlet(np.ones(7)).astype(kind)
    model = bv.Model(dict(enumerate(shares)), {"x": {n: dict.fromkeys(range(7), p) for n, p in enumerate(shares)}})
    assert sum(model.prior.values()) == sum(row["0"] for row in model.evidence["x"].values()) == 1
    assert len(model.evidence["x"]) == 7


def test_an_update_goes_on_from_where_it_is():
    once = COVID.given(test="positive")
    assert once.given(test="negative") == COVID.given(test=["positive", "negative"])
    assert once.after(0).given(test=pd.Series(["positive"] * 2)).posterior["covid"] == Fraction(6400, 7399)
    with pytest.raises(ValueError, match="not a known outcome of test"):
        once.given(test="maybe")
    with pytest.raises(ValueError, match="from a Model"):
        bv.TextClassifier(["win", "see"], ["spam", "ham"]).given("win").given(test="positive")


def test_the_bayes_table_as_a_frame():
    update = COVID.given(test="positive")
    assert update.to_frame().loc["covid"].to_dict() == pytest.approx(
        {"prior": 0.001, "likelihood": 0.8, "joint": 0.0008, "posterior": 80 / 1079}
    )
    assert update.to_frame(exact=True)["posterior"].to_dict() == update.posterior
    assert bv.Model({"a": 1}, {"x": {"y": {"a": 0}}}).given(x="y").to_frame()["posterior"].isna().all()


def test_a_model_from_a_series_and_a_frame_either_way_round():
    frame = pd.DataFrame(COVID.evidence["test"]).astype(float)
    for table in (frame, frame.T, (frame * 100).round().astype(int)):
        model = bv.Model(pd.Series({"covid": 1, "healthy": 999}), {"test": table})
        assert (model.prior, model.evidence) == (COVID.prior, COVID.evidence)


@pytest.mark.parametrize("margins", [False, True])
def test_a_model_from_a_cross_table(margins):
    rows = [("sick", "+")] * 90 + [("sick", "-")] * 10 + [("well", "+")] * 45 + [("well", "-")] * 855
    people = pd.DataFrame(rows, columns=["truth", "test"])
    model = bv.Model.from_counts(pd.crosstab(people["truth"], people["test"], margins=margins))
    assert model.given(test="+").posterior == {"sick": Fraction(2, 3), "well": Fraction(1, 3)}


@pytest.mark.parametrize("name", ["All", "Total", "Sum", "Gesamt"])
def test_margins_are_left_out_by_any_usual_name_and_a_hypothesis_called_all_is_kept(name):
    truth, result = pd.Series(["ALL", "ALL", "ALL", "AML"]), pd.Series(["+", "+", "-", "-"])
    model = bv.Model.from_counts(pd.crosstab(truth, result, margins=True, margins_name=name), "test")
    assert model.prior == {"ALL": Fraction(3, 4), "AML": Fraction(1, 4)}
    assert model.given(test="-").posterior["ALL"] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: bv.Model(pd.Series([1, 2], ["a", "a"])), "same name twice"),
        (lambda: bv.Model(pd.DataFrame({"x": [1]})), "from_counts"),
        (lambda: bv.Model.from_counts(pd.DataFrame({"x": [1.5], "y": [2]})), "whole numbers"),
        (lambda: bv.Model.from_counts(pd.DataFrame({"x": [1, 0], "y": [2, 0]})), "no count above 0 under 1"),
        (lambda: bv.Model(PRIOR, {"test": pd.DataFrame({"+": {"covid": 0.8, "healthy": math.nan}})}), "under healthy"),
        (lambda: bv.Update({"a": Fraction(1, 2), "b": 0.6}), "total 110%"),
        (lambda: bv.Update({"a": -1, "b": 2}), "negative"),
        (lambda: bv.Update({}), "at least one hypothesis"),
        (lambda: bv.Update(PRIOR, RATES), "list of Clue"),
        (lambda: bv.Update(PRIOR, [bv.Clue("test", "+", {"+": {"covid": 0.8}})]), "no likelihood under healthy"),
        (lambda: bv.Update(PRIOR, [bv.Clue("test", "+", {"+": {"covid": "150%", "healthy": 0}})]), "more than 100%"),
        (lambda: bv.Update(PRIOR, [bv.Clue("test", "-", {"+": RATES})]), "not a known outcome"),
    ],
)
def test_bad_input_names_its_cause(build, cause):
    with pytest.raises(ValueError, match=cause):
        build()


def test_an_update_built_by_hand_is_exact():
    update = bv.Update({"covid": 1, "healthy": 999}, [bv.Clue("test", "+", {"+": RATES})])
    assert update.posterior["covid"] == Fraction(80, 1079)


def test_a_long_answer_prints_short_and_stays_exact():
    coin = bv.Model({"fair": 1, "bent": 1}, {"toss": {"heads": {"fair": 0.5, "bent": 0.61}}})
    update = coin.given(toss=["heads"] * 3000)
    fair = Fraction(50**3000, 50**3000 + 61**3000)
    assert update.posterior["fair"] == pickle.loads(pickle.dumps(update)).posterior["fair"] == fair
    assert repr(update.posterior["fair"]) == f"<Fraction ≈ {float(fair):.12g}>"
    shown = (update, update.posterior, update.joint, update.likelihood, update.total, update.to_frame(exact=True))
    assert all(len(write(each)) < 400 for each in shown for write in (repr, str))


def test_a_repr_is_short_for_any_size_of_problem():
    assert repr(COVID.given(test="positive")) == "<Update given test = positive: covid 7.41%, healthy 92.6%>"
    bowls = bv.load("101-bowls")
    assert all(len(repr(each)) < 160 for each in (bowls.model, bowls.update()))
