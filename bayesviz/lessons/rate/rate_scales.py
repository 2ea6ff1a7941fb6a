"""The round numbers on which the sliders of this lesson land."""

from fractions import Fraction

from bayesviz.live import digits
from bayesviz.scenario.slider_scale import PERCENTS, SliderScale, evenly, growing, steps_of

INNER_PERCENT = SliderScale("inner percent", evenly(PERCENTS[1:-1]), digits.percent)
LEVEL = SliderScale("level", evenly([*PERCENTS[1:-1], Fraction("0.995"), Fraction("0.999")]), digits.percent)
HANDLE = SliderScale("handle", evenly(steps_of(Fraction(1, 500), 0, 1)))
PARAMETER = SliderScale(
    "parameter", growing(*(Fraction(halves, 2) for halves in range(1, 6)), *range(3, 21), last=10**6), digits.amount
)
STRENGTH = SliderScale("strength", growing(*range(1, 21), last=10**6), digits.amount)
RESULTS = SliderScale("results", growing(*range(31), last=10**6), digits.amount)
TOSSES = SliderScale("tosses", evenly([*range(30), *range(30, 100, 5), *range(100, 300, 10), *range(300, 1001, 25)]))
