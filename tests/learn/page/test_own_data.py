"""Uploads and pasted rows: what is said of them, what can be corrected, and what stays out of links."""

import io
import time
from fractions import Fraction
from functools import partial

import openpyxl
import pytest

from bayesviz.learn import data_limits as limits
from bayesviz.learn.evaluation import Evaluation
from bayesviz.learn.page import classify_page as page
from bayesviz.learn.page.jobs import Jobs, StillWorking
from bayesviz.learn.page.page_settings import PARTS
from bayesviz.lessons.course import menu
from bayesviz.stage import worker
from bayesviz.stage.replies import reply_to

MESSAGES = b"label,message\n" + b"spam,win cash now or lose it all\nham,see you at the gym at six\n" * 5
FRUIT = b"id,colour,grams,label\n" + b"".join(
    b"%d,%s,%d,%s\n" % (row, [b"red", b"green", b"?"][row % 3], 100 + row * 7 % 40, [b"apple", b"pear"][row % 2])
    for row in range(1, 21)
)


def summary(visitor):
    return "".join(visitor.texts("summary"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "a picture"),
        (b"label,text\n" + b"spam,win\nspam,cash\n" * 3, "single class"),
        (b"one\ntwo\nthree\n", "one column"),
        (b"PK\x03\x04 broken", "damaged"),
        (b"a" * (limits.MOST_BYTES + 1), f"{limits.MOST_BYTES // 10**6} MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_told_its_cause_and_the_examples_still_work(opened, data, cause):
    visitor = opened().upload(data)
    assert cause in visitor.answer
    assert "No is 72%" in visitor.change("Train Naive Bayes on", "Weather").answer


def test_the_limits_are_stated(opened):
    assert f"up to {limits.MOST_BYTES // 10**6} MB and 200,000 rows" in opened("data=file").text


def test_what_is_predicted_skipped_or_merged_is_said(opened):
    said = summary(opened().upload(MESSAGES + b"\n,no label\nSPAM,win\n"))
    for part in ("11 rows, 2 classes: predicts “label”", "1 empty row", "are one class", "1 row with no label"):
        assert part in said


def test_it_asks_for_the_label_where_the_file_does_not_show_it(opened):
    visitor = opened().upload(b"edible,cap,habitat\n" + b"e,flat,wood\np,bell,wood\ne,bell,path\np,flat,lawn\n" * 3)
    assert "Which column should be predicted?" in visitor.answer and not summary(visitor)
    assert "predicts “edible”" in summary(visitor.press("Predict “edible”"))
    assert "the chance that edible = " in visitor.answer


def test_a_label_that_never_repeats_is_refused(opened):
    visitor = opened("part=read").upload(FRUIT).change("The column to predict", "id")
    assert "different label" in visitor.answer and visitor.value("The column to predict") == "id"


def test_a_label_of_na_can_be_taken_as_unknown(opened):
    visitor = opened("data=penguins&part=read").change("The column to predict", "sex")
    assert "344 rows, 3 classes" in summary(visitor)
    assert "333 rows, 2 classes" in summary(visitor.press("Take “NA” to mean unknown"))
    assert {row["predicted"] for row in visitor.predictions() if row["sex"] == "NA"} == {"male", "female"}


@pytest.mark.parametrize(
    ("column", "typed", "read"), [("body_mass_g", "3,900", "3900"), ("bill_depth_mm", "17,500", "17.500")]
)
def test_a_number_is_read_as_the_page_prints_it(opened, column, typed, read):
    visitor = opened("data=penguins").change(column, typed)
    assert not visitor.notice and visitor.value(column) == read


def test_a_word_among_numbers_is_named_and_the_old_value_stays(opened):
    visitor = opened().upload(FRUIT).change("grams", "120").change("grams", "heavy")
    assert "“heavy”" in visitor.notice and visitor.value("grams") == "120"


@pytest.mark.parametrize(
    ("label", "value", "part", "shown"),
    [
        ("The column to predict", "colour", "What was read", "3 classes: predicts “colour”"),
        ("Learn from", "the words in “colour”", "Why this one", "Type a message"),
        ("grams is", "category", "Why this one", "(0 + 1)/(10 + 20)"),
        ("id is", "number", "Why this one", "id = "),
        ("Cells that mean missing", "?, green", "Why this one", "Skipped as missing or never seen: “colour”"),
        ("The first row is", "data", "What was read", "1idcolour"),
        ("Rows to skip above", "3", "What was read", "13red121pear"),
        ("Rows to skip below", "3", "What was read", "17 rows and"),
        ("Separator", "semicolons", "What was read", "only one column"),
    ],
)
def test_each_guess_can_be_overruled_and_restored(opened, label, value, part, shown):
    visitor = opened().upload(FRUIT)
    assert shown not in visitor.press(part).text
    visitor.press("What was read").change(label, value)
    if part != "What was read":
        assert shown in visitor.press(part).text
        visitor.press("What was read")
    else:
        assert shown in visitor.text
    assert shown not in visitor.press("Go back to the guesses").press(part).text


def test_the_encoding_is_named_and_another_can_be_chosen(opened):
    rows = (
        "label,message\n" + "spam,Выиграйте деньги сейчас или потеряете всё\nham,Увидимся вечером у бабушки дома\n" * 3
    )
    visitor = opened("part=read").upload(rows.encode("cp1251"))
    assert "Windows-1251" in summary(visitor) and visitor.value("Encoding") == "windows-1251"
    assert "бабушки" in visitor.text and "бабушки" not in visitor.change("Encoding", "Windows-1252").text
    assert "choose another" in visitor.change("Encoding", "UTF-8").answer
    assert "бабушки" in visitor.change("Encoding", "Windows-1251").text


def test_the_decimal_mark_can_be_overruled(opened):
    visitor = opened("part=read").upload(b"mass;label\n" + b"3,750;a\n4,125;b\n" * 3)
    assert "3.750" in visitor.texts("preview")[0]
    assert "3750" in visitor.change("Decimal mark", "point").texts("preview")[0]


def test_another_worksheet_can_be_chosen(opened):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, repeats in ((book.active, 4), (book.create_sheet("small"), 2)):
        for row in [("colour", "label"), *[("red", "a"), ("blue", "b")] * repeats]:
            sheet.append(row)
    book.save(file)
    visitor = opened("part=read").upload(file.getvalue())
    assert "8 rows" in summary(visitor)
    assert "4 rows" in summary(visitor.change("Worksheet or file", "small"))


def test_pasted_rows_are_read_and_kept(opened):
    visitor = opened("data=pasted").change("Rows, one to a line", MESSAGES.decode())
    assert "10 rows" in summary(visitor)
    visitor.change("Train Naive Bayes on", "Weather").change("Train Naive Bayes on", "Pasted rows")
    assert visitor.value("Rows, one to a line") == MESSAGES.decode()


def test_another_file_changes_no_setting_and_loses_no_typed_message(opened):
    visitor = opened("data=tennis").upload(MESSAGES)
    assert visitor.value("Smoothing, typed") == "1"
    visitor.slide("Smoothing", Fraction(1, 2)).change("Type a message", "win it").change("Model", "Presence")
    visitor.upload(b"").upload(MESSAGES + b"ham,ok\n")
    assert list(map(visitor.value, ("Smoothing, typed", "Type a message", "Model"))) == ["0.5", "win it", "presence"]


def test_after_another_page_the_file_is_still_there_and_can_be_removed(opened):
    visitor = opened().upload(MESSAGES).open("")
    assert "10 rows" in summary(visitor)
    assert "Upload a file" in visitor.press("Remove").answer


def test_no_link_holds_an_upload_or_a_typed_message(opened):
    visitor = opened("data=messages&part=learned").change("Type a message", "secret").change("Row 1, message", "secret")
    assert "secret" in visitor.text and "secret" not in visitor.query + opened(visitor.query).text
    visitor.upload(FRUIT, name="secret.csv").change("grams", "123").change("Row 2, colour", "teal")
    visitor.press("What was read").change("The column to predict", "colour")
    assert set(visitor.query.split("&")) == {"data=file", "part=read", "scale=logs", "u=1", "v=1"}
    shared = visitor.ask(want="share", page="http://example.org/classify", address="").then["set"][0]
    assert "not in this link" in shared["advice"] and "Upload a file" in opened(visitor.query).answer


def test_smoothing_counts_nothing_again_but_a_new_model_does(opened, monkeypatch):
    visitor, calls, learn = opened("part=scores").upload(MESSAGES), [], Evaluation.of
    monkeypatch.setattr(Evaluation, "of", lambda *given: calls.append(given) or learn(*given))
    visitor.slide("Smoothing", Fraction(1, 3)).press("What it learned").change("Priors", "Equal")
    assert not calls
    visitor.change("Model", "Bernoulli")
    assert len(calls) == 1


@pytest.mark.parametrize("text", ["-2", "lots", "1e-13", "5000"])
def test_bad_smoothing_is_named_and_moves_nothing(opened, text):
    then = opened().ask(want="typed", dial="smoothing", scale="smoothing", text=text).then
    assert text in then["set"][0]["note"] and "turn" not in then


def test_a_request_that_comes_twice_is_met_once(opened):
    visitor = opened("data=penguins")
    request = {"query": visitor.query, "id": "again", "want": "any row", "rows": 344}
    assert len({str(reply_to(request, page.ClassifyPage(visitor.session, menu()))["params"]) for _ in range(5)}) == 1


def test_many_classes_and_columns_fill_every_part(opened):
    rows = [[f"m{column}" for column in range(24)] + ["label"]]
    rows += [[str(row % 9 + row * column % 7 / 10) for column in range(24)] + [f"c{row % 9}"] for row in range(90)]
    visitor = opened().upload("\n".join(map(",".join, rows)).encode()).change("Priors", "Dragged")
    for part in PARTS.values():
        assert not visitor.press(part).notice and not visitor.texts("alarm")


def test_a_table_of_word_counts_is_learned_as_words(opened):
    rows = [[f"w{word}" for word in range(510)] + ["label"]]
    rows += [
        [str((row + word) % 3 + 1 if word % 10 == row % 2 else 0) for word in range(510)] + ["ab"[row % 2]]
        for row in range(30)
    ]
    visitor = opened().upload("\n".join(map(",".join, rows)).encode())
    assert visitor.value("Model") == "multinomial"
    assert "The vocabulary has 510 words" in visitor.press("What it learned").text
    assert visitor.press("How good it is").answer.endswith("100%")


def test_a_job_that_was_stopped_as_abandoned_starts_again(monkeypatch):
    monkeypatch.setattr(worker, "ABANDONED_SECONDS", 0.1)
    run = partial(Jobs(kept=1).result, "Sleeping", (), partial(time.sleep, 0.7), 1)
    with pytest.raises(StillWorking, match="0 s"):
        run(time.monotonic())
    time.sleep(0.6)
    assert run(time.monotonic() + 60) is None
