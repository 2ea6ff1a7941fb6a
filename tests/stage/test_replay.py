"""What the stage's JavaScript makes of a lesson's record, against Python and against known answers."""

from fractions import Fraction

import pytest

from bayesviz.lessons.built_in import built_in
from bayesviz.live import digits
from bayesviz.scenario.link import Link
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of

ANSWERS = {
    **{"covid": "7.41%", "disease": "0.98%", "sweater": "66.7%", "computers": "41.2%", "dice": "42.9%"},
    **{"minesweeper": "97.3%", "spam": "76.9%", "independence": "86.5%"},
}


def lesson(name, query=""):
    return reply_to({"query": query}, PAGES[name])


def pythons_posterior(query, name):
    link = Link.read(query, built_in(name))
    return link.update.posterior, link.scenario.asked


def test_a_slider_moves_the_answer_and_the_address(replay):
    stage = replay(lesson("covid"))
    assert (stage.answer[-5:], stage.query) == ("7.41%", "")
    stage.slide("Prior of COVID", Fraction(1, 2))
    assert (stage.answer[-5:], stage.query) == ("98.8%", "u=1&prior=0.5,0.5&v=1")


@pytest.mark.parametrize(("name", "known"), ANSWERS.items())
def test_a_lesson_opens_on_its_answer_and_moves_to_pythons(replay, name, known):
    stage = replay(lesson(name))
    assert known in stage.answer
    stage.slide(stage.find(type="range")[0]["attributes"]["aria-label"], "35%")
    posterior, asked = pythons_posterior(stage.query, name)
    assert digits.percent(posterior[asked]) in stage.answer
    assert known not in stage.answer


def test_impossible_evidence_says_why_and_can_be_undone(replay):
    stage = replay(lesson("computers"))
    for name in ("Mac", "Windows", "Linux"):
        stage.slide(f"Chance of broken if {name}", "0%")
    assert "0/0" in stage.answer
    assert "100%" in stage.slide("Chance of broken if Mac", "100%").answer
    assert "COVID never gives a positive test" in replay(lesson("covid", "test.positive=0,0&v=1")).text


def test_real_floats_underflow_while_logs_carry_on(replay):
    stage = replay(lesson("minesweeper"))
    assert stage.find(**{"class": "alarm"}) == []
    stage.slide("Copies of the evidence", 1000)
    assert len(stage.find(**{"class": "alarm"})) == 3
    assert "−1611.05" in stage.text


def test_repeats_lower_the_true_answer_and_not_the_naive_one(replay):
    assert "7.41% (naive: 86.5%)" in replay(lesson("independence")).slide("Repeats the first", "100%").answer


def test_share_has_a_button_for_each_address_that_python_offers(replay):
    stage = replay(lesson("covid")).set(dialog="share")
    assert stage.find(**{"class": "address"}) == []
    stage.set(**{"address 0": "192.168.1.20", "interface 0": "Wi-Fi", "address 1": "10.0.0.1", "interface 1": "VPN"})
    assert [(text_of(button), button["does"]) for button in stage.find(**{"class": "address"})] == [
        ("192.168.1.20 on Wi-Fi", ["share", "192.168.1.20"]),
        ("10.0.0.1 on VPN", ["share", "10.0.0.1"]),
    ]
