"""The light page's routes, with no browser."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import streamlit as st
from starlette.applications import Starlette
from starlette.testclient import TestClient

from bayesviz.server import routes
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to


@pytest.fixture(scope="module")
def client():
    with TestClient(Starlette(routes=routes.routes()), follow_redirects=False) as running:
        yield running


def first_reply(response):
    return json.loads(re.search(r'id="first-reply">(.*?)</script>', response.text)[1])


def notice(reply):
    return reply["then"][0][1]["notice"]


def test_a_lesson_and_its_script_fit_in_100_kb_and_name_no_other_file(client):
    page = client.get("/go/covid")
    [address] = re.findall(r'(?:src|href)="(?!data:)([^"\\]+)"', page.text)
    script = client.get(f"/go/{address}")
    recording = client.get(f"/go/{first_reply(page)['scriptAt']}")
    assert sum(one.num_bytes_downloaded for one in (page, script, recording)) < 100_000
    assert all("immutable" in one.headers["Cache-Control"] for one in (script, recording))
    assert "plots" not in recording.json() and page.num_bytes_downloaded < 2000


@pytest.mark.parametrize("name", PAGES)
def test_every_page_opens(client, name):
    reply = first_reply(client.get(f"/go/{name}"))
    assert json.loads(reply["script"] or client.get(f"/go/{reply['scriptAt']}").text)["page"]["content"]


def test_a_script_that_cannot_be_fetched_comes_inline(client):
    address = first_reply(client.get("/go/covid"))["scriptAt"]
    reply = client.post("/go/covid", json={"query": "", "inline": True}).json()
    assert (reply["scriptAt"], reply["script"]) == (None, client.get(f"/go/{address}").text)
    missing = client.get("/go/script-0.json")
    assert (missing.status_code, missing.headers["Cache-Control"]) == (404, "no-store")


def test_a_posted_request_gets_the_reply_that_a_streamlit_page_would(client):
    have = first_reply(client.get("/go/covid"))["digest"]
    asked = {"query": "", "have": have, "want": "typed", "dial": "n0", "scale": "chance", "text": "1 in 16"}
    reply = client.post("/go/covid", json=asked).json()
    assert (reply["script"], reply["then"]) == (None, [["turn", "n0", {"exact": "1/10"}]])


def test_a_link_cannot_close_the_script_that_holds_it(client):
    page = client.get("/go/covid", params={"ask": "</script><b>"})
    assert "<b>" not in page.text and "</script><b>" in notice(first_reply(page))


@pytest.mark.parametrize(
    ("body", "said"),
    [(b" " * (routes.REQUEST_BYTES + 1), routes.TOO_LARGE)]
    + [(body, routes.UNREADABLE) for body in (b"", b"[]", b"\xff{", b"[" * 100_000)],
    ids=lambda value: str(value[:12]),
)
def test_a_bad_body_is_refused_in_plain_words(client, body, said):
    response = client.post("/go/covid", content=body)
    assert (response.status_code, notice(response.json())) == (400, said)


def test_an_unforeseen_error_gives_a_notice_on_the_lesson_as_it_opens(client, monkeypatch):
    sound = routes.reply_to
    monkeypatch.setattr(
        routes, "reply_to", lambda asked, *rest, **more: 1 / 0 if asked["query"] else sound(asked, *rest, **more)
    )
    reply = first_reply(client.get("/go/covid?step=2"))
    assert notice(reply) == routes.FAILED and reply["scriptAt"]
    assert notice(client.post("/go/covid", json={"query": "step=2", "have": "x"}).json()) == routes.FAILED


@pytest.mark.parametrize(
    ("path", "to"),
    [("/go", "go/"), ("/go/dice/?step=2", "../dice?step=2"), ("/go/classify?row=3", "../classify?row=3")],
)
def test_near_addresses_are_redirected(client, path, to):
    assert client.get(path).headers["Location"] == to


def test_an_unknown_page_lists_the_known_ones(client):
    response = client.get("/go/cvoid")
    assert response.status_code == 404 and "covid" in response.text


def test_the_routes_follow_the_sub_path(monkeypatch):
    monkeypatch.setattr(st, "get_option", {"server.baseUrlPath": "/class/bayes/"}.get)
    assert TestClient(Starlette(routes=routes.routes())).get("/class/bayes/go/covid").status_code == 200


def test_slow_problems_do_not_hold_up_a_lesson_or_another_problem(client, monkeypatch):
    sound, started, finish = routes.reply_to, threading.Semaphore(0), threading.Event()

    def slow_if_asked(asked, *rest, **more):
        if asked.get("slow"):
            started.release()
            assert finish.wait(60)
        return sound(asked, *rest, **more)

    monkeypatch.setattr(routes, "reply_to", slow_if_asked)
    with ThreadPoolExecutor() as pool:
        slow = [pool.submit(client.post, "/go/build", json={"query": "from=cab", "slow": True}) for _ in range(3)]
        assert all(started.acquire(timeout=60) for _ in slow)
        assert [client.get(path).status_code for path in ("/go/covid", "/go/build")] == [200, 200]
        assert not any(request.done() for request in slow)
        finish.set()


@pytest.mark.parametrize("name", ["covid", "proportion"])
def test_each_phone_at_the_reveal_gets_its_own_guess_in_a_small_page(client, name):
    for guess in ("&guess=4/5", "&guess=1/3", "", "&guess=much"):
        query = f"u=1&step=3{guess}&v=1"
        page, alone = client.get(f"/go/{name}?{query}"), reply_to({"query": query}, PAGES[name], plotly=False)
        assert [first_reply(page)[part] for part in ("values", "then")] == [alone["values"], alone["then"]]
        assert page.num_bytes_downloaded < 3000
