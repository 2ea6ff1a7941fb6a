"""The tab on show of the lesson on a rate, as a report and as lines of Python."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce

from bayesviz.lessons.rate.beliefs import RateBeliefs
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.beta_operations import TALLEST
from bayesviz.lessons.rate.rate_working import estimates_table
from bayesviz.lessons.rate.views.chart import Window
from bayesviz.lessons.rate.views.readings import chance_above
from bayesviz.live import Text, digits, plain
from bayesviz.theorem.exports.latex import maths
from bayesviz.theorem.exports.latex_text import escaped
from bayesviz.theorem.exports.program import belief_lines, literal, written
from bayesviz.theorem.exports.report import Entry, Report, Table, tables_in
from bayesviz.theorem.problem import posterior_or_zero

ROWS = 200
STORIES = {
    "coin": "A coin with a hidden rate of heads is tossed. Call heads a yes.",
    "draw": "A prior is drawn by hand over the 101 rates from 0% to 100%.",
    "priors": "Two people start from different priors about a rate, and see the same results.",
    "groups": "Two groups, A and B, each have a rate of their own. Both start from the same prior.",
}


def rate_report(usual: Report, lesson: RateBeliefs, tab: str) -> Report:
    usual = replace(usual, story=STORIES.get(tab, usual.story))
    if tab == "draw":
        yes, no = (maths(digits.count(count)) for count in (lesson.update.yes, lesson.update.no))
        formula = rf"\[ P(p \mid \text{{data}}) \propto P(p) \times p^{{{yes}}} (1 - p)^{{{no}}} \]"
        return replace(usual, working=[formula], data=_drawing(lesson))
    updates, tables = lesson.updates(tab), list(usual.tables)
    if tab in ("curves", "estimates"):
        tables += tables_in(estimates_table(lesson.update))
    if chances := _chances(lesson, tab):
        tables.append(Table("As the picture shows.", ("figure", "value"), list(chances.items())))
    working = [line for name, update in updates.items() for line in _worked(name, update)]
    return replace(usual, working=working, data=_curves(updates), tables=tables)


def _chances(lesson: RateBeliefs, tab: str) -> dict[str, Text]:
    after = lesson.update.posterior
    if tab == "above":
        line, below = digits.typed(lesson.line), chance_above(after, lesson.line, mirrored=True)
        return {f"chance above {line}": chance_above(after, lesson.line), f"chance below {line}": below}
    if tab == "groups":
        chance = lesson.second_group.posterior.exceeds(after)
        return {"A is higher": digits.uncertain_percent(1 - chance), "B is higher": digits.uncertain_percent(chance)}
    return {"true rate": digits.percent(lesson.hidden_rate)} if tab == "coin" and lesson.settings["reveal"] else {}


def _worked(name: str, update: BetaUpdate) -> list[str]:
    a, b, yes, no = (maths(digits.term(value)) for value in (update.prior.a, update.prior.b, update.yes, update.no))
    prior, posterior = (
        rf"\mathrm{{Beta}}({maths(digits.term(one.a))}, {maths(digits.term(one.b))})"
        for one in (update.prior, update.posterior)
    )
    return [
        rf"\paragraph{{{escaped(name)}}}" if name else "",
        rf"A rate $p$ has the prior ${prior}$, and the data are ${yes}$ yes and ${no}$ no.",
        rf"\[ f(p \mid \text{{data}}) \propto p^{{{a} - 1}} (1 - p)^{{{b} - 1}} \times p^{{{yes}}} (1 - p)^{{{no}}} \]",
        rf"So the posterior is ${posterior}$.",
    ]


def _curves(updates: Mapping[str, BetaUpdate]) -> Table:
    """Each update's three densities, over the rates that the picture shows. An infinite one is left blank."""
    windows = (Window.showing(update.posterior) for update in updates.values())
    window = reduce(lambda one, other: one.including(other.low, other.high), windows)

    def row(rate: float) -> Iterator[Entry]:
        yield rate
        for update in updates.values():
            heights = (plain(curve.density(rate)) for curve in (update.prior, update.likelihood, update.posterior))
            yield from (float(height) if height < TALLEST / 2 else "" for height in heights)
            yield update.posterior.above(rate)

    columns = "prior density", "likelihood, scaled to area 1", "posterior density", "chance above"
    heads = [f"{name}: {column}" if name else column for name in updates for column in columns]
    rates = (min(float(plain(window.low + window.width * step / ROWS)), 1.0) for step in range(ROWS + 1))
    return Table("", ["rate", *heads], [list(row(rate)) for rate in rates])


def _drawing(lesson: RateBeliefs) -> Table:
    update = lesson.drawn_update
    columns = update.prior, update.likelihood, posterior_or_zero(update)
    rows = [(percent / 100, *(column[name] for column in columns)) for percent, name in enumerate(update.prior)]
    return Table("", ("rate", "prior", "likelihood, relative to the tallest", "posterior"), rows)


def rate_lines(lesson: RateBeliefs, tab: str) -> Iterator[str]:
    yield f'level = bv.probability("{digits.typed(lesson.level)}")'
    if tab == "draw":
        yield from _drawn_lines(lesson)
        return

    def made(prior: Beta, update: BetaUpdate) -> str:
        return f'bv.Proportion(a="{written(prior.a)}", b="{written(prior.b)}").given(yes={update.yes}, no={update.no})'

    updates = lesson.updates(tab)
    yield "rates = {"
    yield from (f"    {literal(name or 'The rate')}: {made(one.prior, one)}," for name, one in updates.items())
    yield "}"
    yield "for name, rate in rates.items():"
    yield "    spread = rate.curve.deviation  # which decides how many digits are worth printing"
    yield "    mean, low, high = (finer_percent(one, spread) for one in (rate.mean, *rate.interval(level)))"
    yield "    yes, no = rate.latest"
    yield '    print(f"{name}: {count(yes)} yes in {count(yes + no)} give {rate}")'
    yield '    print(f"  posterior mean {mean}; {percent(level)} credible: {low} to {high}")'
    if tab == "estimates":
        yield "observed = yes / (yes + no) if yes + no else None"
        yield 'for name, value in {"maximum likelihood": observed, "MAP": rate.mode, "mean": rate.mean}.items():'
        yield '    print(name, "none" if value is None else finer_percent(value, spread / 100))'
    elif tab == "above":
        line, write = digits.typed(lesson.line), "uncertain_percent" if 0 < plain(lesson.line) < 1 else "percent"
        yield f'above = rate.above("{line}")'
        yield f'print("chance above {line}:", {write}(above), "below:", {write}(1 - above))'
    elif tab == "groups":
        yield 'higher = rates["Group B"].above(rates["Group A"])'
        yield 'print("B is higher:", uncertain_percent(higher), "A is higher:", uncertain_percent(1 - higher))'
    elif tab == "coin" and lesson.settings["reveal"]:
        yield f'true_rate = bv.probability("{digits.typed(lesson.hidden_rate)}")'
        yield 'print("true rate", percent(true_rate))'


def _drawn_lines(lesson: RateBeliefs) -> Iterator[str]:
    heights = [written(height) for height in lesson.drawn.values()]
    yield "from bayesviz.lessons.rate.columns_of_rates import even_rates, grid_update"
    yield "heights = [  # of the prior, at each rate from 0% to 100%"
    yield from (f"    {', '.join(heights[first : first + 20])}," for first in range(0, len(heights), 20))
    yield "]"
    yield f"yes, no = {lesson.update.yes}, {lesson.update.no}"
    yield "update = grid_update(even_rates(len(heights)), heights, yes, no)"
    yield 'print(f"{count(yes)} yes in {count(yes + no)}; the intervals are {percent(level)} credible")'
    if plain(lesson.drawn_update.total):
        yield from belief_lines("level")
    else:
        yield 'print("No answer (0/0): no rate that the prior allows can produce these results.")'
