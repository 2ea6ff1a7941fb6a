"""A lesson whose test is a score with a cutoff, and whose rates are areas under two normal curves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import cast

from bayesviz.bayes import Clue, Table, Update
from bayesviz.draw.elements import Content, el
from bayesviz.lessons.cutoff.binormal import Binormal, Normal
from bayesviz.lessons.cutoff.cutoff_views import HIGHEST, LOWEST, CutoffViews
from bayesviz.lessons.diagnosis import clinical_exports
from bayesviz.lessons.diagnosis.clinical_steps import cutoff_steps, two_means
from bayesviz.lessons.diagnosis.measures import Measure, measures, strip
from bayesviz.lessons.diagnosis.study import GROUPS, HEALTHY, SICK
from bayesviz.live import N, Number, clamp, digits, held, magnitude, minimum, ten, where
from bayesviz.model import Model, Observation
from bayesviz.scenario.kind import Kind, Setting, Showing, within
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.problem import Parameter, Problem
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.views.table_and_square import two_by_two
from bayesviz.theorem.walk import Step

PREVALENCE = Fraction(1, 10)
LEAST_COST, MOST_COST = Fraction(1, 1000), 10**6
COSTS_STEP = 6
MIDDLE = (LOWEST + HIGHEST) // 2  # the two means lie equally far from it


def _spread(hue: int) -> Setting:
    title, read = f"Spread among the {GROUPS[hue]}", within(5, 20, "A spread")
    return Setting(
        f"spread-{GROUPS[hue]}",
        GROUPS[hue],
        "spread",
        "Spread (standard deviation)",
        Fraction(10),
        read,
        title=title,
        hue=hue,
    )


def _cost(hue: int, name: str, label: str, default: int) -> Setting:
    title, read = f"Cost of a {label}", within(LEAST_COST, MOST_COST, "A cost")
    return Setting(
        name,
        label,
        "cost",
        "Cost of each…",
        Fraction(default),
        read,
        title=title,
        hue=hue,
        view="costs",
        step=COSTS_STEP,
    )


SETTINGS = (
    Setting("cutoff", "Cutoff", "score", "", Fraction(MIDDLE), within(LOWEST, HIGHEST, "The cutoff")),
    Setting("separation", "Separation", "separation", "", Fraction(20), within(0, 60, "The separation")),
    _spread(0),
    _spread(1),
    _cost(0, "miss", "miss", 5),
    _cost(1, "false-alarm", "false alarm", 1),
)


def _scores(settings: Mapping[str, Number]) -> Binormal:
    half = settings["separation"] / 2
    return Binormal(
        Normal(MIDDLE + half, settings[f"spread-{SICK}"]), Normal(MIDDLE - half, settings[f"spread-{HEALTHY}"])
    )


def _rates(settings: Mapping[str, N]) -> Table[N]:
    scores = _scores(settings)
    positive = {
        SICK: scores.sick.exactly_above(settings["cutoff"]),
        HEALTHY: scores.healthy.exactly_above(settings["cutoff"]),
    }
    return cast("Table[N]", {"positive": positive, "negative": {group: 1 - rate for group, rate in positive.items()}})


@dataclass(frozen=True)
class Cutoff(Kind):
    key = "cutoff"
    settings = SETTINGS
    own_views = ("cutoff", "roc", "table", "costs")
    observable = False
    askable = False
    slides_both_priors = False

    @cached_property
    def model(self) -> Model:
        rates = _rates({setting.name: setting.default for setting in SETTINGS})
        return Model({SICK: PREVALENCE, HEALTHY: 1 - PREVALENCE}, {"test": rates})

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        return Update(numbers.prior, (Clue("test", "positive", _rates(numbers.settings)),), check=False)

    def problem(self, usual: Problem, numbers: Numbers[Number], sliders: Sequence[Parameter]) -> Problem:
        """No population makes these rates whole, so the prevalence alone chooses one, and a cutoff leaves it be."""
        rarer = minimum(*(where(prior > 0, prior, 1) for prior in numbers.prior.values()))
        return replace(usual, given_population=held(ten(clamp(2 - magnitude(rarer), 3, 6))))

    def _pictures(self, showing: Showing) -> CutoffViews:
        settings = showing.numbers.settings
        costs = settings["miss"], settings["false-alarm"]
        return CutoffViews(
            Diagnosis(showing.problem), _scores(settings), settings["cutoff"], ("setting", "cutoff"), costs
        )

    def views(self, showing: Showing) -> Sequence[View]:
        pictures = self._pictures(showing)
        return (
            View("cutoff", "Cutoff", lambda _, frame: pictures.everything(frame)),
            View("curves", "", lambda _, frame: pictures.curves(frame)),
            View("roc", "ROC", lambda _, frame: pictures.curves_and_roc(frame)),
            View("table", "2×2", two_by_two),
            View("costs", "Costs", lambda _, frame: pictures.cost(frame)),
            VIEWS["areas"],
            VIEWS["fagan"],
        )

    def steps(self, showing: Showing) -> Sequence[Step]:
        pictures = self._pictures(showing)
        return cutoff_steps(pictures.diagnosis, pictures.scores, pictures.cutoff, pictures.best)

    def _measures(self, showing: Showing) -> list[Measure]:
        sensitivity, specificity, _, _, *predictive = measures(Diagnosis(showing.problem))
        area = Measure("ROC area", digits.decimal(_scores(showing.numbers.settings).roc_area))
        return [sensitivity, specificity, area, *predictive]

    def formula(self, showing: Showing) -> Content:
        return strip(self._measures(showing))

    def under(self, heading: str, showing: Showing) -> Content:
        return None if heading else el("p.hint", two_means(_scores(showing.numbers.settings)))

    def report(self, usual: Report, showing: Showing) -> Report:
        pictures = self._pictures(showing)
        tables = (
            clinical_exports.scores_table(pictures),
            clinical_exports.patient_counts(pictures.diagnosis),
            clinical_exports.measures_table(self._measures(showing), "At this cutoff and this prevalence."),
            clinical_exports.costs_table(pictures),
        )
        return replace(usual, tables=[*tables, *usual.tables])

    def program(self, showing: Showing) -> Sequence[str]:
        return list(clinical_exports.cutoff_lines(self._pictures(showing)))
