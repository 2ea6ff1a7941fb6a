"""The flipped square."""

from fractions import Fraction

import pytest
from hypothesis import given, settings

import bayesviz as bv
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.flip import on_the_way, regions_of
from tests.problems import possible_updates


@settings(max_examples=15)
@given(possible_updates)
def test_every_region_keeps_its_area_all_through_the_move(update):
    for region in regions_of(Problem.of(update).unscaled):
        for moved in (0.0, 0.3, 0.8, 1.0):
            area = on_the_way(region.by_hypothesis, region.by_evidence, moved)
            assert area.width * area.height == pytest.approx(float(region.size))


def test_both_conditionals_are_marked():
    labels = set(bv.figure(bv.load("covid").given(test="positive"), "flip").data[1].text)
    for wanted in ("P(positive | COVID)", "= 80%", "P(COVID | positive)", "= 7.41%", "80 of the 1,079 in this row"):
        assert any(wanted in label for label in labels), wanted


def test_dragging_the_second_square_moves_the_first(replay):
    stage = replay(reply_to({"query": "view=flip"}, PAGES["sweater"]))
    [figure] = stage.find(data_name="main")[0]["widget"]["figures"][:1]
    *_, posterior, _ = figure["handles"]
    stage.turn(posterior["dial"], Fraction(1, 3))
    # Red stays at 45%, of which Alex now has 15. With his 45 days out of red, that is 60 days, and red on a quarter.
    assert stage.answer.endswith("33.3%")
    assert "60% of the time it is Alex" in stage.text
    assert "Alex wears red on 25% of days and Brenda on 75%" in stage.text
