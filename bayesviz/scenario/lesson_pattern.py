"""The pattern of a lesson whose kind holds numbers or words that a visitor can change."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol, Self, cast

from bayesviz.bayes import Shares, Table
from bayesviz.live import Number, digits
from bayesviz.model import Model
from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.pattern import Filling
from bayesviz.scenario.scenario import Scenario
from bayesviz.theorem.blank_wording import BlankWording
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.wording import Wording


class LiveModel(Model):
    """Its numbers may be live, so they are not checked."""

    def __init__(self, prior: Shares[Number], evidence: Mapping[str, Table[Number]]) -> None:
        self.prior, self.evidence = cast("dict", prior), cast("dict[str, Table]", evidence)


class _WorkedOut(Typed):
    """Nobody typed the rates that a kind works out, so the editor shows each as it stands."""

    def rates(self, variable: str, outcome: str, row: Shares) -> dict[str, str]:
        return {name: digits.typed(rate) for name, rate in row.items()}


class Outline(Hashable, Protocol):
    """All of a kind that its recording depends on."""

    def live_kind(self) -> Kind:
        """With inputs and blanks for the rest. It works out its own `model`."""


@dataclass(frozen=True)
class LessonPattern:
    outline: Outline
    grouping: Grouping
    prose: str  # all of the scenario's own text, by which two lessons of one kind differ
    scenario: Scenario = field(compare=False)

    @classmethod
    def of(cls, scenario: Scenario, grouping: Grouping, outline: Outline) -> Self:
        teaching = replace(scenario.teaching, kind=Kind())
        prose = (
            scenario.title,
            scenario.story,
            scenario.told,
            scenario.credit,
            scenario.asked,
            scenario.wording,
            teaching,
        )
        return cls(outline, grouping, repr(prose), scenario)

    def to_record(self) -> tuple[Scenario, Grouping]:
        scenario, kind = self.scenario, self.outline.live_kind()
        wording = BlankWording(scenario.wording.population, of_people=scenario.wording.counts_people)
        teaching = replace(scenario.teaching, kind=kind)
        model = cast("Model", kind.model)
        return replace(scenario, model=model, wording=wording, teaching=teaching, typed=_WorkedOut()), self.grouping


def lesson_filling(wording: Wording, words: Mapping[str, str], inputs: Mapping[str, Number]) -> Filling:
    """A kind's words and inputs, with those that a `LessonPattern` itself reads."""
    return Filling({"wording": wording, **words}, {"population": wording.size, **inputs})
