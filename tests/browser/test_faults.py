"""A server that stops, a network that drops, a script that does not load, and two visitors at once."""

import re

from playwright.sync_api import expect

from benchmarks.serving import Server
from tests.browser.driving import answer, drag, point_on, slider, stage, type_in

MAC = "Prior of Mac"
# Streamlit puts up its dialog some seconds after the connection is lost.
WATCH_FOR_THE_DIALOG = """() => {
  const adds = change => [...change.addedNodes].some(node => node.dataset?.testid === "stDialog");
  new MutationObserver(seen => (window.dialogHasCome ||= seen.some(adds))).observe(document.body, {childList: true});
}"""


def note(page):
    return page.get_by_test_id("stApp").evaluate("app => getComputedStyle(app, '::after').content")


def expect_connection(page, state):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", state)


def test_lessons_outlive_their_server_and_the_next_one_answers_what_they_asked(visit):
    with Server() as server:
        dragging, typing, home, light = (
            visit(f"{server.url}/{path}") for path in ("computers",) * 2 + ("", "go/covid")
        )
        before = {page: answer(page).text_content() for page in (home, light)}
        stage(typing).get_by_label(f"{MAC}, typed", exact=True).fill("10")
        type_in(dragging, MAC, "100%")
        expect(answer(dragging)).to_contain_text("100%")
        drag(dragging, MAC, 0.8, release=False)
        for page in (dragging, typing):
            page.evaluate(WATCH_FOR_THE_DIALOG)
        server.kill()
        for page in (dragging, typing):
            page.wait_for_function("window.dialogHasCome", timeout=60_000)

        dragging.mouse.move(*point_on(slider(dragging, MAC), 0), steps=4)
        dragging.mouse.up()
        expect(answer(dragging)).to_contain_text(re.compile(r"\b0%"))
        drag(dragging, MAC, 0.5)
        expect(dragging).to_have_url(re.compile(r"prior=0\.[45]"))
        assert dragging.get_by_role("dialog").count() == 0
        assert "Reconnecting" in note(dragging)
        said, address = answer(dragging).text_content(), dragging.url
        typing.keyboard.type("0%\n")
        stage(light).get_by_role("button", name=re.compile("negative")).first.click()
        expect(stage(typing)).to_contain_text("Waiting for the server")

        server.start()
        expect_connection(dragging, "CONNECTED")
        assert (answer(dragging).text_content(), dragging.url, note(dragging)) == (said, address, "none")
        type_in(dragging, "Chance of broken if Mac", "0")
        expect(answer(dragging)).to_contain_text(re.compile(r"\b0%"))
        assert address.partition("?")[2].removesuffix("&v=1") in dragging.url
        expect(answer(typing)).to_contain_text("100%")
        expect(stage(typing)).not_to_contain_text("Waiting for the server")
        stage(home).get_by_role("slider").press("End")
        for page, old in before.items():
            expect(answer(page)).not_to_have_text(old)
        assert home.url.partition("?")[0] == f"{server.url}/"
        assert "Traceback" not in server.log


def test_a_script_that_cannot_load_says_so_until_it_comes(visit):
    page = visit("data:,", cold=True)
    page.route("**/stage-*.gz", lambda route: route.fulfill(content_type="text/html", body="Sign in to the Wi-Fi"))
    page.goto(visit.url("covid"))
    expect(page.get_by_role("alert")).to_contain_text("script has not arrived")
    page.unroute("**/stage-*.gz")
    expect(answer(page)).to_contain_text("7.41%")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.route("**/stage-*.gz", lambda route: route.fulfill(content_type="application/gzip", body="cut short"))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not start")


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
    expect(answer(visit("go/computers"))).to_have_text(usual)


def test_two_visitors_keep_their_own_files(visit):
    pages = {animal: visit("classify") for animal in ("walrus", "heron")}
    for animal, page in pages.items():
        rows = f"{animal}s,message\n" + "".join(f"{animal},wet {n}\ncamel,dry {n}\n" for n in range(10))
        stage(page)
        file = {"name": "same name.csv", "mimeType": "text/csv", "buffer": rows.encode()}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text(f"2 classes: predicts “{animal}s”")).to_be_visible()
    for (animal, page), other in zip(pages.items(), reversed(pages), strict=True):
        page.get_by_role("button", name="What it learned").click()
        expect(page.get_by_role("table", name="The counts")).to_contain_text(animal)
        assert other not in page.content()
    follower = visit(pages["walrus"].url)
    expect(follower.get_by_text("Upload a file with")).to_be_visible()
    assert not re.search("walrus|heron|same name", follower.content())


def test_two_visitors_keep_their_own_answers(visit):
    one, other = visit("practice?seed=7"), visit("practice?seed=7")
    unmarked = other.locator(".practice .score").text_content()
    one.get_by_label("Your answer").fill("12.3456%")
    one.keyboard.press("Enter")
    expect(one.locator(".practice .score")).not_to_have_text(unmarked)
    other.get_by_role("button", name="Hint").click()
    expect(other.get_by_text(re.compile(r"Hint \d"))).to_be_visible()
    for page in (other, visit(one.url)):
        expect(page.locator(".practice .score")).to_have_text(unmarked)
        expect(page.get_by_label("Your answer")).to_have_value("")
        assert "12.3456" not in page.content()
