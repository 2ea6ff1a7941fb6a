from fractions import Fraction

import pytest

from bayesviz.scenarios.draft import Draft
from tests.scenarios.drafts import accepted, answer, diagnostic_test, draft, link_to, offered, send

CAB = accepted(draft([("Blue", "15%", "80%", ""), ("Green", "85%", "20%", "")]))
CAB.title, CAB.story = link_to().scenario.title, link_to().scenario.story
BLANK = draft([("", "", "", "")] * 2, ("", ""), "")
COUNTS = draft([("sick", "", "", ""), ("healthy", "", "", "")], ("positive", "negative"), "test", kind="counts")
PLACES = [(CAB, [0, 0]), (CAB, [1, 3]), (CAB, [-1, 2]), (CAB, None), (BLANK, [1, 1]), (COUNTS, [1, 2])]
PLACES += [(diagnostic_test("", "", ""), None)]


def paste(text, into=BLANK, cursor=(0, 0)):
    return send(into, want="paste", text=text, cursor=cursor)[1]["offers"][0]


def rows(reading):
    typed = Draft(**reading["draft"])
    outcomes = [outcome for clue in typed.clues for outcome in clue.outcomes]
    return [(one.name, one.prior, *(o.rates[row] for o in outcomes)) for row, one in enumerate(typed.hypotheses)]


@pytest.mark.parametrize(("into", "cursor"), PLACES)
@pytest.mark.parametrize(
    "text",
    [
        "90 10 100\n45 855 900\n135 865 1000",
        "90,10\n45,855",
        "\tpositive\tnegative\nsick\t90\t10\nhealthy\t45\t855",
        ",Disease,No disease,Total\nTest +,90,45,135\nTest -,10,855,865\nTotal,100,900,1000",
        "0.09\t0.01\t0.1\n0.045\t0.855\t0.9\n0.135\t0.865\t1",
    ],
)
def test_a_2x2_table_wherever_the_cursor_is(text, into, cursor):
    reading = paste(text, into, cursor)
    assert answer(reading["draft"]) == Fraction(2, 3)
    assert reading["message"].startswith("Pasted as a table of counts. Its 2 ")


def test_rows_and_columns_can_be_swapped_and_swapped_back():
    reading = paste("90 45\n10 855", COUNTS)
    swapped = reading["offers"][0]
    assert (swapped["label"], answer(swapped["draft"])) == ("Swap rows and columns", Fraction(2, 3))
    assert [name for name, *_ in rows(swapped)] == ["sick", "healthy"]
    assert offered(swapped, "Swap them back") == reading["draft"]


def test_whole_numbers_can_be_pasted_as_plain_cells_instead():
    assert answer(offered(paste("15\t80\n85\t20", CAB, [0, 1]), "Paste as plain cells")) == Fraction(12, 29)


def test_a_new_table_replaces_a_built_in_story_and_leaves_the_visitors_own():
    assert paste("90 10\n45 855", CAB)["draft"]["story"] == ""
    assert paste("90 10\n45 855", CAB.model_copy(update={"story": "Mine"}))["draft"]["story"] == "Mine"


@pytest.mark.parametrize(
    ("text", "cursor", "expected"),
    [
        ("A\t½\t½\nB\t½\t¼", [0, 0], [("A", "½", "½", ""), ("B", "½", "¼", "")]),
        ("A\t-\t-\nB\t½\t¼", [1, 2], [("Blue", "15%", "80%", ""), ("A", "-", "-", ""), ("B", "½", "¼", "")]),
        ("½\t½\n½\t¼", [0, 1], [("Blue", "½", "½", ""), ("Green", "½", "¼", "")]),
        ("-\t10%\n30%\t70%", [0, 2], [("Blue", "15%", "-", "10%"), ("Green", "85%", "30%", "70%")]),
        ("0,25\n0,75", [0, 1], [("Blue", "0,25", "80%", ""), ("Green", "0,75", "20%", "")]),
        ("1 in 5\n1 in 10", [0, 2], [("Blue", "15%", "1 in 5", ""), ("Green", "85%", "1 in 10", "")]),
        ("Door 1\nDoor 2", [0, 0], [("Door 1", "15%", "80%", ""), ("Door 2", "85%", "20%", "")]),
        ("90%\t10%\n5%\t95%", [0, 0], [("Blue", "15%", "90%", "10%"), ("Green", "85%", "5%", "95%")]),
        (",Blue,Green\nyes,90%,5%\nno,10%,95%", [1, 1], [("Blue", "15%", "90%", "10%"), ("Green", "85%", "5%", "95%")]),
        ("Navy 15% 80%\nLime 85% 20%", [0, 2], [("Navy", "15%", "80%", ""), ("Lime", "85%", "20%", "")]),
        ("who,prior,red\nAlex,3,40\nBrenda,1,60", [1, 3], [("Alex", "3", "40", ""), ("Brenda", "1", "60", "")]),
    ],
)
def test_other_cells_go_where_they_belong(text, cursor, expected):
    assert rows(paste(text, CAB, cursor)) == expected


@pytest.mark.parametrize(("into", "cursor"), PLACES)
def test_a_whole_problem_with_a_title_above_it(into, cursor):
    text = "Computers\r\n\r\nos\tprior\tbroken\r\nMac\t0,7\t10%\r\nWindows\t0,2\t40%\r\nLinux\t0,1\t20%\r\n"
    typed = paste(text, into, cursor)["draft"]
    assert (typed["title"], answer(typed)) == ("Computers", Fraction(7, 17))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("90 10 100\n45 855 900\n135 865 1001", "“1001” is not the sum"),
        ("".join(f"h{n}\t1\t50%\n" for n in range(201)), "Too many hypotheses: the limit is 200"),
        ("\t".join(["1%"] * 3000), "Too many likelihoods"),
    ],
    ids=["total", "rows", "columns"],
)
def test_a_paste_that_cannot_be_read_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        paste(text)
