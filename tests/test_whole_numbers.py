"""Every box, link and argument that takes a whole number reads it in the same way."""

import re
from fractions import Fraction

import pytest

import bayesviz as bv
from bayesviz.learn.page.page_settings import COUNTED, Settings
from bayesviz.lessons.diagnosis.study_in_links import banded
from bayesviz.practice import Family, QuestionSet, generate
from bayesviz.practice.page.handouts import Handout
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.scenario.query import write_query
from bayesviz.scenario.rules import RuleKeys
from bayesviz.server.site_map import PAGES
from bayesviz.stage.choices import read_choices
from bayesviz.stage.replies import reply_to
from bayesviz.theorem.whole_numbers import whole_number


def typed_copies(text):
    request = {"query": "", "want": "typed", "dial": "copies", "scale": "count", "text": text}
    match reply_to(request, PAGES["covid"])["then"][0]:
        case ["turn", "copies", value]:
            return int(value["exact"].removesuffix("/1"), 16)
        case ["set", told]:
            raise ValueError(told["note"])


def practice(**params):
    return PracticeLink.read(write_query(params))


def dialog(**boxes):
    return Handout(
        PracticeLink(), "set", {"own": "", "parts": "0", "level": "1", "length": "3", "seed": "1", **boxes}
    ).link


def choice(name):
    return lambda text: read_choices({name: text}, "areas", 5000)[name]


def in_the_data(name):
    return lambda text: Settings({name: text}).whole_number(name, 0, 0, 5000)


UP_TO_A_THOUSAND = {
    **{f"link: {name}": choice(name) for name in ("step", "exhibit", "axis", "copies")},
    "box of copies": typed_copies,
    "DiagnosticTest": lambda text: bv.DiagnosticTest(text, 2, 3, 4).tp,
    "bands": lambda text: banded([("low", text, 1), ("middle", 1, 1), ("high", 1, 1)]).rows["low"].sick,
    "rule": lambda text: RuleKeys(name="binomial", first="0", last="1", step="0.5", trials=text).rule().trials,
    "generate": lambda text: generate(text).seed,
    "practice: seed": lambda text: practice(seed=text).seed,
    "dialog: seed": lambda text: dialog(seed=text).seed,
    "classify: seed": lambda text: Settings({"seed": text}).plan.seed,
    **{f"classify: {name}": in_the_data(name) for name in COUNTED},
}
SMALLER = {
    "QuestionSet": lambda text: QuestionSet(1, text, 1),
    "versions": lambda text: Family(generate(1, 2), "").versions({}, text, 1),
    **{f"practice: {name}": lambda text, name=name: practice(**{name: text}) for name in ("level", "length", "parts")},
    "practice: question": lambda text: practice(length="3", question=text),
    "practice: checked": lambda text: practice(**{"from": "covid"}, checked=text),
    "dialog: length": lambda text: dialog(length=text),
    **{f"classify: {name}": lambda text, name=name: Settings({name: text}).plan for name in ("ddof", "share", "folds")},
}


@pytest.mark.parametrize("place", UP_TO_A_THOUSAND)
def test_a_thousand_may_have_its_comma(place):
    assert UP_TO_A_THOUSAND[place]("1,000") == 1000


@pytest.mark.parametrize("text", ["100%", "5 of 5"])
@pytest.mark.parametrize("place", UP_TO_A_THOUSAND | SMALLER)
def test_a_share_is_not_a_count_of_one(place, text):
    with pytest.raises(ValueError, match=rf"^The .+ must be a whole number from \d+ to [\d,]+, not “{text}”\.$"):
        (UP_TO_A_THOUSAND | SMALLER)[place](text)


@pytest.mark.parametrize("value", [1000, 1000.0, Fraction(1000), "1000", " 1 000 ", "1'000", "1000.0", "1e3"])
def test_the_ways_to_write_a_thousand(value):
    assert whole_number(value, "The size", 1000, 1000) == 1000


@pytest.mark.parametrize("value", [4, 2001, -5, 5.5, "5,5", "10/2", "10³", "", "five", None, True])
def test_an_error_names_what_is_counted_and_the_range(value):
    message = f"The size must be a whole number from 5 to 2,000, not “{value}”."
    with pytest.raises(ValueError, match=re.escape(message)):
        whole_number(value, "The size", 5, 2000)


def test_a_number_too_long_to_print_is_refused_in_the_same_words():
    with pytest.raises(ValueError, match="The size must be a whole number"):
        whole_number(10**5000, "The size")


def test_a_point_before_three_digits_is_not_guessed():
    with pytest.raises(ValueError, match=r"“1\.000”, which could mean thousands or a decimal"):
        whole_number("1.000", "The size")
