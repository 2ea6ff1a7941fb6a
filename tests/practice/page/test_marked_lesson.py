"""The questions that end each lesson, and their marking."""

import json
import re

import pytest

from bayesviz.lessons.built_in import LESSONS
from bayesviz.lessons.closing_questions import closing_questions
from bayesviz.practice.closing_answers import closing_part
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of

# Worked apart from the library.
ANSWERS = {
    "conditional": ["70%", "21/35", "0.68"],
    "network": ["58%", "10/28", "10%"],
    "monty": ["3/8", "5/9"],
    "sweater": ["12%", "0.18", "4/11"],
    "covid": ["18/67", "85.7%"],
    "disease": ["18/150", "3.67%"],
    "computers": ["bike", "40/145"],
    "dice": ["3/11", "3/19"],
    "minesweeper": ["21%", "84/138"],
    "spam": ["60%", "1 in 8"],
    "independence": ["18%", "324/420", "36/132"],
    "diagnosis": ["85%", "12", "75%"],
    "cutoff": ["12%", "48/150", "140/1316"],
    "proportion": ["64/143", "0,55"],
}


def ask(lesson, place, want, **fields):
    request = {"query": "", "have": "a script", "want": want, "question": closing_questions(lesson)[place].key}
    reply = reply_to(request | fields, PAGES[lesson])
    assert reply["digest"] is None
    return reply["then"][0][-1]


def opened(replay, lesson, query=""):
    return replay(reply_to({"query": query}, PAGES[lesson]))


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_ends_with_questions_whose_answers_are_known(lesson):
    assert len(closing_questions(lesson)) == len(ANSWERS[lesson]) in (2, 3)
    for place, text in enumerate(ANSWERS[lesson]):
        marked, shown = ask(lesson, place, "mark", text=text), ask(lesson, place, "show")
        assert (marked["outcome"], shown["outcome"]) == ("right", "shown")
        assert marked["worked"] == shown["worked"] != ""


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_known_mistake_gives_the_right_answer(lesson):
    for place, question in enumerate(closing_questions(lesson)):
        for mistake in closing_part(question).mistakes:
            told = ask(lesson, place, "mark", text=str(mistake.value))
            assert told["outcome"] != "right" and not told["worked"], (place, mistake.kind)


@pytest.mark.parametrize(
    ("lesson", "place", "text", "outcome", "said"),
    [
        ("covid", 0, "90%", "wrong", "turn the question round"),
        ("covid", 0, "27", "right", "was read as 27%"),
        ("covid", 0, "a lot", "unread", "a lot"),
        ("covid", 0, "", "unread", "Type an answer"),
        ("sweater", 0, "30%", "wrong", "give the likelihood"),
        ("computers", 0, "drone", "wrong", "largest likelihood"),
        ("spam", 1, "0", "wrong", "no smoothing"),
        ("independence", 2, "77.1%", "wrong", "must not count twice"),
        ("proportion", 1, "75%", "wrong", "maximum likelihood"),
    ],
)
def test_an_answer_is_told_what_it_is(lesson, place, text, outcome, said):
    told = ask(lesson, place, "mark", text=text)
    assert told["outcome"] == outcome and said in told["verdict"]


def test_a_question_that_has_gone_is_refused_in_plain_words():
    assert "Reload" in ask("covid", 0, "show", question="gone")["notice"]


def test_no_two_questions_share_a_key():
    keys = [question.key for lesson in LESSONS for question in closing_questions(lesson)]
    assert len(set(keys)) == len(keys)


def test_no_answer_travels_with_the_page():
    sent = json.dumps(reply_to({"query": ""}, PAGES["covid"], plotly=False))
    assert "What is the chance of flu now?" in sent
    assert not re.search(r"18/67|26\.9%|85\.7%", sent)


def test_the_walk_through_leads_to_the_questions_unless_presented_or_offline(replay):
    stage = opened(replay, "sweater", "step=1")
    assert "Check yourself" not in stage.text and "Questions ↓" not in stage.text
    assert "Questions ↓" in stage.set(step=7).text and "Check yourself" in stage.text
    assert "Questions ↓" not in stage.set(present=True).text
    assert not re.search("Questions ↓|Check yourself|Mia", stage.set(present=False, online=False).text)


def test_next_opens_each_lesson_on_its_question_and_ends_at_the_finish(replay):
    onward = [opened(replay, lesson).find(aria_label="Onward")[0]["content"][0] for lesson in (LESSONS[0], LESSONS[-1])]
    assert [link["attributes"]["href"] for link in onward] == [f"{LESSONS[1]}?step=1", "./#finish"]
    assert all(text_of(link).startswith("Next:") for link in onward)
