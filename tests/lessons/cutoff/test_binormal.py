from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import quad
from scipy.stats import norm

from bayesviz.lessons.cutoff.binormal import Binormal, Normal

spreads = st.integers(5, 20)
scores = st.builds(
    lambda half, one, other: Binormal(Normal(50 + half, one), Normal(50 - half, other)),
    st.integers(0, 30),
    spreads,
    spreads,
)


def test_two_curves_two_deviations_apart():
    apart = Binormal(Normal(60, 10), Normal(40, 10))
    rates = apart.sick.exactly_above(50), 1 - apart.healthy.exactly_above(50)
    assert [round(float(figure), 4) for figure in (apart.roc_area, *rates)] == [0.9214, 0.8413, 0.8413]


@given(scores)
def test_the_area_is_the_chance_that_the_sick_outscore_the_healthy(both):
    (sick, one), (healthy, other) = both.sick, both.healthy
    theirs, _ = quad(lambda z: np.exp(-z * z / 2) * norm.sf(healthy + other * z, sick, one), -9, 9, epsabs=1e-7)
    assert both.roc_area == pytest.approx(theirs / np.sqrt(2 * np.pi), abs=1e-6)


@given(scores, st.integers(0, 100))
def test_an_exact_rate_keeps_the_digits_of_both_tails(both, cutoff):
    rate = both.sick.exactly_above(cutoff)
    assert isinstance(rate, Fraction)
    theirs = norm.sf(cutoff, *both.sick), norm.cdf(cutoff, *both.sick)
    assert (float(rate), float(1 - rate)) == pytest.approx(theirs, rel=1e-8, abs=0)


weights = st.sampled_from([0, 1e-4, 0.1, 1, 5, 9, 1e3])


@given(scores, weights, weights)
def test_no_cutoff_costs_less_than_the_best(both, miss, false_alarm):
    def cost(cutoff):
        return miss * norm.cdf(cutoff, *both.sick) + false_alarm * norm.sf(cutoff, *both.healthy)

    best = both.best_cutoff(miss, false_alarm, 0, 100)
    assert 0 <= best <= 100
    assert cost(best) <= cost(np.linspace(0, 100, 1001)).min() * (1 + 1e-9)
