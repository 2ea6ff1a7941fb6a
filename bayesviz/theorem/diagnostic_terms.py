"""The vocabulary of diagnostic tests. The first hypothesis is the disease, and the first outcome a positive."""

from typing import NamedTuple

from bayesviz.bayes import Clue
from bayesviz.draw.elements import Content, el, table
from bayesviz.live import Number, Text
from bayesviz.theorem.diagnosis import Diagnosis, ratio_text
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.terms import lighting


class DiagnosticTerm(NamedTuple):
    term: str
    meaning: str
    value: Text
    result: Clue[Number]
    columns: list[Column]

    def regions(self, seen: Clue[Number]) -> str:
        """Which part of the square is bright depends on the result that was seen."""
        return " ".join(
            column.fits if self.result.outcome == seen.outcome else column.misses for column in self.columns
        )


def diagnostic(problem: Problem) -> Content:
    clues = problem.ungrouped.clues
    if len(problem.columns) != 2 or not clues or len(clues[0].table) != 2:
        return el("p.note", "These terms need two hypotheses and a test result.")
    (sick, well), test = problem.columns, clues[0]
    diagnosis = Diagnosis(problem)
    positive, negative = diagnosis.results

    rows = [
        _rate("sensitivity", diagnosis, positive, sick),
        _rate("specificity", diagnosis, negative, well),
        _predictive("positive", diagnosis.share_text("ppv"), positive, sick, problem),
        _predictive("negative", diagnosis.share_text("npv"), negative, well, problem),
        _ratio("positive", "sensitivity / (1 − specificity)", positive, problem),
        _ratio("negative", "(1 − sensitivity) / specificity", negative, problem),
    ]
    one = len(clues) == 1
    cells = [(lighting(row.regions(test), row.term) if one else row.term, row.meaning, row.value) for row in rows]
    pointing = "Point at a term to light its regions." if one else "The square shows several, so none lights up."
    caption = "For one test. ", el("span.pointing", pointing)
    return table(caption, ("term", "meaning", "value"), cells)


def _rate(term: str, diagnosis: Diagnosis, result: Clue[Number], column: Column) -> DiagnosticTerm:
    value = diagnosis.share_text(term)
    return DiagnosticTerm(term, f"P({result.outcome} | {column.name})", value, result, [column])


def _predictive(sign: str, value: Text, result: Clue[Number], column: Column, problem: Problem) -> DiagnosticTerm:
    return DiagnosticTerm(
        f"{sign} predictive value", f"P({column.name} | {result.outcome})", value, result, problem.columns
    )


def _ratio(sign: str, meaning: str, result: Clue[Number], problem: Problem) -> DiagnosticTerm:
    value = ratio_text(*(result.likelihood[column.name] for column in problem.columns))
    return DiagnosticTerm(f"{sign} likelihood ratio", meaning, value, result, problem.columns)
