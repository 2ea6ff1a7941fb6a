import re
from fractions import Fraction
from itertools import product
from unittest.mock import patch

import pytest

from bayesviz.exact import probability
from bayesviz.model import Model
from bayesviz.practice import Family, Question
from bayesviz.practice.mentions import mentions
from bayesviz.practice.story_numbers import StoryNumbers


def screening(sick="1%", hits="90%", false_alarms="5%"):
    model = Model(
        {"sick": sick, "well": 1 - probability(sick)}, {"test": {"positive": {"sick": hits, "well": false_alarms}}}
    )
    return model.given(test="positive")


def machines(shares=("25%", "35%", "40%"), faults=("5%", "4%", "2%")):
    names = ("Machine 1", "Machine 2", "Machine 3")
    table = {"bolt": {"faulty": dict(zip(names, faults, strict=True))}}
    return Model(dict(zip(names, shares, strict=True)), table).given(bolt="faulty")


BOLTS = "Machine 1, Machine 2 and Machine 3 make 25, 35 and 40 percent of the bolts, and spoil 5, 4 and 2 percent."
COUNTED = "Of 2,000 people, 20 are sick. Of these 20, 18 test positive. Of the 1,980 others, 99 do too."
SCREENINGS = [
    "1% are sick. The test finds 90% of them, and 5% of the well test positive.",
    "In 2020, one in a hundred was sick. The sensitivity is 0.9 and the specificity is 95 per cent.",
    "Krank sind 1,0 %. Der Test erkennt 90 Prozent, bei 5 Prozent Fehlalarm.",
    "20 out of 2000 are sick. 18 of the 20 test positive, and so do 99 of the 1980 others.",
    "One percent are sick, nine in ten of them test positive, and five percent of the rest do.",
    "患病率为1%，检出率为90%，误报率为5%。",
    "Of 2,000 people, 20 are sick. The test finds 9 in 10 of them, and 1 in 20 of the rest.",
    "Of 200 sick people, 180 test positive, and of 500 well ones, 25 do. In the town, 1% are sick.",
    COUNTED,
]


@pytest.mark.parametrize("story", SCREENINGS)
def test_a_story_agrees_with_its_own_table_and_with_no_other(story):
    assert StoryNumbers(story, screening()).agrees
    others = ("1%", "5%", "10%", "90%", "95%", "99%")
    for name, value in product(("sick", "hits", "false_alarms"), others):
        changed = screening(**{name: value})
        assert StoryNumbers(story, changed).agrees == (changed == screening()), (name, value)


def test_numbers_that_have_changed_places_do_not_agree():
    assert StoryNumbers(BOLTS, machines()).agrees
    assert not StoryNumbers(BOLTS, machines(shares=("35%", "25%", "40%"))).agrees
    assert not StoryNumbers(BOLTS, machines(faults=("4%", "5%", "2%"))).agrees


@pytest.mark.parametrize("story", ["", "In 1972 one man was sick.", "Most are well. The H1N1 test is good."])
def test_a_story_that_gives_no_chance_agrees(story):
    assert StoryNumbers(story, screening()).agrees


def every_choice(story, update):
    meanings = StoryNumbers(story, update).meanings
    question = Question.of(update, "sick")
    for choices in product(*([*blanks, None] for blanks in meanings.values())):
        yield Family(question, "", story, dict(zip(meanings, choices, strict=True)))


def told(story, update, ranges):
    """The numbers of each version's story, and its update, for every set of choices that gives versions."""
    for family in every_choice(story, update):
        try:
            with patch("bayesviz.practice.family.MOST_DRAWS", 10):
                versions = family.versions(ranges, 1)
        except ValueError:
            continue
        for version in versions:
            yield [one.value for one in mentions(version.facts)], version.update


RANGES = {"A": ("0.5%", "3%"), "C": ("70%", "95%"), "D": ("4%", "12%")}


def test_whatever_is_chosen_a_story_in_counts_gives_its_key():
    found = list(told(COUNTED, screening(), RANGES))
    assert len({update.posterior["sick"] for _, update in found}) > 1
    for (everyone, sick, again, hits, well, false_alarms), update in found:
        assert sick == again == everyone - well and update.prior["sick"] == sick / everyone
        assert list(update.likelihood.values()) == [hits / sick, false_alarms / well]


def test_whatever_is_chosen_a_number_that_gives_two_likelihoods_gives_both():
    story = "15% are sick, and the test is right 80% of the time."
    found = list(told(story, screening("15%", "80%", "20%"), RANGES | {"A": ("5%", "30%")}))
    assert len({right for (_, right), _ in found}) > 1
    for (sick, right), update in found:
        assert update.prior["sick"] == sick and list(update.likelihood.values()) == [right, 1 - right]


def test_whatever_is_chosen_a_number_that_the_table_has_lost_gives_no_versions():
    assert not list(told(SCREENINGS[0], screening(false_alarms="10%"), RANGES))
    assert not list(told(COUNTED, screening(hits="80%"), RANGES))


def test_a_listed_percentage_is_no_count_though_it_equals_a_prior():
    story = "They make 70, 20 and 10 percent, and spoil 10, 40 and 20 percent."
    numbers = StoryNumbers(story, machines(("70%", "20%", "10%"), ("10%", "40%", "20%")))
    assert numbers.agrees and list(map(str, list(numbers.meanings.values())[3])) == ["{C}", "{D}"]


def test_a_list_of_percentages_keeps_its_form():
    family = Family(Question.of(machines(), "Machine 1"), "", BOLTS)
    for version in family.versions({"A": ("15%", "35%"), "B": ("25%", "45%"), "D": ("3%", "8%")}, 5):
        numbers = re.search(r"make (\S+), (\S+) and (\S+) percent .* (\S+), (\S+) and (\S+) percent", version.facts)
        own = [*version.update.prior.values(), *version.update.likelihood.values()]
        assert [Fraction(text) / 100 for text in numbers.groups()] == own


@pytest.mark.parametrize("piece", ["1", "1,", "1 ", "1.", "{", "a1", "one ", "1/", "1 in ", "9%"])
def test_a_long_story_of_numbers_is_doubted_or_has_none(piece):
    numbers = StoryNumbers(piece * (20_000 // len(piece)), screening())
    assert numbers.agrees == (piece in ("{", "a1"))
