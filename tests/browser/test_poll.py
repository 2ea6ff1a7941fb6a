"""Ask the room, with a teacher's page and phones. test_hosting.py has two polls behind nginx."""

import json

from playwright.sync_api import expect

from bayesviz.poll.polls import name_of, new_key
from bayesviz.poll.teachers_poll import plot_inputs
from bayesviz.stage.script import encoded_all
from tests.browser.driving import answer, click, drag, layout_faults, picture_text, stage, type_in
from tests.browser.polling import ask_the_room, guessing, picture


def saved_guesses(page, within=None):
    with page.expect_download() as saved:
        (within or page).get_by_role("button", name="Save as CSV").click()
    heading, *guesses = saved.value.path().read_text().split()
    assert heading in ("guess", "guess,vote")
    return [guess.removesuffix(",2") for guess in guesses if not guess.endswith(",1")]  # those of the last vote


def past_polls(page):
    click(page, "Past polls")
    return page.get_by_role("dialog").get_by_role("listitem")


def in_a_new_tab(page, address):
    """The old one is closed."""
    tab = page.context.new_page()
    page.close()
    tab.goto(address)
    return tab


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
    assert "The answer is 7.41%: 33% of the room came close" in picture_text(teacher)
    assert layout_faults(teacher) == []
    for phone in phones:
        expect(answer(phone)).to_contain_text("7.41%")
    expect(stage(phones[2])).to_contain_text("The guess was 7%")
    assert saved_guesses(teacher) == ["0.07", "0.8", "0.8"]


def test_restarts_lose_no_guess_and_a_phone_that_was_too_late_is_told(visit, server):
    teacher = visit("go/covid?step=1")
    link = ask_the_room(teacher)
    locked = [guessing(visit, link, text) for text in ("80%", "50%", "10%")]
    typing, sliding = (visit(link, phone=True) for _ in range(2))
    expect(teacher.get_by_test_id("poll-count")).to_have_text("3")
    for phone in locked:
        phone.context.set_offline(True)
    for phone in (typing, sliding):
        expect(stage(phone)).to_contain_text("Slide or type")
    server.kill()
    try:
        type_in(typing, "Guess first", "30%")
        drag(sliding, "Guess first", 0.07)
        expect(stage(sliding)).to_contain_text("counts only if it gets through before the poll closes")
        expect(teacher.get_by_test_id("poll-count")).to_have_text("3")
        click(teacher, "Next")
    finally:
        server.start()
    expect(picture(teacher)).to_have_attribute("aria-label", "A dot plot of 3 guesses.")
    expect(stage(sliding)).to_contain_text("Your guess of 7% was not counted")
    expect(stage(typing)).to_contain_text("Your guess of 30% was not counted")
    typing.close()
    sliding.context.set_offline(True)

    teacher.keyboard.press("PageUp")
    locked[0].context.set_offline(False)
    type_in(locked[0], "Guess first", "20%")
    expect(stage(locked[0])).to_contain_text("Your guess of 20% is in")
    click(teacher, "Show it all")
    expect(picture(teacher)).to_contain_text("The answer is 7.41%")
    assert saved_guesses(teacher) == ["0.1", "0.2", "0.5"]
    expect(stage(locked[0])).to_contain_text("The guess was 20%")
    sliding.context.set_offline(False)
    expect(answer(sliding)).to_contain_text("7.41%")
    expect(sliding.get_by_role("alert")).to_contain_text("Your guess of 7% was not counted")
    teacher.reload()
    expect(picture(teacher)).to_contain_text("3 guesses")
    click(teacher, "Tree")
    expect(picture(teacher)).not_to_contain_text("guesses")
    click(teacher, "Show the guesses")
    teacher.goto(visit.url("go/covid?view=people"))
    expect(teacher.get_by_role("button", name="Show the guesses")).to_be_visible()


def test_past_polls_outlive_their_end_a_new_question_and_the_tab(visit):
    teacher = visit("go/covid?step=1")
    expect(answer(teacher)).to_contain_text("?")
    question = answer(teacher).text_content()
    ask_the_room(teacher)
    click(teacher, "End the poll")
    link = ask_the_room(teacher)
    guessing(visit, link, "80%")
    click(teacher, "End the poll")
    link = ask_the_room(teacher)
    guessing(visit, link, "1 in 3")
    click(teacher, "Show it all")
    expect(picture(teacher)).to_contain_text("1 guess")
    type_in(teacher, "Prior of COVID", "2%")
    expect(picture(teacher)).not_to_contain_text("1 guess")
    click(teacher, "Walk through it")
    link = ask_the_room(teacher)
    teacher = in_a_new_tab(teacher, "about:blank")
    guessing(visit, link, "60%")

    teacher.goto(visit.url("go/covid"))
    rows = past_polls(teacher)
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("1 guess · still open")
    assert sorted(saved_guesses(teacher, row) for row in rows.all()) == [["0.333333333333333"], ["0.6"], ["0.8"]]
    expect(rows.last).to_contain_text(question)
    for verb, kept in (("Remove", 2), ("Undo", 3)):
        rows.last.get_by_role("button", name=verb).click()
        assert teacher.evaluate("Object.keys(localStorage).filter(name => name.includes('poll')).length") == kept
    rows.first.get_by_role("button", name="Open").click()
    expect(teacher.get_by_test_id("poll-link")).to_have_text(link)
    assert "prior=0.02,0.98" in teacher.url
    past = in_a_new_tab(teacher, visit.url("go/covid"))
    past_polls(past).last.get_by_role("button", name="Open").click()
    expect(picture(past)).to_have_attribute("aria-label", "A dot plot of 1 guess.")
    assert (answer(past).text_content(), saved_guesses(past)) == (question, ["0.8"])
    past.goto(visit.url("go/dice"))
    expect(stage(past)).not_to_contain_text("Past polls")


def test_a_poll_that_a_tab_stored_in_the_first_format_opens(visit):
    key = new_key()
    stacks = [0] * 10 + [2] + [0] * 10
    results = {"inputs": encoded_all(plot_inputs(stacks, [])), "guesses": ["1/2", "1/2"], "csv": ""}
    invitation = {"key": key, "route": f"/go/poll/run?poll={name_of(key)}", "link": "/p/x", "code": "", "advice": ""}
    kept = {**invitation, "query": "v=1", "phase": "closed", "turn": 1, "count": 2, "results": results}
    teacher = visit("_stcore/health")
    teacher.evaluate("kept => sessionStorage['bayesviz poll covid'] = kept", json.dumps(kept))
    teacher.goto(visit.url("go/covid?step=1"))
    expect(picture(teacher)).to_have_attribute("aria-label", "A dot plot of 2 guesses.")
    click(teacher, "Show it all")
    expect(picture(teacher)).to_contain_text("The answer is 7.41%")
    later = in_a_new_tab(teacher, visit.url("go/covid"))
    assert saved_guesses(later, past_polls(later)) == ["0.5", "0.5"]
