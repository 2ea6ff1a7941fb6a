"""The square's geometry: width is the prior, height the likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesviz.draw.marks import Area
from bayesviz.live import Flag, Number, clamp, maximum, minimum, real, share, where

HAIRLINE = 1.5  # pixels: the least length of a bar
FAINTEST = 0.35  # pixels: the least side of a strip. Under one pixel it is drawn paler, so its ink stays true.
THIN, TOO_THIN = 0.05, 0.01  # shares of the side, between which a strip becomes too thin to judge
WIDENED = 0.1  # the least share of the side that a widened strip gets


@dataclass(frozen=True)
class Strip:
    whole: Area
    fits: Area
    exists: Flag
    survives: Flag

    def outline(self, width: Number) -> Area:
        """A box to lie under the part that fits. Its border thins with the strip, and so adds little ink to it."""
        return self.fits.grown(clamp(minimum(self.fits.width, self.fits.height) / 6 - 0.7, 0.0, width))


def thin_side(width: Number, height: Number) -> Number:
    """The shorter side of a strip, as a share of the square's. It is 1 where there is no strip."""
    return where((width > 0) & (height > 0), minimum(real(width), real(height)), 1.0)


def thinness(widths: Sequence[Number], heights: Sequence[Number]) -> Number:
    """From 0, where every strip can be judged by eye, to 1, where one of them cannot."""
    thinnest = minimum(*map(thin_side, widths, heights))
    return clamp((THIN - thinnest) / (THIN - TOO_THIN), 0.0, 1.0)


def visible(part: Number, length: Number) -> Number:
    """A part of a length; a hairline at least, unless it is nothing."""
    return where(part > 0, maximum(real(part) * length, HAIRLINE), 0.0)


def margin(widen: Flag) -> Number:
    return where(widen, WIDENED, 0.0)


def spans(
    parts: Sequence[Number], start: Number, length: Number, widen: Flag = False, hairline: float = HAIRLINE
) -> list[tuple[Number, Number]]:
    """Where each part begins and how long it is. Hairlines take their room from the others."""
    least = margin(widen)
    true = [(least + (1 - least * len(parts)) * real(part)) * length for part in parts]
    thin = [(size < hairline) & (part > 0) for part, size in zip(parts, true, strict=True)]
    spare = length - sum(where(is_thin, hairline, 0.0) for is_thin in thin)
    squeeze = share(spare, sum(where(is_thin, 0.0, size) for is_thin, size in zip(thin, true, strict=True)))
    placed: list[tuple[Number, Number]] = []
    for is_thin, size in zip(thin, true, strict=True):
        placed.append((start, drawn := where(is_thin, hairline, size * squeeze)))
        start = start + drawn
    return placed


def strips(widths: Sequence[Number], heights: Sequence[Number], square: Area, widen: Flag = False) -> list[Strip]:
    least = margin(widen)

    def strip(x: Number, width: Number, prior: Number, likelihood: Number) -> Strip:
        height = where(likelihood > 0, maximum((least + (1 - least) * real(likelihood)) * square.height, FAINTEST), 0.0)
        whole, fits = Area(x, square.y, width, square.height), Area(x, square.bottom - height, width, height)
        return Strip(whole, fits, prior > 0, (prior > 0) & (likelihood > 0))

    across = spans(widths, square.x, square.width, widen, FAINTEST)
    return [strip(*span, prior, height) for span, prior, height in zip(across, widths, heights, strict=True)]
