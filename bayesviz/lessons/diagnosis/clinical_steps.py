"""The walk-through of a diagnostic test, in a clinician's words."""

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.diagnosis.measures import regions_of
from bayesviz.live import digits
from bayesviz.theorem import sentences
from bayesviz.theorem.diagnosis import Diagnosis, ratio_text
from bayesviz.theorem.terms import hued, name
from bayesviz.theorem.walk import Step

PRIOR_SLIDER = ("prior",)


def rate_in_words(diagnosis: Diagnosis, group: int) -> Content:
    """The sensitivity for the first group, and the specificity for the second."""
    column, result = diagnosis.problem.columns[group], diagnosis.results[group]
    rate, term = digits.percent(result.likelihood[column.name]), ("sensitivity", "specificity")[group]
    return (
        "Of the ",
        name(column),
        ", ",
        hued(column, rate),
        f" test {result.outcome}. That is the ",
        el("b", term),
        ".",
    )


def fraction_step(diagnosis: Diagnosis, view: str) -> Step:
    problem = diagnosis.problem
    seen = el("b", problem.fitting(problem.left))
    part = hued(problem.asked, problem.count(problem.asked.area))
    sentence = "Along the row, ", seen, " and ", part, " of them are ", name(problem.asked), ". What share is that?"
    return Step("fraction", sentence, view, PRIOR_SLIDER, " ".join(column.fits for column in problem.columns))


def diagnosis_steps(diagnosis: Diagnosis) -> list[Step]:
    """For one test with two results."""
    problem, seen = diagnosis.problem, diagnosis.seen
    ratio = el("b", ratio_text(*seen.likelihood.values()), " times")
    sick, healthy = map(name, problem.columns)
    sort = "Sort ", el("b", problem.headcount), " twice: by the truth, and by what the test says."
    multiplies = (
        f"A {seen.outcome} result is ",
        ratio,
        " as likely in the ",
        sick,
        " as in the ",
        healthy,
        ": its likelihood ratio.",
    )
    return [
        sentences.steps(problem)[0],
        Step("population", sort, "table"),
        Step(
            "sensitivity",
            ("Read down a column. ", rate_in_words(diagnosis, 0)),
            "table",
            PRIOR_SLIDER,
            regions_of(diagnosis, "sensitivity"),
        ),
        Step("specificity", rate_in_words(diagnosis, 1), "table", PRIOR_SLIDER, regions_of(diagnosis, "specificity")),
        Step("likelihood", multiplies, "table", PRIOR_SLIDER),
        fraction_step(diagnosis, "table"),
        Step("answer", sentences.answer(problem), "fagan", PRIOR_SLIDER),
    ]
