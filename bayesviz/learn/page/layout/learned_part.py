"""The part “What it learned”: the counts, the most telling words or values, the bell curves and the regions."""

import math
from fractions import Fraction
from functools import partial

from bayesviz.draw.elements import Element, el
from bayesviz.exact import abridged, quoted
from bayesviz.learn.bell_curves import bell_curves
from bayesviz.learn.learned import Indicator, columns_in, curves, indicators
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.analysis import MOST_EDITABLE_ROWS
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.page.layout.counts import counts
from bayesviz.learn.page.layout.forms import class_name, field, select
from bayesviz.learn.page.layout.part import PagePart, Tab, tabbed
from bayesviz.learn.page.layout.regions_view import regions
from bayesviz.learn.page.tab_files import figure_files
from bayesviz.live import digits
from bayesviz.theorem.exports.report import Table
from bayesviz.theorem.grouping import MOST_COLUMNS


def learned(explanation: Explanation) -> PagePart:
    numeric = {one.name: one for one in columns_in(explanation.counted) if isinstance(one, NumericColumn)}
    telling, curved = _telling(explanation), _curves(explanation, numeric) if numeric else None
    plane = regions(explanation.numbers) if len(numeric) > 1 else None
    # Real messages can be coarse, so none reaches a projector unasked.
    many_messages = explanation.is_text and explanation.numbers.evaluation.own_rows > MOST_EDITABLE_ROWS
    tabs = [tab for tab in (counts(explanation), telling, curved, plane) if tab]
    return tabbed(tabs, home=telling if many_messages else None)


def _telling(explanation: Explanation) -> Tab | None:
    numbers, found = explanation.numbers, indicators(explanation.classifier)
    if not any(found.values()):
        return None
    ratios = (one.ratio for own in found.values() for one in own if one.ratio < math.inf)
    longest, kind = max(map(math.log, ratios), default=0) or 1, "word" if explanation.is_text else "value"

    def figures(name: str, one: Indicator) -> tuple[str, str, str]:
        title = one.variable if explanation.is_text else f"{one.variable} = {one.outcome}"
        times = f"×{digits.number(Fraction(one.ratio))}" if one.ratio < math.inf else "only here"
        return title, times, f"{one.counts[name]:,} of {sum(one.counts.values()):,}"

    def bar(name: str, one: Indicator) -> Element:
        title, times, sightings = figures(name, one)
        length = el("span.bar", style=f"width: calc((100% - 4.6em) * {min(math.log(one.ratio) / longest, 1):.3f})")
        seen = el("td.note", sightings)
        return el(
            "tr", el("th", el("bdi", abridged(title, 30)), scope="row"), el("td.length", length, el("b", times)), seen
        )

    def card(name: str) -> Element:
        bars = el("table", el("tbody", (bar(name, one) for one in found[name])))
        title = el("h3", "For ", class_name(name, numbers.hues[name]))
        return el(
            f"div.hue{numbers.hues[name]}", title, bars if found[name] else el("p.note", f"No {kind} favours it.")
        )

    note = f"Bars are on a log scale. At the right: how many of the {kind}’s sightings were in that class."
    sentence = f"How many times likelier each {kind} is in its class than in any other."
    heads = kind, "times likelier", "sightings in the class"
    tables = [Table(f"For {name}", heads, [figures(name, one) for one in found[name]]) for name in numbers.classes]
    return Tab(
        "telling",
        f"Telling {kind}s",
        [sentence],
        pane=el("div.telling", map(card, numbers.classes)),
        footer=el("p.note", note),
        outdated=numbers.smoothing_moved,
        files=figure_files(sentence, tables),
    )


def _curves(explanation: Explanation, numeric: dict[str, NumericColumn]) -> Tab:
    numbers = explanation.numbers
    column = numeric.get(numbers.settings.get("curve"), next(iter(numeric.values())))
    found, many = curves(column), len(numbers.classes) > MOST_COLUMNS
    shown = [one.name for one in explanation.problem.own_columns] if many else numbers.classes
    note = "Bars are the rows; the curve stands in for them, with their mean ± standard deviation."
    sentence = f"Each class gets one bell curve for {quoted(column.name)}. Its height is the likelihood."
    rows = [(name, found[name].summary, found[name].mean, found[name].deviation) for name in numbers.classes]
    table = Table(column.name, ["class", "bell curve", "mean", "standard deviation"], rows)
    return Tab(
        "curves",
        "Bell curves",
        [sentence],
        partial(bell_curves, [(name, numbers.hues[name], found[name]) for name in shown]),
        says=f"{column.name}. " + "; ".join(f"{name}: {found[name].summary}" for name in shown),
        footer=el(
            "p.note", " ".join([note, *["These are the likeliest classes for the case."] * many, *column.warnings[:2]])
        ),
        files=figure_files(sentence, [table], " ".join(column.warnings[:2])),
        controls=field("Column", select("curve", column.name, {name: name for name in numeric})),
    )
