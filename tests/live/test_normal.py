from fractions import Fraction

import pytest
from scipy.stats import norm

from bayesviz.draw.elements import el
from bayesviz.live import named, normal_cdf
from bayesviz.stage.script import script


def test_the_normal_curve_is_scipys_in_python_and_in_the_browser(replay):
    places = [Fraction(tenths, 10) for tenths in range(-200, 81)]
    page = [el("p", value=normal_cdf(named("zero") + z), role="share") for z in places]
    stage = replay({"script": script(page).packed, "values": {"zero": 0}})
    theirs = pytest.approx(norm.cdf([float(z) for z in places]), rel=1e-11, abs=0)
    assert [normal_cdf(z) for z in places] == theirs
    assert [element["attributes"]["value"] for element in stage.find(role="share")] == theirs
