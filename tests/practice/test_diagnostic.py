"""Levels 6 and 7, checked from the printed question with a textbook's formulas."""

import re
from fractions import Fraction

from bayesviz.live import digits
from bayesviz.practice import mark, mark_part, parts
from bayesviz.practice.hints import hints
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.working import working


def given(question, name):
    found = re.search(rf"{name}[^.]*? (?:of|is|at) ([\d.]+\d|\d)(%?)", question.facts)
    return found and Fraction(found[1]) / (100 if found[2] else 1)


def printed(question):
    """The prevalence, sensitivity and specificity."""
    prevalence = given(question, "(?:prevalence|pre-test)")
    if not question.table:
        return prevalence, given(question, "sensitivity"), given(question, "specificity")
    tp, fp, fn, tn = (int(cell.replace(",", "")) for row in question.table[1:] for cell in row[1:])
    return prevalence or Fraction(tp + fn, tp + fp + fn + tn), Fraction(tp, tp + fn), Fraction(tn, tn + fp)


def kinds(verdict):
    return {mistake.kind for mistake in verdict.mistakes}


def test_predictive_values_and_their_usual_mistakes(diagnostic):
    for question in diagnostic[:100]:
        p, sensitivity, specificity = printed(question)
        ppv = p * sensitivity / (p * sensitivity + (1 - p) * (1 - specificity))
        npv = (1 - p) * specificity / ((1 - p) * specificity + p * (1 - sensitivity))
        right, other, rate = (ppv, npv, sensitivity) if "positive" in question.ask else (npv, ppv, specificity)
        assert question.answer == right
        assert MistakeKind.OTHER_RESULT in kinds(mark(question, str(other)))
        assert MistakeKind.ACCURACY in kinds(mark(question, str(p * sensitivity + (1 - p) * specificity)))
        term = "sensitivity" if "positive" in question.ask else "specificity"
        assert f"here the {term}" in mark(question, str(rate)).mistakes[0].sentence


def test_a_study_that_chose_its_cases_has_no_predictive_value_to_read_off(diagnostic):
    question = next(one for one in diagnostic if one.study and "positive" in one.ask)
    tp, fp = map(int, question.table[1][1:])
    assert MistakeKind.STUDY_PREVALENCE in kinds(mark(question, f"{tp}/{tp + fp}"))


def test_likelihood_ratios_and_their_usual_mistakes(diagnostic):
    for question in diagnostic[100:]:
        p, sensitivity, specificity = printed(question)
        if not (ratio := given(question, "likelihood ratio")):
            positive = "tests positive" in question.facts
            ratio = sensitivity / (1 - specificity) if positive else (1 - sensitivity) / specificity
            first = parts(question)[0]
            assert mark_part(first, f"{ratio.numerator}:{ratio.denominator}").right
            assert MistakeKind.RATIO_INVERTED in kinds(mark_part(first, str(1 / ratio)))
            assert MistakeKind.ERROR_RATE in kinds(mark_part(first, str(sensitivity / specificity)))
        odds = p / (1 - p) * ratio
        assert question.answer == odds / (1 + odds)
        assert MistakeKind.PROBABILITY_TIMES_RATIO in kinds(mark(question, str(p * ratio)))
        assert MistakeKind.PROBABILITY_AS_ODDS in kinds(mark(question, str(p * ratio / (1 + p * ratio))))


def test_the_working_ends_in_the_answer_and_the_hints_do_not(diagnostic):
    for question in diagnostic:
        answer = digits.percent(question.answer)
        assert working(question)[-1].lines[-1].endswith(answer)
        assert not any(line.endswith(f" {answer}") for hint in hints(question)[-2:] for line in hint.lines)
