"""A study whose figures are inputs and whose bands' names are blanks, so that one recording serves many studies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple, cast

from bayesviz.lessons.diagnosis.kind import AGAIN, DiagnosisLesson
from bayesviz.lessons.diagnosis.study import GROUPS, HEALTHY, SICK, Row, Study, Undefined
from bayesviz.live import Number, named
from bayesviz.live.blanks import blank
from bayesviz.model import Model
from bayesviz.scenario.lesson_pattern import LiveModel
from bayesviz.theorem.confidence import Interval
from bayesviz.theorem.levels import CONFIDENCE_LEVEL
from bayesviz.theorem.two_by_two import SHARES


def _intervals(study: Study) -> Iterator[tuple[str, Callable[[], Interval]]]:
    """How to get each, with the name of its inputs."""
    for place, result in enumerate(study.rows):
        yield f"ratio {place}", partial(study.ratio_interval, result)
    for name in SHARES if len(study.rows) == 2 else ():
        yield name, partial(study.share_interval, name)


def _figures(study: Study, key: str) -> dict[str, Number]:
    """The inputs that a `LiveStudy` with this key reads, other than its intervals."""
    pairs: dict[str, tuple[Number, ...]] = {}
    for place, (result, row) in enumerate(study.rows.items()):
        pairs |= {f"count {place}": row, f"rate {place}": tuple(study.rates(result).values())}
    figures: dict[str, Number] = {f"{key} prevalence": study.prevalence}
    if len(study.rows) > 2:
        pairs |= {f"cutoff {place}": point for place, point in enumerate(study.roc)}
        figures[f"{key} area"] = study.roc_area
    return figures | {f"{key} {name} {side}": pair[side] for name, pair in pairs.items() for side in (0, 1)}


def _input(name: str) -> Fraction:
    """It is live, so code that looks at it raises."""
    return cast("Fraction", named(name))


def _pair(name: str) -> tuple[Fraction, Fraction]:
    return _input(f"{name} 0"), _input(f"{name} 1")


@dataclass(frozen=True)
class LiveStudy(Study):
    """It works out nothing but totals. Each figure is an input, which the visitor's own `Study` has worked out."""

    key: str  # begins the name of each input
    undefined: frozenset[str]  # the intervals that a count of 0 takes away
    rising: bool

    def __post_init__(self) -> None:
        """The visitor's study was checked when it was read."""

    @property
    def prevalence(self) -> Fraction:
        return _input(f"{self.key} prevalence")

    def _place(self, result: str) -> int:
        return list(self.rows).index(result)

    def rates(self, result: str) -> dict[str, Fraction]:
        return dict(zip(GROUPS, _pair(f"{self.key} rate {self._place(result)}"), strict=True))

    def _interval(self, name: str) -> Interval:
        if name in self.undefined:
            raise Undefined(blank(f"why no {name}"))
        return Interval(*cast("Interval", _pair(f"interval {name}")))

    def ratio_interval(self, result: str, level: object = CONFIDENCE_LEVEL) -> Interval:
        return self._interval(f"ratio {self._place(result)}")

    def share_interval(self, name: str, level: object = CONFIDENCE_LEVEL) -> Interval:
        return self._interval(name)

    @property
    def rises(self) -> bool:
        return self.rising

    def at(self, prevalence: Fraction) -> Model:
        return LiveModel({SICK: prevalence, HEALTHY: 1 - prevalence}, {"test": {r: self.rates(r) for r in self.rows}})

    @property
    def roc(self) -> list[tuple[Fraction, Fraction]]:
        return [_pair(f"{self.key} cutoff {place}") for place in range(len(self.rows) + 1)]

    @property
    def roc_area(self) -> Fraction:
        return _input(f"{self.key} area")


class StudyOutline(NamedTuple):
    start: str
    results: tuple[str, ...]  # of the study in use: a blank for each band's name
    result: str
    then: str
    undefined: frozenset[str]
    rises: bool
    source: str  # empty for a visitor's own study

    def _study(self, key: str, results: tuple[str, ...]) -> LiveStudy:
        rows = {result: Row(*cast("Row", _pair(f"{key} count {place}"))) for place, result in enumerate(results)}
        return LiveStudy(rows, key, self.undefined, self.rises)

    def live_kind(self) -> DiagnosisLesson:
        counts, bands = self._study("counts", ("positive", "negative")), self._study("bands", self.results)
        source = bands if self.start == "bands" else counts, self.source
        return DiagnosisLesson(counts, bands, self.start, self.result, self.then, (source,))


def outline_of(kind: DiagnosisLesson) -> tuple[StudyOutline, dict[str, str], dict[str, Number]]:
    """With the words for its blanks, and its inputs."""
    words, inputs = dict[str, str](), _figures(kind.counts, "counts")
    names = {result: result for result in kind.study.rows}
    if kind.start == "bands":
        bands = {f"band {place}": band for place, band in enumerate(names)}
        names = {band: blank(name) for name, band in bands.items()}
        words |= bands
        inputs |= _figures(kind.bands, "bands")
    undefined = set()
    for name, interval in _intervals(kind.counted) if kind.counted else ():
        try:
            inputs |= {f"interval {name} {side}": end for side, end in enumerate(interval())}
        except Undefined as reason:
            undefined.add(name)
            words[f"why no {name}"] = str(reason)
    then = AGAIN + names[kind.then.removeprefix(AGAIN)] if kind.then.startswith(AGAIN) else kind.then
    result, rises = kind.result and names[kind.result], bool(kind.counted and kind.counted.rises)
    results, source = tuple(names.values()), kind.source_of(kind.counted)
    return StudyOutline(kind.start, results, result, then, frozenset(undefined), rises, source), words, inputs
