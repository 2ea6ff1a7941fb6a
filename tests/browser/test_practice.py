import re
from html import unescape
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bayesviz.practice import QuestionSet, generate
from benchmarks.serving import Server
from tests.browser.driving import layout_faults, retype, stage


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, control, key="Tab"):
    for _ in range(30):
        if control.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail("the keyboard never reached the control")


def enter(page, text):
    retype(page.get_by_label("Your answer"), text)
    page.keyboard.press("Enter")


def faults(page):
    stage(page)
    found = Axe().run(page, context="[data-testid=stage]").response["violations"]
    return layout_faults(page) + [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


def saved(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value


def test_a_student_on_a_phone_with_a_keyboard_alone(visit):
    page = visit("go/practice?seed=7", phone=True)
    box, said = page.get_by_label("Your answer"), page.locator(".response > [aria-live=polite]")
    hint, onward = button(page, "Hint"), button(page, "Next question")
    stage(page)

    tab_to(page, box)
    enter(page, "80%")
    expect(said).to_contain_text("This is what you get if you turn the question round")
    expect(said).to_be_in_viewport(ratio=1)
    expect(stage(page).locator("svg text", has_text="the whole column")).to_be_visible()
    expect(box).to_be_focused()
    assert not faults(page)

    page.keyboard.type("?")
    tab_to(page, hint)
    page.keyboard.press("Enter")
    expect(said).to_contain_text("Hint 1 of 6")
    expect(hint).to_be_focused()
    expect(box).to_have_value("80%?")
    assert not re.search(r"73\.8%|48/65", page.content())

    enter(page, "48 in 65")
    expect(said).to_contain_text("Right: 48/65 ≈ 73.8%")
    expect(stage(page).get_by_role("status")).to_contain_text("73.8%")
    expect(onward).to_be_focused()
    assert not faults(page)

    page.keyboard.press("Enter")
    heading = page.get_by_role("heading", name="Practice", exact=True)
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    expect(page.get_by_text(generate(8).facts)).to_be_visible()
    expect(page).to_have_url(re.compile(r"/go/practice\?u=1&seed=8&v=1$"))
    expect(box).to_have_value("")

    page.get_by_role("link", name="The red sweater").click()
    page.wait_for_url("**/go/sweater")
    page.get_by_role("button", name="Lessons").click()
    page.get_by_role("dialog").get_by_role("link", name="Practice").click()
    expect(page.get_by_text(generate(8).facts)).to_be_visible()
    expect(page.get_by_text("1 of 1 right")).to_be_visible()


def test_a_set_outlasts_a_double_click_a_restart_and_a_reload(visit):
    first, second, _ = QuestionSet(2, 3, 7).questions
    with Server() as server:
        page = visit(f"{server.url}/go/practice?seed=7&level=2&length=3")
        enter(page, str(first.answer))
        expect(page.get_by_text("1 of 1 right")).to_be_visible()
        button(page, "Next question").hover()
        page.mouse.down()
        page.mouse.up()
        expect(page.get_by_role("heading", name="Question 2 of 3")).to_be_visible()
        button(page, "Next question").hover()
        page.mouse.down(click_count=2)  # the second click of a slow double click
        page.mouse.up(click_count=2)

        server.kill()
        enter(page, str(second.answer))
        expect(page.get_by_text("Waiting for the server")).to_be_visible()
        server.start()
        expect(page.get_by_text("2 of 2 right, 2 at the first try")).to_be_visible()

        page.reload()
        expect(page.get_by_label("Your answer")).to_have_value(str(second.answer))
        button(page, "Next question").click()
        button(page, "Finish the set").click()
        expect(page.get_by_role("heading", name="You got 2 of 3 right")).to_be_visible()


def test_typed_text_outlasts_a_reload_and_stays_with_its_question(visit):
    first, *_ = QuestionSet(2, 3, 7).questions
    page = visit("go/practice?seed=7&level=2&length=3")
    box = page.get_by_label("Your answer")
    retype(box, str(first.answer))
    page.reload()
    expect(box).to_have_value(str(first.answer))
    button(page, "Next question").click()
    expect(page.get_by_text("1 of 1 right")).to_be_visible()
    expect(page.get_by_role("heading", name="Question 2 of 3")).to_be_visible()
    expect(box).to_have_value("")

    button(page, "Start again").click()
    expect(page.get_by_text("No answers yet")).to_be_visible()
    expect(box).to_have_value("")
    button(page, "Undo “Start again”").click()
    expect(page.get_by_text("1 of 1 right")).to_be_visible()

    button(page, "For teachers").click()
    retype(page.get_by_label("Seed"), "41")
    page.reload()
    button(page, "For teachers").click()
    expect(page.get_by_label("Seed")).to_have_value("41")
    assert saved(page, "Worksheet").suggested_filename == "bayes-worksheet-41.html"


def test_a_teacher_hands_out_a_set_and_then_versions_of_a_lesson(visit, server):
    page = visit("practice?seed=7&level=2", color_scheme="dark")
    button(page, "For teachers").click()
    retype(page.get_by_label("Seed"), "41")
    sheet = saved(page, "Worksheet")
    assert sheet.suggested_filename == "bayes-worksheet-41.html"
    assert QuestionSet(2, 10, 41).questions[-1].facts in unescape(sheet.path().read_text(encoding="utf-8"))
    retype(page.get_by_label("Seed"), "42")
    button(page, "Start this set").click()
    expect(page.get_by_text(QuestionSet(2, 10, 42).questions[0].facts)).to_be_visible()

    button(page, "For teachers").click()
    button(page, "This question").click()
    page.get_by_label("Lesson or classic problem").select_option("from=covid")
    expect(page).to_have_url(re.compile("from=covid"))
    button(page, "Versions").click()
    retype(page.get_by_role("textbox", name="Story"), "Of those with COVID, 80% test positive.")
    for end in ("from", "to"):
        retype(page.get_by_label(f"P(positive | COVID), {end}"), "65%")
    expect(page.get_by_label("COVID, 80% test")).to_be_visible()
    expect(page.get_by_label("P(positive | COVID), to")).to_be_focused()
    page.get_by_label("COVID, 80% test").select_option(label="P(positive | COVID)")
    with ZipFile(saved(page, "Canvas QTI").path()) as package:
        assert package.read(package.namelist()[1]).decode().count("COVID, 65% test positive") == 10
    expect(page.locator(".preview")).to_contain_text("COVID, 65% test positive")
    assert not faults(page)

    button(page, "This question").click()
    button(page, "Link and QR code").click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{server.url}/go/practice?u=1&from=covid&v=1")
    page.keyboard.press("Escape")
    enter(page, "99%")
    for name in ("Your division: healthy, not fitting the evidence", "Yours: equal priors"):
        picture = page.get_by_role("img", name=name)
        picture.scroll_into_view_if_needed()
        expect(picture).to_contain_text("Not to scale")
    assert not faults(page)
