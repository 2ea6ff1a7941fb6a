import re
from html import escape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bayesviz.practice import QuestionSet, generate
from tests.browser.driving import answer, from_the_menu, layout_faults, retype, stage


def tab_to(page, control, key="Tab"):
    for _ in range(30):
        if control.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail("the keyboard never reached the control")


def enter(page, text):
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def faults(page):
    stage(page)
    found = Axe().run(page, context={"include": [[".practice"], ["[data-testid=stage]"]]}).response["violations"]
    return layout_faults(page) + [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


def test_a_student_on_a_phone_with_a_keyboard_alone(visit):
    page = visit("practice?seed=7", phone=True)
    box, said = page.get_by_label("Your answer"), page.locator(".st-key-practice-said[aria-live=polite]")
    hint, onward = (page.get_by_role("button", name=name) for name in ("Hint", "Next question"))
    stage(page)

    tab_to(page, box)
    enter(page, "80%")
    expect(said).to_contain_text("This is what you get if you turn the question round")
    expect(said).to_be_in_viewport(ratio=1)
    expect(stage(page).locator("svg text", has_text="the whole column")).to_be_visible()
    expect(box).to_be_focused()
    assert not faults(page)

    tab_to(page, hint)
    page.keyboard.press("Enter")
    expect(said).to_contain_text("Hint 1 of 6")
    expect(hint).to_be_focused()
    assert not faults(page)
    assert not re.search(r"73\.8%|48/65", page.content())

    tab_to(page, box, "Shift+Tab")
    enter(page, "48 in 65")
    expect(said).to_contain_text("Right: 48/65 ≈ 73.8%")
    expect(page.get_by_test_id("stage").get_by_role("status")).to_contain_text("73.8%")
    expect(onward).to_be_focused()
    assert not faults(page)

    page.keyboard.press("Enter")
    question = page.locator(".st-key-practice-question")
    expect(question).to_contain_text(generate(8).facts)
    expect(question).to_be_focused()
    expect(question).to_be_in_viewport()
    expect(page).to_have_url(re.compile(r"/practice\?seed=8$"))
    expect(box).to_have_value("")
    expect(page.get_by_text("1 of 1 right")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_two_mistakes_on_a_rare_strip_on_a_projector(visit, theme):
    page = visit("practice?from=covid", color_scheme=theme)
    page.get_by_label("Your answer").fill("99%")
    page.keyboard.press("Enter")
    for name in ("Your division: healthy, not fitting the evidence", "Yours: equal priors"):
        picture = page.get_by_role("img", name=name)
        picture.scroll_into_view_if_needed()
        expect(picture).to_contain_text("Not to scale")
    assert not faults(page)


def test_back_and_a_visit_to_the_lesson_keep_the_tally(visit):
    page = visit("practice?seed=7")
    page.get_by_label("Your answer").fill("80%")
    page.keyboard.press("Enter")
    expect(page.get_by_text("0 of 1 right")).to_be_visible()
    page.get_by_role("button", name="Next question").click()
    expect(page.get_by_role("heading", name="Question 8")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Question 7")).to_be_visible()
    page.get_by_role("link", name="See the lesson").click()
    expect(page.get_by_role("heading", name="The red sweater")).to_be_visible()
    from_the_menu(page, "Your own", "Practice")
    expect(page.get_by_role("heading", name="Question 7")).to_be_visible()
    expect(page.get_by_text("0 of 1 right")).to_be_visible()


def test_a_teacher_hands_out_a_set_and_then_a_classic(visit, server):
    page = visit("practice?seed=7&level=2")
    page.get_by_text("For teachers").click()
    expect(page.get_by_text(f"{server.url}/practice?seed=7&level=2&length=10")).to_be_visible()
    expect(page.get_by_role("img", name="QR code of the link")).to_be_visible()
    last = QuestionSet(2, 10, 7).questions[-1]
    for label, holds in (("Worksheet", escape(last.text)), ("Answer key", str(last.answer))):
        with page.expect_download() as download:
            page.get_by_role("button", name=label, exact=True).click()
        assert holds in download.value.path().read_text(encoding="utf-8")

    page.get_by_text("One question").click()
    page.get_by_role("combobox", name="Lesson or classic problem").fill("Monty")
    page.get_by_role("option", name="Monty Hall").click()
    expect(page.get_by_role("heading", name="Monty Hall")).to_be_in_viewport()
    expect(page.get_by_text(f"{server.url}/practice?from=monty-hall")).to_be_visible()


def test_a_worksheet_is_of_the_seed_just_typed(visit):
    page = visit("practice?seed=7&level=2")
    page.get_by_text("For teachers").click()
    retype(page.get_by_role("spinbutton", name="Seed"), "41")
    with page.expect_download() as download:
        page.get_by_role("button", name="Worksheet", exact=True).click()
    assert download.value.suggested_filename == "bayes-worksheet-41.html"
    assert escape(QuestionSet(2, 10, 41).questions[-1].text) in download.value.path().read_text(encoding="utf-8")


def test_one_press_of_back_leaves_practice(visit):
    page = visit("build?from=cookies&v=1")
    before = answer(page).text_content()
    from_the_menu(page, "Your own", "Practice")
    expect(page).to_have_url(re.compile(r"/practice\?seed=\d+&level=1$"))
    page.go_back()
    expect(answer(page)).to_have_text(before)
