"""The tab of what was learned: priors, the most telling words or values, and bell curves."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

import streamlit as st

from bayesviz.learn.classifier import Classifier
from bayesviz.learn.learned import Indicator, curves, indicators
from bayesviz.learn.notes import counted
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.study import Study
from bayesviz.learn.text import TextClassifier
from bayesviz.live import digits
from bayesviz.present.grouping import MOST_COLUMNS
from bayesviz.present.markup import Content, Element, el
from bayesviz.stage.script import Script, script
from bayesviz.ui.classify.chart_bars import Bar
from bayesviz.ui.classify.chart_curves import Lane, bells, summary
from bayesviz.ui.classify.figures import bar_figure, figure, hues_of, section
from bayesviz.ui.classify.work import Work
from bayesviz.ui.component import show_script

MOST_CURVES = 8
MANY_COUNTS = 200_000


def what_it_learned(work: Work, study: Study) -> None:
    classifier = study.classifier.smoothed(work.desk.smoothing)
    columns = getattr(classifier, "columns", {})
    classes = _some("Classes", classifier.classes, MOST_COLUMNS)
    numeric = _some(
        "Curves", [name for name, column in columns.items() if isinstance(column, NumericColumn)], MOST_CURVES
    )
    long = sum(part.counts.size for part in columns.values() or [classifier]) > MANY_COUNTS
    drawn = work.kept("Drawing", (classes, numeric), partial(learned, classifier, classes, numeric), long)
    show_script(f"classify-learned-{work.desk.mark}", drawn)


def _some(label: str, names: list[str], most: int) -> tuple[str, ...]:
    if len(names) <= most:
        return tuple(names)
    chosen = st.multiselect(f"{label} to draw, up to {most}", names, names[:most], max_selections=most)
    return tuple(chosen or names[:most])


def learned(classifier: Classifier, classes: Sequence[str], numeric: Sequence[str]) -> Script:
    return script([_priors(classifier), _curves(classifier, classes, numeric), _telling(classifier, classes)])


def _priors(classifier: Classifier) -> Element:
    hues, most = hues_of(classifier.classes), max(classifier.prior.values())
    bars = [
        Bar(name, float(prior / most), digits.percent(prior), counted(int(size), "row"), hues[name])
        for (name, prior), size in zip(classifier.prior.items(), classifier.sizes, strict=True)
    ]
    return section("The priors", "Each class’s share of the rows, before any clue.", bar_figure("priors", None, bars))


def _telling(classifier: Classifier, classes: Sequence[str]) -> Element | None:
    found, hues, text = indicators(classifier), hues_of(classifier.classes), isinstance(classifier, TextClassifier)
    told = [one for name in classes for one in found[name]]
    if not told and curves(classifier):
        return None
    longest = max((math.log(one.ratio) for one in told if one.ratio < math.inf), default=0) or 1
    kind = "word" if text else "value"

    def card(place: int, name: str) -> Content:
        title, fellows = ["For ", el(f"b.hue{hues[name]}", name)], [bar for own in bars.values() for bar in own]
        nothing = el("div.figure", el("h3", title), el("p.note", f"No {kind} favours it."))
        return bar_figure(f"telling {place}", title, bars[name], fellows) if bars[name] else nothing

    def bar(name: str, one: Indicator) -> Bar:
        times = f"×{digits.number(Fraction(one.ratio))}" if one.ratio < math.inf else "only here"
        seen = f"{one.counts[name]:,} of {sum(one.counts.values()):,}"
        title = one.variable if text else f"{one.variable} = {one.outcome}"
        return Bar(title, min(math.log(one.ratio) / longest, 1), times, seen, hues[name])

    bars = {name: [bar(name, one) for one in found[name]] for name in classes}
    note = (
        f"How many times likelier each {kind} is in this class than in the runner-up, on a log scale. "
        "At the right, how many of its sightings were in this class."
    )
    return section(f"The most telling {kind}s", note, el("div.figures", map(card, range(len(classes)), classes)))


def _curves(classifier: Classifier, classes: Sequence[str], numeric: Sequence[str]) -> Element | None:
    if not numeric:
        return None
    found, hues = curves(classifier), hues_of(classifier.classes)

    def card(place: int, column: str) -> Element:
        lanes = [Lane(name, hues[name], found[column][name]) for name in classes]
        says = f"{column}. " + "; ".join(f"{lane.name}: {summary(lane.curve)}" for lane in lanes)
        return figure(f"curves {place}", column, partial(bells, lanes), says, 30 + max(64 * len(lanes), 170))

    note = "Each class’s numbers, under the curve that stands in for them: mean ± standard deviation."
    warnings = [el("p.note", text) for text in getattr(classifier, "warnings", [])[:MOST_CURVES]]
    return section("The bell curves", note, el("div.figures", map(card, range(len(numeric)), numeric)), warnings)
