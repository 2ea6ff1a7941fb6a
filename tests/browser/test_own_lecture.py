"""A teacher's own lecture, from making it to giving it."""

import re

import pytest
from playwright.sync_api import expect

from bayesviz import practice
from benchmarks.serving import Server
from tests.browser.driving import answer, cell, retype, stage, type_in
from tests.browser.lecturing import add_to_lecture, cards, click_through, link_to, on_show, press, saved, write

QUESTION = "Which is larger?\n\n- [ ] Sick, given positive\n- [x] Positive, given sick"
SLIDES = (
    "# Base rates\n\n$P(H \\mid E)$",
    "covid?prior=0.02,0.98&step=1&v=1",
    QUESTION,
    "practice?seed=7&level=2&length=2",
)


def made(visit, url):
    """The file of a lecture that is made as a teacher would."""
    page = visit(f"{url}/go/lecture")
    write(page, "+ Text", "# My lecture\n\nIt is $P(H \\mid E)$.")
    for lesson, title, text, result in (("covid", "COVID", "2%", "62%"), ("computers", "Mac", "50%", "23.1%")):
        page.goto(f"{url}/go/{lesson}")
        type_in(page, f"Prior of {title}", text)
        expect(answer(page)).to_contain_text(result)
        if lesson == "covid":
            page.get_by_role("button", name="Walk through it").click()
        add_to_lecture(page)
    page.goto(f"{url}/go/build")
    retype(cell(page, "prior 0"), "50%")
    page.keyboard.press("Enter")
    expect(answer(page)).to_contain_text("80%")
    add_to_lecture(page)
    page.get_by_role("link", name="Open your lecture").click()
    expect(cards(page)).to_have_count(4)
    write(page, "+ Question", QUESTION)
    write(page, "+ Practice set", "practice?seed=7&level=2&length=2")
    expect(cards(page).locator("svg")).to_have_count(3)
    return saved(page, "Lecture file").path().read_bytes()


def vote(phones, letters):
    for phone, letter in zip(phones, letters, strict=True):
        phone.locator(".choices").get_by_role("button", name=re.compile(f"^{letter}")).tap()
        expect(phone.locator("main")).to_contain_text(f"Your guess of {letter} is in")


def test_a_lecture_is_made_saved_opened_after_a_restart_and_given_by_clicker(visit):
    with Server() as server:
        file = made(visit, server.url)
        server.stop()
        server.start()
        page = visit(f"{server.url}/go/lecture", cold=True)
        press(page, "Open…")
        page.get_by_label("Open file").set_input_files({"name": "mine.md", "mimeType": "text/markdown", "buffer": file})
        press(page, "Present")
        expect(on_show(page).locator("math")).to_be_visible()
        page.keyboard.press("PageDown")
        press(page, "Ask the room")
        phones = [visit(page.get_by_test_id("poll-link").inner_text(), phone=True) for _ in range(3)]
        type_in(phones[0], "Guess first", "80")
        expect(page.get_by_test_id("poll-count")).to_have_text("1")
        page.keyboard.press("PageDown")  # closes the poll
        for step in range(1, 7):
            expect(on_show(page)).to_contain_text(f"Step {step} of 7")
            expect(on_show(page)).not_to_contain_text("62%")
            page.keyboard.press("PageDown")
        expect(on_show(page).get_by_role("status")).to_contain_text("62%")
        expect(answer(phones[0])).to_contain_text("62%")
        for result in ("23.1%", "80%"):
            page.keyboard.press("PageDown")
            expect(on_show(page).get_by_role("status")).to_contain_text(result)
        page.keyboard.press("PageDown")

        vote(phones, "AAB")  # they have followed by themselves
        page.keyboard.press("PageDown")
        expect(on_show(page)).to_contain_text("67% (2)")
        page.keyboard.press("PageUp")
        for phone in phones:
            expect(phone.locator("main")).to_contain_text("Second vote")
        vote(phones, "BBB")
        page.keyboard.press("PageDown")
        expect(on_show(page).get_by_role("listitem").nth(1)).to_contain_text("First: 33% (1)Second: 100% (3)")
        expect(on_show(page)).not_to_contain_text("✓")
        page.keyboard.press("PageDown")
        expect(phones[0].locator("main")).to_contain_text("The answer is B.")

        page.keyboard.press("PageDown")
        for text in ("Question 1 of 2", "Step by step", "Question 2 of 2"):
            expect(on_show(page)).to_contain_text(text)
            page.keyboard.press("PageDown")


@pytest.mark.parametrize("path", ["lecture", "go/lecture"])
def test_slides_are_moved_and_removed_with_undo_and_the_browser_keeps_the_draft(visit, path):
    page = visit(f"{path}?{link_to(*SLIDES)}")
    press(page, "Move up slide 3")
    expect(cards(page).nth(1)).to_contain_text("Which is larger?")
    press(page, "Remove slide 1")
    expect(cards(page)).to_have_count(3)
    press(page, "Undo")
    expect(cards(page)).to_have_count(4)
    later = page.context.new_page()
    later.goto(visit.url(path))
    expect(cards(later).nth(1)).to_contain_text("Which is larger?")
    later.get_by_label("Present from slide 3").click()
    expect(on_show(later).locator("[role=img] svg").first).to_be_visible()
    click_through(later, 1, "PageUp")
    later.keyboard.press("Escape")
    expect(cards(later)).to_have_count(4)


def test_text_that_was_being_typed_outlives_the_tab(visit):
    page = visit("go/lecture")
    press(page, "+ Text")
    page.get_by_label("Text of slide 1").fill("Never finished")
    later = page.context.new_page()
    later.goto(visit.url("go/lecture"))
    expect(cards(later)).to_contain_text("Never finished")


def test_a_broken_slide_says_so_in_its_place_and_markup_stays_text(visit):
    markup = '<img src="https://example.org/a.png"> ![a](https://example.org/b.png) [b](javascript:alert(1))'
    slides = "covid?u=1&prior=0.0", "$\\frac{a$", markup, "https://example.org/go/dice"
    page = visit(f"go/lecture?present=1&{link_to(*slides)}")
    for text in ("This slide cannot be shown", "This formula cannot be read", markup, "die"):
        expect(on_show(page)).to_contain_text(text)
        page.keyboard.press("PageDown")


def test_a_phone_reads_and_plays_with_a_lecture_that_is_too_long_for_a_code(visit):
    teacher = visit(f"go/lecture?{link_to(SLIDES[1].replace('&step=1', ''), *(str(7**n) for n in range(60, 120)))}")
    with teacher.expect_response(lambda response: "kept=" in response.url) as kept:
        press(teacher, "Share")
    expect(teacher.get_by_alt_text("QR code of the link")).to_be_visible()
    phone = visit(kept.value.url, phone=True)
    expect(phone.get_by_role("status")).to_contain_text("62%")
    phone.get_by_role("slider", name="Prior of COVID").press("End")
    expect(phone.get_by_role("status")).to_contain_text("100%")


def test_the_offline_file_presents_with_no_server(visit, tmp_path):
    saved(visit(f"go/lecture?{link_to(*SLIDES)}"), "Offline page").save_as(file := tmp_path / "lecture.html")
    page = visit(file.as_uri())
    page.context.set_offline(True)
    press(page, "Present")
    click_through(page, 3)
    page.keyboard.press("PageUp")
    expect(on_show(page).get_by_role("status")).to_contain_text("62%")
    click_through(page, 4)
    expect(on_show(page)).to_contain_text("Step 1 of 4")


@pytest.mark.parametrize(("kind", "sheets"), [("Handout", 5), ("A page for each step", 1 + 7 + 2 + 4)])
def test_a_lecture_is_printed(visit, tmp_path, kind, sheets):
    saved(visit(f"go/lecture?{link_to(*SLIDES)}"), kind).save_as(file := tmp_path / "print.html")
    page = visit(file.as_uri())
    expect(page.locator(".printed-sheet")).to_have_count(sheets)
    expect(page.locator("body")).to_contain_text("62%")
    if kind != "Handout":
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == sheets


def test_a_problem_with_its_own_words_is_shared_as_a_lesson_to_read(visit):
    page = visit("go/build")
    press(page, "File")
    page.get_by_role("button", name="Words for teaching").click()
    cell(page, "story").fill("A **cab** was seen, and we want $P(B \\mid w)$.")
    cell(page, "markdown").check()
    cell(page, "step prior").fill("Most cabs are Green.")
    press(page, "Share")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("read=1"))
    student = visit(page.get_by_label("Link", exact=True).input_value().replace("read=1", "read=1&step=3"))
    expect(stage(student)).to_contain_text("Most cabs are Green.")
    expect(stage(student).locator(".story math")).to_be_visible()
    expect(cell(student, "story")).to_have_count(0)
    press(student, "Change this problem")
    expect(cell(student, "story")).to_be_visible()


def test_a_students_code_is_counted_by_the_teacher(visit):
    student = visit("go/practice?seed=7&level=1&length=1", phone=True)
    [question] = practice.QuestionSet(level=1, length=1, seed=7).questions
    mistake = practice.mistakes(question)[0]
    for value, told in ((mistake.value, "Not yet"), (question.answer, "Right")):
        student.get_by_label("Your answer").fill(str(value))
        press(student, "Check")
        expect(student.locator(".said")).to_contain_text(told)
    press(student, "Finish the set")
    code = student.get_by_test_id("hand-in-code").input_value()
    teacher = visit("go/practice")
    press(teacher, "For teachers")
    press(teacher, "Handed in")
    teacher.get_by_label("Paste any text").fill(f"name,answer\nA student,Here it is: {code}.")
    press(teacher, "Count them")
    expect(teacher.locator(".handed-in")).to_contain_text(f"1 of 10{mistake.kind.label} (1)")
