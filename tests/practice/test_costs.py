"""Work that is shared or put off gives the same results, and long jobs say how far they have got."""

import pickle
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz import Clue, Model, Update
from bayesviz.practice import Family, Question, answer_key, generate, moodle_xml, parts, qti, worksheet
from bayesviz.practice.hints import hints
from bayesviz.practice.page.dialog_boxes import usual_boxes
from bayesviz.practice.page.handouts import Handout
from bayesviz.practice.page.practice_link import PracticeLink

RATES = st.fractions(0, 1, max_denominator=5)
TEST = Model({"sick": "2%", "well": "98%"}, {"test": {"positive": {"sick": "90%", "well": "5%"}}})
FAMILY = Family(Question.of(TEST.given(test="positive"), "sick"), "Screening")
RANGES = {"A": ("1%", "9%")}


@given(st.lists(st.tuples(RATES, RATES), max_size=5))
def test_stages_and_clues_left_out_agree_with_updates_made_afresh(rows):
    prior = {"a": Fraction(1, 3), "b": Fraction(2, 3)}
    clues = [Clue(f"v{place}", "seen", {"seen": {"a": a, "b": b}}) for place, (a, b) in enumerate(rows)]
    update = Update(prior, clues)
    shared = [*update.stages(), *map(update.without, range(len(clues)))]
    fewer = [clues[:seen] for seen in range(len(clues) + 1)] + [[c for c in clues if c is not out] for out in clues]
    afresh = [Update(prior, some) for some in fewer]
    assert [(one, one.joint) for one in shared] == [(one, one.joint) for one in afresh]


def test_a_changed_question_does_not_keep_the_parts_of_the_old_one():
    question = generate(7, 2)
    parts(question).clear()
    assert len(parts(question)) == 1 < len(parts(replace(question, in_parts=True)))


def test_a_question_that_has_been_worked_can_be_pickled():
    question = replace(generate(7, 4), in_parts=True)
    worked = parts(question), hints(question)[:2]
    copy = pickle.loads(pickle.dumps(question))
    assert (parts(copy), hints(copy)[:2]) == worked
    assert hints(copy)[-1] == hints(question)[-1]


@pytest.mark.parametrize("write", [worksheet, answer_key, moodle_xml, qti])
@pytest.mark.parametrize("versions", [False, True])
def test_a_file_reports_each_question(write, versions):
    questions, told = FAMILY.versions(RANGES, 3) if versions else list(map(generate, range(3))), []
    assert write(questions, progress=lambda *pair: told.append(pair)) == write(questions)
    assert told == [(1, 3), (2, 3), (3, 3)]


def test_the_search_for_versions_reports_to_its_end():
    told = []
    assert FAMILY.versions(RANGES, 5, progress=lambda *pair: told.append(pair)) == FAMILY.versions(RANGES, 5)
    assert told == sorted(told) and len(told) >= 5 and told[-1] == (5, 5)


def test_a_handout_seeks_its_versions_once_for_all_of_its_files():
    def reports(name, **typed):
        link, told = PracticeLink.read("from=covid"), []
        boxes = {key: box.text for key, box in usual_boxes(link).items()} | {"versions": "2", "draw": "8271"} | typed
        Handout(link, "versions", boxes, lambda *pair: told.append(pair)).file(name)
        return told

    first = reports("moodle")
    assert first == sorted(first) and (first[0], first[-1]) == ((1, 4), (4, 4))
    assert reports("canvas") == [(3, 4), (4, 4)]
    assert reports("canvas", draw="8272")[0] == reports("canvas", parts="1")[0] == (1, 4)
