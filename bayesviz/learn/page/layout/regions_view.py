"""The view "Regions": Naive Bayes on two numeric columns, with a point to drag."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import partial

import numpy as np

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.learn.counting import Array
from bayesviz.learn.learned import columns_in
from bayesviz.learn.measurements import with_margins
from bayesviz.learn.notes import counted
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.case import Case, Explanation
from bayesviz.learn.page.decision_regions import ClassOnPlane, PlaneAxis, decision_regions
from bayesviz.learn.page.layout.factors import factor_table
from bayesviz.learn.page.layout.forms import asks, class_name, field, select
from bayesviz.learn.page.layout.part import Tab
from bayesviz.learn.page.layout.products import MOST_LINES
from bayesviz.learn.page.tab_files import case_files
from bayesviz.learn.page.tuning_sliders import ACROSS, TILTING, UP, LiveTuning
from bayesviz.learn.plane import Plane
from bayesviz.live import Number, Text, absolute, digits, exp, log, maximum, minimum, no, plain, rounded, same, where
from bayesviz.live.text import join
from bayesviz.stage import choices
from bayesviz.stage.sliders import Slider, slider_row
from bayesviz.theorem.exports.report import Table, tables_in
from bayesviz.theorem.grouping import MOST_COLUMNS
from bayesviz.theorem.problem import posterior_or_zero

MOST_POINTS = 360
DEVIATIONS = (1, 2)  # at which contours are drawn
NEAR_CERTAIN = 1e-9


def regions(numbers: LiveTuning) -> Tab:
    evaluation, classes = numbers.evaluation, numbers.classes
    classifier = numbers.tuning.applied(evaluation.classifier)
    numeric = {one.name: one for one in columns_in(classifier) if isinstance(one, NumericColumn)}
    columns = [numeric[name] for name in _chosen(numbers, list(numeric))]
    learned = evaluation.weights_learned(evaluation.classifier)
    table, weights = evaluation.data.table.loc[list(learned)], np.array(list(learned.values()))
    truth = np.array([classifier.classes.index(label) for label in table[evaluation.data.roles.label]])
    numbers_read = [table[one.name].tolist() for one in columns]
    plane = Plane.of(columns, numbers_read, truth, classifier.prior, numbers.tuning, weights)
    places = [classifier.classes.index(name) for name in classes]
    sides = [_measured(*side, places) for side in zip(columns, plane.points.T, (ACROSS, UP), strict=True)]
    outlines = plane.regions(*((side.low, side.high) for side in sides))
    every = math.ceil(len(plane.points) / MOST_POINTS) or 1

    def drawn(name: str, place: int) -> ClassOnPlane:
        points = list(dict.fromkeys(map(tuple, plane.points[plane.truth == place][::every].tolist())))
        wide = DEVIATIONS if len(classes) <= MOST_COLUMNS else DEVIATIONS[-1:]
        contours = [plane.contour(place, deviations) for deviations in wide]
        tilted = [plane.contour(place, DEVIATIONS[-1], plane.correlation(place))]
        return ClassOnPlane(name, numbers.hues[name], points, outlines[place], contours, tilted)

    sliders = [
        replace(one, name=side.name, stands_for=_written(side.at))
        for one, side in zip((ACROSS, UP), sides, strict=True)
    ]
    sentence, working = _at_the_point(numbers, sides)
    rows = counted(plane.size, evaluation.data.unit)
    cost = f"Naive contours cannot tilt, and are right on {plane.correct():,} of these {rows}."
    cost += f" Tilted ones are right on {plane.correct(tilted=True):,}."
    sample = f" One point in {every} is drawn." * (every > 1)
    cells = [[side.name, _written(side.at, "-")] for side in sides]

    def point() -> Explanation:
        """Where the sliders stand."""
        still = (replace(one, value=numbers.settings.chance(one.key)) for one in (ACROSS, UP))
        at = (_measured(*side, places) for side in zip(columns, plane.points.T, still, strict=True))
        seen = dict.fromkeys(evaluation.data.inputs, "") | {side.name: plain(_written(side.at, "-")) for side in at}
        return Explanation(Case(seen), numbers, evaluation.classifier).of_likeliest()

    def tables(explanation: Explanation) -> list[Table]:
        right = [["naive", f"{plane.correct():,}"], ["tilted", f"{plane.correct(tilted=True):,}"]]
        return [*tables_in(factor_table(explanation)), Table(cost, ["contours", f"right, of {rows}"], right)]

    tilt = el("input", type="checkbox", checked=TILTING, key="tilt", does=["set", {"tilt": no(TILTING)}])
    across, up = (one.name for one in columns)
    lists = (
        field("Across", select("across", across, {name: name for name in numeric})),
        field("Up", select("up", up, {name: name for name in numeric if name != across})),
    )
    return Tab(
        "regions",
        "Regions",
        [sentence],
        partial(decision_regions, list(map(drawn, classes, places)), sides[0], sides[1], TILTING),
        says=f"{rows} by {sides[0].name} and {sides[1].name}, over the region that each class wins. {cost}",
        footer=(
            el("div", working, when=no(TILTING)),
            el("p.aside", cost, when=TILTING),
            el("p.note", sample, when=bool(sample)),
        ),
        controls=(
            el("div.fields", lists),
            el("div", (slider_row(one, again=True) for one in sliders)),
            el("label.option", tilt, "Let the contours tilt"),
            el("button", "Explain this point", does=asks("explain point", cells=cells), when=choices.online),
        ),
        outdated=numbers.prior_moved | numbers.threshold_moved,
        handles={side.cell: side.cell[0] for side in sides},
        files=case_files(point, tables),
    )


def _chosen(numbers: LiveTuning, names: list[str]) -> list[str]:
    """Two different columns."""
    settings = numbers.settings
    usual = [name for name in (*(settings.example.plane if settings.example else ()), *names) if name in names]
    across = settings.get("across") if settings.get("across") in names else usual[0]
    return [across, next(name for name in (settings.get("up"), *usual) if name in names and name != across)]


def _measured(column: NumericColumn, values: Array, slider: Slider, places: list[int]) -> PlaneAxis:
    """The point's value is a round number, so that typing it elsewhere gives the same answer."""
    reach = [column.means + side * DEVIATIONS[-1] * column.deviations for side in (-1, 1)]
    low, high = with_margins(*(float(end(np.concatenate([values, *reach]))) for end in (np.min, np.max)))
    unit = Fraction(10) ** math.floor(math.log10((high - low) / 100))
    at = rounded((low + slider.value * (high - low)) / float(unit)) * unit
    return PlaneAxis(
        column.name, low, high, column.means[places].tolist(), column.deviations[places].tolist(), at, (slider.key,)
    )


def _written(value: Number, minus: str = "−") -> Text:
    return join(where(value < 0, minus, ""), digits.written(absolute(value)))


def _at_the_point(numbers: LiveTuning, sides: list[PlaneAxis]) -> tuple[Content, Element]:
    """The sentence, and each class's product."""
    classes, prior = list(numbers.classes), numbers.prior(numbers.evaluation.classifier)
    logs = {name: [side.log_density(place, side.at) for side in sides] for place, name in enumerate(classes)}
    largest = maximum(*(log(prior[name]) + sum(logs[name]) for name in classes))  # dividing by it avoids underflow
    both = {name: exp(sum(logs[name]) - largest) for name in classes}
    posterior = posterior_or_zero(Update(prior, (Clue("point", "here", {"here": both}, relative=True),), check=False))
    most = maximum(*posterior.values())
    best: Number = 0
    for place, name in reversed(list(enumerate(classes))):
        best = where(same(posterior[name], most), place, best)

    def chance(name: str) -> Element:
        value = posterior[name]
        text = where(
            value < NEAR_CERTAIN, "<0.0000001%", digits.percent(minimum(maximum(value, NEAR_CERTAIN), 1 - NEAR_CERTAIN))
        )
        return el(f"b.hue{numbers.hues[name]}", where(prior[name] > 0, where(prior[name] < 1, text, "100%"), "0%"))

    def line(place: int, name: str) -> Element:
        densities = (where(value < -200, "≈0", digits.number(exp(maximum(value, -200.0)))) for value in logs[name])
        factors = el("span.factors", between(" × ", [digits.number(prior[name]), *densities]))
        shown = len(classes) <= MOST_LINES or same(best, place)
        return el(
            "p", class_name(name, numbers.hues[name]), factors, el("span"), el("span", "→ ", chance(name)), when=shown
        )

    where_at = between(" and ", ([el("bdi", side.name), " ", _written(side.at)] for side in sides))
    answers = (
        el("span", class_name(name, numbers.hues[name]), " is ", chance(name), when=same(best, place))
        for place, name in enumerate(classes)
    )
    return ["At ", where_at, ", the chance of ", list(answers)], el(
        "div.products.long", map(line, range(len(classes)), classes)
    )
