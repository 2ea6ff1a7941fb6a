"""Two thresholds on the probability scale, and whether a result would carry the patient across one."""

from dataclasses import dataclass
from typing import NamedTuple

from bayesviz.bayes import Clue
from bayesviz.live import Flag, Number, Text, clamp, digits, maximum, minimum, no, pick, same, some, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.present.diagnosis import Diagnosis
from bayesviz.present.problem import chance_of
from bayesviz.views.frame import Frame
from bayesviz.views.marks import CLEAR, Area, Box, Handle, Label, Marks, Path, line, rounded_box, tag
from bayesviz.views.placing import spread
from bayesviz.views.scales import Scale

DECISIONS = ("rule out", "test", "treat")
NOT_FOR_CARE = "For teaching, not for the care of patients."


@dataclass(frozen=True)
class Thresholds:
    test: Number  # below it the illness is ruled out
    treat: Number  # from it up the patient is treated
    cells: tuple[tuple[str, ...], tuple[str, ...]]  # of their sliders

    @property
    def edges(self) -> tuple[Number, Number]:
        """A test threshold above the treatment threshold leaves no room for testing."""
        return minimum(self.test, self.treat), self.treat

    def decision(self, chance: Number) -> Number:
        """An index into `DECISIONS`."""
        return where(chance >= self.treat, 2, where(chance >= self.test, 1, 0))


class Move(NamedTuple):
    """What one result does to the chance of illness."""

    name: str
    before: Number
    after: Number
    text: Text
    possible: Flag
    band: list[Number]
    seen: bool


def _moves(diagnosis: Diagnosis) -> list[Move]:
    def move(result: Clue[Number]) -> Move:
        band = [diagnosis.post_test(bound) for bound in diagnosis.bounds(result)]
        reading = diagnosis.post_test(result), diagnosis.chance(result), diagnosis.is_possible(result)
        return Move(result.outcome, diagnosis.pre_test, *reading, band, result.outcome == diagnosis.seen.outcome)

    moves, problem = [move(result) for result in diagnosis.results], diagnosis.problem
    if len(problem.cuts) > 1:
        sick, cut = diagnosis.groups[0], problem.cuts[1]
        text = chance_of(sick, problem.update)
        moves.append(Move("second test", cut.before[sick], cut.after[sick], text, problem.possible, [], True))
    return moves


def decision(diagnosis: Diagnosis, thresholds: Thresholds, frame: Frame) -> Marks:
    size, leading, tone = frame.size, frame.leading, frame.palette.tone
    moves, top = _moves(diagnosis), leading * 2.9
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
    changes = [m.possible & no(same(thresholds.decision(m.after), thresholds.decision(m.before))) for m in moves]
    for place, (move, change) in enumerate(zip(moves, changes, strict=True)):
        row = Area(rows.x, rows.y + rows.height * place / len(moves), rows.width, rows.height / len(moves))
        verdict = where(change, join(": ", pick(thresholds.decision(move.after), DECISIONS)), ": no change")
        yield from _move(move, where(move.possible, verdict, ""), across, frame, row)
    yield from _words(diagnosis, thresholds, some(changes[: len(diagnosis.results)]), frame, plot)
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


def _words(diagnosis: Diagnosis, thresholds: Thresholds, changes: Flag, frame: Frame, plot: Area) -> Marks:
    size, leading, ink, across = frame.size, frame.leading, frame.palette.tone("ink"), Scale.across(plot)
    verdict = where(changes, "A result could change the decision.", "No result would change the decision.")
    yield Label(frame.width / 2, leading * 0.6, verdict, ink, size + frame.either(3, 0), bold=True)
    before = join("pre-test ", digits.percent(diagnosis.pre_test))
    half = breadth(before, size) / 2 + 4
    x = clamp(across(diagnosis.pre_test), half, frame.width - half)
    yield Label(x, plot.y - 14 - leading * 0.5, before, frame.palette.hue(0), size, bold=True)
    ending = frame.either(" threshold ", " from ")
    texts = [
        join(name, ending, digits.percent(edge)) for name, edge in zip(DECISIONS[1:], thresholds.edges, strict=True)
    ]
    widths = [breadth(text, size) + 14 for text in texts]
    for x, text in zip(spread([*map(across, thresholds.edges)], widths, 0, frame.width), texts, strict=True):
        yield Label(x, plot.bottom + 10 + leading * 0.6, text, ink, size)
    yield frame.note(frame.width / 2, frame.height - leading * 0.6, NOT_FOR_CARE, frame.width - 4)
