import re
from html import unescape

import pytest

from bayesviz.model import Model
from bayesviz.practice import Question, QuestionSet, answer_key, result, worksheet
from bayesviz.present.wording import Wording

MARKUP = "<b>$x$ *y* 50%"


@pytest.fixture(scope="module")
def questions():
    return QuestionSet(None, 5, 7).questions


def test_the_worksheet_poses_each_question_and_only_the_key_answers_it(questions):
    sheet, key = unescape(worksheet(questions)), unescape(answer_key(questions))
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
    assert not re.search(r"https?:|url\(|@import|src=|href=|<script", html)


@pytest.mark.parametrize("page", [worksheet, answer_key])
def test_a_teachers_text_stays_text(page):
    model = Model({MARKUP: 1, "other": 2}, {MARKUP: {MARKUP: {MARKUP: 0.5, "other": 0.1}}})
    question = Question.of(model.given(**{MARKUP: MARKUP}), MARKUP, Wording(MARKUP), MARKUP)
    html = page([question], MARKUP)
    assert "<b>" not in html
    assert "&lt;b&gt;$x$ *y* 50%" in html
