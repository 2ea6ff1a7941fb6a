import re
import runpy
import xml.etree.ElementTree as ET
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import bayesviz as bv
from bayesviz.lessons.built_in import GALLERY
from bayesviz.scenario.packing import pack
from bayesviz.scenario.scenario import Scenario
from tests.browser.driving import answer, cell, click, drag, layout_faults, picture_text, stage
from tests.browser.editor_menus import open_file, pick

HOSTILE = "<img src=http://127.0.0.1:9/x>$x$</script>"


def export(page, name, folder):
    click(page, "Export")
    with page.expect_download() as download:
        click(page, name)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_shared_problem_opens_on_a_phone_with_its_story(visit):
    expect(stage(visit("go/build?from=monty-hall", phone=True)).locator(".story")).to_be_in_viewport()


def test_a_lesson_opens_in_the_editor_as_it_stands(visit):
    page = visit("go/spam?smoothing=1&v=1")
    before = re.search(r"[\d.]+%", answer(page).text_content())[0]
    click(page, "Change this problem")
    expect(cell(page, "clue 1")).to_have_value("money")
    expect(answer(page)).to_contain_text(before)


def test_a_link_made_by_two_drags_opens_for_another_visitor(visit):
    page = visit("go/computers")
    stage(page)
    history = page.evaluate("history.length")
    drag(page, "Prior of Mac", 0.5)
    drag(page, "Chance of broken if Mac", 0.5)
    click(page, "Tree")
    assert urlsplit(page.url).query == "u=1&prior=0.5,1/3,1/6&state.broken=0.5,0.4,0.2&view=tree&v=1"
    assert page.evaluate("history.length") == history
    there = visit(page.url)
    expect(answer(there)).to_have_text(answer(page).text_content())
    assert picture_text(there) == picture_text(page)


@pytest.mark.parametrize(
    ("query", "message"), [("prior=0.5,0.", "cut off"), ("prior=0.5,0.5&v=9", "newer"), ("step=x", "whole number")]
)
def test_a_bad_link_opens_the_lesson_with_a_message(visit, query, message):
    page = visit(f"go/covid?{query}")
    expect(stage(page).get_by_role("alert")).to_contain_text(message)
    expect(answer(page)).to_contain_text("7.41%")


def test_share_shows_a_large_code_or_offers_the_file(visit):
    page = visit("go/covid?prior=0.5,0.5&v=1")
    click(page, "Share")
    expect(stage(page).get_by_alt_text("QR code")).to_be_visible()
    assert stage(page).get_by_alt_text("QR code").bounding_box()["height"] > 560
    expect(stage(page).get_by_label("Link", exact=True)).to_have_value(page.url)
    click(page, "Copy the link")
    expect(stage(page).get_by_role("button", name="Copied")).to_be_visible()
    long = Scenario(bv.Model({f"{7**n % 10**30}": 1 for n in range(150)}))
    page = visit(f"go/build?s={pack(long)}&v=1")
    click(page, "Share")
    expect(stage(page).get_by_role("dialog")).to_contain_text("too dense for a QR code")
    with page.expect_download():
        click(page, "Save as a file")


def test_a_saved_file_opens_and_a_bad_one_changes_nothing(visit, tmp_path):
    file = export(visit("go/dice?seen=roll.3,roll.3&v=1"), "Scenario file", tmp_path)
    page = visit("go/build")
    open_file(page, file)
    expect(answer(page)).to_contain_text("27.3%")
    expect(cell(page, "title")).to_have_value("A bag of dice")
    open_file(page, {"name": "x.toml", "mimeType": "text/plain", "buffer": b"\n\ntitle = oops"})
    expect(stage(page).get_by_role("alert")).to_contain_text("line 3")
    expect(answer(page)).to_contain_text("27.3%")


def test_pictures_working_and_table_export(visit, tmp_path):
    page = visit("go/computers?view=tree")
    drag(page, "Prior of Mac", 0.5)
    assert "23.1%" in "".join(ET.parse(export(page, "SVG", tmp_path)).getroot().itertext())
    assert export(page, "PNG", tmp_path).read_bytes().startswith(b"\x89PNG")
    assert r"\frac{3}{13}" in export(page, "LaTeX", tmp_path).read_text(encoding="utf-8")
    assert "3 in 13" in export(page, "CSV", tmp_path).read_text(encoding="utf-8")
    assert runpy.run_path(export(page, "Python", tmp_path))["update"].posterior["Mac"] * 13 == 3


def test_the_offline_page_works_from_disk_and_asks_for_nothing(visit, tmp_path):
    file = export(visit("computers?state.broken=0.2,0.4,0.2&v=1"), "Offline page", tmp_path)
    page, requests = visit(file.as_uri()), []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    expect(answer(page)).to_contain_text("58.3%")
    drag(page, "Prior of Mac", 0.5)
    expect(answer(page)).to_contain_text("37.5%")
    click(page, "People")
    click(page, "Walk through it")
    page.keyboard.press("PageDown")
    expect(stage(page)).to_contain_text("Step 2 of 7")
    expect(stage(page).locator("input.box, select, a")).to_have_count(0)
    assert requests == [file.as_uri()]


def test_names_and_stories_stay_text(visit, tmp_path):
    model = bv.Model({HOSTILE: 1, "b": 1}, {HOSTILE: {HOSTILE: {HOSTILE: 0.5, "b": 0.25}}})
    scenario = Scenario(model, ((HOSTILE, HOSTILE),), title=HOSTILE, story=f"![x](http://127.0.0.1:9/y) {HOSTILE}")
    online = visit(f"go/build?s={pack(scenario)}&v=1")
    for page in (online, visit(export(online, "Offline page", tmp_path).as_uri())):
        expect(answer(page)).to_contain_text(HOSTILE)
        assert any(text.startswith("<img src") for text in picture_text(page))
        expect(stage(page).locator("img")).to_have_count(0)


@pytest.mark.parametrize("phone", [False, True], ids=["projector", "phone"])
def test_the_gallery_and_long_names_are_legible(visit, phone):
    names = [
        "A hypothesis with a very long name indeed, " * 3,
        "これは非常に長い仮説の名前であり、もっと続きます",
        "فرضية ذات اسم طويل جدا جدا جدا",
    ]
    wordy = Scenario(
        bv.Model(dict.fromkeys(names, 1), {"x": {names[1]: dict.fromkeys(names, 0.01)}}), (("x", names[1]),)
    )
    page = visit(f"go/build?s={pack(wordy)}&v=1", phone=phone)
    faults = {"long names": layout_faults(page)}
    for name in GALLERY:
        pick(page, name)
        expect(cell(page, "title")).to_have_value(bv.load(name).title)
        faults[name] = layout_faults(page)
    assert {name: found for name, found in faults.items() if found} == {}
