"""A story's number that is out of date is named, and can stand for the table's."""

import pytest

from bayesviz import Model
from bayesviz.practice.retelling import Retelling
from bayesviz.practice.story_numbers import StoryNumbers

STORY = "At gate 12, 2% of bags hold fruit. The dog barks at 90% of bags with fruit and at 5% of the clean ones."
MODEL = Model({"fruit": "2%", "clean": "98%"}, {"dog": {"barks": {"fruit": "90%", "clean": "8%"}}})
NUMBERS = StoryNumbers(STORY, MODEL.given(dog="barks"))


def test_the_stale_chance_is_blamed_and_not_an_unrelated_count():
    chosen = {one: next(iter(blanks), None) for one, blanks in NUMBERS.meanings.items()}
    with pytest.raises(ValueError, match=r"has “5%”, but .* is 8%. Let it stand for P\(barks \| clean\)"):
        Retelling(NUMBERS, chosen).check()


def test_it_can_stand_for_the_number_that_the_story_lacks():
    retelling = Retelling(NUMBERS, {one: next(iter(NUMBERS.choices(one)), None) for one in NUMBERS.meanings})
    retelling.check()
    assert retelling.corrected == retelling.told(NUMBERS.values) == STORY.replace("5%", "8%")
