"""A model with its story: a lesson, a classic from the gallery, or a visitor's own problem."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Observation, Shares, ShownInNotebooks, Table, Update, summary
from bayesviz.exact import quoted
from bayesviz.live import N
from bayesviz.model import Model
from bayesviz.scenario.as_typed import Typed, counted_size
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.rule_kind import RuleKind
from bayesviz.scenario.setting import Derived
from bayesviz.theorem.asking import Ask, as_asked, name_of
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.rule import Rule, RuleModel
from bayesviz.theorem.wording import Wording


@dataclass(frozen=True)
class Section:
    heading: str
    text: str = ""
    exhibit: str = ""
    rates: Mapping[str, Fraction] = field(default_factory=dict)  # an exhibit's own numbers


@dataclass(frozen=True)
class Teaching:
    """What a lesson adds to a problem."""

    summary: str = ""
    view: str = "areas"
    prior_label: str = ""  # what the story calls its prior, such as "prevalence"
    cases: Mapping[str, Shares] = field(default_factory=dict)  # priors to switch between
    steps: Mapping[str, str] = field(default_factory=dict)  # a walk-through's step -> a further sentence
    sections: tuple[Section, ...] = ()
    kind: Kind = field(default_factory=Kind)
    story: str = ""  # the scenario's story with marks for its numbers, so that they follow the sliders
    tabs: tuple[str, ...] = ()  # the views that have a tab of their own; the others are under "More"


@dataclass(frozen=True, eq=False, repr=False)
class Scenario(ShownInNotebooks):
    model: Model
    observed: tuple[Observation, ...] = ()
    ask: Ask = ""
    title: str = ""
    story: str = ""
    credit: str = ""
    once: tuple[str, ...] = ()  # variables that cannot be observed a second time
    wording: Wording = field(default_factory=Wording)
    teaching: Teaching = field(default_factory=Teaching)
    typed: Typed = field(default_factory=Typed)
    told: str = ""  # what a page tells in place of a story that disagrees with its table. It is never stored
    markdown: bool = False  # is the story in Markdown, with TeX between dollar signs?

    def __repr__(self) -> str:
        return f"<Scenario {quoted(self.title)} with prior {summary(self.model.prior)}>"

    def in_plain_words(self, story: str) -> str:
        """Its story, or a retelling of that, for a place that has no Markdown."""
        if not self.markdown:
            return story
        from bayesviz.draw.markdown import plain_text  # slow to load

        return plain_text(story)

    def given(self, /, **observed: object) -> Update:
        """As `Model.given`."""
        return self.model.given(**observed)

    @cached_property
    def asked(self) -> str:
        """Unless it says, the first hypothesis; or the likeliest, of those that a rule fills in."""
        if self.ask:
            return name_of(self.ask, self.model.prior)
        return next(iter((self.rule and self.update().best) or self.model.prior))

    @property
    def group(self) -> tuple[str, ...]:
        """The hypotheses that are asked about together, if any are."""
        return () if isinstance(self.ask, str) else self.ask

    def asked_update(self, numbers: Numbers[N]) -> Update[N]:
        """The update in which `asked` is a hypothesis."""
        return as_asked(self.kind.update(self.observed, numbers), self.ask)

    def grouping(self, numbers: Numbers) -> Grouping:
        return Grouping.of(self.asked_update(numbers), self.asked)

    @property
    def rule(self) -> Rule | None:
        return self.model.rule if isinstance(self.model, RuleModel) else None

    @property
    def kind(self) -> Kind:
        return RuleKind(self.model) if isinstance(self.model, RuleModel) else self.teaching.kind

    @cached_property
    def numbers(self) -> Numbers:
        """Those that a visitor can move. Rates that the kind of lesson works out are not among them."""
        if self.rule:
            return Numbers({}, {}, {})
        settings = {setting.name: setting.default for setting in self.kind.settings if not isinstance(setting, Derived)}
        return Numbers(self.model.prior, {} if self.kind.model else self.model.evidence, settings)

    @cached_property
    def opening(self) -> Numbers:
        """The numbers that its page opens with, where no link says otherwise."""
        settings = {one.name: one.opening for one in self.kind.settings if one.opening is not None}
        return replace(self.numbers, settings={**self.numbers.settings, **settings})

    def update(self, numbers: Numbers | None = None) -> Update:
        """The scenario's own question, on its own numbers or on moved ones."""
        return self.kind.update(self.observed, numbers or self.numbers)

    def tables(self, numbers: Numbers[N]) -> dict[str, Table[N]]:
        """Those that are given, and those that are counted or derived."""
        clues = self.kind.update(self.observed, numbers).clues
        return {**numbers.evidence, **{clue.variable: clue.table for clue in clues}}

    def with_numbers(self, numbers: Numbers) -> "Scenario":
        """The problem as it now stands, as plain tables or a rule. A lesson of another kind loses its prose."""
        if self.rule:
            return self
        update = self.update(numbers)
        observed = tuple((clue.variable, clue.outcome) for clue in update.clues)
        teaching = Teaching() if self.kind.key else self.teaching
        model, typed = Model(update.prior, self.tables(numbers)), (own := self.kind.typed(numbers)) or self.typed
        counted = own and typed.form_of(model) == "counts"
        wording = replace(self.wording, size=counted_size(typed.evidence)) if counted else self.wording
        return replace(self, model=model, observed=observed, wording=wording, teaching=teaching, typed=typed)
