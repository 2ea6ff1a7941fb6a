import re
from dataclasses import replace
from decimal import Context, Decimal
from fractions import Fraction
from html import unescape
from random import Random

import pytest

from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.model import Model
from bayesviz.practice import Family, Question, QuestionSet, generate, mark_part, moodle_xml, parts, qti
from bayesviz.practice.part import Form
from bayesviz.practice.question import LEVELS
from bayesviz.practice.working import working
from bayesviz.theorem.wording import Wording
from tests.practice.quiz_readers import canvas_boxes, moodle_boxes

AWKWARD = r"a<b & ]]> {1:SA:=x} ~ #2 \(x\) $$ _____ R&amp;D/"


def moodle(questions):
    return moodle_boxes(moodle_xml(questions))


def canvas(questions):
    return canvas_boxes(qti(questions))


either = pytest.mark.parametrize("read_back", [moodle, canvas])


def roundings(value, fewest=2):
    exact = Decimal(value.numerator), Decimal(value.denominator)
    return [Fraction(Context(prec=fewest + more).divide(*exact)) for more in (0, 1, 2, 6)]


def marked(questions, read_back):
    asked = [part for question in questions for part in parts(question) if not part.optional]
    return zip(asked, read_back(questions), strict=True)


def on_the_page(part, number):
    try:
        return mark_part(
            part, str(number) if part.form is Form.COUNT else f"{number.numerator}/{number.denominator}"
        ).right
    except ValueError:
        return False


def check_marking(questions, read_back):
    for part, box in marked(questions, read_back):
        assert part.question.facts in box.text
        if part.form is Form.CHOICE:
            assert box.choices == {name: mark_part(part, name).right for name in part.options}
            continue
        assert all(box.mark(number)[0] for number in roundings(box.entered(part.value), box.digits))
        for wrong in (mistake.value for mistake in part.mistakes if not part.right.is_same(mistake.value)):
            typed = roundings(box.entered(wrong), box.digits)
            assert not any(box.mark(number)[0] for number in typed if number != box.entered(part.value))
        for certain in {Fraction(0), Fraction(1)} - {part.value}:
            assert not box.mark(box.entered(certain))[0] and not on_the_page(part, certain)
        for number in roundings(part.value) if "from 1" not in box.how and part.value > 1e-50 else ():
            assert box.mark(box.entered(number))[0] == on_the_page(part, number)
        told = re.search(rf"{re.escape(part.label)}(?: [=≈]|, [^=≈]*? (?:is|leaves)) (-?[\d.]+)", box.general)
        assert box.mark(Fraction(told[1]))[0]


def own_problem(seed):
    """Rates from even to extreme, and up to eight results."""
    draw = Random(seed)

    def chance():
        small = Fraction(draw.randint(1, 9), 10 ** draw.choice([1, 1, 2, 3, 5]))
        return draw.choice([small, small, 1 - small, 1 - small, Fraction(1, 2)])

    prior, rates = chance(), {"a": draw.choice([chance()] * 8 + [0, 1]), "b": chance()}
    model = Model({"a": prior, "b": 1 - prior}, {"test": {"positive": rates}})
    return Question.of(model.given(test=["positive"] * draw.choice([1, 1, 2, 3, 8])), draw.choice("ab"))


@either
@pytest.mark.parametrize("in_parts", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_quiz_marks_as_the_page_does(read_back, in_parts, level):
    questions = [generate(seed, level) for seed in range(30 if level == 5 and in_parts else 10)]
    check_marking([replace(one, in_parts=one.in_parts or in_parts) for one in questions], read_back)


@either
@pytest.mark.parametrize("in_parts", [False, True])
def test_own_problems_and_their_versions_are_marked_as_on_the_page(covid, read_back, in_parts):
    check_marking([replace(own_problem(seed), in_parts=in_parts) for seed in range(32)], read_back)
    rare = Model({"ill": "0.001%", "well": "99.999%"}, {"test": {"positive": {"ill": 0.9, "well": 0.05}}})
    for question, ends in ((covid, ("0.1%", "1%")), (Question.of(rare.given(test="positive"), "ill"), (1e-6, 5e-5))):
        for version in Family(replace(question, in_parts=in_parts), "A test").versions({"A": ends}, 6):
            check_marking([version], read_back)


@either
def test_each_mistake_gets_its_own_feedback(read_back):
    for part, box in marked([one for level in LEVELS for one in QuestionSet(level, 4, 7).questions], read_back):
        for mistake in part.wrong_answers if part.main else ():
            assert all(mistake.sentence in box.mark(number)[1] for number in roundings(mistake.value))


def test_canvas_asks_for_a_tiny_answer_in_a_larger_unit():
    rare = Model({"ill": "0.001%", "well": "99.999%"}, {"test": {"positive": {"ill": 0.9, "well": 0.05}}})
    (box,) = canvas([Question.of(rare.given(test="positive"), "ill")])
    assert "Multiply your answer by 1,000,000," in box.text and "by 1,000,000, is 179.97" in box.general
    assert box.mark(Fraction("179.97"))[0] and not box.mark(Fraction("0.00018"))[0]


@either
@pytest.mark.parametrize("level", LEVELS)
def test_feedback_gives_no_answer_as_a_percentage_a_fraction_or_with_a_typeset_minus(read_back, level):
    questions = [replace(generate(seed, level), in_parts=True) for seed in range(5)]
    for part, box in marked(questions, read_back):
        if part.form is Form.SCORE:
            assert part.answer not in box.general
        elif part.form is Form.PROBABILITY:
            assert not re.search(rf"[=≈] (\d+/\d+ . )?{re.escape(part.written(part.value))}(?! [−÷])", box.general)
            assert f"= {part.value} " not in box.general


def test_a_table_needs_no_style_sheet(covid):
    cells = re.findall("<t[hd][ >][^>]*", unescape(moodle_xml([covid])))
    assert len(cells) == 9 and all("padding" in cell for cell in cells)


def test_no_wrong_range_meets_the_right_one_even_where_a_mistake_is_near():
    """On /disease the answer is 1/102, and the odds are 1/101."""
    scenarios = [built_in(name) for name in (*LESSONS, *GALLERY) if not built_in(name).rule]
    questions = [replace(Question.of(one.update(), one.asked), in_parts=True) for one in scenarios]
    for part, box in marked(questions, moodle):
        assert box.mark(box.entered(part.value))[0]
        for low, high, *_ in (one for one in box.ranges if one[2]):
            assert all(most < low or least > high for least, most, right, _ in box.ranges if not right)
    disease = built_in("disease")
    (box,) = moodle([Question.of(disease.update(), disease.asked)])
    assert box.mark(Fraction("0.0098"))[0] and "give the odds" in box.mark(Fraction("0.0099"))[1]


@either
def test_the_working_is_the_general_feedback(covid, read_back):
    (box,) = read_back([covid])
    assert all(step.text in box.general for step in working(covid))
    assert box.general.endswith("0.0008 ÷ 0.01079 ≈ 0.0741") and "%" not in box.general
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
