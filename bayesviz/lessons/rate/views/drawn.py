"""A prior that is drawn by hand over 101 rates, and its posterior."""

from collections.abc import Sequence

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Pad
from bayesviz.draw.palette import POSTERIOR, PRIOR
from bayesviz.lessons.rate.beliefs import DRAWN_LEVELS, DRAWN_ORDER, RateBeliefs
from bayesviz.live import maximum, no, real, share
from bayesviz.theorem.views.ordered import OrderedChart, chart_area


def drawn_prior(lesson: RateBeliefs, inputs: Sequence[str], frame: Frame) -> Marks:
    """`inputs` are the stage's names for the heights of the columns."""
    palette, size, top = frame.palette, frame.size, frame.leading * 1.3
    pad_height = (frame.height - frame.leading * 7) * 0.46
    lower = OrderedChart(DRAWN_ORDER, frame, chart_area(frame, top + pad_height + 4))
    pad = Area(lower.plot.x, top, lower.plot.width, pad_height)
    yield Box(pad, palette.tone("panel"))
    tops = [pad.bottom - real(height) / DRAWN_LEVELS * pad.height for height in lesson.drawn.values()]
    yield OrderedChart(DRAWN_ORDER, frame, pad).bars(tops, palette.hue(PRIOR))
    yield Label(pad.x, top / 2, "Your prior: drag here to draw it", palette.hue(PRIOR), size, bold=True, anchor="start")
    belief = lesson.drawn_posterior
    heights = lower.heights(belief.chances)
    rise = share(lower.plot.height, maximum(*heights))
    yield from lower.shaded(belief, [lower.plot.bottom - height * rise for height in heights], lesson.level)
    yield from lower.axis()
    yield from lower.summary(belief, lesson.level, lesson.drawn_update.total > 0)
    named = frame.either("Posterior, to its own scale", "Posterior")
    on_left, y = belief.mean > 50, lower.plot.y - frame.leading * 0.8
    yield Label(pad.x, y, named, palette.hue(POSTERIOR), size, on_left, True, "start")
    yield Label(pad.right, y, named, palette.hue(POSTERIOR), size, no(on_left), True, "end")
    yield Pad(pad, inputs, DRAWN_LEVELS)
