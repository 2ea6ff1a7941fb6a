"""The page of one diagnostic test: its pictures, its boxes and its exports."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import cast

from bayesviz.draw.elements import Content, el
from bayesviz.lessons.diagnosis import clinical_exports
from bayesviz.lessons.diagnosis import study_form as form
from bayesviz.lessons.diagnosis.bands_view import bands_roc
from bayesviz.lessons.diagnosis.clinical_descriptions import of_decision, of_post_test, of_roc
from bayesviz.lessons.diagnosis.clinical_steps import diagnosis_steps
from bayesviz.lessons.diagnosis.decision import Decision, Thresholds
from bayesviz.lessons.diagnosis.decision_view import decision
from bayesviz.lessons.diagnosis.kind import ANOTHER, THRESHOLDS, DiagnosisLesson
from bayesviz.lessons.diagnosis.live_study import outline_of
from bayesviz.lessons.diagnosis.measures import (
    measures,
    methods,
    odds_description,
    odds_form,
    odds_table,
    strip,
    study_table,
)
from bayesviz.lessons.diagnosis.post_test_view import post_test
from bayesviz.lessons.diagnosis.study import SICK, Undefined
from bayesviz.live import held, same, where
from bayesviz.scenario.lesson_pattern import LessonPattern, lesson_filling
from bayesviz.scenario.pattern import Filling, Pattern
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.kind_page import Controls, KindPage, OwnWorking, Revision
from bayesviz.theorem import sentences
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Report, tables_in
from bayesviz.theorem.exports.tab_tables import count_table
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.fagan import Additions, fagan
from bayesviz.theorem.views.registry import TEST_TABLE, VIEWS, View
from bayesviz.theorem.views.table_and_square import table_and_square
from bayesviz.theorem.walk import Step
from bayesviz.theorem.wording import Wording

CROSSED = "Test is above treat: nobody is tested."


def _wording(words: Wording, kind: DiagnosisLesson) -> Wording:
    """With phrases for the bands, if the page shows them."""
    if kind.start != "bands":
        return words
    study = kind.bands
    given = {**words.given, "test": {band: f"the result “{band}”" for band in study.rows}}
    return replace(
        words, given=given, counted={"test": {band: f"test “{band}” || tests “{band}”" for band in study.rows}}
    )


def _form(kind: DiagnosisLesson) -> form.StudyForm:
    return form.StudyForm(kind.start, kind.study, kind.results, kind.result, kind.then)


class DiagnosisPage(KindPage[DiagnosisLesson]):
    askable = False
    slides_both_priors = False
    fits_in_editor = False  # it has no place for a second set of boxes

    @cached_property
    def problem(self) -> Problem:
        """At the study's own prevalence, the people counted are the study's."""
        if not (study := self.kind.counted):
            return self.usual_problem
        population = held(
            where(same(self.numbers.prior[SICK], study.prevalence), study.size, self.usual_problem.population)
        )
        wording = _wording(self.usual_problem.wording, self.kind)
        return replace(self.usual_problem, wording=wording, given_population=population)

    @property
    def _thresholds(self) -> Thresholds:
        settings = self.numbers.settings
        return Thresholds(settings["test"], settings["treat"], (("setting", "test"), ("setting", "treat")))

    def _diagnosis(self) -> Diagnosis:
        if not (study := self.kind.counted):
            return Diagnosis(self.problem)
        intervals = {}
        for result in study.rows:
            with suppress(Undefined):
                intervals[result] = study.ratio_interval(result)
        return Diagnosis(self.problem, intervals, study.prevalence, study.rises)

    def _additions(self, diagnosis: Diagnosis) -> Additions:
        """The other results and the bands would crowd a second test's line."""
        alone, ratio = (
            not self.kind.then,
            "lr2" if self.kind.then == ANOTHER else "lr" if self.kind.start == "ratio" else "",
        )
        others = [result for result in diagnosis.results if alone and result.outcome != diagnosis.seen.outcome]
        bounds = [ends for result in diagnosis.results if alone and (ends := diagnosis.bounds(result))]
        return Additions(("pre-test", "post-test"), others, bounds, ("setting", ratio) if ratio else None)

    def views(self) -> Sequence[View]:
        diagnosis, thresholds = self._diagnosis(), self._thresholds
        title = "Table" if self.kind.start == "bands" else "2×2"
        table = replace(TEST_TABLE, title=title, draw=lambda _, frame: table_and_square(diagnosis, frame))
        by_ratio = (
            replace(VIEWS["fagan"], draw=lambda problem, frame: fagan(problem, frame, self._additions(diagnosis))),
            View(
                "post-test",
                "Post-test",
                lambda _, frame: post_test(diagnosis, frame),
                says=lambda _: of_post_test(diagnosis),
            ),
            View(
                "decision",
                "Decision",
                lambda _, frame: decision(diagnosis, thresholds, frame),
                says=lambda _: of_decision(diagnosis, thresholds),
            ),
        )
        if self.kind.start == "ratio":
            return *by_ratio, replace(VIEWS["areas"], title=""), VIEWS["simulate"]
        roc = View(
            "roc", "ROC", lambda _, frame: bands_roc(self.kind.bands, frame), says=lambda _: of_roc(self.kind.bands)
        )
        last = roc if self.kind.start == "bands" else VIEWS["tree"]
        return table, *by_ratio, VIEWS["areas"], last, VIEWS["simulate"]

    def steps(self) -> Sequence[Step]:
        if len(self.kind.results) == 2 and not self.kind.then:
            return diagnosis_steps(self._diagnosis())
        *steps, answer = super().steps()
        return [*steps, replace(answer, view="fagan")]

    def formula(self) -> Content:
        diagnosis = self._diagnosis()
        if self.kind.then or self.kind.start == "ratio":
            return odds_form(self.problem), el("p.note", form.INDEPENDENCE, when=bool(self.kind.then))
        return strip(
            measures(diagnosis, self.kind.counted), methods(diagnosis, self.kind.counted) if self.kind.counted else None
        )

    def own_working(self) -> OwnWorking | None:
        """A bare ratio has no rates for a Bayes table, so its working is in odds."""
        if not self.kind.has_bare_ratio:
            return None
        problem = self.problem
        description, overview = partial(odds_description, problem), partial(square_alone, problem)
        return OwnWorking(sentences.letters(problem), description, odds_table(problem), overview)

    def controls(self) -> Controls:
        boxes = _form(self.kind)
        return Controls(
            form.study_boxes(boxes, self.online),
            {THRESHOLDS: el("p.hint.alarm", CROSSED, role="alert", when=self._thresholds.crossed)},
            form.patient_choices(boxes, self.numbers.prior[SICK]),
        )

    @staticmethod
    def pattern(scenario: Scenario, grouping: Grouping) -> tuple[Pattern, Filling] | None:
        kind = cast("DiagnosisLesson", scenario.kind)
        outline, words, inputs = outline_of(kind)
        filling = lesson_filling(_wording(scenario.wording, kind), words, inputs)
        return LessonPattern.of(scenario, grouping, outline), filling

    @staticmethod
    def revised(kind: DiagnosisLesson, box: str, text: str) -> Revision:
        return form.revision(_form(kind), box, text)

    def exhibit(self, name: str) -> Content:
        if self.kind.counted:
            source = self.kind.source_of(self.kind.counted)
            return study_table(self.kind.counted), el("p.note", source, when=bool(source))
        return el("p.note", "An interval needs counts. Start from Counts or from Bands to see them.")

    def report(self, usual: Report) -> Report:
        diagnosis, study = self._diagnosis(), self.kind.counted
        tables = [] if self.kind.start == "ratio" else clinical_exports.diagnosis_tables(diagnosis, study)
        if self.kind.then and not self.kind.has_bare_ratio:
            tables += tables_in(odds_table(self.problem))
        if self.kind.has_bare_ratio and self.on("areas tree"):
            tables.append(count_table(self.problem))
        if self.on("decision"):
            tables.append(clinical_exports.decisions(Decision(diagnosis, self._thresholds)))
        return replace(
            usual,
            answer=f"{usual.answer}. {form.INDEPENDENCE}" if self.kind.then else usual.answer,
            credit=self.kind.source_of(study) or usual.credit,
            data=None if self.kind.has_bare_ratio else usual.data,
            tables=[*tables, *usual.tables],
        )

    def program(self) -> Sequence[str]:
        diagnosis = self._diagnosis()
        lines = list(clinical_exports.diagnosis_lines(diagnosis, self.kind.counted))
        if self.on("decision"):
            lines += clinical_exports.decision_lines(Decision(diagnosis, self._thresholds))
        return lines
