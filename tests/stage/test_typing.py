"""Numbers typed one after another, and what Reset and a reload keep."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from bayesviz.stage.script import encoded_all
from bayesviz.theorem.shares import make_room

NAMES = "Mac", "Windows", "Linux"


def typed_in_turn(start, *typed):
    shares, order = dict(zip(NAMES, (Fraction(n, 100) for n in start), strict=True)), []
    for name, percent in typed:
        order = [name, *(other for other in order if other != name)]
        shares = make_room(shares, name, Fraction(percent, 100), order[1:])
    return [100 * share for share in shares.values()]


@pytest.mark.parametrize("start", [(70, 20, 10), (100, 0, 0), (10, 10, 80)])
def test_three_priors_typed_in_turn_stay_as_typed(start):
    first = list(zip(NAMES, (50, 30, 20), strict=True))
    assert typed_in_turn(start, *first) == [50, 30, 20]
    assert typed_in_turn(start, *first, *zip(NAMES, (90, 5, 5), strict=True)) == [90, 5, 5]


@given(st.lists(st.tuples(st.sampled_from(NAMES), st.integers(0, 100)), min_size=1, max_size=6))
def test_the_last_number_typed_stays_and_the_total_is_one(typed):
    shares = typed_in_turn((70, 20, 10), *typed)
    assert (sum(shares), shares[NAMES.index(typed[-1][0])]) == (100, typed[-1][1]) and min(shares) >= 0


def test_the_reply_to_a_typed_prior_leaves_the_one_before_it():
    request = {"query": "prior=0.5,1/3,1/6&v=1", "want": "typed", "dial": "n1", "scale": "chance", "text": "30%"}
    then = reply_to(request | {"standing": ["n0", "n5", "guess"]}, PAGES["computers"])["then"]
    assert then[-1] == ["set", encoded_all({"n0": Fraction(1, 2), "n1": Fraction(3, 10), "n2": Fraction(1, 5)})]


def test_reset_leaves_the_walk_through_and_its_guess(replay):
    stage = replay(reply_to({"query": "step=2&guess=0.8&prior=0.5,0.5&v=1"}, PAGES["covid"]))
    [reset] = [button for button in stage.find() if button.get("key") == "reset"]
    assert reset["does"][1]["n0"] == 0.001 and not {"step", "guess"} & set(reset["does"][1])


def test_the_copies_of_the_evidence_are_in_the_link(replay):
    stage = replay(reply_to({"query": ""}, PAGES["minesweeper"])).slide("Copies of the evidence", 400)
    assert stage.query == "u=1&copies=400&v=1"
    assert replay(reply_to({"query": stage.query}, PAGES["minesweeper"])).text == stage.text
