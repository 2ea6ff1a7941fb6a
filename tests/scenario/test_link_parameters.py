"""Reading a link, writing one, its known names and its need of `v` all follow from what is declared."""

from dataclasses import dataclass, replace
from fractions import Fraction

import pytest

from bayesviz.lessons.built_in import LIBRARY, built_in
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.link import Link, write_numbers
from bayesviz.scenario.parameter import Parameter, read_parameters, write_parameters
from bayesviz.scenario.query import CUT_OFF
from bayesviz.scenario.setting import Setting
from bayesviz.scenario.slider_scale import PERCENT

SIZES = (
    Parameter("width", 1, int, lambda now: str(now[0])),
    Parameter("height", 1, int, lambda now: None, implied=lambda params: params.get("width")),
    Parameter("label", write=lambda now: now[1]),
)


@pytest.mark.parametrize(
    ("params", "width", "height"), [({}, 1, 1), ({"width": "3"}, 3, 3), ({"width": "3", "height": "4"}, 3, 4)]
)
def test_a_text_comes_before_what_is_implied_and_that_before_the_default(params, width, height):
    assert read_parameters(SIZES, params) == {"width": width, "height": height, "label": ""}


def test_parameters_are_written_in_the_order_of_their_declarations():
    assert write_parameters(SIZES, (3, "")) == [("width", "3"), ("label", "")]


@dataclass(frozen=True)
class Weather(Kind):
    town: str = "Oslo"

    settings = (Setting("rain", "Rain", PERCENT, needs_version=True), Setting("wind", "Wind", PERCENT))

    @property
    def parameters(self):
        return [Parameter("town", self.town, needs_version=True)]

    def with_parameters(self, texts):
        return Weather(texts["town"])


def test_a_new_kind_only_declares_its_parameters():
    covid = built_in("covid")
    home = replace(covid, teaching=replace(covid.teaching, kind=Weather()))
    link = Link.read("town=Bergen&rain=0.9&v=1", home)
    assert (link.scenario.kind.town, link.numbers.settings["rain"]) == ("Bergen", Fraction(9, 10))
    assert {"town", "rain", "wind"} <= link.known
    assert write_numbers(link.numbers, link.scenario)[-2:] == [("rain", "0.9"), ("wind", "")]
    assert Link.read("wind=0.5", home).numbers.settings["wind"] == Fraction(1, 2)
    for cut in ("town=Ber", "rain=0."):
        with pytest.raises(ValueError, match=CUT_OFF):
            Link.read(cut, home)


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("covid", "prior=0.5,0.5"),
        ("covid", "seen=test.positive"),
        ("covid", "test.positive=0.5,0.5"),
        ("covid", "s=abc"),
        ("covid", "from=spam&smoothing=1"),
        ("spam", "smoothing=1"),
        ("spam", "message=win"),
        ("independence", "echo=0.5"),
    ],
)
def test_a_value_that_may_have_lost_its_end_needs_the_version(name, query):
    with pytest.raises(ValueError, match=CUT_OFF):
        Link.read(query, built_in(name), LIBRARY)


def test_a_start_that_a_link_implies_is_written_first():
    assert Link.read("lr=4", built_in("diagnosis")).query == "u=1&start=ratio&lr=4&v=1"
