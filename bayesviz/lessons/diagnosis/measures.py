"""A test's measures as text: under the picture, and in a table that names its methods."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from bayesviz.draw.elements import Content, Element, Row, el, table
from bayesviz.lessons.diagnosis.study import Study, Undefined
from bayesviz.live import Flag, Number, Text, digits, no, same, where
from bayesviz.live.text import grouped, join
from bayesviz.theorem.confidence import Interval
from bayesviz.theorem.diagnosis import Diagnosis, ratio_text
from bayesviz.theorem.problem import Problem, chance_of
from bayesviz.theorem.terms import exactly, hued, lighting
from bayesviz.theorem.two_by_two import CELLS, PREDICTIVE, SHARES
from bayesviz.theorem.views.table_and_square import SHARE_NAMES, table_of

METHODS = "95% intervals: Wilson’s for shares, the log method for ratios."
NO_INTERVAL = "no interval"
_LONG_NAMES = SHARE_NAMES | {"ppv": "positive predictive value", "npv": "negative predictive value"}


class Measure(NamedTuple):
    name: Text
    value: Text
    interval: Text = ""
    lights: str = ""
    hue: int | None = None


def regions_of(diagnosis: Diagnosis, name: str) -> str:
    """What pointing at a share lights: its own name, and the two regions of its denominator for any other view."""
    regions = table_of(diagnosis).regions
    return " ".join([name, *(regions[row][column] for row, column in map(CELLS.__getitem__, SHARES[name]))])


def _range(interval: Callable[[], Interval], write: Callable[[Number], Text]) -> Text:
    try:
        low, high = interval()
    except Undefined:
        return NO_INTERVAL
    return join(write(low), " to ", write(high))


def _shares(diagnosis: Diagnosis, study: Study | None) -> Iterator[Measure]:
    """Away from the study's prevalence, a predictive value's range follows from its ratio's interval."""
    for name, (part, _) in SHARES.items():
        row, group = CELLS[part]
        result = diagnosis.results[row]
        interval: Text = _range(partial(study.share_interval, name), digits.percent) if study else ""
        if study and name in PREDICTIVE:
            band = diagnosis.band(result, group) if diagnosis.bounds(result) else NO_INTERVAL
            interval = where(same(diagnosis.pre_test, study.prevalence), interval, band)
        yield Measure(SHARE_NAMES[name], diagnosis.share_text(name), interval, regions_of(diagnosis, name), group)


def _ratios(diagnosis: Diagnosis, study: Study | None) -> Iterator[Measure]:
    two, regions = len(diagnosis.results) == 2, table_of(diagnosis).regions
    for row, result in enumerate(diagnosis.results):
        interval = _range(partial(study.ratio_interval, result.outcome), digits.number) if study else ""
        name = ("LR+", "LR−")[row] if two else f"LR {result.outcome}"
        yield Measure(name, ratio_text(*result.likelihood.values()), interval, " ".join(regions[row]))


def strip(measures: Iterable[Measure], note: Content = None) -> Content:
    """Measures side by side. Pointing at one lights its cells."""

    def one(measure: Measure) -> Element:
        name, value, interval, lights, hue = measure
        figure = el("b" if hue is None else f"b.hue{hue}", value)
        parts = el("span", name), " ", figure, " ", el("span.interval", interval)
        return lighting(lights, parts) if lights else el("span", parts)

    return el("div.measures", map(one, measures)), el("p.note.methods", note, when=note is not None)


def measures(diagnosis: Diagnosis, study: Study | None = None) -> list[Measure]:
    """The test's own first, then those that depend on the patient. Given the study, each has its interval."""
    ratios = list(_ratios(diagnosis, study))
    if len(ratios) > 2:
        return ratios
    sensitivity, specificity, *predictive = _shares(diagnosis, study)
    return [sensitivity, specificity, *ratios, *predictive]


def methods(diagnosis: Diagnosis, study: Study) -> Content:
    """How the intervals were made or, where a zero leaves a ratio without one, why."""
    for result in study.rows:
        try:
            study.ratio_interval(result)
        except Undefined as reason:
            return str(reason)
    if len(study.rows) > 2:
        return join(
            "95% intervals by the log method. The area under the ROC curve is ", digits.decimal(study.roc_area), "."
        )
    moved = no(same(diagnosis.pre_test, study.prevalence))
    return where(moved, f"{METHODS} Those of PPV and NPV come from the ratios.", METHODS)


def study_table(study: Study) -> Content:
    """Every measure of the study itself, whatever the patient's pre-test probability."""

    def division(part: int, whole: int) -> Text:
        return join(grouped(part), " / ", grouped(whole))

    def share_row(name: str) -> Row:
        interval = _range(partial(study.share_interval, name), digits.percent)
        return _LONG_NAMES[name], division(*study.two_by_two.division(name)), study.two_by_two.percent(name), interval

    def ratio_row(result: str) -> Row:
        sick, healthy = map(division, study.rows[result], study.totals)
        counts = join("(", sick, ") ÷ (", healthy, ")")
        interval = _range(partial(study.ratio_interval, result), digits.number)
        return f"likelihood ratio, {result}", counts, ratio_text(*study.rates(result).values()), interval

    shares = [share_row(name) for name in SHARES] if len(study.rows) == 2 else []
    prevalence = digits.percent(study.prevalence)
    caption = join("The study alone, where ", prevalence, f" are sick. {METHODS} No count is corrected.")
    return table(caption, ("measure", "counts", "value", "95% interval"), [*shares, *map(ratio_row, study.rows)])


def odds_form(problem: Problem) -> Element:
    """Pre-test odds times each likelihood ratio, and back to a chance."""
    sick, healthy = problem.columns
    ratios = (join(" × ", ratio_text(*clue.likelihood.values())) for clue in problem.update.clues)
    before, after = ratio_text(sick.prior, healthy.prior), ratio_text(sick.joint, healthy.joint)
    chance = el("span", "so the chance ", hued(sick, exactly(problem, sick.posterior)))
    return el(
        "p.formula.long",
        el("span", "post-test odds = ", before, ratios, " ≈ ", after, ","),
        chance,
        style="--letters: 80",
    )


def odds_table(problem: Problem) -> Content:
    """The working of tests that may be known by their likelihood ratios alone."""
    sick, healthy = problem.columns
    rows: list[Row] = [("before any test", "", ratio_text(sick.prior, healthy.prior), digits.percent(sick.prior))]
    for seen, clue in enumerate(problem.update.clues, 1):
        after, name = problem.update.after(seen), "after the first test" if seen == 1 else "after the second test"
        ratios = (ratio_text(*row.values()) for row in (clue.likelihood, after.joint))
        rows.append((name, *ratios, chance_of(sick.name, after)))
    caption = "Each likelihood ratio multiplies the odds before it."
    return table(caption, ("", "likelihood ratio", "odds", f"chance of {sick.name}"), rows)


def odds_description(problem: Problem, revealed: Flag) -> Text:
    """For a screen reader."""
    sick = problem.columns[0]
    ratios = (join(" Likelihood ratio ", ratio_text(*clue.likelihood.values()), ".") for clue in problem.update.clues)
    after = where(revealed, join(" Post-test probability ", problem.chance(sick.posterior), "."), "")
    return join("Pre-test probability ", digits.percent(sick.prior), ".", *ratios, after)
