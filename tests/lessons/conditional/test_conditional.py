"""Two events and four counts."""

from fractions import Fraction
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesviz.lessons.conditional.events import BOTH, CELLS, NOT_A, NOT_B, A, B, FourCounts
from bayesviz.lessons.conditional.pasted_events import pasted_events
from bayesviz.poll.poll_question import PollQuestion
from bayesviz.scenario.file import read_scenario
from bayesviz.server.site_map import PAGES
from tests.exported import ask, figures_left_out, file_of

CLASS = "both=72&a=48&b=30&neither=50"
tables = (
    st.lists(st.integers(0, 300), min_size=4, max_size=4)
    .filter(any)
    .map(lambda counts: FourCounts(dict(zip(CELLS, map(Fraction, counts), strict=True))))
)
shares = st.fractions(0, 1, max_denominator=100)


@pytest.mark.parametrize(
    ("chance", "worked"),
    [
        ("a-given-b", "72/102 ≈ 70.6%"),
        ("b-given-a", "72/120 = 60%"),
        ("a", "120/200 = 60%"),
        ("b", "102/200 = 51%"),
        ("a-and-b", "72/200 = 36%"),
        ("a-or-b", "150/200 = 75%"),
    ],
)
def test_each_chance_is_worked_in_counts_and_polled_and_kept_in_the_link(replay, chance, worked):
    stage = replay(ask("conditional", query := f"{CLASS}&ask={chance}"))
    assert stage.answer.endswith(worked)
    assert replay(ask("conditional", stage.query)).answer == stage.answer
    assert PollQuestion.of(PAGES["conditional"], query).answer == Fraction(worked.split()[0])


def test_the_walk_through_names_each_idea_in_turn(replay):
    stage = replay(ask("conditional", CLASS))
    ideas = ["Conditioning", "product rule", "Total probability", "independent"]
    assert all(idea in stage.set(step=step).answer for step, idea in enumerate(ideas, 3))
    assert "Bayes’ theorem" in stage.set(step=7).text


def test_the_cut_is_dragged_level_with_the_totals_held(replay):
    stage = replay(ask("conditional", "step=6")).slide("P(B | A), with the totals held", "47%")
    assert stage.answer.startswith("The cut is level: 18/40 equals 72/160.")


@given(tables, shares)
def test_a_drag_leaves_whole_counts_and_the_totals_that_it_should(counts, to):
    moves = {
        (CELLS,): counts.with_width(to),
        (A, NOT_A): counts.with_height(NOT_A, to),
        (A, NOT_A, B, NOT_B): counts.with_totals_held(to),
    }
    for held, moved in moves.items():
        after = FourCounts({**counts.counts, **moved})
        assert all(count >= 0 and count == int(count) for count in after.counts.values())
        assert all(after.total(cells) == counts.total(cells) for cells in held)


@given(tables)
def test_independent_means_that_the_chances_multiply(counts):
    assert counts.independent == (counts.share((BOTH,)) == counts.share(A) * counts.share(B))


def test_a_condition_that_never_happens_is_said_to_and_spoils_no_other_chance(replay):
    query = "both=0&a=5&b=0&neither=15"
    assert "tall never happens" in replay(ask("conditional", query)).answer
    assert replay(ask("conditional", f"{query}&ask=a")).answer.endswith("5/20 = 25%")
    assert PollQuestion.of(PAGES["conditional"], f"{query}&ask=a").answer == Fraction(1, 4)
    assert all(file_of("conditional", "both=0&a=0&b=0&neither=3", ending) for ending in ("tex", "csv", "py", "toml"))


@pytest.mark.parametrize(("text", "said"), [("-3", "whole number from 0"), ("0", "cannot all be 0"), ("2.5", "whole")])
def test_a_bad_count_is_refused_and_the_table_stays(replay, text, said):
    stage = replay(ask("conditional", query := "both=7&a=0&b=0&neither=0"))
    dial = stage.dials["Count of A and B"]
    [(action, told)] = ask("conditional", query, want="typed", dial=dial, scale="cases", text=text)["then"]
    assert action == "set" and said in told["note"]
    assert "both=1&" in stage.turn(dial, Fraction(0)).query


def test_a_link_of_zeros_is_refused():
    assert "cannot all be 0" in ask("conditional", "both=0&a=0&b=0&neither=0")["then"][0][1]["notice"]


def pressed(text, *headings):
    question = pasted_events(text)
    for heading in headings:
        question = next(choice.then for choice in question.choices if heading in choice.headings)
    return dict(parse_qsl(question[-1]))


@pytest.mark.parametrize(
    ("text", "headings", "names"),
    [
        ("\tcough\twell\nsmoker\t72\t48\nnon-smoker\t30\t50", ("row-1", "column-1"), ("smoker", "cough")),
        (
            ";non-smoker;smoker;Total\nwell;50;48;98\ncough;30;72;102\nTotal;80;120;200",
            ("column-2", "row-2"),
            ("smoker", "cough"),
        ),
        ("72 48\n30 50", ("row-1", "column-1"), ("A", "B")),
        (",Yes,No\nYes,72,48\nNo,30,50", ("row-1", "column-1"), ("A = Yes", "B = Yes")),
    ],
)
def test_a_paste_is_taken_as_it_is_pointed_at(text, headings, names):
    taken = pressed(text, *headings)
    assert [taken[cell] for cell in CELLS] == ["72", "48", "30", "50"]
    assert (taken["name-a"], taken["name-b"]) == names


@pytest.mark.parametrize(("text", "said"), [("1 2 9\n4 5 7", "2 by 3"), ("5 -2\n3 4", "negative"), ("0 0\n0 0", "0")])
def test_a_paste_that_is_no_such_table_says_why(text, said):
    with pytest.raises(ValueError, match=said):
        pasted_events(text)


def test_names_of_ones_own_stay_text_and_share_the_recording(replay):
    query = f"{CLASS}&name-a=%3Cb%3E%24x&name-b=%3D1%2B1"
    reply = ask("conditional", query)
    assert reply["digest"] == ask("conditional", "")["digest"]
    assert replay(reply).answer.startswith("The chance of <b>$x, given =1+1, is 72/102")
    assert figures_left_out(replay, "conditional", query) == {}
    saved = read_scenario(file_of("conditional", query, "toml").encode())
    assert saved.typed.evidence["event B"]["=1+1"] == {"<b>$x": "72", "not <b>$x": "30"}
