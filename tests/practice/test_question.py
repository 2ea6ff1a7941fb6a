from fractions import Fraction

import pytest

from bayesviz.bayes import Clue, Update
from bayesviz.model import Model
from bayesviz.practice import Question, answer_key, mark
from bayesviz.practice.hints import hints
from bayesviz.practice.marking import mark_winner
from bayesviz.practice.working import working
from bayesviz.theorem.wording import Wording

DICE = Model(
    {"standard": 3, "odd": 2},
    {"roll": {"3": {"standard": "1/6", "odd": "1/3"}, "6": {"standard": "1/6", "odd": 0}}},
)
DENSITY = Clue("height", "180", {"180": {"a": Fraction(5, 2), "b": Fraction(5, 4)}}, relative=True)


def test_a_scenario_states_its_story_and_every_number():
    wording = Wording(claims={"standard": "the die is standard"}, given={"roll": {"3": "a 3 || 3s"}})
    question = Question.of(DICE.given(roll=[3, 3]), "standard", wording, "A die is drawn from a bag.")
    assert question.facts.startswith("A die is drawn from a bag. ")
    assert "independent given the hypothesis" in question.facts
    assert question.ask == "Given two 3s, what is the probability that the die is standard?"
    assert question.table == (
        ("Hypothesis", "standard", "odd"),
        ("Prior", "60%", "40%"),
        ("P(roll = 3 | hypothesis), seen 2 times", "1/6", "1/3"),
    )
    assert question.answer == Fraction(3, 11)


def test_clues_with_one_name_are_told_apart():
    rates = {"positive": {"a": 0.5, "b": 0.1}}
    question = Question.of(Model({"a": 1, "b": 1}, {"x": rates, "y": rates}).given(x="positive", y="positive"), "a")
    assert [row[0] for row in question.table[2:]] == [f"P(positive | hypothesis) for {name}" for name in "xy"]


@pytest.mark.parametrize(
    ("update", "asked", "right", "wrong"),
    [
        (DICE.given(roll=6), "standard", "1", "60%"),
        (DICE.given(roll=6), "odd", "0", "100%"),
        (DICE.given(), "odd", "40%", "60%"),
        (DICE.given(roll=[3] * 100), "standard", "1.2e-30", "0"),
        (Model({"only": 1}).given(), "only", "100%", "50%"),
        (Update({"a": Fraction(1, 2), "b": Fraction(1, 2)}, (DENSITY,)), "a", "2/3", "1/3"),
    ],
)
def test_unusual_updates_can_be_asked_marked_and_explained(update, asked, right, wrong):
    question = Question.of(update, asked)
    assert mark(question, right).right
    assert not mark(question, wrong).right
    assert hints(question)[-1].beat[0] == "fraction"
    assert working(question)[-1].lines[-1].startswith(f"P({asked} | ")
    assert f"P({asked} | " in answer_key([question])


def test_a_mistake_that_happens_to_be_right_is_right():
    sweater = Model({"Alex": 1, "Brenda": 1}, {"sweater": {"red": {"Alex": "2/5", "Brenda": "3/5"}}})
    verdict = mark(Question.of(sweater.given(sweater="red"), "Alex"), "2/5")
    assert (verdict.right, verdict.mistakes) == (True, ())


def test_either_of_a_tie_wins():
    question = Question.of(Model({"a": 2, "b": 2, "c": 1}).given(), "c")
    assert [mark_winner(question, name).right for name in "abc"] == [True, True, False]
    assert "level with “b”" in mark_winner(question, "a").message


def test_impossible_evidence_and_unknown_hypotheses_are_refused():
    with pytest.raises(ValueError, match="impossible"):
        Question.of(Model({"a": 1}, {"x": {"seen": {"a": 0}}}).given(x="seen"), "a")
    with pytest.raises(ValueError, match="not a known hypothesis"):
        Question.of(DICE.given(roll=3), "loaded")
