from dataclasses import replace
from decimal import Context, Decimal
from fractions import Fraction

import pytest

from bayesviz.model import Model
from bayesviz.practice import LEVELS, Family, Question, QuestionSet, mark_part, moodle_xml, parts, qti, working
from bayesviz.practice.parts import Form
from bayesviz.present.wording import Wording
from bayesviz.scenarios.library import GALLERY, LESSONS, built_in
from tests.practice.quiz_readers import canvas_boxes, moodle_boxes

AWKWARD = r"a<b & ]]> {1:SA:=x} ~ #2 \(x\) $$ _____ R&amp;D/"


def moodle(questions):
    return moodle_boxes(moodle_xml(questions))


def canvas(questions):
    return canvas_boxes(qti(questions))


either = pytest.mark.parametrize("read_back", [moodle, canvas])


def roundings(value):
    exact = Decimal(value.numerator), Decimal(value.denominator)
    return [Fraction(Context(prec=significant).divide(*exact)) for significant in (2, 3, 4, 8)]


def marked(questions, read_back):
    asked = [part for question in questions for part in parts(question) if not part.optional]
    return zip(asked, read_back(questions), strict=True)


@either
@pytest.mark.parametrize("in_parts", [False, True])
def test_a_quiz_marks_as_the_page_does(read_back, in_parts):
    questions = [one for level in LEVELS for one in QuestionSet(level, 4, 7).questions]
    for part, box in marked([replace(one, in_parts=one.in_parts or in_parts) for one in questions], read_back):
        assert part.question.facts in box.text
        if part.form is Form.CHOICE:
            assert box.choices == {name: mark_part(part, name).right for name in part.question.update.prior}
            continue
        assert "two significant digits" in box.text and part.answer in box.general
        for number in roundings(part.value):
            assert box.mark(number)[0] and mark_part(part, str(number)).right
        for mistake in part.wrong_answers if part.main else ():
            for number in roundings(mistake.value):
                right, said = box.mark(number)
                assert not right and mistake.sentence in said
                assert mistake in mark_part(part, f"{number.numerator}/{number.denominator}").mistakes


def test_no_wrong_range_meets_the_right_one_even_where_a_mistake_is_near():
    """On /disease the answer is 1/102, and the odds are 1/101."""
    scenarios = [built_in(name) for name in (*LESSONS, *GALLERY) if not built_in(name).rule]
    questions = [replace(Question.of(one.update(), one.asked), in_parts=True) for one in scenarios]
    for part, box in marked(questions, moodle):
        (low, high, right, _), *wrong = box.ranges
        assert right and low <= part.value <= high
        assert all(not right and (most < low or least > high) for least, most, right, _ in wrong)
    disease = built_in("disease")
    (box,) = moodle([Question.of(disease.update(), disease.asked)])
    assert box.mark(Fraction("0.0098"))[0] and "give the odds" in box.mark(Fraction("0.0099"))[1]


@either
def test_the_working_is_the_general_feedback(covid, read_back):
    (box,) = read_back([covid])
    assert all(line in box.general for step in working(covid) for line in (step.text, *step.lines))
    assert "decimal between 0 and 1" in box.text


@either
@pytest.mark.parametrize("in_parts", [False, True])
def test_names_stay_text(read_back, in_parts):
    model = Model({AWKWARD: 1, "other": 2}, {AWKWARD: {AWKWARD: {AWKWARD: 0.5, "other": 0.1}}})
    question = Question.of(model.given(**{AWKWARD: AWKWARD}), AWKWARD, Wording(AWKWARD), AWKWARD)
    boxes = read_back([replace(question, in_parts=in_parts, asks_winner=True, family=AWKWARD)])
    assert len(boxes) == (3 if in_parts else 1)
    assert all(AWKWARD in box.text and AWKWARD in box.general and AWKWARD in box.group for box in boxes)
    assert f"P({AWKWARD})" in boxes[-1].mark(Fraction(1, 3))[1]
    assert not in_parts or boxes[1].choices == {AWKWARD: True, "other": False}


@either
def test_versions_are_one_group_to_deal_from(covid, read_back):
    versions = Family(covid, "A test").versions({"A": ("0.1%", "1%")}, 3)
    assert [box.group for box in read_back([*versions, covid])] == ["A test"] * 3 + [""]


def test_canvas_keeps_two_quizzes_apart_and_one_quiz_the_same():
    one, other = (QuestionSet(1, 2, seed).questions for seed in (1, 2))
    assert qti(one) == qti(one) and qti(one)[:400] != qti(other)[:400]


@pytest.mark.parametrize("write", [moodle_xml, qti])
def test_an_empty_quiz_is_refused(write):
    with pytest.raises(ValueError, match="at least one question"):
        write([])
