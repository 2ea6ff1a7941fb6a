"""A poll asks what the teacher's page shows, and gives that page's answer."""

import re
from fractions import Fraction

import pytest

from bayesviz.lessons.built_in import LESSONS
from bayesviz.poll import phone
from bayesviz.poll.poll_question import PollQuestion
from bayesviz.scenario.query import parse
from bayesviz.server.site_map import ROOM
from bayesviz.stage.replies import reply_to
from bayesviz.stage.script import encoded_all
from tests.replay import text_of

PROBLEMS = [
    *((name, "") for name in ("home", *LESSONS)),
    *(("build", f"from={name}") for name in ("cab", "monty-hall", "101-bowls", "euro")),
    ("covid", "seen=test.positive,test.negative&ask=healthy&v=1"),
    ("diagnosis", "tp=43&fp=5&fn=7&tn=145&v=1"),
    ("spam", "message=win money&smoothing=1&v=1"),
]


def phones_page(replay, asked):
    return replay({"script": asked.script.packed, "values": encoded_all(phone.FRESH)})


def gives(sentence, chance):
    return pytest.approx(100 * float(chance), rel=0.005) in map(float, re.findall(r"([\d.]+)%", sentence))


def labels(part):
    """The words in a picture."""
    if isinstance(part, list):
        return [label for each in part for label in labels(each)]
    if not isinstance(part, dict):
        return []
    return [text_of(part)] if part.get("tag") == "text" else labels(list(part.values()))


@pytest.mark.parametrize(("path", "query"), PROBLEMS)
def test_on_every_tab_the_phones_get_the_question_and_the_answer_on_show(replay, path, query):
    page = ROOM.lessons[path]
    teacher = replay(reply_to({"query": query}, page))
    tabs = teacher.tabs
    for slider in teacher.find(type="range")[:2]:
        teacher.turn(slider["widget"]["dial"], 3 if path in ("proportion", "conditional") else Fraction(2, 5))
    asked = PollQuestion.of(page, teacher.set(step=Fraction(1)).query)
    voter = phones_page(replay, asked)
    for view in tabs:
        teacher.set(view=view)
        assert voter.answer == teacher.answer
        assert labels(voter.find(data_name="main")) == labels(teacher.find(data_name="main")) != []
        assert all(text_of(part) in teacher.text for part in voter.find(dir="auto") if part["tag"] == "p")

    answered = teacher.set(step=Fraction(asked.params["step"])).answer
    assert gives(answered, asked.answer)
    for view in [asked.view] if asked.view else tabs:
        assert gives(teacher.set(step=Fraction(0), view=view).answer, asked.answer)
    lesson = asked.lesson(Fraction(1, 3)).partition("?")[2]
    followed = replay(reply_to({"query": lesson}, page))
    assert (followed.answer, "The guess was 33.3%" in followed.text) == (answered, True)
    with pytest.raises(ValueError, match="cut off"):
        parse(lesson[:-4])


@pytest.mark.parametrize(
    ("phase", "guess", "counted", "lost", "said"),
    [
        ("open", "1/2", "-1", True, "counts only if it gets through before the poll closes"),
        ("open", "1/2", "1/2", True, "Your guess of 50% was counted"),
        ("closed", "1/2", "-1", False, "Your guess of 50% was not counted"),
        ("closed", "1/2", "1/4", False, "Your change to 50% came too late and was not counted. Your guess of 25% was."),
        ("closed", "-1", "-1", False, "No guess from this phone was counted"),
        ("ended", "1/2", "-1", True, "The poll has ended. Your guess of 50% was not counted"),
        ("ended", "1/2", "1/2", False, "The poll has ended. Your guess was 50%."),
    ],
)
def test_a_phone_says_whether_its_guess_was_counted(replay, phase, guess, counted, lost, said):
    voter = phones_page(replay, PollQuestion.of(ROOM.lessons["covid"], ""))
    voter.set(vote=phase, guess=Fraction(guess), **{"vote counted": Fraction(counted), "vote lost": lost})
    assert said in voter.text
