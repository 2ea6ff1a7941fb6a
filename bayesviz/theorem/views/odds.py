"""Clue by clue as odds that multiply, and as logs that add. Both set the asked hypothesis against all the rest."""

from dataclasses import dataclass

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line
from bayesviz.draw.scales import Scale, linear
from bayesviz.live import Flag, Number, Text, absolute, clamp, digits, log, maximum, minimum, share, where
from bayesviz.live.text import clip, join
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.strips import spans

OFF_THE_SCALE = 1e9


@dataclass(frozen=True)
class OddsUpdate:
    """The odds for and against after a clue, and what the clue multiplied each side by."""

    name: str
    part: Number
    rest: Number
    up: Number
    down: Number

    @property
    def moves(self) -> Flag:
        """Once one side is 0, later clues have nothing to weigh."""
        return (self.up > 0) | (self.down > 0)

    @property
    def factor(self) -> Text:
        return where(self.down > 0, digits.number(share(self.up, self.down)), "∞")

    @property
    def weight(self) -> Text:
        """The log of the factor."""
        return where(self.moves, digits.logarithm(_log_ratio(self.up, self.down)), self.instead)

    @property
    def odds(self) -> Text:
        return where(self.part + self.rest > 0, digits.odds(self.part, self.rest), "0/0")

    @property
    def log_odds(self) -> Number:
        return _log_ratio(self.part, self.rest)

    @property
    def instead(self) -> Text:
        """What to say of a clue that does not move the odds."""
        return where(self.part + self.rest > 0, "already settled", "0/0")


def odds_updates(problem: Problem) -> list[OddsUpdate]:
    asked = problem.asked
    updates = [OddsUpdate("the prior", asked.prior, 1 - asked.prior, asked.prior, 1 - asked.prior)]
    for cut in problem.cuts:
        part, last = cut.after[asked.name], updates[-1]
        rest = sum(cut.after.values()) - part
        updates.append(OddsUpdate(problem.name_of(cut.clue), part, rest, part * last.rest, rest * last.part))
    return updates


def _rows(problem: Problem, frame: Frame, names: list[str], heading: str) -> tuple[list[Area], list[Label]]:
    """A row for each name, with the names down the left and a heading."""
    x, room = frame.width * 0.24, frame.height - frame.leading * 2.6
    step = minimum(room / len(names), 84.0)
    top = frame.leading * 2.6 + (room - step * len(names)) / 3
    rows = [Area(x, top + step * index, frame.width - x - 4, step) for index in range(len(names))]
    ink, others = frame.palette.tone("ink"), [column.name for column in problem.columns if column is not problem.asked]
    title = f"{heading} of {problem.asked_name} against {others[0] if len(others) == 1 else 'all the rest'}"
    return rows, [
        frame.note(frame.width / 2, frame.leading * 0.8, title, frame.width),
        *(
            Label(x - 10, row.middle, clip(name, frame.size, x - 12), ink, frame.size, bold=True, anchor="end")
            for row, name in zip(rows, names, strict=True)
        ),
    ]


def _beside(frame: Frame, row: Area, text: Text, room: Number, colour: Text) -> Label:
    return Label(row.right, row.middle, clip(text, frame.size, room), colour, frame.size, bold=True, anchor="end")


def odds(problem: Problem, frame: Frame) -> Marks:
    updates, hue = odds_updates(problem), frame.palette.hue(problem.asked.hue)
    rows, labels = _rows(problem, frame, [*(update.name for update in updates), "as a chance"], "Odds")
    yield from labels
    yield frame.note(frame.width / 2, frame.leading * 1.8, "Each clue multiplies them by its Bayes factor", frame.width)
    for index, (update, row) in enumerate(zip(updates, rows, strict=False)):
        bar = frame.either(row.width * 0.48, row.width * 0.28)
        sides = spans([update.part, update.rest], row.x, bar)
        for (x, width), fill in zip(sides, (hue, _colour_of_the_rest(problem, frame)), strict=True):
            yield Box(Area(x, row.y + row.height * 0.22, width, row.height * 0.56), fill)
        times = where(update.moves, join("× ", update.factor, "  →  "), "") if index else ""
        text = where(update.part + update.rest > 0, join(times, update.odds), "0/0")
        yield _beside(frame, row, text, row.width - bar - 6, frame.palette.tone("ink"))
    yield _beside(frame, rows[-1], problem.chance(problem.asked.posterior), rows[-1].width, hue)


def _log_ratio(above: Number, below: Number) -> Number:
    return maximum(log(above), -1e15) - maximum(log(below), -1e15)


def logs(problem: Problem, frame: Frame) -> Marks:
    updates, tone = odds_updates(problem), frame.palette.tone
    names = [updates[0].name, *(f"+ {update.name}" for update in updates[1:]), "= the sum"]
    rows, labels = _rows(problem, frame, names, "Natural log of the odds")
    levels = [0.0, *(update.log_odds for update in updates)]
    finite = [where(absolute(level) < OFF_THE_SCALE, level, 0.0) for level in levels]
    low, high, words = minimum(*finite) - 0.5, maximum(*finite) + 0.5, frame.either(170.0, 120.0)
    across = Scale(rows[0].x, rows[0].width - words, linear(low, high))
    moves = [*(update.moves for update in updates), problem.possible]
    weights = [update.weight for update in updates]
    total = join(
        where(problem.possible, join(digits.logarithm(levels[-1]), " → "), ""), problem.chance(problem.asked.posterior)
    )
    steps = zip(rows, [*levels[:-1], 0.0], [*levels[1:], levels[-1]], [*weights, total], moves, strict=True)
    for row, start, end, text, shown in steps:
        colour = where(shown & (end > start), frame.palette.hue(problem.asked.hue), _colour_of_the_rest(problem, frame))
        yield Path(_arrow(across(start), across(end), row), colour, 1.5, shown, colour)
        yield _beside(frame, row, text, words - 6, colour)
    yield Path(line((across(0.0), rows[0].y), (across(0.0), rows[-1].bottom)), tone("ink"), 1.5)
    yield frame.note(across(0.0), rows[0].y - frame.leading * 0.5, "even", words)
    yield from labels


def _arrow(tail: Number, head: Number, row: Area) -> Text:
    half, y = row.height * 0.28, row.middle
    neck = head + clamp(tail - head, -half, half)
    return join(line((tail, y - half), (neck, y - half), (head, y), (neck, y + half), (tail, y + half)), "Z")


def _colour_of_the_rest(problem: Problem, frame: Frame) -> Text:
    others = [column for column in problem.columns if column is not problem.asked]
    return frame.palette.hue(others[0].hue) if len(others) == 1 else frame.palette.tone("muted")
