"""The questions that end a lesson, as its TOML has them under `[[lesson.questions]]`. `practice/` marks them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from pydantic import BaseModel

from bayesviz.bayes import Update
from bayesviz.exact import probability
from bayesviz.lessons.built_in import LIBRARY
from bayesviz.model import Model, echo
from bayesviz.scenario.as_typed import counted_model
from bayesviz.scenario.keys import Keys, Name, Prose, Seen, Shares, Table
from bayesviz.scenario.toml import read_toml


class ClosingQuestion(BaseModel):
    """It holds a problem and never an answer. The keys of the problem are those of a scenario file."""

    model_config = Keys.model_config

    text: Prose  # with a mark for each number, from `numbers`
    hint: Prose
    # One of FINDERS in practice/closing_answers.py, or the dotted name of a function from `given` to a WorkedChance.
    find: str = "posterior"
    given: dict[Name, int] = {}
    level: int | None = None  # the level of practice whose mistakes and working fit it, if that is 6 or 7
    population: Name = "cases"
    ask: str = ""
    prior: Shares = {}
    evidence: dict[Name, Table] = {}
    counts: dict[Name, dict[Name, dict[Name, int]]] = {}
    observed: Seen = {}
    echo: str = ""  # how often a second reading merely copies the one observed

    @property
    def numbers(self) -> dict[str, str]:
        """By mark: `prior sick`, `positive if sick`, `all sick` of counts, `echo`, and each name in `given`."""
        counted = [(outcome, row) for table in self.counts.values() for outcome, row in table.items()]
        rates = [(outcome, row) for table in self.evidence.values() for outcome, row in table.items()]
        return {
            **{f"prior {name}": text for name, text in self.prior.items()},
            **{f"{outcome} if {name}": text for outcome, row in rates for name, text in row.items()},
            **{f"{outcome} if {name}": f"{count:,}" for outcome, row in counted for name, count in row.items()},
            **{f"all {name}": f"{count:,}" for name, count in self.totals.items()},
            **{name: f"{count:,}" for name, count in self.given.items()},
            "echo": self.echo,
        }

    @property
    def totals(self) -> dict[str, int]:
        """How many of each hypothesis were counted."""
        rows = [row for table in self.counts.values() for row in table.values()]
        return {name: sum(row[name] for row in rows) for name in (rows[0] if rows else ())}

    @property
    def posed(self) -> str:
        return self.text.format_map(self.numbers)

    @property
    def key(self) -> str:
        """A browser keeps its answer under this, so a question that is rewritten is asked afresh."""
        return sha256(self.posed.encode()).hexdigest()[:8]

    @property
    def update(self) -> Update[Fraction]:
        counts = {
            variable: {outcome: {name: str(count) for name, count in row.items()} for outcome, row in table.items()}
            for variable, table in self.counts.items()
        }
        update = (counted_model(counts) if counts else Model(self.prior, self.evidence)).given(**self.observed)
        if not self.echo:
            return update
        return Update(update.prior, (*update.clues, echo(update.clues[0], probability(self.echo))))


class WorkedChance(NamedTuple):
    """The answer to a question that a lesson's own folder works out."""

    value: Fraction
    working: str
    mistakes: Mapping[str, tuple[Fraction, str]]  # by the name of a MistakeKind: what it gives, and what was done


@cache
def closing_questions(lesson: str) -> tuple[ClosingQuestion, ...]:
    keys = read_toml(LIBRARY.files[lesson].read_text("utf-8"))
    return tuple(map(ClosingQuestion.model_validate, keys.get("lesson", {}).get("questions", [])))
