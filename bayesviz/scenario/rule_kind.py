"""A problem that a rule fills in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bayesviz.bayes import Observation, Update
from bayesviz.live import N
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem.rule import RuleModel


@dataclass(frozen=True)
class RuleKind(Kind):
    filled: RuleModel

    page = "bayesviz.stage.rule_page.RulePage"
    observable = False

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        return cast("Update[N]", self.filled.observe(observed))
