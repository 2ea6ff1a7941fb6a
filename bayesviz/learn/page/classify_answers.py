"""The requests on /classify that leave the page as it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bayesviz.draw.elements import Action
from bayesviz.learn.page.analysis import Analysis
from bayesviz.learn.page.as_scenario import as_scenario
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.page.layout.page_script import written
from bayesviz.learn.page.page_settings import (
    read_smoothing,
)
from bayesviz.learn.page.session_analyst import SessionAnalyst
from bayesviz.learn.page.tuning_sliders import LiveTuning
from bayesviz.learn.predictions import predictions_csv
from bayesviz.scenario.link import Link
from bayesviz.stage.common_requests import COMMON_ANSWERS, OpenPage, Reader, export
from bayesviz.stage.layout.tools import USUAL_FILES
from bayesviz.stage.requests import Answers

NOT_IN_LINK = "Your own rows and messages are not in this link."


@dataclass(frozen=True)
class OpenClassifier(OpenPage):
    analyst: SessionAnalyst
    analysis: Analysis
    numbers: LiveTuning | None  # once there is a classifier

    def reader(self, dial: str) -> Reader | None:
        return read_smoothing if dial == "smoothing" else None

    def totalling_one_with(self, dial: str) -> Mapping[str, Fraction]:
        return self.numbers.prior_values if self.numbers and dial in self.numbers.prior_values else {}

    def share_dialog(self, page: str, query: str, address: str) -> dict[str, str]:
        dialog = super().share_dialog(page, query, address)
        return (
            dialog if self.analysis.settings.is_shareable else dialog | {"advice": f"{NOT_IN_LINK} {dialog['advice']}"}
        )

    def file(self, ending: str) -> str:
        """The name of a tab comes before the ending, as in "matrix.csv"."""
        title = self.analysis.title if ending.endswith(("tex", "csv")) else self.public_title
        inputs = ending, frozenset(self.analysis.settings.texts.items())
        write = partial(written, ending=ending, title=title)
        return self.analyst.lay_out("Writing the file", inputs, write, self.analysis, self.numbers)

    @property
    def public_title(self) -> str:
        """A file's name stays out of links."""
        return self.analysis.title if self.analysis.settings.example else "From your data"


def _predictions(opened: OpenClassifier) -> list[Action]:
    analysis, numbers = opened.analysis, opened.numbers
    if not numbers:
        return []
    call, inputs = partial(predictions_csv, numbers.evaluation, numbers.tuning), (analysis.key, numbers.tuning)
    text = opened.analyst.for_settings(analysis.settings).run("Predicting every row", inputs, call, analysis.size)
    return [["download", "predictions.csv", text]]


def _take_case_to_page(opened: OpenClassifier, want: str) -> list[Action]:
    if not opened.numbers:
        return []
    scenario = as_scenario(Explanation.of(opened.numbers), opened.public_title)
    return [["go", f"{want}?{Link.carrying(scenario).query}"]]


ANSWERS: Answers[OpenClassifier] = {
    **COMMON_ANSWERS,
    "predictions": _predictions,
    "build": _take_case_to_page,
    "practice": _take_case_to_page,
}


def answers_for(want: str) -> Answers[OpenClassifier]:
    """Any tab may have files, so their wants are known by their endings."""
    return {**ANSWERS, want: export} if _is_export(want) else ANSWERS


def wants_file(want: str) -> bool:
    return want == "predictions" or _is_export(want)


def _is_export(want: str) -> bool:
    return want.rpartition(".")[2] in USUAL_FILES
