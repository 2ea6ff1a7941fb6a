"""A lesson on one diagnostic test, which is known from a study's counts, from its rates or from a ratio alone."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Annotated, Self, cast

from pydantic import Field

from bayesviz.bayes import Clue, Update
from bayesviz.draw.elements import Content, el
from bayesviz.exact import require
from bayesviz.lessons.diagnosis import clinical_exports
from bayesviz.lessons.diagnosis import study_form as form
from bayesviz.lessons.diagnosis import study_in_links as studies
from bayesviz.lessons.diagnosis.bands_view import bands_roc
from bayesviz.lessons.diagnosis.clinical_steps import diagnosis_steps
from bayesviz.lessons.diagnosis.decision import Decision, Thresholds
from bayesviz.lessons.diagnosis.decision_view import decision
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
from bayesviz.lessons.diagnosis.study import GROUPS, HEALTHY, SICK, Study, Undefined
from bayesviz.live import N, Number, held, minimum, same, share, where
from bayesviz.model import Model, Observation
from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.keys import Keys, Line, Name
from bayesviz.scenario.kind import Account, Kind, Revision, Setting, Showing, within
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem import sentences
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Report, tables_in
from bayesviz.theorem.exports.tab_tables import count_table
from bayesviz.theorem.problem import Parameter, Problem
from bayesviz.theorem.two_by_two import CELLS
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.fagan import Additions, fagan
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.views.table_and_square import table_and_square
from bayesviz.theorem.walk import Step
from bayesviz.theorem.wording import Wording

READ_RATIO = within(Fraction(1, 1000), 1000, "A likelihood ratio")
THRESHOLDS = "Thresholds"
CROSSED = "Test is above treat: nobody is tested."


class DiagnosisKeys(Keys):
    tp: str
    fp: str
    fn: str
    tn: str
    bands: Annotated[list[tuple[Name, str, str]], Field(max_length=studies.MOST_BANDS)]
    source: Line = ""
    bands_source: Line = ""


def _by_ratio(variable: str, ratio: Number) -> Clue[Number]:
    """A result of which only the likelihood ratio is known."""
    likelihood = {SICK: minimum(ratio, 1), HEALTHY: minimum(share(1, ratio), 1)}
    return Clue(variable, "result", {"result": likelihood}, relative=True)


def _thresholds(showing: Showing) -> Thresholds:
    settings = showing.numbers.settings
    return Thresholds(settings["test"], settings["treat"], (("setting", "test"), ("setting", "treat")))


def _for_bands(words: Wording, study: Study) -> Wording:
    given = {**words.given, "test": {band: f"the result “{band}”" for band in study.rows}}
    return replace(
        words, given=given, counted={"test": {band: f"test “{band}” || tests “{band}”" for band in study.rows}}
    )


@dataclass(frozen=True)
class DiagnosisLesson(Kind):
    counts: Study  # with two results
    bands: Study  # with more
    start: str = "counts"  # one of `form.STARTS`
    result: str = ""  # the one that was seen, if it is not the first
    then: str = ""  # a second test: `form.ANOTHER`, or `form.AGAIN` and a result
    sources: tuple[tuple[Study, str], ...] = ()  # the lesson's own two studies, each with where it was published

    key = "diagnosis"
    stored = DiagnosisKeys
    exhibits = ("study",)
    own_views = ("table", "post-test", "decision", "roc")
    observable = False
    askable = False
    slides_both_priors = False

    # Files and links

    @classmethod
    def read(cls, stored: DiagnosisKeys) -> Self:
        counts, bands = studies.counts_in(stored.model_dump()), studies.banded(stored.bands)
        return cls(counts, bands, sources=((counts, stored.source), (bands, stored.bands_source)))

    def written(self) -> object:
        sources = {"source": self._source(self.counts), "bands_source": self._source(self.bands)}
        named = {key: source for key, source in sources.items() if source}
        return {**studies.written_counts(self.counts), "bands": studies.bands_of(self.bands), **named}

    def _source(self, study: Study | None) -> str:
        """Empty for a visitor's own study."""
        return next((source for published, source in self.sources if published == study), "")

    @property
    def _has_bare_ratio(self) -> bool:
        return self.start == "ratio" or self.then == form.ANOTHER

    @property
    def why_no_table(self) -> str:
        reason = "A likelihood ratio alone does not give a test’s rates, so no table can hold it. The link does."
        return reason if self._has_bare_ratio else ""

    @property
    def typed(self) -> Typed | None:
        if not (study := self.counted):
            return None
        counts = {result: dict(zip(GROUPS, map(str, row), strict=True)) for result, row in study.rows.items()}
        return Typed("counts", evidence={"test": counts})

    def link_parameters(self) -> dict[str, str]:
        """A blank stands for the lesson's own, so that a link holds all four counts or none."""
        return dict.fromkeys([*CELLS, "bands", "start", "result", "then"], "")

    def implied_by(self, params: Mapping[str, str]) -> dict[str, str]:
        if "bands" in params or not {"sensitivity", "specificity", "lr"} & params.keys():
            return {}
        return {"start": "ratio" if "lr" in params else "rates"}

    def with_parameters(self, parameters: Mapping[str, str]) -> Self:
        counts = studies.counts_in(parameters) if any(parameters[cell] for cell in CELLS) else self.counts
        bands = studies.read_bands(parameters["bands"]) if parameters["bands"] else self.bands
        start = parameters["start"].lower() or ("bands" if parameters["bands"] else "counts")
        require(start, form.STARTS, "start")
        lesson = type(self)(counts, bands, start, parameters["result"], parameters["then"], self.sources)
        require(lesson.result, ["", *lesson.results], "result")
        require(lesson.then, form.second_tests(lesson.results), "second test")
        return lesson

    def revised(self, field: str, text: str) -> Revision:
        return form.revision(self.form, field, text)

    # The update

    @property
    def study(self) -> Study:
        return self.bands if self.start == "bands" else self.counts

    @property
    def counted(self) -> Study | None:
        """The study, if the page is showing its counts."""
        return self.study if self.start in ("counts", "bands") else None

    @property
    def results(self) -> list[str]:
        return [] if self.start == "ratio" else list(self.study.rows)

    @property
    def form(self) -> form.Form:
        return form.Form(self.start, self.study, self.results, self.result, self.then)

    @cached_property
    def settings(self) -> Sequence[Setting]:
        """The rates begin as the study's. All stay in the link, so that going to another start loses nothing."""
        sensitivity, specificity = self.counts.rates("positive")[SICK], self.counts.rates("negative")[HEALTHY]
        rates, thresholds = self.start == "rates", THRESHOLDS
        return (
            Setting("sensitivity", "Sensitivity", "chance", "", sensitivity, hue=0, lights="sensitivity", slides=rates),
            Setting("specificity", "Specificity", "chance", "", specificity, hue=1, lights="specificity", slides=rates),
            Setting("lr", "Likelihood ratio", "ratio", "", Fraction(6), READ_RATIO, slides=self.start == "ratio"),
            Setting(
                "lr2", "Second test’s ratio", "ratio", "", Fraction(3), READ_RATIO, slides=self.then == form.ANOTHER
            ),
            Setting("test", "test", "percent", thresholds, Fraction(1, 10), title="Test threshold", view="decision"),
            Setting(
                "treat", "treat", "percent", thresholds, Fraction(3, 5), title="Treatment threshold", view="decision"
            ),
        )

    @cached_property
    def model(self) -> Model:
        return self.study.at(self.study.prevalence)

    def _first(self, settings: Mapping[str, Number]) -> Clue[Number]:
        if self.start == "ratio":
            return _by_ratio("test", settings["lr"])
        sensitivity, specificity = settings["sensitivity"], settings["specificity"]
        rates = {
            "positive": {SICK: sensitivity, HEALTHY: 1 - specificity},
            "negative": {SICK: 1 - sensitivity, HEALTHY: specificity},
        }
        return Clue("test", self.result or self.results[0], self.model.evidence["test"] if self.counted else rates)

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        clues = [first := self._first(numbers.settings)]
        if self.then == form.ANOTHER:
            clues.append(_by_ratio("second test", numbers.settings["lr2"]))
        elif self.then:
            clues.append(replace(first, outcome=self.then.removeprefix(form.AGAIN)))
        return cast("Update[N]", Update(numbers.prior, tuple(clues), check=False))

    def problem(self, usual: Problem, numbers: Numbers[Number], sliders: Sequence[Parameter]) -> Problem:
        """At the study's own prevalence, the people counted are the study's."""
        if not (study := self.counted):
            return usual
        population = held(where(same(numbers.prior[SICK], study.prevalence), study.size, usual.population))
        wording = _for_bands(usual.wording, study) if self.start == "bands" else usual.wording
        return replace(usual, wording=wording, given_population=population)

    # The page

    def _diagnosis(self, showing: Showing) -> Diagnosis:
        if not (study := self.counted):
            return Diagnosis(showing.problem)
        intervals = {}
        for result in study.rows:
            with suppress(Undefined):
                intervals[result] = study.ratio_interval(result)
        first, *_, last = map(study.rates, study.rows)
        return Diagnosis(
            showing.problem, intervals, study.prevalence, first[SICK] * last[HEALTHY] < last[SICK] * first[HEALTHY]
        )

    def _additions(self, diagnosis: Diagnosis) -> Additions:
        """The other results and the bands would crowd a second test's line."""
        alone, ratio = not self.then, "lr2" if self.then == form.ANOTHER else "lr" if self.start == "ratio" else ""
        others = [result for result in diagnosis.results if alone and result.outcome != diagnosis.seen.outcome]
        bounds = [ends for result in diagnosis.results if alone and (ends := diagnosis.bounds(result))]
        return Additions(("pre-test", "post-test"), others, bounds, ("setting", ratio) if ratio else None)

    def views(self, showing: Showing) -> Sequence[View]:
        diagnosis, thresholds = self._diagnosis(showing), _thresholds(showing)
        title = "Table" if self.start == "bands" else "2×2"
        table = View("table", title, lambda _, frame: table_and_square(diagnosis, frame))
        by_ratio = (
            replace(VIEWS["fagan"], draw=lambda problem, frame: fagan(problem, frame, self._additions(diagnosis))),
            View("post-test", "Post-test", lambda _, frame: post_test(diagnosis, frame)),
            View("decision", "Decision", lambda _, frame: decision(diagnosis, thresholds, frame)),
        )
        if self.start == "ratio":
            return *by_ratio, replace(VIEWS["areas"], title="")
        roc = View("roc", "ROC", lambda _, frame: bands_roc(self.bands, frame))
        return table, *by_ratio, VIEWS["areas"], roc if self.start == "bands" else VIEWS["tree"]

    def steps(self, showing: Showing) -> Sequence[Step]:
        if len(self.results) == 2 and not self.then:
            return diagnosis_steps(self._diagnosis(showing))
        *steps, answer = super().steps(showing)
        return [*steps, replace(answer, view="fagan")]

    def formula(self, showing: Showing) -> Content:
        diagnosis = self._diagnosis(showing)
        if self.then or self.start == "ratio":
            return odds_form(showing.problem), el("p.note", form.INDEPENDENCE, when=bool(self.then))
        return strip(measures(diagnosis, self.counted), methods(diagnosis, self.counted) if self.counted else None)

    def account(self, showing: Showing) -> Account | None:
        """A bare ratio has no rates for a Bayes table, so its working is in odds."""
        if not self._has_bare_ratio:
            return None
        problem = showing.problem
        description, overview = partial(odds_description, problem), partial(square_alone, problem)
        return Account(sentences.letters(problem), description, odds_table(problem), overview)

    def under(self, heading: str, showing: Showing) -> Content:
        if heading != THRESHOLDS:
            return None
        return el("p.hint.alarm", CROSSED, role="alert", when=_thresholds(showing).crossed)

    def leading_controls(self, showing: Showing) -> Content:
        return form.study_boxes(self.form, showing.online)

    def controls(self, showing: Showing) -> Content:
        return form.patient_choices(self.form, showing.numbers.prior[SICK])

    def exhibit(self, name: str, showing: Showing) -> Content:
        if self.counted:
            source = self._source(self.counted)
            return study_table(self.counted), el("p.note", source, when=bool(source))
        return el("p.note", "An interval needs counts. Start from Counts or from Bands to see them.")

    # The exports

    def report(self, usual: Report, showing: Showing) -> Report:
        diagnosis, study = self._diagnosis(showing), self.counted
        tables = [] if self.start == "ratio" else clinical_exports.diagnosis_tables(diagnosis, study)
        if self.then and not self._has_bare_ratio:
            tables += tables_in(odds_table(showing.problem))
        if self._has_bare_ratio and showing.on("areas tree"):
            tables.append(count_table(showing.problem))
        if showing.on("decision"):
            tables.append(clinical_exports.decisions(Decision(diagnosis, _thresholds(showing))))
        return replace(
            usual,
            answer=f"{usual.answer}. {form.INDEPENDENCE}" if self.then else usual.answer,
            credit=self._source(study) or usual.credit,
            data=None if self._has_bare_ratio else usual.data,
            tables=[*tables, *usual.tables],
        )

    def program(self, showing: Showing) -> Sequence[str]:
        diagnosis = self._diagnosis(showing)
        lines = list(clinical_exports.diagnosis_lines(diagnosis, self.counted))
        if showing.on("decision"):
            lines += clinical_exports.decision_lines(Decision(diagnosis, _thresholds(showing)))
        return lines
