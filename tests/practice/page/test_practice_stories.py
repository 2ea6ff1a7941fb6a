"""A teacher's own problem as a question and as versions."""

from dataclasses import replace
from html import unescape

import pytest

from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.scenario.packing import pack
from bayesviz.scenario.query import write_query
from bayesviz.scenario.scenario import Teaching
from tests.practice.page.practising import Browser
from tests.practice.quiz_readers import moodle_boxes

CABS = "15% of the cabs are Blue. The witness says Blue of 80% of those, and of 20% of the Green ones."
GRADED = f"{CABS} This is 15% of the grade."


def own(story, title="Cabs", **params):
    return write_query({"s": pack(replace(built_in("cab"), title=title, story=story, teaching=Teaching())), **params})


@pytest.fixture
def opened(replay):
    return lambda query="", stored=None: Browser(replay, query, stored)


@pytest.mark.parametrize("query", [own(CABS.replace("80%", "70%")), own(CABS, prior="0.3,0.7")])
def test_a_story_whose_number_has_changed_is_neither_told_nor_handed_out(opened, query):
    page = opened(query)
    assert "of the cabs" not in page.text and "The story is left out" in page.text
    assert not page.hand_out("worksheet").saved and "Say what “15%” stands for" in page.values["trouble"]
    page.choose(*(options[-1] for options in page.meanings().values()))  # each stays
    assert not page.hand_out("worksheet").saved and "correct the story" in page.values["trouble"]
    assert "of the cabs" not in page.hand_out("worksheet", untold="1").saved[1]
    assert "left out" not in page.hand_out("start").reloaded().text


def test_a_stale_number_can_stand_for_the_one_that_the_story_lacks(opened):
    page = opened(own(CABS, prior="0.3,0.7")).hand_out("preview").choose("{A}", "{C}", "{D}")
    assert CABS.replace("15%", "30%") in page.hand_out("worksheet").saved[1]


def test_a_corrected_story_is_told_and_goes_with_the_link(opened):
    corrected = CABS.replace("15%", "30%")
    page = opened(own(CABS, prior="0.3,0.7")).hand_out("preview", story=corrected).choose("{A}", "{C}", "{D}")
    assert corrected in page.hand_out("worksheet").saved[1]
    assert corrected in opened(page.hand_out("link").shared()).text


def test_a_story_that_agrees_is_told_and_its_blanks_are_filled(opened):
    assert CABS in opened(own(CABS)).text
    assert "150 of {H, T} are 15%" in opened(own("{A of 1000} of {H, T} are {A}")).text


def test_versions_wait_for_the_teacher_and_leave_an_unrelated_number_alone(opened):
    page = opened(own(GRADED)).hand_out("moodle", "versions", **{"from A": "30", "to A": "0.4", "versions": "4"})
    assert not page.saved and "Say what “15%” stands for" in page.values["trouble"]
    boxes = moodle_boxes(page.choose("{A}", "{C}", "{D}", "stays").hand_out("moodle").saved[1])
    stories = [version.partition("\n")[2] for version in page.values["preview"].split("\n\n")]
    assert [box.group for box in boxes] == ["Cabs"] * 4 and "“0.4” was read as 40%" in page.values["warning"]
    for story, box in zip(stories, boxes, strict=True):
        assert story in box.text and story.endswith("This is 15% of the grade.") and story[0] in "34"
    assert "The range of P(Blue): “x”" in page.hand_out("preview", **{"to A": "x"}).values["trouble"]


def test_ranges_and_choices_outlast_a_change_of_title_but_reach_no_other_problem(opened):
    page = opened(own(CABS)).hand_out("preview", "versions", **{"from A": "12%", "versions": "3"})
    page.choose("{A}", "{C}", "{D}")
    again = opened(own(CABS, "Taxis"), opened("seed=7", page.stored).stored)
    assert again.box("from A") == "12%" and again.hand_out("worksheet", "versions").saved[1].count("of the cabs") == 3
    other = opened("from=covid", again.stored)
    assert (other.box("from A"), other.box("versions"), other.box("story")) == ("0.05%", "10", "")


@pytest.mark.parametrize("name", sorted({*LESSONS, *GALLERY} - {"101-bowls", "euro", "locomotive"}))
def test_a_built_in_problem_gives_versions_at_once_and_from_its_table(opened, name):
    page = opened(f"from={name}").hand_out("worksheet", "versions")
    assert not page.values["trouble"]
    assert "Version 10" in page.saved[1] and built_in(name).story not in unescape(page.saved[1])
