"""Many versions of one problem, with numbers drawn from a teacher's ranges."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ceil, floor
from string import ascii_uppercase
from typing import TypeAlias

from bayesviz.bayes import Table, Update
from bayesviz.exact import at_most, probability
from bayesviz.live import digits, magnitude, share, ten
from bayesviz.practice.draw import Draw
from bayesviz.practice.generate import read_seed, whole_number
from bayesviz.practice.parts import parts
from bayesviz.practice.population import populated
from bayesviz.practice.question import Question, stated
from bayesviz.practice.rounding import are_apart
from bayesviz.practice.story_numbers import NotWhole, Values, rewritten, unchanged
from bayesviz.present.wording import clue_name

MOST_VERSIONS = 60
MOST_CLUES = 12
MOST_DRAWS = 1000
CANDIDATES_PER_VERSION = 3  # so that there are some to spare, when choosing those with different answers
LEAST_STEPS = 5  # in a range

Ranges: TypeAlias = Mapping[str, tuple[object, object]]  # letter -> least and greatest, as `probability` reads them


@dataclass(frozen=True)
class Given:
    """One of a problem's numbers: a prior, or the likelihood of something that was seen."""

    letter: str
    name: str
    value: Fraction
    hypothesis: str
    seen: tuple[str, str] | None = None  # variable and outcome; none for a prior
    is_rest: bool = False  # the last prior takes what the others leave

    @property
    def usual_range(self) -> tuple[Fraction, Fraction]:
        """A little to either side. A number that is no short decimal, such as a die's 1/6, is taken to be fixed."""
        room = min(self.value, 1 - self.value)
        if not (room and digits.is_integer(self.value * 10**6)):
            return self.value, self.value
        reach = min(room / 2, Fraction(1, 10))
        return self.value - reach, self.value + reach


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

    @cached_property
    def numbers(self) -> list[Given]:
        """Each has a letter, by which ranges and the story's blanks name it."""
        update = self.question.update
        at_most(MOST_CLUES, update.clues, "observations in a problem with versions")
        last = list(update.prior)[-1]
        found = [Given("", f"P({name})", prior, name, is_rest=name == last) for name, prior in update.prior.items()]
        clues = {(clue.variable, clue.outcome): clue for clue in update.clues}
        for seen, clue in clues.items():
            # Where every outcome was seen, the last one's likelihoods are what the others leave.
            if not (all((clue.variable, one) in clues for one in clue.table) and clue.outcome == list(clue.table)[-1]):
                evidence = clue_name(clue, update.clues)
                found += [
                    Given("", f"P({evidence} | {name})", rate, name, seen) for name, rate in clue.likelihood.items()
                ]
        at_most(len(ascii_uppercase), found, "numbers in a problem with versions")
        return [replace(given, letter=letter) for letter, given in zip(ascii_uppercase, found, strict=False)]

    @property
    def unchanged(self) -> list[str]:
        """The story's numbers that are the same in every version, though they are none of the problem's."""
        return unchanged(self.story, self._own)

    def versions(self, ranges: Ranges, count: int | str, seed: int | str = 0) -> list[Question]:
        """Fair questions, all different, and with different answers where the ranges allow.

        A number with no range keeps its value. The same arguments always give the same versions.
        """
        count = whole_number(count, "number of versions", 1, MOST_VERSIONS)
        distinct: list[Question] = []
        spare: list[Question] = []
        for question in self._fair_questions(self._options(ranges), Draw(str(read_seed(seed)))):
            (distinct if all(are_apart(question.answer, one.answer) for one in distinct) else spare).append(question)
            if len(distinct) == count or len(distinct) + len(spare) == count * CANDIDATES_PER_VERSION:
                break
        if (found := len(distinct) + len(spare)) < count:
            raise ValueError(
                f"These ranges gave only {found} of {count} fair versions. Widen them, or ask for fewer. In a fair "
                "version the probabilities add up, the story’s counts are whole, and no usual mistake looks right."
            )
        return [*distinct, *spare][:count]

    @cached_property
    def _own(self) -> Values:
        return {given.letter: given.value for given in self.numbers}

    def _options(self, ranges: Ranges) -> dict[str, tuple[Fraction, range]]:
        """For each number that varies, a round step and the multiples of it that are in its range."""
        known = {given.letter: given for given in self.numbers if not given.is_rest}
        options = {}
        for letter, ends in ranges.items():
            if letter not in known:
                raise ValueError(f"{letter} is not a number that can have a range. Those are {', '.join(known)}.")
            low, high = map(probability, ends)
            if low > high:
                raise ValueError(f"The range of {known[letter].name} runs backwards: {stated(low)} to {stated(high)}.")
            step = ten(magnitude((high - low) / LEAST_STEPS))
            options[letter] = (
                (step, range(ceil(low / step), floor(high / step) + 1)) if low < high else (low, range(1, 2))
            )
        return options

    def _fair_questions(self, options: Mapping[str, tuple[Fraction, range]], draw: Draw) -> Iterator[Question]:
        told_apart, tried = _told_apart(self.question), set()
        for attempt in range(MOST_DRAWS):
            drawn = {key: step * draw.of(attempt, key).pick(steps) for key, (step, steps) in options.items()}
            if (numbers := tuple(drawn.values())) not in tried:
                tried.add(numbers)
                with suppress(NotWhole):
                    question = self._version({**self._own, **drawn})
                    if question and _told_apart(question) >= told_apart:
                        yield question

    def _version(self, values: dict[str, Fraction]) -> Question | None:
        """None if these numbers make no problem, or one whose answer is certain."""
        *others, rest = priors = [given for given in self.numbers if not given.seen]
        values[rest.letter] = 1 - sum((values[given.letter] for given in others), Fraction())
        own = self.question
        clues = tuple(replace(clue, table=self._table(clue.variable, clue.table, values)) for clue in own.update.clues)
        update = Update({given.hypothesis: values[given.letter] for given in priors}, clues)
        rates = (rate for clue in clues for row in clue.table.values() for rate in row.values())
        if (
            any(chance < 0 for chance in (values[rest.letter], *rates))
            or not 0 < update.joint[own.asked] < update.total
        ):
            return None
        story = rewritten(self.story, self._own, values)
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
