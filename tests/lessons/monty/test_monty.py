"""The game is played by its rules, and comes to the published answers."""

from fractions import Fraction
from itertools import product

import pytest
from scipy.stats import binomtest

from bayesviz.lessons.monty.game import DOORS, play
from bayesviz.lessons.monty.thousand_view import endings
from bayesviz.live.draws import seeded_numbers
from tests.exported import ask, bold_labels


@pytest.mark.parametrize(("query", "answer"), [("", "66.7%"), ("random=1", "50%"), ("random=0.5", "60%")])
def test_the_answer_follows_the_hosts_rule(replay, query, answer):
    assert replay(ask("monty", query)).answer.endswith(f"switching wins is {answer}")


def test_the_host_never_opens_the_pick_and_shows_the_car_only_when_he_guesses():
    games = [(pick, play(seeded_numbers(seed), pick, 0.5)) for seed, pick in product(range(300), DOORS)]
    assert all(game.opened != pick and (game.guessed or game.opened != game.car) for pick, game in games)
    assert binomtest(sum(game.car == 1 for pick, game in games if pick == 1), 300, 1 / 3).pvalue > 0.001


@pytest.mark.parametrize(("at_random", "switching", "shown"), [(0, 2 / 3, 0), (1, 1 / 2, 1 / 3)])
def test_many_games_fit_the_exact_answer(at_random, switching, shown):
    stay, switch, spoiled = map(sum, zip(*(endings(seed, at_random) for seed in range(1, 21)), strict=True))
    assert binomtest(switch, stay + switch, switching).pvalue > 0.001
    assert binomtest(spoiled, 20_000, shown).pvalue > 0.001


def test_the_browser_plays_the_same_thousand(replay):
    stay, switch, _ = endings(77, Fraction(3, 10))
    labels = bold_labels(replay(ask("monty", "view=thousand&seed=77&random=0.3")))
    assert f"won {stay} of {stay + switch}" in labels and f"won {switch} of" in labels


def press(stage, door, deal):
    [button] = [one for one in stage.find() if one.get("key") == f"door {door}"]
    _, values, seed, _ = button["does"]
    return stage.set(**{name: Fraction(value) for name, value in (values | ({seed: deal} if seed else {})).items()})


@pytest.mark.parametrize("at_random", [0, 1])
def test_each_game_is_tallied_once_and_the_link_keeps_the_tally(replay, at_random):
    stage, won, played = replay(ask("monty", f"random={at_random}")), 0, 0
    for deal in range(12):
        car, opened, _ = play(seeded_numbers(deal), 1, at_random)
        press(stage, 1, deal)
        if opened != car:
            press(press(stage, opened, None), other := 5 - opened, None)  # the open door does nothing
            won, played = won + (car == other), played + 1
    assert f"won {won} of {played}" in bold_labels(replay(ask("monty", stage.query)))
    assert (played < 12) == bool(at_random)


def test_the_square_comes_only_after_the_games(replay):
    stage = replay(ask("monty", "step=1"))
    assert "Pick Door 1" in stage.set(step=2).text and "Play another" in stage.set(step=3).text
    assert "66.7%" not in stage.text and "Picture 600 games" in stage.set(step=4).answer
