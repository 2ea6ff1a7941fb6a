"""A draft's cells read as a model, or as a fault that names its cell."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial

from bayesviz.editor.draft import Draft, Fault, Named, Offer, Outcome, Variable
from bayesviz.exact import MOST_CHARACTERS, amount, at_most, is_bare, quoted, typed_probability
from bayesviz.live import digits
from bayesviz.model import Model
from bayesviz.scenario import limits
from bayesviz.scenario.as_typed import (
    TEST_HYPOTHESES,
    TEST_OUTCOMES,
    TEST_VARIABLE,
    Typed,
    counted_model,
    in_full,
    is_bare_one,
)
from bayesviz.tables import are_weights

Places = dict[str, int]  # a name, and its place in the draft
TEST_CELLS = {"prior 0": "The prevalence", "rate 0 0 0": "The sensitivity", "rate 0 1 1": "The specificity"}
_count = partial(amount, counting=True)


def _places(parts: Sequence[Named], in_use: Callable[[int], bool], kind: str, cell: str) -> Places:
    """Rows and columns with nothing in them are passed over."""
    places: Places = {}
    for place, part in enumerate(parts):
        name = part.tidy_name
        if not name and in_use(place):
            raise Fault(f"{kind.capitalize()} {place + 1} needs a name.", f"{cell} {place}", unfinished=True)
        if name in places and (part.was == name) != (parts[places[name]].was == name):  # one is yet to be typed over
            old = place if part.was == name else places[name]
            raise Fault(
                f"Next, rename {kind} {old + 1}, which is still {quoted(name)}.", f"{cell} {old}", unfinished=True
            )
        if name in places:
            raise Fault(f"{quoted(name)} is the name of more than one {kind}.", f"{cell} {place}")
        if limits.is_too_long(name):
            raise Fault(f"{quoted(name)} is longer than {limits.NAME} characters.", f"{cell} {place}")
        if name:
            places[name] = place
    return places


def _any(texts: Iterable[str]) -> bool:
    return any(text.strip() for text in texts)


def is_percentage(text: str) -> bool:
    """Is it a chance written out of 100, as 80% and 80 are?"""
    try:
        return "%" in text or (is_bare(text) and amount(text) > 1)
    except ValueError:
        return False


@dataclass(frozen=True)
class Tables:
    draft: Draft

    def __post_init__(self) -> None:
        rows, clues = self.draft.hypotheses, self.draft.clues
        at_most(limits.HYPOTHESES, rows, "hypotheses")
        at_most(limits.VARIABLES, clues, "clues")
        at_most(limits.OUTCOMES, max((len(clue.outcomes) for clue in clues), default=0), "outcomes of a clue")
        at_most(limits.CELLS, len(rows) * sum(len(clue.outcomes) for clue in clues), "likelihoods")

    @cached_property
    def hypotheses(self) -> Places:
        rows = self.draft.hypotheses
        columns = [outcome.rates for clue in self.draft.clues for outcome in clue.outcomes]

        def in_use(row: int) -> bool:
            return _any([rows[row].prior, *(rates[row] for rates in columns)])

        if not (places := _places(rows, in_use, "hypothesis", "name")):
            raise Fault("Begin by naming a hypothesis.", "name 0", unfinished=True)
        return places

    @cached_property
    def clues(self) -> Places:
        clues = self.draft.clues

        def in_use(place: int) -> bool:
            return any(_any([outcome.name, *outcome.rates]) for outcome in clues[place].outcomes)

        return _places(clues, in_use, "clue", "clue")

    def outcomes(self, clue: int) -> Places:
        variable = self.draft.clues[clue]
        places = _places(variable.outcomes, lambda at: _any(variable.outcomes[at].rates), "outcome", f"outcome {clue}")
        if not places:
            raise Fault(f"Name an outcome of {quoted(variable.name)}.", f"outcome {clue} 0", unfinished=True)
        return places

    def cells_of(self, clue: int) -> list[str]:
        """The cells that are read together as one clue's numbers."""
        if self.draft.kind == "test":
            return list(TEST_CELLS)
        return [f"rate {clue} {at} {row}" for at in self.outcomes(clue).values() for row in self.hypotheses.values()]

    def has_percentages(self, clue: int) -> bool:
        return any(is_percentage(self.draft.text_in(cell)) for cell in self.cells_of(clue))

    @cached_property
    def weighted(self) -> bool:
        texts = [self.draft.hypotheses[row].prior for row in self.hypotheses.values()]
        return all(len(text) <= MOST_CHARACTERS for text in texts) and are_weights(texts)

    def _number(self, read: Callable[[str], Fraction], cell: str, what: str) -> Fraction:
        if not (text := self.draft.text_in(cell)).strip():
            raise Fault(f"{what} is empty.", cell, unfinished=True)
        try:
            return read(text)
        except ValueError as error:
            raise Fault(f"{what}: {error}", cell) from None

    def _chance(self, cell: str, what: str, *, one_is_doubtful: bool) -> Fraction:
        if one_is_doubtful and is_bare_one(text := self.draft.text_in(cell)):
            offers = [Offer(label=meant, draft=self.draft.with_texts({cell: meant})) for meant in ("1%", "100%")]
            raise Fault(f"{what} is {quoted(text)}: is that 1% or 100%?", cell, offers=offers)
        return self._number(typed_probability, cell, what)

    def _prior(self) -> dict[str, Fraction]:
        read = partial(self._number, _count) if self.weighted else partial(self._chance, one_is_doubtful=True)
        cells = {name: f"prior {row}" for name, row in self.hypotheses.items()}
        shares = {name: read(cell, f"The prior of {name}") for name, cell in cells.items()}
        limits.check_digits([shares])
        total = sum(shares.values(), Fraction())
        if not total:
            raise Fault("The priors total 0%, not 100%.", *cells.values())
        prior = {name: value / total for name, value in shares.items()}
        if total != 1 and not self.weighted:
            rescaled = self.draft.with_texts({cells[name]: in_full(value) for name, value in prior.items()})
            offers = [*self._balancing(shares), Offer(label="Rescale to 100%", draft=rescaled)]
            raise Fault(f"The priors total {digits.total(total)}, not 100%.", *cells.values(), offers=offers)
        return prior

    def _balancing(self, shares: Mapping[str, Fraction]) -> list[Offer]:
        """Of two priors, the one that was not typed last can become the rest."""
        names = {row: name for name, row in self.hypotheses.items()}
        if len(names) != 2 or self.draft.typed_prior not in names:
            return []
        rest = in_full(1 - shares[names.pop(self.draft.typed_prior)])
        [(row, name)] = names.items()
        return [Offer(label=f"Make {quoted(name)} {rest}", draft=self.draft.with_texts({f"prior {row}": rest}))]

    def _table(self, clue: int) -> dict[str, dict[str, Fraction]]:
        outcomes, doubtful = self.outcomes(clue), self.has_percentages(clue)
        rows = {name: self._row(clue, outcomes, name, doubtful=doubtful) for name in self.hypotheses}
        return {outcome: {name: row[outcome] for name, row in rows.items()} for outcome in outcomes}

    def _row(self, clue: int, outcomes: Places, hypothesis: str, *, doubtful: bool) -> dict[str, Fraction]:
        """One hypothesis's rates. An empty last one is whatever the others leave."""
        cells = {name: f"rate {clue} {place} {self.hypotheses[hypothesis]}" for name, place in outcomes.items()}
        *others, last = cells
        implied = bool(others) and not self.draft.text_in(cells[last]).strip()
        rates = {
            name: self._chance(cells[name], f"The chance of {quoted(name)} if {hypothesis}", one_is_doubtful=doubtful)
            for name in (others if implied else cells)
        }
        limits.check_digits([rates])
        if (total := sum(rates.values(), Fraction())) > 1:
            variable, offer = self.draft.clues[clue].tidy_name, _a_clue_each(self.draft, clue)
            message = f"The outcomes of {variable} total {digits.total(total)} under {hypothesis}, more than 100%."
            raise Fault(message, *cells.values(), offers=[offer])
        return rates | {last: 1 - total} if implied else rates

    def _diagnostic_test(self) -> Model:
        doubtful = self.has_percentages(0)
        prevalence, sensitivity, specificity = (
            self._chance(cell, what, one_is_doubtful=doubtful or cell == "prior 0") for cell, what in TEST_CELLS.items()
        )
        prior, *rates = (
            dict(zip(TEST_HYPOTHESES, row, strict=True))
            for row in [(prevalence, 1 - prevalence), (sensitivity, 1 - specificity), (1 - sensitivity, specificity)]
        )
        return Model(prior, {TEST_VARIABLE: dict(zip(TEST_OUTCOMES, rates, strict=True))})

    def _counted(self) -> Model:
        outcomes = self.outcomes(0)
        for name, row in self.hypotheses.items():
            cells = {f"rate 0 {at} {row}": f"The count of {quoted(of)} and {name}" for of, at in outcomes.items()}
            counts = {cell: self._number(_count, cell, what) for cell, what in cells.items()}
            limits.check_digits([counts])
            if not any(counts.values()):
                raise Fault(f"The counts of {name} are all 0, so its rates are unknown.", *cells)
        return counted_model(self.typed.evidence)

    def model(self) -> Model:
        if self.draft.kind != "tables":
            return self._counted() if self.draft.kind == "counts" else self._diagnostic_test()
        return Model(self._prior(), {name: self._table(clue) for name, clue in self.clues.items()})

    @cached_property
    def typed(self) -> Typed:
        def by_name(texts: Sequence[str]) -> Mapping[str, str]:
            return {name: texts[row].strip() for name, row in self.hypotheses.items()}

        evidence = {
            variable: {
                name: by_name(self.draft.clues[clue].outcomes[place].rates)
                for name, place in self.outcomes(clue).items()
            }
            for variable, clue in self.clues.items()
        }
        return Typed(self.draft.kind, by_name([row.prior for row in self.draft.hypotheses]), evidence)


def _a_clue_each(draft: Draft, clue: int) -> Offer:
    """For columns that are not outcomes of one clue, such as the words of a message: each becomes a yes or a no."""
    no = Outcome(name="no", rates=[""] * len(draft.hypotheses))
    apart = [
        Variable(name=outcome.name, outcomes=[Outcome(name="yes", rates=outcome.rates), no])
        for outcome in draft.clues[clue].outcomes
        if _any(outcome.rates)
    ]
    clues = [*draft.clues[:clue], *apart, *draft.clues[clue + 1 :]]
    return Offer(label="Make each a clue of its own", draft=draft.model_copy(update={"clues": clues}))
