"""The numbers that a question starts from, in large type: the priors, and each clue's rates."""

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks
from bayesviz.live import Number, Text, clamp, digits, maximum, minimum, share
from bayesviz.live.text import breadth, clip
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.strips import visible

Row = tuple[str, list[Number], list[Text]]  # its title, and each hypothesis's share and text


def _rows(problem: Problem) -> list[Row]:
    priors = [column.prior for column in problem.columns]
    rows: list[Row] = [(f"share of all {problem.wording.population}", priors, [digits.percent(p) for p in priors])]
    distinct = {(cut.clue.variable, cut.clue.outcome): cut for cut in reversed(problem.cuts)}
    firsts = [cut for cut in problem.cuts if cut is distinct[cut.clue.variable, cut.clue.outcome]]
    for cut in problem.cuts if problem.members else firsts:  # a group's rate changes as its members' shares do
        title = f"{'relative likelihood' if cut.clue.relative else 'chance'} {problem.wording.of([cut.clue])}"
        if title == rows[-1][0]:  # a second reading that depends on the first
            title = "then, of the same again"
        heights = list(cut.height.values())
        rows.append((title, heights, [digits.height(height, cut.clue.relative) for height in heights]))
    return rows


def givens(problem: Problem, frame: Frame) -> Marks:
    """Each row's title is on its left, or above it in a narrow picture."""
    rows, columns, size = _rows(problem), problem.columns, frame.size
    heading = frame.either(size * 1.25, size)
    longest = maximum(*(breadth(title, frame.size) for title, *_ in rows)) / frame.size
    titles = minimum(longest * heading + size * 2, frame.width * 0.42)
    title_size = clamp((titles - size * 1.1) / longest, size, heading)
    left, above = frame.either(titles, 0.0), frame.either(0.0, frame.leading)
    slot = minimum((frame.width - left) / len(columns), size * 15)
    tall = minimum((frame.height - heading * 1.8) / len(rows), size * 5.5)
    x, y = (frame.width - left - slot * len(columns)) / 2 + left, (frame.height - tall * len(rows) + heading * 1.6) / 2
    widest = maximum(*(breadth(text, 1) for *_, texts in rows for text in texts))
    large = clamp(minimum((tall - above) * 0.58, share(slot * 0.8, widest)), size, size * 3)
    for index, column in enumerate(columns):
        name, hue = clip(column.name, heading, slot - 6), frame.palette.hue(column.hue)
        yield Label(x + slot * (index + 0.5), y - heading * 0.8, name, hue, heading, bold=True)
    for place, (title, shares, texts) in enumerate(rows):
        row = Area(x, y + tall * place + above, slot * len(columns), tall - above)
        title_text = clip(title, title_size, frame.either(left - size, frame.width))
        title_x = frame.either(x - size, (frame.width + breadth(title_text, title_size)) / 2)
        title_y = frame.either(row.y + row.height * 0.42, row.y - above * 0.4)
        yield Label(title_x, title_y, title_text, frame.palette.tone("ink"), title_size, anchor="end")
        for index, (column, part, text) in enumerate(zip(columns, shares, texts, strict=True)):
            track = Area(x + slot * (index + 0.08), row.y + row.height * 0.8, slot * 0.84, row.height * 0.1)
            hue = frame.palette.hue(column.hue)
            yield Box(track, frame.dim(column))
            yield Box(Area(track.x, track.y, visible(part, track.width), track.height), hue)
            yield Label(track.centre, row.y + row.height * 0.42, clip(text, large, slot - 4), hue, large, bold=True)
