"""A model or an update as a scenario, which is what the stage, files and links work on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, TypeAlias

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.live import N
from bayesviz.model import Model
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.scenario import Scenario, Teaching
from bayesviz.theorem.asking import Asked, read_ask
from bayesviz.theorem.rule import RuleModel, RuleTable

Shown: TypeAlias = Update | Model | Scenario


@dataclass(frozen=True, eq=False)
class FixedClues(Kind):
    """Clues that are no table of chances, such as densities. Only the prior can move."""

    clues: tuple[Clue, ...] = ()

    observable: ClassVar[bool] = False

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        return Update(numbers.prior, self.clues, check=False)


def scenario_of(shown: Shown, ask: Asked = None) -> Scenario:
    if isinstance(shown, Model):
        shown = Scenario(shown)
    elif isinstance(shown, Update):
        shown = _of_update(shown)
    elif not isinstance(shown, Scenario):
        raise ValueError("Give an Update, such as model.given(test='positive'), or a Model.")
    if ask is None:
        return shown
    return replace(shown, ask=read_ask(ask, shown.model.prior))


def _of_update(update: Update) -> Scenario:
    tables = {**update.evidence, **{clue.variable: clue.table for clue in update.clues}}
    observed = tuple((clue.variable, clue.outcome) for clue in update.clues)
    if rules := [table.rule for table in tables.values() if isinstance(table, RuleTable)]:
        return Scenario(RuleModel(rules[0]), observed)
    if any(clue.relative or clue.table != tables[clue.variable] for clue in update.clues):
        return Scenario(Model(update.prior), teaching=Teaching(kind=FixedClues(update.clues)))
    return Scenario(Model(update.prior, tables), observed)
