"""The tree: down by hypothesis, and then by each clue while those fit. Otherwise it comes back up by the evidence."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Label, Marks, Path, Point, line, shown_if, tag
from bayesviz.live import Number, Text, digits, maximum, no, share, where
from bayesviz.live.text import breadth, join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.clue_tree import ClueTree, fitting_node, has_levels, hypothesis_marks
from bayesviz.theorem.views.nodes import Node, branches_first, plain_node


def tree(problem: Problem, frame: Frame) -> Marks:
    branches = (mark for column in problem.columns for mark in _branch(problem, frame, column))
    double = [*_trunks(problem, frame), *branches]
    if not has_levels(problem):
        return branches_first(double)
    by_clue = ClueTree.of(problem, frame)
    return branches_first([*shown_if(no(by_clue.fits), double), *shown_if(by_clue.fits, by_clue.marks())])


def _level(frame: Frame, depth: Number) -> Number:
    return frame.leading + (frame.height - frame.leading * 2) * depth


def _ends(frame: Frame) -> tuple[Point, Point, Point]:
    """The root, and the two nodes that gather the leaves."""
    y = _level(frame, 0.81)
    return (frame.width / 2, _level(frame, 0)), (frame.width * 0.26, y), (frame.width * 0.74, y)


def _trunks(problem: Problem, frame: Frame) -> Marks:
    (root, fitting, missing), tone = _ends(frame), frame.palette.tone
    foot, room = (root[0], _level(frame, 1)), frame.width * 0.46
    for end in (root, foot):
        yield from plain_node(frame, end, frame.width - 4, join(problem.everyone, problem.caveat)).marks(frame)
    yield Path(line(fitting, foot, missing), tone("rule"), 2)
    yield from fitting_node(problem, frame, fitting, room).marks(frame)
    rest = problem.missing(1 - problem.left)
    rest = where(breadth(rest, frame.size) <= room - 12, rest, problem.counted(1 - problem.left, "do not", "does not"))
    yield from plain_node(frame, missing, room, rest, "muted").marks(frame)
    for (x, y), part in ((fitting, problem.left), (missing, 1 - problem.left)):
        label = Label(
            (x + foot[0]) / 2, (y + foot[1]) / 2, digits.percent(part), tone("muted"), frame.size, no(problem.relative)
        )
        yield from tag(label, tone("paper"))


def share_of_the_rest(problem: Problem, column: Column) -> Text:
    """Of those whom the evidence rules out."""
    return where(problem.left < 1, digits.percent(share(column.prior - column.area, 1 - problem.left)), "0/0")


def _branch(problem: Problem, frame: Frame, column: Column) -> Marks:
    (root, fitting, missing), palette, size = _ends(frame), frame.palette, frame.size
    slot, hue, dim = frame.width / len(problem.columns), palette.hue(column.hue), frame.dim(column)
    x, crowded = slot * (column.hue + 0.5), slot / 2.2 - 8 < maximum(breadth(problem.count(1), size), 44.0)
    # Where two leaves cannot stand side by side, the dim one drops lower, and its branch goes round.
    aside, room = where(crowded, 0.0, slot / 4.4), where(crowded, slot, slot / 2.2) - 4
    above, rate = (x, _level(frame, 0.22)), digits.percent(1 - column.height)
    count, bright = problem.count(column.prior - column.area), frame.bright(column)
    with_rate = join(count, " (", rate, ")")
    rest = where(crowded & (breadth(with_rate, size) < room - 4), with_rate, count)
    fits_at, misses_at = (
        (x - aside, _level(frame, where(crowded, 0.43, 0.48))),
        _level(frame, where(crowded, 0.67, 0.48)),
    )
    fits = Node(fits_at, room, problem.count(column.area), bright, frame.on_bright(column), hue)
    misses = Node((x + aside, misses_at), room, rest, dim, palette.tone("ink"), dim)
    faint = palette.hue(column.hue, 0.4)
    detour = ((x + slot * 0.46, _level(frame, depth)) for depth in (0.34, 0.6))
    yield Path(line(above, *detour, misses.at, missing), faint, 1.5, crowded)
    yield from shown_if(
        no(crowded), [misses.branch(frame, above, -1, faint, 1.5), misses.branch(frame, missing, 1, faint, 1.5)]
    )
    yield from (fits.branch(frame, above, -1, hue), fits.branch(frame, fitting, 1, hue))
    yield from hypothesis_marks(problem, frame, column, root, above, slot - 4)
    yield from (*fits.marks(frame), *misses.marks(frame))
    yield from fits.label(frame, -1, digits.height(column.height, problem.relative), hue)
    yield from fits.label(frame, 1, problem.chance(column.posterior), hue, bold=True)
    yield from misses.label(frame, -1, rate, palette.tone("muted"), no(crowded))
    yield from misses.label(
        frame, 1, share_of_the_rest(problem, column), palette.tone("muted"), no(crowded | problem.relative)
    )
