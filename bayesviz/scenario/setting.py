"""A number of a lesson's own, besides the priors and rates."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from bayesviz.exact import is_chance, probability, quantity, quoted
from bayesviz.live import Flag, Number, Text, digits, same, where
from bayesviz.scenario.parameter import Parameter
from bayesviz.scenario.slider_scale import SliderScale
from bayesviz.theorem.shares import move_share, shortened

Settings: TypeAlias = Mapping[str, Number]  # by name


@dataclass(frozen=True)
class Setting:
    """A number besides the priors and rates. It gets a slider, a typed box and a parameter in the link."""

    name: str  # in the link
    label: str
    scale: SliderScale
    heading: str = ""
    default: Fraction = Fraction(0)
    read: Callable[[str], Fraction] = probability  # from the link, and from its box unless it is a chance
    exhibit: str = ""  # one that has the slider again, under it
    title: str = ""  # for a screen reader, where the label needs its heading
    hue: int | None = None
    lights: str = ""  # the regions that pointing at its label lights
    view: str = ""  # the tabs under which its slider shows, parted by spaces, if not all
    step: int = 0  # of the walk-through, at which it shows whatever the tab
    opening: Fraction | None = None  # where the page opens, if not at the default that links and files assume
    slides: bool = True  # without a slider it keeps its value, and its place in the link
    needs_version: bool = False  # as for a `Parameter`
    complement: str = ""  # the label of 1 less its value, if that can be typed too
    shown: Callable[[Settings], Flag] = lambda _: True  # is its slider on show, at these settings?
    totals_one_with: tuple[str, ...] = ()  # the settings, with itself, that are one row of chances

    @property
    def parameter(self) -> Parameter[Settings]:
        """Empty at its default. A link with `v` and without it means the default."""

        def write(now: Settings) -> Text:
            usual = self.opening in (None, self.default) and same(now[self.name], self.default)
            return where(usual, "", digits.written(now[self.name]))

        return Parameter(
            self.name, {}, lambda text: {self.name: self.read(text)}, write, needs_version=self.needs_version
        )

    def value_in(self, now: Settings) -> Number:
        return now[self.name]

    def moved(self, now: Settings, to: Number) -> Settings:
        """The settings that change when its slider moves."""
        row = {name: now[name] for name in self.totals_one_with}
        return shortened(move_share(row, self.name, to, dict.fromkeys(row, 1))) if row else {self.name: to}


@dataclass(frozen=True, kw_only=True)
class Derived(Setting):
    """A slider that moves other settings, and has no place in the link. Unless it `slides`, only a handle moves it."""

    moves: Callable[[Settings, Number], Settings]
    value: Callable[[Settings], Number] = lambda _: 0

    def value_in(self, now: Settings) -> Number:
        return self.value(now)

    def moved(self, now: Settings, to: Number) -> Settings:
        return self.moves(now, to)


def within(low: Fraction | int, high: Fraction | int, what: str) -> Callable[[str], Fraction]:
    """A reader for a setting that is no chance."""

    def read(text: str) -> Fraction:
        if is_chance(text) or not low <= (value := quantity(text)) <= high:
            wanted = f"a plain number from {digits.number(low)} to {digits.number(high)}"
            raise ValueError(f"{what} must be {wanted}, not {quoted(text)}.")
        return value

    return read
