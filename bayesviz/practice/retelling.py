"""A story whose teacher has said what each of its numbers stands for, so that it can be told with other numbers."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.exact import quoted
from bayesviz.live import digits
from bayesviz.practice.blanks import Blank, Values
from bayesviz.practice.mentions import Mention, NotWhole, mentions
from bayesviz.practice.question import stated
from bayesviz.practice.story_numbers import StoryNumbers


@dataclass(frozen=True)
class Retelling:
    """Whatever was chosen, no number is left to vary while the story might be giving its old value."""

    numbers: StoryNumbers
    chosen: Mapping[Mention, Blank | None]  # none for a number that stays as it is

    def check(self) -> None:
        """Refuses a story that still has a number which the table no longer has."""
        numbers, sizes = self.numbers, {blank.size for blank in self.followed.values()}
        staying = [one for one, blank in self.chosen.items() if not blank]
        for mention, blank in self.chosen.items():
            if blank and blank.size and mention.count in sizes - {0, *(one.count for one in staying), blank.size}:
                raise ValueError(
                    f"Other numbers of the story are counted out of {quoted(mention.text)}, so it must stay as it is."
                )
        is_told_in_numbers = any(numbers.meanings.values())
        told, doubtful = set(self._subjects), []
        for mention in staying:
            if free := [blank.subject for blank in numbers.meanings[mention] if blank.subject not in told]:
                told.add(free[0])
            elif not (mention.is_year or (mention.count and (mention.count in sizes or not is_told_in_numbers))):
                doubtful.append(mention)
        if doubtful and (untold := numbers.untold(told)):
            stale = min(doubtful, key=lambda one: bool(one.count))  # a chance is likelier to be it than "gate 12"
            can_stand = Blank.of(untold[0].letter) in numbers.choices(stale)
            advice = f"Let it stand for {untold[0].name}, or correct the story" if can_stand else "Correct the story"
            raise ValueError(
                f"The story has {quoted(stale.text)}, but does not say that {untold[0].name} is "
                f"{stated(untold[0].value)}. {advice}, or give the table alone. A number that is not "
                f"about the problem can go in braces: {{{stale.text}}}."
            )

    @cached_property
    def followed(self) -> dict[Mention, Blank]:
        """The numbers that follow the table, with the blanks that the teacher wrote."""
        braced = (one for one in mentions(self.numbers.story) if one.in_braces and not _is_kept(one))
        written = {one: Blank.read(one.text, self.numbers.values) for one in braced}
        return written | {one: blank for one, blank in self.chosen.items() if blank}

    @cached_property
    def held(self) -> set[str]:
        """The letters that keep their values, since a number that stays may count them, or be the only word on them."""
        meanings, priors = self.numbers.meanings, self.numbers.priors
        staying = (blank for one, chosen in self.chosen.items() if not chosen for blank in meanings[one])
        unfollowed = (blank for blank in staying if blank.size or blank not in self.followed.values())
        letters = {letter for blank in unfollowed for letter in blank.letters}
        letters |= {blank.subject for rival, blank in self.ties if rival.subject == priors[-1]}
        return letters | set(priors) if priors[-1] in letters else letters

    @cached_property
    def ties(self) -> list[tuple[Blank, Blank]]:
        """Pairs that stay equal: "right 80% of the time" may give two likelihoods at once."""
        untold = {given.letter for given in self.numbers.untold(self._subjects)}
        priors = set(self.numbers.priors)  # "50% each" gives the last prior too
        return [
            (rival, blank)
            for mention, blank in self.chosen.items()
            for rival in self.numbers.meanings[mention]
            if blank and rival != blank and len(rival.letters) == 1 and rival.size == blank.size
            if rival.subject in untold or (blank.subject in priors and rival.subject in priors - self._subjects)
        ]

    def tied(self, values: Values) -> dict[str, Fraction]:
        """The values that follow from these by the `ties`."""
        shares = ((rival, blank.share(values)) for rival, blank in self.ties)
        return {rival.subject: 1 - share if rival.is_opposite else share for rival, share in shares}

    def allows(self, values: Values) -> bool:
        return all(rival.share(values) == blank.share(values) for rival, blank in self.ties) and all(
            values[letter] == self.numbers.values[letter] for letter in self.held
        )

    def told(self, values: Values) -> str:
        """The story with these numbers."""
        written = {one: self._written(one, blank, values) for one, blank in self.followed.items()}
        return _replaced(self.numbers.story, written)

    @property
    def corrected(self) -> str:
        """The story with the table's value for each number that was out of date, and all else as it was typed."""
        story, numbers = self.numbers.story, self.numbers
        for mention, blank in sorted(self.chosen.items(), key=lambda pair: -pair[0].start):
            if blank and not numbers.meanings[mention]:
                story = story[: mention.start] + self._written(mention, blank, numbers.values) + story[mention.end :]
        return story

    @cached_property
    def _subjects(self) -> set[str]:
        return {blank.subject for blank in self.followed.values()}

    def _written(self, mention: Mention, blank: Blank, values: Values) -> str:
        value, own = blank.value(values), blank.value(self.numbers.values)
        if blank.size:
            if not digits.is_integer(value):
                raise NotWhole
            return digits.count(value)
        if mention.in_braces:
            return stated(value)
        if not self.numbers.meanings[mention]:  # it is out of date
            return mention.with_chance(value, in_hundredths=mention.is_listed)
        in_hundredths = mention.is_bare and (bool(mention.count) or mention.is_listed or not mention.states(own))
        return mention.text if value == own else mention.with_chance(value, in_hundredths=in_hundredths)


def plain_meanings(numbers: StoryNumbers, varying: set[str]) -> dict[Mention, Blank | None]:
    """For when nobody can be asked. A number that could be two things, of which one varies, is refused."""
    chosen: dict[Mention, Blank | None] = {}
    for mention, blanks in numbers.meanings.items():
        if not any(blank.letters & varying for blank in blanks):
            chosen[mention] = None
        elif len(blanks) > 1 or blanks[0] in chosen.values():
            raise ValueError(
                f"In the story, {quoted(mention.text)} could be {' or '.join(map(str, blanks))}. Write what it is in "
                f"its place, or {{{mention.text}}} if it has nothing to do with the table."
            )
        else:
            chosen[mention] = blanks[0]
    return chosen


def filled(numbers: StoryNumbers) -> str:
    """A story with the problem's own numbers in its blanks. Other text in braces stays as it is."""
    written = {}
    for mention in mentions(numbers.story):
        with suppress(ValueError):
            if mention.in_braces:
                blank = Blank.read(mention.text, numbers.values)
                value = blank.value(numbers.values)
                written[mention] = digits.written(value) if blank.size else stated(value)
    return _replaced(numbers.story, written)


def _is_kept(mention: Mention) -> bool:
    """Is it a number in braces, which the teacher has marked as no part of the problem?"""
    inside = mention.text[1:-1]
    return mention.in_braces and any(one.text == inside for one in mentions(inside))


def _replaced(story: str, written: Mapping[Mention, str]) -> str:
    written = {one: one.text[1:-1] for one in mentions(story) if _is_kept(one)} | dict(written)
    pieces, done = [], 0
    for mention in sorted(written, key=lambda one: one.start):
        pieces += [story[done : mention.start], written[mention]]
        done = mention.end
    return "".join([*pieces, story[done:]])
