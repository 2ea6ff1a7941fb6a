from decimal import Context, Decimal
from fractions import Fraction

import pytest

from bayesviz.model import Model
from bayesviz.practice import Question, mark
from bayesviz.practice.divisions import Region
from bayesviz.practice.marking import mark_part, mark_winner
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.mistakes import right_division
from bayesviz.practice.parts import main_part
from bayesviz.practice.whole_counts import Counts


def as_percentage(value, significant):
    return f"{Context(prec=significant).divide(Decimal(value.numerator * 100), Decimal(value.denominator)):f}%"


def kinds(verdict):
    return [mistake.kind for mistake in verdict.mistakes]


def test_the_right_answer_is_accepted_however_it_is_rounded(thousand):
    for question in thousand:
        part = main_part(question)
        for text in (str(question.answer), *(as_percentage(question.answer, figures) for figures in (2, 3, 5))):
            assert mark_part(part, text).right, (question.seed, text)


def test_each_mistake_is_refused_and_diagnosed_as_itself(thousand, diagnostic):
    met = set()
    for question in thousand + diagnostic:
        part = main_part(question)
        for place, mistake in enumerate(part.mistakes):
            forms = str(mistake.value), as_percentage(mistake.value, 2), as_percentage(mistake.value, 3)
            verdict = mark_part(part, forms[(question.seed + place) % 3])
            assert not verdict.right, (question.seed, mistake.kind)
            assert mistake in verdict.mistakes, (question.seed, mistake.kind)
            assert as_percentage(mistake.value, 2) != as_percentage(question.answer, 2)
            met.add(mistake.kind)
    assert met == {kind for kind in MistakeKind if kind.lesson != "conditional"} - {
        MistakeKind.GROUP_LEFT_OUT,
        MistakeKind.RATES_ADDED,
        MistakeKind.LOG_BASE,
        MistakeKind.NO_LOG,
        MistakeKind.NO_MINUS,
        MistakeKind.COUNTED_TWICE,
    }


@pytest.mark.parametrize(
    "text",
    [
        "7.4%",
        "7,41 %",
        "0.074",
        ".07414",
        "0,0741",
        "7.4",
        "80/1079",
        "80 in 1079",
        "80 out of 1,079",
        "≈ 7.4%",
        "80:999",
    ],
)
def test_forms_of_the_right_answer(covid, text):
    verdict = mark(covid, text)
    assert (verdict.right, verdict.message) == (True, "Right: 80/1079 ≈ 7.41%.")


@pytest.mark.parametrize("text", ["7%", "7.42%", "7.5%", "1 in 13"])
def test_a_near_miss_is_wrong_but_called_close(covid, text):
    verdict = mark(covid, text)
    assert not verdict.right
    assert verdict.message.startswith("Close")


TWO_THIRDS = Question.of(Model({"a": 2, "b": 1}).given(), "a")


@pytest.mark.parametrize(
    "text", ["66 2/3%", "66⅔ %", "P = 0.67", "p=.667", "P(a | x) ≈ 66.7%", "67%.", "2/3 = 66.7%", "Approx. 0,67."]
)
def test_an_answer_as_students_write_it(text):
    assert mark(TWO_THIRDS, text).right


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("66.6%", "cut off, not rounded"),
        ("0.66", "cut off, not rounded"),
        ("0.7", "two significant digits"),
        ("66.9%", "Round only at the end"),
    ],
)
def test_a_near_miss_is_told_its_own_fault(text, advice):
    message = mark(TWO_THIRDS, text).message
    assert advice in message and ("significant" in message) == ("significant" in advice)


FOURTEEN_IN_41 = Question.of(Model({"a": 1, "b": 9}, {"t": {"yes": {"a": 0.7, "b": 0.15}}}).given(t="yes"), "a")


@pytest.mark.parametrize(
    "text",
    [
        *("0.3414…", "0.3414...", "0,3414 ...", "34.14…%", "34.14%…", "0.3415…", "0.34146341463414637"),
        *("0.07 ÷ 0.205", "7% ÷ 20.5%", "7%/20.5%", "0.07/20.5%", "0.7 × 0.1 ÷ 0.205", "0,7·0,1/0,205"),
        *("(0.7 x 0.1) / [0.7*0.1 + 0.15*(1 − 0.1)]", "0.07/(0.07+0.135)", "700 ÷ 2,050", "3.4×10⁻¹", "3.41 x 10^-1"),
        *("0.34 (34%)", "34% (0.341)", "0.34 (≈ 14/41).", "0.34 (2 s.f.)", "0.34 or 34%", "0.3414… (34.1%)"),
        *("P(a | yes) = 0.07 ÷ 0.205 ≈ 0.341 = 34.1%", "0.7 × 0.1 = 0.07 / 0.205 = 0.34", "0.07/0.21 ≈ 0.34"),
        *("0.07/0.205 × 100 = 34.1%", "14/41 = 0.3414…", "Answer: 34%", "0.34 = 34", "P(a | x = 1) = 0.34"),
    ],
)
def test_dots_calculations_and_two_forms_are_read(text):
    assert mark(FOURTEEN_IN_41, text).right


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "Which do you mean") for text in ("0.34 (43%)", "0.7 or 0.34", "0.7 = 34%", "0.07 ÷ 0.5 = 0.34")),
        ("1 ÷ (1 − 1)", "divides by zero"),
        ("0.1 − 0.7", "between 0 and 1"),
        ("0.7 ×", "not a number"),
        ("9**9**9", "not a number"),
        ("1e400^9 × 1e400^9", "too long"),
        ("(" * 50 + "1" + ")" * 50, "Too many brackets"),
        ("1 = " * 100_000, "Too many characters"),
    ],
    ids=lambda value: value[:20],
)
def test_an_answer_in_doubt_is_asked_about(text, cause):
    with pytest.raises(ValueError, match=cause):
        mark(FOURTEEN_IN_41, text)


def test_a_mistake_is_named_however_it_is_written():
    assert kinds(mark(FOURTEEN_IN_41, "0.7 × 0.1")) == [MistakeKind.JOINT]
    assert kinds(mark(FOURTEEN_IN_41, "0.6585…")) == [MistakeKind.COMPLEMENT]
    assert not any(mark(FOURTEEN_IN_41, text).right for text in ("0.3414", "0.3413…", "0.3…"))


def test_a_rounding_that_could_be_wrong_is_asked_for_more_digits():
    nearly = Question.of(Model({"a": "99%", "b": "1%"}, {"t": {"yes": {"a": 0.88, "b": 0.4}}}).given(t="yes"), "a")
    assert [mark(nearly, text).needs_digits for text in ("1", "100%", "99.54%", "50%")] == [True, True, False, False]
    assert not mark(nearly, "1").right and mark(nearly, "0.995").right


def test_a_space_before_three_digits_marks_thousands_and_not_a_mixed_number():
    assert mark(TWO_THIRDS, "2 000/3 000").right and mark(TWO_THIRDS, "1 000/1500").right


@pytest.mark.parametrize("text", ["12%", "13%", "12.5%"])
def test_a_half_may_be_rounded_either_way(text):
    assert mark(Question.of(Model({"a": 1, "b": 7}).given(), "a"), text).right


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("7.4", "“7.4” was read as 7.4%."),
        ("0.5", "“0.5” was read as 50%. If you meant 0.5%, add the % sign."),
        ("1", "“1” was read as 100%. If you meant 1%, add the % sign."),
        ("7.4%", ""),
        ("1/2", ""),
    ],
)
def test_a_bare_number_says_how_it_was_read(covid, text, reading):
    assert mark(covid, text).reading == reading


@pytest.mark.parametrize("text", ["", "  ", "lots", "120%", "150", "-0.1", "1/0", "nan", "1e999999999", "9" * 500])
def test_unreadable_input_is_an_error(covid, text):
    with pytest.raises(ValueError, match=r"“|Type an answer|Too many"):
        mark(covid, text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("80%", MistakeKind.LIKELIHOOD),
        ("1 in 1,000", MistakeKind.PRIOR),
        ("80/81", MistakeKind.BASE_RATE),
        ("0.08%", MistakeKind.JOINT),
        ("1.079%", MistakeKind.TOTAL),
        ("80/999", MistakeKind.ODDS),
        ("92.6%", MistakeKind.COMPLEMENT),
    ],
)
def test_mistakes_worked_by_hand(covid, text, kind):
    (mistake,) = mark(covid, text).mistakes
    assert mistake.kind is kind
    assert mistake.sentence.startswith("This is what you get if you ")


def test_two_mistakes_that_fit_are_both_named(covid):
    verdict = mark(covid, "99%")
    assert kinds(verdict) == [MistakeKind.FALSE_POSITIVE, MistakeKind.BASE_RATE]
    assert "Two" in verdict.message


def test_no_mistake_is_invented(covid):
    verdict = mark(covid, "33%")
    assert (verdict.right, verdict.mistakes) == (False, ())
    assert "None of the usual mistakes" in verdict.message


@pytest.mark.parametrize("text", ["400/11", "36.4", "3640%"])
def test_odds_past_one_are_diagnosed(computers, text):
    question = Question.of(computers.given(state="broken", game="Minesweeper"), "Windows")
    assert kinds(mark(question, text)) == [MistakeKind.ODDS]


def test_a_clue_left_out_comes_with_its_own_square(computers):
    question = Question.of(computers.given(state="broken", game="Minesweeper"), "Windows")
    (mistake,) = mark(question, "8/17").mistakes
    assert (mistake.kind, mistake.kind.lesson) == (MistakeKind.CLUE_LEFT_OUT, "minesweeper")
    assert "“Minesweeper”" in mistake.sentence
    assert mistake.other_square == computers.given(state="broken")


def test_smoothing_forgotten():
    present = {"easy": {"spam": 1, "ham": 1}, "money": {"spam": 2, "ham": 1}}
    counts = Counts({"spam": 3, "ham": 5}, present, {"easy": "present", "money": "present"})
    question = Question("", "", counts.update(), "spam", counts=counts)
    assert question.answer == Fraction(441, 691)
    assert kinds(mark(question, "10/13")) == [MistakeKind.NO_SMOOTHING]


def test_the_regions_that_an_answer_divides(covid):
    (mistake,) = mark(covid, "80%").mistakes
    right = right_division(covid)
    assert mistake.division.numerator == right.numerator == (Region("lit", "covid"),)
    assert mistake.division.denominator == (Region("column", "covid"),)
    assert mistake.other_square is None
    assert right.denominator == (Region("lit", "covid"), Region("lit", "healthy"))
    assert right.areas == (Fraction(80, 100_000), Fraction(1079, 100_000))


def test_the_winner_and_the_wrong_hypothesis(computers):
    question = Question.of(computers.given(state="broken"), "Mac")
    assert mark_winner(question, "Windows").right
    assert not mark_winner(question, "Mac").right
    assert "It has the largest prior," in mark_winner(question, "Mac").message
    assert mark_winner(question, "Linux").message == "“Linux” is not the most probable."
    assert kinds(mark(question, "8/17")) == [MistakeKind.WRONG_HYPOTHESIS]
    with pytest.raises(ValueError, match="not a known hypothesis"):
        mark_winner(question, "Amiga")
