import codecs
import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, layout_faults, retype, stage


def opened(visit, file=None, rows="14 rows", **options):
    page = visit("classify", **options)
    stage(page)
    if file:
        content = {"name": "data", "mimeType": "text/plain", "buffer": file} if isinstance(file, bytes) else file
        page.locator("input[type=file]").set_input_files(content)
    expect(page.get_by_text(re.compile(f"^{rows}, "))).to_be_visible(timeout=120_000)
    return page


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()


def open_a_mistake(page):
    turn_to(page, "How good it is")
    page.get_by_role("button", name=re.compile(", called ")).first.click()
    row = page.get_by_role("button", name=re.compile("^Row ")).first
    name = row.inner_text().strip()
    row.click()
    expect(page.locator(".case")).to_contain_text(re.compile(f"{name} is labelled .*a mistake. It was held out"))
    expect(answer(page)).to_contain_text("%")


def test_it_opens_on_the_weather_and_follows_the_smoothing(visit):
    page = opened(visit)
    expect(answer(page)).to_contain_text("No is 72%")
    box = stage(page).locator(".js-plotly-plot").first.bounding_box()
    assert box["y"] + box["height"] <= 720
    page.get_by_label("Smoothing, typed").fill("0")
    page.keyboard.press("Enter")
    expect(answer(page)).to_contain_text("No is 79.5%")


def test_the_sms_corpus(visit, data):
    page = opened(visit, data / "SMSSpamCollection", "5,574 rows")
    page.get_by_label("Type a message").fill("Claim your prize tonight, zorblax")
    expect(answer(page)).to_contain_text("spam")
    expect(page.locator(".case")).to_contain_text("Skipped as never seen: “zorblax”")
    expect(page.locator(".clue", has_text="prize")).to_have_attribute("title", re.compile("favours spam"))
    expect(page.locator(".clue", has_text="tonight")).to_have_attribute("title", re.compile("favours ham"))
    assert page.url.endswith("/classify")
    page.get_by_label("Or pick a row").fill("1086")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Too small for a float")).to_be_attached()
    open_a_mistake(page)
    expect(opened(visit).get_by_text("5,574")).to_have_count(0)


def test_the_penguins(visit, data):
    page = opened(visit, data / "penguins.csv", "344 rows")
    expect(answer(page)).to_contain_text("Adelie")
    page.get_by_label("bill_length_mm").fill("")
    page.keyboard.press("Enter")
    expect(page.locator(".case")).to_contain_text("Skipped as missing or never seen: “bill_length_mm”")
    open_a_mistake(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the predictions").click()
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert (len(rows), sum(row["held out"] == "yes" for row in rows)) == (344, 69)


@pytest.mark.parametrize(("file", "rows"), [("penguins.csv", "344 rows"), ("SMSSpamCollection", "5,574 rows")])
@pytest.mark.parametrize("width", [390, 1280])
def test_no_label_collides_or_is_cut_off(visit, data, file, rows, width):
    page = opened(visit, data / file, rows, viewport={"width": width, "height": 3000})
    for tab, last in (("What it learned", "telling 1"), ("How good it is", "confidence")):
        turn_to(page, tab)
        page.locator(f"[data-name='{last}'] svg text").first.wait_for()
        assert layout_faults(page) == []


def test_a_visitors_text_stays_text(visit):
    names = ["**b** $x$ :smile: www.a.com", "<img src=x> [a](b)"]
    rows = [f"{names[row % 2]},{names[row % 2 if row < 8 else 0]}" for row in range(40)]
    page = opened(visit, "\n".join([f"label,{names[0]}", *rows]).encode(), "40 rows")
    expect(page.locator(".case")).to_contain_text(names[0])
    label = page.locator(".st-key-classify-fields label").first
    assert label.inner_text().replace("\N{WORD JOINER}", "").strip() == names[0]
    turn_to(page, "How good it is")
    page.get_by_role("button", name=re.compile(", called ")).first.click()
    expect(page.get_by_text("Open one to see why")).to_contain_text(names[1])
    expect(page.locator(".st-key-classify").locator("img, a[href], .katex")).to_have_count(0)


def test_a_big_file_shows_progress_and_trains(visit):
    page = opened(visit)
    rows = b"spam,win cash now or lose it all\nham,see you at the gym at six\n" * 20_000
    page.locator("input[type=file]").set_input_files({"name": "big", "mimeType": "text/csv", "buffer": rows})
    expect(page.get_by_test_id("stProgress")).to_be_visible()
    turn_to(page, "How good it is")
    expect(page.get_by_text("Right on 8,000 of the 8,000 rows")).to_be_visible(timeout=300_000)


def test_each_upload_takes_the_place_of_the_last(visit):
    page = opened(visit)
    for pairs in (10, 20, 30):
        rows = b"spam,win cash now\nham,see you soon\n" * pairs
        page.locator("input[type=file]").set_input_files({"name": f"{pairs}", "mimeType": "text/csv", "buffer": rows})
        expect(page.get_by_text(f"{2 * pairs} rows, ")).to_be_visible()
        expect(page.get_by_role("combobox", name="Train Naive Bayes on")).to_have_value("Your file")


def test_predictions_are_by_the_smoothing_just_typed(visit):
    def predictions(page):
        with page.expect_download() as download:
            page.get_by_role("button", name="Download the predictions").click()
        return download.value.path().read_bytes()

    page = opened(visit)
    usual = predictions(page)
    retype(page.get_by_label("Smoothing, typed"), "50")
    assert usual != predictions(page) == predictions(page)
    assert usual.startswith(codecs.BOM_UTF8)
