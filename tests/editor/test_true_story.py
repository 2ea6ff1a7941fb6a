"""An exported story never states a number that has since been changed."""

from dataclasses import replace

import pytest

import bayesviz as bv
from bayesviz.editor.editor_page import BUILD
from bayesviz.editor.true_story import WHY_LEFT_OUT, contradicted, story_to_hand_out
from bayesviz.lessons.built_in import LIBRARY
from bayesviz.scenario.file import from_text
from bayesviz.scenario.link import Link, read_link
from bayesviz.scenario.packing import pack
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.exporting import file_of
from bayesviz.stage.live_scenario import LiveScenario
from bayesviz.stage.requests import Request
from bayesviz.stage.sharing import Host
from bayesviz.theorem.exports.report import text_in
from bayesviz.theorem.grouping import Grouping
from tests.editor.drafts import draft, offered, send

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
    assert story_to_hand_out(link) == from_text(BUILD.file(link, "toml")).story == told
    assert r"10\% are faulty" in BUILD.file(link, "tex")


def test_a_number_that_may_be_about_something_else_is_never_rewritten():
    link = bolts(f"This is 60% of the grade. {STORY}", prior="0.7,0.3")
    assert "70%" not in story_to_hand_out(link) + from_text(BUILD.file(link, "toml")).story


def test_a_handout_leaves_out_the_numbers_of_a_story_whose_table_was_typed_over():
    told = story_to_hand_out(bolts(rate="10%"))
    assert told == f"A makes […] of the bolts and B […]. Of A’s, […] are faulty, and of B’s […].\n\n{WHY_LEFT_OUT}"


@pytest.mark.parametrize(("heads", "told"), [("140", "140 of 250 spins"), ("120", "[…] of 250 spins")])
def test_a_rules_story_keeps_only_the_rules_numbers(heads, told):
    euro = replace(bv.load("euro"), story="140 of 250 spins were heads.", observed=(("heads", heads),))
    assert story_to_hand_out(Link.carrying(euro)).startswith(told)


def test_a_handout_fills_a_storys_blanks():
    assert story_to_hand_out(bolts("A makes {A} of the bolts.", prior="0.7,0.3")) == "A makes 70% of the bolts."


DOG = "At gate 12, 2% of bags hold fruit. The dog barks at 90% of bags with fruit and at 5% of the clean ones."


def dog(story=DOG, prior="2%", found="90%", false="5%"):
    return draft(
        [("fruit", prior, found, ""), ("clean", "", false, "")], ("barks", "quiet"), "dog", story=story, typed_prior=0
    )


def on_show(link, more=""):
    """All the words of /build's page, and the story on a poll's phones."""
    query = f"s={link.params['s']}&{more}&v=1"
    words = BUILD.reply(Request.read({"query": query}), Host()).words
    return repr(words), text_in(LiveScenario(*_still(BUILD.read(query))).story)


def _still(link):
    return link.scenario, Grouping.of(link.update, link.scenario.asked), link.numbers


def test_a_number_that_was_typed_over_is_named_left_out_and_corrected_in_one_press():
    link, verdict = send(dog(false="20%"))
    assert verdict["message"].startswith("The story has “5%”, but in the table P(barks | clean) is 20%.")
    page, phone = on_show(link)
    assert phone == f"{DOG.replace('5%', '[…]')} {WHY_LEFT_OUT}" and phone in page and DOG in page
    assert link.scenario.told == phone and link.scenario.story == DOG
    link, verdict = send(offered(verdict, "Write 20% in the story"), link)
    assert on_show(link)[1] == DOG.replace("5%", "20%") and not verdict["offers"]


@pytest.mark.parametrize(
    ("typed", "stale"),
    [
        (dog(prior="5%"), ["2%"]),
        (dog(found="5%", false="90%"), ["90%", "5%"]),
        (dog("It barks at 5% of clean bags.", false="20%"), ["5%"]),
        (dog("Of 1,000 bags, 20 hold fruit. It barks at 18 of them, and at 49 others.", false="20%"), ["49"]),
    ],
)
def test_what_the_table_contradicts(typed, stale):
    assert [one.text for one in contradicted(send(typed)[0].scenario)] == stale


@pytest.mark.parametrize("seen", ["dog.barks", "dog.quiet", ""])
@pytest.mark.parametrize(
    "story",
    [
        DOG,
        "At gate 12, two dogs sniff at bags.",
        "At gate 12, 2% of bags hold fruit.",
        "2% hold fruit. It barks at 90% of them and misses 10%. It barks at 5% of the others.",
        "2% hold fruit. It misses 10% of them, and passes 95% of the others.",
        "2% hold fruit. It barks at 90% of them and misses 10%. It barks at 5% of the other 98%.",
    ],
)
def test_a_true_story_is_told_whole_whatever_is_observed(story, seen):
    link, verdict = send(dog(story))
    assert on_show(link, f"seen={seen}")[1] == story and not verdict["offers"]


def test_a_number_about_something_else_is_kept_in_one_press():
    story = f"{DOG} This is 30% of the grade."
    link, verdict = send(dog(story))
    assert on_show(send(offered(verdict, "The story is right"), link)[0])[1] == story
