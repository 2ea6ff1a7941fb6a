import re
from fractions import Fraction
from hashlib import sha256

import pytest

from bayesviz.practice import QuestionSet, generate
from bayesviz.practice.generate import LARGEST_SEED, MIXED_LEVELS, TELLINGS
from bayesviz.practice.sets import LONGEST_SET
from bayesviz.practice.stories import LABELLINGS, SCREENINGS, SORTINGS

STORIES = {story.name: story for story in (*SCREENINGS, *SORTINGS, *LABELLINGS)}


def exactly(heads, part, whole):
    assert heads * part % whole == 0
    return heads * part // whole


def heads_from_counts(question, story):
    _, _, hits, _, slips = (int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", question.facts))
    return [hits, slips]


def heads_from_percentages(question, story):
    tenths = [round(float(number) * 10) for number in re.findall(r"([\d.]+)%", question.facts)]
    priors, rates = tenths[: -len(story.groups)], tenths[-len(story.groups) :]
    if len(priors) == 1:
        priors.append(1000 - priors[0])
    assert sum(priors) == 1000
    signs = [True]
    if question.level == 4:
        signs = [True, True] if "both times" in question.facts else [False]
        signs = [True, False] if "the first time" in question.facts else signs
    heads = [exactly(10**9, prior, 1000) for prior in priors]
    for sign in signs:
        heads = [exactly(n, rate if sign else 1000 - rate, 1000) for n, rate in zip(heads, rates, strict=True)]
    return heads


def heads_from_table(question, story):
    _, totals, *features = question.table
    totals = [int(cell) for cell in totals[1:]]
    heads = [total * ((totals[0] + 2) * (totals[1] + 2)) ** len(features) for total in totals]
    for phrase, *cells in features:
        have = [int(cell) for cell in cells]
        present = re.search(f"({story.noun}|,| and) {phrase}", question.facts)
        matching = have if present else [total - n for total, n in zip(totals, have, strict=True)]
        heads = [exactly(n, m + 1, total + 2) for n, m, total in zip(heads, matching, totals, strict=True)]
    return heads


def test_a_count_of_heads_from_the_printed_question_confirms_each_answer(thousand):
    for question in thousand:
        story = STORIES[question.story]
        heads = {1: heads_from_counts, 5: heads_from_table}.get(question.level, heads_from_percentages)(question, story)
        (asked,) = (place for place, group in enumerate(story.groups) if f"{story.noun} {group.one}?" in question.ask)
        assert question.answer == Fraction(heads[asked], sum(heads)), question.seed
        assert question.winners == [story.groups[heads.index(max(heads))].name], question.seed


def test_seeds_reach_every_story_and_level(thousand):
    assert {question.story for question in thousand} == set(STORIES)
    assert len(STORIES) >= 12
    assert {question.level for question in thousand} == set(MIXED_LEVELS) == {1, 2, 3, 4, 5}
    assert len({question.key for question in thousand}) > 900


def test_only_level_three_asks_for_a_winner_and_only_level_five_has_a_table(thousand):
    for question in thousand:
        assert question.asks_winner == (question.level == 3) == (len(question.update.prior) > 2)
        assert bool(question.table) == (question.level == 5)


@pytest.mark.parametrize(
    ("seed", "level", "story", "answer"),
    [
        (0, 5, "phishing", "6885/10469"),
        (1, 4, "welds", "2/59"),
        (7, 1, "truffles", "48/65"),
        (9, 2, "forecast", "16/73"),
        (10, 3, "machines", "10/21"),
        (24, 4, "blight", "32/59"),
        (999999, 3, "pottery", "6/49"),
    ],
)
def test_a_teachers_link_does_not_drift(seed, level, story, answer):
    question = generate(seed)
    assert (question.level, question.story, str(question.answer)) == (level, story, answer)


def test_seed_seven_word_for_word():
    assert generate(7).text == (
        "A trained dog searches an oak wood for truffles, tree by tree. Out of 400 trees, 60 have truffles. Of these,"
        " 48 make the dog bark. Of the 340 others, 17 make the dog bark too. One of the trees that make the dog bark "
        "is picked at random. What is the probability that the tree has truffles?"
    )


def test_no_seed_of_a_thousand_drifts(thousand):
    substance = [f"{question.level} {question.story} {question.asked} {question.answer}" for question in thousand]
    assert sha256("\n".join(substance).encode()).hexdigest()[:16] == "f9d0568fa8f98d76"


def test_the_order_of_the_stories_does_not_matter(thousand, monkeypatch):
    ((tell, stories),) = TELLINGS[2]
    monkeypatch.setitem(TELLINGS, 2, [(tell, stories[::-1])])
    assert [generate(seed) for seed in range(100)] == thousand[:100]


def test_naming_the_level_that_a_seed_picks_gives_the_same_question(thousand):
    assert all(generate(str(question.seed), str(question.level)) == question for question in thousand[:20])


@pytest.mark.parametrize("seed", [-1, LARGEST_SEED + 1, "seven", "", "1.5", 7.5, None, True, "9" * 5000])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="seed must be a whole number from 0 to 999,999"):
        generate(seed)


@pytest.mark.parametrize(
    ("level", "length", "fault"),
    [(0, 5, "level"), ("12", 5, "level"), (1, 0, "length"), (1, LONGEST_SET + 1, "length")],
)
def test_a_bad_set_is_refused(level, length, fault):
    with pytest.raises(ValueError, match=f"The {fault} must be"):
        QuestionSet(level, length, 7)


def test_a_mixed_set_climbs_through_the_levels_and_does_not_drift():
    questions = QuestionSet("mixed", "5", "7").questions
    assert [question.level for question in questions] == [1, 2, 3, 4, 5]
    assert [question.seed for question in questions] == [68718, 636069, 342185, 631178, 691883]
    assert all(generate(question.seed, question.level) == question for question in questions)


def test_the_longest_set_repeats_no_question_and_spreads_its_stories():
    questions = QuestionSet(3, LONGEST_SET, LARGEST_SEED).questions
    assert len({question.key for question in questions}) == LONGEST_SET
    assert len({question.story for question in questions[:4]}) == 4
