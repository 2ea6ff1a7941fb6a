"""A lesson on one diagnostic test, which is known from a study's counts, from its rates or from a ratio alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import log10
from typing import Annotated, Self, cast

from pydantic import Field

from bayesviz.bayes import Clue, Observation, Update
from bayesviz.exact import require
from bayesviz.lessons.diagnosis import study_in_links as studies
from bayesviz.lessons.diagnosis.study import GROUPS, HEALTHY, SICK, Study
from bayesviz.live import N, Number, minimum, share
from bayesviz.model import Model
from bayesviz.scenario.as_typed import Typed
from bayesviz.scenario.keys import Keys, Line, Name
from bayesviz.scenario.kind import Kind
from bayesviz.scenario.numbers import Numbers
from bayesviz.scenario.parameter import Parameter, Params
from bayesviz.scenario.setting import Setting, within
from bayesviz.scenario.slider_scale import CHANCE, PERCENT, POSITIONS, SliderScale
from bayesviz.theorem.two_by_two import CELLS

_LEADS = (*range(10, 30), *range(30, 60, 2), *range(60, 100, 5))
_RATIOS = (*(Fraction(lead, 10) * Fraction(10) ** power for power in range(-3, 3) for lead in _LEADS), Fraction(1000))
RATIO = SliderScale("ratio", [(round(POSITIONS * (1 + log10(ratio) / 3) / 2), ratio) for ratio in _RATIOS])
READ_RATIO = within(Fraction(1, 1000), 1000, "A likelihood ratio")
STARTS = {"counts": "Counts", "rates": "Rates", "ratio": "Ratio", "bands": "Bands"}
ANOTHER, AGAIN = "another", "again-"
THRESHOLDS = "Thresholds"


class DiagnosisKeys(Keys):
    tp: str
    fp: str
    fn: str
    tn: str
    bands: Annotated[list[tuple[Name, str, str]], Field(max_length=studies.MOST_BANDS)]
    source: Line = ""
    bands_source: Line = ""


def second_tests(results: Sequence[str]) -> dict[str, str]:
    """Each choice in a link, with its name."""
    again = {AGAIN + result: f"the same test: {result}" for result in results}
    return {"": "no second test", **again, ANOTHER: "another test, by its ratio"}


def _implied_start(params: Params) -> str | None:
    """A link typed by hand starts from the numbers that it names."""
    if "bands" in params or not {"sensitivity", "specificity", "lr"} & params.keys():
        return None
    return "ratio" if "lr" in params else "rates"


# A blank stands for the lesson's own, so that a link holds all four counts or none.
PARAMETERS: Sequence[Parameter[None]] = (
    *map(Parameter, CELLS),
    Parameter("bands"),
    Parameter("start", implied=_implied_start),
    Parameter("result"),
    Parameter("then"),
)


def _by_ratio(variable: str, ratio: Number) -> Clue[Number]:
    """A result of which only the likelihood ratio is known."""
    likelihood = {SICK: minimum(ratio, 1), HEALTHY: minimum(share(1, ratio), 1)}
    return Clue(variable, "result", {"result": likelihood}, relative=True)


@dataclass(frozen=True)
class DiagnosisLesson(Kind):
    counts: Study  # with two results
    bands: Study  # with more
    start: str = "counts"  # one of `STARTS`
    result: str = ""  # the one that was seen, if it is not the first
    then: str = ""  # a second test: `ANOTHER`, or `AGAIN` and a result
    sources: tuple[tuple[Study, str], ...] = ()  # the lesson's own two studies, each with where it was published

    key = "diagnosis"
    page = "bayesviz.lessons.diagnosis.diagnosis_page.DiagnosisPage"
    stored = DiagnosisKeys
    exhibits = ("study",)
    own_views = ("table", "post-test", "decision", "roc")
    parameters = PARAMETERS
    observable = False

    @classmethod
    def read(cls, stored: DiagnosisKeys) -> Self:
        counts, bands = studies.counts_in(stored.model_dump()), studies.banded(stored.bands)
        return cls(counts, bands, sources=((counts, stored.source), (bands, stored.bands_source)))

    def written(self) -> object:
        sources = {"source": self.source_of(self.counts), "bands_source": self.source_of(self.bands)}
        named = {key: source for key, source in sources.items() if source}
        return {**studies.written_counts(self.counts), "bands": studies.bands_of(self.bands), **named}

    def source_of(self, study: Study | None) -> str:
        """Empty for a visitor's own study."""
        return next((source for published, source in self.sources if published == study), "")

    @property
    def has_bare_ratio(self) -> bool:
        return self.start == "ratio" or self.then == ANOTHER

    @property
    def why_no_table(self) -> str:
        reason = "A likelihood ratio alone does not give a test’s rates, so no table can hold it. The link does."
        return reason if self.has_bare_ratio else ""

    def typed(self, numbers: Numbers) -> Typed | None:
        if not (study := self.counted):
            return None
        counts = {result: dict(zip(GROUPS, map(str, row), strict=True)) for result, row in study.rows.items()}
        return Typed("counts", evidence={"test": counts})

    def with_parameters(self, texts: Params) -> Self:
        counts = studies.counts_in(texts) if any(texts[cell] for cell in CELLS) else self.counts
        bands = studies.read_bands(texts["bands"]) if texts["bands"] else self.bands
        start = texts["start"].lower() or ("bands" if texts["bands"] else "counts")
        require(start, STARTS, "start")
        lesson = type(self)(counts, bands, start, texts["result"], texts["then"], self.sources)
        require(lesson.result, ["", *lesson.results], "result")
        require(lesson.then, second_tests(lesson.results), "second test")
        return lesson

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

    @cached_property
    def settings(self) -> Sequence[Setting]:
        """The rates begin as the study's. All stay in the link, so that going to another start loses nothing."""
        sensitivity, specificity = self.counts.rates("positive")[SICK], self.counts.rates("negative")[HEALTHY]
        rates, thresholds = self.start == "rates", THRESHOLDS
        return (
            Setting("sensitivity", "Sensitivity", CHANCE, "", sensitivity, hue=0, lights="sensitivity", slides=rates),
            Setting(
                "specificity",
                "Specificity",
                CHANCE,
                "",
                specificity,
                hue=1,
                lights="specificity",
                slides=rates,
                complement="False-positive rate",
            ),
            Setting("lr", "Likelihood ratio", RATIO, "", Fraction(6), READ_RATIO, slides=self.start == "ratio"),
            Setting("lr2", "Second test’s ratio", RATIO, "", Fraction(3), READ_RATIO, slides=self.then == ANOTHER),
            Setting("test", "test", PERCENT, thresholds, Fraction(1, 10), title="Test threshold", view="decision"),
            Setting(
                "treat", "treat", PERCENT, thresholds, Fraction(3, 5), title="Treatment threshold", view="decision"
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
        if self.then == ANOTHER:
            clues.append(_by_ratio("second test", numbers.settings["lr2"]))
        elif self.then:
            clues.append(replace(first, outcome=self.then.removeprefix(AGAIN)))
        return cast("Update[N]", Update(numbers.prior, tuple(clues), check=False))


KIND = DiagnosisLesson
