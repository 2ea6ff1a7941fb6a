"""Ask the room, through its routes and with no browser."""

import json
import re
import time
from fractions import Fraction
from unittest.mock import ANY

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Box, IconMask, Label
from bayesviz.lessons.built_in import LESSONS
from bayesviz.live import digits
from bayesviz.poll import counted, polls
from bayesviz.poll.dot_plot import STACKS, Callout, Guesses, dot_plot
from bayesviz.poll.invitation import NOT_SERVED, invitation
from bayesviz.poll.phone import NOT_FOUND
from bayesviz.poll.poll_question import IMPOSSIBLE, PollQuestion
from bayesviz.server.poll_routes import poll_routes
from bayesviz.server.routes import routes
from bayesviz.server.site_map import PAGES, ROOM
from bayesviz.stage.common_requests import OpenPage
from bayesviz.stage.replies import reply_to
from bayesviz.stage.requests import UNREADABLE
from bayesviz.stage.sharing import Host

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
    """Speaks as web/own-poll.js does."""

    def __init__(self, client, path="covid", query=""):
        self.client, self.key, self.question = client, polls.new_key(), {"path": path, "query": query}
        self.name, self.guesses, self.place = polls.name_of(self.key), {}, {}
        self.first = self.say("open")

    def say(self, phase, **more):
        route, sent = f"/go/poll/run?poll={self.name}", {"key": self.key, "phase": phase, **self.place, **more}
        reply = self.client.post(route, json=sent).json()
        if "unknown" in reply:
            reply = self.client.post(route, json={**sent, **self.question, "guesses": self.guesses}).json()
        if "source" in reply:
            self.place = {"source": reply["source"], "seen": reply["seen"]}
            self.guesses |= reply["guesses"]
        return reply

    @property
    def values(self):
        return sorted(value for value, _ in self.guesses.values())

    def vote(self, phone, guess=None, **more):
        return self.client.post(f"/go/poll/vote?poll={self.name}", json={"phone": phone, "guess": guess} | more).json()


def test_a_phone_has_one_guess_which_it_may_change_until_the_poll_closes(client):
    teacher = Teacher(client)
    for phone, guess in [("a", "1/2"), ("b", "4/5"), ("a", "79%"), ("b", "4/5"), ("c", None)]:
        teacher.vote(phone, guess)
    assert "results" not in teacher.say("open")
    assert teacher.values == ["4/5", "79/100"]
    assert teacher.vote("a") == {"phase": "open", "pause": 2, "left": NEARLY_ALL, "counted": "79/100", "receipt": ANY}
    assert "results" in teacher.say("closed")
    assert teacher.vote("a", "0")["counted"] == "79/100"
    assert "counted" not in teacher.vote("late", "0")
    assert "results" not in teacher.say("revealed", has_results=True)
    assert teacher.vote("a")["lesson"] == "covid?u=1&step=7&guess=79/100&v=1"
    assert teacher.vote("late", "0")["lesson"] == "covid?u=1&step=7&v=1"


def test_clusters_are_named_on_the_teachers_picture_only_at_the_answer(client, replay):
    teacher = Teacher(client)
    for phone, guess in enumerate(["80%"] * 41 + ["0.1%"] * 9 + ["7%"] * 10 + ["40%"] * 40):
        teacher.vote(str(phone), guess)
    lesson = reply_to({"query": "step=1"}, PAGES["covid"])
    stage = replay(lesson | {"values": lesson["values"] | teacher.say("closed")["results"]["inputs"]})

    def described():
        return stage.find(data_name="main")[0]["attributes"]["aria-label"]

    stage.set(**{"poll": "closed", "poll plotted": True})
    assert described() == "A dot plot of 100 guesses."
    stage.set(step=Fraction(7), poll="revealed")
    assert described() == (
        "A dot plot of 100 guesses. The answer is 7.41%: 10% of the room came close. "
        "41% gave the sensitivity. 9% gave the prior."
    )
    at_the_answer = described()
    stage.set(step=Fraction(0))  # Show it all
    assert described() == at_the_answer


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
    teacher, answer = Teacher(client, name), PollQuestion.of(PAGES[name], "").answer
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
    assert teacher.vote("a")["lesson"] == "covid?u=1&prior=0.02,0.98&ask=healthy&step=7&v=1"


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
    assert teacher.say("open", turn=0)["phase"] == "closed"
    assert teacher.vote("a")["phase"] == "closed"
    teacher.say("open", turn=2)
    assert teacher.vote("a")["phase"] == "open"


def test_the_link_and_code_hold_no_part_of_the_key():
    [(*_, sent)] = invitation(OpenPage(SERVED), "http://127.0.0.1:8501/bayes/go/covid", "class.example")
    name = polls.name_of(sent["key"])
    assert (sent["link"], sent["route"]) == (
        f"http://class.example:8501/bayes/p/{name}",
        f"/bayes/go/poll/run?poll={name}",
    )
    assert name not in sent["key"]


@pytest.mark.parametrize(("page", "host"), [("http://h/covid", Host()), ("https://h/~/+/covid", SERVED)])
def test_without_the_routes_the_button_says_why(page, host):
    asked = {"query": "step=1", "want": "poll", "page": page, "address": ""}
    assert reply_to(asked, PAGES["covid"], host)["then"] == [["set", {"notice": NOT_SERVED}]]


def test_only_new_guesses_are_sent_to_the_teacher(client):
    teacher = Teacher(client)
    for phone in range(50):
        teacher.vote(str(phone), "1/2")
    assert len(teacher.say("open")["guesses"]) == 50
    teacher.vote("7", "1/2")
    assert teacher.say("open")["guesses"] == {}
    teacher.vote("7", "1/4", number=2)
    teacher.vote("7", "1/3", number=1)  # held up on the way
    assert teacher.say("open")["guesses"] == {"7": ["1/4", 2]}


def test_a_phone_is_told_that_its_guess_is_in_once_a_listening_teacher_has_it(client, monkeypatch):
    teacher, now = Teacher(client), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    teacher.say("open")
    assert teacher.vote("a", "1/2")["pending"]
    teacher.say("open")
    assert "pending" not in teacher.vote("a", "1/2")
    now += polls.FETCHING_SECONDS  # the teacher's tab is closed
    assert "pending" not in teacher.vote("b", "1/2")


def test_a_restart_loses_no_guess_of_a_locked_phone_and_counts_none_twice(client):
    teacher = Teacher(client)
    for phone, guess in zip("abc", ("1/2", "1/4", "1/5"), strict=True):
        teacher.vote(phone, guess, number=1)
    teacher.say("open")
    restart()
    assert NOT_FOUND in client.get(f"/p/{teacher.name}").text
    assert len(teacher.say("open")["guesses"]) == 3
    teacher.vote("a", "1/2", number=1)
    teacher.vote("b", "3/4", number=2)
    teacher.say("open")
    assert teacher.values == ["1/2", "1/5", "3/4"]


@pytest.mark.parametrize("phase", ["closed", "ended"])
def test_a_phone_that_has_left_stays_counted_through_a_restart_and_a_second_vote(client, phase):
    teacher = Teacher(client)
    teacher.vote("stays", "1/2")
    teacher.vote("leaves", "1/4")
    plot = teacher.say(phase)["results"]
    restart()
    teacher.say("open", turn=1)
    teacher.vote("stays", "1/2")
    assert teacher.say("closed", turn=2)["results"] == plot
    assert teacher.values == ["1/2", "1/4"]


@pytest.mark.parametrize("phase", ["closed", "revealed", "ended"])
def test_after_a_restart_a_closed_poll_takes_back_only_the_guesses_that_it_had_counted(client, phase):
    teacher = Teacher(client)
    receipt = teacher.vote("a", "1/2", number=1)["receipt"]  # the teacher's page has not heard of it
    another_polls = Teacher(client).vote("late", "1/2", number=1)["receipt"]
    restart()
    teacher.say(phase)
    for claim in (None, receipt, another_polls):
        assert "counted" not in teacher.vote("late", "1/2", number=1, counted=True, receipt=claim)
    assert "counted" not in teacher.vote("a", "2/27", number=2, receipt=receipt.replace("1/2", "2/27"))
    assert teacher.vote("a", "2/27", number=2, receipt=receipt)["counted"] == "1/2"
    assert "results" in teacher.say(phase, has_results=True)
    assert teacher.values == ["1/2"]


def test_a_teachers_older_copy_does_not_undo_a_changed_guess(client):
    teacher = Teacher(client)
    teacher.vote("a", "1/2", number=1)
    teacher.say("open")
    teacher.vote("a", "1/4", number=2)
    teacher.say("open", **teacher.question, guesses=teacher.guesses)
    assert teacher.values == ["1/4"]


def test_polls_with_no_guesses_make_room_first(client, monkeypatch):
    monkeypatch.setattr(polls, "MOST_POLLS", 4)
    ended, scanned = Teacher(client), Teacher(client)
    ended.vote("a", "1/2")
    ended.say("ended")
    scanned.vote("a")
    curious = [Teacher(client), Teacher(client)]
    teacher = Teacher(client)
    assert "counted" in teacher.vote("a", "1/2")
    assert ["unknown" in one.vote("a") for one in (ended, scanned, *curious)] == [False, False, True, False]
    assert curious[0].say("open") == {"fault": polls.MADE_ROOM}


def test_each_limit_has_its_message(client, monkeypatch):
    monkeypatch.setattr(polls, "MOST_POLLS", 2)
    monkeypatch.setattr(counted, "MOST_GUESSES", 2)
    first, second, now = Teacher(client), Teacher(client), time.time()
    assert [first.vote(phone, "1").get("fault") for phone in "abca"] == [None, None, counted.FULL, None]
    second.vote("a", "1")
    assert Teacher(client).first == {"fault": polls.TOO_MANY}

    monkeypatch.setattr(time, "time", lambda: now + polls.SILENCE_SECONDS + 1)
    first.say("open")
    assert "fault" not in Teacher(client).first
    assert (first.vote("a")["counted"], second.vote("a")) == ("1", {"unknown": True})


def test_a_poll_that_is_too_old_for_phones_still_gives_its_teacher_every_guess_and_the_plot(client, monkeypatch):
    teacher, now = Teacher(client), time.time()
    teacher.vote("a", "1/2")  # after the teacher's tab was closed
    monkeypatch.setattr(time, "time", lambda: now + polls.HOURS * 3600 + 1)
    Teacher(client)
    assert teacher.vote("b", "1") == {"unknown": True}
    reply = teacher.say("open")
    assert (reply["expired"], teacher.values) == (polls.TOO_OLD, ["1/2"])
    restart()
    assert teacher.say("open")["results"] == reply["results"]
    assert ROOM.polls.own(teacher.name, teacher.key) is None


@pytest.mark.parametrize("guess", ["my name", "120%", "-1", "1e-30", "9" * 5000])
def test_a_guess_is_a_chance_and_nothing_else(client, guess):
    teacher = Teacher(client)
    assert teacher.vote("a", guess)["fault"]
    assert teacher.vote("a" * 33, "1") == teacher.vote("a", ["1"]) == {"fault": UNREADABLE}
    assert teacher.say("open")["guesses"] == {}


def test_impossible_evidence_cannot_be_asked(client):
    assert Teacher(client, "covid", "test.positive=0,0&v=1").first == {"fault": IMPOSSIBLE}
