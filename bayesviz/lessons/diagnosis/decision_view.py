"""Two thresholds on the probability scale, and whether a result would carry the patient across one."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Box, Handle, Label, Marks, Path, line, rounded_box, tag
from bayesviz.draw.placing import spread
from bayesviz.draw.scales import Scale
from bayesviz.lessons.diagnosis.decision import DECISIONS, NOT_FOR_CARE, Decision, Move, Thresholds
from bayesviz.live import Text, clamp, digits, maximum, minimum, no, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.diagnosis import Diagnosis


def decision(diagnosis: Diagnosis, thresholds: Thresholds, frame: Frame) -> Marks:
    size, leading, tone = frame.size, frame.leading, frame.palette.tone
    decided = Decision(diagnosis, thresholds)
    moves, top = decided.moves, leading * 2.9
    plot = Area(16.0, top, frame.width - 32, frame.height - top - leading * 3.1)
    across, rows = Scale.across(plot), Area(plot.x, plot.y + leading * 1.2, plot.width, plot.height - leading * 1.2)
    edges = [plot.x, *map(across, thresholds.edges), plot.right]
    fills = frame.palette.hue(1, 0.14), tone("panel"), frame.palette.hue(0, 0.14)
    for left, right, fill, name in zip(edges, edges[1:], fills, DECISIONS, strict=False):
        zone = Area(left, plot.y, right - left, plot.height)
        yield Box(zone, fill)
        shown = breadth(name, size) + 6 < zone.width
        yield Label(zone.centre, plot.y + leading * 0.7, name, tone("ink"), size, shown, bold=True)
    for edge in edges[1:3]:
        yield Path(line((edge, plot.y), (edge, plot.bottom + 8)), tone("ink"), 1.5)
    start = across(diagnosis.pre_test)
    yield Path(line((start, rows.y + 4), (start, plot.bottom)), frame.palette.hue(0), 1.5)
    for place, move in enumerate(moves):
        row = Area(rows.x, rows.y + rows.height * place / len(moves), rows.width, rows.height / len(moves))
        yield from _move(move, where(move.possible, join(": ", decided.outcome(move)), ""), across, frame, row)
    yield from _words(decided, frame, plot)
    for value, cell in zip((thresholds.test, thresholds.treat), thresholds.cells, strict=True):
        yield Handle(across(value), plot.bottom, cell, "x", plot.x, plot.width, tone("ink"), True)
    yield Handle(start, plot.y - 6, ("prior", diagnosis.groups[0]), "x", plot.x, plot.width, frame.palette.hue(0), True)


def _move(move: Move, verdict: Text, across: Scale, frame: Frame, row: Area) -> Marks:
    """An arrow from the chance before to the chance after, with its words above it."""
    hue, y, tail, head = frame.palette.hue(0), row.middle + frame.leading * 0.5, across(move.before), across(move.after)
    half = minimum(row.height * 0.14, 9.0)
    if move.band:
        low, high = map(across, move.band)
        band = Area(low, y - half * 1.5, maximum(high - low, 1), half * 3)
        yield Path(rounded_box(band, 0), CLEAR, 0, fill=frame.palette.wash(0, 0.3))
    neck = head + clamp(tail - head, -half * 1.8, half * 1.8)
    yield Path(line((tail, y), (neck, y)), hue, 4 if move.seen else 2, move.possible)
    yield Path(join(line((neck, y - half), (head, y), (neck, y + half)), "Z"), hue, 1, move.possible, hue)
    rest = join(" ", move.text, verdict)
    text = join(clip(move.name, frame.size, row.width - breadth(rest, frame.size) - 12), rest)
    reach = breadth(text, frame.size) / 2 + 6
    x, above = clamp(head, row.x + reach, row.right - reach), y - half * 1.5 - frame.leading * 0.6
    label = Label(x, above, text, frame.palette.tone("ink"), frame.size, bold=move.seen)
    yield from tag(label, frame.palette.tone("paper"))


def _words(decided: Decision, frame: Frame, plot: Area) -> Marks:
    diagnosis, thresholds = decided.diagnosis, decided.thresholds
    size, leading, ink, across = frame.size, frame.leading, frame.palette.tone("ink"), Scale.across(plot)
    yield Label(frame.width / 2, leading * 0.6, decided.verdict, ink, size + frame.either(3, 0), bold=True)
    before = join("pre-test ", digits.percent(diagnosis.pre_test))
    half = breadth(before, size) / 2 + 4
    x = clamp(across(diagnosis.pre_test), half, frame.width - half)
    yield Label(x, plot.y - 14 - leading * 0.5, before, frame.palette.hue(0), size, bold=True)
    ending = frame.either(" threshold ", " from ")
    values = thresholds.test, thresholds.treat
    texts = [join(name, ending, digits.percent(value)) for name, value in zip(DECISIONS[1:], values, strict=True)]
    # The labels are spread from left to right, whichever threshold comes first.
    texts = [where(thresholds.crossed, *texts[::-1]), where(thresholds.crossed, *texts)]
    places, widths = [across(minimum(*values)), across(maximum(*values))], [breadth(text, size) + 14 for text in texts]
    for x, text in zip(spread(places, widths, 0, frame.width), texts, strict=True):
        yield Label(x, plot.bottom + 10 + leading * 0.6, text, ink, size)
    middle, foot = frame.width / 2, frame.height - leading * 0.6
    yield frame.note(middle, foot, NOT_FOR_CARE, frame.width - 4, no(thresholds.crossed))
    yield Label(middle, foot, decided.warning, ink, size, thresholds.crossed, bold=True)
