"""A slider and a typed box for one number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import log10

from bayesviz.draw.elements import Element, el
from bayesviz.live import Flag, Number, Text, digits, named, no, same, where
from bayesviz.live.text import join
from bayesviz.stage import choices

POSITIONS = 1000
Scale = list[tuple[int, Fraction]]  # the round numbers that a slider lands on, each with its position


def _evenly(stops: Sequence[Fraction], first: int = 0, last: int = POSITIONS) -> Scale:
    return [(round(first + (last - first) * index / (len(stops) - 1)), stop) for index, stop in enumerate(stops)]


def _stretched() -> Scale:
    """Whole percents in the middle, and room at both ends for one in a million."""
    rare = [Fraction(0), *(Fraction(lead, 10**power) for power in (6, 5, 4) for lead in (1, 2, 5))]
    rare += [Fraction(lead, 1000) for lead in (1, 2, 3, 4, 5, 8)]
    low = _evenly(rare, 0, 160)
    middle = _evenly([Fraction(percent, 100) for percent in range(1, 100)], 170, 830)
    return [*low, *middle, *((POSITIONS - place, 1 - stop) for place, stop in reversed(low))]


def _ratios(decades: int) -> Scale:
    """Round numbers from 1 in 10**decades to 10**decades, spaced by their logs."""
    leads = (*range(10, 30), *range(30, 60, 2), *range(60, 100, 5))
    stops = [*(Fraction(lead, 10) * Fraction(10) ** p for p in range(-decades, decades) for lead in leads), 10**decades]
    return [(round(POSITIONS * (1 + log10(stop) / decades) / 2), Fraction(stop)) for stop in stops]


def _growing(*first: Fraction | int, last: int) -> Scale:
    """Some first numbers, then ever longer round steps up to a power of ten."""
    leads = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
    rounds = (lead * 10**power for power in range(round(log10(last)) - 1) for lead in leads)
    return _evenly([*map(Fraction, first), *(Fraction(stop) for stop in (*rounds, last) if stop > first[-1])])


def _halves(low: int, high: int) -> Scale:
    return _evenly([Fraction(halves, 2) for halves in range(2 * low, 2 * high + 1)])


SCALES: dict[str, Scale] = {
    "chance": _stretched(),
    "percent": _evenly([Fraction(percent, 100) for percent in range(101)]),
    "smoothing": _evenly([Fraction(n, 100) for n in (0, 1, 2, 5, *range(10, 200, 10), *range(200, 1001, 100))]),
    "count": _evenly([Fraction(n) for n in (*range(1, 20), *range(20, 1001, 5))]),
    "inner percent": _evenly([Fraction(percent, 100) for percent in range(1, 100)]),
    "level": _evenly([*(Fraction(percent, 100) for percent in range(1, 100)), Fraction("0.995"), Fraction("0.999")]),
    "handle": _evenly([Fraction(n, 500) for n in range(501)]),
    "parameter": _growing(*(Fraction(halves, 2) for halves in range(1, 6)), *range(3, 21), last=10**6),
    "strength": _growing(*range(1, 21), last=10**6),
    "results": _growing(*range(31), last=10**6),
    "tosses": _evenly(
        [Fraction(n) for n in (*range(30), *range(30, 100, 5), *range(100, 300, 10), *range(300, 1001, 25))]
    ),
    "ratio": _ratios(3),
    "score": _halves(0, 100),
    "separation": _halves(0, 60),
    "spread": _halves(5, 20),
    "cost": _growing(*(Fraction(tenths, 10) for tenths in (1, 2, 5)), *range(1, 21), last=1000),
}


@dataclass(frozen=True)
class Slider:
    key: str
    name: str  # beside the slider
    title: str  # in full, for a screen reader
    value: Number
    edit: Mapping[str, Number]  # input -> its new value when the slider is moved to `choices.to`
    scale: str = "chance"
    hue: int | None = None
    lights: str = ""
    is_set: Flag = True
    shown: Flag = True  # in the panel
    stands_for: Text | None = None  # what is shown and spoken in place of its own value

    @property
    def is_chance(self) -> bool:
        return self.scale in ("chance", "percent", "inner percent", "level")

    @property
    def text(self) -> Text:
        number = digits.amount if self.scale in ("parameter", "strength", "results") else digits.number
        return where(self.is_set, digits.percent(self.value) if self.is_chance else number(self.value), "")


def lone_slider(key: str, name: str, scale: str) -> Slider:
    """For an input that moves nothing else."""
    return Slider(key, name, name, named(key), {key: choices.to}, scale, is_set=named(key) >= 0)


def slider_row(slider: Slider, *, again: bool = False) -> Element:
    """`again` is for a second slider on the same number, which then has no box."""
    text = slider.text
    spoken = where(slider.is_set, digits.spoken(slider.value), "not set") if slider.is_chance else text
    if slider.stands_for is not None:
        text = spoken = slider.stands_for
    typing = not again and choices.online
    noted, offer = same(named("noted"), slider.key), named("offer")
    box = el(
        "input.box",
        value=text,
        aria_label=f"{slider.title}, typed",
        aria_invalid=where(noted & no(offer > 0), "true", "false"),
        autocomplete="off",
        enterkeyhint="done",
        key=f"box {slider.key}",
        does=["type", slider.key, slider.scale],
        when=typing,
    )
    track = el(
        "input",
        type="range",
        min="0",
        max=str(POSITIONS),
        aria_label=slider.title,
        aria_valuetext=spoken,
        key=None if again else f"slider {slider.key}",
        widget={"kind": "slider", "dial": slider.key},
    )
    other = el("button.link", join("Use ", digits.percent(offer)), does=["turn", slider.key, offer], when=offer > 0)
    return el(
        "div.dial" if slider.hue is None else f"div.dial.hue{slider.hue}",
        el("bdi.name", slider.name, title=slider.name, data_lights=slider.lights),
        track,
        box,
        el("span.box", text, when=no(typing)),
        el("p.message", named("note"), " ", other, role="alert", when=typing & noted),
        when=again or slider.shown,
    )
