"""A belief about a rate, as a table to plot, a LaTeX document and a program."""

import csv
import io

from bayesviz.estimate.beta import BetaUpdate
from bayesviz.explain.latex import document, maths
from bayesviz.explain.latex_text import escaped
from bayesviz.live import digits, plain
from bayesviz.live.beta import TALLEST
from bayesviz.present.rate import RateLesson
from bayesviz.views.rate.chart import Window
from bayesviz.views.rate.numbers import chance_above, estimates, rate_text

ROWS = 200


def curves_csv(update: BetaUpdate) -> str:
    """The three densities, over the rates that the picture shows. An infinite one is left blank."""
    sheet, window = io.StringIO(), Window.showing(update.posterior)
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(["rate", "prior density", "likelihood, scaled to area 1", "posterior density", "chance above"])
    for row in range(ROWS + 1):
        rate = min(float(plain(window.low + window.width * row / ROWS)), 1.0)
        heights = (curve.density(rate) for curve in (update.prior, update.likelihood, update.posterior))
        numbers = map(plain, (rate, *heights, update.posterior.above(rate)))
        writer.writerow(f"{number:.12g}" if number < TALLEST / 2 else "" for number in numbers)
    return "\N{BYTE ORDER MARK}" + sheet.getvalue()


def rate_latex(lesson: RateLesson, title: str) -> str:
    update, after = lesson.update, lesson.update.posterior
    a, b, yes, no = (maths(digits.term(value)) for value in (update.prior.a, update.prior.b, update.yes, update.no))
    low, high = (maths(rate_text(end, after)) for end in after.interval(lesson.level))
    prior, posterior = (
        rf"\mathrm{{Beta}}({maths(digits.term(one.a))}, {maths(digits.term(one.b))})" for one in (update.prior, after)
    )
    body = [
        rf"\section*{{{escaped(title)}}}",
        rf"A rate $p$ has the prior ${prior}$, and the data are ${yes}$ yes and ${no}$ no.",
        rf"\[ f(p \mid \text{{data}}) \propto p^{{{a} - 1}} (1 - p)^{{{b} - 1}} \times p^{{{yes}}} (1 - p)^{{{no}}} \]",
        rf"So the posterior is ${posterior}$.",
        r"\begin{center}\begin{tabular}{lr}",
        *(rf"{one.name} & ${maths(one.text)}$ \\" for one in estimates(update) if one.exists),
        rf"${maths(digits.percent(lesson.level))}$ credible interval, with equal tails & ${low}$ to ${high}$ \\",
        rf"$P(p > {maths(digits.term(lesson.line))})$ & ${maths(chance_above(after, lesson.line))}$",
        r"\end{tabular}\end{center}",
    ]
    return document(body)


def rate_python(lesson: RateLesson) -> str:
    update = lesson.update
    a, b, level, line = (digits.written(value) for value in (update.prior.a, update.prior.b, lesson.level, lesson.line))
    lines = (
        "import bayesviz as bv",
        "",
        f'rate = bv.Proportion(a="{a}", b="{b}").given(yes={update.yes}, no={update.no})',
        "print(rate.mean)",
        f'print(rate.interval(level="{level}"))',
        f'print(rate.above("{line}"))',
    )
    return "\n".join(lines) + "\n"
