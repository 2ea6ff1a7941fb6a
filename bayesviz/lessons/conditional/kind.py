"""The lesson on two events. It stores their names, the four counts and which chance is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Self, cast

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.exact import at_most, quoted, require
from bayesviz.lessons.conditional.events import (
    A_ONLY,
    B_ONLY,
    BOTH,
    CELLS,
    CHANCES,
    HUES,
    NEITHER,
    NOT_A,
    REGIONS,
    A,
    Cells,
    FourCounts,
    Names,
)
from bayesviz.live import N, Number, digits, maximum, pick, where
from bayesviz.model import Model
from bayesviz.scenario.as_typed import LARGEST_SIZE, Typed
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.parameter import Parameter, Params
from bayesviz.scenario.setting import Derived, Setting, Settings
from bayesviz.scenario.slider_scale import PERCENT, SliderScale, growing
from bayesviz.theorem.whole_numbers import whole_number

TABS = {"together": "All three", "table": "Table", "areas": "Square", "tree": "Tree"}
OWN_NAMES = Names("basketball", "no basketball", "tall", "not tall")
NAME_PARAMETERS = Names("name-a", "name-not-a", "name-b", "name-not-b")
LONGEST_NAME = 30
HEADING = "Counts"
INDEPENDENCE_STEP = 6
VARIABLE = "event B"
ALL_ZERO = "The four counts cannot all be 0: there would be nobody to count."
COUNT = SliderScale("cases", growing(*range(200), last=1000), digits.amount)


def read_count(text: str) -> Fraction:
    return Fraction(whole_number(text, "A count", 0, LARGEST_SIZE))


class _Count(Setting):
    def moved(self, now: Settings, to: Number) -> Settings:
        """The last count above 0 cannot be slid to 0."""
        return {self.name: where(FourCounts(now).total() > now[self.name], to, maximum(to, 1))}


def _count(cell: str, label: str, title: str, default: int) -> Setting:
    return _Count(
        cell, label, COUNT, HEADING, Fraction(default), read_count, title=title, hue=HUES[cell], lights=REGIONS[cell]
    )


def _height(name: str, column: Cells) -> Derived:
    return Derived(name, "", PERCENT, slides=False, moves=lambda now, to: FourCounts(now).with_height(column, to))


COUNTS = (
    _count(BOTH, "A and B", "Count of A and B", 36),
    _count(A_ONLY, "A only", "Count of A only", 4),
    _count(B_ONLY, "B only", "Count of B only", 54),
    _count(NEITHER, "neither", "Count of neither", 106),
)
SETTINGS = (
    *COUNTS,
    Setting("ask", "", PERCENT, slides=False),  # a place in CHANCES
    Derived("width", "", PERCENT, slides=False, moves=lambda now, to: FourCounts(now).with_width(to)),
    _height("left", A),
    _height("right", NOT_A),
    Derived(
        "level",
        "P(B | A)",
        PERCENT,
        "With the totals held",
        title="P(B | A), with the totals held",
        exhibit="level",
        hue=0,
        view="level",
        step=INDEPENDENCE_STEP,
        value=lambda now: FourCounts(now).share((BOTH,), A),
        moves=lambda now, to: FourCounts(now).with_totals_held(to),
    ),
)


def _read_ask(text: str) -> Settings:
    require(text.lower(), CHANCES, "chance to ask for")
    return {"ask": Fraction(list(CHANCES).index(text.lower()))}


ASK: Parameter[Settings] = Parameter("ask", {}, _read_ask, lambda now: pick(now["ask"], ["", *list(CHANCES)[1:]]))


def _pair(name: str, opposite: str, own: Sequence[str]) -> tuple[str, str]:
    """An event's name and its opposite's. One that is left empty is the lesson's own, or else "not" and the name."""
    name = " ".join(name.split()) or own[0]
    opposite = " ".join(opposite.split())
    at_most(LONGEST_NAME, max(len(name), len(opposite)), "characters in an event’s name")
    if name == opposite:
        raise ValueError(f"An event and its opposite are both called {quoted(name)}.")
    return name, opposite or (own[1] if name == own[0] else f"not {name}")


@dataclass(frozen=True)
class TwoEvents(Kind):
    names: Names = OWN_NAMES

    key = "events"
    page = "bayesviz.lessons.conditional.conditional_page.ConditionalPage"
    exhibits = ("level",)
    own_views = (*TABS, "simulate")
    settings = SETTINGS
    setting_parameters = (*(count.parameter for count in COUNTS), ASK)
    parameters = tuple(map(Parameter, NAME_PARAMETERS))
    observable = False
    reads_ask = True
    has_table = False

    def with_parameters(self, texts: Params) -> Self:
        typed = [texts[name] for name in NAME_PARAMETERS]
        return type(self)(Names(*_pair(typed[0], typed[1], OWN_NAMES[:2]), *_pair(typed[2], typed[3], OWN_NAMES[2:])))

    def check_settings(self, settings: Mapping[str, Fraction]) -> None:
        if not any(settings[cell] for cell in CELLS):
            raise ValueError(ALL_ZERO)

    def typed(self, numbers: Numbers) -> Typed | None:
        """A column with nobody in it has no rates, so it cannot be held as counts."""
        (a, not_a, b, not_b), counts = self.names, {cell: str(numbers.settings[cell]) for cell in CELLS}
        table = {b: {a: counts[BOTH], not_a: counts[B_ONLY]}, not_b: {a: counts[A_ONLY], not_a: counts[NEITHER]}}
        is_counted = all(FourCounts(numbers.settings).total(column) for column in (A, NOT_A))
        return Typed("counts", evidence={VARIABLE: table}) if is_counted else None

    @cached_property
    def model(self) -> Model:
        update: Update = self.update((), Numbers({}, {}, {count.name: count.default for count in COUNTS}))
        return Model(update.prior, {VARIABLE: update.clues[0].table})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        (a, not_a, b, not_b), counts = self.names, FourCounts(numbers.settings)
        rates = {a: counts.share((BOTH,), A), not_a: counts.share((B_ONLY,), NOT_A)}
        clue: Clue[Number] = Clue(VARIABLE, b, {b: rates, not_b: {name: 1 - rate for name, rate in rates.items()}})
        return cast("Update[N]", Update({a: counts.share(A), not_a: counts.share(NOT_A)}, (clue,), check=False))


KIND = TwoEvents
