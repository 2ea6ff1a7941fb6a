import io
from fractions import Fraction

import openpyxl
import pytest
from streamlit.testing.v1 import AppTest

from bayesviz.learn import limits
from bayesviz.learn.study import Study
from bayesviz.ui.classify.controls import literal
from bayesviz.ui.classify.desk import LEARNED, PASTE, READ, SCORES, TABS, WHY
from bayesviz.ui.classify.why import explain

MESSAGES = b"label,message\n" + b"spam,win cash now or lose it all\nham,see you at the gym at six\n" * 5
FRUIT = b"id,colour,grams,fruit\n" + b"".join(
    b"%d,%s,%d,%s\n" % (row, [b"red", b"green", b"?"][row % 3], 100 + row * 7 % 40, [b"apple", b"pear"][row % 2])
    for row in range(1, 21)
)


def body():
    from bayesviz.ui.classify.page import classify_page

    classify_page()


def run(app):
    app.run(timeout=120)
    assert not app.exception
    return app


def opened(data=None, tab=WHY):
    app = run(AppTest.from_function(body))
    if data is not None:
        app.file_uploader[0].set_value(("data", data, "application/octet-stream"))
        run(app)
    return turn_to(app, tab)


def turn_to(app, tab):
    desk(app).tab = tab
    return run(app)


def desk(app):
    return app.session_state["classify-desk"]


def study(app):
    return desk(app).jobs["Learning and testing"][1].result()


def change(app, kind, label, value):
    next(widget for widget in getattr(app, kind) if widget.label == label).set_value(value)
    return run(app)


def press(app, label):
    next(button for button in app.button if label in button.label).click()
    return run(app)


def texts(app):
    return "\n".join(text.value for text in app.text)


def errors(app):
    return "\n".join(error.value.replace("\\", "") for error in app.error)


@pytest.mark.parametrize("example", ["Weather", "Eight messages", "Penguins"])
def test_every_example_fills_every_tab(example):
    app = change(opened(), "selectbox", "Train Naive Bayes on", example)
    for tab in TABS:
        turn_to(app, tab)
        assert not errors(app)
        assert app.dataframe if tab == READ else app.get("bidi_component")


def test_the_weather_has_the_textbook_answer():
    app = opened()
    assert explain(study(app), desk(app).source.case, None, 0).update.posterior["No"] == Fraction(486, 611)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "a picture"),
        (b"label,text\n" + b"spam,win\nspam,cash\n" * 3, "single class"),
        (b"label,text\n" + b"".join(b"name%d,same\n" % row for row in range(9)), "different label"),
        (b"one\ntwo\nthree\n", "one column"),
        (b"PK\x03\x04 broken", "damaged workbook"),
        (b"a" * (limits.MOST_BYTES + 1), "40 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_told_its_cause_and_the_examples_still_work(data, cause):
    app = opened(data)
    assert cause in errors(app)
    assert not errors(change(app, "selectbox", "Train Naive Bayes on", "Weather"))


def test_the_upload_box_states_the_limit_of_the_reader():
    assert "up to 40 MB and 200,000 rows" in opened().file_uploader[0].label


def test_a_bad_file_loses_no_typed_message():
    app = change(opened(MESSAGES), "text_input", "Type a message", "win it")
    for data in (b"", MESSAGES + b"ham,ok\n"):
        app.file_uploader[0].set_value(("other", data, "text/csv"))
        run(app)
    assert app.text_input[0].value == "win it"


def test_what_was_skipped_or_merged_is_said():
    app = opened(MESSAGES + b"\n,no label\nSPAM,win\n")
    for said in ("11 rows, 2 classes", "1 empty row", "are one class", "1 row with no label"):
        assert said in texts(app)


@pytest.mark.parametrize(
    ("kind", "label", "value", "holds"),
    [
        ("selectbox", "Label column", "colour", lambda data: data.classes == ["green", "?", "red"]),
        ("selectbox", "Learn from", "colour", lambda data: data.case(1) == "green"),
        ("multiselect", "Numbers, fitted with bell curves", [], lambda data: not data.roles.numeric),
        ("multiselect", "Left out, such as identifiers", ["colour"], lambda data: [*data.case(1)] == ["id", "grams"]),
        (
            "multiselect",
            "Missing, besides an empty cell",
            ["?"],
            lambda data: "colour" in data.train().skipped(data.case(2)),
        ),
        ("selectbox", "The first row is", False, lambda data: len(data.rows) == 21),
        ("number_input", "Rows to skip at the top", 3, lambda data: len(data.rows) == 18),
        ("number_input", "Rows to skip at the end", 3, lambda data: len(data.rows) == 17),
    ],
)
def test_each_guess_can_be_overruled_and_restored(kind, label, value, holds):
    app = opened(FRUIT, READ)
    assert not holds(study(app).data)
    assert holds(study(change(app, kind, label, value)).data)
    assert holds(study(turn_to(turn_to(app, WHY), READ)).data)
    assert not holds(study(press(app, "Go back to the guesses")).data)


def test_a_wrong_separator_can_be_put_right():
    app = change(opened(FRUIT, READ), "selectbox", "Cells are separated by", ";")
    assert "one column" in errors(app)
    assert "20 rows" in texts(change(app, "selectbox", "Cells are separated by", ","))


def test_the_decimal_mark_can_be_overruled():
    app = opened(b"mass;label\n" + b"3,750;a\n4,125;b\n" * 3, READ)
    assert study(app).data.case(1) == {"mass": "3.750"}
    assert study(change(app, "selectbox", "Decimal mark", ".")).data.case(1) == {"mass": "3750"}


def test_another_worksheet_can_be_chosen():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, repeats in ((book.active, 4), (book.create_sheet("small"), 2)):
        for row in [("colour", "label"), *[("red", "a"), ("blue", "b")] * repeats]:
            sheet.append(row)
    book.save(file)
    app = opened(file.getvalue(), READ)
    assert "8 rows" in texts(app)
    assert "4 rows" in texts(change(app, "selectbox", "Worksheet", "small"))


def test_pasted_rows_are_read_and_kept():
    app = change(opened(), "selectbox", "Train Naive Bayes on", PASTE)
    assert "10 rows" in texts(change(app, "text_area", "Rows, one to a line", MESSAGES.decode()))
    change(change(app, "selectbox", "Train Naive Bayes on", "Weather"), "selectbox", "Train Naive Bayes on", PASTE)
    assert app.text_area[0].value == MESSAGES.decode()


def test_smoothing_counts_nothing_again_but_a_new_model_does(monkeypatch):
    app, counts, count = opened(MESSAGES, SCORES), [], Study.of
    monkeypatch.setattr(Study, "of", lambda *given: counts.append(given) or count(*given))
    turn_to(change(app, "text_input", "Smoothing, typed", "1/3"), LEARNED)
    assert (desk(app).smoothing, len(counts)) == (Fraction(1, 3), 0)
    assert (study(change(app, "selectbox", "Model", "bernoulli")).classifier.model, len(counts)) == ("bernoulli", 1)


def test_bad_smoothing_leaves_the_old_one():
    app = change(opened(), "text_input", "Smoothing, typed", "-2")
    assert "Smoothing" in errors(app)
    assert desk(app).smoothing == 1


def test_a_word_among_numbers_is_named_and_stays_to_be_mended():
    app = change(opened(FRUIT), "text_input", "grams", "heavy")
    assert "“heavy”" in errors(app)
    assert not errors(change(app, "text_input", "grams", "120"))


def test_a_mistaken_row_opens_without_smoothing():
    app = opened(b"a,b,label\n" + b"".join(b"x%d,y,%s\n" % (row // 2, b"pq"[row % 2 :][:1]) for row in range(10)))
    turn_to(change(app, "text_input", "Smoothing, typed", "0"), SCORES)
    press(press(app, "called"), "Row ")
    assert desk(app).tab == WHY
    assert study(app).holds_out(desk(app).source.row)
    assert not errors(app)


def test_too_few_rows_to_test_still_explains():
    app = opened(b"label,message\nspam,win cash\nham,see you\n", SCORES)
    assert "too few rows" in app.info[0].value
    assert turn_to(app, WHY).get("bidi_component")


def test_many_classes_and_columns_fill_every_tab():
    rows = [[f"m{column}" for column in range(20)] + ["label"]]
    rows += [[str(row % 9 + row * column % 7 / 10) for column in range(20)] + [f"c{row % 9}"] for row in range(90)]
    app = opened("\n".join(map(",".join, rows)).encode())
    assert [errors(turn_to(app, tab)) for tab in TABS] == [""] * 4


def test_markdown_in_a_name_stays_text():
    assert literal("**a** $b$ [c](d)") == r"\*\*a\*\* \$b\$ \[c\]\(d\)"
    assert all(mark not in literal(f"x {mark}").replace("\\", "") for mark in (":smile:", "www.a.com", "a@b.com", "->"))
