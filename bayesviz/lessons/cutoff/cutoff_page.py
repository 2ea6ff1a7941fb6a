"""The page of a cutoff: its pictures, its walk-through and its measures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.lessons.cutoff import cutoff_descriptions as descriptions
from bayesviz.lessons.cutoff.cutoff_exports import costs_table, cutoff_lines, scores_table
from bayesviz.lessons.cutoff.cutoff_steps import cutoff_steps, two_means
from bayesviz.lessons.cutoff.cutoff_views import CutoffViews
from bayesviz.lessons.cutoff.kind import Cutoff, scores_of
from bayesviz.lessons.diagnosis.clinical_exports import measures_table, patient_counts
from bayesviz.lessons.diagnosis.measures import Measure, measures, strip
from bayesviz.live import Flag, Text, clamp, digits, held, magnitude, minimum, no, same, ten, where
from bayesviz.scenario.numbers import Cell
from bayesviz.stage.kind_page import Controls, KindPage
from bayesviz.stage.walk_through import WALKING
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.registry import TEST_TABLE, VIEWS, View
from bayesviz.theorem.walk import Step


class CutoffPage(KindPage[Cutoff]):
    askable = False
    slides_both_priors = False

    @staticmethod
    def folds(cell: Cell, tab: Text) -> Flag:
        return cell[0] == "setting" and cell[1].startswith("spread") and same(tab, "curves")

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

        def view(name: str, title: str, draw: Callable[[Frame], Marks], says: Callable[[CutoffViews], Text]) -> View:
            return replace(View.of_frame(name, title, draw), says=lambda _: says(pictures))

        return (
            view("curves", "Curves", pictures.curves, descriptions.curves),
            view("roc", "ROC", pictures.curves_and_roc, descriptions.roc),
            TEST_TABLE,
            view("costs", "Costs", pictures.cost, descriptions.costs),
            view("cutoff", "All at once", pictures.everything, descriptions.everything),
            VIEWS["areas"],
            VIEWS["fagan"],
            VIEWS["simulate"],
        )

    def steps(self) -> Sequence[Step]:
        pictures = self._pictures()
        return cutoff_steps(pictures.diagnosis, pictures.scores, pictures.cutoff, pictures.best)

    def _measures(self) -> list[Measure]:
        sensitivity, specificity, _, _, *predictive = measures(Diagnosis(self.problem))
        area = Measure("ROC area", digits.decimal(scores_of(self.numbers.settings).roc_area))
        return [sensitivity, specificity, area, *predictive]

    def formula(self) -> Content:
        """The curves alone have only the two measures that are areas under them."""
        every, alone = self._measures(), self.on("curves") & no(WALKING)
        return el("div", strip(every[:2]), when=alone), el("div", strip(every), when=no(alone))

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
