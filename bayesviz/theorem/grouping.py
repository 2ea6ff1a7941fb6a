"""Groups the least likely hypotheses into one, and the weakest clues too, without changing the answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesviz.bayes import Clue, Update
from bayesviz.live import Number, log
from bayesviz.theorem.asking import merged, unused
from bayesviz.theorem.wording import clue_name

MOST_COLUMNS = 6
MOST_CLUES = 7


@dataclass(frozen=True)
class Grouping:
    """The hypotheses and clues that are shown one by one. The rest are shown as a group."""

    hypotheses: tuple[str, ...]
    clues: tuple[int, ...]

    @classmethod
    def of(cls, update: Update, asked: str) -> "Grouping":
        """Chosen on plain numbers; it can then be applied to live ones."""
        names, places = list(update.prior), range(len(update.clues))
        if len(names) > MOST_COLUMNS:
            ranked = sorted(names, key=lambda name: (name != asked, -update.log_joint[name]))
            names = [name for name in names if name in ranked[: MOST_COLUMNS - 1]]
        if len(places) <= MOST_CLUES:
            return cls(tuple(names), tuple(places))
        repeats = _repeats(update.clues)
        strongest = sorted(repeats, key=lambda same: -len(same) * _strength(update.clues[same[0]], names))
        kept = strongest if len(strongest) <= MOST_CLUES else strongest[: MOST_CLUES - 1]
        return cls(tuple(names), tuple(sorted(place for same in kept for place in same)))

    def apply(self, update: Update[Number]) -> Update[Number]:
        grouped = group_clues(update, self.clues)
        if len(update.clues) > MOST_CLUES:
            grouped = Update(
                update.prior, tuple(_merged(grouped, same) for same in _repeats(grouped.clues)), check=False
            )
        return _group_hypotheses(grouped, self.hypotheses)


def _repeats(clues: Sequence[Clue[Number]]) -> list[list[int]]:
    """The places of each distinct clue."""
    places: dict[tuple[str, str], list[int]] = {}
    for place, clue in enumerate(clues):
        places.setdefault((clue.variable, clue.outcome), []).append(place)
    return list(places.values())


def _merged(update: Update[Number], same: Sequence[int]) -> Clue[Number]:
    first = update.clues[same[0]]
    return _as_one(f"{clue_name(first)}, {len(same)} times", update, same) if len(same) > 1 else first


def _as_one(name: str, update: Update[Number], places: Sequence[int]) -> Clue[Number]:
    together = Update(update.prior, tuple(update.clues[place] for place in places), check=False)
    return Clue("", name, {name: together.likelihood}, any(clue.relative for clue in together.clues))


def _strength(clue: Clue, names: Sequence[str]) -> float:
    logs = [log(clue.likelihood[name]) for name in names]
    return max(logs) - min(logs) if any(clue.likelihood[name] for name in names) else float("inf")


def group_clues(update: Update[Number], kept: Sequence[int]) -> Update[Number]:
    rest = sorted(set(range(len(update.clues))).difference(kept))
    grouped = [_as_one(f"{len(rest)} other clues", update, rest)] if rest else []
    return Update(update.prior, (*(update.clues[place] for place in kept), *grouped), check=False)


def _group_hypotheses(update: Update[Number], kept: Sequence[str]) -> Update[Number]:
    if not (rest := [name for name in update.prior if name not in kept]):
        return update
    others = unused(f"{len(rest)} others", kept)
    return merged(update, rest, others, [*kept, others], whole_tables=has_few_outcomes(update))


def has_few_outcomes(update: Update[Number]) -> bool:
    """Is there one clue, with so few outcomes that a table can have a row for each?"""
    return len(update.clues) == 1 and 1 < len(update.clues[0].table) <= MOST_COLUMNS
