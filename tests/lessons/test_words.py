"""What the lessons say, in the states that a visitor can reach."""

import math
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from bayesviz.editor.editor_page import BUILD
from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.scenario.link import Link
from bayesviz.server.site_map import PAGES
from bayesviz.stage.replies import reply_to

TESTS = ["test.negative", "", "test.positive,test.positive", "test.positive,test.negative"]
OTHER_EVIDENCE = {
    "covid": [f"seen={seen}" for seen in TESTS],
    "disease": [f"seen={seen}" for seen in TESTS],
    "sweater": ["seen=sweater.not+red", "seen="],
    "computers": ["seen=state.working", "seen="],
    "dice": ["seen=roll.6", "seen=", "seen=roll.3,roll.3"],
    "minesweeper": ["seen=state.working,game.no+Minesweeper", "seen=", "seen=game.Minesweeper"],
    "spam": ["message=win+grandma", "message=", "message=zebra", "message=you+are+easy+money&smoothing=1"],
    "independence": ["seen=test.negative"],
}
NONSENSE = [
    r"[{}*]|\|\||\]\(|\[\[",  # a mark that was not understood
    r"NaN|undefined|None|Infinity",
    r"(?<![\d.,/])1 (are|have|do|test|fit|roll|show|lack|work|people|computers|messages)\b",
    r"(?<![\d.,<])(0|[2-9]|\d[\d,.]*\d) (is|tests) (sick|healthy|positive|negative|in red|broken)",
    r"total 1, not|(chance|likelihood) of (no evidence|that(?! outcome))|[Gg]iven no evidence|and not$|not not",
    r" [,.;]( |$)|\.\.|\(\)",
]
BLOCKS = {"p", "h1", "h2", "h3", "th", "td", "caption", "li", "text", "div"}


def lesson(name, query=""):
    return reply_to({"query": f"{query}&v=1" if query else ""}, PAGES[name])


def lines_of(part):
    """The text of an element and of the picture in it, with a line for each block."""
    if not isinstance(part, dict):
        return str(part)
    figures = part.get("widget", {}).get("figures", [])[:1]
    inner = "".join(map(lines_of, [*part["content"], *(figure["svg"] for figure in figures)]))
    return f"\n{inner}\n" if part["tag"] in BLOCKS else inner


def said(stage):
    return {" ".join(line.split()) for line in lines_of(stage.page).splitlines()} - {""}


def all_that_is_said(replay, name, query):
    """At every step and in the tree, with the lesson's numbers, with each slider at each end, and with all at 0."""
    reply = lesson(name, query)
    steps = int(re.search(r"Step 1 of (\d+)", replay(reply).set(step=1).text)[1])
    sliders = [slider["attributes"] for slider in replay(reply).find(type="range")]
    titles = list(dict.fromkeys(one["aria-label"] for one in sliders if one["aria-valuetext"].endswith(("%", "000"))))
    rates = [title for title in titles if not title.startswith(("Prior", "Specificity"))]
    ends = [[(title, end)] for title in (titles[0], *rates[:2]) for end in (0, 1)]
    lines = set()
    for moves in ([], *ends, *([(title, end) for title in rates] for end in (0, 1))):
        stage = replay(reply)
        for title, end in moves:
            stage.slide(title, end)
        lines |= said(stage) | said(stage.set(view="tree"))
        for step in range(1, steps if len(moves) != 1 or not query else 1):
            lines |= said(stage.set(step=step))
    return lines


@pytest.mark.parametrize("name", LESSONS)
def test_no_state_of_a_lesson_reads_as_nonsense(replay, name):
    lines = set().union(*(all_that_is_said(replay, name, query) for query in ("", *OTHER_EVIDENCE.get(name, []))))
    assert len(lines) > 100
    assert [line for line in lines if any(re.search(pattern, line) for pattern in NONSENSE)] == []


def test_the_prose_counts_people_where_the_heights_are_relative(replay):
    text = replay(lesson("disease", "seen=test.positive,test.negative")).text
    assert "picture 100,000,000 people" in text
    assert "Among the sick, 99 test positive and test negative. Among the healthy, 989,901 test" in text


def test_a_count_of_one_takes_a_singular_verb(replay):
    assert "Among the sick, 1 tests negative" in replay(lesson("disease", "seen=test.negative")).text


def test_the_story_follows_the_sliders(replay):
    stage = replay(lesson("covid", "step=1"))
    assert (
        "1 in 1,000 people have COVID. The test is positive for 80% of them, and for 1% of the healthy." in stage.text
    )
    stage.slide("Prior of COVID", "5%").slide("False-positive rate (chance of positive if healthy)", "10%")
    assert "5% of people have COVID. The test is positive for 80% of them, and for 10% of the healthy." in stage.text


def test_a_test_keeps_its_terms_after_a_negative_result(replay):
    stage = replay(lesson("covid", "seen=test.negative,test.positive"))
    terms = [slider["attributes"]["aria-label"].split(" (")[0] for slider in stage.find(type="range")]
    assert terms[1:] == ["Sensitivity", "False-positive rate"]


def test_the_tree_names_those_who_test_negative(replay):
    assert "98,921 test negative" in said(replay(lesson("covid", "view=tree")))


def test_a_formula_has_fractions_or_decimals_and_not_both(replay):
    stage = replay(lesson("dice"))
    assert "3/5 × 1/6 divided by 3/5 × 1/6 + 2/5 × 1/3" in stage.text
    assert "1/10 for a standard die against 2/15" in stage.text
    stage.slide("Prior of standard", Fraction(123457, 10**6))
    assert "0.123457 × 0.167 divided by" in stage.text


def test_spam_opens_on_its_eight_messages_and_counts_them(replay):
    stage = replay(lesson("spam", "step=2"))
    assert {"Win money now!", "Was the exam easy?"} <= said(stage)
    assert {"Of 8 messages,", "0.667", "0.2", "expected counts"} <= said(stage.set(step=0, view="areas"))


@pytest.mark.parametrize(("query", "true"), [("", "12.5%"), ("v=1", "86.5%"), ("view=tree&v=1", "86.5%")])
def test_independence_opens_where_the_answers_differ_and_old_links_do_not(replay, query, true):
    stage = replay(reply_to({"query": query}, PAGES["independence"]))
    assert stage.answer.endswith(f"is {true} (naive: 86.5%)")
    assert replay(reply_to({"query": stage.query}, PAGES["independence"])).answer == stage.answer


def test_what_if_varies_the_prior_once_its_rate_has_gone(replay):
    stage = replay(lesson("covid", "view=what-if&axis=3&seen="))
    assert stage.find(value="0")[0]["tag"] == "select"
    assert "0.1% gives 0.1%" in said(stage)


def labels(stage):
    return [line for line in lines_of(stage.find(data_name="main")[0]).splitlines() if line]


@pytest.mark.parametrize(("count", "folded"), [(5, 0), (7, 0), (10, 4)])
def test_the_factors_in_spams_table_give_the_product(replay, count, folded):
    words = ["win", "money", "now", "easy", "cash", "make", "cheap", "reply", "how", "grandma"][:count]
    stage = replay(lesson("spam", f"message={'+'.join(words)}&smoothing=1"))
    shown = labels(stage)
    assert len(set(words) - set(shown)) == folded
    assert (f"{folded} more" in shown) == (f"the {folded} weakest clues" in stage.text) == bool(folded)
    factors = shown[shown.index("spam: 3 of the 8") + 1 :][: count - folded + bool(folded)]
    by_hand = math.prod({"money": 3, "how": 1, "grandma": 1}.get(word, 2) / 5 for word in words)
    assert math.prod(map(Fraction, factors)) == pytest.approx(by_hand)


def test_a_prior_set_by_hand_is_not_told_as_a_count(replay):
    stage = replay(lesson("spam", "step=3"))
    assert "spam: 3 of the 8" in labels(stage)
    stage.slide("Prior of spam", "90%")
    assert stage.answer == "Each has a label, but the prior has been set by hand: 90% spam, 10% ham."
    assert "spam: prior 90%" in labels(stage)
    assert not any("of the 8" in label for label in labels(stage))


def test_the_bag_is_counted_only_while_its_prior_stands(replay):
    stage = replay(lesson("dice"))
    assert "3 standard dice" in stage.text
    assert "3 standard dice" not in stage.slide("Prior of standard", "10%").text


@pytest.mark.parametrize("name", [*LESSONS, *GALLERY])
def test_a_story_that_cannot_follow_the_sliders_states_no_figure(name):
    assert not re.search(r"\d", re.sub(r"Door \d|0% to 100%", "", built_in(name).story))


def test_a_gallery_story_follows_the_sliders(replay):
    stage = replay(reply_to({"query": "from=cab&step=1"}, BUILD)).slide("Prior of Blue", "70%")
    assert "70% are Blue and the rest Green" in stage.text


def test_a_story_with_figures_of_its_own_says_when_the_sliders_have_moved(replay):
    own = replace(built_in("cookies"), story="Bowl 1 is 75% vanilla.")
    stage = replay(reply_to({"query": Link.carrying(own, step="1").query}, BUILD))
    assert "have moved" not in stage.text
    assert "75% vanilla. The sliders have moved" in stage.slide("Chance of vanilla if Bowl 1", "10%").text
