import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesviz as bv
from bayesviz.model import chance_of_next
from bayesviz.theorem.grouping import Grouping
from tests.problems import PUBLISHED, fractions, possible_updates, published, scenario_of


@published
def test_published_answers_are_exact(case):
    update = scenario_of(case).update()
    assert update.posterior == fractions(case["exact"])
    assert update.joint == fractions(case["exact_joint"])


@pytest.mark.parametrize("case", [case for case in PUBLISHED if "predictive" in case], ids=lambda case: case["id"])
def test_published_predictions_are_exact(case):
    scenario = scenario_of(case)
    (clue,) = scenario.model.observe([case["predictive"]["outcome"]]).clues
    assert chance_of_next(scenario.update(), clue) == Fraction(case["predictive"]["exact"])


@given(possible_updates)
def test_posteriors_total_one(update):
    assert sum(update.posterior.values()) == 1


@given(possible_updates, st.data())
def test_the_order_of_clues_does_not_matter(update, data):
    shuffled = tuple(data.draw(st.permutations(update.clues)))
    assert bv.Update(update.prior, shuffled).posterior == update.posterior


@given(possible_updates, st.integers(0, 9))
def test_two_steps_equal_one(update, first):
    assert bv.Update(update.after(first).posterior, update.clues[first:]).posterior == update.posterior


@given(possible_updates)
def test_folding_keeps_every_answer_that_it_shows(update):
    fold = Grouping.of(update, asked := list(update.prior)[-1])
    folded = fold.apply(update)
    assert asked in fold.hypotheses
    assert len(folded.prior) <= 6
    assert len(folded.clues) <= 7
    assert all(folded.posterior[name] == update.posterior[name] for name in fold.hypotheses)


@pytest.mark.parametrize("repeats", [200, 3000])
def test_logs_hold_where_floats_reach_zero(repeats):
    model = bv.Model(
        {"A": 1, "B": 1}, {"dull": {"x": {"A": 0.01, "B": 0.01}}, "telling": {"x": {"A": 0.02, "B": 0.01}}}
    )
    update = model.given(dull=["x"] * repeats, telling="x")
    assert float(update.joint["A"]) == 0
    assert update.posterior["A"] == Fraction(2, 3)
    assert update.log_joint["A"] == pytest.approx(math.log(0.01) * (repeats + 1))


def test_ties_are_all_named():
    assert bv.Model({"A": 2, "B": 1, "C": 2}).given().best == ["A", "C"]


def test_impossible_evidence_names_its_zeros():
    update = bv.Model({"A": 1, "B": 0}, {"roll": {"6": {"A": 0, "B": 1}}}).given(roll=6)
    with pytest.raises(bv.Impossible, match="roll = 6 never happens under A; B has prior 0"):
        _ = update.posterior
    assert update.best == []
    assert update.log_joint["A"] == -math.inf


def test_many_repeats_are_folded_by_kind():
    update = bv.load("dice").given(roll=[3, 2, 3] * 4)
    assert [clue.outcome for clue in Grouping.of(update, "standard").apply(update).clues] == [
        "roll = 3, 8 times",
        "roll = 2, 4 times",
    ]
