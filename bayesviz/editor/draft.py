"""What has been typed into the editor, all as text, and what the editor can be told about it."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, ValidationError

from bayesviz.scenario.as_typed import Form
from bayesviz.scenario.rules import RuleKeys
from bayesviz.scenario.schema import Step


class Named(BaseModel):
    name: str = ""
    was: str = ""  # its name in the scenario that is being edited, so that renaming loses nothing

    @property
    def tidy_name(self) -> str:
        return one_line(self.name)


class Hypothesis(Named):
    prior: str = ""
    typed: str = ""  # the prior as the visitor last typed it. While it stands, nothing overwrites it


class Outcome(Named):
    rates: list[str]  # or counts: one for each hypothesis


class Variable(Named):
    outcomes: list[Outcome]
    repeats: bool = False  # has the visitor lifted a limit of one observation?


class RuleDraft(RuleKeys):
    """A field's cell is called "rule FIELD"."""

    seen: str = ""


class Draft(BaseModel):
    """The data of `web/draft.js`. A number's cell is called "prior ROW" or "rate CLUE OUTCOME ROW"."""

    kind: Form = "tables"
    title: str = ""
    story: str = ""
    population: str = ""
    hypotheses: list[Hypothesis]
    clues: list[Variable]
    rule: RuleDraft | None = None  # in place of the hypotheses and clues
    steps: dict[Step, str] = {}  # sentences for the walk-through, over any that the scenario has
    markdown: bool | None = None  # if None, as the scenario has it
    typed_prior: int | None = None  # the row of the prior that was typed last

    @classmethod
    def read(cls, sent: object) -> Self:
        try:
            draft = cls.model_validate(sent)
        except ValidationError:
            raise ValueError("The table holds something that is not text.") from None
        if any(len(outcome.rates) != len(draft.hypotheses) for clue in draft.clues for outcome in clue.outcomes):
            raise ValueError("The table’s columns differ in length.")
        shape = len(draft.hypotheses), *(len(clue.outcomes) for clue in draft.clues)
        if (draft.kind == "test" and shape != (2, 2)) or (draft.kind == "counts" and len(draft.clues) != 1):
            raise ValueError("The table does not fit its form.")
        if draft.kind == "rule" and not draft.rule:
            raise ValueError("The table does not fit its form.")
        return draft

    def text_in(self, cell: str) -> str:
        match [int(place) for place in cell.split()[1:]]:
            case [clue, outcome, row]:
                return self.clues[clue].outcomes[outcome].rates[row]
            case places:
                return self.hypotheses[places[0]].prior

    def with_texts(self, texts: dict[str, str]) -> Self:
        """A copy with other texts in some cells."""
        draft = self.model_copy(deep=True, update={"typed_prior": None})
        for cell, text in texts.items():
            match [int(place) for place in cell.split()[1:]]:
                case [clue, outcome, row]:
                    draft.clues[clue].outcomes[outcome].rates[row] = text
                case places:
                    draft.hypotheses[places[0]].prior = text
                    draft.typed_prior = places[0] if len(texts) == 1 else None
        return draft


class Offer(BaseModel):
    """A button that puts another draft in the editor, with what to say and offer once it is there."""

    label: str
    draft: Draft
    message: str = ""
    offers: list["Offer"] = []


class Fault(ValueError):
    """Why a draft is no problem yet, and in which cells. One that is only `unfinished` is told with no alarm."""

    def __init__(self, message: str, *cells: str, offers: Sequence[Offer] = (), unfinished: bool = False) -> None:
        super().__init__(message)
        self.cells, self.offers, self.unfinished = cells, offers, unfinished


def one_line(name: str) -> str:
    return " ".join(name.split())
