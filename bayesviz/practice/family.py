"""Many versions of one problem, with numbers drawn from a teacher's ranges."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ceil, floor
from typing import TypeAlias

from bayesviz.bayes import Table, Update
from bayesviz.exact import at_most, probability
from bayesviz.live import magnitude, share, ten
from bayesviz.practice.blanks import Blank, Values
from bayesviz.practice.draw import Draw
from bayesviz.practice.generate import read_seed
from bayesviz.practice.lettered_numbers import LetteredNumber, lettered_numbers
from bayesviz.practice.mentions import Mention, NotWhole
from bayesviz.practice.parts import parts
from bayesviz.practice.populating import populated
from bayesviz.practice.question import Question, stated
from bayesviz.practice.reporting import Report
from bayesviz.practice.retelling import Retelling, plain_meanings
from bayesviz.practice.rounding import are_apart
from bayesviz.practice.story_numbers import StoryNumbers
from bayesviz.theorem.whole_numbers import whole_number

MOST_VERSIONS = 60
MOST_CLUES = 12
MOST_NUMBERS = 26
MOST_DRAWS = 1000  # of round numbers, and then as many of fitted ones
MOST_FITTED = 300  # once so many draws have made a problem, fitted numbers would not help
CANDIDATES_PER_VERSION = 3  # so that there are some to spare, when choosing those with different answers
LEAST_STEPS = 5  # in a range

Ranges: TypeAlias = Mapping[str, tuple[object, object]]  # letter -> least and greatest, as `probability` reads them
Options: TypeAlias = Mapping[str, tuple[Fraction, range]]  # letter -> a round step, and its multiples that are in range


@dataclass(frozen=True)
class Family:
    """A question, and the story that it was made with.

    >>> from bayesviz import Model
    >>> test = Model({"sick": "2%", "well": "98%"}, {"test": {"positive": {"sick": "90%", "well": "5%"}}})
    >>> family = Family(Question.of(test.given(test="positive"), "sick"), "Screening", "2% of people are sick.")
    >>> family.versions({"A": ("3%", "4%")}, 2, seed=1)[0].facts.split(" The table")[0]
    '3.2% of people are sick.'
    """

    question: Question
    title: str
    story: str = ""
    meanings: Mapping[Mention, Blank | None] | None = None  # what the teacher says that the story's numbers stand for

    @cached_property
    def numbers(self) -> list[LetteredNumber]:
        """Each has a letter, by which ranges and the story's blanks name it."""
        update = self.question.update
        at_most(MOST_CLUES, update.clues, "observations in a problem with versions")
        at_most(MOST_NUMBERS, numbers := lettered_numbers(update), "numbers in a problem with versions")
        return numbers

    @cached_property
    def retelling(self) -> Retelling:
        retelling = Retelling(StoryNumbers(self.story, self.question.update), self.meanings or {})
        retelling.check()
        return retelling

    def versions(
        self, ranges: Ranges, count: int | str, seed: int | str = 0, *, progress: Report | None = None
    ) -> list[Question]:
        """Fair questions, all different, and with different answers where the ranges allow.

        A number with no range keeps its value. The same arguments always give the same versions.
        """
        if self.meanings is None:
            numbers = StoryNumbers(self.story, self.question.update)
            varying = {*ranges, *numbers.priors[-1:] * bool(ranges.keys() & numbers.priors)}
            return replace(self, meanings=plain_meanings(numbers, varying)).versions(
                ranges, count, seed, progress=progress
            )
        count = whole_number(count, "The number of versions", 1, MOST_VERSIONS)
        distinct: list[Question] = []
        spare: list[Question] = []
        answers: list[Fraction] = []  # of the distinct ones, in order: a new one can clash only with its neighbours
        for question in self._fair_questions(self._options(ranges), Draw(str(read_seed(seed)))):
            place = bisect(answers, question.answer)
            if all(are_apart(question.answer, other) for other in answers[max(place - 1, 0) : place + 1]):
                distinct.append(question)
                answers.insert(place, question.answer)
            else:
                spare.append(question)
            done = max(len(distinct), (len(distinct) + len(spare)) // CANDIDATES_PER_VERSION)
            if progress:
                progress(done, count)
            if done == count:
                break
        if (found := len(distinct) + len(spare)) < count:
            raise ValueError(
                f"These ranges gave only {found} of {count} fair versions. Widen them, or ask for fewer. In a fair "
                "version the probabilities add up, the story’s counts are whole, and no usual mistake looks right."
            )
        return [*distinct, *spare][:count]

    def _options(self, ranges: Ranges) -> Options:
        known = {given.letter: given for given in self.numbers if not given.is_rest}
        options = {}
        for letter, ends in ranges.items():
            if letter not in known:
                raise ValueError(f"{letter} is not a number that can have a range. Those are {', '.join(known)}.")
            given, (low, high) = known[letter], map(probability, ends)
            if low > high:
                raise ValueError(f"The range of {given.name} runs backwards: {stated(low)} to {stated(high)}.")
            if given.is_in_its_name and not low == high == given.value:
                raise ValueError(f"{given.name} cannot vary, since the name of its hypothesis gives it.")
            step = ten(magnitude((high - low) / LEAST_STEPS))
            options[letter] = (
                (step, range(ceil(low / step), floor(high / step) + 1)) if low < high else (low, range(1, 2))
            )
        return {letter: options[letter] for letter in known if letter in options.keys() - self.retelling.held}

    def _fair_questions(self, options: Options, draw: Draw) -> Iterator[Question]:
        told_apart, tried, posed = _told_apart(self.question), set(), 0
        for attempt in range(2 * MOST_DRAWS):
            if (fitted := attempt >= MOST_DRAWS) and posed >= MOST_FITTED:
                return
            with suppress(NotWhole):
                values = self._drawn(options, draw.of(attempt), fitted=fitted)
                if (numbers := tuple(values.values())) not in tried:
                    tried.add(numbers)
                    question = self._version(values)
                    posed += bool(question)
                    if question and _told_apart(question) >= told_apart:
                        yield question

    def _drawn(self, options: Options, draw: Draw, *, fitted: bool) -> Values:
        """Round numbers seldom suit a story in counts, or leave room for the last prior. `fitted` ones are made to."""
        *others, rest = self.retelling.numbers.priors
        values = dict(self.retelling.numbers.values)

        def with_rest() -> dict[str, Fraction]:
            return values | {rest: 1 - sum((values[letter] for letter in others), Fraction())}

        values |= {letter: step * steps[0] for letter, (step, steps) in options.items()}
        for letter, (step, steps) in options.items():
            low, high = step * steps[0], step * steps[-1]
            if fitted:
                high = min(high, low + with_rest()[rest]) if letter in others else high
                step = self._counting_step(letter, with_rest()) or step
            if low < high and (steps := range(ceil(low / step), floor(high / step) + 1)):
                values[letter] = step * draw.of(letter).pick(steps)
        values |= self.retelling.tied(with_rest())
        return with_rest()

    def _counting_step(self, letter: str, values: Values) -> Fraction | None:
        """What one individual adds to this number, if the story gives it as a count."""
        counts = (blank for blank in self.retelling.followed.values() if blank.size and blank.subject == letter)
        groups = (blank.value({**values, letter: Fraction(not blank.is_opposite)}) for blank in counts)
        return next((1 / group for group in groups if group > 0), None)

    def _version(self, values: Values) -> Question | None:
        """None if these numbers make no problem, one whose answer is certain, or one that the story cannot tell."""
        if min(values.values()) < 0 or not self.retelling.allows(values):
            return None
        story, own = self.retelling.told(values), self.question
        clues = tuple(replace(clue, table=self._table(clue.variable, clue.table, values)) for clue in own.update.clues)
        if any(rate < 0 for clue in clues for row in clue.table.values() for rate in row.values()):
            return None
        update = Update({given.hypothesis: values[given.letter] for given in self.numbers if not given.seen}, clues)
        if not 0 < update.joint[own.asked] < update.total:
            return None
        question = Question.of(update, own.asked, own.wording, story, independent=own.independent)
        return populated(replace(question, again=own.again, in_parts=own.in_parts, family=self.title or "Versions"))

    def _table(self, variable: str, own: Table, values: Values) -> Table:
        """With the drawn likelihoods. The other outcomes share what is left, in their old proportions."""
        drawn: dict[str, dict[str, Fraction]] = {}
        for given in self.numbers:
            if given.seen and given.seen[0] == variable:
                drawn.setdefault(given.seen[1], {})[given.hypothesis] = values[given.letter]
        others = [outcome for outcome in own if outcome not in drawn]

        def rate(outcome: str, name: str) -> Fraction:
            left, before = 1 - sum(row[name] for row in drawn.values()), sum(own[other][name] for other in others)
            return left * (share(own[outcome][name], before) if before else Fraction(1, len(others)))

        return {
            outcome: drawn.get(outcome) or {name: rate(outcome, name) for name in row} for outcome, row in own.items()
        }


def _told_apart(question: Question) -> set[tuple[int, str]]:
    """The mistakes that give a clearly wrong answer. A fair version hides none that the teacher's own numbers show."""
    return {
        (place, mistake.sentence)
        for place, part in enumerate(parts(question))
        for mistake in part.mistakes
        if are_apart(mistake.value, part.value)
    }
