"""What each picture of a cutoff shows, for those who can't see it."""

from bayesviz.lessons.cutoff.cutoff_views import CutoffViews
from bayesviz.live import Text, digits
from bayesviz.live.template import filled
from bayesviz.live.text import join


def curves(pictures: CutoffViews) -> Text:
    scores, problem = pictures.scores, pictures.diagnosis.problem
    (missed, cleared), (caught, alarms) = pictures.tallies.values()
    return filled(
        "Two bell curves of scores: the healthy around {healthy}, and the sick around {sick}. A line cuts both at "
        "{cutoff}. Of {everyone}, those below it are {missed} and {cleared}. Those above it are {caught} and {alarms}.",
        healthy=digits.amount(scores.healthy.mean),
        sick=digits.amount(scores.sick.mean),
        cutoff=digits.number(pictures.cutoff),
        everyone=join(problem.headcount, problem.caveat),
        missed=missed,
        cleared=cleared,
        caught=caught,
        alarms=alarms,
    )


def roc(pictures: CutoffViews) -> Text:
    sick, healthy = pictures.diagnosis.problem.columns
    return filled(
        "The ROC curve has an area of {area}. A cutoff of {cutoff} is the point on it that catches {caught} of the "
        "sick and alarms {alarmed} of the healthy.",
        area=digits.decimal(pictures.scores.roc_area),
        cutoff=digits.number(pictures.cutoff),
        caught=digits.percent(sick.likelihood),
        alarmed=digits.percent(healthy.likelihood),
    )


def everything(pictures: CutoffViews) -> Text:
    return join(curves(pictures), " ", roc(pictures))


def costs(pictures: CutoffViews) -> Text:
    return filled(
        "As the cutoff rises, false alarms cost less and misses cost more. For {everyone}, the total is {now} at a "
        "cutoff of {cutoff}. It is least, {least}, at {best}.",
        everyone=pictures.diagnosis.problem.headcount,
        now=digits.number(pictures.cost_at(pictures.cutoff)),
        cutoff=digits.number(pictures.cutoff),
        least=digits.number(pictures.cost_at(pictures.best)),
        best=digits.number(pictures.best),
    )
