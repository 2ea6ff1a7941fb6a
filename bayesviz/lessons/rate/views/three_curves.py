"""The prior, the likelihood and the posterior on one axis, and what can be read off the posterior."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Handle, Marks, Path, line, room_for, shown_if
from bayesviz.draw.palette import LIKELIHOOD, POSTERIOR, PRIOR
from bayesviz.draw.placing import Placer, spread
from bayesviz.lessons.rate.beta import BetaUpdate
from bayesviz.lessons.rate.views.chart import Chart, Window, plot_area
from bayesviz.lessons.rate.views.readings import chance_above, estimates, interval_text
from bayesviz.live import Number, Text, digits, maximum, minimum, no, pick, real, same, where
from bayesviz.live.text import join


def curves(update: BetaUpdate, frame: Frame, level: Number, truth: Number = -1) -> Marks:
    """With the credible interval shaded. A `truth` from 0 to 1 is marked as the hidden coin's rate."""
    prior, likelihood, posterior, palette = update.prior, update.likelihood, update.posterior, frame.palette
    window = Window.showing(posterior).steady(frame)
    chart = Chart(frame, plot_area(frame, 2.2, 2.5), window, (prior, likelihood, posterior))
    floor, (low, high) = chart.plot.bottom, posterior.interval(level)
    before, after = chart.curve(prior), chart.curve(posterior)
    yield before.fill(floor, palette.wash(PRIOR, 0.1))
    yield after.fill(floor, palette.wash(POSTERIOR, 0.12))
    yield chart.curve(posterior, low, high).fill(floor, palette.wash(POSTERIOR, 0.36))
    yield chart.upright(posterior.mean, chart.y(posterior, posterior.mean), palette.hue(POSTERIOR))
    yield after.stroke(palette.hue(POSTERIOR), 5.0)
    yield chart.curve(likelihood).stroke(palette.hue(LIKELIHOOD), 2.5)
    yield before.stroke(palette.hue(PRIOR), 2.5)
    yield from chart.axis()
    yield from _interval(chart, low, high, interval_text(posterior, level))
    yield chart.upright(truth, frame.leading, palette.tone("evidence"), width=2.5)
    true_rate = join("true rate ", digits.percent(truth))
    yield from frame.tag(chart.x(truth), frame.leading * 0.6, true_rate, palette.tone("evidence"), truth >= 0)
    placer, prior_on_left, seen = Placer(), prior.mean <= posterior.mean, update.trials > 0
    yield from chart.name(
        placer, likelihood, where(seen, "likelihood", "flat likelihood"), LIKELIHOOD, no(prior_on_left)
    )
    yield from chart.name(placer, posterior, where(seen, "posterior", "posterior = prior"), POSTERIOR)
    yield from shown_if(seen, chart.name(placer, prior, "prior", PRIOR, prior_on_left))
    yield chart.caption(frame.either("The rate. Each curve is scaled to an area of 1", "Each curve has area 1"))
    yield from _prior_handles(chart, update)


def _interval(chart: Chart, low: Number, high: Number, text: Text) -> Marks:
    """A bar along the axis, named under the ticks."""
    frame, floor, left, right = chart.frame, chart.plot.bottom, chart.x(low), chart.x(high)
    yield Path(line((left, floor), (right, floor)), frame.palette.hue(POSTERIOR), 6.0)
    yield from frame.tag((left + right) / 2, floor + frame.leading * 1.8 + 7, text, frame.palette.hue(POSTERIOR))


def _prior_handles(chart: Chart, update: BetaUpdate) -> Marks:
    """One on the prior's mean, and one a standard deviation away, towards the middle."""
    prior, plot, hue = update.prior, chart.plot, chart.frame.palette.hue(PRIOR)
    mean, way, shown = real(prior.mean), where(prior.mean > 0.5, 1.0, -1.0), no(chart.window.zoomed)
    side = mean + way * prior.deviation
    way = where((side > 0) & (side < 1), way, -way)
    side = mean + way * prior.deviation
    yield Handle(chart.x(mean), chart.y(prior, mean), ("setting", "mean"), "x", plot.x, plot.width, hue, shown)
    origin, span = chart.x(mean), way * plot.width
    yield Handle(chart.x(side), chart.y(prior, side), ("setting", "deviation"), "x", origin, span, hue, shown)


def three_estimates(update: BetaUpdate, frame: Frame) -> Marks:
    """Close up: the peak of the likelihood, the peak of the posterior, and the posterior's balance point."""
    likelihood, posterior, palette, seen = update.likelihood, update.posterior, frame.palette, update.trials > 0
    peak, reach = where(seen, update.observed, posterior.mean), minimum(likelihood.deviation, posterior.deviation) * 2
    window = Window.around(posterior, 8 * posterior.deviation).including(peak - reach, peak + reach)
    chart = Chart(frame, plot_area(frame, 4.2, 1.2), window, (likelihood, posterior))
    after = chart.curve(posterior)
    yield after.fill(chart.plot.bottom, palette.wash(POSTERIOR, 0.14))
    yield after.stroke(palette.hue(POSTERIOR), 5.0)
    yield chart.curve(likelihood).stroke(palette.hue(LIKELIHOOD), 2.5)
    yield from chart.axis()
    marked = estimates(update)
    names = [frame.either(one.name, one.short_name) for one in marked]
    widths = [
        maximum(*(room_for(text, frame.size)[0] for text in (name, one.text))) + 10
        for name, one in zip(names, marked, strict=True)
    ]
    places = [chart.x(where(one.exists, one.rate, posterior.mean)) for one in marked]
    colours = palette.hue(LIKELIHOOD), palette.hue(POSTERIOR), palette.tone("evidence")
    tops = [chart.y(curve, one.rate) for curve, one in zip((likelihood, posterior, posterior), marked, strict=True)]
    centres = _in_any_order(places, widths, frame.width)
    for one, name, x, top, centre, colour in zip(marked, names, places, tops, centres, colours, strict=True):
        leader = line((centre, frame.leading * 2.4), (x, chart.plot.y - 6), (x, top))
        yield Path(leader, colour, 1.0, one.exists)
        yield chart.upright(one.rate, top, colour, one.exists, 3.0)
        yield from frame.tag(centre, frame.leading * 0.6, name, colour)
        yield from frame.tag(centre, frame.leading * 1.7, one.text, colour)
    placer, on_left = Placer(), peak < posterior.mean
    yield from chart.name(placer, posterior, "posterior", POSTERIOR, no(on_left))
    yield from chart.name(placer, likelihood, "likelihood", LIKELIHOOD, on_left)
    yield chart.caption("The rate")


def _in_any_order(wanted: list[Number], widths: list[Number], room: Number) -> list[Number]:
    """As `spread`, for places whose order from left to right changes. Each gets the room of the widest."""
    ranks = [
        sum(where(other <= one if earlier < index else other < one, 1, 0) for earlier, other in enumerate(wanted))
        for index, one in enumerate(wanted)
    ]
    rising = [
        sum(where(same(rank, place), x, 0) for rank, x in zip(ranks, wanted, strict=True))
        for place in range(len(wanted))
    ]
    centres = spread(rising, [maximum(*widths)] * len(wanted), 0.0, room)
    return [pick(rank, centres) for rank in ranks]


def above_a_line(update: BetaUpdate, frame: Frame, rate: Number) -> Marks:
    """The posterior, shaded to the right of a line that drags."""
    posterior, palette = update.posterior, frame.palette
    window = Window.showing(posterior).steady(frame)
    chart = Chart(frame, plot_area(frame, 3.4, 1.2), window, [posterior])
    whole, x, ink, top = chart.curve(posterior), chart.x(rate), palette.tone("evidence"), frame.leading * 1.9
    yield whole.fill(chart.plot.bottom, palette.wash(POSTERIOR, 0.1))
    yield chart.curve(posterior, rate).fill(chart.plot.bottom, palette.wash(POSTERIOR, 0.6))
    yield whole.stroke(palette.hue(POSTERIOR), 4.0)
    yield from chart.axis()
    yield chart.upright(rate, top, ink, width=2.5)
    off_left, off_right = rate < window.low, rate > window.high
    at = join(
        where(off_left, "← ", ""), digits.finer_percent(rate, posterior.deviation / 10), where(off_right, " →", "")
    )
    yield from frame.tag(x, frame.leading * 0.6, at, ink)
    texts = join(chance_above(posterior, rate, mirrored=True), " below"), join(chance_above(posterior, rate), " above")
    widths = [room_for(text, frame.size)[0] + 24 for text in texts]
    centres = spread([x - widths[0] / 2, x + widths[1] / 2], widths, 0.0, frame.width)
    for centre, text, colour in zip(centres, texts, (palette.tone("muted"), palette.hue(POSTERIOR)), strict=True):
        yield from frame.tag(centre, top + frame.leading * 0.85, text, colour)
    yield chart.caption("The rate, and its posterior")
    yield Handle(x, top, ("setting", "line on show"), "x", chart.plot.x, chart.plot.width, ink, True)
