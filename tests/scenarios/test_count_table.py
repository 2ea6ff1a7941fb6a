import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz.scenarios.count_table import read_counts

COUNTS = [[90, 10], [45, 855]]


@pytest.mark.parametrize("separator", ["\t", ",", ", ", " ", "   ", ";", " | "])
@pytest.mark.parametrize("corner", [None, "", "group"])
@pytest.mark.parametrize("total_row", [False, True])
@pytest.mark.parametrize("total_column", [False, True])
def test_a_table_with_or_without_headings_and_totals(separator, corner, total_row, total_column):
    rows = [[corner, "positive", "negative", "Total"], ["sick", 90, 10, 100], ["well", 45, 855, 900]]
    rows = [row[: 3 + total_column] for row in rows + [["Total", 135, 865, 1000]] * total_row]
    rows = [row[1:] for row in rows[1:]] if corner is None else rows
    table = read_counts("\r\n".join(separator.join(map(str, row)) for row in rows) + "\r\n")
    assert (table.counts, table.had_totals) == (COUNTS, total_row or total_column)
    assert (table.rows, table.columns) == (((), ()) if corner is None else (("sick", "well"), ("positive", "negative")))


@pytest.mark.parametrize(
    ("text", "rows", "columns"),
    [
        (
            "Disease No disease Total\nTest + 90 45 135\nTest - 10 855 865\nTotal 100 900 1,000",
            "Disease|No disease",
            "Test +|Test -",
        ),
        ("test positive test negative\nhas it 90 10\nhas not 45 855", "has it|has not", "test positive|test negative"),
        (
            "Table 2. Results in 1000 people\n\n\t+\t-\nill\t90 (TP)\t10 (FN)\nwell\t45 (FP)\t855 (TN)\nSource: ours",
            "ill|well",
            "+|-",
        ),
        ("\t\tDisease\t\tTotal\n\t\tyes\tno\t\nTest\tpos\t90\t45\t135\n\tneg\t10\t855\t865", "yes|no", "pos|neg"),
        ("| | pos | neg |\n|---|---|---|\n| ill | 90 | 10 |\n| well | 45 | 855 |", "ill|well", "pos|neg"),
        (",1,0\n1,90,10\n0,45,855", "1|0", "1|0"),
        ("     1   0\n  1 90  10\n  0 45 855", "1|0", "1|0"),
        ("guess   1    0   All\ntruth\n1      90   10   100\n0      45  855   900\nAll   135  865  1000", "1|0", "1|0"),
        (";Total;positiv;negativ\nkrank;100;90;10\ngesund;900;45;855", "krank|gesund", "positiv|negativ"),
        ("\tA\tB\tRazem\nx\t90\t10\t100\ny\t45\t855\t900\nRazem\t135\t865\t1 000", "x|y", "A|B"),
    ],
)
def test_tables_as_books_and_programs_print_them(text, rows, columns):
    table = read_counts(text)
    assert (table.counts, "|".join(table.rows), "|".join(table.columns)) == (COUNTS, rows, columns)


def test_it_says_how_it_was_read():
    table = read_counts("\tsick\twell\tTotal\npositive\t90\t45\t135\nnegative\t10\t855\t865")
    assert table.told == (
        "Its 2 columns are read as “sick” and “well”, and its 2 rows as “positive” and “negative”. "
        "The totals are left out."
    )
    assert table.swapped().counts == [[90, 45], [10, 855]]
    assert table.swapped().told.startswith("Its 2 rows are read as “positive”")


@pytest.mark.parametrize("first", ["½", "-"])
def test_a_first_row_with_an_odd_cell_is_no_heading(first):
    assert read_counts(f"{first}\t10\n45\t855").cells == ((first, "10"), ("45", "855"))


def test_a_thousands_mark_does_not_split_a_count():
    assert read_counts("731 78\n270 1,500").counts == [[731, 78], [270, 1500]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("90 10 100\n45 855 900\n135 865 1001", "“1001” is not the sum"),
        ("a b Total\n90 10 101\n45 855 901", "“101” is not the sum"),
        ("731,78\n270,1,500", "more numbers than another"),
        ("90 10\n45 855 900\n135 865 1000", "more numbers than another"),
        ("a\t90\tlots\nb\t45\t855\nc\t12\t13", "“a 90 lots” lacks a count"),
        ("90 10", "not a table of counts"),
        ("", "not a table of counts"),
        ("1 " * 60_000, "the limit is 100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_clear_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        read_counts(text)


@given(st.lists(st.integers(0, 5000), min_size=4, max_size=4), st.sampled_from("\t, "))
def test_totals_change_nothing(counts, separator):
    a, b, c, d = counts
    rows = [(a, b, a + b), (c, d, c + d), (a + c, b + d, sum(counts))]
    assert read_counts("\n".join(separator.join(map(str, row)) for row in rows)).counts == [[a, b], [c, d]]
