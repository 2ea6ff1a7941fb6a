from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz.paste.count_table import read_counts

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
    if corner is None:
        assert (table.counts, table.rows, table.columns) == (rows, (), ())
        assert (table.possible_total, table.swapped().possible_total) == (
            total_row * 2 or None,
            total_column * 2 or None,
        )
    else:
        assert (table.counts, table.had_totals) == (COUNTS, total_row or total_column)
        assert (table.rows, table.columns) == (("sick", "well"), ("positive", "negative"))


CARET = """> confusionMatrix(guess, truth)
Confusion Matrix and Statistics

          Reference
Prediction   0   1
         0  90  10
         1  45 855

               Accuracy : 0.945
                 95% CI : (0.929, 0.9583)
    No Information Rate : 0.865
"""
WEKA = """Weighted Avg.    0.945    0.290    0.942      0.945

=== Confusion Matrix ===

   a   b   <-- classified as
  90  10 |   a = tested_positive
  45 855 |   b = tested_negative
"""
PRINTED = [
    (
        "truth   no flu  has flu\nrapid test\nneg         90       10\npos         45      855",
        "neg|pos",
        "no flu|has flu",
        "rapid test|truth",
    ),
    (
        "        pred\ntruth    Not sick Sick\n  No flu       90   10\n  Flu          45  855",
        "No flu|Flu",
        "Not sick|Sick",
        "truth|pred",
    ),
    ("Ferritin\tsick\twell\n<15\t90\t10\n15 to 34\t45\t855", "<15|15 to 34", "sick|well", "Ferritin|"),
    ("Titre\tsick\twell\n1:40\t90\t10\n1:80\t45\t855", "1:40|1:80", "sick|well", "Titre|"),
    ("\tsick\twell\npos\ta = 90\tb = 10\nneg\tc = 45\td = 855", "pos|neg", "sick|well", "|"),
    (CARET, "0|1", "0|1", "Prediction|Reference"),
    (WEKA, "tested_positive|tested_negative", "tested_positive|tested_negative", "actual|classified as"),
    (
        "##        truth\n## test    FALSE TRUE\n##   FALSE    90   10\n##   TRUE     45  855",
        "FALSE|TRUE",
        "FALSE|TRUE",
        "test|truth",
    ),
    (
        "     truth\ntest     0    1  Sum\n  0     90   10  100\n  1     45  855  900\n  Sum  135  865 1000",
        "0|1",
        "0|1",
        "test|truth",
    ),
    (
        "     \n         1    2  Sum\n  1     90   10  100\n  2     45  855  900\n  Sum  135  865 1000",
        "1|2",
        "1|2",
        "|",
    ),
    ("     truth\ntest    1   2\n  neg  90  10\n  pos  45 855", "neg|pos", "1|2", "test|truth"),
    ("truth\ntest    0   1\n  neg  90  10\n  pos  45 855", "neg|pos", "0|1", "test|truth"),
    ("    truth\ntest  no yes\n   0  90  10\n   1  45 855", "0|1", "no|yes", "test|truth"),
    ("     year\nstage 2019 2020\n    2   90   10\n    4   45  855", "2|4", "2019|2020", "stage|year"),
    ("     [,1] [,2]\n[1,]   90   10\n[2,]   45  855", "[1,]|[2,]", "[,1]|[,2]", "|"),
    ("     1   0\n  1 90  10\n  0 45 855", "1|0", "1|0", "|"),
    ("1   0\n  1 90  10\n  0 45 855", "1|0", "1|0", "|"),
    (
        "guess   1    0   All\ntruth\n1      90   10   100\n0      45  855   900\nAll   135  865  1000",
        "1|0",
        "1|0",
        "truth|guess",
    ),
    (
        "col_0  False  True \nrow_0              \nFalse     90     10\nTrue      45    855",
        "False|True",
        "False|True",
        "row_0|col_0",
    ),
    ("guess   0.0  1.0\ntruth\n0.0      90   10\n1.0      45  855", "0.0|1.0", "0.0|1.0", "truth|guess"),
    ("guess   0    1\ntruth\nno      90   10\nyes      45  855", "no|yes", "0|1", "truth|guess"),
    ("Out[3]: \n    0    1\n0  90   10\n1  45  855", "0|1", "0|1", "|"),
    ("   sick  well\n0    90    10\n1    45   855", "0|1", "sick|well", "|"),
    ("  result  sick  well\n0    pos    90    10\n1    neg    45   855", "pos|neg", "sick|well", "result|"),
    (
        "          Pred 0  Pred 1\nActual 0      90      10\nActual 1      45     855",
        "Actual 0|Actual 1",
        "Pred 0|Pred 1",
        "|",
    ),
    (
        "Predicted No  Predicted Yes\nActual No   90   10\nActual Yes   45   855",
        "Actual No|Actual Yes",
        "Predicted No|Predicted Yes",
        "|",
    ),
    ("Actual,0,1\n0,90,10\n1,45,855", "0|1", "0|1", "Actual|"),
    ("Predicted\t0\t1\nActual\t\t\n0\t90\t10\n1\t45\t855", "0|1", "0|1", "Actual|Predicted"),
    (",1,0\n1,90,10\n0,45,855", "1|0", "1|0", "|"),
    ("\t2019\t2020\nx\t90\t10\ny\t45\t855", "x|y", "2019|2020", "|"),
    ("[[ 90  10]\n [ 45 855]]", "", "", "|"),
    ("[[ 90.  10.]\n [ 45. 855.]]", "", "", "|"),
    ("[[9.00e+01 1.00e+01]\n [4.50e+01 8.55e+02]]", "", "", "|"),
    (">>> confusion_matrix(a, b)\narray([[ 90,  10],\n       [ 45, 855]], dtype=int64)", "", "", "|"),
    ("Confusion matrix: [[90, 10], [45, 855]]", "", "", "|"),
    ("| | pos | neg |\n|---|---|---|\n| ill | 90 | 10 |\n| well | 45 | 855 |", "ill|well", "pos|neg", "|"),
    ("|    |   0 |   1 |\n|---:|----:|----:|\n|  0 |  90 |  10 |\n|  1 |  45 | 855 |", "0|1", "0|1", "|"),
    (
        "x | a | b\n:-|-:|-:\n**ill** | 90 | 10\n**well** | 45 | 855\n**Total** | **135** | **865**",
        "ill|well",
        "a|b",
        "x|",
    ),
    (
        "+---+----+-----+\n| x | a  | b   |\n+---+----+-----+\n| p | 90 | 10  |\n| q | 45 | 855 |\n+---+----+-----+",
        "p|q",
        "a|b",
        "x|",
    ),
    (
        "Disease No disease Total\nTest + 90 10 100\nTest - 45 855 900\nTotal 135 865 1,000",
        "Test +|Test -",
        "Disease|No disease",
        "|",
    ),
    ("sick well\n+ 90 10\n- 45 855", "+|-", "sick|well", "|"),
    ("Clot No clot\n< 500 90 10\n≥ 500 45 855", "< 500|≥ 500", "Clot|No clot", "|"),
    ("test positive test negative\nhas it 90 10\nhas not 45 855", "has it|has not", "test positive|test negative", "|"),
    (
        "Table 2. Results in 1000 people\n\n\t+\t-\nill\t90 (9%)\t10 (1%)\nwell\t45 (5%)\t855 (85%)\nSource: ours",
        "ill|well",
        "+|-",
        "|",
    ),
    ("\u00a0\tYes\tNo\r\n\r\nill\t90\t10\r\n\r\nwell\t45\t855\r\n", "ill|well", "Yes|No", "|"),
    (
        "\tCases (n = 135)\tControls (n = 865)\nill\t90\t10\nwell\t45\t855",
        "ill|well",
        "Cases (n = 135)|Controls (n = 865)",
        "|",
    ),
    (
        "\t\tDisease\t\tTotal\n\t\tyes\tno\t\nTest\tpos\t90\t10\t100\n\tneg\t45\t855\t900",
        "pos|neg",
        "yes|no",
        "|Disease",
    ),
    (
        "Row Labels\ta\tb\tGrand Total\nx\t90\t10\t100\ny\t45\t855\t900\nGrand Total\t135\t865\t1000",
        "x|y",
        "a|b",
        "Row Labels|",
    ),
    (";Total;positiv;negativ\nkrank;100;90;10\ngesund;900;45;855", "krank|gesund", "positiv|negativ", "|"),
    ("\tALL\tAML\nx\t90\t10\ny\t45\t855", "x|y", "ALL|AML", "|"),
    ("a b Total\nx 90 10 100\ny 45 855 900\nTotal 135 865", "x|y", "a|b", "|"),
    ('"","a","b"\n"x, y",90,10\n"z",45,855', "x, y|z", "a|b", "|"),
]


@pytest.mark.parametrize(("text", "rows", "columns", "titles"), PRINTED, ids=range(len(PRINTED)))
def test_tables_are_read_as_books_and_programs_print_them(text, rows, columns, titles):
    table = read_counts(text)
    assert (table.counts, "|".join(table.rows), "|".join(table.columns)) == (COUNTS, rows, columns)
    assert f"{table.row_title}|{table.column_title}" == titles


@pytest.mark.parametrize(
    "text",
    [
        "0 1\n5 9\n7 3",
        "low 1 2\nmid 5 9\nhigh 7 4",
        "sick well\nlow 0 1\nmid 5 9\nhigh 7 3",
        "\t1\t2\t3\n1\t0\t1\t4\n2\t5\t9\t4\n3\t7\t3\t4",
    ],
)
def test_small_counts_are_no_headings(text):
    assert len(read_counts(text).cells) == 3


@pytest.mark.parametrize("first", ["½", "-"])
def test_a_first_row_with_an_odd_cell_is_no_heading(first):
    assert read_counts(f"{first}\t10\n45\t855").cells == ((first, "10"), ("45", "855"))


def test_a_thousands_mark_does_not_split_a_count():
    assert read_counts("731 78\n270 1,500").counts == [[731, 78], [270, 1500]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a b Total\n90 10 101\n45 855 901", "“101” is not the sum"),
        ("731,78\n270,1,500", "more numbers than another"),
        ("90 10\n45 855 900\n135 865 1000", "more numbers than another"),
        ("a\t90\tlots\nb\t45\t855\nc\t12\t13", "“a 90 lots” lacks a count"),
        ("a\t90\t10\nb\t45\t855\nc\t12\t", "“c 12” lacks a count"),
        ("a\t90\t10\nb\t45\t855\nc\t\t12", "“c 12” lacks a count"),
        ("1 2\n" * 1001, "the limit is 1,000"),
        ("a;b\n1.090;45\n10;12.855", "“1.090” could mean thousands"),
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
    named = [("", "p", "q", "Total"), *((name, *row) for name, row in zip(("x", "y", "Total"), rows, strict=True))]
    assert read_counts("\n".join(separator.join(map(str, row)) for row in named)).counts == [[a, b], [c, d]]


@given(
    st.lists(st.sampled_from([*'01 \t\n,;|[]-()%"', "25", "a", "Total", "  ", "TP", "<-- classified as"])).map("".join)
)
def test_any_text_is_a_table_or_is_refused_in_words(text):
    with suppress(ValueError):
        table = read_counts(text)
        assert len(table.rows) in (0, len(table.cells)) and len(table.columns) in (0, len(table.cells[0]))
