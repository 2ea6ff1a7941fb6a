"""The sliders, tabs and options that a lesson offers."""

import pytest

from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of


@pytest.fixture
def opened(replay):
    return lambda name, query="": replay(reply_to({"query": query}, PAGES[name]))


def sliders(stage):
    [panel] = stage.find(**{"class": "controls"})
    return [one["attributes"]["aria-label"] for one in stage.find(type="range") if str(one) in str(panel)]


def test_two_priors_share_a_slider_and_three_have_their_own(opened):
    stage = opened("sweater").slide("Prior of Alex", "35%")
    assert sliders(stage) == ["Prior of Alex", "Chance of red if Alex", "Chance of red if Brenda"]
    assert text_of(stage.find(**{"class": "dial complement hue1"})[0]) == "Brenda65%"
    assert sliders(opened("computers"))[:3] == ["Prior of Mac", "Prior of Windows", "Prior of Linux"]


@pytest.mark.parametrize(
    ("name", "query", "title", "offered"),
    [
        ("covid", "", "Fagan", True),
        ("dice", "", "Fagan", False),
        ("spam", "", "Fagan", False),
        ("dice", "view=fagan", "Fagan", True),
        ("dice", "", "Clue by clue", False),
        ("dice", "seen=roll.3,roll.3&v=1", "Clue by clue", True),
        ("covid", "", "Widen thin strips", True),
        ("dice", "", "Widen thin strips", False),
        ("dice", "widen=1", "Widen thin strips", True),
    ],
)
def test_a_view_or_an_option_is_offered_where_it_says_something_or_a_link_names_it(opened, name, query, title, offered):
    [row] = opened(name, query).find(**{"class": "tabs"})
    assert (title in text_of(row)) == offered


def test_a_problem_with_no_tabs_of_its_own_has_four(opened):
    [tabs] = opened("build", "from=cab").find(aria_label="View")
    assert list(map(text_of, tabs["content"])) == ["Areas", "People", "Tree", "What if"]


def test_a_studys_specificity_can_be_typed_as_a_false_positive_rate(opened):
    stage = opened("diagnosis", "start=rates&v=1")
    [box] = stage.find(aria_label="False-positive rate, typed")
    assert stage.turn(box["does"][1], "5%").find(aria_label="Specificity, typed")[0]["attributes"]["value"] == "95%"
