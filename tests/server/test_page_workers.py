"""Slow work in other processes: done once, in its own lane, with its progress shown."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

import psutil
import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from bayesviz.lessons.built_in import LIBRARY
from bayesviz.poll.polls import name_of, new_key
from bayesviz.practice.page.dialog_boxes import usual_boxes
from bayesviz.practice.page.practice_link import PracticeLink
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.file import from_text
from bayesviz.scenario.link import Link
from bayesviz.server import page_workers, poll_routes, routes, waiting
from bayesviz.server.page_workers import WORKERS
from bayesviz.server.site_map import PAGES
from bayesviz.stage import scenario_page
from bayesviz.stage.replies import reply_to
from bayesviz.stage.sharing import Host
from bayesviz.stage.slow_work import FAILED, Runner, Sort, StillWorking

HOST = Host(runner=WORKERS)
IDS = count()
TYPED = {"want": "typed", "dial": "n0", "scale": "chance", "text": "30%", "have": "a page"}


def finished(attempt):
    while True:
        try:
            return attempt()
        except StillWorking as working:
            working.finished.result(100)


def problem(hypotheses):
    prior = "\n".join(f"h{Random(n).randbytes(20).hex()} = 1" for n in range(hypotheses))
    return Link.carrying(from_text(f"[prior]\n{prior}"), LIBRARY).query


@pytest.fixture
def client(monkeypatch):
    for module in (routes, poll_routes):
        monkeypatch.setattr(module, "this_host", lambda: HOST)
    with TestClient(Starlette(routes=[*routes.routes(), *poll_routes.poll_routes()])) as running:
        yield running


def replies(client, path, request):
    """Asks again as the page does, until the work is done."""
    heard = [client.post(path, json=request).json()]
    while "working" in heard[-1]:
        heard.append(client.post(path, json=request | {"attempt": len(heard)}).json())
    return heard


@pytest.mark.parametrize(
    ("path", "request_"),
    [
        ("build", {"query": "from=mammography"}),
        ("practice", {"query": "seed=7&level=2"}),
        ("practice", {"query": "seed=nonsense", "have": "a page"}),
        ("build", {"query": "from=101-bowls", "want": "csv"}),
        ("build", {"query": problem(150), **TYPED}),
    ],
    ids=["a recording", "a question", "a bad link", "a large export", "a long link"],
)
def test_a_worker_gives_the_reply_that_the_page_would(monkeypatch, path, request_):
    monkeypatch.setattr(scenario_page, "_recordings", ByteCache(0))
    attempt = partial(reply_to, request_, PAGES[path], HOST, plotly=False)
    with pytest.raises(StillWorking):
        attempt()
    assert finished(attempt) == reply_to(request_, PAGES[path], plotly=False)


def test_work_is_done_once_and_kept_briefly(monkeypatch):
    draw = partial(WORKERS.result, call=partial(os.urandom, 8), sort=Sort.LESSON, doing="Drawing")
    assert finished(partial(draw, "once")) == draw("once") != finished(partial(draw, "another"))
    monkeypatch.setattr(page_workers.time, "monotonic", lambda now=time.monotonic: now() + 60)
    with pytest.raises(StillWorking):
        draw("once")


def test_students_who_ask_for_any_question_get_their_own():
    attempts = [partial(reply_to, {"query": "", "id": next(IDS)}, PAGES["practice"], HOST) for _ in range(4)]
    assert len({finished(attempt)["params"]["seed"] for attempt in attempts}) > 1


@pytest.mark.parametrize(
    ("path", "request_", "sort"),
    [
        ("covid", {"query": "seen=test.negative&v=1"}, Sort.LESSON),
        ("build", {"query": "from=101-bowls"}, Sort.LONG),
        ("build", {"query": problem(200)}, Sort.LONG),
        ("practice", {"query": "seed=1"}, Sort.PRACTICE),
        ("practice", {"query": "from=covid"}, Sort.PRACTICE),
        ("practice", {"query": problem(70)}, Sort.LONG),
        ("practice", {"query": "seed=1", "want": "moodle", "handout": "set"}, Sort.LONG),
        ("practice", {"query": "from=covid", "want": "preview", "handout": "versions"}, Sort.LONG),
    ],
    ids=lambda value: str(value)[:24],
)
def test_long_work_has_a_lane_of_its_own(monkeypatch, path, request_, sort):
    class Refusing(Runner):
        def result(self, key, call, sort, doing):
            raise LookupError(sort)

    monkeypatch.setattr(scenario_page, "_recordings", ByteCache(0))
    with pytest.raises(LookupError) as asked:
        reply_to(request_, PAGES[path], Host(runner=Refusing()))
    assert asked.value.args == (sort,)


def test_a_teachers_versions_show_their_progress_and_come(client, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0.02)
    boxes = {usual_boxes(PracticeLink.read("from=covid"))["versions"].key: 20}
    request = {"id": "a", "query": "from=covid", "want": "moodle", "handout": "versions", "boxes": boxes}
    *waits, last = replies(client, "/go/practice", request)
    assert any(reply["working"].endswith(" of 20…") for reply in waits)
    assert {reply["id"] for reply in (*waits, last)} == {"a"} and '"save"' in json.dumps(last["then"])


def test_a_poll_opens_and_is_counted_in_a_worker(client):
    key = new_key()
    run, running = f"/go/poll/run?poll={name_of(key)}", {"key": key, "path": "covid", "query": ""}
    assert replies(client, run, running | {"phase": "open"})[-1]["guesses"] == {}
    client.post(f"/go/poll/vote?poll={name_of(key)}", json={"phone": "a", "guess": "4/5"})
    closed = replies(client, run, running | {"phase": "closed"})[-1]
    assert closed["results"]["inputs"]["poll stack 16"] == {"exact": "1/1"}


def test_a_fault_in_a_worker_is_told_in_plain_words():
    with pytest.raises(ValueError, match=FAILED):
        finished(partial(WORKERS.result, "fault", partial(divmod, 1, 0), Sort.LESSON, "Dividing"))


def test_work_past_the_limit_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(page_workers, "WAITING_BYTES", 0)
    reply = reply_to({"query": "seed=99", "have": "a page"}, PAGES["practice"], HOST)
    assert reply["then"] == [["set", {"notice": page_workers.BUSY}]]


def test_a_worker_ends_with_its_server_in_the_middle_of_a_job():
    server = """
import functools, os, time
from bayesviz.stage.worker import Job, Lane
lane = Lane(1, 60, "")
print(Job(os.getpid, lane).result(), flush=True)
Job(functools.partial(time.sleep, 60), lane).wait(0.5)
os._exit(0)"""
    worker = int(subprocess.run([sys.executable, "-c", server], stdout=subprocess.PIPE, check=True).stdout)
    deadline = time.monotonic() + 20
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(worker).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
