import json
from dataclasses import asdict
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from bayesviz.lessons.diagnosis.pasted_study import is_a_table, pasted_study
from bayesviz.lessons.diagnosis.study_in_links import read_bands, written_bands
from tests.paste.pointing import answered

FERRITIN = [731, 270, 78, 1500]
PASTES = json.loads((Path(__file__).parents[2] / "paste" / "pastes.json").read_text(encoding="utf-8"))


def taken(text, *presses):
    assert is_a_table(text)
    *_, query = answered(asdict(pasted_study(text)), *presses)
    return dict(parse_qsl(query))


def counts(parameters):
    return [int(parameters[cell]) for cell in ("tp", "fp", "fn", "tn")]


@pytest.mark.parametrize("case", PASTES, ids=lambda case: case["name"])
def test_two_headings_settle_a_table(case):
    assert counts(taken(case["text"], case["sick"], case["positive"])) == case["tp_fp_fn_tn"]


@pytest.mark.parametrize(
    ("text", "presses"),
    [
        ("731\t270\n78\t1500", "column-1 row-1"),
        ("731,270\r\n78,1500\r\n", "column-1 row-1"),
        ("731 78\n270 1,500", "row-1 column-1"),
        ("731 270 78 1500", "column-1 row-1"),
        ("731, 270, 78, 1,500", "column-1 row-1"),
        ("731\n270\n78\n1500", "column-1 row-1"),
        ("array([1500, 270, 78, 731])", "row-2 column-2"),
        ("731 270 1001\n78 1500 1578", "column-1 row-1"),
        ("731 270 1001\n78 1500 1578\n809 1770 2579", "column-1 row-1"),
        ("731 270 1001\n78 1500 1578\n809 1770", "column-1 row-1"),
        ("\tA\tB\tRazem\nx\t731\t270\t1001\ny\t78\t1500\t1578\nRazem\t809\t1770\t2 579", "column-1 row-1"),
        ("\tn\tA\tB\nx\t1001\t731\t270\ny\t1578\t78\t1500", "column-2 row-1"),
        ("\tTest positive\tTest negative\nSick\t731\t270\nHealthy\t78\t1500", "column-1 row-1"),
        (";healthy;sick\nnegative;1500;78\npositive;270;731", "column-2 row-2"),
        ("\tTrue positive\tTrue negative\nx\t731\t270\ny\t78\t1500", "column-1 row-1"),
    ],
)
def test_only_the_headings_that_are_pressed_decide(text, presses):
    assert counts(taken(text, *presses.split())) == FERRITIN


@pytest.mark.parametrize(
    "text",
    [
        "TP 731 FP 270 FN 78 TN 1500",
        "tp=731, fn=78, fp=270, tn=1,500",
        "tp=731,fn=78,fp=270,tn=1500",
        "{'tn': 1500, 'fp': 270, 'fn': 78, 'tp': 731}",
        "TP FP FN TN\n731 270 78 1500",
        "TN,FP,FN,TP\n1500,270,78,731",
        "Study\tTP\tFN\tFP\tTN\tTotal\nGuyatt 1992\t731\t78\t270\t1500\t2579",
        "    TP   FP  FN    TN\n0  731  270  78  1500",
        "| TP | FP | FN | TN |\n|--|--|--|--|\n| 731 | 270 | 78 | 1500 |",
        "TP\t731\nFP\t270\nFN\t78\nTN\t1500",
        "731\tTP\n270\tFP\n78\tFN\n1500\tTN",
        "TP\tFP\n731\t270\nFN\tTN\n78\t1500",
        "True positives (TP): 731\nFalse positives (FP): 270\nFalse negatives (FN): 78\nTrue negatives (TN): 1500",
        "\t+\t-\nill\t731 (TP)\t78 (FN)\t809\nwell\t270 (FP)\t1500 (TN)\t1770",
        "731 TP\t270 FP\t1001\n78 FN\t1500 TN\t1578",
    ],
)
def test_labelled_cells_need_no_question(text):
    assert is_a_table(text, in_a_name=True)
    assert counts(pasted_study(text)) == FERRITIN


@pytest.mark.parametrize(
    ("text", "sick"),
    [
        ("\tsick\thealthy\nlow\t70\t15\nmiddle\t7\t27\nhigh\t8\t108", "column-1"),
        ("\tlow\tmiddle\thigh\nsick\t70\t7\t8\nhealthy\t15\t27\t108", "row-1"),
        (",controls,cases\nlow,15,70\nmiddle,27,7\nhigh,108,8\ntotal,150,85", "column-2"),
    ],
)
def test_bands_need_one_heading(text, sick):
    assert taken(text, sick)["bands"] == "low:70:15,middle:7:27,high:8:108"


@pytest.mark.parametrize(
    "text",
    ["low\t10\t5\nmid\t20\t15\nhigh\t30\t20", "\ta\tb\tTotal\nlow\t10\t5\t15\nmid\t20\t15\t35\nhigh\t30\t20\t50"],
)
def test_a_sum_with_no_total_heading_is_asked_about(text):
    assert taken(text, "column-1", "It is no total")["bands"] == "low:10:5,mid:20:15,high:30:20"
    assert counts(taken(text, "column-1", "It is a total", "row-2")) == [20, 15, 10, 5]


def test_two_margins_that_add_up_can_still_be_counted():
    assert taken("10 5 15\n20 15 35\n30 20 50", "Show them", "column-1", "It is no total")["bands"].endswith("3:30:20")


def test_a_heading_that_leaves_nobody_sick_says_so():
    assert "Nobody in the study is sick" in answered(asdict(pasted_study("0 5\n0 7")), "column-1")[1]["note"]


def test_percentages_are_rates_and_not_people():
    rates = {"start": "rates", "sensitivity": "9/10", "specificity": "19/20"}
    headed = "\tsick (%)\twell (%)\n+\t90\t5\n-\t10\t95"
    assert taken("90%\t5%\n10%\t95%", "column-1", "row-1") == rates
    assert taken(headed, "column-1", "row-1", "Percentages") == rates
    assert counts(taken(headed, "column-1", "row-1", "Counts")) == [90, 5, 10, 95]


@pytest.mark.parametrize("name", ["0.5–1.5", "1.0 to 2.0"])
def test_a_range_is_a_name_and_no_table(name):
    assert not is_a_table(name, in_a_name=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 5 7\n7 8 1", "3 by 3"),
        ("1.5 2\n3 4", "whole number from 0 to 1,000,000,000, not “1.5”"),
        ("1 -2\n3 4", "-2"),
        ("0 0\n0 0", "Every count is 0"),
        ("TP FP FN TN\n1 2 3 4\n5 6 7 8", "more than one row"),
        ("1 2\n" * 6, "3 to 5 bands"),
    ],
)
def test_a_bad_paste_is_told_why(text, message):
    with pytest.raises(ValueError, match=message):
        pasted_study(text)


@pytest.mark.parametrize("text", ["1500", "1,500", "1 000 000", "1,000,000,000", "-5"])
def test_one_count_is_no_table(text):
    assert not is_a_table(text)


def test_any_name_of_a_band_survives_a_link():
    study = read_bands("a%3Ab%2Cc:1:2,<b>$x$ 50%25:3:4,≥ 45:5:6")
    assert list(study.rows) == ["a:b,c", "<b>$x$ 50%", "≥ 45"]
    assert read_bands(written_bands(study)) == study


@pytest.mark.parametrize(
    "text",
    [
        "  test ill Freq\n1  neg  no  855\n2  pos  no   45\n3  neg yes   10\n4  pos yes   90",
        "  Var1 Var2 Freq\n1    0    0  855\n2    1    0   45\n3    0    1   10\n4    1    1   90",
        "      test     ill Freq\n1 no signs not ill  855\n2    signs not ill   45\n"
        "3 no signs     ill   10\n4    signs     ill   90",
        "test  ill\nneg   no     855\npos   yes     90\n      no      45\nneg   yes     10\nName: count, dtype: int64",
        "test  ill\n0     0      855\n1     1       90\n      0       45\n0     1       10\ndtype: int64",
        "# A tibble: 4 × 3\n  test  ill       n\n  <chr> <chr> <int>\n"
        "1 neg   no      855\n2 neg   yes      10\n3 pos   no       45\n4 pos   yes      90",
        "test,ill,people\nneg,no,855\nneg,yes,10\npos,no,45\npos,yes,90",
    ],
)
def test_a_table_printed_as_a_list(text):
    assert counts(taken(text, "column-2", "row-2")) == [90, 45, 10, 855]
