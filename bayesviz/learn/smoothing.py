"""The smoothing, as a page slides it and as a visitor types it."""

from fractions import Fraction

from bayesviz.exact import quantity, quoted
from bayesviz.scenario.slider_scale import SliderScale, evenly

MOST_SMOOTHING = 1000
SMOOTHING_SCALE = SliderScale(
    "smoothing", evenly(Fraction(n, 100) for n in (0, 1, 2, 5, *range(10, 200, 10), *range(200, 1001, 100)))
)


def typed_smoothing(text: str) -> Fraction:
    if (smoothing := quantity(text)) > MOST_SMOOTHING:
        raise ValueError(f"{quoted(text)} is more than the largest smoothing, {MOST_SMOOTHING:,}.")
    return smoothing
