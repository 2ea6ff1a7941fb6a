"""The Beta functions of Python and of the browser, against SciPy."""

from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from bayesviz.draw.elements import el
from bayesviz.lessons.rate import beta_operations as beta
from bayesviz.live import Live
from bayesviz.stage.script import script

SIZES = [Fraction(text) for text in ("1e-6", "0.01", "0.5", "1", "2.5", "141", "20000", "1e6", "2e9")]
PAIRS = list(product(SIZES, repeat=2))
AREAS = 1e-8, 0.0005, 0.05, 0.5, 0.95, 0.9995


@pytest.fixture
def in_browser(replay):
    def results(operation, cases):
        page = el("p", [Live(operation.__name__, *case) for case in cases])
        return replay({"script": script(page).packed}).page["content"][0]["content"]

    return results


def rates_across(a, b):
    rates = stats.beta.ppf(AREAS, float(a), float(b))
    return [0.0, 0.5, 1.0, *(float(rate) for rate in rates if 1e-300 < rate < 1)]


def test_the_density(in_browser):
    cases = [(rate, a, b) for a, b in PAIRS for rate in rates_across(a, b)]
    truth = [min(stats.beta.pdf(*map(float, case)), beta.TALLEST) for case in cases]
    assert in_browser(beta.beta_density, cases) == pytest.approx(truth, rel=1e-5, abs=1e-300)
    assert [beta.beta_density(*case) for case in cases] == pytest.approx(truth, rel=1e-4, abs=1e-300)


def test_the_area_below(in_browser):
    cases = [(rate, a, b) for a, b in PAIRS for rate in rates_across(a, b)]
    truth = [stats.beta.cdf(*map(float, case)) for case in cases]
    assert in_browser(beta.beta_below, cases) == pytest.approx(truth, rel=1e-5, abs=1e-300)
    assert [beta.beta_below(*case) for case in cases] == pytest.approx(truth, rel=1e-5, abs=1e-300)


def test_the_quantiles(in_browser):
    cases = [(area, a, b) for a, b in PAIRS for area in (0.0, *AREAS, 1.0)]
    truth = [stats.beta.ppf(*map(float, case)) for case in cases]
    assert in_browser(beta.beta_quantile, cases) == pytest.approx(truth, rel=1e-5, abs=1e-300)
    assert [beta.beta_quantile(*case) for case in cases] == pytest.approx(truth, rel=1e-5, abs=1e-300)


@pytest.mark.parametrize(("a", "b"), [(1e5, 1e5), (1.2e5, 1e7), (3e5, 2e5), (1e7, 1.2e5)])
def test_after_many_trials_the_area_below_keeps_eight_digits(a, b):
    rates = stats.beta.ppf([1e-20, 1e-14, *AREAS, 0.15, 0.17, 0.85], a, b)
    assert [beta.beta_below(rate, a, b) for rate in rates] == pytest.approx(
        stats.beta.cdf(rates, a, b), rel=1e-8, abs=0
    )


def test_the_chance_that_one_rate_is_higher(in_browser):
    close = [(0.5, 0.5), (1, 1), (9, 3), (0.5, 10**6), (3, 10**6), (10**6, 0.5), (10**6, 10**6), (10**6, 1_006_000)]
    cases = [(*one, *other) for one, other in product(close, repeat=2)]
    truth = [beta.beta_exceeds(*case) for case in cases]
    assert in_browser(beta.beta_exceeds, cases) == pytest.approx(truth, rel=1e-5, abs=1e-12)
