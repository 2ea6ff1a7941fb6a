import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driving import answer, click, drag, layout_faults, point_on, reopen, slider, stage, type_in

STILL = {"reduced_motion": "reduce"}


def test_a_clicker_steps_whatever_has_the_focus_and_changes_nothing(visit):
    page = visit("go/covid?step=3")
    drag(page, "Prior of COVID", 0.5)
    for key, step, prior in [("PageDown", 4, "50%"), ("PageUp", 3, "50%"), ("ArrowRight", 3, "51%")]:
        page.keyboard.press(key)
        expect(stage(page)).to_contain_text(f"Step {step} of 7")
        expect(stage(page).get_by_label("Prior of COVID, typed")).to_have_value(prior)
    answer(page).click()
    page.keyboard.press("ArrowRight")
    expect(stage(page)).to_contain_text("Step 4 of 7")
    asked = stage(page).get_by_label("Ask about")
    asked.press("PageDown")
    expect(stage(page)).to_contain_text("Step 5 of 7")
    expect(asked).to_have_value("COVID")
    page.wait_for_url("**step=5**")


def test_the_guess_is_shown_beside_the_answer(visit):
    page = visit("go/covid")
    click(page, "Walk through it")
    expect(type_in(page, "Guess first", "80")).to_have_value("80%")
    for _ in range(6):
        page.keyboard.press("PageDown")
    expect(stage(page)).to_contain_text("The guess was 80%")


def test_on_a_phone_the_walk_starts_in_sight(visit):
    page = visit("go/sweater", phone=True)
    stage(page).get_by_role("button", name="Walk through it").tap()
    expect(answer(page)).to_be_in_viewport(ratio=1)
    expect(stage(page).get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


def test_shapes_glide_unless_motion_is_unwelcome(visit):
    page = visit("computers?step=3")
    for motion, glides in [("reduce", False), ("no-preference", True)]:
        page.emulate_media(reduced_motion=motion)
        at_once = stage(page).evaluate(
            """root => {
              root.querySelector('.stepper .main').click();
              const height = root.querySelectorAll('.point path')[7].getBoundingClientRect().height;
              root.querySelector('.stepper button').click();
              return height;
            }"""
        )
        assert (at_once < 20) == glides


def test_on_a_projector_the_panel_shows_every_rate_and_the_page_says_what_is_below(visit):
    page = visit("computers")
    for name in ("dice", "minesweeper", "computers"):
        reopen(page, name)
        assert stage(page).locator(".controls").evaluate("node => node.scrollHeight - node.clientHeight") <= 1, name
        expect(stage(page).get_by_role("button", name="Read on")).to_be_in_viewport(ratio=1)


def swipe(page, start, end, during=lambda: None):
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (begin + (finish - begin) * step / 8 for begin, finish in zip(start, end, strict=True))
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]},
        )
        page.wait_for_timeout(30)
    during()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_the_picture_stays_in_sight_during_a_touch_drag(visit):
    page = visit("computers", phone=True)
    last, picture = slider(page, "Chance of broken if Linux"), stage(page).locator("[data-name=main]")
    last.evaluate("node => node.scrollIntoView({block: 'end'})")

    def meanwhile():
        expect(answer(page)).not_to_contain_text("41.2%")
        expect(picture).to_be_in_viewport(ratio=1)

    swipe(page, point_on(last, int(last.input_value()) / 1000), point_on(last, 0.7), meanwhile)
    page.wait_for_url("**/computers?u=1&state.broken=*")


def test_on_a_phone_a_swipe_over_the_picture_scrolls(visit):
    page = visit("covid", phone=True)
    box = stage(page).locator("[data-name=main]").bounding_box()
    swipe(page, (200, box["y"] + 190), (200, box["y"] - 10))
    page.wait_for_function("document.querySelector('[data-testid=stMain]').scrollTop > 100")
    expect(answer(page)).to_contain_text("7.41%")


def test_the_answer_is_announced_on_release(visit):
    page = visit("go/covid")
    drag(page, "Prior of COVID", 0.5, release=False)
    expect(answer(page)).to_have_attribute("aria-live", "off")
    page.mouse.up()
    expect(answer(page)).to_have_attribute("aria-live", "polite")
    assert "posterior 98.8%" in stage(page).get_by_role("img").first.get_attribute("aria-label")


PRESS = """([selector, text]) =>
  [...document.querySelectorAll(selector)].find(button => button.textContent.startsWith(text)).click()"""


def press(page, text, among="button"):
    """Sooner than a real click, which waits for the page to stand still."""
    page.evaluate(PRESS, [f"[data-testid=stage] {among}", text])


@pytest.mark.parametrize("phone", [False, True], ids=["projector", "phone"])
@pytest.mark.parametrize(
    "path",
    [
        "covid",
        "covid?seen=test.positive,test.positive&v=1",
        "computers",
        "minesweeper",
        "build?from=dice-box",
        "build?from=101-bowls",
    ],
)
def test_every_view_and_step_is_legible_at_the_extremes(visit, path, phone):
    page, faults = visit(f"go/{path}", phone=phone, **STILL), {}
    first, last_but_one, last = map(stage(page).locator(".controls").get_by_role("slider").nth, (0, -2, -1))
    tabs = stage(page).locator(".tab-row [aria-pressed]").all_text_contents()
    for view in (*tabs, *(("Odds", "Logs") if "Clue by clue" in tabs else ())):
        press(page, view if view in tabs else "Clue by clue", ".tab-row [aria-pressed]")
        press(page, view, ".tabs [aria-pressed]")
        faults[view] = layout_faults(page)
        moves = (first, "Home"), (first, "End"), (last, "End"), (last_but_one, "Home"), (first, "ArrowLeft")
        for move, (moved, key) in enumerate(moves):
            moved.press(key)
            faults[view, move] = layout_faults(page)
        stage(reopen(page, path))
    press(page, "Walk through it")
    for step in range(1, int(page.locator(".stepper span").text_content().split()[-1]) + 1):
        faults[step] = layout_faults(page)
        page.keyboard.press("PageDown")
    assert {where: found for where, found in faults.items() if found} == {}


SERIOUS = """async () => (await axe.run("[data-testid=stage]", {resultTypes: ["violations"]})).violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .map(({id, nodes}) => `${id}: ${nodes[0].html}`)"""


@pytest.mark.parametrize(
    "path",
    [
        "",
        "go/covid",
        "go/covid?present=1",
        "go/sweater?step=1",
        "go/computers?view=what-if",
        "go/dice",
        "go/minesweeper",
        "go/spam",
        "go/independence",
        "go/build",
    ],
)
def test_axe_finds_nothing_serious_in_the_stage(visit, path):
    """The two themes differ only in their colours, whose contrast `test_views.py` checks."""
    page = visit(path, color_scheme="dark" if "?" in path else "light")
    stage(page)
    page.evaluate(Axe().axe_script)
    assert page.evaluate(SERIOUS) == []
