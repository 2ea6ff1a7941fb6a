"""The walk-throughs of a diagnostic test and of a cutoff, in a clinician's words."""

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.cutoff.binormal import Binormal
from bayesviz.lessons.diagnosis.measures import regions_of
from bayesviz.live import Number, digits
from bayesviz.theorem import sentences
from bayesviz.theorem.diagnosis import Diagnosis, ratio_text
from bayesviz.theorem.terms import hued, name
from bayesviz.theorem.walk import Step

PRIOR = ("prior",)


def _rate(diagnosis: Diagnosis, group: int) -> Content:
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


def _fraction(diagnosis: Diagnosis, view: str) -> Step:
    problem = diagnosis.problem
    seen = el("b", problem.fitting(problem.left))
    part = hued(problem.asked, problem.count(problem.asked.area))
    sentence = "Along the row, ", seen, " and ", part, " of them are ", name(problem.asked), ". What share is that?"
    return Step("fraction", sentence, view, PRIOR, " ".join(column.fits for column in problem.columns))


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
            ("Read down a column. ", _rate(diagnosis, 0)),
            "table",
            PRIOR,
            regions_of(diagnosis, "sensitivity"),
        ),
        Step("specificity", _rate(diagnosis, 1), "table", PRIOR, regions_of(diagnosis, "specificity")),
        Step("likelihood", multiplies, "table", PRIOR),
        _fraction(diagnosis, "table"),
        Step("answer", sentences.answer(problem), "fagan", PRIOR),
    ]


def two_means(scores: Binormal) -> Content:
    sick, healthy = (
        el(f"b.hue{hue}", digits.amount(one.mean)) for hue, one in enumerate((scores.sick, scores.healthy))
    )
    return "The sick average ", sick, " and the healthy ", healthy, "."


def cutoff_steps(diagnosis: Diagnosis, scores: Binormal, cutoff: Number, best: Number) -> list[Step]:
    problem, moves = diagnosis.problem, ("setting", "cutoff")
    overlap = two_means(scores), " But their scores overlap."
    calling = "Call ", el("b", digits.number(cutoff)), " or more positive. "
    trade = (
        "Move the cutoff: each miss saved is paid for in false alarms. The ",
        el("b", "ROC curve"),
        " holds every such trade.",
    )
    least = "Put a cost on each error, and one cutoff costs least: ", el("b", digits.number(best)), "."
    return [
        sentences.steps(problem)[0],
        Step("overlap", overlap, "curves", ("setting", "separation")),
        Step("sensitivity", (calling, _rate(diagnosis, 0)), "curves", moves, regions_of(diagnosis, "sensitivity")),
        Step("specificity", _rate(diagnosis, 1), "curves", moves, regions_of(diagnosis, "specificity")),
        Step("trade", trade, "roc", moves),
        Step("costs", least, "costs", ("setting", "miss", "false-alarm")),
        _fraction(diagnosis, "cutoff"),
        Step("answer", sentences.answer(problem), "cutoff", PRIOR),
    ]
