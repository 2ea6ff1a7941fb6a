"""The stage under a real pointer and keyboard. Only the tests of Plotly and of Streamlit's frame load Streamlit."""

import re
from fractions import Fraction
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import bayesviz as bv
from bayesviz.lessons.built_in import LESSONS, built_in
from bayesviz.live import digits
from bayesviz.scenario.link import Link
from tests.browser.driving import (
    answer,
    choose_view,
    click,
    drag,
    from_the_menu,
    open_more,
    reopen,
    slider,
    stage,
    type_in,
)

GEOMETRY = """root => [...root.querySelectorAll('.point > path, .shapelayer path, .textpoint > text')].map(node => {
  const {x, y, width, height} = node.getBoundingClientRect(), {fill, stroke, opacity} = getComputedStyle(node);
  const seen = +opacity && width * height > 1;
  const looks = [node.textContent, fill.replace(/url.*/, "pattern"), stroke, opacity];
  return [looks, seen ? [x, y, width, height] : [0, 0, 0, 0]];
})"""
BEFORE_AND_AFTER_REDRAWING = f"""node => {{
  const geometry = {GEOMETRY}, before = geometry(node), plot = node.helper;
  Plotly.purge(plot.graph);
  plot.draw(plot.shown);
  return [before, geometry(node)];
}}"""


def assert_as_if_drawn_afresh(page):
    page.evaluate("document.fonts.ready")
    shown, afresh = stage(page).locator("[data-name=main]").evaluate(BEFORE_AND_AFTER_REDRAWING)
    assert [looks for looks, _ in shown] == [looks for looks, _ in afresh]
    assert [side for _, box in shown for side in box] == pytest.approx(
        [side for _, box in afresh for side in box], abs=0.6
    )


def pythons_answer(page, name):
    """For the numbers in the address bar."""
    link = Link.read(urlsplit(page.url).query, built_in(name))
    return digits.percent(link.update.posterior[link.scenario.asked])


def test_every_lesson_is_drawn_by_plotly_and_drags(visit):
    page = visit("")
    drag(page, "Prior of librarian", 0.5)
    expect(answer(page)).to_contain_text("80%")
    for name in LESSONS:
        reopen(page, name)
        expect(stage(page).locator(".js-plotly-plot").first).to_be_visible()
        usual = answer(page).text_content()
        drag(page, stage(page).get_by_role("slider").first.get_attribute("aria-label"), 0.35)
        expect(page).to_have_url(re.compile(f"/{name}\\?.*v=1"))
        expect(answer(page)).not_to_have_text(usual)


# Read in one call, so that all three are of the same moment.
BOX_ANSWER_AND_LABELS = """(root, title) => [
  root.querySelector(`[aria-label="${title}, typed"]`).value, root.querySelector("[role=status]").textContent,
  [...root.querySelectorAll("[data-name=main] svg text")].map(node => node.textContent)]"""


@pytest.mark.parametrize(
    ("path", "seen"), [("computers", "state.broken"), ("go/covid", "test.positive,test.positive,test.negative")]
)
def test_the_numbers_during_a_drag_are_pythons(visit, path, seen):
    page = visit(f"{path}?seen={seen}&v=1")
    scenario = Link.read(f"seen={seen}&v=1", built_in(path.removeprefix("go/"))).scenario
    title, home, root = f"Prior of {scenario.asked}", scenario.numbers, stage(page).element_handle()
    drag(page, title, 0.5, release=False)
    track, shown = slider(page, title).bounding_box(), set()
    for part in range(1, 40):
        page.mouse.move(track["x"] + track["width"] * part / 40, track["y"] + 10)
        typed, said, labels = root.evaluate(BOX_ANSWER_AND_LABELS, title)
        prior = bv.probability(typed)
        posterior = scenario.update(home.moved(("prior", scenario.asked), prior, home)).posterior
        assert {digits.percent(chance) for chance in posterior.values()} <= set(" ".join(labels).split())
        assert said.endswith(f" {digits.percent(posterior[scenario.asked])}")
        shown.add(prior)
    assert len(shown) > 30


def test_moved_nodes_match_what_plotly_draws_and_none_is_left_over(visit):
    page = visit("data:,")
    slowing = page.context.new_cdp_session(page)
    page.goto(visit.url("computers?seen=state.broken,state.broken&v=1"))
    page.get_by_test_id("stMain").wait_for()
    slowing.send("Emulation.setCPUThrottlingRate", {"rate": 3})  # so that Plotly's first drawing may end late
    for turn, view in enumerate(("Areas", "People", "Tree", "Clue by clue", "What if")):
        if turn:
            choose_view(page, view)
        drag(page, "Chance of broken if Mac", 0.7 - turn / 10, release=False)
        assert_as_if_drawn_afresh(page)
        page.mouse.up()
        slowing.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    for name in ("People", "Tree", "What if", "Clue by clue", "Odds", "Logs", "Areas"):
        choose_view(page, name)
        assert_as_if_drawn_afresh(page)
    click(page, "Reset")
    assert_as_if_drawn_afresh(page)


def test_handles_move_sliders_and_the_menu_leaves_their_numbers_behind(visit):
    page = visit("computers")
    side = stage(page).locator("[data-name=main] .point path").first.bounding_box()["height"]
    for handle, across, down, title, value in [
        (3, 0, -0.3, "Chance of broken if Windows", "70%"),
        (0, -0.2, 0, "Prior of Mac", "50%"),
    ]:
        box = stage(page).locator("[data-name=main] .handle").nth(handle).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + across * side, y + down * side, steps=5)
        expect(stage(page).get_by_label(f"{title}, typed")).to_have_value(value)
        page.mouse.up()
        expect(answer(page)).to_contain_text(pythons_answer(page, "computers"))
    moved = answer(page).text_content()
    from_the_menu(page, "Beyond yes or no", "A bag of dice")
    expect(answer(page)).to_contain_text("42.9%")
    expect(page).to_have_url(re.compile(r"/dice$"))
    page.go_back()
    expect(answer(page)).to_have_text(moved)


def test_a_slider_reaches_rare_values_and_both_ends(visit):
    page = visit("go/covid")
    prior, spoken = slider(page, "Prior of COVID"), []
    assert prior.get_attribute("aria-valuetext") == "1 in 1,000"
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "Home", "End"):
        prior.press(key)
        spoken.append(prior.get_attribute("aria-valuetext"))
    assert spoken == ["1 in 2,000", "1 in 5,000", "1 in 10,000", "0%", "100%"]


def test_boxes_take_what_people_type(visit):
    page = visit("go/covid")
    for typed, shown in [
        ("1 in 100", "1%"),
        ("0,02", "2%"),
        ("1:99", "1%"),
        ("80", "80%"),
        ("4/5", "80%"),
        ("0.5", "50%"),
    ]:
        expect(type_in(page, "Prior of COVID", typed)).to_have_value(shown)
    stage(page).get_by_role("button", name="Use 0.5%").click()
    expect(stage(page).locator(".complement").first).to_have_text("healthy99.5%")


def test_a_bad_value_gets_a_message_and_the_last_good_one_stays(visit):
    page = visit("go/covid")
    type_in(page, "Prior of COVID", "120%")
    expect(stage(page).get_by_role("alert")).to_contain_text("“120%” is more than 100%")
    expect(answer(page)).to_contain_text("7.41%")


def test_rolling_undoing_asking_and_resetting(visit):
    page = visit("go/dice")
    three = stage(page).get_by_role("button", name="+ 3")
    three.dblclick()
    expect(answer(page)).to_contain_text(digits.percent(Fraction(3, 19)))
    stage(page).get_by_role("button", name="Undo").click()
    expect(answer(page)).to_contain_text("27.3%")
    open_more(page)
    stage(page).get_by_label("Ask about").select_option("peaked")
    expect(answer(page)).to_contain_text("72.7%")
    drag(page, "Prior of standard", 0.3)
    stage(page).get_by_role("button", name="Reset").click()
    expect(answer(page)).to_contain_text("42.9%")
    expect(page).to_have_url(re.compile(r"/dice$"))


def test_a_late_reply_does_not_undo_a_drag(visit):
    page, held = visit("data:,"), []
    page.route_web_socket(
        "**/_stcore/stream",
        lambda socket: socket.connect_to_server().on_message(lambda message: held.append((socket, message))),
    )

    def deliver():
        page.wait_for_timeout(100)
        while held:
            socket, message = held.pop(0)
            socket.send(message)

    def deliver_until(text):
        for _ in range(200):
            deliver()
            if text in page.locator("body").text_content():
                return

    page.goto(visit.url("covid"))
    deliver_until("7.41%")
    stage(page).get_by_role("button", name="+ positive").click()
    drag(page, "Prior of COVID", 0.5)
    drag(page, "False-positive rate (chance of positive if healthy)", 0.5)
    deliver_until("two positive tests")
    expect(answer(page)).to_contain_text(digits.percent(Fraction(64, 89)))


def test_a_resize_or_a_new_theme_resets_nothing(visit):
    page = visit("computers", color_scheme="light")
    drag(page, "Prior of Mac", 0.5)
    before = answer(page).text_content()
    page.set_viewport_size({"width": 500, "height": 800})
    page.emulate_media(color_scheme="dark")
    expect(stage(page)).to_have_css("color-scheme", "dark")
    assert answer(page).text_content() == before


def test_the_spam_lesson_recounts_and_smooths(visit):
    page = visit("go/spam")
    expect(stage(page).locator("[data-counted]")).to_have_count(5)
    stage(page).locator(".term", has_text="2/3").last.hover()
    expect(stage(page).locator("[data-pointed]")).to_have_count(2)
    message = stage(page).get_by_role("textbox", name="The new message")
    message.fill("win grandma")
    message.press("Enter")
    expect(answer(page)).to_contain_text("0/0")
    type_in(page, "Smoothing", "1")
    expect(answer(page)).to_contain_text(digits.percent(Fraction(147, 272)))
    stage(page).get_by_label("Message 2").fill("Win, grandma!")
    stage(page).get_by_label("Message 2").press("Enter")
    expect(answer(page)).to_contain_text(digits.percent(Fraction(441, 566)))


def test_the_sweater_has_two_cases(visit):
    page = visit("go/sweater")
    stage(page).get_by_role("button", name="In equally often").click()
    expect(answer(page)).to_contain_text("40%")


def test_a_term_lights_its_region(visit):
    page = visit("covid")
    term = stage(page).locator(".term", has_text="specificity")
    term.scroll_into_view_if_needed()
    boxes = stage(page).locator("[data-name=small] .point path")
    boxes.first.wait_for(state="attached")
    largest = max(boxes.all(), key=lambda box: box.evaluate("node => node.getBBox().width * node.getBBox().height"))
    expect(largest).to_have_css("fill", "rgb(206, 224, 237)")
    term.focus()
    expect(largest).to_have_css("fill", "rgb(104, 158, 198)")


def test_on_a_phone_a_term_brings_up_the_square(visit):
    page = visit("go/covid", phone=True)
    stage(page).locator(".term", has_text="specificity").tap()
    expect(stage(page).locator("[data-name=small] svg").first).to_be_in_viewport()


def test_the_roll_buttons_stay_in_sight(visit):
    page = visit("go/dice?seen=roll.2,roll.3,roll.4,roll.5&present=1&v=1")
    click(page, "Controls")
    expect(stage(page).get_by_role("button", name="+ 6")).to_be_in_viewport(ratio=1)


def test_the_front_page_leads_everywhere(visit):
    page = visit("go/")
    links = stage(page).locator("a.card").evaluate_all("cards => cards.map(card => card.getAttribute('href'))")
    assert links == [*LESSONS, "practice", "build", "classify", "lecture"]
    stage(page).get_by_role("link", name="Start the course").click()
    page.wait_for_url(f"**/go/{LESSONS[0]}?*step=1*")
