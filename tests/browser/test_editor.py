from random import Random

from playwright.sync_api import expect

from bayesviz.lessons.built_in import GALLERY
from tests.browser.driving import answer, cell, click, drag, open_more, reopen, retype, stage
from tests.browser.editor_menus import open_file, pick, save_file, start

CAB = {
    **{"name 0": "Blue", "name 1": "Green", "prior 0": "15%", "prior 1": "0,85", "clue 0": "witness"},
    **{"outcome 0 0": "says Blue", "rate 0 0 0": "80", "rate 0 0 1": "1 in 5"},
}
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));
}"""
REMOUNT = """() => {
  const main = document.querySelector("main");
  const send = async request => {
    const reply = await fetch(location.pathname, {method: "POST", body: JSON.stringify(request)});
    bayesviz.show(main, {...await reply.json(), id: request.id}, send);
  };
  bayesviz.remove(main);
  bayesviz.show(main, JSON.parse(document.getElementById("first-reply").textContent), send);
}"""
CELLS = "boxes => boxes.map(box => [box.dataset.cell, box.value])"


def fill(page, cells):
    for name, text in cells.items():
        retype(cell(page, name), text)
    page.keyboard.press("Enter")


def verdict(page):
    return stage(page).locator(".verdict")


def on_show(page):
    """The boxes, the message and the answer, once the stage has caught up with the editor."""
    page.locator(".editor [aria-busy=false]").wait_for()
    return stage(page).locator("[data-cell]").evaluate_all(CELLS), verdict(page).inner_text(), answer(page).inner_text()


def test_a_problem_is_typed_mended_and_reloaded(visit):
    page = visit("build?from=cookies")
    start(page, "Start blank")
    cell(page, "name 0").press("Tab")
    expect(cell(page, "prior 0")).to_be_focused()
    fill(page, CAB)
    expect(stage(page).locator(".footer")).to_contain_text("12/29")
    fill(page, {"prior 0": "20%"})
    expect(cell(page, "prior 1")).to_have_value("0,85")
    click(page, "Make “Green” 80%")
    expect(answer(page)).to_contain_text("Blue is 50%")

    click(page, "Add a hypothesis")
    fill(page, {"name 2": "Red", "prior 2": "25%", "rate 0 0 2": "0.5"})
    expect(verdict(page)).to_contain_text("The priors total 125%")
    expect(cell(page, "prior 0")).to_have_attribute("aria-invalid", "true")
    for button in ("Save file", "Share", "Export", "Ask it as a question"):
        save_file(page) if button == "Save file" else click(page, button)
        expect(stage(page).get_by_role("alert")).to_contain_text("The table has a fault")
        click(page, "Dismiss")
    faulty = on_show(page)
    page.reload()
    assert on_show(page) == faulty
    click(page, "Rescale to 100%")
    expect(cell(page, "prior 2")).to_have_value("20%")

    # Save waits for what was typed just before it, and the work outlives a look at another page.
    retype(cell(page, "name 0"), "Navy")
    with page.expect_download() as saved:
        save_file(page)
    assert "Navy" in saved.value.path().read_text(encoding="utf-8")
    expect(answer(reopen(page, "build"))).to_contain_text("41.4%")
    click(page, "Undo")
    expect(answer(page)).to_contain_text("Navy is 36%")


def test_the_quick_starts_and_a_pasted_table(visit, tmp_path):
    page = visit("go/build")
    cell(page, "story").focus()
    page.evaluate(PASTE, "90 45 135\n10 855 865\n100 900 1000")
    expect(stage(page).get_by_test_id("paste")).to_contain_text("left out as totals")
    stage(page).get_by_test_id("column-2").click()
    expect(answer(page)).to_contain_text("66.7%")
    fill(page, {"rate 0 0 0": "731", "rate 0 1 0": "78", "rate 0 0 1": "270", "rate 0 1 1": "1,500"})
    expect(stage(page).locator(".footer")).to_contain_text("731/1001")
    expect(stage(page).locator("[data-name=main]")).to_contain_text("Of 2,579 cases,")
    expect(cell(visit(page.url), "rate 0 1 1")).to_have_value("1,500")
    drag(page, f"Prior of {cell(page, 'name 0').input_value()}", 0.5)
    expect(cell(page, "prior 1")).to_have_value("50%")
    page.keyboard.press("ControlOrMeta+z")
    expect(cell(page, "rate 0 1 1")).to_have_value("1,500")

    start(page, "Diagnostic test")
    fill(page, {"prevalence": "1", "sensitivity": "90", "specificity": "91%"})
    expect(cell(page, "prevalence")).to_have_attribute("aria-invalid", "true")
    verdict(page).get_by_role("button", name="1%", exact=True).click()
    expect(stage(page).locator(".footer")).to_contain_text("10/109")
    open_more(page)
    stage(page).get_by_label("Ask about").select_option("healthy")
    retype(cell(page, "prevalence"), "10%")
    click(page, "+ negative")
    expect(answer(page)).to_contain_text("a negative test, the chance that the person is healthy is 89.1%")

    (file := tmp_path / "bad.toml").write_text("title = oops")
    open_file(page, file)
    expect(stage(page).get_by_role("alert")).to_contain_text("line 1")
    pick(page, "toothache")
    expect(cell(page, "clue 1")).to_be_in_viewport(ratio=1)
    expect(stage(page).get_by_role("alert")).to_have_count(0)
    assert stage(page).locator(".grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")


def random_edit(page, random):
    boxes = [name for name, _ in on_show(page)[0]]
    shapers = stage(page).locator(".grid button, .editor [aria-label^='Add a']").locator("visible=true")
    observers = stage(page).get_by_role("group", name="Observe more").get_by_role("button")
    match random.choice(["cell"] * 4 + ["shape"] * 2 + ["paste", "start", "gallery", "slider", "seen"]):
        case "cell":
            fill(page, {random.choice(boxes[3:]): random.choice(["7%", "1/9", "3", "0.02", "x", ""])})
        case "shape" if shapers.count():
            shapers.nth(random.randrange(shapers.count())).click()
        case "paste":
            cell(page, random.choice(boxes)).focus()
            page.evaluate(PASTE, f"{random.randrange(2, 99)}\t10\n45\t855")
            stage(page).get_by_test_id("row-1").click()
        case "start":
            start(page, random.choice(["Start blank", "Diagnostic test", "Table of counts"]))
        case "gallery":
            pick(page, random.choice(GALLERY[1:]))
        case "slider" if stage(page).get_by_role("slider").count():
            stage(page).get_by_role("slider").first.press("ArrowRight")
            cell(page, "title").click()
        case "seen" if observers.count():
            before = page.url
            observers.last.click()
            page.wait_for_url(lambda url: url != before)


def test_random_edits_are_all_undone_and_redone_across_a_reload(visit):
    page, random = visit("go/build?from=three-tests"), Random(11)
    undo, redo = (stage(page).locator(".history").get_by_text(name) for name in ("Undo", "Redo"))
    states, first = [on_show(page)], page.url
    for _ in range(16):
        random_edit(page, random)
        states.append(on_show(page))
    page.reload()
    walked = [on_show(page)]
    while undo.get_attribute("aria-disabled") == "false":
        undo.click() if len(walked) % 2 else page.keyboard.press("ControlOrMeta+z")
        walked.append(on_show(page))
    assert (walked[-1], page.url.removesuffix("&v=1")) == (states[0], first.removesuffix("&v=1"))
    assert [state for state in states if state not in walked] == []
    for _ in walked[1:]:
        page.keyboard.press("ControlOrMeta+Shift+z")
    assert on_show(page) == states[-1]
    expect(redo).to_have_attribute("aria-disabled", "true")


def test_typed_priors_stand_and_a_double_click_removes_one_row(visit):
    page = visit("go/build")
    start(page, "Start blank")
    fill(page, {"name 0": "A", "prior 0": "25%"})
    expect(cell(page, "prior 1")).to_have_value("75%")
    fill(page, {"name 1": "B", "prior 1": "35%"})
    on_show(page)
    click(page, "Add a hypothesis")
    fill(page, {"name 2": "C", "prior 2": "40%"})
    assert [dict(on_show(page)[0])[f"prior {row}"] for row in range(3)] == ["25%", "35%", "40%"]
    stage(page).get_by_label("Remove hypothesis 1").dblclick()
    assert [text for name, text in on_show(page)[0] if name.startswith("name")] == ["B", "C"]


def test_drafts_outlive_their_tabs_and_two_tabs_keep_their_own(visit):
    first, second = (page := visit("go/build")), page.context.new_page()
    fill(first, {"prior 0": "lots"})
    second.goto(visit.url("go/build?from=cookies"))
    fill(second, {"prior 0": "many"})
    first.reload()
    assert dict(on_show(first)[0])["prior 0"] == "lots"
    second.close()
    retype(cell(first, "title"), "Half a tit")
    third = first.context.new_page()
    first.close()
    third.goto(visit.url("go/build"))
    expect(cell(third, "title")).to_have_value("Half a tit")
    seen = [dict(on_show(third)[0])["prior 0"]]
    while stage(third).locator(".history").get_by_text("Undo").get_attribute("aria-disabled") == "false":
        click(third, "Undo")
        seen.append(dict(on_show(third)[0])["prior 0"])
    assert {"lots", "15%", "many"} <= set(seen)


def test_a_draft_that_the_release_stored_opens(visit):
    hypotheses = [{"name": name, "was": name, "prior": prior} for name, prior in (("Blue", "lots"), ("Green", "85%"))]
    typed = {"kind": "tables", "title": "Mine", "story": "", "population": "", "hypotheses": hypotheses, "clues": []}
    stored = {"states": [{"query": "from=cab&v=1", "draft": typed}], "place": 0}
    page = visit("go/covid")
    page.evaluate("stored => sessionStorage.setItem('bayesviz editor 1', JSON.stringify(stored))", stored)
    page.goto(visit.url("go/build?from=cab&v=1"))
    expect(verdict(page)).to_contain_text("The prior of Blue: “lots”")


def test_typing_goes_on_through_a_remount_and_outlives_a_reload(visit):
    page = visit("go/build")
    retype(cell(page, "prior 0"), "2")
    page.evaluate(REMOUNT)
    expect(cell(page, "prior 0")).to_be_focused()
    page.keyboard.type("5%")
    page.reload()
    expect(cell(page, "prior 0")).to_have_value("25%")
    expect(answer(page)).to_contain_text("57.1%")


def test_presenting_keeps_its_step_in_the_address(visit):
    page = visit("go/build?from=cab")
    click(page, "Present")
    page.keyboard.press("PageDown")
    page.wait_for_url("**step=2&present=1&v=1")


def test_a_rule_is_offered_as_tables_only_where_they_are_sound(visit):
    page = visit("go/build?from=euro")
    expect(cell(page, "rule trials")).to_have_value("250")
    expect(verdict(page)).not_to_contain_text("Edit as tables")
    fill(page, {"rule seen": "14", "rule trials": "25"})
    expect(answer(page)).to_contain_text("55.556%")
    click(page, "Edit as tables")
    expect(cell(page, "name 100")).to_have_value("100%")
    assert "digits" not in on_show(page)[1]
    expect(stage(page).locator("[aria-invalid=true]")).to_have_count(0)


def test_each_number_is_shown_once_in_a_cell_that_slides(visit):
    page = visit("go/build?from=computers")
    expect(stage(page).get_by_label("Observation 1")).to_be_in_viewport(ratio=1)
    expect(stage(page).locator(".panel input.box")).to_have_count(0)
    drag(page, "Prior of Mac", 0.5)
    expect(cell(page, "prior 0")).to_have_value("50%")
    cell(page, "rate 0 0 0").press("ArrowUp")
    expect(cell(page, "rate 0 0 0")).to_have_value("11%")
    expect(answer(page)).to_contain_text("24.8%")

    start(page, "Diagnostic test")
    expect(stage(page).locator(".editor").get_by_role("slider")).to_have_count(0)
    fill(page, {"prevalence": "2%", "sensitivity": "90%", "specificity": "95%"})
    expect(stage(page).locator(".editor").get_by_role("slider")).to_have_count(3)
    cell(page, "specificity").press("ArrowDown")
    expect(cell(page, "specificity")).to_have_value("94%")
    expect(answer(page)).to_contain_text("23.4%")
    click(page, "Present")
    page.keyboard.press("c")
    expect(stage(page).get_by_label("Prior of sick, typed")).to_have_value("2%")
