"""What a walk-through and presenter mode hold at each step. `tests/browser/test_lecture.py` has their layout."""

import json

import pytest

from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of


def lesson(name, query=""):
    return reply_to({"query": query}, PAGES[name])


def told(element):
    """All that can be read or heard in an element: its text, its labels and its picture."""
    if not isinstance(element, dict):
        return str(element)
    figures = [figure["svg"] for figure in element.get("widget", {}).get("figures", [])[:1]]
    return " ".join([json.dumps(element["attributes"].get("aria-label")), *map(told, [*element["content"], *figures])])


@pytest.mark.parametrize(
    ("name", "steps", "hidden"),
    [
        ("covid", 7, ("7.41", "80/1079", "92.6")),
        ("minesweeper", 9, ("97.3", "400/411")),
        ("spam", 9, ("76.9", "10/13")),
        ("independence", 9, ("12.5%", "86.5")),
    ],
)
def test_the_answer_comes_at_the_last_step_only(replay, name, steps, hidden):
    stage = replay(lesson(name))
    for step in range(1, steps):
        on_page = told(stage.set(step=step, present=True).page)
        assert [text for text in hidden if text in on_page] == [], step
    assert hidden[0] in stage.set(step=steps).answer


def test_a_link_to_presenter_mode_poses_the_question_with_its_numbers(replay):
    stage = replay(lesson("computers", "present=1"))
    assert stage.answer == "Given a broken computer, what is the chance that it is a Mac?"
    assert all(number in told(stage.find(data_name="main")[0]) for number in ("70%", "20%", "10%", "40%"))


@pytest.mark.parametrize(
    ("step", "names"), [(2, []), (3, ["Prior of COVID"]), (4, ["Sensitivity", "False-positive rate"]), (7, [])]
)
def test_a_step_shows_only_the_sliders_that_it_is_about(replay, step, names):
    rows = replay(lesson("covid", f"present=1&step={step}")).find(**{"class": "step-sliders"})
    dials = [dial for row in rows for dial in row["content"]]
    assert len(dials) == len(names)
    assert all(name in told(dial) for name, dial in zip(names, dials, strict=True))


def test_an_exhibit_stays_on_show_when_an_observation_adds_steps(replay):
    stage = replay(lesson("covid", "present=1&step=7&exhibit=2&seen=test.positive,test.positive&v=1"))
    [slide] = stage.find(data_slide=True)
    assert "Test again" in text_of(slide)
    assert "86.5%" in text_of(slide)


@pytest.mark.parametrize(("name", "each"), [("covid", "1,000"), ("dice", "1")])
def test_the_population_is_cut_into_tiles_of_a_round_number(replay, name, each):
    assert f"each tile stands for {each} " in told(replay(lesson(name, "step=2")).page)
