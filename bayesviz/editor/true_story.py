"""A visitor's own story, for others to read. It must not state a number that has been changed since it was written."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bayesviz.bayes import Observation
from bayesviz.lessons.built_in import GALLERY, LESSONS, built_in
from bayesviz.practice.blanks import Blank, Values
from bayesviz.practice.mentions import Mention, NotWhole, mentions
from bayesviz.practice.retelling import filled
from bayesviz.practice.stale_numbers import Stale, stale_numbers
from bayesviz.practice.story_numbers import StoryNumbers
from bayesviz.scenario.byte_cache import ByteCache
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.rule import Rule

MOST_TRIED = 6  # outcomes
LEFT_OUT = "[…]"
WHY_LEFT_OUT = f"Numbers marked {LEFT_OUT} were not plainly those of the table, so go by the table."

_told: ByteCache[str] = ByteCache(4 * 10**6)  # by a shape's parameters, so that no scenario is kept alive


def with_true_story(link: Link) -> Link:
    """With the story that is presented, polled and shared, where that differs from the one that was typed."""
    if "s" not in link.params:
        return link
    if (told := _told.get(key := link.shape.params)) is None:
        told = _story_to_tell(link.scenario)
        _told.put(key, told, 500 + 4 * len(told) + sum(len(text) for _, text in key))
    if told == link.scenario.story:
        return link
    return replace(link, shape=replace(link.shape, scenario=replace(link.scenario, told=told)))


def _story_to_tell(scenario: Scenario) -> str:
    story = with_written(scenario.story, dict.fromkeys(stale := contradicted(scenario), LEFT_OUT))
    if "{" in story and not scenario.markdown:  # there, braces are TeX's
        story = filled(StoryNumbers(story, scenario.update()))
    return f"{story} {WHY_LEFT_OUT}" if stale else story


def contradicted(scenario: Scenario) -> Stale:
    """The story's numbers that the table contradicts, whichever of its outcomes the story tells of."""
    if scenario.teaching.story or not mentions(scenario.story) or _is_built_in(scenario.story):
        return {}
    if scenario.rule:
        stated = {side.value for one in mentions(scenario.story) for side in one.sides or [one]}
        is_told = all(int(outcome) in stated for _, outcome in scenario.observed)
        spare = _not_of_the_rule(scenario, scenario.rule)
        return {} if is_told else dict.fromkeys(one for one in spare if not one.in_braces)
    found = []
    for observed in _what_it_may_tell_of(scenario):
        found.append(stale_numbers(StoryNumbers(scenario.story, replace(scenario, observed=observed).update())))
        if not found[-1]:
            break
    return min(found, key=len)


def _what_it_may_tell_of(scenario: Scenario) -> list[tuple[Observation, ...]]:
    """A story stays true when something else is observed."""
    tables = scenario.model.evidence
    firsts = tuple((variable, next(iter(table))) for variable, table in tables.items())
    every = tuple((variable, outcome) for variable, table in tables.items() for outcome in table)
    singly = [(one,) for one in every[:MOST_TRIED]]
    return list(dict.fromkeys([firsts, scenario.observed or firsts, *singly, every[:MOST_TRIED]]))


def story_to_save(link: Link) -> str:
    """As the editor holds it, but a number that a slider has moved follows it, or is left out if in doubt."""
    scenario = link.scenario
    if link.numbers == scenario.numbers or _is_built_in(scenario.story):
        return scenario.story
    was, now = (StoryNumbers(scenario.story, update) for update in (scenario.update(), link.update))
    try:
        meanings = was.meanings
    except ValueError:  # too many numbers to match
        return scenario.story
    moved = (one for one, blanks in meanings.items() if any(b.value(was.values) != b.value(now.values) for b in blanks))
    return with_written(scenario.story, {one: _retold(one, meanings[one], was, now.values) for one in moved})


def story_to_hand_out(link: Link) -> str:
    """The table may also have been typed over, so a story that does not plainly agree with it loses its numbers."""
    scenario = link.scenario
    if _is_built_in(scenario.story):
        return scenario.story
    if scenario.rule:
        story = with_written(scenario.story, dict.fromkeys(_not_of_the_rule(scenario, scenario.rule), LEFT_OUT))
    elif (was := StoryNumbers(scenario.story, scenario.update())).agrees:
        story = story_to_save(link)
    elif StoryNumbers(scenario.story, link.update).agrees:
        story = scenario.story
    else:
        story = with_written(scenario.story, dict.fromkeys(_stated(was), LEFT_OUT))
    note = f"\n\n{WHY_LEFT_OUT}" if story.count(LEFT_OUT) > scenario.story.count(LEFT_OUT) else ""
    return (story if scenario.rule or scenario.markdown else filled(StoryNumbers(story, link.update))) + note


def _is_built_in(story: str) -> bool:
    """Such a story states no number."""
    return any(built_in(name).story == story for name in (*LESSONS, *GALLERY))


def _retold(mention: Mention, blanks: list[Blank], was: StoryNumbers, values: Values) -> str:
    value, *others = {blank.value(values) for blank in blanks}
    if others or not was.agrees:
        return LEFT_OUT
    if blanks[0].size:
        return f"{value.numerator:,}" if value.denominator == 1 else LEFT_OUT
    with suppress(NotWhole):
        in_hundredths = mention.is_bare and not mention.states(blanks[0].value(was.values))
        return mention.with_chance(value, in_hundredths=in_hundredths)
    return LEFT_OUT


def _stated(numbers: StoryNumbers) -> list[Mention]:
    try:
        found = list(numbers.meanings)
    except ValueError:
        found = list(mentions(numbers.story))
    return [one for one in found if not one.is_year and not one.in_braces]


def _not_of_the_rule(scenario: Scenario, rule: Rule) -> list[Mention]:
    seen = [int(outcome) for _, outcome in scenario.observed]
    own = {rule.first, rule.last, rule.step, rule.trials, len(seen), *seen, *(rule.trials - one for one in seen)}
    found = (side for one in mentions(scenario.story) for side in one.sides or [one])
    return [one for one in found if one.value not in own and not one.is_year and not one.text.isalpha()]


def with_written(story: str, written: Mapping[Mention, str]) -> str:
    for mention in sorted(written, key=lambda one: -one.start):
        story = story[: mention.start] + written[mention] + story[mention.end :]
    return story
