import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driving import answer, drag, layout_faults, point_on, slider, stage, type_in

STILL = {"reduced_motion": "reduce"}


@pytest.mark.parametrize(
    ("name", "steps", "hidden"),
    [
        ("covid", 7, ("7.41", "80/1079", "92.6")),
        ("minesweeper", 9, ("97.3", "400/411")),
        ("independence", 9, ("86.5",)),
    ],
)
def test_a_clicker_reveals_the_answer_at_the_last_step_only(visit, name, steps, hidden):
    page = visit(f"{name}?step=1")
    for step in range(1, steps):
        expect(stage(page)).to_contain_text(f"Step {step} of {steps}")
        on_page = stage(page).evaluate(
            "root => [root.textContent, ...[...root.querySelectorAll('[aria-label]')].map(n => n.ariaLabel)].join()"
        )
        assert [text for text in hidden if text in on_page] == []
        page.keyboard.press("PageDown")
    expect(answer(page)).to_contain_text(hidden[0])
    assert f"step={steps}" in page.url


def test_paging_steps_after_a_slider_and_arrows_only_away_from_one(visit):
    page = visit("covid?step=3")
    drag(page, "Prior of COVID", 0.5)
    for key, step, prior in [("PageDown", 4, "50%"), ("PageUp", 3, "50%"), ("ArrowRight", 3, "51%")]:
        page.keyboard.press(key)
        expect(stage(page)).to_contain_text(f"Step {step} of 7")
        expect(stage(page).get_by_label("Prior of COVID, typed")).to_have_value(prior)
    answer(page).click()
    page.keyboard.press("ArrowRight")
    expect(stage(page)).to_contain_text("Step 4 of 7")


def test_the_guess_is_shown_beside_the_answer(visit):
    page = visit("covid")
    stage(page).get_by_role("button", name="Walk through it").click()
    expect(type_in(page, "Guess first", "80")).to_have_value("80%")
    for _ in range(6):
        page.keyboard.press("PageDown")
    expect(stage(page)).to_contain_text("The guess was 80%")


def test_on_a_phone_the_walk_starts_in_sight(visit):
    page = visit("sweater", phone=True)
    stage(page).get_by_role("button", name="Walk through it").tap()
    expect(answer(page)).to_be_in_viewport(ratio=1)
    expect(stage(page).get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_shapes_glide_unless_motion_is_unwelcome(visit, motion, glides):
    page = visit("computers?step=3", reduced_motion=motion)
    at_once = stage(page).evaluate(
        """root => {
          root.querySelector('.stepper .main').click();
          return root.querySelectorAll('.point path')[7].getBoundingClientRect().height;
        }"""
    )
    assert (at_once < 20) == glides


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_presenter_mode_fills_the_screen(visit, size):
    page = visit("computers", viewport={"width": size[0], "height": size[1]})
    usual = answer(page).bounding_box()["height"]
    stage(page).get_by_role("button", name="Present").click()
    expect(stage(page).get_by_text("The working")).to_be_hidden()
    assert answer(page).bounding_box()["height"] > usual * size[1] / 720
    assert stage(page).evaluate("root => root.scrollHeight <= root.clientHeight")
    expect(slider(page, "Chance of broken if Linux")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(stage(page).get_by_text("The working")).to_be_visible()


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
    page.wait_for_url("**/computers?state.broken=*")


def test_on_a_phone_a_swipe_over_the_picture_scrolls(visit):
    page = visit("covid", phone=True)
    box = stage(page).locator("[data-name=main]").bounding_box()
    swipe(page, (200, box["y"] + 190), (200, box["y"] - 10))
    page.wait_for_function("document.querySelector('[data-testid=stMain]').scrollTop > 100")
    expect(answer(page)).to_contain_text("7.41%")


def test_the_answer_is_announced_on_release(visit):
    page = visit("covid")
    drag(page, "Prior of COVID", 0.5, release=False)
    expect(answer(page)).to_have_attribute("aria-live", "off")
    page.mouse.up()
    expect(answer(page)).to_have_attribute("aria-live", "polite")
    assert "posterior 98.8%" in stage(page).get_by_role("img").first.get_attribute("aria-label")


def settled_faults(page):
    page.evaluate("document.fonts.ready")
    return layout_faults(page)


@pytest.mark.parametrize("phone", [False, True], ids=["projector", "phone"])
@pytest.mark.parametrize("path", ["covid", "computers", "minesweeper", "build?from=dice-box", "build?from=101-bowls"])
def test_every_view_and_step_is_legible_at_the_extremes(visit, path, phone):
    page, faults = visit(path, phone=phone, **STILL), {}
    sliders = stage(page).locator(".controls").get_by_role("slider")
    for view in ("People", "Tree", "What if", "Clue by clue", "Odds", "Logs", "Areas"):
        stage(page).get_by_role("button", name=view, exact=True).click()
        faults[view] = settled_faults(page)
        for index, key in [(0, "Home"), (0, "End"), (-1, "End"), (-2, "Home"), (0, "ArrowLeft")]:
            sliders.nth(index).press(key)
            faults[view, index, key] = settled_faults(page)
        stage(page).get_by_role("button", name="Reset").click()
        if view in ("Clue by clue", "Odds"):
            stage(page).get_by_role("button", name="Clue by clue").click()
    stage(page).get_by_role("button", name="Walk through it").click()
    while stage(page).get_by_role("button", name="Next").count():
        faults[stage(page).locator(".stepper").text_content()] = settled_faults(page)
        page.keyboard.press("PageDown")
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    "path",
    [
        "",
        "covid",
        "covid?step=1",
        "sweater",
        "computers?view=what-if",
        "dice",
        "minesweeper",
        "spam",
        "independence",
        "build",
    ],
)
def test_axe_finds_nothing_serious_in_the_stage(visit, path, theme):
    page = visit(path, color_scheme=theme)
    stage(page)
    violations = Axe().run(page, context="[data-testid=stage]").response["violations"]
    assert [
        (found["id"], found["nodes"][0]["html"]) for found in violations if found["impact"] in ("serious", "critical")
    ] == []
