import re
from fractions import Fraction
from itertools import product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.model import Model
from bayesviz.practice import Family, Question, answer_key, mark, mistakes, worksheet
from bayesviz.practice.working import result

RANGES = {"A": ("0.5%", "3%"), "C": ("70%", "95%"), "D": ("4%", "12%")}


def family(story="", false_alarms="9%"):
    model = Model({"sick": "1%", "well": "99%"}, {"test": {"positive": {"sick": "90%", "well": false_alarms}}})
    return Family(Question.of(model.given(test="positive"), "sick"), "Screening", story)


def test_each_version_is_fair_and_its_own_story_gives_its_answer():
    story = "In 2020, 1 in 100 were sick. The sensitivity is 90 % and the specificity is 0.91."
    versions = family(story).versions(RANGES, 20)
    for version in versions:
        told = re.match(r"In 2020, (\d+) in ([\d,]+) were sick\. .* is ([\d.]+) % .* is (0\.\d+)\.", version.facts)
        sick, everyone, sensitivity, specificity = (Fraction(text.replace(",", "")) for text in told.groups())
        hits, false_alarms = sick * sensitivity / 100, (everyone - sick) * (1 - specificity)
        assert version.answer == hits / (hits + false_alarms)
        assert Fraction(1, 200) <= sick / everyone <= Fraction(3, 100) and 70 <= sensitivity <= 95
        assert not any(mark(version, str(mistake.value)).right for mistake in mistakes(version))
    assert len({version.key for version in versions}) == 20


def test_a_neighbours_answer_is_no_help_and_the_same_seed_gives_the_same_versions():
    versions = family().versions(RANGES, 6)
    assert not any(
        mark(one, f"{float(other.answer):.2g}").right for one in versions for other in versions if one != other
    )
    assert versions == family().versions(RANGES, 6) != family().versions(RANGES, 6, seed=1)


def test_counts_in_the_story_are_whole():
    story = (
        "Of 10,000 people, {A of 10,000} are sick, {a*c of 10000} of them test positive, and {1-D} of the rest do not."
    )
    for version in family(story).versions(RANGES, 5):
        sick, hits, rest = re.match(r"Of 10,000 people, (\d+) are sick, (\d+) .* and (\d+)%", version.facts).groups()
        assert (version.update.prior["sick"], version.update.joint["sick"]) == (
            Fraction(int(sick), 10**4),
            Fraction(int(hits), 10**4),
        )
        assert version.update.likelihood["well"] == 1 - Fraction(int(rest), 100)


def test_a_number_that_could_be_two_is_never_guessed():
    with pytest.raises(ValueError, match=r"“1%” could be \{A\} or \{D\}"):
        family("1% are sick.", false_alarms="1%").versions(RANGES, 3)
    assert family("1% are sick.", false_alarms="1%").versions({"C": RANGES["C"]}, 3)[2].facts.startswith("1% are")


@pytest.mark.parametrize(
    ("story", "ranges", "count", "message"),
    [
        ("", {"A": ("3%", "1%")}, 3, r"P\(sick\) runs backwards"),
        ("", {"A": ("1%", "lots")}, 3, "not a number"),
        ("", {"B": ("1%", "2%")}, 3, "Those are A, C, D"),
        ("", {}, 3, "only 1 of 3"),
        ("", {"A": (0, 0)}, 1, "only 0 of 1"),
        ("", RANGES, 61, "from 1 to 60"),
        ("{Z}", RANGES, 3, "is no blank"),
    ],
)
def test_faults_are_named(story, ranges, count, message):
    with pytest.raises(ValueError, match=message):
        family(story).versions(ranges, count)


def test_a_variable_seen_both_ways_keeps_its_outcomes_totalling_one():
    question = Question.of(built_in("covid").given(test=["positive", "negative"]), "COVID")
    for version in Family(question, "").versions({"C": ("60%", "90%")}, 3):
        positive, negative = (clue.likelihood["COVID"] for clue in version.update.clues)
        assert positive + negative == 1


def test_a_number_that_is_repeated_or_out_of_date_is_never_guessed():
    with pytest.raises(ValueError, match=r"or \{90%\} if it has nothing to do"):
        family("It finds 90% of cases. This is 90% of the grade.").versions(RANGES, 3)
    with pytest.raises(ValueError, match="The story has “5%”, but does not say"):
        family("1% are sick, it finds 90%, and 5% of the well test positive.").versions(RANGES, 3)
    for version in family("It finds 90% of cases. This is {90%} of the grade.").versions(RANGES, 3):
        assert f"finds {version.update.likelihood['sick'] * 100}% of cases. This is 90% of the grade." in version.facts


@pytest.mark.parametrize("name", sorted({*LESSONS, *GALLERY} - {"101-bowls", "euro", "locomotive"}))
@settings(max_examples=4, deadline=None, derandomize=True)
@given(st.data())
def test_whatever_the_ranges_a_version_is_a_true_table_within_them(name, data):
    scenario = built_in(name)
    problem = Family(Question.of(scenario.update(), scenario.asked), name)
    ends = st.lists(st.integers(0, 100).map(lambda n: Fraction(n, 100)), min_size=2, max_size=2).map(sorted)
    free = [one.letter for one in problem.numbers if not (one.is_rest or one.is_in_its_name)]
    ranges = data.draw(st.dictionaries(st.sampled_from(free), ends, min_size=1))
    try:
        with patch("bayesviz.practice.family.MOST_DRAWS", 12):  # so that fitted numbers are drawn too
            versions = problem.versions(ranges, 2)
    except ValueError as error:
        assert "fair versions" in str(error)
        return
    for version in versions:
        update = version.update
        assert min(update.prior.values()) >= 0 and sum(update.prior.values()) == 1
        for clue, hypothesis in product(update.clues, update.prior):
            column = [row[hypothesis] for row in clue.table.values()]
            assert min(column) >= 0 and sum(column) == 1
        values = {one.letter: one.value for one in Family(version, name).numbers}
        assert all(low <= values[letter] <= high for letter, (low, high) in ranges.items())


def test_on_paper_versions_are_numbered_and_have_a_key():
    versions = family().versions(RANGES, 3)
    assert re.findall(r"Version \d", worksheet(versions)) == ["Version 1", "Version 2", "Version 3"]
    solutions = answer_key(versions).split("<li>")[1:]
    assert all(result(version.answer) in text for version, text in zip(versions, solutions, strict=True))
