"""A link that the app writes is refused when it is cut anywhere, and no parameter is passed over in silence."""

import pytest

from bayesviz.lessons.built_in import LESSONS
from bayesviz.scenario.query import CUT_OFF, parse, write_query
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to


def opened(path, query):
    return reply_to({"query": query, "fresh": True}, PAGES[path])


def notice(reply):
    return " ".join(action[1].get("notice", "") for action in reply["then"] if action[0] == "set").strip()


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("diagnosis", "tp=731&fp=270&fn=78&tn=1500"),
        ("cutoff", "cutoff=45&separation=12&miss=15"),
        ("covid", "view=tree&step=2"),
    ],
)
def test_a_link_typed_by_hand_opens_and_the_one_written_for_it_cannot_be_cut(replay, path, typed):
    reply = opened(path, typed)
    written = replay(reply).query
    assert (notice(reply), notice(opened(path, written))) == ("", "")
    assert opened(path, written)["values"] == reply["values"]
    assert written == write_query(parse(written))
    for end in range(1, len(written)):
        assert CUT_OFF in notice(opened(path, written[:end])), written[:end]


@pytest.mark.parametrize(
    ("query", "answer"),
    [("sensitivity=0.5&specificity=0.5&prior=0.2,0.8&v=1", "20%"), ("lr=4.1&prior=0.05,0.95&v=1", "17.7%")],
)
def test_the_numbers_that_a_link_names_are_the_ones_used(replay, query, answer):
    assert replay(opened("diagnosis", query)).answer.endswith(answer)


def test_an_unknown_parameter_is_named_and_the_rest_is_used(replay):
    reply = opened("covid", "test.postive=0.5,0.5&prior=0.5,0.5&v=1&utm_source=mail&fbclid=x")
    assert notice(reply) == "This page does not know “test.postive” in its link, and has opened without that."
    assert replay(reply).answer.endswith("98.8%")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_knows_every_parameter_that_it_writes(replay, name):
    stage = replay(reply_to({"query": ""}, PAGES[name]))
    for slider in stage.find(type="range"):
        stage.turn(slider["widget"]["dial"], 1 if name in ("cutoff", "proportion", "spam") else "30%")
    assert stage.query
    assert "does not know" not in notice(opened(name, stage.query))
