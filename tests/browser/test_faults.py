"""A server that dies, a network that drops, an error nobody foresaw, and two visitors at once."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.serving import ROOT, Server
from tests.browser.driving import answer, drag, point_on, slider, stage, type_in

MAC = "Prior of Mac"
# Streamlit puts up its dialog some seconds after the connection is lost.
DIALOG_HAS_COME = """() => new Promise((done, fail) => {
  const adds = change => [...change.addedNodes].some(node => node.dataset?.testid === "stDialog");
  new MutationObserver(changes => changes.some(adds) && done()).observe(document.body, {childList: true});
  setTimeout(() => fail(new Error("Streamlit no longer shows its dialog")), 60000);
})"""


def note(page):
    return page.get_by_test_id("stApp").evaluate("app => getComputedStyle(app, '::after').content")


def expect_connection(page, state):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", state)


@pytest.fixture
def own_server(browser):
    with Server() as running:
        yield running


def test_a_lesson_outlives_its_server(visit, own_server):
    page = visit(f"{own_server.url}/computers")
    type_in(page, MAC, "100%")
    expect(answer(page)).to_contain_text("100%")
    drag(page, MAC, 0.8, release=False)
    own_server.kill()
    page.evaluate(DIALOG_HAS_COME)

    page.mouse.move(*point_on(slider(page, MAC), 0), steps=4)
    page.mouse.up()
    expect(answer(page)).to_contain_text(re.compile(r"\b0%"))
    drag(page, MAC, 0.5)
    expect(page).to_have_url(re.compile(r"prior=0\.[45]"))
    assert page.get_by_role("dialog").count() == 0
    assert "Reconnecting" in note(page)
    said, address = answer(page).text_content(), page.url

    own_server.start()
    expect_connection(page, "CONNECTED")
    assert (answer(page).text_content(), page.url, note(page)) == (said, address, "none")
    type_in(page, "Chance of broken if Mac", "0")
    expect(answer(page)).to_contain_text(re.compile(r"\b0%"))
    assert address.partition("?")[2].removesuffix("&v=1") in page.url
    assert "Traceback" not in own_server.log


def test_what_is_asked_of_a_dead_server_is_answered_by_the_next(visit, own_server):
    typing, watching, home = (visit(f"{own_server.url}/{path}") for path in ("computers", "covid", ""))
    before = [answer(page).text_content() for page in (typing, watching, home)]
    box = stage(typing).get_by_label(f"{MAC}, typed", exact=True)
    box.fill("10")
    own_server.kill()
    typing.evaluate(DIALOG_HAS_COME)
    typing.keyboard.type("0%\n")
    expect(stage(typing)).to_contain_text("Waiting for the server")

    own_server.start()
    expect(answer(typing)).to_contain_text("100%")
    expect(stage(typing)).not_to_contain_text("Waiting for the server")
    stage(watching).get_by_role("button", name=re.compile("negative")).first.click()
    expect(answer(watching)).not_to_have_text(before[1])
    stage(home).locator("input.box").first.fill("90%")
    home.keyboard.press("Enter")
    expect(answer(home)).not_to_have_text(before[2])
    assert [page.url.partition("?")[0].rpartition("/")[2] for page in (watching, home)] == ["covid", ""]


def test_a_phone_goes_offline_and_comes_back(visit):
    page = visit("computers", phone=True)
    before = answer(page).text_content()
    page.context.set_offline(True)
    drag(page, MAC, 0.7)
    expect(answer(page)).not_to_have_text(before)
    prior = slider(page, MAC).input_value()
    type_in(page, "Chance of broken if Mac", "0")
    expect(stage(page)).to_contain_text("Waiting for the server")

    page.context.set_offline(False)
    expect(answer(page)).to_contain_text(re.compile(r"\b0%"))
    expect(slider(page, MAC)).to_have_value(prior)


def test_a_phone_that_wakes_with_a_dead_socket_opens_another(visit, server):
    page, sockets, dead = visit("data:,", phone=True), [], []

    def relay(socket):
        sockets.append(socket)
        onward = socket.connect_to_server()
        socket.on_message(lambda message: socket in dead or onward.send(message))

    page.route_web_socket(re.compile("_stcore/stream"), relay)
    page.goto(f"{server.url}/computers")
    stage(page)
    dead += sockets
    type_in(page, MAC, "100%")
    expect(answer(page)).to_contain_text("100%", timeout=60_000)
    assert len(sockets) > len(dead)


def test_two_visitors_keep_their_own_numbers(visit):
    one, other = visit("computers"), visit("computers")
    usual = answer(other).text_content()
    type_in(one, MAC, "100%")
    expect(answer(one)).to_contain_text("100%")
    expect(answer(other)).to_have_text(usual)
    type_in(other, MAC, "0")
    expect(answer(other)).to_contain_text(re.compile(r"\b0%"))
    one.reload()
    expect(answer(one)).to_contain_text("100%")
    expect(answer(visit("computers"))).to_have_text(usual)


def test_two_visitors_keep_their_own_files(visit):
    pages = {animal: visit("classify") for animal in ("walrus", "heron")}
    for animal, page in pages.items():
        rows = f"{animal}s,message\n" + "".join(f"{animal},wet {n}\ncamel,dry {n}\n" for n in range(10))
        stage(page)
        file = {"name": "same name.csv", "mimeType": "text/csv", "buffer": rows.encode()}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text(f"2 classes of “{animal}s”")).to_be_visible()
    for (animal, page), other in zip(pages.items(), reversed(pages), strict=True):
        page.get_by_role("tab", name="What it learned").click()
        expect(page.get_by_role("tabpanel")).to_contain_text(animal)
        assert other not in page.content()
    follower = visit(pages["walrus"].url)
    stage(follower)
    assert not re.search("walrus|heron|same name", follower.content())


def test_two_visitors_keep_their_own_answers(visit):
    one, other = visit("practice?seed=7"), visit("practice?seed=7")
    unmarked = other.locator(".practice.score").text_content()
    one.get_by_label("Your answer").fill("12.3456%")
    one.keyboard.press("Enter")
    expect(one.locator(".practice.score")).not_to_have_text(unmarked)
    other.get_by_role("button", name="Hint").click()
    expect(other.get_by_text(re.compile(r"Hint \d"))).to_be_visible()
    for page in (other, visit(one.url)):
        expect(page.locator(".practice.score")).to_have_text(unmarked)
        expect(page.get_by_label("Your answer")).to_have_value("")
        assert "12.3456" not in page.content()


FAULTY_APP = """
from bayesviz.stage import replies
from bayesviz.ui import lesson, shell

def reply_to(request, *rest):
    if request.get("text") == "13%":
        raise KeyError("the secret")
    return replies.reply_to(request, *rest)

lesson.reply_to = reply_to
shell.navigate()
"""


def test_an_unforeseen_error_shows_a_way_out_and_is_logged(visit, tmp_path, monkeypatch):
    (tmp_path / "app.py").write_text(FAULTY_APP)
    shutil.copytree(ROOT / ".streamlit", tmp_path / ".streamlit")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    with Server(app=tmp_path / "app.py") as faulty:
        page = visit(f"{faulty.url}/computers")
        usual = answer(page).text_content()
        drag(page, MAC, 0.9)
        expect(page).to_have_url(re.compile("prior="))
        type_in(page, MAC, "13%")
        expect(page.get_by_text("Something went wrong")).to_be_visible()
        assert not re.search("the secret|KeyError|Traceback", page.content())
        assert "KeyError: 'the secret'" in faulty.log

        page.get_by_role("button", name="Start this page afresh").click()
        expect(answer(page)).to_have_text(usual)
        expect(page).to_have_url(f"{faulty.url}/computers")
