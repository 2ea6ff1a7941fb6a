from dataclasses import replace
from fractions import Fraction
from math import log, log10

import pytest

from bayesviz.practice import Question, generate, mark_part, parts
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.part import Form
from bayesviz.practice.parts import solution
from bayesviz.practice.question import LEVELS


def in_parts(question):
    return parts(replace(question, in_parts=True))


def kinds(part, text):
    return [mistake.kind for mistake in mark_part(part, text).mistakes]


def test_the_evidence_the_posterior_and_a_second_test():
    """Seed 7: 60 of 400 trees have truffles, and the dog barks at 48 of them and at 17 others."""
    total, posterior, second = in_parts(generate(7))
    assert [total.value, posterior.value] == [Fraction(65, 400), Fraction(48, 65)]
    assert second.value == Fraction(48 * 80, 48 * 80 + 17 * 5)
    assert kinds(total, "12%") == kinds(total, "80%") == [MistakeKind.GROUP_LEFT_OUT]
    assert kinds(total, "85%") == [MistakeKind.RATES_ADDED]
    assert kinds(second, "48/65") == [MistakeKind.CLUE_LEFT_OUT]
    assert "independent" in second.ask
    lines = [line for step in solution(replace(generate(7), in_parts=True)) for line in step.lines]
    assert lines[0] == "P(bark) = 0.15 × 0.8 + 0.85 × 0.05 = 0.1625" and lines[-1].endswith("97.8%")


def test_two_clues_are_taken_one_at_a_time(computers):
    question = Question.of(computers.given(state="broken", game="Minesweeper"), "Windows")
    assert [part.value for part in in_parts(question)] == [Fraction(17, 100), Fraction(8, 17), Fraction(400, 411)]


def test_a_check_that_cannot_be_repeated_is_not(thousand):
    forecast = next(question for question in thousand if question.story == "forecast")
    assert [part.main for part in in_parts(forecast)] == [False, True]


def test_where_the_ratio_is_given_the_first_part_is_the_odds(diagnostic):
    question = next(one for one in diagnostic[100:] if not one.in_parts and " at 25%" in one.facts)
    odds, _ = in_parts(question)
    assert mark_part(odds, "1 to 3").right and mark_part(odds, "0.33").right
    assert kinds(odds, "0.25") == [MistakeKind.PROBABILITY_AS_ODDS] and kinds(odds, "3") == [MistakeKind.COMPLEMENT]


def test_scores_are_marked():
    scam, genuine, posterior = parts(generate(0))
    joint = 8 / 26 * 8 / 10 * 2 / 10 * 7 / 10
    assert (scam.optional, genuine.optional, posterior.optional) == (True, True, False)
    assert float(scam.value) == pytest.approx(log(joint))
    assert all(mark_part(scam, text).message == "Right: −3.37." for text in ("-3.37", "−3,4", "score = -3.368"))
    assert kinds(scam, "3.37") == [MistakeKind.NO_MINUS]
    assert kinds(scam, f"{log10(joint):.2f}") == [MistakeKind.LOG_BASE]
    assert kinds(scam, f"{joint:.4f}") == [MistakeKind.NO_LOG]
    assert "cut off" in mark_part(scam, "-3.36").message
    with pytest.raises(ValueError, match="not a number"):
        mark_part(scam, "-lots")


@pytest.mark.parametrize("level", LEVELS)
def test_every_part_takes_its_own_answer_and_names_its_own_mistakes(level):
    for part in (part for seed in range(12) for part in in_parts(generate(seed, level))):
        assert mark_part(part, part.answer if part.form is Form.CHOICE else part.written(part.value)).right
        for mistake in part.wrong_answers:
            assert mistake in mark_part(part, str(mistake.value)).mistakes
