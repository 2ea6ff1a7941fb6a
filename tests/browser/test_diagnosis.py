from playwright.sync_api import expect

from tests.browser.driving import answer, click, drag, layout_faults, picture_text, retype, stage

PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def pull(page, handle, across=0, down=0):
    box = stage(page).locator("[data-name=main] .handle:visible").nth(handle).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=4)
    page.mouse.up()


def percent(locator):
    return float(locator.text_content().split()[-1].removesuffix("%"))


def test_a_study_is_typed_mistyped_and_pasted_and_then_meets_a_patient(visit):
    page = visit("diagnosis?tp=731&fp=270&fn=78&tn=1500")
    expect(answer(page)).to_contain_text("73%")
    first = stage(page).get_by_label("True positives")
    retype(first, "90")
    for count in ("45", "10", "855"):  # with no pause for the server
        page.keyboard.press("Tab")
        page.keyboard.type(count)
    page.keyboard.press("Enter")
    expect(stage(page)).to_contain_text("The study’s 1,000 people")
    expect(answer(page)).to_contain_text("66.7%")

    retype(first, "-4")
    first.press("Enter")
    expect(stage(page).get_by_role("alert")).to_contain_text("“-4” is negative")
    expect(answer(page)).to_contain_text("66.7%")

    first.evaluate(PASTE, "\tsick\thealthy\npositive\t82\t20\nnegative\t18\t80\n")
    expect(answer(page)).to_contain_text("80.4%")
    expect(first).to_have_value("82")
    expect(stage(page).get_by_role("alert")).to_have_count(0)

    stage(page).locator(".measures .term", has_text="NPV").hover()
    expect(stage(page)).to_contain_text("NPV = 80 ÷ 98 = 81.6%")

    click(page, "Fagan")
    expect(stage(page)).to_contain_text("× 4.1")
    pull(page, 0, down=-60)
    lower = percent(answer(page))
    pull(page, 1, down=-30)
    assert lower < percent(answer(page)) < 80
    assert not layout_faults(page)

    said = answer(page).text_content()
    page.reload()
    expect(answer(page)).to_have_text(said)
    click(page, "Back to the study")
    expect(answer(page)).to_contain_text("80.4%")


def test_everything_follows_the_cutoff_with_no_server(visit):
    page = visit("go/cutoff", cold=True)
    expect(answer(page)).to_contain_text("37.1%")
    page.context.set_offline(True)
    pull(page, 0, across=-60)
    assert percent(answer(page)) < 20
    assert "area 0.921" in " ".join(picture_text(page)).replace(" under the curve", "")
    assert not {"84", "143", "positive from 50"} & set(picture_text(page))

    drag(page, "Separation", 0)
    expect(answer(page)).to_contain_text("is 10%")  # a useless test leaves the prevalence as it was
    assert not layout_faults(page)
