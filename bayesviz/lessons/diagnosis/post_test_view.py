"""The post-test probability against the pre-test one: a curve for each result, with the study's uncertainty."""

import math
from fractions import Fraction

from bayesviz.bayes import Clue
from bayesviz.draw.axes import Tick, x_axis, y_axis
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Handle, Label, Marks, Path, Point, dot, line
from bayesviz.draw.placing import spread
from bayesviz.draw.scales import Scale
from bayesviz.live import Number, Text, clamp, digits, minimum, real, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.diagnosis import Diagnosis

# Close together near both ends, where a strong test's curve turns sharply.
PRE_TESTS = [1 / (1 + math.exp(-math.sinh(step / 7))) for step in range(-22, 23)]
QUARTERS = [Tick(Fraction(quarter, 4), digits.percent(Fraction(quarter, 4))) for quarter in range(5)]


def post_test(diagnosis: Diagnosis, frame: Frame) -> Marks:
    size, tone, hue = frame.size, frame.palette.tone, frame.palette.hue(0)
    left, top, words = size * 3.3, frame.leading * 1.7, size * frame.either(13.5, 9.2)
    height = frame.height - top - frame.leading * 2.8
    width = minimum(frame.width - left - words, height * 1.7)
    plot = Area(left + (frame.width - left - words - width) / 2, top, width, height)
    across, up = Scale.across(plot), Scale.up(plot)
    x = across(diagnosis.pre_test)

    def curve(result: Clue[Number]) -> list[Point]:
        rates = Clue("", "", {"": {group: real(rate) for group, rate in result.likelihood.items()}})
        return [(across(before), up(diagnosis.post_test(rates, before))) for before in PRE_TESTS]

    for result in diagnosis.results:
        if edges := [curve(bound) for bound in diagnosis.bounds(result)]:
            yield Path(join(line(*edges[0], *edges[1][::-1]), "Z"), CLEAR, 0, fill=frame.palette.wash(0, 0.2))
    yield Path(line((plot.x, plot.bottom), (plot.right, plot.y)), tone("rule"), 1)
    roomy = plot.width > size * 16
    yield from x_axis(
        frame, across, plot.bottom, (t._replace(shown=n % 2 == 0 or roomy) for n, t in enumerate(QUARTERS))
    )
    yield from y_axis(frame, up, plot.x, QUARTERS)
    for result in diagnosis.results:
        occurs = sum(result.likelihood.values()) > 0
        yield Path(line(*curve(result)), hue, 3.5 if result.outcome == diagnosis.seen.outcome else 1.5, occurs)
    if diagnosis.study_prevalence is not None:
        study = across(diagnosis.study_prevalence)
        yield Path(line((study, plot.bottom), (study, plot.y)), tone("rule"), 1)
    yield Path(line((x, plot.bottom), (x, plot.y)), tone("evidence"), 1.5)
    yield from _readings(diagnosis, frame, plot, x)
    title = f"post-test probability of being {diagnosis.groups[0]}"
    yield Label(plot.x - left + 4, frame.leading * 0.6, title, hue, size, bold=True, anchor="start")
    note = "Shaded: what the ratios’ 95% intervals allow"
    shown = bool(diagnosis.intervals) and breadth(title + note, size) + 60 < frame.width - plot.x + left
    yield Label(frame.width - 6, frame.leading * 0.6, note, tone("muted"), size, shown, anchor="end")
    yield _under(diagnosis, frame, plot)
    yield Handle(x, plot.bottom, ("prior", diagnosis.groups[0]), "x", plot.x, plot.width, tone("evidence"), True)


def _under(diagnosis: Diagnosis, frame: Frame, plot: Area) -> Label:
    text: Text = join("pre-test probability ", digits.percent(diagnosis.pre_test))
    if diagnosis.study_prevalence is not None:
        text = join(text, " (in the study, ", digits.percent(diagnosis.study_prevalence), ")")
    text = clip(text, frame.size, frame.width - 8)
    half = breadth(text, frame.size) / 2 + 4
    x = clamp(plot.centre, half, frame.width - half)
    return Label(x, frame.height - frame.leading * 0.7, text, frame.palette.tone("ink"), frame.size)


def _readings(diagnosis: Diagnosis, frame: Frame, plot: Area, x: Number) -> Marks:
    """A dot on each curve, and a line from it to its value at the side."""
    size, tone, hue = frame.size, frame.palette.tone, frame.palette.hue(0)
    results = diagnosis.results[:: -1 if diagnosis.rises else 1]
    ys = [Scale.up(plot)(diagnosis.post_test(result)) for result in results]
    places = spread(ys, [frame.leading * 2.15] * len(ys), frame.leading * 1.2, plot.bottom + 6)
    at, room = plot.right + 14, frame.width - plot.right - 16
    for result, y, place in zip(results, ys, places, strict=True):
        possible, chance = diagnosis.is_possible(result), diagnosis.chance(result)
        yield Path(line((x, y), (plot.right, y), (at - 3, place)), tone("muted"), 1, possible)
        yield dot(x, y, hue, tone("paper"), shown=possible)
        name = clip(frame.either(f"after {result.outcome}", result.outcome), size, room - breadth(chance, size) - 8)
        first = clip(join(chance, " ", name), size, room)
        band = where(breadth(diagnosis.band(result), size) <= room, diagnosis.band(result), "")
        half = frame.leading / 2 if diagnosis.bounds(result) else 0
        yield Label(at, place - half, first, hue, size, bold=True, anchor="start")
        yield Label(at, place + half, band, tone("muted"), size, anchor="start")
