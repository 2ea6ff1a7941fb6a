"""What a problem asks about: one hypothesis, or a group of them such as "Mac or Linux"."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from bayesviz.bayes import Clue, Update
from bayesviz.exact import require
from bayesviz.live import N, share

Ask: TypeAlias = str | tuple[str, ...]  # a group has two names or more, in the order of the prior
Asked: TypeAlias = str | Sequence[str] | None  # as a program gives it
LONGEST_GROUP_NAME = 60
NOTHING_LEFT_OUT = "A group of all the hypotheses is certain. Leave at least one out."


def read_ask(ask: object, hypotheses: Collection[str]) -> Ask:
    """From a name, a list of names, or names with "or" between them.

    >>> read_ask("c or a", "abc"), read_ask(["b"], "abc")
    (('a', 'c'), 'b')
    """
    if isinstance(ask, str) or not isinstance(ask, Iterable):
        names = [str(ask)] if str(ask) in list(hypotheses) else str(ask).split(" or ")
    else:
        names = list(map(str, ask))
    for name in names or [""]:
        require(name, hypotheses, "hypothesis to ask about")
    group = tuple(filter(set(names).__contains__, hypotheses))
    if 1 < len(group) == len(hypotheses):
        raise ValueError(NOTHING_LEFT_OUT)
    return group if len(group) > 1 else group[0]


def name_of(ask: Ask, hypotheses: Collection[str]) -> str:
    """A group's name is none of the hypotheses'."""
    if isinstance(ask, str):
        return ask
    name = "{earlier} or {last}".format(earlier=", ".join(ask[:-1]), last=ask[-1])
    return unused(name if len(name) <= LONGEST_GROUP_NAME else f"one of the {len(ask)} chosen", hypotheses)


def unused(name: str, hypotheses: Collection[str]) -> str:
    while name in hypotheses:
        name += " together"
    return name


def as_asked(update: Update[N], ask: Ask) -> Update[N]:
    """The update in which a group that is asked about is one hypothesis, in the place of its first member."""
    if isinstance(ask, str):
        return update
    name = name_of(ask, update.prior)
    order = [name if one == ask[0] else one for one in update.prior if one not in ask[1:]]
    return merged(update, ask, name, order, whole_tables=True)


def merged(update: Update[N], members: Sequence[str], name: str, order: Sequence[str], whole_tables: bool) -> Update[N]:
    """With some hypotheses as one. Its rate for a clue is the share of it that the clue lets through, by then.

    Without `whole_tables`, a clue keeps only the outcome that was seen.
    """
    group = Update({one: update.prior[one] for one in members}, update.clues, check=False)

    def mixed(clue: Clue[N], before: Update[N], after: Update[N]) -> Clue[N]:
        def row(outcome: str) -> dict[str, N]:
            other = Update(before.joint, (Clue(clue.variable, outcome, clue.table),), check=False)
            rate = share((after if outcome == clue.outcome else other).total, before.total)
            return {one: rate if one == name else clue.table[outcome][one] for one in order}

        outcomes = clue.table if whole_tables else [clue.outcome]
        return Clue(clue.variable, clue.outcome, {outcome: row(outcome) for outcome in outcomes}, clue.relative)

    clues = tuple(mixed(clue, *span) for clue, span in zip(update.clues, pairwise(group.stages()), strict=True))
    prior = {one: group.after(0).total if one == name else update.prior[one] for one in order}
    return Update(prior, clues, check=False)
