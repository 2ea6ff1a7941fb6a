"""The results themselves: how many were a yes, and why their order does not matter."""

from dataclasses import replace

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, circle, line
from bayesviz.draw.palette import LIKELIHOOD, POSTERIOR, PRIOR
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.views.chart import Chart, Window
from bayesviz.lessons.rate.views.readings import beta_text
from bayesviz.live import Text, ceiling, digits, minimum, no, real, where
from bayesviz.live.text import clip, join

MOST_COINS = 20
IN_A_ROW = 10


def tosses(update: BetaUpdate, frame: Frame) -> Marks:
    """A coin for each toss or, where they are many, a bar divided between heads and tails."""
    palette, few, trials = frame.palette, update.trials <= MOST_COINS, real(update.trials)
    colours = palette.hue(LIKELIHOOD), palette.tone("muted")
    in_a_row = frame.either(IN_A_ROW, IN_A_ROW // 2)
    pitch = minimum(frame.width / in_a_row, (frame.height - frame.leading * 2) * in_a_row / MOST_COINS, 120.0)
    rows = where(few, ceiling(trials / in_a_row), 1)
    top = (frame.height - frame.leading * 2 - rows * pitch) / 2
    for index in range(MOST_COINS):
        row, column = (
            frame.either(*pair) for pair in zip(divmod(index, IN_A_ROW), divmod(index, IN_A_ROW // 2), strict=True)
        )
        x, y = frame.width / 2 + (column + 0.5 - minimum(trials, in_a_row) / 2) * pitch, top + (row + 0.5) * pitch
        heads, shown, disc = update.yes > index, few & (trials > index), Area.around(x, y, pitch * 0.86, pitch * 0.86)
        fill = where(heads, colours[0], palette.tone("panel"))
        yield Path(circle(disc), where(heads, *colours), 2.0, shown, fill)
        yield Label(
            x, y, where(heads, "H", "T"), where(heads, palette.tone("paper"), colours[1]), frame.size * 1.5, shown, True
        )
    bar = Area(frame.width * 0.05, top, frame.width * 0.9 * real(update.observed), pitch)
    yield Box(bar, colours[0], no(few))
    yield Box(replace(bar, x=bar.right, width=frame.width * 0.9 - bar.width), palette.tone("rule"), no(few))
    told = join(digits.amount(update.yes), " heads, ", digits.amount(update.no), " tails")
    yield from frame.tag(frame.width / 2, top + rows * pitch + frame.leading * 1.2, told, palette.tone("ink"))


def either_order(update: BetaUpdate, frame: Frame) -> Marks:
    """Two rows of three curves: every yes first, and every no first."""
    prior, room = update.prior, Area(4.0, 0.0, frame.width - 8, frame.height / 2)
    yes, no_ = (join("+ ", digits.count(count), word) for count, word in ((update.yes, " yes"), (update.no, " no")))
    routes = (prior.given(update.yes, 0), yes, no_), (prior.given(0, update.no), no_, yes)
    for row, (halfway, first, second) in enumerate(routes):
        stops = (prior, "prior", PRIOR), (halfway, first, LIKELIHOOD), (update.posterior, second, POSTERIOR)
        for column, stop in enumerate(stops):
            yield from _small(
                *stop, frame, Area(room.x + room.width / 3 * column, room.height * row, room.width / 3, room.height)
            )


def _small(curve: Beta, title: Text, hue: int, frame: Frame, room: Area) -> Marks:
    plot = Area(room.x + 8, room.y + frame.leading * 1.4, room.width - 16, room.height - frame.leading * 2.9)
    drawn = Chart(frame, plot, Window(), [curve], clip_y=plot.y).curve(curve)
    yield drawn.fill(plot.bottom, frame.palette.wash(hue, 0.25))
    yield Path(line((plot.x, plot.bottom), (plot.right, plot.bottom)), frame.palette.tone("muted"))
    yield drawn.stroke(frame.palette.hue(hue), 2.5)
    yield Label(
        plot.centre,
        room.y + frame.leading * 0.6,
        clip(title, frame.size, plot.width),
        frame.palette.hue(hue),
        frame.size,
        bold=True,
    )
    yield frame.note(plot.centre, plot.bottom + frame.leading * 0.7, beta_text(curve), room.width - 4)
