import json
from dataclasses import replace
from fractions import Fraction

import pytest

import bayesviz as bv
from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.scenario.link import read_link
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.prose import Prose

ANSWERS = {
    **{"covid": "80/1079", "disease": "1/102", "sweater": "2/3", "computers": "7/17", "dice": "3/7"},
    **{"minesweeper": "400/411", "spam": "10/13", "independence": "6400/7399"},
    **{"diagnosis": "731/1001", "conditional": "36/90", "monty": "2/3", "network": "592242590/2084100239"},
    "cutoff": Fraction(841344746, 841344746 + 9 * 158655254),  # one standard deviation from each mean
    # The gallery, against the sources that published.jsonl names.
    **{"cab": "12/29", "librarian": "1/6", "monty-hall": "2/3", "mammography": "10/109", "cookies": "3/5"},
    **{"three-coins": "2/5", "toothache": "27/31", "blood": "15/17", "fake-news": "8/9", "dice-box": "9/23"},
    **{"three-tests": "9920403/9928724", "101-bowls": Fraction(67**2 * 33, sum(n * n * (100 - n) for n in range(101)))},
    "euro": Fraction(56**140 * 44**110, sum(n**140 * (100 - n) ** 110 for n in range(101))),
    "locomotive": Fraction(1, 60) / sum(Fraction(1, n) for n in range(60, 1001)),
}


def answer(name, **params):
    scenario = read_link({**params, "v": "1"}, built_in(name)).as_it_stands
    return scenario.update().posterior[scenario.asked]


@pytest.mark.parametrize("name", sorted({*LESSONS, *GALLERY} - {"proportion"}))
def test_each_opens_on_its_known_answer(name):
    """The answer of /proportion is a curve, and is in test_proportion_page.py."""
    assert answer(name) == Fraction(ANSWERS[name])


@pytest.mark.parametrize(
    ("name", "params", "expected"),
    [
        ("covid", {"seen": "test.positive,test.positive"}, "6400/7399"),
        ("sweater", {"prior": "0.5,0.5"}, "2/5"),
        ("dice", {"seen": "roll.3,roll.3"}, "3/11"),
        ("dice", {"seen": "roll.3,roll.6"}, "1"),
        ("spam", {"message": "easy"}, "1/2"),
        ("spam", {"message": "MONEY, money!"}, "2/3"),
        ("spam", {"message": "win grandma", "smoothing": "1"}, "147/272"),
        ("spam", {"message": "easy", "message.1": "So easy"}, "2/3"),
        ("independence", {"echo": "1"}, "80/1079"),
    ],
)
def test_the_variations_that_the_lessons_invite(name, params, expected):
    assert answer(name, **params) == Fraction(expected)


def test_win_grandma_is_impossible_unsmoothed():
    with pytest.raises(bv.Impossible):
        answer("spam", message="win grandma")


def test_the_minesweeper_logs():
    assert [round(log, 2) for log in bv.load("minesweeper").update().log_joint.values()] == [-7.26, -3.22, -7.82]


def texts(content):
    return "".join(part if isinstance(part, str) else texts(part["content"]) for part in content)


def test_prose_follows_the_numbers_and_keeps_html_as_text():
    lesson = bv.load("covid")
    update = lesson.update(replace(lesson.numbers, prior={"COVID": Fraction(1, 2), "healthy": Fraction(1, 2)}))
    told = Prose(Problem.of(update)).paragraphs("{posterior COVID} <img src=x> ![a](http://x) {posterior flu}")
    assert texts(told) == "98.8% <img src=x> ![a](http://x) {posterior flu}"
    assert '"img"' not in json.dumps(told)


def test_changing_a_loaded_lesson_leaves_the_original():
    bv.load("covid").model.prior["COVID"] = Fraction(1)
    assert bv.load("covid").model.prior["COVID"] == Fraction(1, 1000)
