"""A beginner's way through the course, and the progress that their browser keeps."""

import json
import re

from playwright.sync_api import expect

from bayesviz.lessons.built_in import LESSONS, built_in
from bayesviz.lessons.closing_questions import closing_questions
from tests.browser.driving import stage
from tests.practice.page.test_marked_lesson import ANSWERS

STORED = "bayesviz course"
VERSION_1 = {"version": 1, "done": ["sweater", "covid"], "latest": "covid", "answers": {}}


def question(page, number):
    return page.get_by_role("form", name=f"Question {number}")


def give(page, number, text):
    form = question(page, number)
    if text.isalpha():
        form.get_by_role("button", name=text).click()
    else:
        form.get_by_role("textbox").fill(text)
        form.get_by_role("button", name="Check").click()
    return form


def ticks(page):
    return page.get_by_role("navigation", name="The course").get_by_role("link", name="(done)")


def with_stored(visit, text, path="go/"):
    page = visit("go/")
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [STORED, text])
    page.goto(visit.url(path))
    return page


def test_a_phone_takes_the_whole_course_through_a_reload(visit):
    page = visit("go/", phone=True, reduced_motion="reduce")
    page.get_by_role("link", name="Start the course").tap()
    for lesson in LESSONS:
        page.wait_for_url(re.compile(rf"/go/{lesson}\?.*step=1"))
        expect(stage(page)).to_contain_text("Step 1 of")
        expect(question(page, 1)).to_have_count(0)
        while (onward := page.get_by_role("button", name="Next →")).count():
            onward.tap()
        page.get_by_role("button", name="Questions ↓").tap()
        expect(question(page, 1)).to_be_in_viewport(ratio=1)
        for number, text in enumerate(ANSWERS[lesson], 1):
            expect(page.get_by_text("This lesson is done")).to_be_hidden()
            expect(give(page, number, text).get_by_text("Right:")).to_be_in_viewport()
            if (lesson, number) == (LESSONS[1], 1):
                question(page, 2).get_by_role("textbox").fill("8")
                page.reload()
                expect(question(page, 1)).to_contain_text("Right:")
                expect(question(page, 2).get_by_role("textbox")).to_have_value("8")
        expect(page.get_by_text("This lesson is done")).to_be_visible()
        expect(page.get_by_role("link", name="Next:")).to_be_in_viewport(ratio=1)
        page.get_by_role("link", name="Next:").tap()
    expect(page.get_by_role("heading", name="You have finished the course")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="What to try next")).to_be_in_viewport()
    expect(ticks(page)).to_have_count(len(LESSONS))


def test_a_mistake_is_named_and_answers_outlast_a_new_shape_but_stay_out_of_an_offline_page(visit):
    page = visit("go/covid")
    form = give(page, 1, "90,0 %")
    expect(form).to_contain_text("turn the question round")
    expect(form).not_to_contain_text("26.9%")
    form.get_by_role("button", name="Hint").click()
    question(page, 2).get_by_role("button", name="Show the answer").click()
    expect(question(page, 2)).to_contain_text("85.7%")
    page.get_by_role("button", name="+ positive").first.click()
    expect(stage(page).get_by_role("status")).to_contain_text("86.5%")
    expect(form.get_by_role("textbox")).to_have_value("90,0 %")
    expect(form.get_by_text(closing_questions("covid")[0].hint)).to_be_visible()
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Offline page").click()
    assert not re.search("90,0 %|85.7%", saving.value.path().read_text("utf-8"))


def test_stored_progress_is_ticked_continued_cleared_and_brought_back(visit):
    page = with_stored(visit, json.dumps(VERSION_1))
    going_on = page.get_by_role("link", name=f"Continue: {built_in('disease').title}").first
    expect(going_on).to_have_attribute("href", "disease?step=1")
    expect(ticks(page)).to_have_count(2)
    page.get_by_role("button", name="Clear my progress").click()
    expect(page.get_by_role("link", name="Start the course")).to_be_visible()
    assert page.evaluate("name => localStorage.getItem(name)", STORED) is None
    page.reload()
    expect(page.get_by_text(f"0 of {len(LESSONS)} lessons done")).to_be_visible()
    page.get_by_role("button", name="Undo the clearing").click()
    page.get_by_role("button", name="Lessons").click()
    expect(page.get_by_role("dialog").get_by_role("link", name="(done)")).to_have_count(2)
    page.get_by_role("dialog").get_by_role("link", name="The finish").click()
    expect(page.get_by_role("heading", name="The finish")).to_be_in_viewport()


def test_damaged_progress_counts_as_none_and_newer_progress_is_left_alone(visit):
    for text in ("{", '{"version": 1, "done": 7, "answers": null}'):
        expect(with_stored(visit, text).get_by_role("link", name="Start the course")).to_be_visible()
    newer = json.dumps(VERSION_1 | {"version": 2})
    page = with_stored(visit, newer, "go/covid")
    expect(give(page, 1, ANSWERS["covid"][0])).to_contain_text("Right:")
    assert page.evaluate("name => localStorage.getItem(name)", STORED) == newer


def test_streamlit_marks_answers_and_shares_the_progress(visit):
    page = visit("covid")
    for number, text in enumerate(ANSWERS["covid"], 1):
        expect(give(page, number, text)).to_contain_text("Right:")
    expect(page.get_by_test_id("stTopNavLink").filter(has_text="Practice").first).to_be_visible()
    page.get_by_test_id("stTopNavSection").filter(has_text="Rare things").first.click()
    links = page.locator("a[data-testid*=Nav]:is([href$='/covid'], [href$='/disease']):visible")
    expect(links).to_have_count(2)
    assert links.evaluate_all("links => links.map(link => getComputedStyle(link, '::after').content)") == [
        '"✓"',
        "none",
    ]
    page.goto(visit.url("go/"))
    expect(ticks(page)).to_have_count(1)
