"""A model with its story: a lesson, a classic from the gallery, or a visitor's own problem."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue, Shares, Table, Update
from bayesviz.learn import TextClassifier
from bayesviz.model import Model, Observation, echo
from bayesviz.present.wording import Wording
from bayesviz.scenarios.numbers import Numbers


@dataclass(frozen=True)
class Section:
    heading: str
    text: str = ""
    exhibit: str = ""
    rates: Mapping[str, Fraction] = field(default_factory=dict)  # an exhibit's own numbers


@dataclass(frozen=True)
class Corpus:
    """Labelled messages, whose counts stand in for a scenario's tables, and a new message to judge."""

    messages: tuple[tuple[str, str], ...]  # label, text
    message: str

    @cached_property
    def classifier(self) -> TextClassifier:
        labels, texts = zip(*self.messages, strict=True)
        return TextClassifier(texts, labels, model="presence", smoothing=0)

    @cached_property
    def model(self) -> Model:
        clues = self.classifier.clues(" ".join(self.classifier.vocabulary), 0)
        return Model(self.classifier.prior, {clue.variable: clue.table for clue in clues})


@dataclass(frozen=True)
class Teaching:
    """What a lesson adds to a problem."""

    summary: str = ""
    view: str = "areas"
    prior_label: str = ""  # what the story calls its prior, such as "prevalence"
    cases: Mapping[str, Shares] = field(default_factory=dict)  # priors to switch between
    steps: Mapping[str, str] = field(default_factory=dict)  # a walk-through's step -> a further sentence
    sections: tuple[Section, ...] = ()
    corpus: Corpus | None = None
    echo: bool = False  # the first clue is read again, and the second reading may merely copy it


@dataclass(frozen=True, eq=False)
class Scenario:
    model: Model
    observed: tuple[Observation, ...] = ()
    ask: str = ""
    title: str = ""
    story: str = ""
    credit: str = ""
    once: tuple[str, ...] = ()  # variables that cannot be observed a second time
    wording: Wording = field(default_factory=Wording)
    teaching: Teaching = field(default_factory=Teaching)

    def given(self, /, **observed: object) -> Update:
        """As `Model.given`."""
        return self.model.given(**observed)

    @property
    def asked(self) -> str:
        return self.ask or next(iter(self.model.prior))

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(self.model.prior, {} if self.teaching.corpus else self.model.evidence)

    def update(self, numbers: Numbers | None = None) -> Update:
        """The scenario's own question, on its own numbers or on moved ones, which may be live."""
        numbers, corpus = numbers or self.numbers, self.teaching.corpus
        if corpus:
            return Update(numbers.prior, corpus.classifier.clues(corpus.message, numbers.smoothing))
        clues = tuple(Clue(variable, outcome, numbers.evidence[variable]) for variable, outcome in self.observed)
        if self.teaching.echo:
            clues = (*clues, echo(clues[0], numbers.echo))
        return Update(numbers.prior, clues)

    def tables(self, numbers: Numbers) -> dict[str, Table]:
        """Those that are given, and those that are counted or derived."""
        return {**numbers.evidence, **{clue.variable: clue.table for clue in self.update(numbers).clues}}

    def with_numbers(self, numbers: Numbers) -> "Scenario":
        """The problem as it now stands, as plain tables with no lesson around it."""
        observed = tuple((clue.variable, clue.outcome) for clue in self.update(numbers).clues)
        teaching = self.teaching if not (self.teaching.corpus or self.teaching.echo) else Teaching()
        return replace(self, model=Model(numbers.prior, self.tables(numbers)), observed=observed, teaching=teaching)
