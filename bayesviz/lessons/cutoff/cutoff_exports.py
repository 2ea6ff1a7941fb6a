"""A cutoff, as tables for a report and as lines of Python."""

from collections.abc import Iterator

from bayesviz.lessons.cutoff.cutoff_views import CutoffViews
from bayesviz.lessons.cutoff.kind import HIGHEST, LOWEST
from bayesviz.lessons.diagnosis.clinical_exports import _EACH_RESULT, SHARES_OF_A_MODEL
from bayesviz.lessons.diagnosis.study import HEALTHY, SICK
from bayesviz.live import Number, digits
from bayesviz.live.text import join
from bayesviz.theorem.exports.program import posterior_lines, written
from bayesviz.theorem.exports.report import Table


def scores_table(pictures: CutoffViews) -> Table:
    groups = {SICK: pictures.scores.sick, HEALTHY: pictures.scores.healthy}
    rows = [(name, digits.amount(one.mean), digits.amount(one.deviation)) for name, one in groups.items()]
    caption = join("Each group’s scores follow a normal curve. Positive from ", digits.amount(pictures.cutoff), ".")
    return Table(caption, ("group", "mean score", "standard deviation"), rows)


def costs_table(pictures: CutoffViews) -> Table:
    cutoffs = {"as set": pictures.cutoff, "best": pictures.best}
    rows = [(name, digits.number(at), digits.number(pictures.cost_at(at))) for name, at in cutoffs.items()]
    miss, false_alarm = map(digits.amount, pictures.costs)
    caption = f"For {pictures.diagnosis.problem.headcount}, where a miss costs {miss} and a false alarm {false_alarm}."
    return Table(caption, ("", "cutoff", "total cost"), rows)


def cutoff_lines(pictures: CutoffViews) -> Iterator[str]:
    problem = pictures.diagnosis.problem

    def exact(value: Number) -> str:
        return written(value) if digits.is_integer(value) else f'Fraction("{written(value)}")'

    yield "from fractions import Fraction"
    yield "from bayesviz.lessons.cutoff.binormal import Binormal, Normal"
    for name, one in ((SICK, pictures.scores.sick), (HEALTHY, pictures.scores.healthy)):
        yield f"{name} = Normal(mean={exact(one.mean)}, deviation={exact(one.deviation)})"
    yield f"cutoff = {exact(pictures.cutoff)}"
    yield f"prevalence, people = {exact(pictures.diagnosis.pre_test)}, {problem.population}"
    yield f"miss, false_alarm = {', '.join(map(exact, pictures.costs))}  # what each costs"
    yield ""
    yield "scores = Binormal(sick, healthy)"
    yield 'print(f"mean scores {number(sick.mean)} and {number(healthy.mean)}, positive from {number(cutoff)}")'
    yield 'print("ROC area", decimal(scores.roc_area))'
    yield 'positive = {"sick": sick.exactly_above(cutoff), "healthy": healthy.exactly_above(cutoff)}'
    yield "negative = {name: 1 - rate for name, rate in positive.items()}"
    yield 'prior = {"sick": Fraction(prevalence), "healthy": 1 - Fraction(prevalence)}'
    yield 'model = bv.Model(prior, {"test": {"positive": positive, "negative": negative}})'
    yield from (*SHARES_OF_A_MODEL, *_EACH_RESULT)
    yield 'update = model.given(test="positive")'
    yield from posterior_lines(problem.ungrouped, problem.asked_name)
    yield "weights = float(people * prevalence * miss), float(people * (1 - prevalence) * false_alarm)"
    yield f"best = round(scores.best_cutoff(*weights, {LOWEST}, {HIGHEST}), 1)"
    yield 'for name, at in {"cutoff": cutoff, "best cutoff": best}.items():'
    yield '    print(f"{name} {number(at)}: total cost {number(sum(scores.errors(at, *weights)))}")'
