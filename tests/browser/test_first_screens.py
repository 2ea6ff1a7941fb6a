"""What a visitor meets before scrolling, on a projector and on a phone."""

import pytest
from playwright.sync_api import expect

from bayesviz.lessons.built_in import LESSONS
from tests.browser.driving import answer, choose_view, click, drag, open_more, reopen, slider, stage, type_in

CONTROLS = """root => [...root.querySelectorAll("button, input, select, textarea, summary, a[href]")]
  .filter(node => node.checkVisibility({visibilityProperty: true}))
  .map(node => ({name: node.ariaLabel ?? node.textContent, type: node.type, ...node.getBoundingClientRect().toJSON()}))
  .filter(box => box.width && box.top < innerHeight && box.bottom > 0)"""


def button(page, name):
    return stage(page).get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize(("name", "most"), [("covid", 20), ("proportion", 21), ("independence", 18), ("build", 35)])
def test_a_first_screen_has_few_controls(visit, name, most):
    controls = [one["name"] for one in stage(visit(f"go/{name}")).evaluate(CONTROLS)]
    assert 10 < len(controls) <= most, controls


def test_on_a_phone_every_lesson_offers_its_walk_through_and_whole_tabs(visit):
    page = visit("go/", phone=True)
    for name in LESSONS:
        reopen(page, name)
        expect(stage(page).get_by_role("button", name="Walk through it")).to_be_in_viewport(ratio=1)
        controls = [one for one in stage(page).evaluate(CONTROLS) if one["type"] != "checkbox"]
        assert not {"Present", "Share", "Export"} & {one["name"] for one in controls}
        assert [one for one in controls if one["left"] < 0 or one["right"] > 390] == [], name
        assert [one for one in controls if min(one["width"], one["height"]) < 43.9] == [], name
    click(page, "Tools")
    click(page, "Export")
    expect(stage(page).get_by_role("dialog", name="Export")).to_be_visible()


def test_more_works_by_keyboard_and_names_the_view(visit):
    page = visit("go/covid")
    button(page, "More").press("Enter")
    page.keyboard.press("Escape")
    expect(button(page, "What if")).to_be_hidden()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "More: Flip")).to_be_focused()
    expect(button(page, "What if")).to_be_hidden()
    page.wait_for_url("**view=flip**")
    open_more(page)
    answer(page).click()
    expect(button(page, "What if")).to_be_hidden()
    choose_view(page, "Areas")
    open_more(page)
    stage(page).get_by_text("Widen thin strips", exact=True).click()
    page.wait_for_url("**widen=1**")


def test_a_typed_specificity_moves_the_false_positive_rate(visit):
    page = visit("go/covid")
    type_in(page, "Specificity (chance of negative if healthy)", "95%")
    rate = "False-positive rate (chance of positive if healthy)"
    expect(slider(page, rate)).to_have_attribute("aria-valuetext", "5%")
    drag(page, rate, 0.5)
    expect(stage(page).get_by_label("Specificity")).to_have_value("50%")


def test_reset_is_there_only_while_something_has_changed(visit):
    page = visit("go/covid")
    for change in (lambda: click(page, "+ positive"), lambda: drag(page, "Prior of COVID", 0.5)):
        expect(button(page, "Reset")).to_have_count(0)
        change()
        expect(answer(page)).not_to_contain_text("7.41%")
        click(page, "Reset")
        expect(answer(page)).to_contain_text("7.41%")


def test_read_on_goes_to_a_section(visit):
    page = visit("go/covid", reduced_motion="reduce")
    click(page, "Read on")
    click(page, "Test again")
    expect(stage(page).get_by_role("heading", name="Test again")).to_be_in_viewport(ratio=1)
