"""What is typed is what is counted, however late the replies are, and through a reload and a restart."""

import re
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from bayesviz.lessons.built_in import LESSONS
from benchmarks.serving import Server
from tests.browser.driving import answer, retype, stage

# Holds back each reply for the next of the given times. A websocket's messages stay in order.
LATE_REPLIES = """(delays) => {
  let turn = 0;
  const wait = () => new Promise(resume => setTimeout(resume, delays[turn++ % delays.length]));
  const {fetch} = window, {send} = WebSocket.prototype;
  window.fetch = async (...request) => {
    const response = await fetch(...request);
    if (request[1]?.method === "POST") await wait();
    return response;
  };
  WebSocket.prototype.send = function (message) {
    const due = Promise.resolve(this.sending).then(wait);
    this.sending = due.then(() => this.readyState === 1 && send.call(this, message));
  };
}"""
BOXES = "[data-testid=stage] input:not([type], [readonly]):visible"
TEXTS = "boxes => boxes.map(box => box.value)"
PAGES = [*(f"go/{name}" for name in LESSONS), "go/build", "covid", "diagnosis", "build", "classify?data=tennis"]
TYPED_ON_A_PAGE = 5


def late(visit, address, delays):
    page = visit("data:,")
    page.add_init_script(f"({LATE_REPLIES})({delays})")
    page.goto(address)
    stage(page)
    return page


def text_for(shown, random):
    """Another text of the kind that a box shows, or none for a name."""
    if shown.endswith("%"):
        return f"{random.randint(2, 45)}%"
    if re.fullmatch(r"[\d,.]+", shown):
        return str(random.randint(6, 19))
    return random.choice(["win money", "easy cash now", "see you"]) if shown == "easy money" else None


def plan_for(page, random):
    """Each box to type in, by its place on the page, with a text and the key that ends it."""
    stage(page)
    shown = page.locator(BOXES).evaluate_all(TEXTS)
    # Two typed priors would not total 100%, and the picture would then depend on which edits were answered.
    other_prior = page.locator(BOXES).evaluate_all("boxes => boxes.findIndex(box => box.dataset.cell === 'prior 1')")
    places = [place for place, text in enumerate(shown) if text_for(text, random) and place != other_prior]
    chosen = random.choices(places[:8], k=TYPED_ON_A_PAGE)
    return [(place, text_for(shown[place], random), random.choice(["Tab", "Enter"])) for place in chosen]


def type_at(page, place, text, key, random=None):
    page.locator(BOXES).nth(place).select_text(force=True)
    page.keyboard.type(text, delay=random.choice([0, 0, 20, 60, 150]) if random else 0)
    page.keyboard.press(key)


def come_to_rest(page):
    page.wait_for_function(
        "!document.querySelector('[aria-busy=true], [data-asking-python]')", polling=50, timeout=60_000
    )


def state_of(page):
    come_to_rest(page)
    return (
        parse_qs(urlsplit(page.url).query),
        page.locator(BOXES).evaluate_all(TEXTS),
        page.locator("[data-testid=stage] [role=status]").text_content(),
    )


def test_hurried_typing_with_late_replies_and_a_restart_ends_as_patient_typing_does(visit):
    random, plans, expected = Random(21), {}, {}
    patient = visit("data:,")
    for path in PAGES:
        patient.goto(visit.url(path))
        plans[path] = plan_for(patient, random)
        for place, text, key in plans[path]:
            type_at(patient, place, text, key)
            assert state_of(patient)[1][place] == text, path
        expected[path] = state_of(patient)

    with Server() as server:
        pages = {path: late(visit, f"{server.url}/{path}", random.choices(range(700), k=9)) for path in PAGES}
        for part, between in ((slice(0, 2), server.kill), (slice(2, 3), server.start), (slice(3, None), lambda: None)):
            for path, page in pages.items():
                for typed in plans[path][part]:
                    type_at(page, *typed, random)
            between()
        for path, page in pages.items():
            assert state_of(page) == expected[path], path
            patient.goto(page.url)
            stage(patient)
            assert state_of(patient)[2] == expected[path][2], path
        assert "Traceback" not in server.log


def test_a_reply_between_the_last_key_and_tab_loses_nothing(visit):
    page = late(visit, visit.url("go/diagnosis"), [500])
    retype(stage(page).get_by_label("True positives"), "43")
    page.keyboard.press("Tab")
    page.keyboard.type("5")
    expect(page).to_have_url(re.compile("tp=43&"))
    page.keyboard.press("Tab")
    expect(page).to_have_url(re.compile("tp=43&fp=5&"))
    expect(stage(page).get_by_label("False positives")).to_have_value("5")


@pytest.mark.parametrize("path", ["go/covid", "covid"])
def test_text_outlives_a_reload_whether_or_not_it_was_sent(visit, path):
    page = late(visit, visit.url(path), [1000])
    retype(stage(page).get_by_label("Prior of COVID, typed"), "50%\n")
    retype(stage(page).locator("input.box").nth(2), "20%")
    page.reload()
    expect(answer(page)).to_contain_text("80%")
    expect(page).to_have_url(re.compile(r"prior=0\.5,0\.5&test\.positive=0\.8,0\.2&"))


def test_typing_goes_on_through_a_remount(visit):
    page = visit("go/covid")
    retype(stage(page).get_by_label("Prior of COVID, typed"), "5")
    page.evaluate("""() => {
      const main = document.querySelector("main"), first = JSON.parse(document.getElementById("first-reply").text);
      const send = request => fetch(location.pathname, {method: "POST", body: JSON.stringify(request)})
        .then(response => response.json()).then(reply => bayesviz.show(main, reply, send));
      bayesviz.remove(main);
      bayesviz.show(main, first, send);
    }""")
    expect(stage(page).get_by_label("Prior of COVID, typed")).to_be_focused()
    page.keyboard.type("0%\n")
    expect(answer(page)).to_contain_text("98.8%")


def test_a_refused_number_stays_with_its_message_while_the_next_is_read(visit):
    page = late(visit, visit.url("go/covid"), [300])
    boxes = stage(page).locator("input.box")
    retype(boxes.nth(0), "120%")
    retype(boxes.nth(1), "90%\n")
    expect(page).to_have_url(re.compile(r"test\.positive=0\.9,"))
    expect(boxes.nth(0)).to_have_value("120%")
    expect(stage(page).get_by_role("alert")).to_contain_text("“120%”")


def test_the_clicker_waits_for_a_guess_that_can_be_read_two_ways(visit):
    page = late(visit, visit.url("go/covid?step=1"), [300])
    retype(stage(page).get_by_label("Guess first, typed"), "1")
    page.keyboard.press("PageDown")
    stage(page).get_by_role("button", name="Use 1%").click()
    retype(stage(page).get_by_label("Guess first, typed"), "80%")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile(r"step=2&guess=0\.8&"))


def test_a_mistyped_count_is_never_replaced_by_the_old_one(visit):
    page = late(visit, visit.url("go/diagnosis"), [200])
    stage(page).get_by_label("True positives").focus()
    for text in ("64", "2o", "9", "310"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    assert state_of(page)[1][:4] == ["64", "2o", "9", "310"]
    expect(stage(page).get_by_role("alert")).to_contain_text("“2o”")
    retype(stage(page).get_by_label("False positives"), "20\n")
    expect(answer(page)).to_contain_text("76.2%")
