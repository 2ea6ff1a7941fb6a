"""A test file is read by the training file's columns, is shown as it was read, and stops nothing else."""

import pytest

from bayesviz.learn.page.page_settings import PARTS
from tests.learn.page.test_own_data import FRUIT, MESSAGES, summary

HEADER = b"id,colour,grams,label\n"


def with_test(opened, data, test):
    return opened("part=scores").upload(data).change("Test it on", "A test file").upload(test, "test", "test.csv")


def test_a_header_is_not_predicted_where_the_training_file_has_none(opened):
    visitor = with_test(opened, MESSAGES.partition(b"\n")[2], b"label,message\nspam,win cash\nham,see you\n")
    assert "Right on 2 of the test file’s 2 rows" in visitor.answer


def test_bare_messages_are_shown_as_read_and_the_first_can_be_made_a_header(opened):
    visitor = with_test(opened, MESSAGES, b"Hello\nwin, win, win cash\nsee you, at six\n")
    assert [row["message"] for row in visitor.predictions()] == ["Hello", "win, win, win cash", "see you, at six"]
    assert "win, win, win cash" in visitor.texts("preview")[0]
    assert len(visitor.change("The first row is", "column names").predictions()) == 2
    assert "10 rows" in summary(visitor) and "header" not in visitor.query
    assert len(visitor.press("Guess again").predictions()) == 3
    assert len(visitor.press("Undo: ").predictions()) == 2


@pytest.mark.parametrize(
    ("row", "scored", "note"),
    [(b"3,red,110,?", 2, "lack of a label"), (b"3,red,110,plum", 2, "“plum”"), (b"3,red,heavy,pear", 3, "“heavy”")],
)
def test_an_odd_row_is_named_and_still_predicted(opened, row, scored, note):
    visitor = with_test(opened, FRUIT, HEADER + b"1,red,120,apple\n2,green,130,pear\n" + row)
    assert f"the test file’s {scored} rows" in visitor.answer and note in visitor.text
    assert "20 rows, 2 classes" in summary(visitor) and all(row["predicted"] for row in visitor.predictions())
    assert "test.csv: 3 rows" in visitor.press("Test file").answer and note in visitor.texts("previewed")[0]
    assert "test.csv: 3 rows" in visitor.press("What was read").press("Test file").answer
    assert "chance of" in visitor.press("Why this one").change("Or a test row", "3").answer and not visitor.notice


@pytest.mark.parametrize("test", [b"", b"\x89PNG\r\n\x1a\n" + bytes(50), b"PK\x03\x04 no", b"a,b,c,d,e,f,g\n" * 9])
def test_a_test_file_that_cannot_be_used_stops_nothing_else(opened, test):
    usual = {part: opened().upload(FRUIT).press(part).answer for part in PARTS.values() if part != "How good it is"}
    visitor = with_test(opened, FRUIT, test)
    assert visitor.texts("alarm") == [visitor.answer] and "Download the predictions" not in visitor.text
    assert {part: visitor.press(part).answer for part in usual} == usual
    assert "Upload a test file" in visitor.press("How good it is").press("Remove the test file").answer


def test_other_data_leave_the_test_file_behind(opened):
    visitor = with_test(opened, FRUIT, FRUIT)
    assert "the test file’s 20 rows" in visitor.upload(FRUIT + b"21,red,120,pear\n").answer
    assert (
        "the test file’s 20"
        in visitor.change("Train Naive Bayes on", "Weather").change("Train Naive Bayes on", "Your file").answer
    )
    visitor.change("Test it on", "Cross-validation").upload(MESSAGES, name="other.csv")
    assert "Upload a test file" in visitor.change("Test it on", "A test file").answer and not visitor.notice
    assert "the test file’s 20 rows" in visitor.press("Undo: ").change("Test it on", "A test file").answer


def test_test_rows_have_their_own_numbers_and_lock_no_part(opened):
    visitor = with_test(opened, FRUIT, HEADER + b"7,red,120,apple\n8,red,120,pear\n").press("Mistakes")
    visitor.press("1 row of").press("Test row")
    assert visitor.value("Or a test row") in "12" and visitor.value("Or pick a row") == ""
    assert "Test row 2 is labelled pear" in visitor.change("Or a test row", "2").text
    assert "from 1 to 2, not “22”." in visitor.change("Or a test row", "22").notice
    visitor.press("How good it is").change("Test it on", "Cross-validation")
    for part in PARTS.values():
        assert not visitor.press(part).notice


def test_predictions_keep_the_columns_that_name_the_rows(opened):
    assert [row["id"] for row in opened().upload(FRUIT).predictions()] == list(map(str, range(1, 21)))
    rows = with_test(
        opened, FRUIT, b"name,row,grams,colour,id\n=Ann,A7,120,red,901\nBo,B2,130,green,902\n"
    ).predictions()
    named = [[row[name] for name in ("row (added)", "id", "name", "row")] for row in rows]
    assert named == [["1", "901", "'=Ann", "A7"], ["2", "902", "Bo", "B2"]]
