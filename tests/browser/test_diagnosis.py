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


def point(page, *headings):
    for heading in headings:
        stage(page).get_by_test_id("paste").get_by_test_id(heading).click()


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
    expect(stage(page).get_by_role("alert")).to_contain_text("from 0 to 1,000,000,000, not “-4”")
    expect(answer(page)).to_contain_text("66.7%")

    first.evaluate(PASTE, "\tsick\thealthy\npositive\t82\t20\nnegative\t18\t80\n")
    point(page, "column-1", "row-1")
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


def test_a_paste_can_be_cancelled_and_it_and_a_removal_can_be_undone(visit):
    page = visit("go/diagnosis?start=bands")
    name, paste = stage(page).get_by_label("Band 1: name"), stage(page).get_by_test_id("paste")
    table = "\tsick\twell\na\t9\t1\nb\t5\t5\nc\t2\t8\nd\t1\t7\ne\t1\t20"
    name.evaluate(PASTE, table)
    expect(paste).to_contain_text("well")
    click(page, "Cancel")
    expect(paste).to_have_count(0)
    expect(name).to_have_value("low")
    name.evaluate(PASTE, table)
    point(page, "column-1")
    expect(answer(page)).to_contain_text("90%")
    stage(page).get_by_role("button", name="Remove the last").dblclick()
    expect(stage(page).get_by_label("Band 5: name")).to_have_count(0)
    page.reload()
    expect(stage(page).get_by_label("Band 4: name")).to_have_value("d")
    click(page, "Undo")
    expect(stage(page).get_by_label("Band 5: name")).to_have_value("e")
    click(page, "Undo")
    expect(name).to_have_value("low")
    click(page, "Redo")
    expect(name).to_have_value("a")


def test_undo_and_reset_work_where_a_new_study_changes_only_inputs(visit):
    page = visit("go/diagnosis?tp=90&fp=45&fn=10&tn=855&v=1")
    box = stage(page).get_by_label("True positives")
    retype(box, "1955")
    box.press("Enter")
    expect(box).to_have_value("1,955")
    expect(stage(page)).to_contain_text("The study’s 2,865 people")
    assert "prior" not in page.url and "sensitivity" not in page.url
    click(page, "Undo")
    expect(box).to_have_value("90")
    expect(answer(page)).to_contain_text("66.7%")
    click(page, "Redo")
    expect(box).to_have_value("1,955")
    expect(answer(page)).to_contain_text("97.8%")
    click(page, "Reset")
    expect(box).to_have_value("731")
    expect(stage(page)).to_contain_text("The study’s 2,579 people")


def test_everything_follows_the_cutoff_with_no_server(visit):
    page = visit("go/cutoff?view=cutoff", cold=True)
    expect(answer(page)).to_contain_text("37.1%")
    page.context.set_offline(True)
    pull(page, 0, across=-60)
    assert percent(answer(page)) < 20
    assert "area 0.921" in " ".join(picture_text(page)).replace(" under the curve", "")
    assert not {"84", "143", "positive from 50"} & set(picture_text(page))

    drag(page, "Separation", 0)
    expect(answer(page)).to_contain_text("is 10%")  # a useless test leaves the prevalence as it was
    assert not layout_faults(page)
