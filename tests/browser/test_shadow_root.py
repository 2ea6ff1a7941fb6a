"""The widget inside a shadow root, as marimo shows it. The test stands in for the kernel."""

import json
from fractions import Fraction

from playwright.sync_api import expect

import bayesviz as bv

SHOW = """async ([code, state]) => {
  const shadow = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  const listeners = {};
  const model = {
    get: (name) => state[name],
    set: (name, value) => (state[name] = value),
    save_changes: () => saveQuery(state.query),
    send: async (request) => listeners["msg:custom"](JSON.parse(await answer(request))),
    on: (event, listener) => (listeners[event] = listener),
    off: () => {},
  };
  const widget = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  widget.default.render({ model, el: shadow.appendChild(document.createElement("div")) });
}"""


def test_styles_picture_sliders_typing_and_focus_work_in_a_shadow_root(browser):
    widget, replies, faults = bv.widget(bv.load("covid").given(test="positive")), [], []
    widget.send = replies.append
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.route("http://127.0.0.1/", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html"))
        page.goto("http://127.0.0.1/")
        page.expose_function("saveQuery", lambda query: setattr(widget, "query", query))
        page.expose_function("answer", lambda request: widget._answer(widget, request, []) or json.dumps(replies.pop()))
        page.evaluate(SHOW, [widget._esm, {name: getattr(widget, name) for name in ("query", "opening", "script")}])

        stage = page.get_by_test_id("stage")
        expect(stage.get_by_role("status")).to_contain_text("7.41%")
        expect(stage).to_have_css("border-radius", "12px")
        expect(stage.locator("[role=img] svg").first).to_be_visible()
        assert stage.locator("[role=img] svg").first.bounding_box()["height"] > 200

        slider, box = stage.locator("input[type=range]").first, stage.locator("input.box").first
        slider.press("ArrowRight")
        expect(box).not_to_have_value("0.1%")
        expect(slider).to_be_focused()

        box.click()
        page.keyboard.type("1/3")
        page.keyboard.press("Enter")
        expect(stage.get_by_role("status")).to_contain_text("97.6%")
        expect(box).to_be_focused()

        again = stage.get_by_role("button", name="+ positive")
        again.press("Enter")
        expect(stage.get_by_role("status")).to_contain_text("99.97%")
        expect(again).to_be_focused()
        assert next(iter(widget.update.prior.values())) == Fraction(1, 3)

        stage.get_by_role("button", name="Walk through it").click()
        page.keyboard.press("ArrowRight")
        expect(stage).to_have_attribute("data-step", "2")
    assert faults == []
