"""A script that comes apart from its page, and work that takes the server a while."""

from playwright.sync_api import expect

from bayesviz.stage.replies import working_reply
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


def test_a_page_shows_the_progress_and_asks_again_until_its_file_comes(visit):
    page, asked = visit("go/practice?seed=7"), []

    def work_until_seen(route):
        asked.append(sent := route.request.post_data_json)
        route.fulfill(json=working_reply(sent, "Writing question 2 of 10…"))

    stage(page).get_by_role("button", name="For teachers").click()
    expect(stage(page)).not_to_have_attribute("data-asking-python", "")
    page.route("**/go/practice", work_until_seen)
    stage(page).get_by_role("button", name="Moodle XML").click()
    expect(page.locator("dialog .progress-note")).to_have_text("Writing question 2 of 10…")
    with page.expect_download():
        page.unroute("**/go/practice")
    expect(page.locator(".progress-note")).to_have_count(0)
    assert len({sent["id"] for sent in asked}) == 1
