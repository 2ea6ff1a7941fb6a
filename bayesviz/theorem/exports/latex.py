"""A report as a LaTeX document."""

import re
from collections.abc import Sequence
from fractions import Fraction

from bayesviz.live import Text, digits, plain
from bayesviz.theorem.exports.latex_text import POWERS, escaped, paragraphs
from bayesviz.theorem.exports.report import Report, Table, entry_text, tables_in
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.working import bayes_table, factors, folding

LONGEST_UNBROKEN = 30  # letters in a column of a table; a longer one wraps


def maths(text: Text) -> str:
    number = re.sub(r"×10([⁻⁰¹²³⁴-⁹]+)", lambda found: rf"\times 10^{{{found[1].translate(POWERS)}}}", plain(text))
    return number.replace("%", r"\%").replace(",", "{,}")


def _product(problem: Problem, column: Column) -> str:
    return r" \times ".join(maths(digits.term(value)) for value in (column.prior, *factors(problem, column)))


def _result(problem: Problem) -> str:
    chance = Fraction(plain(problem.asked.posterior))
    if not problem.possible:
        return r"= \frac{0}{0} \quad \text{(the evidence is impossible)}"
    exact = rf"= \frac{{{chance.numerator}}}{{{chance.denominator}}} " if digits.is_short(chance) else ""
    sign = "=" if digits.percent_is_exact(chance) else r"\approx"
    return f"{exact}{sign} {maths(digits.percent(chance))}"


def worked(problem: Problem) -> list[str]:
    """Bayes' theorem with the problem's numbers, then its Bayes table."""
    asked, total = problem.asked, maths(digits.term(problem.update.total))
    terms = r" \\ &\quad + ".join(_product(problem, column) for column in problem.columns)
    return [
        rf"Let $H$ be ``{escaped(asked.name)}'' and $E$ be {escaped(problem.evidence)}. {escaped(folding(problem))}",
        r"\begin{align*}",
        rf"P(E) &= {terms} = {total} \\[1ex]",
        rf"P(H \mid E) &= \frac{{P(H)\,P(E \mid H)}}{{P(E)}} = \frac{{{_product(problem, asked)}}}{{{total}}}",
        rf"  {_result(problem)}",
        r"\end{align*}",
        *(line for table in tables_in(bayes_table(problem)) for line in _table(table)),
    ]


def _table(table: Table) -> list[str]:
    rows = [[entry_text(entry) for entry in row] for row in (table.heads, *table.rows)]
    wraps = [max(map(len, column)) > LONGEST_UNBROKEN for column in zip(*rows, strict=True)]
    wrapping = rf">{{\raggedright\arraybackslash}}p{{{min(0.34, 0.55 / max(sum(wraps), 1)):.2f}\linewidth}}"
    columns = "".join(wrapping if long else "r" if place else "l" for place, long in enumerate(wraps))
    heads, *lines = (" & ".join(map(escaped, row)) + r" \\" for row in rows)
    return [
        "",
        r"\begin{center}",
        rf"\begin{{tabular}}{{{columns}}}",
        rf"{heads} \hline",
        *lines,
        r"\end{tabular}\par\nopagebreak\smallskip",
        rf"{{\footnotesize {escaped(plain(table.caption))}\par}}",
        r"\end{center}",
    ]


def report_latex(report: Report) -> str:
    body = [
        rf"\section*{{{escaped(report.title)}}}" if report.title else "",
        paragraphs(report.story),
        "",
        rf"\textbf{{{escaped(report.answer)}}}" if report.answer else "",
        "",
        *report.working,
        *(line for table in report.tables for line in _table(table)),
        "",
        rf"{{\footnotesize {escaped(report.credit)}\par}}" if report.credit else "",
    ]
    return document(body)


def document(body: Sequence[str]) -> str:
    return "\n".join([*_preamble("".join(body)), r"\begin{document}", *body, r"\end{document}", ""])


def _preamble(body: str) -> list[str]:
    foreign = sorted({ord(letter) for letter in body if not letter.isascii()})
    stand_ins = [rf"  \DeclareUnicodeCharacter{{{code:04X}}}{{\fbox{{\tiny {code:04X}}}}}" for code in foreign]
    advice = "% pdfLaTeX shows these letters as codes. To see them, use LuaLaTeX with a font that has them."
    fallback = [r"\usepackage{iftex}", advice, r"\ifPDFTeX", *stand_ins, r"\fi"] if foreign else []
    packages = r"\usepackage{amsmath,amssymb,array}", r"\usepackage[margin=2.5cm]{geometry}"
    style = r"\pagestyle{empty}", r"\setlength{\parindent}{0pt}", r"\setlength{\parskip}{1ex}", r"\allowdisplaybreaks"
    return [r"\documentclass{article}", *packages, *style, *fallback]
