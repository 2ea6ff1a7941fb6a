import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from bayesviz.practice.hand_in import ALPHABET, OUTCOMES, Answer, HandIn, SetName, codes_in
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.page.handed_in import HandedIn
from bayesviz.practice.page.practice_link import PracticeLink, own_problem_in
from bayesviz.scenario.packing import pack_text

SET = SetName(7, 2, 3, 0, 0)
ANSWERS = (
    Answer(OUTCOMES[0]),
    Answer("right", (MistakeKind.LIKELIHOOD,)),
    Answer("answer shown", (MistakeKind.COUNTED_TWICE,)),
)
STORED = "BV1-14A00-07460-002M8-35R"
answers = st.just(Answer(OUTCOMES[0])) | st.builds(
    Answer, st.sampled_from(OUTCOMES[1:]), st.lists(st.sampled_from(MistakeKind), max_size=3).map(tuple)
)


def test_a_stored_code_keeps_its_meaning():
    assert list(codes_in(STORED)) == [(STORED, HandIn(SET, 5, ANSWERS))]


@given(st.lists(answers, min_size=1, max_size=30), st.integers(0, 999_999), st.integers(0, 2**15 - 1))
def test_a_code_is_read_back_in_any_letter_case_and_any_text(given_, seed, own):
    handed = HandIn(SetName(seed, 11, len(given_), 1, own), 99, tuple(given_))
    assert [found for _, found in codes_in(f'Sam,"<p>{handed.code.lower()}</p>",2026')] == [handed]


def test_a_code_with_one_wrong_letter_is_not_counted():
    for place in (place for place in range(4, len(STORED)) if STORED[place] != "-"):
        wrong = STORED[:place] + ALPHABET[ALPHABET.index(STORED[place]) - 1] + STORED[place + 1 :]
        assert HandedIn(wrong).damaged == [wrong]


def test_a_class_is_counted_by_question_with_each_student_once():
    clean = HandIn(SET, 6, (Answer(OUTCOMES[0]),) * 3).code
    rows = list(csv.DictReader(io.StringIO(HandedIn(f"{STORED}\n{clean};{STORED}").csv().lstrip("\ufeff"))))
    assert [(row["students"], row[OUTCOMES[0]], row["right"]) for row in rows] == [
        ("2", "2", "0"),
        ("2", "1", "1"),
        ("2", "1", "0"),
    ]
    assert rows[1]["mistakes"] == "the likelihood taken for the posterior (1)"


def test_a_set_begins_with_the_teachers_own_problems_and_keeps_the_seeds_others():
    own = pack_text(own_problem_in("http://localhost:8501/go/covid?prior=0.5,0.5&v=1"))
    mixed, usual = (PracticeLink.read(f"seed=7&level=2&length=3{more}") for more in (f"&own={own}&v=1", ""))
    assert str(mixed.questions[0].answer) == "80/81"
    assert mixed.questions[1:] == usual.questions[1:]
    assert PracticeLink.read(mixed.query) == mixed
