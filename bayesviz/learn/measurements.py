"""An axis for a measurement of any size and sign, such as a length."""

import math
from fractions import Fraction

from bayesviz.draw.axes import Tick
from bayesviz.draw.scales import round_step
from bayesviz.live import digits


def measurement(value: float, precision: float) -> str:
    """A number of any sign, to the third digit of `precision`.

    >>> measurement(2008.0134, 0.82), measurement(-3700.66, 458), measurement(3e-9, 1e-9)
    ('2008.013', '−3,701', '3×10⁻⁹')
    """
    size = round(Fraction(abs(value)), max(0, 2 - math.floor(math.log10(precision))))
    plain = size < 10**9 and not digits.is_integer(size) and digits.is_integer(size * 10**6)
    return ("−" if value < 0 < size else "") + (digits.term(size) if plain else digits.number(size))


def round_ticks(low: float, high: float) -> list[Tick]:
    """
    >>> [tick.text for tick in round_ticks(-3, 21)]
    ['0', '5', '10', '15', '20']
    """
    step = round_step(high - low)
    values = (count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1))
    return [Tick(value, measurement(value, step * 100)) for value in values]


def with_margins(low: float, high: float) -> tuple[float, float]:
    """A range a little wider, and never too narrow for a float."""
    margin = max((high - low) * 0.04, abs(high) * 1e-9)
    return low - margin, high + margin
