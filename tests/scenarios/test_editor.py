from fractions import Fraction

import pytest

import bayesviz as bv
from bayesviz.scenarios.draft import Fault
from bayesviz.scenarios.revise import remarks, revised

COVID = bv.load("covid")


def draft(rows, outcomes=("says Blue", "says Green"), **changes):
    """Each row is a name, a prior and a cell for each outcome."""
    columns = [{"name": name, "rates": [row[2 + place] for row in rows]} for place, name in enumerate(outcomes)]
    hypotheses = [{"name": row[0], "prior": row[1]} for row in rows]
    clues = [{"name": "witness", "outcomes": columns}]
    return {
        "kind": "tables",
        "title": "",
        "story": "",
        "population": "",
        "hypotheses": hypotheses,
        "clues": clues,
    } | changes


def answer(typed):
    return next(iter(revised(COVID, typed).update().posterior.values()))


@pytest.mark.parametrize(
    "rows",
    [
        [("Blue", "15%", "80%", "20%"), ("Green", "85%", "20%", "80%")],
        [("Blue", "15", "80", ""), ("", "", "", " "), ("Green", "85", "20", "")],
        [(" Blue ", "0,15", "4/5", ""), ("Green", "17 in 20", "1:4", "")],
    ],
)
def test_the_cab_problem_however_it_is_typed(rows):
    assert answer(draft(rows)) == Fraction(12, 29)


def test_whole_priors_are_said_to_be_weights():
    typed = draft([("librarian", "10", "40", ""), ("farmer", "200", "1", "")])
    assert "weights" in remarks(typed)
    assert "“1” is read as 100%. For 1%, add the % sign." in remarks(typed)


def test_priors_of_99_percent_can_be_rescaled():
    typed = draft([(name, "0.33", "50%", "") for name in "abc"])
    with pytest.raises(Fault, match="total 99%") as fault:
        revised(COVID, typed)
    assert fault.value.rescalable
    assert answer(typed | {"rescale": True}) == Fraction(1, 3)


@pytest.mark.parametrize(
    ("row", "message", "cell"),
    [
        (("", "1", "20%", ""), "Hypothesis 2 needs a name", "name 1"),
        (("Blue", "1", "20%", ""), "more than one hypothesis", "name 1"),
        (("Green", "", "20%", ""), "The prior of Green is empty", "prior 1"),
        (("Green", "9" * 500, "20%", ""), "The prior of Green: .* too long", "prior 1"),
        (("Green", "1", "", ""), "The chance of “says Blue” if Green is empty", "rate 0 0 1"),
        (("Green", "1", "20%", "lots"), "“says Green” if Green: “lots”", "rate 0 1 1"),
        (("Green", "1", "20%", "90%"), "total 110% under Green", "rate 0 0 1"),
    ],
)
def test_a_fault_names_its_cell(row, message, cell):
    with pytest.raises(Fault, match=message) as fault:
        revised(COVID, draft([("Blue", "1", "80%", ""), row]))
    assert cell in fault.value.cells


def test_renaming_keeps_what_was_seen_and_asked():
    before = bv.load("three-tests")
    typed = draft([("ill", "1", "93%", ""), ("well", "1", "1%", "")], outcomes=("+", "−"))
    olds = zip(
        [*typed["hypotheses"], typed["clues"][0], *typed["clues"][0]["outcomes"]],
        ["HIV", "no HIV", "test", "positive", "negative"],
        strict=True,
    )
    for part, was in olds:
        part["was"] = was
    after = revised(before, typed)
    assert (after.observed, after.asked) == ((("witness", "+"),) * 3, "ill")


def test_the_diagnostic_quick_start_gives_openintros_lupus_answer():
    typed = draft([], kind="test", test={"prevalence": "2", "sensitivity": "98%", "specificity": "0.74"})
    assert answer(typed) == Fraction(1, 14)


def test_the_counts_quick_start_gives_the_cebm_ferritin_answer():
    typed = draft([("deficient", "", "731", "78"), ("not", "", "270", "1,500")], kind="counts")
    assert answer(typed) == Fraction(731, 1001)
    assert revised(COVID, typed).wording.size == 2579
