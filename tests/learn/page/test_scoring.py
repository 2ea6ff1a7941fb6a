"""A row has one prediction: in its explanation, in the scores and in the file."""

import random
import re
from fractions import Fraction

import pytest
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.naive_bayes import CategoricalNB
from sklearn.preprocessing import OrdinalEncoder

from bayesviz import read_table
from bayesviz.learn.examples import EXAMPLES

TRAIN = b"text,label\n" + b"win cash now or lose it all,spam\nsee you at the gym at six,ham\n" * 3


@pytest.mark.parametrize("query", ["", "test=folds&folds=4", "test=training", "threshold=0.8&priors=equal&smoothing=0"])
def test_the_screen_and_the_file_agree_on_every_row(opened, query):
    visitor = opened(query)
    rows = visitor.predictions()
    for row in rows[2::3] + rows[-1:]:
        verdict = visitor.change("Or pick a row", row["row"]).texts("verdict")[0]
        called, chance = re.search(r"Play = (\w+) is ([\d.]+)%", visitor.answer).groups()
        assert (called, float(chance)) == (row["predicted"], pytest.approx(100 * float(row[f"P({called})"]), abs=0.05))
        assert f"Learned from {row['learned from']}" in verdict
        assert ("held out." in verdict) == (row["held out"] == "yes")
        assert ("so this is right" in verdict) == (called == row["Play"])
    tested = [row for row in rows if row["held out"] == "yes"] or rows
    right = sum(row["predicted"] == row["Play"] for row in tested)
    assert re.match(f"Right on {right} of the {len(tested)} rows", visitor.press("How good it is").answer)


def test_weather_row_14(opened):
    visitor = opened("row=14")
    assert "No is 63.5%" in visitor.answer
    assert visitor.predictions()[13]["predicted"] == "No"


def test_scores_on_the_training_rows_are_marked_as_flattering(opened):
    answer = opened("part=scores").change("Test it on", "The training rows").answer
    assert answer == "Right on 13 of the 14 rows that it learned from, which flatters it: 92.9%"


def test_the_threshold_moves_everything_with_no_server(opened, data):
    visitor = opened("part=scores").upload((data / "SMSSpamCollection").read_bytes())
    assert visitor.answer == "Right on 1,095 of the 1,114 rows held out: 98.3%"
    assert visitor.texts("measured") == ["precision 135/140 = 96.4% recall 135/149 = 90.6%"]
    for threshold in ("0", "1%", "99.9%", "1"):
        visitor.stage.slide("Threshold", threshold)
        dragged = visitor.answer, visitor.texts("measured")
        assert not visitor.texts("outdated")
        assert visitor.ask().press("Mistakes").answer == dragged[0]
        assert visitor.press("Threshold").texts("measured") == dragged[1]
    assert visitor.texts("measured") == ["precision 0/0 = none recall 0/149 = 0%"]
    visitor.stage.slide("Threshold", Fraction(1, 3))
    assert visitor.texts("outdated") and not visitor.ask().texts("outdated")


def test_a_cell_lists_its_rows_and_one_opens(opened):
    visitor = opened("part=scores&view=mistakes&test=folds&smoothing=0")
    assert not visitor.texts("listed")
    visitor.press(", called ").press("Row ")
    assert "a mistake. It was held out. Learned from the 1" in visitor.texts("verdict")[0]


def test_a_split_by_a_columns_value(opened):
    visitor = opened("data=penguins&part=scores").change("Test it on", "Rows marked")
    assert "Choose the column" in visitor.answer
    assert (
        "of the 120 rows marked for testing" in visitor.change("Column", "year").change("Test rows have", "2009").answer
    )
    assert {row["learned from"] for row in visitor.predictions()} == {"the 224 rows for training"}
    assert "year = " not in visitor.press("Why this one").text


@pytest.mark.parametrize("test", [b"LABEL;Text\nham;win cash\nham;see you\n", b"win cash,ham\nsee you,ham\n"])
def test_a_test_file_is_scored_and_never_learned_from(opened, test):
    visitor = opened("part=scores").upload(TRAIN).change("Test it on", "A test file").upload(test, "test")
    assert visitor.answer == "Right on 1 of the test file’s 2 rows: 50%"
    verdict = visitor.press("Mistakes").press(", called ").press("Test row 1").texts("verdict")[0]
    assert "Test row 1 is labelled ham" in verdict and "the 6 rows for training" in verdict


def test_a_file_with_no_labels_gets_predictions(opened):
    visitor = opened("part=scores").upload(TRAIN).upload(b"text\nwin cash\nsee you\n", "test")
    assert "rows have no labels" in visitor.answer
    assert [(row["row"], row["predicted"]) for row in visitor.predictions()] == [("1", "spam"), ("2", "ham")]
    rows = opened().upload(TRAIN.replace(b",ham", b",", 1)).predictions()
    assert (rows[1]["label"], rows[1]["predicted"]) == ("", "ham")


def test_a_test_file_that_lacks_a_column_is_named_and_can_be_removed(opened):
    visitor = opened("part=scores").upload(b"Outlook,Play\nSunny,No\n", "test")
    assert "no column “Temperature”" in visitor.text
    assert "Upload a test file" in visitor.press("Remove").answer


def test_too_few_rows_to_test_still_explain(opened):
    visitor = opened("part=scores").upload(b"label,message\nspam,win cash\nham,see you\n")
    assert "too few rows" in visitor.answer
    assert "spam is" in visitor.press("Why this one").answer


def test_a_row_of_19_000_words_among_50_classes_is_explained_in_a_few_clues(opened):
    draw, words = random.Random(0), [f"w{number}" for number in range(3000)]
    lines = [f"c{row % 50},{' '.join(draw.choices(words, k=40 if row else 19_000))}" for row in range(100)]
    visitor = opened().upload("\n".join(["label,message", *lines]).encode())
    assert "c0 is" in visitor.answer and "18,988 weakest clues were multiplied as logs" in visitor.text
    assert "Right on" in visitor.press("How good it is").change("Test it on", "Cross-validation").answer
    assert "50 others" not in visitor.text and "39 others" in str(visitor.stage.page)


def test_a_small_table_is_scored_by_leaving_one_out(opened):
    table = read_table(EXAMPLES["Weather"].data)
    cases, truth = OrdinalEncoder().fit_transform(table.iloc[:, :-1]), table["Play"].to_numpy(str)
    expected = cross_val_predict(CategoricalNB(), cases, truth, cv=LeaveOneOut(), method="predict_proba")
    visitor = opened("part=scores")
    assert visitor.answer == "Right on 7 of the 14 rows, each left out in turn: 50%"
    assert [float(row["P(No)"]) for row in visitor.predictions()] == pytest.approx(expected[:, 0])


@pytest.mark.parametrize("query", ["test=share", "share=20", "seed=0", "row=2"])
def test_a_link_keeps_the_share_that_it_was_made_with(opened, query):
    assert "of the 3 rows held out" in opened(f"part=scores&{query}").answer


def test_a_row_that_was_left_out_is_so_in_its_link(opened):
    visitor = opened().change("Or pick a row", "1")
    again = opened(visitor.query)
    assert again.answer == visitor.answer and "13 rows" in again.texts("verdict")[0]


def test_a_small_table_of_ones_own_is_first_counted_whole(opened):
    visitor = opened().upload(EXAMPLES["Weather"].data)
    assert "Learned from all 14 rows" in visitor.texts("verdict")[0]
