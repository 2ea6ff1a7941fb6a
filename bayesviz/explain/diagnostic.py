"""The vocabulary of diagnostic tests. The first hypothesis is the disease, and the first outcome a positive."""

from bayesviz import digits
from bayesviz.bayes import Clue, Update
from bayesviz.explain.terms import lighting
from bayesviz.live import Number, Text, share, where
from bayesviz.markup import Content, el, table
from bayesviz.problem import Problem, posterior_or_zero


def diagnostic(problem: Problem) -> Content:
    clues = problem.whole.clues
    if len(problem.columns) != 2 or not clues or len(clues[0].table) != 2:
        return el("p.note", "These terms need two hypotheses and a test result.")
    (sick, well), test = problem.columns, clues[0]
    positive, negative = (Clue(test.variable, outcome, test.table) for outcome in test.table)

    def regions(*cells: tuple[Clue, int]) -> str:
        """Which part of the square is bright depends on the result that was seen."""
        sides = (problem.columns[index] for _, index in cells)
        return " ".join(
            side.fits if clue.outcome == test.outcome else side.misses
            for (clue, _), side in zip(cells, sides, strict=True)
        )

    def predictive(clue: Clue, name: str) -> Text:
        update = Update(problem.update.prior, (clue,))
        return where(update.total > 0, digits.percent(posterior_or_zero(update)[name]), "0/0")

    def ratio(clue: Clue) -> Text:
        return _quotient(clue.likelihood[sick.name], clue.likelihood[well.name])

    yes, no = positive.outcome, negative.outcome
    rows = [
        (
            "sensitivity",
            f"P({yes} | {sick.name})",
            digits.percent(positive.likelihood[sick.name]),
            regions((positive, 0)),
        ),
        (
            "specificity",
            f"P({no} | {well.name})",
            digits.percent(negative.likelihood[well.name]),
            regions((negative, 1)),
        ),
        (
            "positive predictive value",
            f"P({sick.name} | {yes})",
            predictive(positive, sick.name),
            regions((positive, 0), (positive, 1)),
        ),
        (
            "negative predictive value",
            f"P({well.name} | {no})",
            predictive(negative, well.name),
            regions((negative, 0), (negative, 1)),
        ),
        (
            "positive likelihood ratio",
            "sensitivity / (1 − specificity)",
            ratio(positive),
            regions((positive, 0), (positive, 1)),
        ),
        (
            "negative likelihood ratio",
            "(1 − sensitivity) / specificity",
            ratio(negative),
            regions((negative, 0), (negative, 1)),
        ),
    ]
    one = len(clues) == 1
    cells = [(lighting(lit, term) if one else term, meaning, value) for term, meaning, value, lit in rows]
    caption = "For one test. " + (
        "Point at a term to light its regions." if one else "The square shows several, so none lights up."
    )
    return table(caption, ("term", "meaning", "value"), cells)


def _quotient(above: Number, below: Number) -> Text:
    return where(below > 0, digits.number(share(above, below)), where(above > 0, "∞", "0/0"))
