"""Ask the room, through its routes and with no browser."""

import json
import re
import time
from fractions import Fraction

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from bayesviz.live import digits
from bayesviz.scenarios.library import LESSONS
from bayesviz.stage.layout.pages import lesson_page
from bayesviz.stage.light import PAGES, ROOM
from bayesviz.stage.poll import polls
from bayesviz.stage.poll.invitation import NOT_SERVED, invitation
from bayesviz.stage.poll.phone import NOT_FOUND
from bayesviz.stage.poll.question import IMPOSSIBLE, Asked
from bayesviz.stage.replies import reply_to
from bayesviz.stage.sharing import Host
from bayesviz.ui.poll_routes import poll_routes
from bayesviz.ui.routes import UNREADABLE, routes
from bayesviz.views.frame import Frame
from bayesviz.views.guesses import STACKS, Callout, Guesses, dot_plot
from bayesviz.views.marks import Box, IconMask, Label

SERVED = Host("127.0.0.1", frozenset(PAGES))
NEARLY_ALL = pytest.approx(polls.HOURS * 3600, abs=600)


@pytest.fixture
def client():
    restart()
    with TestClient(Starlette(routes=[*routes(), *poll_routes()])) as running:
        yield running
    restart()


def restart():
    ROOM.polls.__init__()


class Teacher:
    def __init__(self, client, path="covid", query=""):
        self.client, self.key, self.question = client, polls.new_key(), {"path": path, "query": query}
        self.name = polls.name_of(self.key)
        self.first = self.say("open", **self.question)

    def say(self, phase, **more):
        return self.client.post(f"/go/poll/run?poll={self.name}", json={"key": self.key, "phase": phase} | more).json()

    def vote(self, phone, guess=None, **more):
        return self.client.post(f"/go/poll/vote?poll={self.name}", json={"phone": phone, "guess": guess} | more).json()


def test_a_phone_has_one_guess_and_the_teacher_sees_only_the_count(client):
    teacher = Teacher(client)
    for phone, guess in [("a", "1/2"), ("b", "4/5"), ("a", "79%"), ("b", "4/5"), ("c", None)]:
        teacher.vote(phone, guess)
    assert teacher.say("open") == {"count": 2}
    assert teacher.vote("a") == {"phase": "open", "pause": 2, "left": NEARLY_ALL, "counted": "79/100"}
    assert teacher.say("closed")["results"]["csv"] == "guess\r\n0.79\r\n0.8\r\n"
    assert teacher.vote("a", "0") == {"phase": "closed", "pause": 2, "left": NEARLY_ALL, "counted": "79/100"}
    assert "counted" not in teacher.vote("late", "0")
    assert teacher.say("revealed", plotted=2) == {"count": 2}
    assert teacher.vote("a")["lesson"] == "covid?step=7&v=1"


def test_clusters_are_named_on_the_teachers_picture_only_at_the_answer(client, replay):
    teacher = Teacher(client)
    for phone, guess in enumerate(["80%"] * 41 + ["0.1%"] * 9 + ["7%"] * 10 + ["40%"] * 40):
        teacher.vote(str(phone), guess)
    lesson = reply_to({"query": "step=1"}, lesson_page("covid"))
    stage = replay(lesson | {"values": lesson["values"] | teacher.say("closed")["results"]["inputs"]})

    def described():
        return stage.find(data_name="main")[0]["attributes"]["aria-label"]

    stage.set(**{"poll": "closed", "poll plotted": True})
    assert described() == "A dot plot of 100 guesses."
    stage.set(step=Fraction(7), poll="revealed")
    assert described() == (
        "A dot plot of 100 guesses. The answer is 7.41%: 10% came close. 41% gave the sensitivity. 9% gave the prior."
    )


@pytest.mark.parametrize("tallest", [1, 7, 50, 400, 2000])
@pytest.mark.parametrize("size", [(880, 380), (336, 290)])
def test_every_guess_is_a_dot_inside_the_picture_unless_it_says_otherwise(tallest, size):
    stacks = [tallest, *[0] * (STACKS - 3), 1, tallest // 2]
    callouts = [Callout(Fraction(4, 5), "words", True)] * 3
    marks = list(dot_plot(Guesses(stacks, callouts[0], callouts[1:], 0), Frame(*map(float, size))))
    boxes = [mark.area for mark in marks if isinstance(mark, Box)]
    [tile] = [mark.tile for mark in marks if isinstance(mark, IconMask)]
    [legend] = [mark.text for mark in marks if isinstance(mark, Label) and "a dot" in mark.text]
    each = 1 if legend.endswith("for each") else int(legend.rpartition(" ")[2])
    assert sum(box.width * box.height for box in boxes) / tile**2 == sum(-(-count // each) for count in stacks)
    assert all(
        box.x >= 0 and box.y >= 0 and box.right <= size[0] and box.x % tile == box.y % tile == 0 for box in boxes
    )


def test_of_two_names_that_meet_the_one_nearer_an_end_is_higher():
    named = {
        "0.074": "The answer is 7.41%",
        "0.8": "39% gave this",
        "0.99": "11% gave that",
        "0.001": "5% gave the prior",
    }
    answer, *clusters = (Callout(Fraction(value), text, True) for value, text in named.items())
    marks = dot_plot(Guesses([1] * STACKS, answer, clusters, 0), Frame(880.0, 380.0))
    heights = {mark.text: mark.y for mark in marks if isinstance(mark, Label)}
    assert heights[named["0.001"]] == heights[named["0.99"]] < heights[named["0.074"]] == heights[named["0.8"]]


@pytest.mark.parametrize("name", LESSONS)
def test_a_phones_page_has_the_question_and_nothing_that_gives_the_answer(client, name):
    teacher, answer = Teacher(client, name), Asked.of(lesson_page(name), "").answer
    page = client.get(f"/p/{teacher.name.upper()}").text
    script = json.loads(json.loads(re.search(r'id="first-reply">(.*?)</script>', page)[1])["script"])
    words = json.dumps([script["page"], script["record"]], ensure_ascii=False)
    assert "Guess first" in words and "?" in words
    given = name == "sweater"  # whose first answer equals one of its own rates
    assert given or digits.percent(answer) not in words
    assert given or f"{answer.numerator:x}/{answer.denominator:x}" not in words
    assert teacher.key not in page and f"{name}?" not in page


def test_the_phones_get_the_teachers_own_numbers(client):
    teacher = Teacher(client, "covid", "prior=0.02,0.98&ask=healthy&view=tree&present=1&v=1")
    assert "98%" in client.get(f"/p/{teacher.name}").text
    teacher.say("revealed")
    assert teacher.vote("a")["lesson"] == "covid?prior=0.02%2C0.98&ask=healthy&step=7&v=1"


def test_only_the_key_runs_a_poll_even_after_a_restart(client):
    teacher = Teacher(client)
    teacher.vote("a", "1/2")
    assert teacher.say("closed", key=polls.new_key()) == {"fault": polls.NOT_YOURS}
    assert teacher.vote("a")["phase"] == "open"
    restart()
    assert teacher.say("closed", key=teacher.name, **teacher.question) == {"fault": polls.NOT_YOURS}


def test_a_late_request_cannot_reopen_a_poll(client):
    teacher = Teacher(client)
    teacher.say("closed", turn=1)
    teacher.say("open", turn=0)
    assert teacher.vote("a")["phase"] == "closed"
    teacher.say("open", turn=2)
    assert teacher.vote("a")["phase"] == "open"


def test_the_link_and_code_hold_no_part_of_the_key():
    [(*_, sent)] = invitation("http://127.0.0.1:8501/bayes/go/covid", "class.example", SERVED)
    name = polls.name_of(sent["key"])
    assert (sent["link"], sent["route"]) == (
        f"http://class.example:8501/bayes/p/{name}",
        f"/bayes/go/poll/run?poll={name}",
    )
    assert name not in sent["key"]


@pytest.mark.parametrize(("page", "host"), [("http://h/covid", Host()), ("https://h/~/+/covid", SERVED)])
def test_without_the_routes_the_button_says_why(page, host):
    asked = {"query": "step=1", "want": "poll", "page": page, "address": ""}
    assert reply_to(asked, lesson_page("covid"), host)["then"] == [["set", {"notice": NOT_SERVED}]]


def test_a_poll_closed_while_the_server_was_down_takes_back_only_its_earlier_guesses(client):
    teacher = Teacher(client)
    restart()
    assert teacher.vote("a", "1/2", counted=True) == teacher.say("closed") == {"unknown": True}
    assert NOT_FOUND in client.get(f"/p/{teacher.name}").text
    teacher.say("closed", **teacher.question)
    teacher.vote("a", "1/2", counted=True)
    teacher.vote("late", "1/4")
    assert teacher.say("closed", plotted=0)["results"]["guesses"] == ["1/2"]


def test_guesses_that_the_teacher_kept_are_not_counted_twice(client):
    teacher = Teacher(client)
    restart()
    teacher.say("closed", **teacher.question, guesses=["1/2", "1/4"])
    teacher.vote("a", "1/2", counted=True)
    assert teacher.say("closed", plotted=2) == {"count": 2}
    teacher.say("open")
    teacher.vote("a", "1/2", counted=True)
    assert teacher.say("open") == {"count": 1}


def test_each_limit_has_its_message(client, monkeypatch):
    monkeypatch.setattr(polls, "MOST_POLLS", 2)
    monkeypatch.setattr(polls, "MOST_GUESSES", 2)
    first, second, now = Teacher(client), Teacher(client), time.time()
    assert Teacher(client).first == {"fault": polls.TOO_MANY}
    assert [first.vote(phone, "1").get("fault") for phone in "abca"] == [None, None, polls.FULL, None]

    monkeypatch.setattr(time, "time", lambda: now + polls.SILENCE_SECONDS + 1)
    first.say("open")
    assert Teacher(client).first == {"count": 0}
    assert (first.say("open"), second.say("open")) == ({"count": 2}, {"unknown": True})

    monkeypatch.setattr(time, "time", lambda: now + polls.HOURS * 3600 + 1)
    assert first.vote("a") == {"unknown": True}
    assert first.say("open", **first.question) == {"fault": polls.TOO_OLD}


@pytest.mark.parametrize("guess", ["my name", "120%", "-1", "1e-30", "9" * 5000])
def test_a_guess_is_a_chance_and_nothing_else(client, guess):
    teacher = Teacher(client)
    assert teacher.vote("a", guess)["fault"]
    assert teacher.vote("a" * 33, "1") == teacher.vote("a", ["1"]) == {"fault": UNREADABLE}
    assert teacher.say("open") == {"count": 0}


def test_impossible_evidence_cannot_be_asked(client):
    assert Teacher(client, "covid", "test.positive=0,0&v=1").first == {"fault": IMPOSSIBLE}
