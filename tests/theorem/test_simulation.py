"""Draws on the square."""

from fractions import Fraction

import pytest
from scipy.stats import binom, binomtest, kstest

import bayesviz as bv
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.simulation import Simulation
from tests.exported import ask
from tests.replay import text_of

COMPUTERS = Problem.of(bv.load("computers").update())


def counts(stage):
    return [int(text_of(stage.find(data_testid=name)[0])) for name in ("draws-kept", "draws-asked")]


def test_over_many_seeds_the_counts_fit_the_binomial():
    runs = [Simulation(COMPUTERS, seed, 2000) for seed in range(1, 201)]
    for found, chance in (([run.kept for run in runs], 0.17), ([run.asked for run in runs], 0.07)):
        middles = [binom.cdf(count, 2000, chance) - binom.pmf(count, 2000, chance) / 2 for count in found]
        assert kstest(middles, "uniform").pvalue > 0.001
    inside = sum(run.band[0] <= run.asked / run.kept <= run.band[1] for run in runs)
    assert binomtest(inside, len(runs), 0.95).pvalue > 0.001


@pytest.mark.parametrize(("name", "seed"), [("computers", 1), ("covid", 999_999), ("minesweeper", 0), ("monty", 42)])
def test_python_and_the_browser_give_the_same_run(replay, name, seed):
    lesson = bv.load(name)
    run = Simulation(Problem.of(lesson.update(), lesson.asked).unscaled, seed, 10_000)
    assert counts(replay(ask(name, f"view=simulate&draws=10000&seed={seed}"))) == [run.kept, run.asked]


def test_rare_evidence_says_how_many_draws_it_needs_and_no_draw_is_no_share(replay):
    stage = replay(ask("covid", "view=simulate&draws=1"))
    assert counts(stage) == [0, 0]
    assert "no share yet" in stage.text and "About 1 draw in 93 fits" in stage.text
    assert "No draw can fit" in replay(ask("spam", "view=simulate&message=win+grandma&v=1")).text


def test_a_drag_moves_the_edges_and_not_the_draws(replay):
    stage = replay(ask("sweater", "view=simulate&draws=1000"))
    assert (
        counts(stage.slide("Chance of red if Alex", Fraction(1)).slide("Chance of red if Brenda", Fraction(1)))[0]
        == 1000
    )
