"""The message or row on show, and the update that explains it."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue, Update
from bayesviz.exact import abridged, at_most
from bayesviz.learn.classifier import Classifier
from bayesviz.learn.evaluation import Evaluation
from bayesviz.learn.evidence import Count, Evidence, count_of, with_smoothing
from bayesviz.learn.learned import columns_in
from bayesviz.learn.numeric import NumericColumn
from bayesviz.learn.page.page_settings import Settings
from bayesviz.learn.page.tuning_sliders import SMOOTHING, LiveTuning
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.live import Flag, Number
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.wording import Wording, is_vague

LONGEST_MESSAGE = 10_000
MOST_LIVE_FACTORS = 90  # clues times classes; a page with more is drawn again when a slider is let go
_MAYBE_THOUSANDS = re.compile(r"[-−]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class Case:
    content: str | dict[str, str]  # a message, or cells by column
    row: int | None = None  # if it is a row of the data, unchanged

    @classmethod
    def of(cls, settings: Settings, evaluation: Evaluation) -> "Case":
        """The visitor's own, or the row that they picked, or the example's, or else the first row learned from."""
        data, example = evaluation.data, settings.example
        if data.roles.text and "message" in settings.texts:
            at_most(LONGEST_MESSAGE, settings.get("message"), "characters in a message")
            return cls(settings.get("message"))
        changes = settings.under("case")
        for column in columns_in(evaluation.classifier):
            if column.name in changes:  # this refuses a word among numbers, which a prediction would put in the log
                column.encode([changes[column.name]])
        if "blank" in settings.texts and not data.roles.text:
            return cls({name: changes.get(name, "") for name in data.inputs})
        has_own_case = example and isinstance(example.case, str) == bool(data.roles.text)
        if "testrow" in settings.texts and evaluation.test_rows:
            row: int | None = evaluation.own_rows + settings.whole_number("testrow", 1, 1, evaluation.test_rows)
        elif "row" in settings.texts:
            row = settings.whole_number("row", 1, 1, evaluation.own_rows)
        elif has_own_case or data.roles.weights or evaluation.plan.method == "each":
            row = None  # with frequencies, or with each row left out, no row is explained by all the counts
        else:
            row = next((row for row in data.rows[:100] if not evaluation.holding_out(row)), data.rows[0])
        start = (
            example.case
            if example and has_own_case and not row and not data.roles.weights
            else data.case(row or data.rows[0])
        )
        if isinstance(start, str):
            return cls(start, row)
        cells = {name: changes.get(name, start.get(name, "")) for name in data.inputs}
        return cls(cells, row if cells == start else None)


def as_printed(text: str, column: NumericColumn) -> str:
    """A number such as 3,900 is read in the way that is nearer to the column's own numbers."""
    if not _MAYBE_THOUSANDS.fullmatch(text := text.strip()):
        return text
    readings = (text.replace("−", "-").replace(",", mark) for mark in ("", "."))
    return min(readings, key=lambda reading: min(abs(float(reading) - mean) for mean in column.means))


@dataclass(frozen=True)
class Explanation:
    case: Case
    numbers: LiveTuning
    counted: Classifier  # before any tuning
    asking: str | None = None  # the class in question, if it is not the one called
    still: bool = False  # for a file, which follows no slider

    @classmethod
    def of(cls, numbers: LiveTuning) -> "Explanation":
        case = Case.of(numbers.settings, numbers.evaluation)
        explanation = cls(case, numbers, numbers.evaluation.classifier_for(case.row))
        return explanation.of_likeliest() if "blank" in numbers.settings.texts else explanation

    def of_likeliest(self) -> "Explanation":
        """As the view “Regions” tells of a point, whatever the threshold calls it."""
        return replace(self, asking=self.update.best[0] if self.update.total else None)

    @cached_property
    def classifier(self) -> Classifier:
        return self.numbers.tuning.applied(self.counted)

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence.of(self.classifier, self.case.content)

    @cached_property
    def update(self) -> Update:
        """On the numbers as they were when the page was recorded."""
        prior = {name: self.classifier.prior[name] for name in self.numbers.classes}
        return Update(prior, self.evidence.clues, check=False)

    @property
    def log_joints(self) -> dict[str, float]:
        return self.classifier.by_class(self.evidence.log_joints.tolist())

    @cached_property
    def called(self) -> str | None:
        """As in the scores and in the predictions file. None if every class is impossible."""
        place = self.numbers.tuning.calls(self.evidence.log_joints[None])[0]
        return self.classifier.classes[place] if place >= 0 else None

    @property
    def is_text(self) -> bool:
        return isinstance(self.counted, TextClassifier)

    @cached_property
    def is_live(self) -> bool:
        """Does it follow the sliders with no server?"""
        bernoulli = isinstance(self.counted, TextClassifier) and self.counted.model == "bernoulli"
        small = len(self.update.clues) * len(self.update.prior) <= MOST_LIVE_FACTORS
        return small and not self.still and not bernoulli and not self.evidence.merged

    @property
    def smoothing(self) -> Number:
        return SMOOTHING.value if self.is_live else self.numbers.tuning.smoothing

    @cached_property
    def wording(self) -> Wording:
        example = self.numbers.settings.example
        own = "new cases" if self.numbers.evaluation.data.roles.weights else "new rows"
        label = abridged(self.numbers.evaluation.data.roles.label, 30)
        claims = {name: f"{label} = {name}" for name in self.numbers.classes if is_vague(name)}
        return Wording(example.population if example else "new messages" if self.is_text else own, claims=claims)

    @cached_property
    def plain_problem(self) -> Problem:
        """In percentages, since the only things counted on this page are the rows."""
        problem = Problem.of(self.update, self.asking or self.called, self.wording)
        return replace(problem, given_population=100, in_shares=True)

    @cached_property
    def problem(self) -> Problem:
        if not self.is_live:
            return self.plain_problem
        clues = tuple(with_smoothing(self.counted, clue, self.smoothing) for clue in self.update.clues)
        return replace(self.plain_problem, ungrouped=Update(self.numbers.prior(self.counted), clues, check=False))

    def count(self, clue: Clue[Number]) -> Count | None:
        """None also for a clue that stands for several."""
        return count_of(self.counted, clue.variable, clue.outcome) if clue.variable else None

    @cached_property
    def outdated(self) -> Flag:
        """Have the sliders moved so far that the page must be drawn again? So when another class takes the lead."""
        if not self.is_live:
            return self.numbers.moved
        joints, asked = self.problem.ungrouped.joint, self.problem.asked_name
        overtaken: Flag = self.called is None or self.numbers.tuning.threshold != Fraction(1, 2) or joints[asked] <= 0
        for name in filter(asked.__ne__, joints):
            overtaken = overtaken | (joints[name] >= joints[asked])
        return self.numbers.threshold_moved | (self.numbers.moved & overtaken)
