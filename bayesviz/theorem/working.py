"""The formula with the present numbers, and the Bayes table."""

from bayesviz.draw.elements import Content, Element, Row, between, el, table
from bayesviz.exact import abridged
from bayesviz.live import Number, Text, digits, where
from bayesviz.live.blanks import length, on_words
from bayesviz.live.text import join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.terms import all_that_fit, both_regions, exactly, lighting, name, over, room_for_letters

MOST_PRODUCTS = 3  # in the denominator; past this it adds up their values
MOST_FACTORS = 9  # in the whole denominator; past this the clues are multiplied out first
_abridged = on_words(abridged)


def factors(problem: Problem, column: Column) -> list[Number]:
    """What the prior is multiplied by."""
    is_member = any(column is member for member in problem.members)
    clues = (problem.with_members if is_member and problem.with_members else problem.update).clues
    if _terms(problem) * (len(clues) + 1) > MOST_FACTORS:
        return [column.likelihood]
    return [clue.likelihood[column.name] for clue in clues]


def _product(problem: Problem, column: Column) -> Content:
    def product(part: Column) -> Element:
        rates = [lighting(part.fits, problem.term(factor)) for factor in factors(problem, part)]
        prior = lighting(both_regions(part), problem.term(part.prior))
        return el(f"span.product.hue{part.hue}", between(" × ", [prior, *rates]))

    parts = problem.parts_of(column)
    return between(" + ", map(product, parts if _is_spelled_out(problem) else [column]))


def _is_spelled_out(problem: Problem) -> bool:
    return _terms(problem) <= MOST_PRODUCTS


def _terms(problem: Problem) -> int:
    """In the denominator."""
    return sum(len(problem.parts_of(column)) for column in problem.columns)


def question(problem: Problem) -> str:
    name = _abridged(problem.asked_name, 24)
    return f"P({name} | {problem.symbol})" if problem.symbol else f"P({name})"


def formula(problem: Problem) -> Element:
    columns, asked, spelled_out = problem.columns, problem.asked, _is_spelled_out(problem)

    def term(column: Column) -> Content:
        joint = el(f"span.hue{column.hue}", lighting(column.fits, problem.term(column.joint)))
        return _product(problem, column) if spelled_out else joint

    fraction = over(_product(problem, asked), between(" + ", map(term, columns)))
    letters = (
        length(question(problem))
        + 22
        + _terms(problem) * (6.4 * (1 + len(factors(problem, asked))) if spelled_out else 10)
    )
    parts = el("span", question(problem), " ="), fraction, el("span", exactly(problem, asked.posterior))
    return el("p.formula", parts, style=room_for_letters(letters))


def _posterior(problem: Problem, column: Column) -> Text:
    exact = digits.is_short(column.posterior)
    return join(problem.chance(column.posterior), where(exact, join(" (", digits.ratio(column.posterior), ")"), ""))


def bayes_table(problem: Problem) -> Content:
    def row(column: Column) -> Row:
        return (
            name(column),
            lighting(both_regions(column), problem.term(column.prior)),
            lighting(column.fits, problem.term(column.likelihood)),
            lighting(column.fits, problem.term(column.joint)),
            lighting(column.fits, _posterior(problem, column)),
        )

    parts = [part for column in problem.columns for part in problem.parts_of(column)]
    group = [problem.asked] * (len(parts) > len(problem.columns))
    total = "total", "1", "", lighting(all_that_fit(problem), problem.term(problem.update.total)), problem.chance(1)
    heads = "hypothesis", "prior", "likelihood", "prior × likelihood", "posterior"
    caption = "Multiply across, add down, then divide each product by the total. Rounded figures may not total 100%."
    return table(caption, heads, [*map(row, parts), total, *map(row, group)])


def folding(problem: Problem) -> str:
    """A note on the hypotheses and clues that the picture shows as one group."""
    hypotheses = len(problem.ungrouped.prior) - len(problem.grouping.hypotheses)
    clues = len(problem.ungrouped.clues) - len(problem.grouping.clues)
    parts = [f"the {hypotheses} least likely hypotheses"] * bool(hypotheses) + [f"the {clues} weakest clues"] * bool(
        clues
    )
    return f"Folded together: {' and '.join(parts)}. The answer is still exact." if parts else ""
