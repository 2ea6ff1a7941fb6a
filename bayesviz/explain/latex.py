"""The working as a LaTeX document."""

import re
from collections.abc import Sequence
from fractions import Fraction

from bayesviz.explain.latex_text import TYPESET, escaped, paragraphs
from bayesviz.explain.working import factors, folding
from bayesviz.live import Text, digits, plain
from bayesviz.present.problem import Column, Problem

_POWERS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def maths(text: Text) -> str:
    number = re.sub(r"×10([⁻⁰¹²³⁴-⁹]+)", lambda found: rf"\times 10^{{{found[1].translate(_POWERS)}}}", plain(text))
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


def _row(problem: Problem, column: Column) -> str:
    numbers = [*map(digits.term, (column.prior, column.likelihood, column.joint)), problem.chance(column.posterior)]
    return " & ".join([escaped(column.name), *(f"${maths(number)}$" for number in numbers)]) + r" \\"


def latex(problem: Problem, title: str, story: str) -> str:
    asked, total = problem.asked, maths(digits.term(problem.update.total))
    terms = r" \\ &\quad + ".join(_product(problem, column) for column in problem.columns)
    body = [
        rf"\section*{{{escaped(title)}}}" if title else "",
        paragraphs(story),
        "",
        rf"Let $H$ be “{escaped(asked.name)}” and $E$ be {escaped(problem.evidence)}. {escaped(folding(problem))}",
        r"\begin{align*}",
        rf"P(E) &= {terms} = {total} \\[1ex]",
        rf"P(H \mid E) &= \frac{{P(H)\,P(E \mid H)}}{{P(E)}} = \frac{{{_product(problem, asked)}}}{{{total}}}",
        rf"  {_result(problem)}",
        r"\end{align*}",
        r"\begin{center}\begin{tabular}{p{0.3\linewidth}rrrr}",
        r"hypothesis & prior & likelihood & product & posterior \\ \hline",
        *(_row(problem, column) for column in problem.columns),
        rf"\hline total & $1$ & & ${total}$ &",
        r"\end{tabular}\end{center}",
    ]
    return document(body)


def document(body: Sequence[str]) -> str:
    return "\n".join([*_preamble("".join(body)), r"\begin{document}", *body, r"\end{document}", ""])


def _preamble(body: str) -> list[str]:
    foreign = sorted({ord(letter) for letter in body if not letter.isascii() and letter not in TYPESET})
    stand_ins = [rf"  \DeclareUnicodeCharacter{{{code:04X}}}{{\fbox{{\tiny {code:04X}}}}}" for code in foreign]
    advice = "% pdfLaTeX shows these letters as codes. To see them, use LuaLaTeX with a font that has them."
    fallback = [r"\usepackage{iftex}", advice, r"\ifPDFTeX", *stand_ins, r"\fi"] if foreign else []
    return [r"\documentclass{article}", r"\usepackage{amsmath}", r"\pagestyle{empty}", *fallback]
