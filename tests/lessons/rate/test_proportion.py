from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from bayesviz import Proportion
from bayesviz.lessons.built_in import built_in
from bayesviz.scenario.link import read_link

counts = st.integers(0, 10**6)
parameters = st.fractions(Fraction(1, 2), 10**6, max_denominator=100)


def test_the_euro():
    """Downey, Think Bayes."""
    rate = Proportion(a=1, b=1).given(yes=140, no=110)
    assert (rate.a, rate.b, rate.mean, rate.mode) == (141, 111, Fraction(141, 252), Fraction("0.56"))
    assert {type(value) for value in (rate.a, rate.b, rate.mean, rate.mode)} == {Fraction}
    assert rate.interval(level=0.9) == pytest.approx((0.5079, 0.6106), abs=5e-5)
    assert rate.above(0.5) == pytest.approx(0.9710, abs=5e-5)


def test_michelles_poll():
    """Johnson, Ott and Dogucu, Bayes Rules!"""
    rate = Proportion(45, 55).given(yes=30, trials=50)
    assert rate == Proportion(75, 75)
    assert rate.interval("95%") == pytest.approx((0.4204, 0.5796), abs=5e-5)


@given(parameters, parameters, st.floats(0.01, 0.999))
def test_it_agrees_with_scipy(a, b, level):
    rate, truth = Proportion(a, b), stats.beta(float(a), float(b))
    assert rate.mean == pytest.approx(truth.mean())
    assert rate.interval(level) == pytest.approx(truth.interval(level), rel=1e-9)
    assert rate.above(truth.isf(level)) == pytest.approx(level, rel=1e-4)


@given(parameters, parameters, counts, counts, counts, counts)
def test_order_does_not_matter(a, b, yes, no, more_yes, more_no):
    prior = Proportion(a, b)
    at_once = prior.given(yes + more_yes, no + more_no)
    assert (
        prior.given(yes, no).given(more_yes, more_no) == prior.given(no=no + more_no).given(yes + more_yes) == at_once
    )


@pytest.mark.parametrize(
    ("a", "b", "mode"),
    [(1, 1, None), (0.5, 0.5, None), (0.2, 0.9, None), (1, 3, 0), (0.5, 1, 0), (0.5, 4, 0), (3, 1, 1), (1, 0.5, 1)],
)
def test_a_mode_at_an_end_or_none(a, b, mode):
    assert Proportion(a, b).mode == mode


@pytest.mark.parametrize(
    ("one", "other", "chance"),
    [((1, 1), (1, 1), 1 / 2), ((2, 1), (1, 1), 2 / 3), ((3, 1), (1, 3), 19 / 20), ((10**6, 0.5), (10**6, 0.5), 1 / 2)],
)
def test_the_chance_that_one_rate_is_higher(one, other, chance):
    assert Proportion(*one).above(Proportion(*other)) == pytest.approx(chance)


def test_numbers_as_people_give_them():
    assert Proportion("0,5", 1.125).given(np.int64(3), "1,000") == Proportion("7/2", "1,001.125")
    assert Proportion().given(1e6, no=2.0) == Proportion().given(no=2, trials="1 000 002")
    assert [repr(Proportion(0.5, b)) for b in (2, "1/3")] == ["Proportion(a=0.5, b=2)", "Proportion(a=0.5, b='1/3')"]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Proportion(0, 1), "a cannot be 0"),
        (lambda: Proportion(1, -2), "b: “-2” is negative"),
        (lambda: Proportion(float("nan")), "a: “nan” is not a number"),
        (lambda: Proportion(1e300), "out of range"),
        (lambda: Proportion().given(yes=-1), "The count of yes must be a whole number .* not “-1”"),
        (lambda: Proportion().given(no=2.5), "The count of no must be a whole number .* not “2.5”"),
        (lambda: Proportion().given("5 of 5"), "must be a whole number"),
        (lambda: Proportion().given(yes=12, trials=10), r"more successes \(12\) than trials \(10\)"),
        (lambda: Proportion().given(3, 3, trials=10), "make 6 trials, not 10"),
        (lambda: Proportion().given(trials=10), "how many of the 10 trials"),
        (lambda: Proportion().interval(1), "between 0% and 100%"),
        (lambda: Proportion().interval(90), "Did you mean 90%"),
        (lambda: Proportion().above(1.5), "more than 1"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_the_largest_prior_can_still_be_updated():
    assert Proportion(10**10, 1).given(yes=8).a == 10**10 + 8


READERS = {
    **{
        name: lambda text, name=name: read_link({name: text}, built_in("proportion")).numbers.settings[name]
        for name in ("yes", "no", "yes2", "tosses", "coin")
    },
    "Proportion": lambda text: Proportion().given(yes=0, trials=text).latest[1],
}


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_count_is_read_as_every_whole_number_is(read):
    assert read("1,000") == 1000
    for text in ("100%", "5 of 5"):
        with pytest.raises(ValueError, match="must be a whole number"):
            read(text)
