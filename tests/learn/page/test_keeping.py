"""A visitor's work outlives a reload and a visit to another page, within limits, and any loss of it can be undone."""

import time

import pytest

from bayesviz.learn.page import tabs
from bayesviz.learn.page.classify_page import ClassifyPage
from bayesviz.learn.page.tabs import Tabs
from bayesviz.learn.page.work import UNDO_MINUTES, Upload, Work
from bayesviz.lessons.course import menu
from bayesviz.stage.replies import reply_to
from tests.learn.page.test_own_data import FRUIT, MESSAGES, summary


def corrected(opened):
    visitor = opened("part=read").upload(FRUIT).change("grams is", "category").press("What it learned")
    return visitor.change("Row 2, colour", "teal").change("grams", "107").change("Priors", "Equal")


def on_show(visitor):
    """All but the buttons that undo and redo."""
    return visitor.text.replace("".join(visitor.texts("undoing")), "")


@pytest.mark.parametrize("detour", ["data=tennis", "data=pasted", "part=nonsense", "u=1&data=file&par"])
def test_a_file_and_its_corrections_outlive_a_reload_and_other_links(opened, detour):
    visitor = corrected(opened)
    link, text = visitor.query, on_show(visitor)
    assert on_show(visitor.open(link)) == on_show(visitor.open("")) == text
    assert on_show(visitor.open(detour).open(link)) == text


def test_a_typed_message_stays_unless_a_link_names_a_row(opened):
    visitor = opened("data=messages").change("Type a message", "win it")
    assert visitor.open("").value("Type a message") == visitor.open("data=messages").value("Type a message") == "win it"
    assert visitor.open("data=messages&row=2").value("Or pick a row") == "2"
    assert visitor.press("Undo: bring back your message").value("Type a message") == "win it"


@pytest.mark.parametrize(
    "lose",
    [
        lambda visitor: visitor.press("Remove"),
        lambda visitor: visitor.upload(MESSAGES, name="other.csv"),
        lambda visitor: visitor.upload(b""),
        lambda visitor: visitor.change("Train Naive Bayes on", "Weather").upload(MESSAGES),
        lambda visitor: visitor.press("Undo my edits"),
        lambda visitor: visitor.change("Or pick a row", "3"),
        lambda visitor: visitor.press("What was read").press("Go back to the guesses"),
        lambda visitor: visitor.press("What was read").change("The column to predict", "colour"),
        lambda visitor: visitor.press("What was read").change("Rows to skip below", "1"),
    ],
)
def test_whatever_throws_work_away_can_be_undone_and_redone(opened, lose):
    visitor = corrected(opened)
    before = visitor.answer, visitor.texts("counting")
    after = on_show(lose(visitor).open(visitor.query))
    assert on_show(visitor.press("Undo: ").press("Redo")) == after
    visitor.press("Undo: ").press("What it learned").change("Priors", "Equal")
    assert (visitor.answer, visitor.texts("counting")) == before


def test_several_steps_are_undone_in_turn(opened):
    visitor = opened("data=pasted").change("Rows, one to a line", MESSAGES.decode())
    assert not visitor.texts("undoing")
    visitor.change("Rows, one to a line", FRUIT.decode()).change("Rows, one to a line", "")
    assert "20 rows" in summary(visitor.press("Undo: ")) and "10 rows" in summary(visitor.press("Undo: "))


def test_nobody_else_is_offered_the_undo(opened):
    assert opened("data=tennis&part=learned").change("Row 9, Outlook", "Rain").press("Undo my edits").texts("undoing")
    assert not opened("data=tennis&part=learned").texts("undoing")


def test_an_old_request_that_comes_again_changes_nothing(opened):
    visitor = opened().upload(MESSAGES)
    removal, page = {"query": visitor.query, "id": "old", "want": "remove"}, ClassifyPage(visitor.session, menu())
    reply_to(removal, page)
    visitor.ask().press("Undo: ").session.rest()
    reply_to(removal, page)
    assert "10 rows" in summary(visitor.ask())


@pytest.mark.filterwarnings("error::UserWarning")  # a warning would put the visitor's cell in the server's log
def test_a_case_that_no_longer_fits_locks_no_part(opened):
    visitor = opened().upload(FRUIT).change("grams", "?").press("What was read").change("grams is", "category")
    visitor.ask(want="change", name="case.grams", text="heavy").change("grams is", "number")
    assert "chance of" in visitor.press("Why this one").answer and "“heavy”" in visitor.notice


@pytest.mark.parametrize(
    "mistake",
    [
        {"want": "change", "name": "seed", "text": "lots"},
        {"want": "change", "name": "cell.99.label", "text": "ham"},
        {"want": "change", "name": "row", "text": "99"},
        {"want": "undo"},
        {"want": "regions.csv"},
    ],
)
def test_a_refused_request_keeps_the_typed_message(opened, mistake):
    visitor = opened().upload(MESSAGES).change("Type a message", "win it").ask(**mistake)
    assert visitor.notice and visitor.value("Type a message") == "win it"


def test_a_bad_parameter_keeps_the_corrections(opened):
    visitor = corrected(opened)
    assert "lots" in visitor.open("data=file&part=learned&smoothing=lots").notice
    assert visitor.value("Row 2, colour") == "teal"


def hold(store, secret, size):
    with store.session(secret) as session:
        earlier, session.work["weather"] = session.work["weather"], Work(test=Upload.of("mine.csv", bytes(size)))
        session.note_loss(earlier)


def sizes(store, *secrets):
    found = []
    for secret in secrets:
        with store.session(secret) as session:
            found.append(session.size)
    return found


def test_each_tab_has_its_own_until_it_is_too_old():
    store = Tabs()
    hold(store, "one", 100)
    hold(store, "one", 10)
    assert sizes(store, "one", "other") == [110, 0]
    store.sweep(time.monotonic() + 60 * UNDO_MINUTES + 1)
    assert sizes(store, "one") == [10]
    store.sweep(time.monotonic() + 3600 * tabs.KEPT_HOURS + 1)
    assert sizes(store, "one") == [0]


def test_past_the_limit_old_steps_go_first_and_then_large_old_files(monkeypatch):
    monkeypatch.setattr(tabs, "KEPT_BYTES", 10**7)
    store = Tabs()
    for secret, size in (("small", 10), ("large", 4 * 10**6), ("large", 5 * 10**6), ("new", 3 * 10**6)):
        hold(store, secret, size)
    assert sizes(store, "small", "large", "new") == [10, 5 * 10**6, 3 * 10**6]
    time.sleep(0.05)
    hold(store, "newest", 3 * 10**6)
    assert sizes(store, "small", "large", "new", "newest") == [10, 0, 3 * 10**6, 3 * 10**6]


def test_a_link_that_is_cut_anywhere_is_refused(opened):
    visitor = opened("data=tennis").slide("Smoothing", 25)
    link = visitor.query
    assert not visitor.open(link).notice
    for end in range(1, len(link)):
        assert "cut off" in visitor.open(link[:end]).notice


@pytest.mark.parametrize("name", ["smothing", "case.Outlok", "part.two", "message", "across"])
def test_an_unknown_parameter_is_named_and_the_rest_is_used(opened, name):
    visitor = opened(f"data=tennis&{name}=2&utm_source=mail&v=1")
    assert f"does not know “{name}” in" in visitor.notice and "No is 79.5%" in visitor.answer
