"""A report as CSV."""

import re
from collections.abc import Sequence

from bayesviz.bayes import Update
from bayesviz.live import Number, digits, plain, share
from bayesviz.theorem.exports.csv_text import csv_text
from bayesviz.theorem.exports.report import Entry, Report, Table
from bayesviz.theorem.problem import Problem, posterior_or_zero

_DATE_OR_TIME = re.compile(r"\d+/[1-9]\d*|[\d.,]+ : [\d.,]+")


def report_csv(report: Report) -> str:
    """The data start at the first cell. Any tables follow after empty rows, and then the answer."""
    blocks = [[report.data.heads, *report.data.rows]] if report.data else []
    blocks += [[table.heads, *map(_figures, table.rows), [table.caption]] for table in report.tables]
    if report.tables:
        blocks.append([[text] for text in (report.answer, report.credit) if text])
    return csv_text([row for block in blocks if block for row in ([], *block)][1:])


def _figures(row: Sequence[Entry]) -> list[Entry]:
    """A spreadsheet would take 7/17 for a date and 3 : 2 for a time, so they read "7 in 17" and "3 to 2"."""

    def safe(text: str) -> str:
        return text.replace("/", " in ").replace(" : ", " to ") if _DATE_OR_TIME.fullmatch(text) else text

    return [row[0], *(safe(entry) if isinstance(entry, str) else entry for entry in row[1:])]


def bayes_data(update: Update[Number]) -> Table:
    """The Bayes table, with every hypothesis on its own row."""
    posterior = posterior_or_zero(update)

    def row(name: str) -> list[Entry]:
        exact = plain(digits.ratio(posterior[name])).replace("/", " in ")  # a spreadsheet would take 7/17 for a date
        answer: list[Entry] = [posterior[name], exact] if plain(update.total) else ["", "no answer (0/0)"]
        return [name, update.prior[name], update.likelihood[name], update.joint[name], *answer]

    heads = "hypothesis", "prior", "likelihood", "prior × likelihood", "posterior", "exact posterior"
    return Table("", heads, [row(name) for name in update.prior])


def counted_data(problem: Problem) -> Table:
    """The Bayes table, and then the counts of the square, unrounded."""
    table = bayes_data(update := problem.with_members or problem.ungrouped)
    left = problem.left * problem.population
    counts = (
        (prior * problem.population, share(update.joint[name], update.total) * left)
        for name, prior in update.prior.items()
    )
    rows = [[*row, *more, left] for row, more in zip(table.rows, counts, strict=True)]
    return Table(
        "",
        [*table.heads, f"of {problem.everyone}", "of those, fit the evidence", f"all that fit {problem.evidence}"],
        rows,
    )
