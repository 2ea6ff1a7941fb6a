"""Clue by clue as odds that multiply, and as logs that add. Both set the asked hypothesis against all the rest."""

from dataclasses import dataclass

from bayesviz.live import Flag, Number, Text, clamp, digits, log, maximum, minimum, share, where
from bayesviz.live.text import clip, join
from bayesviz.present.problem import Problem
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Area, Box, Label, Marks, Path, line
from bayesviz.views.strips import spans

OFF_THE_SCALE = 1e9


@dataclass(frozen=True)
class Turn:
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
    def instead(self) -> Text:
        """What to say of a clue that does not move the odds."""
        return where(self.part + self.rest > 0, "already settled", "0/0")


def _turns(problem: Problem) -> list[Turn]:
    asked = problem.asked
    turns = [Turn("the prior", asked.prior, 1 - asked.prior, asked.prior, 1 - asked.prior)]
    for cut in problem.cuts:
        part, last = cut.after[asked.name], turns[-1]
        rest = sum(cut.after.values()) - part
        turns.append(Turn(problem.name_of(cut.clue), part, rest, part * last.rest, rest * last.part))
    return turns


def _rows(problem: Problem, frame: Frame, names: list[str], heading: str) -> tuple[list[Area], list[Label]]:
    """A lane for each name, with the names down the left and a heading."""
    x, room = frame.width * 0.24, frame.height - frame.leading * 2.6
    step = minimum(room / len(names), 84.0)
    top = frame.leading * 2.6 + (room - step * len(names)) / 3
    lanes = [Area(x, top + step * index, frame.width - x - 4, step) for index in range(len(names))]
    ink, others = frame.palette.tone("ink"), [column.name for column in problem.columns if column is not problem.asked]
    title = f"{heading} of {problem.asked_name} against {others[0] if len(others) == 1 else 'all the rest'}"
    return lanes, [
        frame.note(frame.width / 2, frame.leading * 0.8, title, frame.width),
        *(
            Label(x - 10, lane.middle, clip(name, frame.size, x - 12), ink, frame.size, bold=True, anchor="end")
            for lane, name in zip(lanes, names, strict=True)
        ),
    ]


def _beside(frame: Frame, lane: Area, text: Text, room: Number, colour: Text) -> Label:
    return Label(lane.right, lane.middle, clip(text, frame.size, room), colour, frame.size, bold=True, anchor="end")


def odds(problem: Problem, frame: Frame) -> Marks:
    turns, hue = _turns(problem), frame.palette.hue(problem.asked.hue)
    lanes, labels = _rows(problem, frame, [*(turn.name for turn in turns), "as a chance"], "Odds")
    yield from labels
    for index, (turn, lane) in enumerate(zip(turns, lanes, strict=False)):
        bar = frame.either(lane.width * 0.48, lane.width * 0.28)
        sides = spans([turn.part, turn.rest], lane.x, bar)
        for (x, width), fill in zip(sides, (hue, _colour_of_the_rest(problem, frame)), strict=True):
            yield Box(Area(x, lane.y + lane.height * 0.22, width, lane.height * 0.56), fill)
        factor = where(turn.down > 0, digits.number(share(turn.up, turn.down)), "∞")
        times = where(turn.moves, join("× ", factor, "  →  "), "") if index else ""
        text = where(turn.part + turn.rest > 0, join(times, digits.odds(turn.part, turn.rest)), "0/0")
        yield _beside(frame, lane, text, lane.width - bar - 6, frame.palette.tone("ink"))
    yield _beside(frame, lanes[-1], problem.chance(problem.asked.posterior), lanes[-1].width, hue)


def _log_ratio(above: Number, below: Number) -> Number:
    return maximum(log(above), -1e15) - maximum(log(below), -1e15)


def logs(problem: Problem, frame: Frame) -> Marks:
    turns, tone = _turns(problem), frame.palette.tone
    names = [turns[0].name, *(f"+ {turn.name}" for turn in turns[1:]), "= the sum"]
    lanes, labels = _rows(problem, frame, names, "Natural log of the odds")
    levels = [0.0, *(_log_ratio(turn.part, turn.rest) for turn in turns)]
    finite = [where(abs(level) < OFF_THE_SCALE, level, 0.0) for level in levels]
    low, high, words = minimum(*finite) - 0.5, maximum(*finite) + 0.5, frame.either(170.0, 120.0)

    def across(level: Number) -> Number:
        return lanes[0].x + clamp((level - low) / (high - low), 0.0, 1.0) * (lanes[0].width - words)

    moves = [*(turn.moves for turn in turns), problem.possible]
    weights = [where(turn.moves, digits.logarithm(_log_ratio(turn.up, turn.down)), turn.instead) for turn in turns]
    total = join(
        where(problem.possible, join(digits.logarithm(levels[-1]), " → "), ""), problem.chance(problem.asked.posterior)
    )
    steps = zip(lanes, [*levels[:-1], 0.0], [*levels[1:], levels[-1]], [*weights, total], moves, strict=True)
    for lane, start, end, text, shown in steps:
        colour = where(shown & (end > start), frame.palette.hue(problem.asked.hue), _colour_of_the_rest(problem, frame))
        yield Path(_arrow(across(start), across(end), lane), colour, 1.5, shown, colour)
        yield _beside(frame, lane, text, words - 6, colour)
    yield Path(line((across(0.0), lanes[0].y), (across(0.0), lanes[-1].bottom)), tone("ink"), 1.5)
    yield frame.note(across(0.0), lanes[0].y - frame.leading * 0.5, "even", words)
    yield from labels


def _arrow(tail: Number, head: Number, lane: Area) -> Text:
    half, y = lane.height * 0.28, lane.middle
    neck = head + clamp(tail - head, -half, half)
    return join(line((tail, y - half), (neck, y - half), (head, y), (neck, y + half), (tail, y + half)), "Z")


def _colour_of_the_rest(problem: Problem, frame: Frame) -> Text:
    others = [column for column in problem.columns if column is not problem.asked]
    return frame.palette.hue(others[0].hue) if len(others) == 1 else frame.palette.tone("muted")
