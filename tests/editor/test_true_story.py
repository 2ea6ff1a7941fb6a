"""An exported story never states a number that has since been changed."""

from dataclasses import replace

import pytest

import bayesviz as bv
from bayesviz.editor.true_story import WHY_LEFT_OUT, story_to_hand_out
from bayesviz.lessons.built_in import LIBRARY
from bayesviz.scenario.file import from_text
from bayesviz.scenario.link import Link, read_link
from bayesviz.scenario.packing import pack
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.exporting import file_of

STORY = "A makes 60% of the bolts and B 40%. Of A’s, 5% are faulty, and of B’s 1 in 50."


def bolts(story=STORY, rate="5%", **moved):
    model = bv.Model({"A": "60%", "B": "40%"}, {"bolt": {"faulty": {"A": rate, "B": "2%"}}})
    scenario = Scenario(model, (("bolt", "faulty"),), story=story)
    return read_link({"s": pack(scenario), **moved, "v": "1"}, scenario, LIBRARY)


def test_an_unchanged_story_is_told_as_it_is():
    assert story_to_hand_out(bolts()) == from_text(file_of(bolts(), "toml")).story == STORY


def test_a_story_follows_the_sliders():
    link = bolts(**{"prior": "0.7,0.3", "bolt.faulty": "0.1,0.04"})
    told = "A makes 70% of the bolts and B 30%. Of A’s, 10% are faulty, and of B’s 2 in 50."
    assert story_to_hand_out(link) == from_text(file_of(link, "toml")).story == told
    assert r"10\% are faulty" in file_of(link, "tex")


def test_a_number_that_may_be_about_something_else_is_never_rewritten():
    link = bolts(f"This is 60% of the grade. {STORY}", prior="0.7,0.3")
    assert "70%" not in story_to_hand_out(link) + from_text(file_of(link, "toml")).story


def test_a_handout_leaves_out_the_numbers_of_a_story_whose_table_was_typed_over():
    told = story_to_hand_out(bolts(rate="10%"))
    assert told == f"A makes […] of the bolts and B […]. Of A’s, […] are faulty, and of B’s […].\n\n{WHY_LEFT_OUT}"


@pytest.mark.parametrize(("heads", "told"), [("140", "140 of 250 spins"), ("120", "[…] of 250 spins")])
def test_a_rules_story_keeps_only_the_rules_numbers(heads, told):
    euro = replace(bv.load("euro"), story="140 of 250 spins were heads.", observed=(("heads", heads),))
    assert story_to_hand_out(Link.carrying(euro)).startswith(told)


def test_a_handout_fills_a_storys_blanks():
    assert story_to_hand_out(bolts("A makes {A} of the bolts.", prior="0.7,0.3")) == "A makes 70% of the bolts."
