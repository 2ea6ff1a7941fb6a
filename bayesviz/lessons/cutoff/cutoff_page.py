"""The page of a cutoff: its pictures, its walk-through and its measures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.cutoff.cutoff_exports import costs_table, cutoff_lines, scores_table
from bayesviz.lessons.cutoff.cutoff_steps import cutoff_steps, two_means
from bayesviz.lessons.cutoff.cutoff_views import CutoffViews
from bayesviz.lessons.cutoff.kind import Cutoff, scores_of
from bayesviz.lessons.diagnosis.clinical_exports import measures_table, patient_counts
from bayesviz.lessons.diagnosis.measures import Measure, measures, strip
from bayesviz.live import clamp, digits, held, magnitude, minimum, ten, where
from bayesviz.stage.kind_page import Controls, KindPage
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.views.table_and_square import two_by_two
from bayesviz.theorem.walk import Step


class CutoffPage(KindPage[Cutoff]):
    askable = False
    slides_both_priors = False

    @cached_property
    def problem(self) -> Problem:
        """No population makes these rates whole, so the prevalence alone chooses one, and a cutoff leaves it be."""
        rarer = minimum(*(where(prior > 0, prior, 1) for prior in self.numbers.prior.values()))
        return replace(self.usual_problem, given_population=held(ten(clamp(2 - magnitude(rarer), 3, 6))))

    def _pictures(self) -> CutoffViews:
        settings = self.numbers.settings
        costs = settings["miss"], settings["false-alarm"]
        return CutoffViews(
            Diagnosis(self.problem), scores_of(settings), settings["cutoff"], ("setting", "cutoff"), costs
        )

    def views(self) -> Sequence[View]:
        pictures = self._pictures()
        return (
            View("cutoff", "Cutoff", lambda _, frame: pictures.everything(frame)),
            View("curves", "", lambda _, frame: pictures.curves(frame)),
            View("roc", "ROC", lambda _, frame: pictures.curves_and_roc(frame)),
            View("table", "2×2", two_by_two),
            View("costs", "Costs", lambda _, frame: pictures.cost(frame)),
            VIEWS["areas"],
            VIEWS["fagan"],
        )

    def steps(self) -> Sequence[Step]:
        pictures = self._pictures()
        return cutoff_steps(pictures.diagnosis, pictures.scores, pictures.cutoff, pictures.best)

    def _measures(self) -> list[Measure]:
        sensitivity, specificity, _, _, *predictive = measures(Diagnosis(self.problem))
        area = Measure("ROC area", digits.decimal(scores_of(self.numbers.settings).roc_area))
        return [sensitivity, specificity, area, *predictive]

    def formula(self) -> Content:
        return strip(self._measures())

    def controls(self) -> Controls:
        return Controls(after_heading={"": el("p.hint", two_means(scores_of(self.numbers.settings)))})

    def report(self, usual: Report) -> Report:
        pictures = self._pictures()
        tables = (
            scores_table(pictures),
            patient_counts(pictures.diagnosis),
            measures_table(self._measures(), "At this cutoff and this prevalence."),
            costs_table(pictures),
        )
        return replace(usual, tables=[*tables, *usual.tables])

    def program(self) -> Sequence[str]:
        return list(cutoff_lines(self._pictures()))
