"""What the views say to those who can't see them."""

import pytest

from bayesviz.lessons.built_in import LESSONS
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to
from tests.replay import text_of


@pytest.fixture
def opened(replay):
    return lambda name, query="": replay(reply_to({"query": query}, PAGES[name]))


def description(stage):
    return stage.find(data_name="main")[0]["attributes"]["aria-label"].partition(" picture. ")[2]


def outline(element):
    """A nested list, as pairs of an item's text and its own list."""
    return [(item["content"][0], *map(outline, item["content"][1:])) for item in element["content"]]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("view=people", "1,079 test positive. COVID: 80. healthy: 999."),
        ("view=tree", "80 of those, or 7.41%, come from COVID"),
        ("view=flip", "the region of 80 is 80% of the column of COVID"),
        ("view=clues", "begins at 0.1%. After positive it is 7.41%."),
        ("view=clues&scale=odds", "whose Bayes factor is 80"),
        ("view=clues&scale=logs", "From positive: 4.38."),
        ("view=what-if", "0.1% gives 7.41%. 1% gives 44.7%. 10% gives 89.9%. 50% gives 98.8%."),
        ("view=what-if&axis=3", "marked where 1% gives 7.41%. 1% gives 7.41%. 10% gives 0.794%."),
        ("view=fagan", "0.1%, passes through the likelihood ratio, 80, and ends at the posterior, 7.41%"),
    ],
)
def test_a_view_gives_its_own_figures(opened, query, said):
    assert said in description(opened("covid", query))


@pytest.mark.parametrize("name", LESSONS)
def test_no_two_views_of_a_lesson_share_a_description(opened, name):
    stage = opened(name)
    said = [description(stage.set(view=view)) for view in stage.tabs]
    assert len(set(said)) == len(said) > 3 and all(said)


def test_a_studys_counts_are_a_real_table(opened):
    [unseen] = opened("diagnosis").find(**{"class": "unseen"})
    [(_, head, body)] = (table["content"] for table in unseen["content"])
    assert [list(map(text_of, row["content"])) for row in head["content"] + body["content"]] == [
        ["result", "sick", "healthy", "total"],
        ["positive", "731", "270", "1,001"],
        ["negative", "78", "1,500", "1,578"],
        ["total", "809", "1,770", "2,579"],
    ]


@pytest.mark.parametrize("name", ["covid", "computers", "spam"])
def test_no_step_describes_the_answer_early(opened, name):
    stage, step = opened(name, "view=tree"), 1
    answer = stage.answer.split()[-1]
    while not stage.set(step=step).answer.endswith(answer):
        assert answer not in description(stage) and not stage.find(aria_label="The tree, by evidence")
        step += 1
    assert step > 6 and answer in description(stage)


def test_the_tree_is_a_nested_list_outside_the_picture(opened):
    stage = opened("covid", "view=tree")
    [down], [up] = (stage.find(aria_label=f"The tree, by {what}") for what in ("hypothesis", "evidence"))
    sick = "COVID: 100 (0.1%)", [("80 test positive (80%)",), ("20 test negative (20%)",)]
    healthy = "healthy: 99,900 (99.9%)", [("999 test positive (1%)",), ("98,901 test negative (99%)",)]
    assert outline(down) == [("100,000 people", [sick, healthy])]
    assert outline(up)[0][1][0] == ("1,079 test positive", [("COVID: 80 (7.41%)",), ("healthy: 999 (92.6%)",)])
    assert not text_of(stage.find(data_name="main")[0])
