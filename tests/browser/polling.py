"""What a teacher and a phone do in a poll."""

from playwright.sync_api import expect

from tests.browser.driving import click, stage, type_in


def ask_the_room(teacher):
    click(teacher, "Ask the room")
    expect(teacher.get_by_test_id("poll-count")).to_have_text("0")
    return teacher.get_by_test_id("poll-link").inner_text()


def guessing(visit, link, text):
    phone = visit(link, phone=True)
    type_in(phone, "Guess first", text)
    expect(stage(phone)).to_contain_text("is in")
    return phone


def picture(page):
    return stage(page).locator("[data-name=main]")
