"""The formula with the present numbers, and the Bayes table."""

from bayesviz import digits
from bayesviz.explain.terms import all_that_fit, exactly, lighting, name, over, whole
from bayesviz.live import Number, Text, join, where
from bayesviz.markup import Content, Element, between, el, table
from bayesviz.problem import Column, Problem

MOST_FACTORS = 9  # in the whole denominator; past this the clues are multiplied out first


def factors(problem: Problem, column: Column) -> list[Number]:
    """What the prior is multiplied by."""
    clues = problem.update.clues
    if len(problem.columns) * (len(clues) + 1) > MOST_FACTORS:
        return [column.likelihood]
    return [clue.likelihood[column.name] for clue in clues]


def _product(problem: Problem, column: Column) -> Element:
    rates = [lighting(column.fits, digits.term(factor)) for factor in factors(problem, column)]
    return el(
        f"span.product.hue{column.hue}", between(" × ", [lighting(whole(column), digits.term(column.prior)), *rates])
    )


def question(problem: Problem) -> str:
    name = problem.asked_name if len(problem.asked_name) <= 24 else problem.asked_name[:23] + "…"
    return f"P({name} | {problem.symbol})" if problem.symbol else f"P({name})"


def formula(problem: Problem) -> Element:
    products = [_product(problem, column) for column in problem.columns]
    fraction = over(_product(problem, problem.asked), between(" + ", products))
    terms = sum(1 + len(factors(problem, column)) for column in problem.columns)
    kind = "p.formula.long" if terms > 6 or len(problem.update.clues) > 1 else "p.formula"
    return el(
        kind, el("span", question(problem), " ="), fraction, el("span", exactly(problem, problem.asked.posterior))
    )


def _posterior(problem: Problem, column: Column) -> Text:
    exact = digits.is_short(column.posterior) & (column.posterior > 0) & (column.posterior < 1)
    return join(problem.chance(column.posterior), where(exact, join(" (", digits.ratio(column.posterior), ")"), ""))


def bayes_table(problem: Problem) -> Content:
    def row(column: Column) -> Content:
        return (
            name(column),
            lighting(whole(column), digits.term(column.prior)),
            lighting(column.fits, digits.term(column.likelihood)),
            lighting(column.fits, digits.term(column.joint)),
            lighting(column.fits, _posterior(problem, column)),
        )

    total = "total", "1", "", lighting(all_that_fit(problem), digits.term(problem.update.total)), problem.chance(1)
    heads = "hypothesis", "prior", "likelihood", "prior × likelihood", "posterior"
    caption = "Multiply across, add down, then divide each product by the total. Rounded figures may not total 100%."
    return table(caption, heads, [*map(row, problem.columns), total])


def folding(problem: Problem) -> str:
    """What was put together to keep the picture readable."""
    hypotheses = len(problem.whole.prior) - len(problem.fold.hypotheses)
    clues = len(problem.whole.clues) - len(problem.fold.clues)
    parts = [f"the {hypotheses} least likely hypotheses"] * bool(hypotheses) + [f"the {clues} weakest clues"] * bool(
        clues
    )
    return f"Folded together: {' and '.join(parts)}. The answer is still exact." if parts else ""
