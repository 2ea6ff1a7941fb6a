"""Questions from seeds.

A seed's question depends on the stories, the tellings and on which numbers `_is_fair` lets through, and so on the
list of mistakes. Teachers' links rely on all of these: a test pins the outcome.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count
from typing import Any, TypeAlias

from bayesviz.practice import conditional_telling, diagnostic_telling, telling
from bayesviz.practice.draw import Draw
from bayesviz.practice.mistakes import mistakes
from bayesviz.practice.populating import populated, population
from bayesviz.practice.question import LEVELS, Question
from bayesviz.practice.rounding import are_apart
from bayesviz.practice.stories import DIAGNOSES, LABELLINGS, NEGATIVE, POSITIVE, SCREENINGS, SORTINGS, SURVEYS
from bayesviz.practice.story import DiagnosisStory, Result, Story
from bayesviz.theorem.whole_numbers import whole_number

LARGEST_SEED = 999_999
MIXED_LEVELS = (1, 2, 3, 4, 5)  # those that a seed picks from; links rely on it
TRIES_PER_STORY = 12
LEAST_ANSWER, GREATEST_ANSWER = Fraction(3, 100), Fraction(97, 100)

Telling: TypeAlias = tuple[Callable[[Any, Draw], Question], Sequence[Story]]  # a way to tell, and its stories


def _for_either_result(*ways: Callable[[Result, DiagnosisStory, Draw], Question]) -> list[Telling]:
    return [(partial(way, result), DIAGNOSES) for way in ways for result in (POSITIVE, NEGATIVE)]


_REPEATABLE = [story for story in SCREENINGS if story.again]
TELLINGS: dict[int, list[Telling]] = {
    1: [(telling.in_counts, SCREENINGS)],
    2: [(telling.in_percentages, SCREENINGS)],
    3: [(telling.among_many, SORTINGS)],
    4: [(telling.negative, SCREENINGS), (telling.repeated, _REPEATABLE), (telling.conflicting, _REPEATABLE)],
    5: [(telling.from_table, LABELLINGS)],
    6: _for_either_result(
        diagnostic_telling.from_rates, diagnostic_telling.from_study, diagnostic_telling.from_chosen_cases
    ),
    7: _for_either_result(diagnostic_telling.ratio_from_rates, diagnostic_telling.from_ratio),
    8: [(conditional_telling.in_a_table, SCREENINGS)],
    9: [(conditional_telling.in_a_tree, SCREENINGS)],
    10: [(conditional_telling.in_total, stories) for stories in (SCREENINGS, SORTINGS)],
    11: [(partial(conditional_telling.from_survey, independent), SURVEYS) for independent in (True, False)],
}


def read_seed(seed: int | str) -> int:
    return whole_number(seed, "The seed", 0, LARGEST_SEED)


def read_level(level: int | str | None) -> int | None:
    return None if level in (None, "", "mixed") else whole_number(level, "The level", min(LEVELS), max(LEVELS))


def generate(seed: int | str, level: int | str | None = None) -> Question:
    """The question of a seed. Without a level, the seed picks one."""
    seed = read_seed(seed)
    level = read_level(level) or Draw(str(seed)).of("level").pick(MIXED_LEVELS)
    return populated(next(filter(_is_fair, _candidates(seed, level))))


def _candidates(seed: int, level: int) -> Iterator[Question]:
    draw = Draw(str(seed)).of(level)
    tell, stories = draw.of("telling").pick(TELLINGS[level])
    # Each story draws its own place in the queue. A new one would come first for some seeds, and change old links.
    queue = sorted(stories, key=lambda story: draw.of(story.name).number)
    for attempt in count():
        story = queue[attempt // TRIES_PER_STORY % len(queue)]
        yield replace(tell(story, draw.of(story.name, attempt)), seed=seed, level=level, story=story.name)


def _is_fair(question: Question) -> bool:
    """Has it one winner, counts that are whole, and an answer that no known mistake comes near?"""
    return (
        LEAST_ANSWER <= question.answer <= GREATEST_ANSWER
        and len(question.winners) == 1
        and _counts_are_whole(question)
        and all(are_apart(mistake.value, question.answer) for mistake in mistakes(question))
    )


def _counts_are_whole(question: Question) -> bool:
    """Are the counts that the story gives whole, and more than 1? It speaks of them in the plural."""
    size = question.wording.size
    return not size or (population(question) == size and size * min(question.update.joint.values()) > 1)
