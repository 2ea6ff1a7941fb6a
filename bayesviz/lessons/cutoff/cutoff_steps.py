"""The walk-through of a cutoff, in a clinician's words."""

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.cutoff.binormal import Binormal
from bayesviz.lessons.diagnosis.clinical_steps import PRIOR_SLIDER, fraction_step, rate_in_words
from bayesviz.lessons.diagnosis.measures import regions_of
from bayesviz.live import Number, digits
from bayesviz.theorem import sentences
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.walk import Step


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
        Step(
            "sensitivity", (calling, rate_in_words(diagnosis, 0)), "curves", moves, regions_of(diagnosis, "sensitivity")
        ),
        Step("specificity", rate_in_words(diagnosis, 1), "curves", moves, regions_of(diagnosis, "specificity")),
        Step("trade", trade, "roc", moves),
        Step("costs", least, "costs", ("setting", "miss", "false-alarm")),
        fraction_step(diagnosis, "cutoff"),
        Step("answer", sentences.answer(problem), "cutoff", PRIOR_SLIDER),
    ]
