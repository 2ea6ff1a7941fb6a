"""The square's geometry: width is the prior, height the likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesviz.live import Flag, Number, maximum, real, share, where
from bayesviz.views.marks import Area

HAIRLINE = 3.0
WIDENED = 0.1  # the least share of the side that a widened strip gets


@dataclass(frozen=True)
class Strip:
    whole: Area
    fits: Area
    exists: Flag
    survives: Flag


def visible(part: Number, length: Number) -> Number:
    """A part of a length; a hairline at least, unless it is nothing."""
    return where(part > 0, maximum(real(part) * length, HAIRLINE), 0.0)


def margin(widen: Flag) -> Number:
    return where(widen, WIDENED, 0.0)


def spans(parts: Sequence[Number], start: Number, length: Number, widen: Flag = False) -> list[tuple[Number, Number]]:
    """Where each part begins and how long it is. Hairlines take their room from the others."""
    least = margin(widen)
    true = [(least + (1 - least * len(parts)) * real(part)) * length for part in parts]
    thin = [(size < HAIRLINE) & (part > 0) for part, size in zip(parts, true, strict=True)]
    spare = length - sum(where(is_thin, HAIRLINE, 0.0) for is_thin in thin)
    squeeze = share(spare, sum(where(is_thin, 0.0, size) for is_thin, size in zip(thin, true, strict=True)))
    placed: list[tuple[Number, Number]] = []
    for is_thin, size in zip(thin, true, strict=True):
        placed.append((start, drawn := where(is_thin, HAIRLINE, size * squeeze)))
        start = start + drawn
    return placed


def strips(widths: Sequence[Number], heights: Sequence[Number], square: Area, widen: Flag = False) -> list[Strip]:
    least = margin(widen)

    def strip(x: Number, width: Number, prior: Number, likelihood: Number) -> Strip:
        height = where(likelihood > 0, maximum((least + (1 - least) * real(likelihood)) * square.height, HAIRLINE), 0.0)
        whole, fits = Area(x, square.y, width, square.height), Area(x, square.bottom - height, width, height)
        return Strip(whole, fits, prior > 0, (prior > 0) & (likelihood > 0))

    across = spans(widths, square.x, square.width, widen)
    return [strip(*span, prior, height) for span, prior, height in zip(across, widths, heights, strict=True)]
