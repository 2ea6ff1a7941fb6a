"""The light page in a browser: old engines, a lost server, and a thumb."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import bayesviz as bv
from bayesviz.scenario.packing import pack
from bayesviz.scenario.scenario import Scenario
from tests.browser.driving import answer, drag, picture_text, point_on, slider, stage, type_in

COVERED = """note => {
  const over = note.getBoundingClientRect();
  return [...document.querySelectorAll("button, input, select, a")].filter(control => {
    const box = control.getBoundingClientRect();
    return box.left < over.right && box.right > over.left && box.top < over.bottom && box.bottom > over.top;
  }).map(control => control.outerHTML);
}"""
IN_SIGHT = """node => {
  const {left, top, width, height} = node.getBoundingClientRect();
  return [2, height - 2].every(down => node.contains(document.elementFromPoint(left + width / 2, top + down)));
}"""
TOO_SMALL = "all => all.filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(one => one.outerHTML)"
LEFT_OF = """(node, word) => {
  const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(word));
  const range = new Range(), at = texts.currentNode.data.indexOf(word);
  range.setStart(texts.currentNode, at);
  range.setEnd(texts.currentNode, at + word.length);
  return range.getBoundingClientRect().left;
}"""


def box(page, title):
    return stage(page).get_by_label(f"{title}, typed", exact=True)


def swipe(page, start, across, down):
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": start[0] + across * step / 8, "y": start[1] + down * step / 8}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
    page.wait_for_timeout(150)  # a finger that rests does not fling the page
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()


def test_a_lesson_is_dragged_typed_and_observed_with_no_websocket(visit):
    page = visit("go/computers")
    sockets = []
    page.on("websocket", sockets.append)
    for name, text in (("Mac", "50%"), ("Windows", "30%"), ("Linux", "20%")):
        type_in(page, f"Prior of {name}", text)
    expect(page).to_have_url(re.compile(r"/go/computers\?u=1&prior=0.5,0.3,0.2&v=1"))
    expect(answer(page)).to_contain_text("23.8%")
    assert any("23.8%" in text for text in picture_text(page))
    stage(page).get_by_label("Ask about").select_option("Linux")
    expect(answer(page)).to_contain_text("19%")
    page.reload()
    expect(answer(page)).to_contain_text("19%")
    assert not sockets and page.evaluate("typeof Plotly") == "undefined"


@pytest.mark.parametrize("phone", [False, True])
def test_with_the_server_down_the_latest_act_wins_and_the_page_stays(visit, phone):
    page = visit("go/computers", phone=phone)
    stage(page)
    page.route("**/go/*", lambda route: route.abort())
    type_in(page, "Prior of Mac", "10%")
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    assert page.get_by_text("Waiting for the server").evaluate(COVERED) == []
    slider(page, "Prior of Mac").fill("392")
    expect(box(page, "Prior of Mac")).to_have_value("34%")
    type_in(page, "Prior of Linux", "6%")
    page.get_by_role("link", name="Next:").click()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()

    page.unroute("**/go/*")
    expect(page).to_have_url(re.compile(r"/go/computers\?u=1&prior=0.34,0.6,0.06&v=1"))
    page.get_by_role("button", name="Dismiss").click()
    page.get_by_role("link", name="Next:").click()
    expect(page).to_have_url(re.compile("/go/dice"))


def test_reset_keeps_a_guess_and_a_second_walk_does_not(visit):
    page = visit("go/covid?step=1")
    type_in(page, "Guess first", "80%")
    drag(page, "Prior of COVID", 0.5)
    page.get_by_role("button", name="Reset").click()
    expect(page).to_have_url(re.compile(r"covid\?u=1&step=1&guess=0.8&v=1"))
    while page.get_by_role("button", name="Next →").count():
        page.get_by_role("button", name="Next →").click()
    page.get_by_role("button", name="Show it all").click()
    expect(page).to_have_url(re.compile("covid$"))


@pytest.mark.parametrize("path", ["go/build", "build"])
def test_a_right_to_left_name_stays_before_the_bar(visit, path):
    model = bv.Model({"חולה": 1, "בריא": 9}, {"test": {"חיובי": {"חולה": 0.9, "בריא": 0.2}}})
    page = visit(f"{path}?{urlencode({'s': pack(Scenario(model, (('test', 'חיובי'),))), 'view': 'tree', 'v': 1})}")
    formula = stage(page).locator(".formula").first
    assert formula.evaluate(LEFT_OF, "חולה") < formula.evaluate(LEFT_OF, "|") < formula.evaluate(LEFT_OF, "חיובי")
    label = stage(page).locator("svg text", has_text=re.compile("חולה.*: ")).first
    assert label.evaluate(LEFT_OF, "חולה") < label.evaluate(LEFT_OF, ":")


@pytest.mark.parametrize("size", [(390, 844), (360, 640)])
def test_a_phone_is_laid_out_for_the_thumb(visit, size):
    page = visit("go/disease", phone=True, viewport={"width": size[0], "height": size[1]})
    first, picture = stage(page).get_by_role("slider").first, stage(page).get_by_role("img").first
    assert all(part.evaluate(IN_SIGHT) for part in (answer(page), picture, first))
    targets = stage(page).locator("button:visible, select:visible, input:visible:not([type=checkbox]), a:visible")
    assert targets.evaluate_all(TOO_SMALL) == []

    said = answer(page).text_content()
    for part, across in ((0.5, 0), (0.1, 25), (0.9, -40), (0.3, 70)):
        first.evaluate("track => scrollTo(0, 0)")
        swipe(page, point_on(first, part), across, -110)
        assert answer(page).text_content() == said and page.evaluate("scrollY") > 0
    swipe(page, point_on(first, 0.2), 50, 4)
    expect(answer(page)).not_to_have_text(said)

    page.get_by_role("button", name="Lessons").tap()
    page.get_by_role("link", name="A bag of dice").tap()
    four = page.get_by_role("button", name="+ 4")
    four.scroll_into_view_if_needed()
    before, sliders = four.bounding_box(), stage(page).get_by_role("slider").count()
    four.tap()
    expect(stage(page).get_by_role("slider")).to_have_count(sliders + 2)
    assert four.bounding_box() == pytest.approx(before, abs=1.5)

    page.goto(page.url.replace("dice", "independence").partition("?")[0])
    expect(stage(page).get_by_role("button", name="Regions")).to_be_in_viewport(ratio=1)
    repeat = stage(page).locator(".controls").get_by_role("slider").last
    repeat.scroll_into_view_if_needed()
    said = answer(page).text_content()
    swipe(page, point_on(repeat, 0.6), 40, 0)
    expect(answer(page)).not_to_have_text(said)
    assert all(part.evaluate(IN_SIGHT) for part in (answer(page), picture, repeat))
