"""A range and a rule as people type them."""

from fractions import Fraction

import pytest
from scipy import stats

import bayesviz as bv
from bayesviz.editor.editor_page import BUILD
from bayesviz.lessons.built_in import LIBRARY, built_in
from bayesviz.scenario.link import Link
from bayesviz.scenario.rules import check_seen, read_seen
from bayesviz.stage.replies import reply_to

TEN_TOSSES = bv.from_rule("binomial", 0, 1, trials=10, variable="k").rule


@pytest.mark.parametrize(
    ("first", "last", "step"), [("0%", "100%", "25%"), ("0", "100", "25"), ("0", "1", "0,25"), (0, 1.0, "1/4")]
)
def test_a_range_of_chances_is_the_same_however_it_is_typed(first, last, step):
    model = bv.from_rule(" Binomial", first, last, step=step, trials=2)
    assert list(model.prior) == ["0%", "25%", "50%", "75%", "100%"]


def test_a_range_of_amounts_may_have_thousands_and_decimal_commas():
    assert len(bv.from_rule("uniform", "1", "1,000").prior) == 1000
    assert list(bv.from_rule("poisson", "0,5", "1,5", step="0,5").rule.values.values())[-1] == Fraction(3, 2)


@pytest.mark.parametrize(
    ("name", "first", "last", "more", "cause"),
    [
        ("normal", 0, 9, {}, "must be one of binomial"),
        ("poisson", "", 9, {}, "start of the range is empty"),
        ("poisson", 0, "lots", {}, "end of the range: “lots” is not a number"),
        ("poisson", 9, 1, {}, "end above its start"),
        ("poisson", 0, 9, {"step": 0}, "step cannot be 0"),
        ("poisson", 0, 9, {"step": 2}, "do not reach its end"),
        ("poisson", 0, 9, {"prior": "inverse"}, "starts above 0"),
        ("uniform", 1, 10**9, {}, "more than 2,001 hypotheses"),
        ("uniform", 0, 9, {}, "from 1 up"),
        ("binomial", 0, 1, {"trials": 2.5}, "must be a whole number"),
        ("binomial", 0, 1, {"trials": 1001}, "from 1 to 1,000"),
    ],
)
def test_a_bad_rule_says_why(name, first, last, more, cause):
    with pytest.raises(ValueError, match=cause):
        bv.from_rule(name, first, last, **more)


@pytest.mark.parametrize("text", ["3 7 10", "3, 7, 10,", "3;7;10", "3,7,10"])
def test_observations_may_be_parted_in_any_way(text):
    assert read_seen(TEN_TOSSES, text) == (("k", "3"), ("k", "7"), ("k", "10"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3,100", "one number or several"),
        ("2.5", "must be a whole number"),
        ("-1", "from 0 to .*, not “-1”"),
        ("11", r"more successes \(11\) than trials \(10\)"),
        ("5 " * 99 + "5", "Too many pairs"),
    ],
)
def test_bad_observations_say_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        check_seen(TEN_TOSSES, read_seen(TEN_TOSSES, text))


def test_the_locomotive(replay):
    """Downey, Think Bayes: 333.42."""
    assert replay(reply_to({"query": "from=locomotive"}, BUILD)).answer.endswith("the posterior mean is 333.42")


def test_a_link_keeps_the_rule_and_not_its_rows():
    query = Link.carrying(bv.load("locomotive")).query
    assert len(query) < 600
    assert Link.read(query, built_in("cab"), LIBRARY).update == bv.load("locomotive").update()


@pytest.mark.parametrize(
    ("model", "truth"),
    [
        (bv.from_rule("binomial", 0, 1, trials=20, variable="k"), lambda rate: stats.binom.pmf(7, 20, rate)),
        (bv.from_rule("poisson", 0, 12, step=0.5, variable="k"), lambda mean: stats.poisson.pmf(7, mean)),
        (bv.from_rule("uniform", 1, 30, variable="k"), lambda most: stats.randint.pmf(7, 1, most + 1)),
    ],
)
def test_each_rule_agrees_with_scipy(model, truth):
    expected = [truth(float(value)) for value in model.rule.values.values()]
    assert list(map(float, model.given(k=7).likelihood.values())) == pytest.approx(expected)
