"""The numbers of a story that its table contradicts."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import TypeAlias

from bayesviz.practice.lettered_numbers import LetteredNumber
from bayesviz.practice.mentions import Mention
from bayesviz.practice.story_numbers import StoryNumbers

Stale: TypeAlias = dict[Mention, LetteredNumber | None]  # each with the table's number that it tells of, if plain


def stale_numbers(numbers: StoryNumbers) -> Stale:
    """A chance that the story gives by its opposite, as a specificity does, is not stale.

    >>> from bayesviz import Model
    >>> model = Model({"fruit": "2%", "clean": "98%"}, {"dog": {"barks": {"fruit": "90%", "clean": "20%"}}})
    >>> update = model.given(dog="barks")
    >>> stale = stale_numbers(StoryNumbers("At gate 12, 2% hold fruit. It barks at 90%, and 5% of the rest.", update))
    >>> {mention.text: given.name for mention, given in stale.items()}
    {'5%': 'P(barks | clean)'}
    """
    try:
        meanings = numbers.meanings
    except ValueError:  # too many numbers to match
        return {}
    if numbers.agrees:
        return {}
    found = [one for one in meanings if one.value is not None and not one.is_year]
    chances = [one for one in found if not one.count]
    tried = (_misfits(numbers, chances, order) for order in _orders(numbers) if len(order) == len(chances))
    readings = [misfits for misfits in tried if misfits is not None]
    if chances and readings:
        best = min(readings, key=len)
        rivals = [one for one in readings if len(one) == len(best) and one != best]
        if len(best) < len(chances):
            return dict.fromkeys(best) if rivals else dict(best)
    sizes = {blank.size for blanks in meanings.values() for blank in blanks} - {0}
    untold = numbers.untold(blank.subject for blanks in meanings.values() for blank in blanks)
    counts = [one for one in found if one.count and one.count not in sizes] if sizes and untold else []
    stale = [one for one in (*chances, *counts) if not meanings[one]]
    return dict.fromkeys(
        stale, untold[0] if len(stale) == len(untold) == 1 and not counts and len(chances) > 1 else None
    )


def _orders(numbers: StoryNumbers) -> Iterator[list[LetteredNumber]]:
    """The usual orders in which a story gives a table's numbers: row by row, or hypothesis by hypothesis."""
    priors, *rows = (list(row) for _, row in groupby(numbers.givens.values(), lambda given: given.seen))
    by_row = list(chain(*rows))
    for told in (priors, priors[:-1]):
        yield [*told, *by_row]
        yield [*by_row, *told]
    yield list(chain(*zip(priors, *rows, strict=True)))


def _misfits(
    numbers: StoryNumbers, chances: Sequence[Mention], order: Sequence[LetteredNumber]
) -> dict[Mention, LetteredNumber] | None:
    """None if the order would make a chance stand for a prior that the story has already settled."""

    def fits(mention: Mention, given: LetteredNumber) -> bool:
        meant = {blank.value(numbers.values) for blank in numbers.meanings[mention]}
        return bool(meant & {given.value, 1 - given.value})

    misfits = {mention: given for mention, given in zip(chances, order, strict=True) if not fits(mention, given)}
    lacking = numbers.untold(given.letter for given in order if given not in misfits.values())
    return misfits if all(given in lacking for given in misfits.values()) else None
