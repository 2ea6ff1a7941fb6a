"""The costs and means of /cutoff, and the thresholds of /diagnosis."""

from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import bayesviz as bv
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Label
from bayesviz.lessons.diagnosis.decision import Thresholds
from bayesviz.lessons.diagnosis.decision_view import decision
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.problem import Problem

FERRITIN = bv.DiagnosticTest(tp=731, fp=270, fn=78, tn=1500)
percents = st.integers(0, 100)


@given(percents, percents, percents, st.lists(st.sampled_from(["positive", "negative"]), min_size=1, max_size=2))
@example(20, 2, 60, ["positive", "positive"])
@example(20, 80, 60, ["positive"])
def test_the_decisions_sentence_agrees_with_its_arrows_and_keeps_both_thresholds(before, test, treat, seen):
    diagnosis = Diagnosis(Problem.of(FERRITIN.at(f"{before}%").given(test=seen)))
    marks = decision(diagnosis, Thresholds(Fraction(test, 100), Fraction(treat, 100), ((), ())), Frame())
    texts = [mark.text for mark in marks if isinstance(mark, Label) and mark.shown]
    an_arrow_decides = any(text.endswith((": treat", ": test", ": rule out")) for text in texts)
    assert ("A result could change the decision." in texts) == an_arrow_decides
    assert any(text.startswith("No result") for text in texts) != an_arrow_decides
    assert {f"test threshold {test}%", f"treat threshold {treat}%"} <= set(texts)
    assert any("thresholds cross" in text for text in texts) == (test > treat)


def cutoff(replay, query):
    return replay(reply_to({"query": f"{query}&v=1"}, PAGES["cutoff"]))


@pytest.mark.parametrize("query", ["step=6", "step=6&present=1"])
def test_the_step_on_costs_has_both_their_sliders(replay, query):
    stage = cutoff(replay, query)
    holder = stage.find(**{"class": "step-sliders" if "present" in query else "controls"})
    assert ("Cost of a miss" in str(holder), "Cost of a false alarm" in str(holder)) == (True, True)


@pytest.mark.parametrize(("costs", "best"), [("miss=500", "29.9"), ("false-alarm=0.5", "49.5")])
def test_a_cost_may_be_large_or_small(replay, costs, best):
    # The midpoint, plus variance / separation times the log of (0.9 × a false alarm) / (0.1 × a miss).
    assert cutoff(replay, f"step=6&{costs}").answer.endswith(f"least: {best}.")


def test_the_two_means_are_stated(replay):
    stage = cutoff(replay, "separation=25")
    assert "The sick average 62.5 and the healthy 37.5." in stage.text
    assert "62.5" in stage.set(step=2).answer
