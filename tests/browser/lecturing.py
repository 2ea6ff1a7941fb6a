"""What a teacher does on the lecture page."""

from playwright.sync_api import expect

from bayesviz.lecture.lecture_page import packed


def link_to(*sources):
    return f"s={packed(sources)}&v=1"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cards(page):
    return page.locator(".slide-list > li")


def write(page, kind, text):
    """Adds a slide, and types its text."""
    number = cards(page).count() + 1
    press(page, kind)
    page.get_by_label(f"Text of slide {number}").fill(text)
    press(page, f"Done with slide {number}")
    expect(page.get_by_test_id("stage")).not_to_have_attribute("data-asking-python", "")


def add_to_lecture(page):
    press(page, "Share")
    press(page, "Add to lecture")
    expect(page.get_by_role("link", name="Open your lecture")).to_be_visible()


def saved(page, name):
    press(page, "Export")
    with page.expect_download() as saving:
        page.get_by_role("button", name=name).click()
    return saving.value


def on_show(page):
    return page.locator(".slides > section")


def click_through(page, until, key="PageDown"):
    """Presses the clicker until the slide with this number."""
    for _ in range(20):
        if page.get_by_test_id("slide-number").inner_text().startswith(f"{until} of"):
            return
        page.locator(".slides .text-slide, .slides [data-testid=slide] > div, .slides .fault").first.wait_for(
            state="attached"
        )
        page.keyboard.press(key)
    raise AssertionError(f"The clicker did not reach slide {until}.")
