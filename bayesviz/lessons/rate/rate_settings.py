"""The numbers of the lesson on a rate: their sliders, and how their boxes are read."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from bayesviz.draw.palette import LIKELIHOOD, OTHER, POSTERIOR, PRIOR
from bayesviz.exact import quoted, typed_probability
from bayesviz.lessons.rate.beliefs import DRAWN_LEVELS, DRAWN_NAMES, RateBeliefs
from bayesviz.lessons.rate.proportion import NOES, SMALLEST_PARAMETER, YESES, read_parameter
from bayesviz.lessons.rate.rate_scales import HANDLE, INNER_PERCENT, LEVEL, PARAMETER, RESULTS, STRENGTH, TOSSES
from bayesviz.lessons.rate.views.chart import Window
from bayesviz.live import Number, clamp, magnitude, maximum, real, rounded, ten
from bayesviz.scenario.setting import Derived, Setting, Settings
from bayesviz.scenario.slider_scale import PERCENT
from bayesviz.theorem.levels import CREDIBLE_LEVEL, read_level
from bayesviz.theorem.whole_numbers import LARGEST_COUNT, whole_number

PRIOR_HEADING, DATA_HEADING, COIN_HEADING = "Prior", "Data", "A hidden coin"
MOST_TOSSES = 1000
LAST_COIN = 9999
SHAPES = {
    "Flat": [DRAWN_LEVELS // 2] * 101,
    "Triangle": [round(DRAWN_LEVELS * (1 - abs(rate - 50) / 50)) for rate in range(101)],
    "Two humps": [
        round(DRAWN_LEVELS * max(0, 1 - (min(abs(rate - 25), abs(rate - 75)) / 16) ** 2) ** 2) for rate in range(101)
    ],
    "Clear": [0] * 101,
}
_WITH_BETA, _WITH_DATA = "curves coin estimates above priors groups", "curves estimates above draw priors groups"


def _count(what: str, most: int = LARGEST_COUNT) -> Callable[[str], Fraction]:
    return lambda text: Fraction(whole_number(text, what, 0, most))


def _read_mean(text: str) -> Fraction:
    if not 0 < (mean := typed_probability(text)) < 1:
        raise ValueError(f"A prior’s mean must lie between 0% and 100%, or a or b would be 0. {quoted(text)} does not.")
    return mean


def _read_level(text: str) -> Fraction:
    return read_level(text if (level := typed_probability(text)) in (0, 1) else level)


def _beta(mean: Number, strength: Number, suffix: str) -> Settings:
    """The a and b of a mean and a strength, to six places, so that they stay short."""
    a = maximum(rounded(mean * strength / SMALLEST_PARAMETER), 1) * SMALLEST_PARAMETER
    return {f"a{suffix}": a, f"b{suffix}": maximum(strength - a, SMALLEST_PARAMETER)}


def _strength(now: Settings, suffix: str = "") -> Number:
    return now[f"a{suffix}"] + now[f"b{suffix}"]


def _mean(now: Settings, suffix: str = "") -> Number:
    return now[f"a{suffix}"] / _strength(now, suffix)


def _mean_and_strength(heading: str, suffix: str, hue: int, view: str) -> list[Derived]:
    return [
        Derived(
            f"mean{suffix}",
            "mean",
            INNER_PERCENT,
            heading,
            read=_read_mean,
            title=f"{heading}: mean",
            hue=hue,
            view=view,
            value=partial(_mean, suffix=suffix),
            moves=lambda now, to: _beta(to, _strength(now, suffix), suffix),
        ),
        Derived(
            f"strength{suffix}",
            "strength",
            STRENGTH,
            heading,
            read=partial(read_parameter, name="The strength"),
            title=f"{heading}: strength",
            hue=hue,
            view=view,
            value=partial(_strength, suffix=suffix),
            moves=lambda now, to: _beta(_mean(now, suffix), to, suffix),
        ),
    ]


def _with_deviation(now: Settings, deviation: Number) -> Settings:
    """The strength, to two digits, that gives the prior this standard deviation."""
    mean = _mean(now)
    strength = clamp(mean * (1 - mean) / maximum(deviation * deviation, Fraction(1, 10**5)) - 1, Fraction(1, 2), 1000)
    unit = ten(magnitude(strength) - 1)
    return _beta(mean, rounded(strength / unit) * unit, "")


def _with_line_at(now: Settings, part: Number) -> Settings:
    """The round rate that is this part of the way along the picture's axis."""
    window = Window.showing(RateBeliefs(now).update.posterior)
    unit = ten(magnitude(window.width / 60))
    return {"line": clamp(rounded((window.low + real(part) * window.width) / unit) * unit, 0, 1)}


def _parameter(name: str, label: str, default: int) -> Setting:
    read, title = partial(read_parameter, name=name), f"Prior: {name}, its imagined {label}"
    return Setting(
        name,
        f"{name} ({label})",
        PARAMETER,
        PRIOR_HEADING,
        Fraction(default),
        read,
        title=title,
        hue=PRIOR,
        view=_WITH_BETA,
    )


def _results(heading: str, suffix: str, counts: tuple[int, int], hue: int, view: str) -> list[Setting]:
    return [
        Setting(
            name + suffix,
            name,
            RESULTS,
            heading,
            Fraction(count),
            _count(what),
            title=f"{heading}: {name}",
            hue=hue,
            view=view,
        )
        for name, what, count in zip(("yes", "no"), (YESES, NOES), counts, strict=True)
    ]


SETTINGS: list[Setting] = [
    *_mean_and_strength(PRIOR_HEADING, "", PRIOR, _WITH_BETA),
    _parameter("a", "yes", 4),
    _parameter("b", "no", 4),
    *_mean_and_strength("A second prior", "2", OTHER, "priors"),
    Setting("a2", "", HANDLE, default=Fraction(4), read=partial(read_parameter, name="a2"), slides=False),
    Setting("b2", "", HANDLE, default=Fraction(16), read=partial(read_parameter, name="b2"), slides=False),
    *_results(DATA_HEADING, "", (8, 2), LIKELIHOOD, _WITH_DATA),
    *_results("Group B", "2", (5, 5), OTHER, "groups"),
    Setting(
        "tosses",
        "tosses",
        TOSSES,
        COIN_HEADING,
        read=_count("The number of tosses", MOST_TOSSES),
        title="Tosses of the hidden coin",
        hue=LIKELIHOOD,
        view="coin",
    ),
    Setting("coin", "", HANDLE, default=Fraction(1), read=_count("The coin’s number", LAST_COIN), slides=False),
    Setting("reveal", "", HANDLE, read=_count("The parameter “reveal”", 1), slides=False),
    Setting(
        "level",
        "level",
        LEVEL,
        "Credible interval",
        CREDIBLE_LEVEL,
        _read_level,
        title="Level of the interval",
        hue=POSTERIOR,
        view="curves coin draw",
    ),
    Setting("line", "line", PERCENT, "The chance of a rate above…", Fraction(1, 2), title="The line", view="above"),
    Derived("deviation", "", HANDLE, slides=False, moves=_with_deviation),
    Derived("line on show", "", HANDLE, slides=False, moves=_with_line_at),
    *(
        Setting(name, "", HANDLE, default=Fraction(height), slides=False)
        for name, height in zip(DRAWN_NAMES, SHAPES["Two humps"], strict=True)
    ),
]
