"""Tables and cards that a lesson can set among its paragraphs."""

from collections.abc import Mapping

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, Element, Row, between, el, table
from bayesviz.live import Number, digits, float_power, log, maximum, no, real, same, some
from bayesviz.live.text import join, scientific
from bayesviz.model import chance_of_next
from bayesviz.theorem.problem import Column, Problem, chance_of
from bayesviz.theorem.terms import hued, lighting, name
from bayesviz.theorem.wording import other_outcome


def joints(problem: Problem) -> Content:
    def row(column: Column) -> Row:
        prior, rest = digits.percent(column.prior), 1 - column.likelihood
        fits = join(prior, " × ", digits.percent(column.likelihood), " = ", digits.percent(column.joint))
        misses = join(prior, " × ", digits.percent(rest), " = ", digits.percent(column.prior * rest))
        return name(column), lighting(column.fits, hued(column, fits)), lighting(column.misses, el("s", misses))

    if not problem.ungrouped.clues:
        return el("p.note", "Nothing has been observed yet, so there are no joint cases to tell apart.")
    other = other_outcome(problem.ungrouped.clues)
    heads = "hypothesis", problem.symbol, problem.name_of(other) if other else "anything else"
    return table("Joint probabilities: together they total 100%.", heads, map(row, problem.columns))


def _winner(problem: Problem, scores: Mapping[str, Number]) -> Content:
    most = maximum(*scores.values())
    wins = [same(scores[column.name], most) & (most > 0) for column in problem.columns]
    names = [
        el("span", el("span", " tied with ", when=some(wins[:index])), name(column), when=wins[index])
        for index, column in enumerate(problem.columns)
    ]
    return names, el("span", "no winner", when=no(most > 0))


def rules(problem: Problem) -> Content:
    def card(title: str, rule: str, scores: Mapping[str, Number]) -> Element:
        lines = (el("li", name(column), el("span", problem.term(scores[column.name]))) for column in problem.columns)
        return el(
            "div.card", el("h3", title), el("p.rule", rule), el("ul", lines), el("p.winner", _winner(problem, scores))
        )

    update = problem.update
    return el(
        "div.cards",
        card("Prior alone", "argmax P(class)", update.prior),
        card("Maximum a posteriori", "argmax P(class) P(clue | class)", update.joint),
        card("Maximum likelihood", "argmax P(clue | class)", update.likelihood),
    )


def sequence(problem: Problem) -> Content:
    """The belief after each observation, and what it predicts for the next."""

    def row(title: str, update: Update[Number]) -> Row:
        return title, *(hued(column, chance_of(column.name, update)) for column in problem.columns)

    update = problem.update
    rows = [row("the prior", update.after(0))]
    rows += [row(f"then {problem.name_of(clue)}", update.after(seen)) for seen, clue in enumerate(update.clues, 1)]
    beliefs = table("Each row is the prior for the next.", ("evidence", *map(name, problem.columns)), rows)
    if not problem.ungrouped.clues:
        return beliefs
    last = problem.ungrouped.clues[-1]
    chances = [
        problem.chance(chance_of_next(problem.ungrouped, Clue(last.variable, outcome, last.table)))
        for outcome in last.table
    ]
    return beliefs, table(
        "Each hypothesis’s own chance of that outcome, weighted by its posterior.",
        (f"next {last.variable}", *last.table),
        [("chance", *chances)],
    )


def logs(problem: Problem) -> Content:
    def row(column: Column) -> Row:
        terms = [column.prior, *(clue.likelihood[column.name] for clue in problem.update.clues)]
        product = between(" × ", map(problem.term, terms)), " = ", hued(column, problem.term(column.joint))
        first, *rest = (digits.logarithm(log(term)) for term in terms)
        added = first, [join(" + (", term, ")") for term in rest]
        return name(column), product, (added, " ≈ ", hued(column, digits.logarithm(log(column.joint))))

    winners = "winner", *[_winner(problem, problem.update.joint)] * 2
    return table(
        "Natural logs (base e). Each is rounded, so a sum may differ in its last digit.",
        ("hypothesis", "product", "sum of logs"),
        [*map(row, problem.columns), winners],
    )


def underflow(problem: Problem, copies: Number) -> Content:
    """Real 64-bit floats: the evidence's likelihood multiplied in again and again."""

    def row(column: Column) -> Row:
        product = float_power(real(column.prior), real(column.likelihood), copies)
        total = log(column.prior) + copies * log(column.likelihood)
        lost = same(product, 0.0) & (column.joint > 0)
        return name(column), (scientific(product), el("b.alarm", " underflow", when=lost)), digits.logarithm(total)

    heads = "hypothesis", "product, as a float", "sum of natural logs"
    return table("Worked out just now, in your device’s own floating point.", heads, map(row, problem.columns))
