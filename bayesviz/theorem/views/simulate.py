"""Draws falling on the square, beside the share that they have given so far."""

from collections.abc import Callable
from dataclasses import replace

from bayesviz.draw.axes import Tick, x_axis, y_axis
from bayesviz.draw.elements import Content, Element, el, phrase
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, Path, dot, line, rounded_box, tag
from bayesviz.draw.placing import spread
from bayesviz.draw.scales import Scale, logarithmic
from bayesviz.live import (
    Number,
    Text,
    clamp,
    digits,
    exp,
    log,
    magnitude,
    maximum,
    minimum,
    named,
    no,
    rounded,
    share,
    sweep,
    ten,
    where,
)
from bayesviz.live.draws import LARGEST_SEED, MOST_DOTS, dots_within
from bayesviz.live.template import filled
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.simulation import MOST_DRAWS, STEADY, Simulation
from bayesviz.theorem.terms import hued, name
from bayesviz.theorem.views.strips import strips

MOST_ENLARGED = 300  # kept draws; more than this are dense enough to see
POINTS = 30  # of the trace
AT_A_TIME = 1, 100, 10_000
RARE = "About 1 draw in {each} fits, so it takes about {needed} draws to keep {steady}."
TOO_RARE = (
    "About 1 draw in {each} fits, so it would take about {needed} draws to keep {steady}. This page stops at {most}."
)
NEVER = "No draw can fit this evidence."


def simulate(problem: Problem, frame: Frame) -> Marks:
    """Side by side; on a phone the trace goes under the square."""
    run, either, leading = Simulation(problem.unscaled, frame.seed, frame.draws), frame.either, frame.leading
    side = either(minimum(frame.height - leading * 2.8, frame.width * 0.44), frame.height * 0.55 - leading * 2.6)
    square = Area(either(4.0, (frame.width - side) / 2), leading * 1.3, side, side)
    left, top = either(square.right + frame.size * 1.5, 0.0) + frame.size * 3.4, either(0.0, frame.height * 0.55)
    bottom = either(square.bottom - leading, frame.height - leading * 1.4)
    plot = Area(left, top + leading * 1.7, frame.width - left - frame.size, bottom - top - leading * 1.7)
    yield from _square(run, frame, square)
    yield from _trace(run, frame, plot)


def _square(run: Simulation, frame: Frame, square: Area) -> Marks:
    palette, columns, size = frame.palette, run.problem.columns, frame.size
    placed = strips([column.prior for column in columns], [column.height for column in columns], square)

    def dots(box: tuple[Number, Number, Number], width: Number) -> Text:
        return dots_within(
            run.seed, run.draws, *box, square.x, square.y, square.width, width, frame.settled, frame.moved
        )

    width: Number = where(run.draws <= 300, 5.0, where(run.draws <= 3000, 2.5, 1.3)) * square.width / 350
    yield Path(dots((0.0, 1.0, 1.0), width), palette.tone("ink"), width, is_heavy=True)
    for column, strip in zip(columns, placed, strict=True):
        yield Box(strip.whole, palette.hue(column.hue, 0.32))
        ruled_out = Area(strip.whole.x, square.y, strip.whole.width, strip.fits.y - square.y)
        yield Path(rounded_box(ruled_out, 0), palette.tone("paper"), 0, fill=palette.veil(0.72))
    few, width = run.kept <= MOST_ENLARGED, maximum(square.width / 50, 4.0)
    for column, box in run.boxes:
        yield Path(where(few, dots(box, width), "M0,0"), palette.hue(column.hue), width)
    room = frame.either(square.width, frame.width)
    names = [clip(column.name, size, room / len(columns) - 6) for column in columns]
    wanted, low = [strip.whole.centre for strip in placed], square.centre - room / 2
    centres = spread(wanted, [breadth(text, size) + 6 for text in names], low, low + room)
    for column, text, x in zip(columns, names, centres, strict=True):
        yield Label(x, square.y - frame.leading * 0.65, text, palette.hue(column.hue), size, bold=True)
    note = where(run.draws > MOST_DOTS, f"the latest {MOST_DOTS:,} draws", "faded draws do not fit")
    note = where(run.problem.relative, "heights relative to the tallest", note)
    yield frame.note(square.centre, square.bottom + frame.leading * 0.75, note, room)


def _trace(run: Simulation, frame: Frame, plot: Area) -> Marks:
    problem, palette, size = run.problem, frame.palette, frame.size
    powers = maximum(magnitude(maximum(run.draws - 1, 1)) + 1, 2)
    across, up = Scale.across(plot, logarithmic(1, ten(powers))), Scale.up(plot)
    hue, exact = palette.hue(problem.asked.hue), up(problem.asked.posterior)

    def along(piece: Callable[[Simulation], Text]) -> list[Text]:
        """A piece of a path at each of some ever longer starts of the run."""

        def so_far(part: Number) -> Text:
            return piece(replace(run, draws=minimum(rounded(exp(part * log(run.draws))), run.draws)))

        return sweep(so_far, [point / POINTS for point in range(POINTS + 1)])

    def edge(end: int) -> list[Text]:
        return along(lambda early: join("L", across(early.draws), ",", up(early.band[end])))

    def point(early: Simulation) -> Text:
        return where(early.kept > 0, join("L", across(early.draws), ",", up(share(early.asked, early.kept))), "")

    begun, last = run.kept > 0, (across(run.draws), up(share(run.asked, run.kept)))
    band = join("M", plot.x, ",", exact, *edge(0), *reversed(edge(1)), "Z")
    yield Path(
        band, palette.tone("paper"), 0, problem.possible & (run.draws > 0), palette.wash(problem.asked.hue, 0.16)
    )
    yield Path(line((plot.x, exact), (plot.right, exact)), palette.tone("evidence"), 1.5, problem.possible)
    yield Path(join("M", last[0], ",", last[1], *reversed(along(point))), hue, 2.5, begun)
    yield dot(*last, hue, palette.tone("paper"), 6.0, begun)
    ticks = (Tick(10**power, f"{10**power:,}", frame.either(power <= powers, (power <= powers) & (power % 2 == 0)))
             for power in range(6))  # fmt: skip
    yield from x_axis(frame, across, plot.bottom, ticks)
    yield from y_axis(frame, up, plot.x, (Tick(half / 2, f"{50 * half}%") for half in range(3)))
    title = filled("share of {name} among those kept", name=problem.asked_name)
    yield Label(plot.centre, plot.y - frame.leading * 1.05, clip(title, size, plot.width), hue, size, bold=True)
    note = "draws so far; the band is what chance allows"
    yield frame.note(plot.centre, plot.bottom + frame.leading * 1.85, note, plot.width + size, no(frame.narrow))
    text = filled("exact: {chance}", chance=problem.chance(problem.asked.posterior))
    way = where(problem.asked.posterior > 0.5, 1.0, -1.0)
    y = clamp(exact + way * frame.leading * 1.2, plot.y + size, plot.bottom - size)
    label = Label(plot.x + breadth(text, size) / 2 + 12, y, text, palette.tone("evidence"), size, bold=True)
    yield from tag(label, palette.tone("paper"))


def _on_the_page(problem: Problem) -> Simulation:
    return Simulation(problem.unscaled, named("seed"), named("draws"))


def _how_rare(run: Simulation) -> Element:
    unit = ten(maximum(magnitude(run.draws_for_each) - 1, 0))
    each = rounded(run.draws_for_each / unit) * unit  # two digits
    needed = each * STEADY
    blanks = {"each": digits.number(each), "needed": digits.number(needed), "steady": str(STEADY)}
    rare = where(needed > MOST_DRAWS, filled(TOO_RARE, **blanks, most=f"{MOST_DRAWS:,}"), filled(RARE, **blanks))
    wanted = no(run.problem.possible) | ((run.draws_for_each >= 10) & (run.kept < STEADY))
    return el("p.note", where(run.problem.possible, rare, NEVER), when=wanted)


def controls(problem: Problem) -> Content:
    """The counts so far, and the buttons that draw more."""
    run = _on_the_page(problem)

    def more(cases: int) -> Element:
        does = ["setAndMove", {"draws": minimum(run.draws + cases, MOST_DRAWS), "settled": run.draws}]
        full = where(run.draws < MOST_DRAWS, "false", "true")
        return el("button", f"Draw {cases:,}", key=f"draw {cases}", does=does, aria_disabled=full)

    afresh = ["set", {"draws": 0, "seed": where(run.seed < LARGEST_SEED, run.seed + 1, 1)}]
    counted = phrase(
        "Drawn: {draws}. Fit the evidence: {kept}. {name} among them: {asked} ({share}).",
        draws=el("b", digits.count(run.draws)),
        kept=el("b", digits.written(run.kept), data_testid="draws-kept"),
        name=name(problem.asked),
        asked=hued(problem.asked, el("span", digits.written(run.asked), data_testid="draws-asked")),
        share=hued(problem.asked, run.share_text),
    )
    buttons = map(more, AT_A_TIME), el("button", "New run", key="new run", does=afresh)
    spoken = where(named("dragging"), "off", "polite")
    return el("div.chips", buttons), el("p", counted, aria_live=spoken), _how_rare(run)


def description(problem: Problem) -> Text:
    return filled(
        "Random draws fall on the square, and those that do not fit the evidence fade. A trace shows the share of "
        "{name} among the rest, beside the exact {exact}. The counts follow.",
        name=problem.asked_name,
        exact=problem.chance(problem.asked.posterior),
    )
