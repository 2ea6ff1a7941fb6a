"""Asking about a group of hypotheses."""

from fractions import Fraction

import pytest
from hypothesis import assume, given

import bayesviz as bv
from bayesviz.scenario.file import read_scenario
from bayesviz.theorem.problem import Problem
from tests.exported import ask, figures_left_out, file_of
from tests.problems import possible_updates


@given(possible_updates)
def test_a_groups_chance_is_the_sum_of_its_members(update):
    assume(len(update.prior) > 2)
    group = tuple(update.prior)[::2]
    assert Problem.of(update, group).asked.posterior == sum(update.posterior[name] for name in group)


@pytest.mark.parametrize("text", ["Mac,Linux", "Linux,Mac,", "Mac+or+Linux"])
def test_a_link_asks_about_a_group(replay, text):
    answer = replay(ask("computers", f"ask={text}")).answer
    assert "Mac or Linux" in answer and answer.endswith("52.9%")


def test_a_group_is_exported_and_saved(replay):
    assert figures_left_out(replay, "minesweeper", "ask=Mac,Linux") == {}
    saved = read_scenario(file_of("computers", "ask=Mac,Linux", "toml").encode())
    assert saved.asked_update(saved.numbers).posterior[saved.asked] == Fraction(9, 17)


def test_python_asks_about_a_group():
    update = bv.load("computers").update()
    assert "52.9%" in bv.svg(update, ask=["Mac", "Linux"])
    with pytest.raises(ValueError, match="Leave at least one out"):
        bv.svg(update, ask=list(update.prior))


@pytest.mark.parametrize(("name", "is_a_test"), [("covid", True), ("sweater", False), ("computers", False)])
def test_a_table_speaks_of_true_positives_only_for_a_test(name, is_a_test):
    drawn = bv.svg(bv.load(name).update(), "table")
    assert ("true positives" in drawn or ">TP<" in drawn) == is_a_test
