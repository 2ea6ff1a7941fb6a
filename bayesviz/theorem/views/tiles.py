"""A walk-through's picture of everyone before they are split: an area, cut into equal tiles."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line, tag
from bayesviz.live import Flag, Number, clamp, digits, minimum, same, share, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Problem

MOST_ACROSS, MOST_DOWN = 20, 10


def population(problem: Problem, frame: Frame, area: Area, shown: Flag) -> Marks:
    """It has 100 tiles, or a tile each for fewer individuals. It has none where they would not come out whole."""
    heads, tone = problem.population, frame.palette.tone
    tiles = minimum(heads, 100)
    across = where(same(tiles, 100) & (area.width > area.height * 1.5), MOST_ACROSS, where(tiles < 20, tiles, 10))
    down, each = share(tiles, across), share(heads, tiles)
    tiled = shown & digits.is_integer(down) & digits.is_integer(each)
    xs = _cuts(area.x, area.width, across, MOST_ACROSS)
    ys = _cuts(area.y, area.height, down, MOST_DOWN)
    cuts = [line((x, area.y), (x, area.bottom)) for x in xs] + [line((area.x, y), (area.right, y)) for y in ys]
    yield Box(area, tone("rule"), shown)
    yield Path(join(*cuts), tone("paper"), 3 * frame.zoom, tiled)
    size = clamp(area.width / breadth(problem.headcount, 1) * 0.7, frame.size, frame.size * 3)
    everyone = clip(problem.headcount, size, area.width)
    yield from tag(Label(area.centre, area.middle, everyone, tone("ink"), size, shown, bold=True), tone("paper"))
    note = join("each tile stands for ", problem.count(share(1, tiles)))
    yield frame.note(area.centre, area.bottom + 6 + frame.leading * 0.8, note, frame.width, tiled)


def _cuts(start: Number, length: Number, parts: Number, most: int) -> list[Number]:
    """Where a length is cut into equal parts. The cuts that are not needed lie at its end."""
    return [start + length * minimum(share(cut, parts), 1) for cut in range(1, most)]
