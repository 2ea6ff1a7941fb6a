"""A visitor's words are shown as they were typed. A second form is used only where the file states it."""

from fractions import Fraction

import pytest

import bayesviz as bv
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.prose import Prose
from bayesviz.theorem.wording import Wording
from tests.replay import text_of


def clues(*outcomes):
    table = {outcome: {"x": "10%", "y": "20%"} for outcome in outcomes}
    return bv.Model({"x": 1, "y": 1}, {"seen": table}).given(seen=list(outcomes)).clues


@pytest.mark.parametrize("name", ["a woman", "a mouse", "a sheep", "a casa", "an ox"])
def test_a_repeated_name_is_never_made_plural(name):
    assert Wording().symbol(clues(name, name)) == f"{name} twice"
    assert Wording().evidence(clues(name, name, name)) == f"“{name}” 3 times"
    assert Wording(given={"seen": {name: name}}).evidence(clues(name, name)) == f"{name} twice"


def test_a_stated_plural_is_used_for_repeats_alone():
    wording = Wording(given={"seen": {"w": "a woman || women"}})
    assert (wording.evidence(clues("w")), wording.evidence(clues("w", "w"))) == ("a woman", "two women")


@pytest.mark.parametrize(
    ("phrase", "one"), [("show dogs and work horses", "1 fits the evidence"), ("fly || flies", "1 flies")]
)
def test_a_count_of_one_takes_the_stated_form_or_our_own_words(phrase, one):
    update = bv.Model({"x": 1, "y": 1}, {"seen": {"w": {"x": "10%", "y": "20%"}}}).given(seen="w")
    problem = Problem.of(update, wording=Wording(size=20, counted={"seen": {"w": phrase}}))
    assert problem.fitting(Fraction(1, 20)) == one
    assert problem.fitting(Fraction(2, 20)) == f"2 {phrase.partition(' || ')[0]}"
    [paragraph] = Prose(problem).paragraphs("{fits x: work horses}; {fits x: fly || flies}; {fits y: fly || flies}")
    assert text_of(paragraph) == "1 work horses; 1 flies; 2 fly"


def test_phrases_that_begin_alike_are_kept_whole():
    wording = Wording(counted={"seen": {"p": "are not red", "q": "are tall"}})
    assert wording.who(clues("p", "q")) == "are not red and are tall"


def test_the_lessons_state_their_own_forms():
    covid, dice = bv.load("covid"), bv.load("dice")
    assert covid.wording.evidence(covid.given(test=["positive"] * 2).clues) == "two positive tests"
    assert dice.wording.evidence(dice.given(roll=[3, 3, 4]).clues) == "two 3s and a 4"
