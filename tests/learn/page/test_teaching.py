"""The books' examples, step by step, and what a teacher changes in them."""

from fractions import Fraction
from urllib.parse import urlsplit

import pytest

from bayesviz.learn.examples import EXAMPLES
from bayesviz.learn.page.page_settings import PARTS
from bayesviz.lessons.built_in import LIBRARY, built_in
from bayesviz.scenario.link import Link
from tests.replay import text_of


def walk(visitor, steps):
    return [visitor.stage.set(step=step).answer for step in steps]


def lit_rows(visitor):
    rows = (one for one in visitor.stage.find(data_lit=True) if one["tag"] == "tr")
    return [int(text_of(row["content"][0])) for row in rows]


def products(visitor):
    lines = (
        line for block in visitor.stage.find() if "products" in str(block["attributes"]) for line in block["content"]
    )
    return [" ".join(map(text_of, line["content"])).strip() for line in lines]


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=list(EXAMPLES))
def test_every_example_fills_every_part_and_view(opened, example):
    visitor = opened(f"data={example.key}")
    for part in PARTS.values():
        visitor.press(part)
        for title in visitor.stage.tabs.values():
            visitor.press(title)
            assert not visitor.notice and visitor.answer
            assert not any(word in str(visitor.stage.page) for word in ("NaN", "undefined", "Infinity"))


def test_mitchells_example_reads_as_in_his_book(opened):
    """Machine Learning, section 6.9.1."""
    visitor = opened("data=tennis&part=learned&step=1")
    assert "/" not in "".join(visitor.texts("counts")) and not products(visitor)
    prior, _, strong = walk(visitor, [3, 4, 5])
    assert "5 of 14 are No, 9 of 14 are Yes" in prior
    assert strong == "Count Wind = Strong: 3 of the 5 No rows, 3 of the 9 Yes rows."
    assert lit_rows(visitor) == [2, 6, 7, 11, 12, 14]
    assert "Strong3/53/9" in visitor.texts("counts")[0] and "2/9" not in visitor.texts("counts")[0]
    walk(visitor, [10])
    assert products(visitor) == [
        "No 5/14 × 3/5 × 1/5 × 4/5 × 3/5 = 0.0206",
        "Yes 9/14 × 2/9 × 3/9 × 3/9 × 3/9 = 0.0053",
    ]
    assert "No is 79.5%" in walk(visitor, [11])[0]
    assert products(visitor)[0].endswith("0.0206 / (0.0206 + 0.0053) = 79.5%")


def test_jurafsky_and_martins_exercise_gives_both_answers(opened):
    visitor = opened("data=reviews&part=learned")
    assert visitor.answer == "The chance of pos is 63.4% by multinomial, and 41.5% by binary multinomial."
    joints = [line.split("= ")[1][:6] for line in products(visitor)]
    assert joints == ["0.0037", "0.0021", "0.0140", "0.0198"]
    assert "good(3 + 1)/(9 + 3)(2 + 1)/(14 + 3)(1 + 1)/(4 + 3)(2 + 1)/(6 + 3)" in visitor.text
    assert "9 in pos, 14 in neg. The vocabulary has 3 words" in walk(visitor, [4])[0]


def test_smoothing_shows_as_added_counts_with_no_server(opened):
    visitor = opened("data=tennis&part=learned")
    visitor.stage.slide("Smoothing", 1)
    assert "Strong(3 + 1)/(5 + 2)(3 + 1)/(9 + 2)" in visitor.text
    assert "No is 72%" in visitor.answer and not visitor.texts("outdated")


def test_pointing_at_a_count_lights_its_rows(opened):
    visitor = opened("data=tennis&part=learned")
    two_ninths = next(one for one in visitor.stage.find(tabindex="0") if text_of(one) == "2/9")
    visitor.stage.set(lit=two_ninths["attributes"]["data-lights"])
    assert lit_rows(visitor) == [9, 11]


def test_editing_a_cell_or_a_label_changes_the_counts_and_the_verdict(opened):
    visitor = opened("data=tennis&part=learned").change("Row 1, PlayTennis", "yes")
    assert products(visitor)[0].startswith("No 4/14 × 2/4 × 1/4 × 3/4 × 3/4")
    visitor.change("Row 6, Temperature", "Mild")
    assert "Yes is 100%" in visitor.answer == opened(visitor.query).answer
    assert "No is 79.5%" in visitor.press("Undo my edits").answer


def test_an_edit_that_leaves_nothing_to_learn_is_refused(opened):
    visitor = opened("data=reviews&part=learned").change("Row 1, label", "neg").change("Row 2, label", "neg")
    assert "single class" in visitor.notice
    assert [visitor.value(f"Row {row}, label") for row in (1, 2)] == ["neg", "pos"]


def test_a_link_restores_the_row_the_smoothing_and_the_view(opened):
    visitor = opened("data=penguins").change("Or pick a row", "200").slide("Smoothing", 2).press("Tree")
    again = opened(visitor.query)
    assert again.text == visitor.text
    assert sorted(again.query.split("&")) == ["data=penguins", "row=200", "smoothing=2", "u=1", "v=1", "view=tree"]


@pytest.mark.parametrize(
    "query",
    [
        *("data=x", "row=99", "smoothing=-1", "prior=0.5", "view=x", "folds=1"),
        *("cell.0.x=1&v=1", "cell.00000000199.outlook=x&v=1", "cell.00000000199.Outlook=x&v=1"),
    ],
)
def test_a_bad_link_says_why_and_opens_a_page(opened, query):
    visitor = opened(query)
    assert visitor.notice or "no cell" in visitor.answer
    assert visitor.value("Train Naive Bayes on") == "weather"


def test_priors_can_be_the_datas_equal_or_dragged(opened):
    visitor = opened("data=tennis")
    assert "No is 87.5%" in visitor.change("Priors", "Equal").answer
    visitor.change("Priors", "Dragged").stage.slide("Prior of No", "20%")
    assert "No is 63.6%" in visitor.answer
    assert "Yes is 93.4%" in visitor.slide("Prior of No", "1%").answer == opened(visitor.query).answer
    assert "No is 79.5%" in visitor.change("Priors", "The data’s").answer


def test_a_point_on_the_plane_has_the_answer_of_the_same_case(opened):
    visitor = opened("data=penguins&part=learned&view=regions")
    visitor.stage.slide("The point, across", "40%").slide("The point, up", "45%")
    at_the_point = visitor.answer.partition("the chance of ")[2]
    assert at_the_point and visitor.press("Explain this point").answer.endswith(at_the_point)


@pytest.mark.parametrize(
    "query", ["data=tennis", "data=reviews", "data=penguins&row=300", "data=messages&model=bernoulli"]
)
@pytest.mark.parametrize(("button", "path"), [("Change this problem", "build"), ("Ask it as a question", "practice")])
def test_a_case_opens_elsewhere_with_the_same_answer(opened, query, button, path):
    visitor = opened(query)
    address = urlsplit(visitor.press(button).then["go"][0])
    link = Link.read(address.query, built_in("covid"), LIBRARY)
    shown = Fraction(visitor.answer.rpartition(" ")[2].strip(">%")) / 100
    assert address.path == path and f" {link.scenario.asked} is" in visitor.answer
    assert abs(link.update.posterior[link.scenario.asked] - shown) < 0.0005


def test_the_working_is_exported(opened):
    visitor = opened("data=tennis")
    assert "486 in 611" in visitor.ask(want="csv").then["download"][1]
    assert r"\frac{486}{611}" in visitor.ask(want="tex").then["download"][1]
    assert "Outlook" in visitor.ask(want="toml").then["download"][1]


def test_the_first_screen_has_few_controls_and_no_odd_population(opened):
    stage = opened().stage
    shown = [one for part in ("screen", "tools") for block in stage.find(**{"class": part}) for one in _within(block)]
    controls = [one for one in shown if one["tag"] in ("button", "select", "input")]
    hidden = ("leave", "lessons", "opener")  # outside presenter mode, under Streamlit's own menu, on a projector
    assert len([one for one in controls if one["attributes"].get("class") not in hidden]) <= 22
    assert "2.53% fit the evidence" in str(stage.page) and "10,000" not in str(stage.page)
    assert stage.answer.endswith("Play = No is 72%")


def _within(element):
    return [one for child in element["content"] if isinstance(child, dict) for one in (child, *_within(child))]


def test_the_plane_offers_no_column_twice(opened):
    visitor = opened("data=penguins&part=learned&view=regions").change("Across", "flipper_length_mm")
    assert visitor.value("Up") == "bill_length_mm"
    assert "flipper_length_mm" not in text_of(visitor.control("Up"))


@pytest.mark.parametrize("view", ["mistakes", "smoothing", "confidence"])
def test_a_tab_that_follows_a_moved_threshold_says_so(opened, view):
    assert "threshold of" not in opened(f"part=scores&view={view}").stage.text
    assert "With your threshold of 10% for “No”." in opened(f"part=scores&view={view}&threshold=0.1&v=1").stage.text
