from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayesviz as bv
from bayesviz.scenario.numbers import Numbers
from tests.problems import scenarios


def test_floats_are_read_as_written():
    assert bv.Model({"a": 0.7, "b": 0.2, "c": 0.1}).prior["c"] == Fraction(1, 10)


def test_whole_numbers_are_weights():
    assert bv.Model({"a": 10, "b": "1,000"}).prior["a"] == Fraction(1, 101)


def test_unlisted_outcomes_get_a_name():
    evidence = {"one": {"red": {"a": 0.4}}, "several": {"red": {"a": 0.4}, "blue": {"a": 0.5}}}
    model = bv.Model({"a": 1}, evidence)
    assert model.given(one="not red", several="other").total == Fraction(6, 100)


def test_a_variable_may_be_called_self():
    assert bv.Model({"a": 1}, {"self": {"x": {"a": 0.5}}}).given(self="x").total == Fraction(1, 2)


@pytest.mark.parametrize(
    ("prior", "evidence", "message"),
    [
        ({"a": 0.33, "b": 0.33, "c": 0.33}, {}, "total 99%"),
        ({"a": 0, "b": 0}, {}, "total 0%"),
        ({}, {}, "at least one hypothesis"),
        ([1, 2], {}, "must be a dictionary"),
        ({"a": "lots"}, {}, "prior of a: “lots”"),
        ({"a": 1}, {"test": {"x": {"a": 0.7}, "y": {"a": 0.5}}}, "test total 120% under a"),
        ({"a": 1, "b": 1}, {"test": {"x": {"a": 0.7}}}, "no likelihood under b"),
        ({"a": 1}, {"test": {"x": {"a": 0.7, "c": 0.1}}}, "“c” is not a known hypothesis"),
    ],
)
def test_a_bad_model_is_refused_in_plain_words(prior, evidence, message):
    with pytest.raises(ValueError, match=message):
        bv.Model(prior, evidence)


def test_an_unknown_outcome_lists_the_choices():
    with pytest.raises(ValueError, match="positive, negative"):
        bv.load("covid").given(test="maybe")


@given(scenarios().filter(lambda scenario: len(scenario.model.prior) > 1), st.data())
def test_moving_a_number_keeps_every_total(scenario, data):
    home = numbers = scenario.numbers
    for _ in range(3):
        cell = data.draw(st.sampled_from([cell for cell in home.cells() if len(cell) > 1]))
        numbers = numbers.moved(cell, to := Fraction(data.draw(st.integers(0, 4)), 4), home)
        assert numbers.cells()[cell] == to
    assert sum(numbers.prior.values()) == 1
    assert all(
        sum(row[name] for row in table.values()) == 1 for table in numbers.evidence.values() for name in home.prior
    )


def test_a_slider_comes_back_from_certainty_in_the_lessons_proportions():
    home = bv.load("computers").numbers
    there_and_back = home.moved(("prior", "Mac"), Fraction(1), home).moved(("prior", "Mac"), Fraction(7, 10), home)
    assert there_and_back == home


def test_others_that_were_always_zero_come_back_equally():
    home = Numbers({"a": Fraction(1), "b": Fraction(0), "c": Fraction(0)}, {}, {})
    assert home.moved(("prior", "a"), Fraction(1, 2), home).prior["c"] == Fraction(1, 4)
