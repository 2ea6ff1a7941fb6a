"""The editor's cells (the data of `stage/web/draft.js`), as a model or as a fault that names its cell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bayesviz.exact import MOST_CHARACTERS, amount, at_most, quoted, typed_probability
from bayesviz.live import digits, share
from bayesviz.model import Model, are_weights
from bayesviz.scenarios import limits

Draft = Mapping[str, Any]
Named = list[tuple[int, str]]  # the place in the draft, and the name


class Fault(ValueError):
    """`cells` are the editor's names for its boxes."""

    def __init__(self, message: str, *cells: str, rescalable: bool = False) -> None:
        super().__init__(message)
        self.cells, self.rescalable = cells, rescalable


def read_box(read: Callable[[str], Fraction], text: str, what: str, cell: str) -> Fraction:
    if not text.strip():
        raise Fault(f"{what} is empty.", cell)
    try:
        return read(text)
    except ValueError as error:
        raise Fault(f"{what}: {error}", cell) from None


def _count(text: str) -> Fraction:
    return amount(text, counting=True)


def one_line(name: str) -> str:
    return " ".join(name.split())


def _named(items: Sequence[Draft], in_use: Callable[[int], bool], kind: str, cell: str) -> Named:
    """Rows and columns with nothing in them are passed over."""
    named: dict[str, int] = {}
    for place, item in enumerate(items):
        name = one_line(item["name"])
        if not name and in_use(place):
            raise Fault(f"{kind.capitalize()} {place + 1} needs a name.", f"{cell} {place}")
        if name in named:
            raise Fault(f"{quoted(name)} is the name of more than one {kind}.", f"{cell} {place}")
        if len(name) > limits.NAME:
            raise Fault(f"{quoted(name)} is longer than {limits.NAME} characters.", f"{cell} {place}")
        if name:
            named[name] = place
    return [(place, name) for name, place in named.items()]


@dataclass(frozen=True)
class Tables:
    draft: Draft

    def __post_init__(self) -> None:
        rows, clues = self.draft["hypotheses"], self.draft["clues"]
        at_most(limits.HYPOTHESES, rows, "hypotheses")
        at_most(limits.VARIABLES, clues, "clues")
        at_most(limits.OUTCOMES, max((len(clue["outcomes"]) for clue in clues), default=0), "outcomes of a clue")
        at_most(limits.CELLS, len(rows) * sum(len(clue["outcomes"]) for clue in clues), "likelihoods")

    def hypotheses(self) -> Named:
        rows, columns = (
            self.draft["hypotheses"],
            [outcome["rates"] for clue in self.draft["clues"] for outcome in clue["outcomes"]],
        )
        named = _named(
            rows, lambda row: _any([rows[row]["prior"], *(rates[row] for rates in columns)]), "hypothesis", "name"
        )
        if not named:
            raise Fault("Begin by naming a hypothesis.", "name 0")
        return named

    def clues(self) -> Named:
        clues = self.draft["clues"]

        def in_use(place: int) -> bool:
            return any(_any([outcome["name"], *outcome["rates"]]) for outcome in clues[place]["outcomes"])

        return _named(clues, in_use, "clue", "clue")

    def outcomes(self, clue: int) -> Named:
        outcomes = self.draft["clues"][clue]["outcomes"]
        named = _named(outcomes, lambda place: _any(outcomes[place]["rates"]), "outcome", f"outcome {clue}")
        if not named:
            raise Fault(f"Name an outcome of {quoted(self.draft['clues'][clue]['name'])}.", f"outcome {clue} 0")
        return named

    def priors(self) -> list[str]:
        return [self.draft["hypotheses"][row]["prior"] for row, _ in self.hypotheses()]

    def weighted(self) -> bool:
        return all(len(text) <= MOST_CHARACTERS for text in self.priors()) and are_weights(self.priors())

    def prior(self) -> dict[str, Fraction]:
        rows, read = self.hypotheses(), _count if self.weighted() else typed_probability
        typed = zip(rows, self.priors(), strict=True)
        shares = {name: read_box(read, text, f"The prior of {name}", f"prior {row}") for (row, name), text in typed}
        limits.check_digits([shares])
        total = sum(shares.values(), Fraction())
        if not total or not (total == 1 or self.weighted() or self.draft.get("rescale")):
            cells = (f"prior {row}" for row, _ in rows)
            raise Fault(f"The priors total {digits.total(total)}, not 100%.", *cells, rescalable=total > 0)
        return {name: value / total for name, value in shares.items()}

    def row(self, clue: int, outcomes: Named, row: int, hypothesis: str) -> dict[str, Fraction]:
        """One hypothesis's rates, or counts. Among rates, an empty last one is whatever the others leave."""
        texts = [self.draft["clues"][clue]["outcomes"][place]["rates"][row] for place, _ in outcomes]
        counting = self.draft["kind"] == "counts"
        implied = not counting and len(texts) > 1 and not texts[-1].strip()
        read, what = (_count, "The count of {} and {}") if counting else (typed_probability, "The chance of {} if {}")
        values = {
            name: read_box(read, text, what.format(quoted(name), hypothesis), f"rate {clue} {place} {row}")
            for (place, name), text in zip(outcomes, texts[:-1] if implied else texts, strict=False)
        }
        limits.check_digits([values])
        total = sum(values.values(), Fraction())
        if total > 1 and not counting:
            variable, cells = self.draft["clues"][clue]["name"], (f"rate {clue} {place} {row}" for place, _ in outcomes)
            raise Fault(
                f"The outcomes of {variable} total {digits.total(total)} under {hypothesis}, more than 100%.", *cells
            )
        return values | {outcomes[-1][1]: 1 - total} if implied else values

    def rows(self, clue: int) -> dict[str, dict[str, Fraction]]:
        outcomes = self.outcomes(clue)
        return {name: self.row(clue, outcomes, row, name) for row, name in self.hypotheses()}

    def model(self) -> Model:
        if self.draft["kind"] == "counts":
            return self._counted()
        return Model(self.prior(), {name: _by_outcome(self.rows(clue)) for clue, name in self.clues()})

    def _counted(self) -> Model:
        rows, variable = self.rows(0), one_line(self.draft["clues"][0]["name"]) or "result"
        sizes = {name: sum(row.values(), Fraction()) for name, row in rows.items()}
        for row, name in self.hypotheses():
            if not sizes[name]:
                raise Fault(f"The counts of {name} are all 0, so its rates are unknown.", f"name {row}")
        rates = {name: {outcome: count / sizes[name] for outcome, count in row.items()} for name, row in rows.items()}
        everyone = sum(sizes.values())
        return Model({name: share(size, everyone) for name, size in sizes.items()}, {variable: _by_outcome(rates)})

    def size(self) -> int:
        everyone = sum(sum(row.values()) for row in self.rows(0).values())
        return int(everyone) if everyone <= 10**6 and digits.is_integer(everyone) else 0


def _any(texts: Sequence[str]) -> bool:
    return any(text.strip() for text in texts)


def _by_outcome(rows: Mapping[str, Mapping[str, Fraction]]) -> dict[str, dict[str, Fraction]]:
    return {outcome: {name: row[outcome] for name, row in rows.items()} for outcome in next(iter(rows.values()))}
