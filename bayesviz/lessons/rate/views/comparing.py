"""Two priors on the same data, and two groups with the same prior."""

from collections.abc import Sequence
from dataclasses import replace

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks
from bayesviz.draw.palette import LIKELIHOOD, OTHER, POSTERIOR, PRIOR
from bayesviz.draw.placing import Placer
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.views.chart import Chart, Window, plot_area
from bayesviz.lessons.rate.views.readings import rate_text
from bayesviz.live import Text, digits, no
from bayesviz.live.text import join


def _both(one: Beta, other: Beta) -> Window:
    window = Window.showing(other)
    return Window.showing(one).including(window.low, window.high)


def _pair(chart: Chart, names: Sequence[str], hues: Sequence[int]) -> Marks:
    """A chart's two curves, each labelled with its mean on the side away from the other."""
    palette, placer, first_on_left = chart.frame.palette, Placer(), chart.curves[0].mean <= chart.curves[1].mean
    for curve, name, hue, leftward in zip(chart.curves, names, hues, (first_on_left, no(first_on_left)), strict=True):
        drawn = chart.curve(curve)
        yield drawn.fill(chart.plot.bottom, palette.wash(hue, 0.22))
        yield drawn.stroke(palette.hue(hue), 3.5)
        yield from chart.name(placer, curve, join(name, ": ", rate_text(curve.mean, curve)), hue, leftward)
    yield from chart.axis()


def two_priors(first: BetaUpdate, second: BetaUpdate, frame: Frame) -> Marks:
    """The priors above, and below them what the data make of each."""
    whole, gap, hues = plot_area(frame, 1.6, 1.2), frame.leading * 3.6, (PRIOR, OTHER)
    upper = replace(whole, height=(whole.height - gap) * 0.36)
    lower = Area(whole.x, upper.bottom + gap, whole.width, whole.height - upper.height - gap)
    before = Chart(frame, upper, Window(), (first.prior, second.prior), clip_y=0.0)
    posteriors = first.posterior, second.posterior
    after = Chart(frame, lower, _both(*posteriors), posteriors, clip_y=upper.bottom + frame.leading * 1.5)
    yield from _pair(before, ("prior 1", "prior 2"), hues)
    yield after.upright(first.observed, lower.y, frame.palette.hue(LIKELIHOOD), first.trials > 0)
    yield from _pair(after, ("posterior 1", "posterior 2"), hues)
    yield after.caption(
        frame.either("Each is labelled with its mean. The upright line is the data", "Means; the line is the data")
    )


def two_groups(first: BetaUpdate, second: BetaUpdate, frame: Frame) -> Marks:
    """Both posteriors, under a bar that divides the belief between "A is higher" and "B is higher"."""
    one, other, palette, size = first.posterior, second.posterior, frame.palette, frame.size
    plot = plot_area(frame, 4, 1.2)
    chart = Chart(frame, plot, _both(one, other), (one, other), clip_y=frame.leading * 2.3)
    yield from _pair(chart, ("A", "B"), (POSTERIOR, OTHER))
    chance = other.exceeds(one)
    bar = Area(plot.x, frame.leading * 1.25, plot.width * (1 - chance), frame.leading * 0.8)
    yield Box(bar, palette.hue(POSTERIOR))
    yield Box(replace(bar, x=bar.right, width=plot.width - bar.width), palette.hue(OTHER))

    def higher(group: str, text: Text) -> Text:
        return join(group, frame.either(" is higher: ", " higher: "), text)

    y, texts = frame.leading * 0.6, [digits.uncertain_percent(part) for part in (1 - chance, chance)]
    yield Label(plot.x, y, higher("A", texts[0]), palette.hue(POSTERIOR), size, bold=True, anchor="start")
    yield Label(plot.right, y, higher("B", texts[1]), palette.hue(OTHER), size, bold=True, anchor="end")
    yield chart.caption(frame.either("Each group’s rate, labelled with its posterior mean", "Each group’s rate"))
