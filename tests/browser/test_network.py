"""A network, pressed and built as a visitor would."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, drag, layout_faults, retype, stage
from tests.browser.lecturing import press
from tests.lessons.network.test_bif import LAWN


def press_graph(page, node, rows_down=0):
    """On a node's name, or on one of its values."""
    name = stage(page).locator("[data-name=main] svg text").get_by_text(node, exact=True).first.bounding_box()
    row = stage(page).locator(".handle[data-presses]").first.bounding_box()["height"]
    page.mouse.click(name["x"] + name["width"] / 2, name["y"] + name["height"] / 2 + rows_down * row)


@pytest.mark.parametrize("path", ["network", "go/network"])
def test_the_graph_is_pressed_and_dragged_and_undo_goes_back(visit, path):
    page = visit(path)
    press_graph(page, "Earthquake", 1)
    expect(answer(page)).to_contain_text("0.326%")
    press_graph(page, "Alarm")
    expect(answer(page)).to_contain_text("Alarm = yes is 99.8%")
    drag(page, "Chance of Alarm = yes if Burglary = no, Earthquake = yes", 1)
    expect(answer(page)).to_contain_text("99.9")
    for _ in range(3):
        press(page, "Undo")
    expect(answer(page)).to_contain_text("28.4%")


def test_a_network_is_built_through_a_fault_and_a_reload(visit):
    page = visit("go/network")
    press(page, "Edit")
    press(page, "Start blank")
    expect(page.get_by_label("Name of the node")).to_have_value("Cause")
    retype(page.get_by_label("Name of the node"), "Die, loaded?")
    press(page, "Add a value")
    page.get_by_label("Chance of Die, loaded? = value 3, typed").wait_for()
    page.get_by_label("Chance of Die, loaded? = yes, typed").focus()
    for key in ("2", "0", "Tab", "3", "0", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_label("Chance of Die, loaded? = value 3, typed")).to_have_value("50%")
    press(page, "Effect")
    expect(page.get_by_role("alert")).to_contain_text("cycle")
    page.reload()
    expect(answer(page)).to_contain_text("Die, loaded? = yes is 20%")
    assert layout_faults(page) == []
    press(page, "Edit")
    page.get_by_label("Open file").set_input_files(
        {"name": "lawn.bif", "mimeType": "text/plain", "buffer": LAWN.encode()}
    )
    expect(answer(page)).to_contain_text("Rain = yes is 20%")
    press(page, "Undo")
    expect(answer(page)).to_contain_text("Die, loaded?")
