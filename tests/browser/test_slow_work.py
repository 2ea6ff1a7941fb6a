"""A script that comes apart from its page, and work that takes the server a while."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, stage


def test_a_lessons_script_is_fetched_once_and_comes_inline_if_that_fails(visit):
    page, fetched = visit("data:,", cold=True), []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2][:7]))
    page.goto(visit.url("go/covid"))
    expect(answer(page)).to_contain_text("7.41%")
    assert sorted(name[:5] for name in fetched) == ["covid", "scrip", "stage"]

    page.route("**/script-*.json", lambda route: route.fulfill(content_type="text/html", body="Sign in"))
    page.goto(visit.url("go/covid?prior=0.5,0.5&v=1"))
    expect(answer(page)).to_contain_text("98.8%")
    before = answer(page).text_content()
    stage(page).get_by_role("button", name="+ positive").click()
    expect(answer(page)).not_to_have_text(before)


@pytest.mark.parametrize("folder", ["go/", ""])
def test_sixty_versions_show_their_progress_and_come_once(visit, folder):
    page, files = visit(f"{folder}practice?from=covid&parts=1"), []
    page.on("download", lambda file: files.append(file))
    stage(page).get_by_role("button", name="For teachers").click()
    stage(page).get_by_text("Versions", exact=True).first.click()
    stage(page).get_by_label("How many").fill("60")
    with page.expect_download(timeout=120_000):
        stage(page).get_by_role("button", name="Moodle XML").click()
        expect(page.locator("dialog .progress-note")).to_contain_text("of 60", timeout=60_000)
        page.screenshot(path=f"/tmp/sv_{len(folder)}.png")
    expect(page.locator(".progress-note")).to_have_count(0)
    assert len(files) == 1
