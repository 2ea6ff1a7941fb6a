"""What the lesson's own views show, for those who can't see them."""

from bayesviz.lessons.diagnosis.decision import Decision, Thresholds
from bayesviz.lessons.diagnosis.study import Study
from bayesviz.live import Text, digits
from bayesviz.live.template import filled
from bayesviz.live.text import join
from bayesviz.theorem.diagnosis import Diagnosis


def of_post_test(diagnosis: Diagnosis) -> Text:
    opening = filled(
        "A curve for each result gives the post-test probability of being {sick} from any pre-test probability. "
        "They are read at {before}.",
        sick=diagnosis.groups[0],
        before=digits.percent(diagnosis.pre_test),
    )
    readings = (
        filled(" After {result}: {chance}.", result=result.outcome, chance=diagnosis.chance(result))
        for result in diagnosis.results
    )
    return join(opening, *readings)


def of_decision(diagnosis: Diagnosis, thresholds: Thresholds) -> Text:
    decision, (test, treat) = Decision(diagnosis, thresholds), map(digits.percent, thresholds.edges)
    opening = filled(
        "On one line: rule out below {test}, treat from {treat}, and test between. The patient is at {before}.",
        test=test,
        treat=treat,
        before=digits.percent(diagnosis.pre_test),
    )
    moves = (
        filled(" After {result}, {chance}: {outcome}.", result=one.name, chance=one.text, outcome=decision.outcome(one))
        for one in decision.moves
    )
    return join(opening, *moves, " ", decision.verdict)


def of_roc(study: Study) -> Text:
    opening = filled(
        "The ROC curve, with a dot for each cutoff between two bands. The area under it is {area}.",
        area=digits.decimal(study.roc_area),
    )
    dots = (
        filled(
            " Sensitivity {up} at a false-positive rate of {across}.", up=digits.percent(y), across=digits.percent(x)
        )
        for x, y in study.roc[1:-1]
    )
    return join(opening, *dots)
