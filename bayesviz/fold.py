"""Fold the smallest hypotheses and the weakest clues together, without changing the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bayesviz.bayes import Clue, Update
from bayesviz.live import log, share

MOST_COLUMNS = 6
MOST_CLUES = 7


@dataclass(frozen=True)
class Fold:
    """Which hypotheses and clues keep a place of their own."""

    hypotheses: tuple[str, ...]
    clues: tuple[int, ...]

    @classmethod
    def of(cls, update: Update, asked: str) -> "Fold":
        """Chosen on plain numbers; it can then be applied to live ones."""
        names, places = list(update.prior), range(len(update.clues))
        if len(names) > MOST_COLUMNS:
            ranked = sorted(names, key=lambda name: (name != asked, -update.log_joint[name]))
            names = [name for name in names if name in ranked[: MOST_COLUMNS - 1]]
        if len(places) <= MOST_CLUES:
            return cls(tuple(names), tuple(places))
        strongest = sorted(places, key=lambda place: -_strength(update.clues[place], names))
        return cls(tuple(names), tuple(sorted(strongest[: MOST_CLUES - 1])))

    def apply(self, update: Update) -> Update:
        return _fold_hypotheses(fold_clues(update, self.clues), self.hypotheses)


def _strength(clue: Clue, names: Sequence[str]) -> float:
    logs = [log(clue.likelihood[name]) for name in names]
    return max(logs) - min(logs) if any(clue.likelihood[name] for name in names) else float("inf")


def fold_clues(update: Update, kept: Sequence[int]) -> Update:
    rest = tuple(clue for place, clue in enumerate(update.clues) if place not in kept)
    if not rest:
        return update
    name = f"{len(rest)} other clues"
    folded = Clue("", name, {name: Update(update.prior, rest).likelihood}, any(clue.relative for clue in rest))
    return Update(update.prior, (*(update.clues[place] for place in kept), folded))


def _fold_hypotheses(update: Update, kept: Sequence[str]) -> Update:
    rest = Update({name: prior for name, prior in update.prior.items() if name not in kept}, update.clues)
    if not rest.prior:
        return update
    others = f"{len(rest.prior)} others"
    while others in kept:
        others += " together"
    # The group's likelihood for a clue is the share of it that the clue lets through, after the earlier ones.
    totals = [rest.after(seen).total for seen in range(len(rest.clues) + 1)]

    def folded(clue: Clue, before: object, after: object) -> Clue:
        row = {name: clue.likelihood[name] for name in kept} | {others: share(after, before)}
        return Clue(clue.variable, clue.outcome, {clue.outcome: row}, clue.relative)

    clues = tuple(folded(clue, *span) for clue, span in zip(update.clues, pairwise(totals), strict=True))
    return Update({name: update.prior[name] for name in kept} | {others: totals[0]}, clues)
