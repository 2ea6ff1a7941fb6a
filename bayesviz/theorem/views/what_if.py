"""The posterior as a curve against one number, with the present point marked."""

import math
from fractions import Fraction

from bayesviz.bayes import Clue, Shares, Update
from bayesviz.draw.axes import Tick, x_axis, y_axis
from bayesviz.draw.curves import Curve
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Label, Marks, Path, line, room_for, rounded_box, tag
from bayesviz.draw.scales import Scale, log_odds
from bayesviz.live import Flag, Number, absolute, clamp, digits, held, is_live, pick, plain, real, some, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Column, Parameter, Problem, posterior_or_zero
from bayesviz.theorem.shares import move_share, outcomes_under

POINTS = 56
REACH = 10**6  # a stretched axis runs from one in a million to as near certainty
FLOATS_HOLD = 20  # clues; with more, or with a tiny number, a float product could reach 0
TINY = Fraction(1, 10**7)
EVEN_TICKS = tuple(map(Fraction, ("0", "1/4", "1/2", "3/4", "1")))
STRETCHED_TICKS = tuple(map(Fraction, ("1/10000", "1/100", "1/2", "99/100", "9999/10000")))


def parameters_of(problem: Problem) -> list[Parameter]:
    """The asked prior first, then the other priors and every rate that has a place of its own."""
    if problem.parameters:
        return list(problem.parameters)
    own = sorted(problem.own_columns, key=lambda column: column is not problem.asked)
    rates = [
        _rate_parameter(problem, clue, column)
        for clue in problem.own_clues
        for column in own
        if not clue.relative and not (problem.members and column is problem.asked)
    ]
    return [*(_prior_parameter(problem, column) for column in own), *rates]


def varied(axis: Number, parameters: int) -> Number:
    """The place of the parameter to vary. If the chosen one has gone with its observation, it is the first."""
    return where(axis < parameters, axis, 0)


def _at_once(prior: Shares[Number], likelihood: Shares[Number]) -> Update[Number]:
    return Update(prior, (Clue("", "", {"": likelihood}),), check=False)


def _prior_parameter(problem: Problem, column: Column) -> Parameter:
    prior, likelihood = problem.update.prior, problem.update.likelihood

    def update_at(to: Number) -> Update[Number]:
        return _at_once(move_share(prior, column.name, to, prior), likelihood)

    return Parameter(f"the prior of {column.name}", column.prior, update_at)


def _rate_parameter(problem: Problem, moved: Clue[Number], column: Column) -> Parameter:
    name, outcomes = column.name, outcomes_under(moved.table, column.name)

    def update_at(to: Number) -> Update[Number]:
        rates = move_share(outcomes, moved.outcome, to, outcomes)
        each = (
            rates[c.outcome] if c.variable == moved.variable else c.likelihood[name] for c in problem.ungrouped.clues
        )
        return _at_once(problem.update.prior, {**problem.update.likelihood, name: math.prod(each)})

    return Parameter(f"P({problem.name_of(moved)} | {name})", moved.likelihood[name], update_at)


def what_if(problem: Problem, frame: Frame) -> Marks:
    parameters = parameters_of(problem)
    axis = varied(frame.axis, len(parameters))
    # A still picture varies one number only, and working out the others' curves would be slow.
    parameters = parameters[: None if is_live(axis) else int(plain(axis)) + 1]
    now, hue, tone = (
        pick(axis, [parameter.value for parameter in parameters]),
        frame.palette.hue(problem.asked.hue),
        frame.palette.tone,
    )
    stretched = held((now > 0) & (now < Fraction(1, 50)) | (now > Fraction(49, 50)) & (now < 1))
    left, top = frame.size * 3.4, frame.leading * 1.9
    plot = Area(left, top, frame.width - left - frame.size * 2, frame.height - top - frame.leading * 2.9)

    def answer(value: Number) -> Number:
        return real(
            pick(
                axis,
                [posterior_or_zero(parameter.update_at(value))[problem.asked_name] for parameter in parameters],
            )
        )

    across, up = Scale.across(plot, lambda value: where(stretched, log_odds(REACH)(value), real(value))), Scale.up(plot)
    curve = Curve.of(answer, _values(_needs_fractions(problem)), across, up)
    x, y = across(now), up(problem.asked.posterior)
    ticks = [where(stretched, far, even) for far, even in zip(STRETCHED_TICKS, EVEN_TICKS, strict=True)]
    yield from x_axis(frame, across, plot.bottom, (Tick(value, digits.percent(value)) for value in ticks))
    yield from y_axis(frame, up, plot.x, (Tick(value, digits.percent(value)) for value in EVEN_TICKS))
    yield Path(line((plot.x, y), (x, y), (x, plot.bottom)), tone("rule"))
    yield curve.stroke(hue, 3.5)
    yield Path(rounded_box(Area.around(x, y, 16.0, 16.0), 8), tone("paper"), 2, fill=tone("evidence"))
    text = join(digits.percent(now), " gives ", problem.chance(problem.asked.posterior))
    half = room_for(text, frame.size)[0] / 2 + 4
    # The curve passes through two corners around the point, so the label takes one of the other two.
    way = where(curve.points[-1][1] <= curve.points[0][1], 1, -1)
    fits_below = (y < plot.bottom - frame.leading * 2) & (
        absolute(x + way * half - plot.centre) + half < plot.width / 2
    )
    side = where(fits_below | (y < plot.y + frame.leading), 1, -1)
    at = clamp(x + side * way * (half + 6), plot.x + half, plot.right - half), y + side * frame.leading * 1.15
    yield from tag(Label(*at, text, tone("ink"), frame.size, bold=True), tone("paper"))
    title = clip(f"P({problem.asked_name} | {problem.symbol})", frame.size, frame.width - 8)
    yield Label(breadth(title, frame.size) / 2 + 4, frame.leading * 0.6, title, hue, frame.size, bold=True)
    name = join(
        pick(axis, [parameter.name for parameter in parameters]), where(stretched, ", stretched at both ends", "")
    )
    yield frame.note(plot.centre, frame.height - frame.leading * 0.7, name, plot.width)


def _needs_fractions(problem: Problem) -> Flag:
    """Floats keep a drag smooth, so the curve uses them where they are safe."""
    update = problem.update
    if len(problem.ungrouped.clues) > FLOATS_HOLD or any(clue.relative for clue in update.clues):
        return True
    rows = update.prior, *(clue.likelihood for clue in update.clues)
    return some((value > 0) & (value < TINY) for row in rows for value in row.values())


def _values(exact: Flag) -> list[Number]:
    """Evenly spaced in log odds, where the curve bends gently. The ends, where the answer may be 0/0, are left out."""
    values = (1 / (1 + REACH ** (1 - 2 * index / POINTS)) for index in range(POINTS + 1))
    return [where(exact, round(value / TINY) * TINY, value) for value in values]
