from fractions import Fraction

import pytest

from bayesviz.editor.draft import Draft
from tests.editor.drafts import accepted, answer, diagnostic_test, draft, edited, link_to, send
from tests.paste.pointing import answered

CAB = accepted(draft([("Blue", "15%", "80%", ""), ("Green", "85%", "20%", "")]))
CAB.title, CAB.story = link_to().scenario.title, link_to().scenario.story
BLANK = draft([("", "", "", "")] * 2, ("", ""), "")
COUNTS = draft([("sick", "", "", ""), ("healthy", "", "", "")], ("positive", "negative"), "test", kind="counts")
PLACES = [(CAB, [0, 0]), (CAB, [1, 3]), (CAB, [-1, 2]), (CAB, None), (BLANK, [1, 1]), (COUNTS, [1, 2])]
PLACES += [(diagnostic_test("", "", ""), None)]


def asked(text, into=BLANK, cursor=(0, 0)):
    """The question about a paste or, if there is none, the offer that holds it."""
    request = {"want": "paste", "draft": into.model_dump(), "text": text, "cursor": cursor}
    *_, (action, _, *told) = edited(request, link_to())[1]
    return told[1] if action == "tell" else told[0]["offers"][0]


def paste(text, into=BLANK, cursor=(0, 0), *presses):
    reading = answered(asked(text, into, cursor), *presses)
    return reading[2] if presses else reading


def rows(reading):
    typed = Draft(**reading["draft"])
    outcomes = [outcome for clue in typed.clues for outcome in clue.outcomes]
    return [(one.name, one.prior, *(o.rates[row] for o in outcomes)) for row, one in enumerate(typed.hypotheses)]


@pytest.mark.parametrize(("into", "cursor"), PLACES)
@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("90 10 100\n45 855 900\n135 865 1000", "row-2"),
        ("90,10\n45,855", "row-1"),
        ("\tpositive\tnegative\nsick\t90\t10\nhealthy\t45\t855", "row-1"),
        ("\tPrior surgery\tNone\nsick\t90\t10\nhealthy\t45\t855", "row-1"),
        (",Disease,No disease,Total\nTest +,90,45,135\nTest -,10,855,865\nTotal,100,900,1000", "column-2"),
        ("0.09\t0.01\t0.1\n0.045\t0.855\t0.9\n0.135\t0.865\t1", "row-1"),
        ("array([[ 90,  45],\n       [ 10, 855]])", "column-1"),
    ],
)
def test_a_2x2_table_wherever_the_cursor_is(text, heading, into, cursor):
    assert answer(paste(text, into, cursor, heading)["draft"]) == Fraction(2, 3)


def test_labelled_cells_need_no_question():
    assert answer(paste("TN FP FN TP\n855 45 10 90", CAB)["draft"]) == Fraction(2, 3)


def test_a_column_that_adds_up_is_asked_about():
    text = "\ta\tb\tc\nx\t10\t20\t30\ny\t5\t150\t155"
    assert rows(paste(text, BLANK, None, "row-1", "It is no total"))[0] == ("x", "", "10", "20", "30")
    assert rows(paste(text, BLANK, None, "row-1", "It is a total"))[0] == ("x", "", "10", "20")


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Factory, Share (%), Faulty (%)\nA, 60, 5\nB, 40, 4", "row-1"),
        ("who,prior,faulty\nA,60,5\nB,40,4", "row-2"),
        ("A 60 5\nB 40 4", "row-1"),
        ("\tA\tB\nShare\t60\t40\nFaulty\t5\t4", "column-1"),
    ],
)
def test_counts_or_a_prior_and_a_rate_is_asked(text, heading):
    assert answer(paste(text, CAB, [0, 0], heading, "A prior and a rate")["draft"]) == Fraction(15, 23)
    assert answer(paste(text, CAB, [0, 0], heading, "Counts")["draft"]) == Fraction(3, 5)


def test_a_small_rate_under_a_percent_sign_is_a_percentage():
    reading = paste("Factory, Share (%), Faulty (%)\nA, 60, 0.5\nB, 40, 1", CAB, None, "row-1", "A prior")
    assert answer(reading["draft"]) == Fraction(3, 7)


@pytest.mark.parametrize(
    ("text", "press"),
    [
        (",Blue,Green\nyes,90%,5%\nno,10%,95%", "column-1"),
        ("90%\t10%\n5%\t95%", "row-1"),
        ("90\t10\n5\t95", "Each row"),
    ],
)
def test_a_table_of_rates_leaves_the_priors(text, press):
    assert rows(paste(text, CAB, [0, 0], press)) == [("Blue", "15%", "90%", "10%"), ("Green", "85%", "5%", "95%")]


def test_whole_numbers_can_be_pasted_as_plain_cells_instead():
    assert answer(paste("15\t80\n85\t20", CAB, [0, 1], "Paste as plain cells")["draft"]) == Fraction(12, 29)


def test_a_new_table_replaces_a_built_in_story_and_leaves_the_visitors_own():
    own = CAB.model_copy(update={"story": "Mine"})
    assert [paste("90 10\n45 855", into, None, "row-1")["draft"]["story"] for into in (CAB, own)] == ["", "Mine"]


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
        ("Navy 15% 80%\nLime 85% 30%", [0, 2], [("Navy", "15%", "80%", ""), ("Lime", "85%", "30%", "")]),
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
        ("a 90 10\nb 45 855\nTotal 135 1001", "“1001” is not the sum"),
        ("".join(f"h{n}\t1\t50%\n" for n in range(201)), "Too many hypotheses: the limit is 200"),
        ("\t".join(["1%"] * 3000), "Too many cells in a pasted line"),
    ],
    ids=["total", "rows", "columns"],
)
def test_a_paste_that_cannot_be_read_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        paste(text)


@pytest.mark.parametrize("into", [BLANK, COUNTS, CAB])
def test_a_table_with_no_labels_gets_neutral_names(into):
    typed = paste("array([[412,  37],\n       [ 19,  88]])", into, None, "row-2")["draft"]
    scenario = send(typed)[0].scenario
    assert list(scenario.model.prior) == ["hypothesis 1", "hypothesis 2"]
    assert scenario.observed == (("result", "outcome 1"),)


def test_names_that_await_their_numbers_are_kept():
    named = draft([("spam", "", "", ""), ("ham", "", "", "")], ("link", "none"), "has")
    assert rows(paste("90 10\n45 855", named, None, "row-1"))[0] == ("spam", "", "90", "10")


def test_a_first_row_of_numbers_can_be_headings_or_counts():
    years = "Year\t2019\t2020\nPass\t40\t55\nFail\t10\t12"
    assert send(paste(years, BLANK, None, "row-1")["draft"])[0].scenario.observed[0][1] == "2019"
    assert answer(paste(years, BLANK, None, "row-1")["draft"]) == Fraction(4, 5)
    assert len(rows(paste(years, BLANK, None, "The first row is counts", "row-1", "Counts"))) == 3
    doses = "Dose\t10\t20\nPass\t40\t5\nFail\t10\t12"
    assert answer(paste(doses, BLANK, None, "The first row is headings", "row-1")["draft"]) == Fraction(4, 5)


@pytest.mark.parametrize(
    ("text", "presses", "right"),
    [
        ("Line,Units made,Defective\nA,5000,50\nB,3000,75\nC,2000,80", ["row-1", "“Units made” is"], (10, 41)),
        (",A,B,C\nBad,50,75,80\nBatch,5000,3000,2000", ["column-1", "“Batch” is"], (10, 41)),
        ("Line,Units made,Defective\nA,5000,50\nB,3000,75", ["row-1", "“Units made” is"], (2, 5)),
        (",Acme,Bolt,Cog\nPrior,0.5,0.3,0.2\nP(defect),0.01,0.025,0.04", ["column-1"], (10, 41)),
        (",Acme,Bolt,Cog\nP(defect),1%,2.5%,4%\nPrior,50%,30%,20%", ["column-1"], (10, 41)),
        (",Acme,Bolt,Cog\nShare,50,30,20\nDefect,1%,2.5%,4%", ["column-1", "A prior"], (10, 41)),
        ("Supplier,Defect rate,Share of parts\nAcme,1%,50%\nBolt,2.5%,30%\nCog,4%,20%", ["row-1", "A prior"], (10, 41)),
        ("Supplier,Defect rate,Share\nAcme,1,50\nBolt,2.5,30\nCog,4,20", ["row-1", "A prior"], (10, 41)),
    ],
)
def test_a_textbooks_table(text, presses, right):
    assert answer(paste(text.replace(",", "\t"), BLANK, (0, 0), *presses)["draft"]) == Fraction(*right)


def test_one_press_takes_a_2x2_table_and_its_other_readings_are_offered():
    reading = paste("\tyes\tno\nA\t90\t40\nB\t80\t60", BLANK, None, "row-1")
    others = [answer(offer["draft"]) for offer in reading["offers"]]
    assert (answer(reading["draft"]), others) == (Fraction(9, 17), [Fraction(3, 7), Fraction(2, 5)])
