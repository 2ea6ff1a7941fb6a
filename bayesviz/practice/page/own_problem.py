"""A lesson or a teacher's own problem as a question. Its story is told only if it agrees with its table."""

from dataclasses import dataclass, replace
from functools import cached_property

from bayesviz.bayes import Update
from bayesviz.lessons.built_in import GALLERY, LESSONS, LIBRARY, built_in
from bayesviz.practice.populating import populated
from bayesviz.practice.question import Question
from bayesviz.practice.retelling import filled
from bayesviz.practice.story_numbers import StoryNumbers
from bayesviz.scenario.byte_cache import cached
from bayesviz.scenario.link import Link
from bayesviz.scenario.scenario import Scenario

BYTES_A_QUESTION, BYTES_A_NUMBER = 50_000, 1000  # roughly, in memory, once it has been worked
TOO_MANY_TO_WORK = "A problem that a rule fills in has too many hypotheses to work by hand."
GROUP_AND_CLUES = "A question with several clues asks about one hypothesis, and this problem asks about a group."
AGAIN = "Now suppose that the same is seen a second time. Assume that the two are independent, given the hypothesis."


@dataclass(frozen=True)
class OwnProblem:
    link: Link

    @cached_property
    def update(self) -> Update:
        scenario = self.link.as_it_stands
        return scenario.asked_update(scenario.numbers)

    @property
    def size(self) -> int:
        """In bytes, roughly, of it or of its question."""
        numbers = len(self.link.numbers.cells()) + len(self.update.prior) * len(self.update.clues)
        return BYTES_A_QUESTION + BYTES_A_NUMBER * numbers + 4 * sum(map(len, self.link.params.values()))

    @property
    def story(self) -> str:
        """The teacher's own. A built-in one says "most" and "rare", so it is of no use with other numbers."""
        scenario, is_own = self.link.scenario, "s" in self.link.params and not self._built_in_with_its_story
        return scenario.in_plain_words(scenario.story) if is_own else ""

    @cached_property
    def in_doubt(self) -> bool:
        """Must the teacher look at their story before it is told?"""
        if not self.story:
            return False
        packed = Link.read(f"s={self.link.params['s']}&v=1", built_in(LESSONS[0]), LIBRARY).scenario
        return not (self._is_as_in(packed) and StoryNumbers(self.story, self.update).agrees)

    def question(self, checked: str | None) -> Question:
        """With the story that the teacher has `checked`, if they have."""
        scenario, kind = self.link.as_it_stands, self.link.scenario.kind
        if checked is None and any(map(self._is_as_in, self._built_in_with_its_story)):
            story = self.link.scenario.story
        else:
            told = checked if checked is not None else "" if self.in_doubt else self.story
            story = filled(StoryNumbers(told, self.update))
        question = Question.of(self.update, scenario.asked, scenario.wording, story, independent=kind.independent)
        spent = any(variable in scenario.once for variable, _ in scenario.observed)
        repeatable = kind.observable and not spent and not scenario.group
        return populated(replace(question, again=AGAIN * repeatable))

    @cached_property
    def _built_in_with_its_story(self) -> list[Scenario]:
        """The built-in problems that have its story."""
        return [home for home in map(built_in, (*LESSONS, *GALLERY)) if home.story == self.link.scenario.story]

    def _is_as_in(self, scenario: Scenario) -> bool:
        """Has it that scenario's numbers and evidence?"""
        now = self.update
        updates = (scenario.update(numbers) for numbers in (scenario.numbers, scenario.opening))
        return any((was.prior, was.likelihood) == (now.prior, now.likelihood) for was in updates)


@cached(16 * 10**6, lambda problem, query: problem.size + len(query))
def own_problem(query: str) -> OwnProblem:
    link = Link.read(query, built_in(LESSONS[0]), LIBRARY)
    if link.scenario.rule:
        raise ValueError(TOO_MANY_TO_WORK)
    if link.scenario.group and len(link.update.clues) > 1:
        raise ValueError(GROUP_AND_CLUES)
    return OwnProblem(link)
