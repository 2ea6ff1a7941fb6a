"""A static site, under a sub-path of Python's own file server."""

import fcntl
import gzip
import json
import re
import subprocess
import sys
from base64 import b64encode
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from bayesviz import practice
from bayesviz.lessons.built_in import GALLERY, LESSONS
from bayesviz.server.static.answering import answer as servers_reply
from benchmarks.serving import HOST, ROOT, free_port, wait_for
from tests.browser.driving import answer, cell, click, drag, retype, stage, type_in
from tests.browser.lecturing import add_to_lecture, cards, click_through, on_show, press, saved, write
from tests.browser.test_engines import firefox

SLOW = {"timeout": 45_000}
OWN = """title = "My cabs"
prior = { Blue = "25%", Green = "75%" }
observed = { witness = "says Blue" }
evidence.witness."says Blue" = { Blue = "80%", Green = "20%" }"""
FIRST_ANSWER = str(practice.QuestionSet(level=2, length=1, seed=7).questions[0].answer)
NOTE_ALL_TEXT = """new MutationObserver(() => (window.seen += document.querySelector("main")?.textContent))
  .observe(document, { subtree: true, childList: true })"""
ASK_THE_WORKER = """async requests => {
  const { python } = JSON.parse(document.getElementById("site").textContent);
  const worker = new Worker(python.worker, { type: "module" }), replies = [];
  for (const part of Object.values(python.parts)) part[0] = new URL(part[0], location).href;
  worker.postMessage({ parts: python.parts });
  for (const [page, request] of requests) {
    worker.postMessage({ number: 1, page, request, implied: "" });
    replies.push(await new Promise((take, fail) => {
      worker.onmessage = ({ data }) => (data.reply ? take(data.reply) : data.failed && fail(data.failed));
    }));
  }
  return replies;
}"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory, worker_id):
    """It is built once, for all the processes that run tests."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "www/our course"
    with (folder.parents[1] / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "index.html").exists():
            (own := folder.parents[1] / "My Cabs.toml").write_text(OWN)
            command = [ROOT / "run", "site", "www/our course", own.name, ROOT / "tests/formats/lecture-1.md"]
            subprocess.run(command, check=True, cwd=own.parent)
    return folder


@pytest.fixture(scope="session")
def site(folder):
    command = [sys.executable, "-m", "http.server", str(port := free_port()), "--bind", HOST]
    with subprocess.Popen(command, cwd=folder.parent, stderr=subprocess.DEVNULL) as server:
        wait_for(port, "/", server)
        yield f"http://{HOST}:{port}/our%20course"
        server.terminate()


def test_the_course_is_linked_together_and_walked_through_with_no_python(visit, site):
    page, fetched = visit("data:,"), []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site}/")
    stage(page)
    for link in set(page.locator("a[href]").evaluate_all("links => links.map(link => link.href)")):
        assert page.request.head(link).ok, link
    page.get_by_role("link", name="Start the course").click()
    expect(stage(page)).to_contain_text("Step 1 of")
    page.keyboard.press("PageDown")
    page.reload()
    expect(stage(page)).to_contain_text("Step 2 of")
    page.goto(f"{site}/covid.html?step=1")
    click(page, "Ask the room")
    expect(page.get_by_role("alert")).to_contain_text("not available here")
    page.goto(f"{site}/classify.html")
    page.get_by_role("link", name="PlayTennis").click()
    page.get_by_role("button", name="Walk through it").click()
    expect(page.get_by_role("status")).to_contain_text("14 rows")
    assert not [url for url in fetched if url.endswith(".bin")]


def test_a_lesson_takes_typed_numbers_and_evidence_and_its_link_shows_only_its_own(visit, site):
    page = visit(f"{site}/covid.html")
    type_in(page, "Prior of COVID", "2%")
    expect(answer(page)).to_contain_text("62%", **SLOW)
    click(page, "+ positive")
    expect(answer(page)).to_contain_text("99.2%", **SLOW)
    assert "99.2" in saved(page, "LaTeX").path().read_text("utf-8")
    press(page, "Share")
    expect(page.get_by_alt_text("QR code of the link")).to_be_visible(**SLOW)
    link = page.get_by_label("Link", exact=True).input_value()
    page.add_init_script(NOTE_ALL_TEXT)
    page.goto(link + "&", wait_until="commit")
    expect(page.get_by_role("status")).to_contain_text("99.2%", **SLOW)
    assert "7.41%" not in page.evaluate("seen")
    assert "Python" in page.evaluate("seen")


def test_a_number_typed_before_python_has_come_is_in_the_link_and_the_slide(visit, site):
    page, held = visit(f"{site}/covid.html", cold=True), []
    page.context.route("**/packages-*.bin", lambda route: held.append(route))
    page.get_by_label("Prior of COVID, typed").fill("4%")
    page.keyboard.press("Enter")
    for name in "Share", "Add to lecture":
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_contain_text("The link comes once")
    expect(page.get_by_label("Link", exact=True)).to_have_value("")
    expect(page.get_by_role("link", name="Open your lecture")).to_be_hidden()
    page.context.route("**/packages-*.bin", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("prior=0.04,0.96"), **SLOW)
    page.get_by_role("link", name="Open your lecture").click()
    expect(stage(page)).to_contain_text("76.9%", **SLOW)


def test_an_own_problem_goes_into_a_lecture_which_is_given(visit, site):
    page = visit(f"{site}/")
    page.get_by_role("link", name="My cabs").click()
    expect(answer(page)).to_contain_text("57.1%")
    press(page, "Share")
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{site}/my-cabs.html?u=1&read=1&v=1", **SLOW)
    press(page, "Close")
    press(page, "Change this problem")
    retype(cell(page, "prior 0"), "50%")
    page.keyboard.press("Enter")
    expect(answer(page)).to_contain_text("80%", **SLOW)
    add_to_lecture(page)
    page.get_by_role("link", name="Open your lecture").click()
    expect(cards(page)).to_have_count(1, **SLOW)
    write(page, "+ Text", "$P(H \\mid E)$")
    press(page, "Present")
    expect(on_show(page).get_by_role("status")).to_contain_text("80%", **SLOW)
    click_through(page, 2)
    expect(on_show(page).locator("math")).to_be_visible()


def test_a_practice_set_is_marked_and_handed_out(visit, site):
    page = visit(f"{site}/practice.html?seed=7&level=2&length=1")
    page.get_by_label("Your answer").fill(FIRST_ANSWER, **SLOW)
    press(page, "Check")
    expect(page.locator(".said")).to_contain_text("Right", **SLOW)
    press(page, "For teachers")
    with page.expect_download(**SLOW) as saving:
        press(page, "Moodle XML")
    assert "<quiz>" in saving.value.path().read_text("utf-8")


def test_a_download_that_breaks_off_is_tried_again_and_nothing_typed_is_lost(visit, site):
    page = visit(f"{site}/covid.html", cold=True)

    def halfway(route):
        route.fulfill(body=(whole := route.fetch().body())[: len(whole) // 2])

    page.context.route("**/packages-*.bin", halfway)
    box = type_in(page, "Prior of COVID", "2%")
    expect(stage(page)).to_contain_text("broke off", **SLOW)
    drag(page, "Sensitivity (chance of positive if COVID)", 1)
    expect(answer(page)).to_contain_text("9.1%")
    expect(box).to_have_value("2%")
    page.context.unroute_all(behavior="ignoreErrors")
    expect(answer(page)).to_contain_text("67.1%", **SLOW)


def test_a_button_adds_to_a_count_that_was_typed_while_python_loaded(visit, site):
    page = visit(f"{site}/proportion.html", cold=True)
    count = stage(page).get_by_label(re.compile("yes.*, typed", re.IGNORECASE)).first
    retype(count, "30")
    press(page, "+ yes")
    expect(count).to_have_value("31", **SLOW)


@pytest.mark.parametrize("place", ["a file", "an old browser"])
def test_without_python_the_pictures_work_and_the_rest_says_why(visit, folder, site, place):
    page, root, why = visit("data:,"), folder.as_uri(), "from a file"
    if place == "an old browser":
        page.add_init_script("delete window.DecompressionStream")
        root, why = site, "newer browser"
    page.goto(f"{root}/index.html")
    page.get_by_role("link", name="A positive COVID test").first.click()
    drag(page, "Prior of COVID", 1)
    expect(answer(page)).to_contain_text("100%")
    type_in(page, "Prior of COVID", "2%")
    expect(page.get_by_role("alert")).to_contain_text(why)
    page.reload()
    expect(page.locator("#waiting")).to_contain_text(why)
    page.goto(f"{root}/lecture-1.html?present=1")
    click_through(page, 3)
    page.keyboard.press("PageUp")
    expect(on_show(page).get_by_role("status")).to_contain_text("62%")
    expect(page).to_have_url(f"{root}/lecture-1.html?u=1&present=1&slide=2&v=1")
    page.reload()
    expect(on_show(page)).to_contain_text("Step 1 of 7")


def sample_of_requests():
    random, problems = Random(27), [*((name, "") for name in LESSONS), *(("build", f"from={name}") for name in GALLERY)]
    for page, query in problems:
        yield page, {"query": query, "want": "tex"}
        yield (
            page,
            {"query": query, "want": "typed", "dial": "n0", "scale": "chance", "text": f"{random.randint(2, 98)}"},
        )
    for _ in range(4):
        a, yes, no = (random.randint(1, 500) for _ in range(3))
        yield "proportion", {"query": f"a={a}&yes={yes}&no={no}&view=groups&v=1", "want": "tex"}
        yield "covid", {"query": f"prior={(prior := Fraction(a, 997))},{1 - prior}&v=1", "want": "csv"}
        yield "practice", {"query": f"seed={a}&level={1 + no % 11}", "want": "show"}
    yield "spam", {"query": "message=Café+免费+win+हिन्दी&smoothing=1&v=1", "want": "tex"}
    yield "build", {"query": "", "want": "open", "size": 99, "file": b64encode(OWN.encode("utf-16")).decode()}
    yield from ((page, {"query": "", "fresh": True}) for page in ("covid", "proportion"))


def test_the_workers_answers_are_the_servers(visit, site, replay):
    def shown(text):
        reply = json.loads(text)
        packed = b64encode(gzip.compress((reply["script"] or "").encode(), 1)).decode()
        return replay(reply | {"script": packed}).text if reply["script"] else reply["then"]

    requests = [(page, json.dumps(request)) for page, request in sample_of_requests()]
    for request, reply in zip(requests, visit(f"{site}/").evaluate(ASK_THE_WORKER, requests), strict=True):
        assert not re.search("went wrong|could not read", reply), request
        assert shown(reply) == shown(servers_reply(*request)), request


def test_firefox_does_a_lesson_an_own_problem_a_set_and_a_lecture(require, site):
    with firefox(require) as driver:
        wait = WebDriverWait(driver, 120, poll_frequency=0.2, ignored_exceptions=[WebDriverException])

        def typed(path, selector, text):
            driver.get(f"{site}/{path}")
            box = wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))
            box.send_keys(Keys.END, Keys.BACKSPACE * 6, text, Keys.ENTER)

        def shows(text):
            wait.until(lambda _: text in driver.find_element(By.TAG_NAME, "main").text)

        driver.set_window_size(1280, 900)
        typed("covid.html", "[aria-label='Prior of COVID, typed']", "2%")
        shows("62%")
        typed("build.html", "[data-cell='prior 0']", "90%")
        shows("97.3%")
        typed("practice.html?seed=7&level=2&length=1", "#answer-0", FIRST_ANSWER)
        shows("Right:")
        driver.get(f"{site}/lecture-1.html?present=1&slide=2")
        for step in range(1, 7):
            shows(f"Step {step} of 7")
            driver.find_element(By.TAG_NAME, "body").send_keys(Keys.PAGE_DOWN)
        shows("62%")
