"""A table with a column of frequencies shows the same figures as its cases written out one to a row."""

from itertools import product

import pytest

from tests.learn.page.test_own_data import summary

# R's `Titanic`, in the order of `as.data.frame`.
FREQUENCIES = [0, 0, 35, 0, 0, 0, 17, 0, 118, 154, 387, 670, 4, 13, 89, 3]
FREQUENCIES += [5, 11, 13, 0, 1, 13, 14, 0, 57, 14, 75, 192, 140, 80, 76, 20]
KINDS = product(["No", "Yes"], ["Child", "Adult"], ["Male", "Female"], ["1st", "2nd", "3rd", "Crew"])
ROWS = dict(zip((",".join(reversed(kind)) for kind in KINDS), FREQUENCIES, strict=True))
TITANIC = ("Deck,Sex,Age,label,Freq\n" + "".join(f"{row},{count}\n" for row, count in ROWS.items())).encode()
WRITTEN_OUT = ("Deck,Sex,Age,label\n" + "".join(f"{row}\n" * count for row, count in ROWS.items())).encode()


def woman_in_first_class(visitor):
    return visitor.change("Deck", "1st").change("Sex", "Female").change("Age", "Adult")


def test_frequencies_are_weights_with_a_note_and_can_be_overruled(opened):
    visitor = woman_in_first_class(opened().upload(TITANIC))
    assert "2,201 cases in 32 rows" in summary(visitor) and "“Freq” is taken for frequencies" in summary(visitor)
    assert "Yes is 90%" in visitor.answer and "all 2,201 cases" in visitor.text
    assert summary(visitor.press("Count each row once")).startswith("32 rows") and "frequencies" not in summary(visitor)
    visitor.press("What was read").change("Freq is", "weights")
    assert "2,201 cases" in summary(visitor) and "“Freq” is taken for frequencies" in summary(visitor)


def test_only_one_column_is_the_weights(opened):
    rows = b"colour,boxes,crates,label\nred,3,10,a\nred,1,20,b\nblue,2,30,a\nblue,4,40,b\n"
    visitor = opened("part=read").upload(rows)
    for column, cases in (("boxes", 10), ("crates", 100), ("boxes", 10)):
        assert summary(visitor.change(f"{column} is", "weights")).startswith(f"{cases} cases")
    assert "whole number" in visitor.change("colour is", "weights").answer


@pytest.mark.parametrize("tab", ["Threshold", "Mistakes", "Smoothing", "Confidence"])
def test_the_scores_count_cases(opened, tab):
    def shown(data):
        visitor = opened("part=scores").upload(data).change("Test it on", "The training rows").press(tab)
        pictures = [one["attributes"]["aria-label"] for one in visitor.stage.find(role="img")]
        return str([visitor.answer, visitor.texts("measured"), visitor.texts("mistakes"), pictures])

    assert shown(TITANIC).replace("case", "row") == shown(WRITTEN_OUT)


def test_the_counts_are_of_cases_and_a_frequency_can_be_edited(opened):
    visitor = opened("part=learned").upload(TITANIC)
    assert "711/2,201" in visitor.texts("counts")[0] and "held out" not in visitor.texts("rows")[0]
    visitor.stage.set(step=3)
    assert "711 of 2,201 are Yes" in visitor.answer
    visitor.stage.set(step=0)
    assert "711/2,210" in visitor.change("Row 1, Freq", "9").texts("counts")[0]
    assert "whole number" in visitor.change("Row 1, Freq", "many").notice


def test_a_row_that_is_partly_held_out_says_so(opened):
    visitor = opened().upload(TITANIC).change("Or pick a row", "12")
    row = visitor.predictions()[11]
    assert row["Freq"] == "670" and f"Held out: {row['held out'].replace('of', 'of its')} cases" in visitor.text
