from base64 import b64encode
from fractions import Fraction
from pathlib import Path
from urllib.parse import urlencode

import pytest

from bayesviz.lessons.network import edits
from bayesviz.lessons.network.cases import CASES
from bayesviz.lessons.network.inference import chained
from bayesviz.lessons.network.layout import layout_of
from bayesviz.lessons.network.nodes import Node
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.lessons.network.test_bif import LAWN

BURGLARY = CASES["burglary"].question


@pytest.fixture
def opened(replay):
    return lambda query="", **request: replay(reply_to({"query": query, **request}, PAGES["network"]))


def refusal(query, **request):
    reply = reply_to({"query": query, "have": "a script", **request}, PAGES["network"])
    assert reply["params"] is None
    return reply["then"][0][1]["notice"]


def described(stage):
    return stage.find(data_name="main")[0]["attributes"]["aria-label"]


def answer_to(question):
    return chained(question.nodes, question.asked, question.seen).posterior[question.about[1]]


def test_the_walk_through_goes_from_naive_bayes_to_explaining_away(opened):
    stage = opened()
    assert stage.answer.endswith("28.4% (naive:\u00a049.6%)")
    told = []
    for step in range(1, 7):
        told.append(stage.set(step=Fraction(step)).answer)
        assert ("28.4%" in stage.text) == (step > 4)
    assert told[1].startswith("Naive Bayes is the network with one parent")
    assert "through Alarm" in told[2]
    assert told[5].endswith("falls from 28.4% to 0.326%.")


def test_every_bar_follows_a_slider_and_the_link_keeps_it(opened):
    stage = opened("table=2").slide("Chance of Earthquake = yes", "100%")
    assert "Earthquake, yes 100%, no 0%" in described(stage)
    assert "0.326%" in stage.answer
    assert opened(stage.query).answer == stage.answer


def test_observing_and_asking_keep_the_numbers(opened):
    query = opened().slide("Chance of Burglary = yes", "50%").query
    stage = opened(opened(query, want="observe", text="John.yes").query, want="observe", text="Mary.yes")
    assert stage.answer.endswith("Burglary = yes is 50%")
    assert opened(stage.query, want="about", text="Alarm.no").answer.endswith("Alarm = no is 52.9%")


def test_a_refusal_goes_once_something_else_is_observed():
    reply = reply_to({"query": "", "have": "a script", "want": "observe", "text": "Alarm.yes"}, PAGES["network"])
    assert reply["then"] == [["set", {"notice": ""}]]


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("given=nothing", "Burglary is independent of"),
        ("given=John.yes", "Burglary is not independent of"),
        ("given=John.yes&p=,,0.5,0.5,0.5,0.5,,,,", "only with these numbers"),
    ],
)
def test_independence_is_told(opened, query, told):
    assert told in opened(f"{query}&v=1").text


def test_simpsons_picture_has_each_group_and_the_pooled_figure(opened):
    text = described(opened("from=kidney-stones&view=groups"))
    assert "small 93.1%, large 73%, pooled 78%" in text
    assert "small 86.7%, large 68.8%, pooled 82.6%" in text


def test_impossible_evidence_names_its_node(opened):
    stage = opened("from=sprinkler&about=Cloudy&given=Sprinkler.no,Rain.no,Wet.yes&v=1")
    assert "Wet = yes cannot happen" in stage.answer


def test_a_fault_leaves_the_network_as_it_was():
    assert "Burglary → Alarm → John → Burglary" in refusal("", want="arrow", parent=3, node=0)
    assert "Two of the nodes" in refusal("", want="rename", node=0, text="Alarm")
    assert "pgmpy" in refusal("from=asia", want="add node")
    assert "total 90%" in refusal(
        "", want="open", name="a.bif", size=9, file=b64encode(LAWN.replace("0.7", "0.6").encode()).decode()
    )


def test_a_change_of_shape_keeps_every_number_that_still_applies():
    changed = edits.switch_arrow(edits.add_node(edits.add_value(BURGLARY, "Alarm")), "Node 6", "John")
    changed = edits.renamed(edits.renamed(changed, "John", "yes", "calls"), "John", None, "Sam")
    assert (answer_to(changed), changed.given) == (answer_to(BURGLARY), {"Sam": "calls", "Mary": "yes"})
    undone = edits.remove_value(edits.remove_node(changed, "Node 6"), "Alarm", "value 3")
    assert edits.renamed(edits.renamed(undone, "Sam", None, "John"), "John", "calls", "yes") == BURGLARY


def test_a_saved_file_opens_whole(opened):
    query = opened("from=kidney-stones").slide("Chance of Success = yes if Surgery = open, Stone = small", "1/3").query
    [[_, ending, text]] = reply_to({"query": query, "want": "toml"}, PAGES["network"])["then"]
    stage = opened(want="open", name=f"mine.{ending}", size=9, file=b64encode(text.encode()).decode())
    assert stage.answer == opened(query).answer == opened(stage.query).answer


def test_the_editors_clues_open_as_the_network_with_one_parent(opened, replay):
    editor = {"query": urlencode({"from": "minesweeper"})}
    assert "taken to be independent" in replay(reply_to(editor, PAGES["build"])).text
    [[_, link]] = reply_to(editor | {"want": "network"}, PAGES["build"])["then"]
    assert opened(link.removeprefix("network?")).answer.endswith("97.3%")


def test_the_stored_sample_opens(opened):
    data = (Path(__file__).parents[2] / "formats/network-1.toml").read_bytes()
    assert opened(want="open", name="a.toml", size=len(data), file=b64encode(data).decode()).answer.endswith("60%")


def test_the_kidney_stones_walk_through_ends_on_the_paradox(opened):
    told = opened("from=kidney-stones&step=9").answer
    assert told.startswith("Surgery = open is higher for each Stone, yet lower when pooled: 78% against 82.6%.")
    assert told.endswith("Simpson’s paradox.")


def test_a_parent_of_many_stands_among_them_and_no_arrow_bends():
    parent = Node("Class", ("a", "b"), (), {})
    layout = layout_of({"Class": parent} | {name: Node(name, ("a", "b"), ("Class",), {}) for name in "ABCDEFG"})
    assert layout.rows[1][1] == "Class"
    assert not any(layout.bends.values())
