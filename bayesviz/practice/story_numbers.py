"""Which of a problem's numbers each number in its story could stand for, and whether the two plainly agree."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby

from bayesviz.bayes import Update
from bayesviz.exact import at_most
from bayesviz.practice.blanks import Blank, Values
from bayesviz.practice.lettered_numbers import LetteredNumber, lettered_numbers
from bayesviz.practice.mentions import Mention, mentions

MOST_MENTIONS = 40
MOST_MATCHED = 52  # of a problem's numbers; a story's counts are not sought among more
LEAST_ROUNDED = 10  # a smaller count must be exact
CLAUSE = 60  # characters to either side of a number
_BREAK = re.compile(r"[.,;:\d]|\band\b")


@dataclass(frozen=True)
class StoryNumbers:
    story: str
    update: Update

    @cached_property
    def givens(self) -> dict[str, LetteredNumber]:
        return {given.letter: given for given in lettered_numbers(self.update)}

    @cached_property
    def values(self) -> Values:
        return {letter: given.value for letter, given in self.givens.items()}

    @cached_property
    def priors(self) -> list[str]:
        return [letter for letter, given in self.givens.items() if not given.seen]

    @cached_property
    def meanings(self) -> dict[Mention, list[Blank]]:
        """Each number outside braces and names, in order, with the blanks that have its value."""
        found = [one for one in mentions(self._without_names) if not one.in_braces]
        at_most(MOST_MENTIONS, [one for one in found if one.text.lower() != "one"], "numbers in a story")
        at_most(5 * MOST_MENTIONS, found, "numbers in a story")
        numbers = [side for one in found for side in one.sides or [one]]
        counts = [one.count for one in numbers if one.count]
        population = self._population(counts)
        # "9 of 10" is two counts if the story counts with the 10 elsewhere, and otherwise one chance.
        groups = {population * prior for prior in self.update.prior.values()}
        shared = {one.count for one in found} | {one.sides[0].count for one in found if one.sides}
        wholes = shared - {0} | ({population, *groups} if groups & shared - {0} and len(counts) > 2 else set())

        def parted(one: Mention) -> Sequence[Mention]:
            is_tied = bool(one.sides) and one.sides[1].count in wholes
            return one.sides if is_tied and self._as_a_count(one.sides[0], numbers, population) else [one]

        found = [side for one in found for side in parted(one)]
        matched = {one: self._fitting(one, found, population) for one in found}
        is_counting = any(blank.size for one, blanks in matched.items() if one.count > 1 for blank in blanks)
        return {
            one: blanks
            for one, blanks in matched.items()
            if one.text.lower() != "one" or one.is_listed or (blanks and is_counting)
        }

    @cached_property
    def agrees(self) -> bool:
        """Is there nothing to ask? The story must give the table's numbers in the table's order, and no other chance.

        So a story is doubted once one of its numbers has been changed in the table, or two have changed places.
        """
        try:
            found = self.meanings
        except ValueError:
            return False
        if len(found) == 1 and all(one.is_bare and one.text.isalpha() for one in found):
            return True  # "Two cabs…"
        rows = [list(row) for _, row in groupby(self.givens, lambda letter: self.givens[letter].seen)]
        return self._follows(rows) or self._follows(rows[::-1])

    def untold(self, told: Iterable[str]) -> list[LetteredNumber]:
        """The numbers that these letters leave open. One prior follows from the others."""
        left = self.givens.keys() - set(told)
        if len(left.intersection(self.priors)) == 1:
            left -= set(self.priors)
        return [given for letter, given in self.givens.items() if letter in left]

    def choices(self, mention: Mention) -> list[Blank]:
        """What a teacher may say that it stands for. A chance that the table lacks may be one that the story lacks."""
        if self.meanings[mention] or mention.count or mention.value is None:
            return self.meanings[mention]
        told = (blanks[0].subject for blanks in self.meanings.values() if len(blanks) == 1)
        lacking = self.untold(told)[:MOST_MATCHED]
        return [Blank.of(factor) for one in lacking for factor in (one.letter, f"1-{one.letter}")[: 1 + bool(one.seen)]]

    def described(self, blank: Blank) -> str:
        """Such as "P(sick) × P(positive | sick) × 1,000"."""

        def factor(text: str, *, alone: bool) -> str:
            name = self.givens[text.removeprefix("1-")].name
            return name if not text.startswith("1-") else f"1 − {name}" if alone else f"(1 − {name})"

        if blank.subject:
            (factors,) = blank.terms
            shares = " × ".join(factor(one, alone=len(factors) == 1 and not blank.size) for one in factors)
        else:
            evidence = self.givens[blank.terms[0][-1].removeprefix("1-")]
            name = evidence.name.removesuffix(f" | {evidence.hypothesis})") + ")"
            shares = f"(1 − {name})" if blank.is_opposite else name
        return f"{shares} × {blank.size:,}" if blank.size else shares

    @property
    def _without_names(self) -> str:
        """The 1 of "Door 1" is no number of the story's."""
        names = {*self.update.prior, *(name for clue in self.update.clues for name in (clue.variable, clue.outcome))}
        numbered = [name for name in names if any(one.text != name for one in mentions(name))]
        if not numbered:
            return self.story
        either = "|".join(map(re.escape, sorted(numbered, key=len, reverse=True)))
        return re.sub(rf"(?i)(?<![\w.,])(?:{either})(?!\w|[.,]\d|\s?%)", lambda name: "_" * len(name[0]), self.story)

    @cached_property
    def _shares(self) -> dict[Blank, Fraction]:
        """All that a story may tell of: each number, its opposite, and their shares of the whole population."""
        opposed = [letter for letter, given in self.givens.items() if given.seen or len(self.priors) > 2]
        blanks = [Blank.of(factor) for factor in (*self.givens, *(f"1-{letter}" for letter in opposed))]
        for seen, row in groupby(self.givens.values(), lambda given: given.seen):
            letters = [given.letter for given in row]
            for sign in ("", "1-") if seen and len(self.givens) <= MOST_MATCHED else ():
                terms = tuple((prior, sign + letter) for prior, letter in zip(self.priors, letters, strict=True))
                blanks += [*(Blank.of(*term) for term in terms), Blank(terms)]
        return {blank: blank.share(self.values) for blank in blanks}

    def _population(self, counts: list[int]) -> int:
        """The total that the story splits by the priors, whether it gives that total or only its parts. Or else 0."""
        priors = [prior for prior in self.update.prior.values() if prior]
        largest = max(counts, default=0)
        if any(largest * prior in counts for prior in priors if prior < 1):
            return largest
        totals = (count / priors[0] for count in sorted(counts, reverse=True))
        found = (total for total in totals if Counter(total * prior for prior in priors) <= Counter(counts))
        return int(next((total for total in found if total != 100), 0))  # parts of 100 are percentages

    def _fitting(self, mention: Mention, found: Sequence[Mention], population: int) -> list[Blank]:
        counted = self._as_a_count(mention, found, population)
        return counted if counted and population else self._as_a_chance(mention) + counted

    def _as_a_chance(self, mention: Mention) -> list[Blank]:
        readings = [] if mention.count or mention.is_listed else [mention]
        if mention.is_bare and mention.value and (mention.is_listed or mention.text.lower() not in ("one", "two")):
            readings.append(replace(mention, value=mention.value / 100, percent="%"))
        return [blank for blank, share in self._shares.items() if any(one.states(share) for one in readings)]

    def _as_a_count(self, mention: Mention, found: Sequence[Mention], population: int) -> list[Blank]:
        """Out of the population if there is one, since a group's size may vary. If not, a rate out of any total."""
        if not (count := mention.count) or len(self.givens) > MOST_MATCHED:
            return []
        others = {other.count for other in found if other != mention and other.count}
        sums = {count + other for other in others}  # 30 red and 10 green
        exact, rounded, stated = [], [], {population, *others}
        for blank, share in self._shares.items():
            is_rate = len(blank.letters) == 1 and blank.subject not in self.priors
            if is_rate and population:
                continue
            above, below = share.as_integer_ratio()
            for size in [population] if population else sorted(others | sums if is_rate else others):
                error = abs(size * above - count * below)
                if not error:
                    exact.append(replace(blank, size=size))
                elif count >= LEAST_ROUNDED and size in stated and 2 * error < below:
                    rounded.append(replace(blank, size=size))
        return exact or rounded

    def _follows(self, rows: list[list[str]]) -> bool:
        """Gives each number of the story to the first row whose next number it is."""
        waiting, spare = [list(row) for row in rows], []
        told: dict[Mention, Blank] = {}
        for mention, blanks in self.meanings.items():
            fitting = ((row, blank) for row in waiting if row for blank in blanks if blank.subject == row[0])
            counted = {one.count for one, blank in told.items() if blank.size}  # "of these 20" repeats one
            if match := next((one for one in fitting if one[1].is_opposite == self._opposes(mention, one[1])), None):
                match[0].pop(0)
                told[mention] = match[1]
            elif not (mention.is_year or (mention.count and mention.count in counted)):
                spare.append(mention)
        sizes = {blank.size for blank in told.values()} - {0}
        if sizes and any(one.count and not blank.size for one, blank in told.items()):
            return False  # a count, or a percentage with no sign?
        is_complete = not self.untold(blank.subject for blank in told.values())
        if is_complete and not sizes:
            return all(one.count for one in spare)  # "Question 3"

        def follows_from_the_rest(mention: Mention) -> bool:
            return any(blank.size and (blank.is_opposite or not blank.subject) for blank in self.meanings[mention])

        return all(one.count in sizes or (is_complete and follows_from_the_rest(one)) for one in spare)

    def _opposes(self, mention: Mention, blank: Blank) -> bool:
        """Do the words beside a likelihood name a specificity, or the outcome that was not seen?"""
        if not (seen := self.givens[blank.subject].seen):
            return False
        before = _BREAK.split(self.story[max(mention.start - CLAUSE, 0) : mention.start])[-1]
        clause = f"{before} {_BREAK.split(self.story[mention.end : mention.end + CLAUSE])[0]}".lower()
        table = next(clue.table for clue in self.update.clues if clue.variable == seen[0])
        named = [outcome for outcome in table if outcome.lower() in clause]
        if len(table) == 2 and named:
            return max(named, key=len) != seen[1]
        return "specific" in clause and seen[1] == "positive"
