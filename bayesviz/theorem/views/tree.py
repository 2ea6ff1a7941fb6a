"""The double tree: from the population down by hypothesis, and back up by evidence."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import CLEAR, Area, Label, Mark, Marks, Path, Point, line, rounded_box, tag
from bayesviz.live import Flag, Number, Text, absolute, clamp, digits, maximum, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Column, Problem


def tree(problem: Problem, frame: Frame) -> Marks:
    marks = [
        *_trunks(problem, frame),
        *(mark for column in problem.columns for mark in _branch(problem, frame, column)),
    ]
    return sorted(marks, key=lambda mark: not (isinstance(mark, Path) and mark.fill is CLEAR))  # edges first


def _level(frame: Frame, depth: Number) -> Number:
    return frame.leading + (frame.height - frame.leading * 2) * depth


def _ends(frame: Frame) -> tuple[Point, Point, Point]:
    """The root, and the two nodes that gather the leaves."""
    y = _level(frame, 0.83)
    return (frame.width / 2, _level(frame, 0)), (frame.width * 0.26, y), (frame.width * 0.74, y)


def _node(frame: Frame, at: Point, text: Text, room: Number, fill: Text, ink: Text, edge: Text) -> Marks:
    text = clip(text, frame.size, room - 4)
    width = clamp(breadth(text, frame.size) + 22, 44.0, room)
    yield Path(rounded_box(Area.around(*at, width, frame.leading * 1.5), 7), edge, 2, fill=fill)
    yield Label(*at, text, ink, frame.size, bold=True)


def _trunks(problem: Problem, frame: Frame) -> Marks:
    (root, fitting, missing), tone = _ends(frame), frame.palette.tone
    foot, room = (root[0], _level(frame, 1)), frame.width * 0.46
    everyone = join(problem.everyone, problem.caveat)
    for end in (root, foot):
        yield from _node(frame, end, everyone, frame.width - 4, tone("panel"), tone("ink"), tone("rule"))
    yield Path(line(fitting, foot, missing), tone("rule"), 2)
    fit = problem.fitting(problem.left)
    fit = where(breadth(fit, frame.size) <= room - 12, fit, problem.counted(problem.left, "fit", "fits"))
    yield from _node(frame, fitting, fit, room, tone("panel"), tone("evidence"), tone("evidence"))
    rest = problem.missing(1 - problem.left)
    rest = where(breadth(rest, frame.size) <= room - 12, rest, problem.counted(1 - problem.left, "do not", "does not"))
    yield from _node(frame, missing, rest, room, tone("panel"), tone("muted"), tone("rule"))


def _detour(frame: Frame, crowded: Flag, x: Number, leaf: Point) -> list[Point]:
    return [(where(crowded, x, leaf[0]), where(crowded, _level(frame, depth), leaf[1])) for depth in (0.34, 0.6)]


def _branch(problem: Problem, frame: Frame, column: Column) -> Marks:
    (root, fitting, missing), tone = _ends(frame), frame.palette.tone
    slot, hue = frame.width / len(problem.columns), frame.palette.hue(column.hue)
    x, crowded = slot * (column.hue + 0.5), slot / 2.2 - 8 < maximum(breadth(problem.count(1), frame.size), 44.0)
    # Where two leaves cannot stand side by side, the dim one drops lower, and its edge goes round.
    aside, room = where(crowded, 0.0, slot / 4.4), where(crowded, slot, slot / 2.2) - 4
    node, fits = (x, _level(frame, 0.22)), (x - aside, _level(frame, where(crowded, 0.45, 0.48)))
    misses = (x + aside, _level(frame, where(crowded, 0.69, 0.48)))
    bends = _detour(frame, crowded, x + slot * 0.46, misses)
    yield Path(line(node, *bends, misses, missing), frame.palette.hue(column.hue, 0.4), 1.5)
    yield Path(line(root, node, fits, fitting), hue, 2.5)
    count = problem.count(column.prior)
    name = clip(column.name, frame.size, slot - breadth(count, frame.size) - 24)
    yield from _node(frame, node, join(name, ": ", count), slot - 4, tone("paper"), hue, hue)
    yield from _node(frame, fits, problem.count(column.area), room, frame.bright(column), frame.on_bright(column), hue)
    rest, dim = problem.count(column.prior - column.area), frame.dim(column)
    yield from _node(frame, misses, rest, room, dim, tone("ink"), dim)

    def along(start: Point, end: Point, text: Text, bold: bool = False) -> list[Mark]:
        """A label on the edge, just clear of the node at its start."""
        part = frame.leading * 1.6 / maximum(absolute(end[1] - start[1]), 1.0)
        x = start[0] + (end[0] - start[0]) * where(crowded, 0.0, part)
        label = Label(
            x, start[1] + (end[1] - start[1]) * part, clip(text, frame.size, room), hue, frame.size, bold=bold
        )
        return list(tag(label, tone("paper")))

    yield from along(node, root, digits.percent(column.prior))
    yield from along(fits, node, digits.height(column.height, problem.relative))
    yield from along(fits, fitting, problem.chance(column.posterior), bold=True)
