"""The library and the page guess what columns are for by the same rules."""

import io
import json
from pathlib import Path

import pandas as pd
import pytest

from bayesviz import TableClassifier, TextClassifier, read_table
from bayesviz.learn.dataset import Dataset
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.roles import Roles

SAMPLES = Path(__file__).parent / "guesses"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
COLOURS = ["red", "red", "blue", "red", "blue", "blue", "red", "blue"]
WHOLE = [178, 204, 181, 211, 175, 198, 183, 215]


def checks(*kinds):
    return [name for name, case in EXPECTED.items() if case["check"] in kinds]


def on_the_page(table, label):
    return Dataset.of(table, Roles.guess(table, label)).train()


def use_of(classifier, name):
    if name not in classifier.columns:
        return "ignored"
    return "numeric" if isinstance(classifier.columns[name], NumericColumn) else "category"


@pytest.mark.parametrize("train", [TableClassifier, on_the_page])
@pytest.mark.parametrize("name", checks("posterior", "posterior-pandas"))
def test_posteriors_on_the_defaults(name, train):
    case = EXPECTED[name]
    for read in [read_table] if name.endswith(".arff") else [read_table, pd.read_csv]:
        posterior = train(read(SAMPLES / name), case["label"]).given(case["case"]).posterior
        assert {name: float(share) for name, share in posterior.items()} == pytest.approx(case["posterior"], 1e-9, 0)


@pytest.mark.parametrize("read", [read_table, pd.read_csv])
@pytest.mark.parametrize("name", checks("score"))
def test_training_scores_on_the_defaults(name, read):
    table = read(SAMPLES / name)
    assert TableClassifier(table, EXPECTED[name]["label"]).score(table) == EXPECTED[name]["score"]


@pytest.mark.parametrize("name", checks("shape"))
def test_rows_and_classes(name):
    table = read_table(SAMPLES / name)
    assert (len(table), sorted(set(table[table.attrs["label"]]))) == (EXPECTED[name]["rows"], EXPECTED[name]["classes"])


def test_an_empty_column_of_messages_is_named():
    table = read_table(SAMPLES / "empty-text-column.csv")
    for train in (TableClassifier, on_the_page, lambda table, label: TextClassifier(table["message"], table[label])):
        with pytest.raises(ValueError, match="“message”"):
            train(table, "label")


@pytest.mark.parametrize(
    ("name", "cells", "use"),
    [
        ("oven", WHOLE, "numeric"),
        ("oven", [*WHOLE[:7], None], "numeric"),
        ("oven", [*WHOLE[:7], "unknown"], "numeric"),
        ("oven", [*WHOLE[:5], "#DIV/0!", "#VALUE!", "#REF!"], "numeric"),
        ("weight", WHOLE, "numeric"),
        ("count", WHOLE, "numeric"),
        ("acid", WHOLE, "numeric"),
        ("heat index", WHOLE, "numeric"),
        ("index", [value + 0.5 for value in WHOLE], "numeric"),
        ("floor", [1, 2, 3, 1, 2, 3, 1, None], "category"),
        ("doors", [2, 4, 2, 4, "5more", 2, 4, "5more"], "category"),
        ("shop_id", [11, 12, 13, 14, 15, 16, 11, 12], "category"),
        *((name, WHOLE, "ignored") for name in ("id", "Sample ID", "PassengerId", "RID", "id_no", "Ticket no.")),
        ("case", range(1, 9), "ignored"),
        ("case", range(1001, 1009), "ignored"),
        ("name", list("ABCDEFGH"), "ignored"),
        ("remark", [None] * 8, "ignored"),
    ],
)
def test_a_column_has_one_use_however_it_arrives(name, cells, use):
    frame = pd.DataFrame({name: cells, "colour": COLOURS, "label": list("abababab")})
    file = frame.to_csv(index=False).encode()
    for table in (frame, read_table(file), pd.read_csv(io.BytesIO(file))):
        assert [use_of(train(table, "label"), name) for train in (TableClassifier, on_the_page)] == [use, use]


def test_what_is_left_out_is_noted_and_can_be_brought_back():
    table = read_table(SAMPLES / "identifier-learned.csv")
    (note,) = TableClassifier(table, "label").notes
    assert "“Sample ID” only names the rows" in note and note in table.attrs["notes"]
    assert list(TableClassifier(table, "label", ignored=["size"]).columns) == ["Sample ID", "colour"]
    assert use_of(TableClassifier(table, "label", numeric=["Sample ID"]), "Sample ID") == "numeric"


def test_running_numbers_are_learned_where_there_is_nothing_else():
    table = pd.DataFrame({"hours": range(1, 9), "passed": list("nnnnyyyy")})
    assert TableClassifier(table, "passed").given({"hours": 7.5}).best == ["y"]


def test_a_stray_word_is_missing_only_among_the_numbers():
    table = pd.DataFrame({"oven": [*WHOLE[:7], "red"], "colour": COLOURS, "label": list("abababab")})
    for classifier in (TableClassifier(table, "label"), on_the_page(table, "label")):
        assert classifier.skipped(table.iloc[7]) == ["oven"] and classifier.columns["colour"].counts.sum() == 8
    assert "“red”" in TableClassifier(table, "label").notes[0]


def test_a_new_word_among_numbers_stops_no_prediction():
    classifier = TableClassifier(pd.DataFrame({"oven": WHOLE, "label": list("abababab")}), "label")
    with pytest.warns(UserWarning, match="“hot”"):
        assert classifier.predict(pd.DataFrame({"oven": [210, "hot"]})) == ["b", "a"]


def test_a_factor_is_a_category():
    table = pd.DataFrame({"zone": pd.Categorical([*WHOLE[:7], 178]), "label": list("abababab")})
    assert use_of(TableClassifier(table, "label"), "zone") == "category"
