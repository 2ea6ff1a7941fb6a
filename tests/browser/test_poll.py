"""Ask the room, with a teacher's page and phones."""

from http.client import HTTPConnection

from playwright.sync_api import expect

from benchmarks.proxy import find_nginx, nginx
from benchmarks.serving import HOST, Server
from tests.browser.driving import answer, click, drag, layout_faults, picture_text, stage, type_in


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


def test_a_poll_by_clicker_with_three_phones_a_reload_and_a_restart(visit):
    with Server() as server:
        teacher = visit(f"{server.url}/covid?present=1")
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
        drag(phones[2], "Guess first", 0.07)
        expect(stage(phones[2])).to_contain_text("No word from the poll")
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


def process_holds(server, link):
    connection = HTTPConnection(HOST, server.port)
    connection.request("POST", f"{server.base}/go/poll/vote?poll={link.rpartition('/')[2]}", '{"phone": "x"}')
    return b"unknown" not in connection.getresponse().read()


def test_two_polls_at_once_on_two_processes_behind_nginx(visit, require):
    require(find_nginx(), "nginx")
    with Server(base="bayes") as one, Server(base="bayes") as other, nginx(one, other) as proxy:
        teachers = [visit(f"{proxy.url}/go/{path}step=1") for path in ("disease?", "build?from=cookies&")]
        links = [ask_the_room(teacher) for teacher in teachers]
        phones = [guessing(visit, links[place], text) for place, text in [(0, "99%"), (1, "60%"), (0, "1%")]]
        expect(stage(phones[1])).to_contain_text("cookie")
        # Each of these comes with no cookie, and so would be sent to either process.
        for phone in range(20):
            connection = HTTPConnection(HOST, proxy.port)
            route = f"/bayes/go/poll/vote?poll={links[0].rpartition('/')[2]}"
            connection.request("POST", route, f'{{"phone": "{phone}", "guess": "99%"}}')
            assert b"counted" in connection.getresponse().read()
        for teacher, count in zip(teachers, ("22", "1"), strict=True):
            expect(teacher.get_by_test_id("poll-count")).to_have_text(count)
        assert [process_holds(one, link) + process_holds(other, link) for link in links] == [1, 1]

        click(teachers[0], "Next")
        expect(picture(teachers[0])).to_contain_text("22 guesses")
        expect(stage(phones[1])).to_contain_text("You may still change it")
        click(teachers[0], "Reopen the poll")
        expect(stage(phones[0])).to_contain_text("You may still change it")
        click(teachers[1], "End the poll")
        expect(stage(phones[1])).to_contain_text("The poll has ended")
