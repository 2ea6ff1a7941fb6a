"""What only a browser shows of /classify: uploads, real keys and pointers, downloads and the layout."""

import codecs
import re

from playwright.sync_api import expect

from bayesviz.learn.data_limits import MOST_BYTES
from tests.browser.driving import drag, layout_faults, picture_text, reopen, retype, stage, type_in

SLOW = {"timeout": 120_000}


def answer(page):
    """Not every view has a picture to wait for."""
    return page.get_by_test_id("stage").get_by_role("status")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def upload(page, rows, name="mine.csv"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": rows})


def download(page):
    with page.expect_download() as saved:
        press(page, "Download the predictions")
    return saved.value.path().read_bytes()


def drag_handle(page, right, down):
    box = stage(page).locator(".handle").first.bounding_box()
    page.mouse.move(box["x"] + 16, box["y"] + 16)
    page.mouse.down()
    page.mouse.move(box["x"] + 16 + right, box["y"] + 16 + down, steps=4)
    page.mouse.up()


def test_a_lecture_on_the_examples(visit):
    page = visit("classify")
    expect(answer(page)).to_contain_text("No is 72%")
    type_in(page, "Smoothing", "0")
    expect(answer(page)).to_contain_text("No is 79.5%")
    page.get_by_label("Train Naive Bayes on").select_option("tennis")
    press(page, "What it learned")
    page.locator(".counts .term", has_text="2/9").first.hover()
    expect(page.locator(".rows tr[data-lit] th")).to_have_text(["9", "11"])
    retype(page.get_by_label("Row 9, Outlook"), "Rain")
    page.keyboard.press("Enter")
    expect(answer(page)).to_contain_text("No is 88.6%")
    press(page, "Undo my edits")
    expect(answer(page)).to_contain_text("No is 79.5%")

    press(page, "Present")
    sentence = page.get_by_role("status")
    for _ in range(10):
        expect(sentence).not_to_contain_text("79.5%")
        assert page.locator(".pane").evaluate("pane => pane.scrollHeight <= pane.clientHeight + 1")
        page.keyboard.press("PageDown")
    expect(sentence).to_contain_text("No is 79.5%")
    page.keyboard.press("Escape")
    press(page, "Show it all")

    page.get_by_label("Train Naive Bayes on").select_option("penguins")
    press(page, "Regions")
    expect(answer(page)).to_contain_text("Chinstrap")
    drag_handle(page, 40, -90)
    expect(answer(page)).to_contain_text("Gentoo")
    expect(page).to_have_url(re.compile("x=0.5[1-9]&y=0.[6-9]"))
    for size in ({"width": 1280, "height": 720}, {"width": 390, "height": 844}):
        page.set_viewport_size(size)
        for view in ("Bell curves", "Regions"):
            press(page, view)
            page.wait_for_timeout(400)
            assert layout_faults(page) == []


def test_the_sms_corpus(visit, data):
    page = visit("classify")
    stage(page)
    with page.expect_file_chooser() as chooser:
        press(page, "Upload")
    chooser.value.set_files(data / "SMSSpamCollection")
    expect(page.get_by_text("5,574 rows, ")).to_be_visible(**SLOW)
    retype(page.get_by_label("Type a message"), "Claim your prize tonight, zorblax")
    expect(page.locator(".case")).to_contain_text("Skipped as never seen: “zorblax”")
    expect(page.locator(".clue", has_text="prize")).to_have_attribute("title", re.compile("favours spam"))
    expect(page.locator(".clue", has_text="tonight")).to_have_attribute("title", re.compile("favours ham"))
    assert "prize" not in page.url
    page.get_by_label("Or pick a row").fill("1086")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Too small for a float")).to_be_attached()

    press(page, "How good it is")
    expect(answer(page)).to_contain_text("98.3%")
    usual = download(page)
    assert usual.startswith(codecs.BOM_UTF8) and layout_faults(page) == []
    page.evaluate("""() => {
      const { send } = WebSocket.prototype;
      window.sent = 0;
      WebSocket.prototype.send = function (data) {
        window.sent += new TextDecoder().decode(data).includes('"request"');
        return send.call(this, data);
      };
    }""")
    drag(page, "Threshold", 0)
    expect(page.locator(".measured")).to_contain_text("recall 149/149")
    assert "965" in picture_text(page) and page.evaluate("sent") == 0
    type_in(page, "Threshold", "50%")
    retype(page.get_by_label("Smoothing, typed"), "50")
    assert download(page) != usual and page.evaluate("sent") > 0

    reopen(page, "classify")
    press(page, "Remove the file")
    expect(page.get_by_role("status")).to_contain_text("Upload a file")


def test_one_upload_after_another(visit):
    page = visit("classify")
    stage(page)
    names = ["**b** $x$ :smile:", "<img src=x> [a](b)"]
    for pairs in range(10, 16):
        upload(page, ("label,message\n" + f"{names[0]},win cash now\n{names[1]},see you soon\n" * pairs).encode())
        expect(page.get_by_text(f"{2 * pairs} rows, ")).to_be_visible()
        expect(page.get_by_label("Smoothing, typed")).to_have_value("1")
    expect(page.locator(".products")).to_contain_text(names[1])
    expect(stage(page).locator("img, .katex")).to_have_count(0)
    upload(page, b"a" * (MOST_BYTES + 10**6), "huge.csv")
    expect(page.get_by_role("alert").filter(has_text="MB")).to_be_visible()
    upload(page, b"spam,win cash now or lose it all\nham,see you at the gym at six\n" * 20_000)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("40,000 rows, ")).to_be_visible(**SLOW)


def test_work_stays_with_its_tab_through_a_reload_and_other_pages(visit):
    page = visit("classify")
    stage(page)
    upload(page, b"label,message\n" + b"walrus,win cash now or lose it all\nheron,see you at the gym at six\n" * 5)
    press(page, "What it learned")
    retype(page.get_by_label("Row 1, label"), "heron")
    page.keyboard.press("Enter")
    press(page, "Why this one")
    retype(page.get_by_label("Type a message"), "cash at six")
    expect(page.locator(".words")).to_have_text("cash at six")
    type_in(page, "Smoothing", "2")
    expect(page).to_have_url(re.compile("smoothing=2"))
    expect(page.locator(".outdated")).to_have_count(0)
    said, link = answer(page).text_content(), page.url

    def is_as_it_was():
        expect(answer(page)).to_have_text(said)
        expect(page.get_by_label("Type a message")).to_have_value("cash at six")
        expect(page.locator(".products")).to_contain_text("6/10")

    page.reload()
    is_as_it_was()
    press(page, "Change this problem")
    expect(page.get_by_label("Prior of hypothesis 1")).to_be_attached()
    page.go_back()
    is_as_it_was()
    page.goto(visit.url("go/"))
    page.locator("a[href=classify]").first.click()
    is_as_it_was()
    reopen(page, "classify")
    is_as_it_was()
    press(page, "Remove the file")
    expect(answer(page)).to_contain_text("Upload a file")
    page.reload()
    press(page, "Undo: bring back the file")
    is_as_it_was()

    secret = page.evaluate("JSON.parse(sessionStorage['bayesviz tab']).secret")
    assert secret not in link + page.evaluate("JSON.stringify([localStorage, document.cookie])")
    next_person = page.context.new_page()
    next_person.goto(link)
    expect(answer(next_person)).to_contain_text("Upload a file")
    assert not re.search("walrus|mine.csv|Undo", next_person.get_by_test_id("stage").text_content())
    next_person.close()


def test_a_cell_typed_while_the_last_one_is_answered_is_counted(visit):
    page, held, late = visit("data:,"), [], True

    def hold_requests(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda sent: held.append((server, sent)) if late and b"cell." in sent else server.send(sent))

    page.route_web_socket(re.compile("stream"), hold_requests)
    page.goto(visit.url("classify?data=tennis&part=learned"))
    retype(page.get_by_label("Row 1, PlayTennis"), "Yes")
    retype(page.get_by_label("Row 2, PlayTennis"), "Yes")
    expect(page.locator(".products")).to_contain_text("5/14")
    late, (server, request) = False, held[0]
    server.send(request)
    expect(page.locator(".products")).to_contain_text("4/14")
    page.keyboard.press("Enter")
    expect(page.locator(".products")).to_contain_text("3/14")


def test_each_picture_and_table_that_is_saved_is_that_of_the_tab_on_show(visit):
    page = visit("classify?data=penguins&up=bill_depth_mm")

    def saved(name):
        press(page, "Export")
        with page.expect_download() as file:
            page.get_by_role("dialog").get_by_role("button", name=name).first.click()
        return file.value.path().read_text("utf-8")

    for part, tabs in (
        ("Why this one", ["Tree"]),
        ("What it learned", ["Bell curves", "Regions"]),
        ("How good it is", ["Confusion matrix", "Confidence"]),
    ):
        press(page, part)
        for tab in tabs:
            press(page, tab)
            said, picture = answer(page).text_content(), saved("SVG")
            assert said in picture and set(re.findall(r"[\d.]+%", " ".join(picture_text(page)))) <= set(
                re.findall(r"[\d.]+%", picture)
            )
            assert said.partition("the chance ")[2] in saved("CSV") if "chance" in said else said in saved("CSV")
