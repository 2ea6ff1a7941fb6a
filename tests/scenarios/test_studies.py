import pytest

from bayesviz.scenarios.studies import is_a_table, pasted_study, read_bands, written_bands

FERRITIN = {"positive": (731, 270), "negative": (78, 1500)}


@pytest.mark.parametrize(
    "text",
    [
        "731\t270\n78\t1500",
        "731,270\r\n78,1500\r\n",
        "731 270\n78 1,500",
        "731 270 78 1500",
        "731, 270, 78, 1,500",
        "731,270,78,1500",
        "731 270 1001\n78 1500 1578\n809 1770 2579",
        "Iron\n\tDisease\tNo disease\tTotal\nTest +\t731\t270\t1001\nTest -\t78\t1500\t1578\nTotal\t809\t1770\t2579",
        "\tTest positive\tTest negative\nSick\t731\t78\nHealthy\t270\t1500",
        ";healthy;sick\nnegative;1500;78\npositive;270;731",
        "\tNegative\tPositive\nNo cancer\t1500\t270\nCancer\t78\t731",
        "| | D+ | D- |\n|---|---|---|\n| T+ | 731 | 270 |\n| T- | 78 | 1500 |",
        "\tpresent\tabsent\npositive\t731\t270\nnegative\t78\t1500",
        "\tNon-anaemic\tAnaemic\nAbnormal\t270\t731\nNormal\t1500\t78",
        "TP 731 FP 270 FN 78 TN 1500",
        "tp=731, fn=78, fp=270, tn=1500",
    ],
)
def test_a_two_by_two_table_as_people_paste_it(text):
    assert is_a_table(text)
    assert pasted_study(text)[0].rows == FERRITIN


@pytest.mark.parametrize(
    "text",
    [
        "\tsick\thealthy\nlow\t70\t15\nmiddle\t7\t27\nhigh\t8\t108",
        "\tlow\tmiddle\thigh\nsick\t70\t7\t8\nhealthy\t15\t27\t108",
        ",controls,cases\nlow,15,70\nmiddle,27,7\nhigh,108,8\ntotal,150,85",
    ],
)
def test_bands_as_people_paste_them(text):
    assert pasted_study(text)[0].rows == {"low": (70, 15), "middle": (7, 27), "high": (8, 108)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 5 7\n7 8 1", "3 by 3"),
        ("1.5 2\n3 4", "true positives"),
        ("1 -2\n3 4", "-2"),
        ("0 0\n0 0", "Every count is 0"),
        ("0 5\n0 5", "Nobody in the study is sick"),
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
