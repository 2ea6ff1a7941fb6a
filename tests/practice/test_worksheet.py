import re
from dataclasses import replace
from html import unescape
from xml.etree.ElementTree import fromstring

import pytest

from bayesviz.draw.palette import Palette
from bayesviz.model import Model
from bayesviz.practice import Question, QuestionSet, answer_key, generate, parts, worksheet
from bayesviz.practice.working import result
from bayesviz.theorem.wording import Wording

MARKUP = "<b>$x$ *y* 50%"


@pytest.fixture(scope="module")
def questions():
    return QuestionSet(None, 5, 7).questions


def test_the_worksheet_poses_each_question_and_only_the_key_answers_it(questions):
    sheet, key = unescape(worksheet(questions).replace("<b>", "")), unescape(answer_key(questions))
    assert sheet.count("<li>") == key.count("<li>") == len(questions)
    for question in questions:
        assert all(part in sheet for part in (question.facts, question.ask, *sum(question.table, ())))
        assert result(question.answer) in key
        assert str(question.answer) not in sheet
    assert f"Most probable: {questions[2].winners[0]}." in key


@pytest.mark.parametrize("page", [worksheet, answer_key])
def test_a_page_is_ready_to_print_and_asks_for_nothing_outside(questions, page):
    html = page(questions)
    assert "@page" in html
    assert not re.search(r"https?:(?!//www.w3.org/2000/svg)|url\(|@import|src=|href=|<script", html)


@pytest.mark.parametrize("page", [worksheet, answer_key])
def test_a_teachers_text_stays_text(page):
    model = Model({MARKUP: 1, "other": 2}, {MARKUP: {MARKUP: {MARKUP: 0.5, "other": 0.1}}})
    question = Question.of(model.given(**{MARKUP: MARKUP}), MARKUP, Wording(MARKUP), MARKUP)
    html = page([question], MARKUP)
    assert "<b>$x" not in html
    assert "&lt;b&gt;$x$ *y* 50%" in html


def test_each_part_has_a_blank_and_an_answer(questions):
    for question in (replace(one, in_parts=True) for one in questions):
        sheet, key = unescape(worksheet([question])), unescape(answer_key([question]))
        for letter, part in zip("abcd", parts(question), strict=False):
            assert f"({letter}) {part.ask}" in sheet and f'"blank">({letter})<' in sheet
            assert re.search(rf"\({letter}\) {re.escape(part.label)}(:| is) {re.escape(part.answer)}", key)


def test_the_keys_square_is_to_scale():
    for question in (generate(seed, 2) for seed in range(5)):
        boxes = fromstring(re.search("<svg.*</svg>", answer_key([question]))[0]).findall("{*}rect")
        first, second = (
            max(
                float(box.get("width")) * float(box.get("height"))
                for box in boxes
                if box.get("fill") == Palette().hue(hue)
            )
            for hue in (0, 1)
        )
        assert first / (first + second) == pytest.approx(question.answer, rel=0.01)
