"""Messages share a recorded page, which shows each of them just as a recording of its own would."""

from random import Random

import pytest

from bayesviz.lessons.spam.spam_page import SpamPage
from bayesviz.scenario.query import write_query
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import assert_same_page

KNOWN = list(PAGES["spam"].scenario.kind.vocabulary)
UNKNOWN = ["zebra", '<b>"x"</b>', "\\n", "免费现金", "🙂", "{prior}"]


def ask(params):
    return reply_to({"query": write_query({**params, "v": "1"})}, PAGES["build" if "from" in params else "spam"])


def any_message(seed, clues):
    """With repeats, capitals and words that no message has."""
    random = Random(seed)
    known = random.sample(KNOWN, clues)
    words = [*known, *map(str.upper, known[:2]), *random.sample(UNKNOWN, seed % 3)]
    return " ".join(random.sample(words, len(words)))


MESSAGES = [
    {},
    {"message": ""},
    {"from": "spam", "message": "win money"},  # in the editor
    {"message": "win grandma"},  # 0/0
    {"message": any_message(1, 1)},
    {"message": any_message(2, 3), "smoothing": "0.5", "prior": "0.9,0.1"},
    {"message": any_message(5, 11), "smoothing": "1"},  # the weakest words are folded together
    {"message": "no 免费 money", "message.1": '"免费" <i>\\ money', "message.4": "", "message.5": "no " * 60},
]


@pytest.mark.parametrize("params", MESSAGES)
def test_a_shared_page_is_the_messages_own(replay, monkeypatch, params):
    shared = ask(params)
    monkeypatch.setattr(SpamPage, "pattern", lambda *_: None)
    own = ask(params)
    assert shared["words"] and not own["words"] and not shared["then"]
    assert_same_page(replay(shared), replay(own))


def test_messages_that_give_as_many_clues_are_recorded_once():
    replies = [ask({"message": any_message(seed, 2), "message.6": f"Can I borrow {seed} money?"}) for seed in range(40)]
    assert {reply["digest"] for reply in replies} == {ask({})["digest"]}
    assert len({tuple(reply["words"]) for reply in replies}) == len(replies)
