"""A request that is not as the browser makes it gets a plain notice, on every page."""

from inspect import Parameter, signature

import pytest

from bayesviz.learn.page.classify_answers import ANSWERS as CLASSIFY_ANSWERS
from bayesviz.learn.page.classify_changes import CHANGES as CLASSIFY_CHANGES
from bayesviz.learn.page.classify_page import ClassifyPage
from bayesviz.learn.page.session import Session
from bayesviz.lessons.course import menu
from bayesviz.practice.page import practice_requests
from bayesviz.server.site_map import PAGES
from bayesviz.stage.common_requests import NO_SUCH_FILE
from bayesviz.stage.replies import reply_to
from bayesviz.stage.requests import UNREADABLE

HANDLERS = {
    **{path: PAGES[path].answers | PAGES[path].changes | PAGES[path].overlay.answers for path in ("covid", "build")},
    "practice": practice_requests.ANSWERS | practice_requests.CHANGES,
    "classify": CLASSIFY_ANSWERS | CLASSIFY_CHANGES,
}
PATHS = [*HANDLERS, "vote"]


def ask(path, **sent):
    page = ClassifyPage(Session(), menu()) if path == "classify" else PAGES[path]
    return reply_to({"query": "", "have": "a script", "id": "7", **sent}, page)


def notices(reply):
    return [rest[0]["notice"] for name, *rest in reply["then"] if name == "set" and rest[0].get("notice")]


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("sent", [{"query": None}, {"query": 5}, {"want": ["typed"]}, {"want": "tea"}, {"fresh": {}}])
def test_a_bad_envelope_gets_a_notice_that_the_browser_can_match_to_its_request(path, sent):
    reply = ask(path, **sent)
    assert (reply["id"], notices(reply)) == ("7", [UNREADABLE])


@pytest.mark.parametrize(("path", "want"), [(path, want) for path in HANDLERS for want in HANDLERS[path]])
def test_fields_that_are_missing_or_of_the_wrong_type_get_a_notice(path, want):
    _, *parameters = signature(HANDLERS[path][want]).parameters.values()
    own = [one for one in parameters if one.name not in ("want", "query")]
    wrong = ask(path, want=want, **{one.name: [[[]]] for one in own})
    assert (notices(wrong) == [UNREADABLE]) == bool(own) or want == "draft"  # a draft has its own message
    if any(one.default is Parameter.empty for one in own):
        assert notices(ask(path, want=want)) == [UNREADABLE]


def test_half_of_an_emoji_is_still_text():
    [(_, told)] = ask("covid", want="typed", dial="n0", scale="chance", text="\ud83d")["then"]
    assert told["noted"] == "n0"


def test_a_file_that_practice_does_not_have_leaves_the_stored_progress_alone():
    assert ask("practice", query="seed=7&level=2", want="toml")["then"] == [["set", {"notice": NO_SUCH_FILE}]]
