"""Ask the room, with a teacher's page and phones. test_hosting.py has two polls behind nginx."""

from playwright.sync_api import expect

from tests.browser.driving import answer, click, drag, layout_faults, picture_text, stage
from tests.browser.polling import ask_the_room, guessing, picture


def test_a_poll_by_clicker_with_three_phones_a_reload_and_a_restart(visit, server):
    teacher = visit("covid?present=1")
    link, count = ask_the_room(teacher), teacher.get_by_test_id("poll-count")
    phones = [guessing(visit, link, text) for text in ("80", "4 in 5", "50%")]
    expect(count).to_have_text("3")
    key = teacher.evaluate("JSON.parse(sessionStorage['bayesviz poll covid']).key")
    assert key not in teacher.content() + teacher.url
    assert all("7.41" not in page.content() for page in phones)
    assert "7.41" not in stage(teacher).inner_html()

    teacher.reload()
    phones[0].reload()
    expect(stage(phones[0])).to_contain_text("Your guess of 80% is in")
    server.kill()
    try:
        drag(phones[2], "Guess first", 0.07)
        expect(stage(phones[2])).to_contain_text("No word from the poll")
    finally:
        server.start()
    for phone, guess in zip(phones, ("80%", "80%", "7%"), strict=True):
        expect(stage(phone)).to_contain_text(f"Your guess of {guess} is in")
    expect(count).to_have_text("3")

    teacher.keyboard.press("PageDown")
    expect(picture(teacher)).to_have_attribute("aria-label", "A dot plot of 3 guesses.")
    expect(stage(phones[0])).to_contain_text("The poll is closed. Your guess was 80%.")
    assert "7.41" not in stage(teacher).inner_html()
    for _ in range(6):
        teacher.keyboard.press("PageDown")
    expect(picture(teacher)).to_contain_text("67% gave the sensitivity")
    assert "The answer is 7.41%: 33% came close" in picture_text(teacher)
    assert layout_faults(teacher) == []
    for phone in phones:
        expect(answer(phone)).to_contain_text("7.41%")
    expect(stage(phones[2])).to_contain_text("The guess was 7%")
    with teacher.expect_download() as saved:
        click(teacher, "Save as CSV")
    assert saved.value.path().read_text().split() == ["guess", "0.07", "0.8", "0.8"]
