from dataclasses import replace
from fractions import Fraction

import pytest

from bayesviz.editor.editor_page import BUILD
from bayesviz.scenario.link import Link
from bayesviz.stage.replies import reply_to
from tests.editor.drafts import accepted, answer, diagnostic_test, draft, link_to, offered, send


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
    assert "weights" in send(draft([("librarian", "10", "40", ""), ("farmer", "200", "10", "")]))[1]["message"]


@pytest.mark.parametrize(
    ("typed", "cell", "one_percent"),
    [
        (diagnostic_test("1", "80%", "95%"), "prior 0", Fraction(16, 115)),
        (diagnostic_test("1", "0.8", "0.95"), "prior 0", Fraction(16, 115)),
        (draft([("a", "1", "80%", ""), ("b", "85%", "5%", "")], typed_prior=0), "prior 0", Fraction(16, 115)),
        (draft([("a", "5%", "80%", ""), ("b", "95%", "1", "")]), "rate 0 0 1", Fraction(80, 99)),
        (draft([("a", "5", "80", ""), ("b", "95", "1", "")]), "rate 0 0 1", Fraction(80, 99)),
    ],
)
def test_a_1_among_percentages_is_asked_about(typed, cell, one_percent):
    _, verdict = send(typed)
    assert (verdict["state"], list(verdict["cells"])) == ("faulty", [cell])
    assert verdict["message"].endswith("is “1”: is that 1% or 100%?")
    assert answer(offered(verdict, "1%")) == one_percent
    assert answer(offered(verdict, "100%")) != one_percent


def test_a_1_among_fractions_is_certainty():
    typed = draft([("a", "1/3", "1", ""), ("b", "2/3", "0.5", "")])
    assert (answer(typed), send(typed)[1]["message"]) == (Fraction(1, 2), "")


def test_a_decimal_among_percentages_is_read_as_it_stands_and_said_to_be():
    _, verdict = send(diagnostic_test("0.5", "80%", "95%"))
    assert verdict["message"] == "“0.5” is read as 50%."
    assert answer(offered(verdict, "Make it 0.5%")) == Fraction(16, 215)


def test_a_tiny_prevalence_is_taken_without_remark():
    link, verdict = send(diagnostic_test("1e-50", "90", "91"))
    assert (link.update.prior["sick"], verdict["message"]) == (Fraction(1, 10**50), "")


@pytest.mark.parametrize(
    ("priors", "row", "now"),
    [
        (("14%", "85%"), 0, ["14%", "86%"]),
        (("15%", "1/3"), 1, ["2/3", "1/3"]),
        (("30", ""), 0, ["30", "70%"]),
        (("0.15", "85%"), 1, ["0.15", "85%"]),
        (("10", "200"), 1, ["10", "200"]),
        (("lots", "85%"), 0, ["lots", "85%"]),
    ],
)
def test_of_two_priors_the_one_typed_sets_the_other(priors, row, now):
    typed = draft([("a", priors[0], "80%", ""), ("b", priors[1], "20%", "")], typed_prior=row)
    assert send(typed)[1]["priors"] == now


def test_a_prior_that_the_visitor_typed_is_never_overwritten():
    typed = draft([("a", "25%", "80%", ""), ("b", "35%", "20%", "")], typed_prior=1)
    typed.hypotheses[0].typed = "25%"
    _, verdict = send(typed)
    assert verdict["priors"] == ["25%", "35%"]
    assert [row["prior"] for row in offered(verdict, "Make “a” 65%")["hypotheses"]] == ["65%", "35%"]


def cab():
    scenario = link_to().scenario
    words = {"title": scenario.title, "story": scenario.story, "population": "cabs"}
    return accepted(draft([("Blue", "15%", "80%", ""), ("Green", "85%", "20%", "")], **words))


@pytest.mark.parametrize("parts", [lambda typed: typed.hypotheses, lambda typed: typed.clues[0].outcomes])
def test_a_name_that_a_later_one_still_has_is_no_fault(parts):
    first, second = parts(typed := cab())
    first.name = second.name
    assert send(typed)[1]["state"] == "unfinished"
    second.name = first.was
    assert send(typed)[1]["state"] == "sound"


@pytest.mark.parametrize(
    "retype",
    [
        lambda typed: setattr(typed, "story", "Two jars hold blue and green marbles."),
        lambda typed: setattr(typed, "population", "jars"),
        lambda typed: setattr(typed.hypotheses[1], "name", "Red"),
        lambda typed: setattr(typed.clues[0], "name", "draw"),
        lambda typed: setattr(typed.clues[0].outcomes[0], "name", "blue"),
    ],
)
def test_a_problem_typed_over_a_classic_keeps_nothing_unseen(retype):
    renumbered = cab()
    renumbered.title, renumbered.hypotheses[0].prior, renumbered.hypotheses[1].prior = "Mine", "1", "3"
    link, _ = send(renumbered)
    assert (link.scenario.once, link.scenario.credit) == (("witness",), "After Tversky and Kahneman")
    retype(renumbered)
    after = send(renumbered, link)[0].scenario
    assert (after.once, after.credit, after.wording.claims, after.wording.given) == ((), "", {}, {})


def test_a_files_own_limit_of_one_observation_is_shown_and_can_be_lifted():
    own = Link.carrying(replace(link_to().scenario, story="Mine", credit=""))
    link, verdict = send(cab().model_copy(update={"story": "Still mine"}), own)
    assert verdict["message"] == "“witness” can be observed only once."
    assert send(offered(verdict, "Let “witness” repeat"), link)[0].scenario.once == ()


def test_the_diagnosis_lesson_opens_in_the_editor_as_tables(replay):
    stage = replay(reply_to({"query": "from=diagnosis"}, BUILD))
    assert (stage.answer.split()[-1], stage.find(aria_label="True positives")) == ("73%", [])


def test_priors_of_99_percent_can_be_rescaled():
    _, verdict = send(draft([(name, "0.33", "50%", "") for name in "abc"], typed_prior=0))
    assert verdict["message"] == "The priors total 99%, not 100%."
    assert answer(offered(verdict, "Rescale to 100%")) == Fraction(1, 3)


def test_columns_that_are_separate_clues_can_be_made_so():
    _, verdict = send(draft([("flu", "10%", "90%", "80%"), ("cold", "90%", "20%", "60%")], ("fever", "cough")))
    assert answer(offered(verdict, "Make each a clue of its own")) == Fraction(2, 5)  # 0.072 against 0.108


@pytest.mark.parametrize(
    ("row", "message", "cell"),
    [
        (("", "1", "20%", ""), "Hypothesis 2 needs a name", "name 1"),
        (("Blue", "1", "20%", ""), "more than one hypothesis", "name 1"),
        (("x" * 201, "1", "20%", ""), "longer than 200 characters", "name 1"),
        (("Green", "lots", "20%", ""), "The prior of Green: “lots”", "prior 1"),
        (("Green", "", "20%", ""), "The prior of Green is empty", "prior 1"),
        (("Green", "9" * 500, "20%", ""), "is too long", "prior 1"),
        (("Green", "1", "", ""), "The chance of “says Blue” if Green is empty", "rate 0 0 1"),
        (("Green", "1", "20%", "lots"), "“says Green” if Green: “lots”", "rate 0 1 1"),
        (("Green", "1", "20%", "90%"), "total 110% under Green", "rate 0 0 1"),
    ],
)
def test_a_fault_names_its_cell_and_leaves_the_link(row, message, cell):
    link, verdict = send(draft([("Blue", "2", "80%", ""), row]))
    assert message in verdict["message"]
    assert cell in verdict["cells"]
    assert link.scenario.title == "The cab witness"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (draft([(f"h{n}", "1", "0.5", "") for n in range(201)]), "Too many hypotheses: the limit is 200."),
        (
            diagnostic_test("1e-200", "90%", "91%"),
            "The prior of healthy would need over 100 digits. Round the numbers a little.",
        ),
    ],
)
def test_a_limit_is_told_in_our_words(typed, message):
    assert send(typed)[1]["message"] == message


def test_renaming_keeps_what_was_seen_and_asked():
    rows = [("HIV", "1", "93%", ""), ("no HIV", "1", "1%", "")]
    typed = accepted(draft(rows, ("positive", "negative"), "test"))
    typed.hypotheses[1].name, typed.clues[0].name, typed.clues[0].outcomes[0].name = "well", "assay", "+"
    after = send(typed, link_to("from=three-tests", ask="no HIV"))[0].scenario
    assert (after.observed, after.asked) == ((("assay", "+"),) * 3, "well")


def test_a_number_in_the_diagnostic_form_keeps_what_is_seen_asked_and_shown():
    first, _ = send(diagnostic_test("1%", "90%", "91%"))
    chosen = link_to(first.query, seen="test.negative,test.positive", ask="healthy", view="tree")
    link, _ = send(accepted(diagnostic_test("2%", "90%", "91%")), chosen)
    assert link.scenario.observed == (("test", "negative"), ("test", "positive"))
    assert (link.scenario.asked, link.params["view"], link.update.prior["sick"]) == ("healthy", "tree", Fraction(1, 50))


def test_the_diagnostic_quick_start_gives_openintros_lupus_answer():
    assert answer(diagnostic_test("2", "98%", "0.74")) == Fraction(1, 14)


def test_the_counts_quick_start_gives_the_cebm_ferritin_answer():
    typed = draft([("deficient", "", "731", "78"), ("not", "", "270", "1,500")], kind="counts")
    assert answer(typed) == Fraction(731, 1001)
    assert send(typed)[0].scenario.wording.size == 2579
