"""From the square to a curve: ever more columns, whose surviving areas are then stood side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from bayesviz.bayes import Update
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, brace, shown_if
from bayesviz.draw.palette import DIM, POSTERIOR
from bayesviz.draw.placing import Placer
from bayesviz.lessons.rate.beliefs import THREE_RATES
from bayesviz.lessons.rate.beta import BetaUpdate
from bayesviz.lessons.rate.columns_of_rates import even_rates, grid_update, slices
from bayesviz.lessons.rate.views.chart import Chart, Window, plot_area
from bayesviz.live import Flag, Number, clamp, maximum, minimum, no, pick, real, same, where
from bayesviz.live.text import breadth, join
from bayesviz.theorem.problem import posterior_or_zero
from bayesviz.theorem.views.areas import WIDEST

MOST = 101
STAGES = THREE, ELEVEN, ALL, STANDING, OUTLINED = range(5)


@dataclass(frozen=True)
class Columns:
    """One update laid out on a square. Width is the prior, and height the relative likelihood."""

    update: Update[Number]
    square: Area

    @cached_property
    def wholes(self) -> list[Area]:
        square, widths = self.square, [real(prior) * self.square.width for prior in self.update.prior.values()]
        lefts = accumulate(widths, initial=square.x)
        return [Area(x, square.y, width, square.height) for x, width in zip(lefts, widths, strict=False)]

    @cached_property
    def fits(self) -> list[Area]:
        heights = (minimum(height, 1.0) * self.square.height for height in self.update.likelihood.values())
        return [Area(a.x, a.bottom - height, a.width, height) for a, height in zip(self.wholes, heights, strict=True)]


def _parted(area: Area) -> Area:
    """Less a hair of its width, so that neighbours can be told apart."""
    return Area(area.x, area.y, area.width - minimum(1.0, area.width * 0.25), area.height)


def _at(stage: Number, areas: Sequence[Area]) -> Area:
    return Area(*(pick(stage, [getattr(area, side) for area in areas]) for side in ("x", "y", "width", "height")))


def columns(update: BetaUpdate, three: Sequence[Number], frame: Frame, stage: Number) -> Marks:
    """At one of `STAGES`. `three` is the prior of the three kinds.

    There are always 101 boxes, which lie on one another until they split, so each stage can glide into the next.
    """
    palette, plot, standing = frame.palette, plot_area(frame, 1.4, 1.2), stage >= STANDING
    top = frame.leading * 2 + 16
    height = frame.height - top - frame.leading * 1.5
    width = minimum(height * where(frame.zoom > 1, WIDEST, frame.either(1.7, 1.0)), plot.width)
    square = Area(plot.centre - width / 2, top, width, height)
    priors = [(THREE_RATES, three), *((even_rates(count), slices(update.prior, count)) for count in (11, MOST))]
    grids = [Columns(grid_update(*prior, update.yes, update.no), square) for prior in priors]
    densities = [chance * MOST for chance in posterior_or_zero(grids[-1].update).values()]
    chart = Chart(frame, plot, Window(), [], tallest=maximum(*densities) * 1.03)
    for index in range(MOST):
        hue = index * 3 // MOST
        whole = _at(stage, [grid.wholes[index * len(grid.wholes) // MOST] for grid in grids])
        dim = where(stage > THREE, palette.hue(POSTERIOR, DIM), palette.hue(hue, DIM))
        yield Box(_parted(whole), dim, no(standing))
    for index, density in enumerate(densities):
        y, hue = chart.up(density), index * 3 // MOST
        stood = Area(chart.across(index / MOST), y, plot.width / MOST, plot.bottom - y)
        fits = _at(stage, [*(grid.fits[index * len(grid.fits) // MOST] for grid in grids), stood])
        colour = pick(stage, [palette.hue(hue), *[palette.hue(POSTERIOR)] * 3, palette.hue(POSTERIOR, 0.35)])
        yield Box(_parted(fits), colour)
    yield from _names(grids[THREE], frame, same(stage, THREE), coloured=True)
    yield from _names(grids[ELEVEN], frame, same(stage, ELEVEN))
    yield from _all_named(square, frame, same(stage, ALL))
    yield from shown_if(standing, chart.axis())
    yield chart.curve(update.posterior).stroke(palette.hue(POSTERIOR), 5.0, same(stage, OUTLINED))
    coarse = update.posterior.deviation < 1 / MOST
    stood_note = where(
        coarse, "The rate. These columns are too wide for so much data", "The rate. Areas are rescaled alike"
    )
    note = where(standing, stood_note, "Width: prior. Height: likelihood, relative to the tallest")
    yield frame.note(plot.centre, frame.height - frame.leading * 0.6, note, frame.width)


def _names(grid: Columns, frame: Frame, shown: Flag, *, coloured: bool = False) -> Marks:
    """Each column's rate over a brace, from the middle outwards while there is room."""
    placer, top, size = Placer(), grid.square.y, frame.size
    named = sorted(enumerate(grid.update.prior), key=lambda item: abs(item[0] - len(grid.wholes) // 2))
    for index, name in named:
        whole, colour = grid.wholes[index], frame.palette.hue(index if coloured else POSTERIOR)
        text = join(name, frame.either(" heads", "")) if coloured else name
        half = breadth(text, size) / 2 + 3
        spot = clamp(whole.centre, half, frame.width - half), top - 14 - frame.leading / 2
        x, y, free = placer.place([spot], (2 * half, frame.leading), shown)
        yield Label(x, y, text, colour, size, free, bold=True)
        inset = minimum(2.0, whole.width / 2)
        yield Path(brace(whole.x + inset, whole.right - inset, top - 3, -9), colour, shown=free)


def _all_named(square: Area, frame: Frame, shown: Flag) -> Marks:
    colour = frame.palette.hue(POSTERIOR)
    yield Path(brace(square.x, square.right, square.y - 3, -9), colour, shown=shown)
    yield Label(square.centre, square.y - 14 - frame.leading / 2, "0%, 1%, 2%, … 100%", colour, frame.size, shown, True)
