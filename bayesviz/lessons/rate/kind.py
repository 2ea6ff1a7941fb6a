"""The lesson on estimating a rate. Its own table is where the walk-through starts: three kinds of coin."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import cast

from bayesviz.bayes import Update
from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.lessons.rate import rate_buttons as buttons
from bayesviz.lessons.rate import rate_exports as exports
from bayesviz.lessons.rate import rate_sentences as sentences
from bayesviz.lessons.rate import rate_settings as settings
from bayesviz.lessons.rate import rate_working as working
from bayesviz.lessons.rate.beliefs import DRAWN_NAMES, RateLesson
from bayesviz.lessons.rate.views import comparing, drawn, results
from bayesviz.lessons.rate.views import narrowing_columns as columns
from bayesviz.lessons.rate.views import three_curves as curves
from bayesviz.live import N, Text, clamp, plain, where
from bayesviz.model import Observation
from bayesviz.scenario.kind import Account, Kind, Setting, Settings, Showing
from bayesviz.scenario.numbers import Numbers
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.walk import Step, Walk

TABS = {
    "curves": "Curves",
    "coin": "Hidden coin",
    "estimates": "Estimates",
    "above": "Above a line",
    "draw": "Draw a prior",
    "priors": "Two priors",
    "groups": "A/B test",
}
KINDS_STEP, COLUMNS_STEP = 2, 4  # where each of these pictures comes into the walk-through


def _three_kinds(problem: Problem, frame: Frame) -> Marks:
    """The usual square, at the steps of its own walk-through that show the prior and then the evidence."""
    names = [name for name, _ in Walk(1).steps]
    step = where(frame.step > KINDS_STEP, names.index("evidence"), names.index("prior")) + 1
    return square_alone(problem, replace(frame, step=step))


def _columns(lesson: RateLesson, frame: Frame) -> Marks:
    stage = clamp(frame.step - COLUMNS_STEP, columns.THREE, columns.OUTLINED)
    return columns.columns(lesson.update, lesson.three_kinds, frame, stage)


def _by_view(showing: Showing, tag: str, contents: Mapping[str, Content]) -> Content:
    return [el(tag, content, when=showing.on(view)) for view, content in contents.items()]


@dataclass(frozen=True)
class Rate(Kind):
    key = "rate"
    exhibits = ("order", "estimates", "next", "overruling")
    own_views = tuple(TABS)
    other_parameters = ("trials",)
    observable = False
    askable = False
    about_its_table = False

    @property
    def settings(self) -> Sequence[Setting]:
        return settings.SETTINGS

    @property
    def why_no_table(self) -> str:
        return "This lesson has a hypothesis for every rate, so no table can hold it. Its link holds all its numbers."

    def check(self, observed: Sequence[Observation]) -> None:
        if len(observed) != 1:
            raise ValueError("The key “lesson.rate” needs exactly one observation.")

    def read_settings(self, params: Mapping[str, str]) -> dict[str, Fraction]:
        drawing = settings.read_drawing(params["drawn"]) if "drawn" in params else {}
        others = {name: text for name, text in params.items() if name not in DRAWN_NAMES}
        return {**super().read_settings(others), **settings.read_question(params), **drawing}

    def written_settings(self, now: Settings) -> list[tuple[str, Text]]:
        return settings.written(now)

    def update(self, observed: Sequence[Observation], numbers: Numbers[N]) -> Update[N]:
        if len(numbers.prior) != len(columns.THREE_RATES):
            raise ValueError("The key “lesson.rate” needs exactly three hypotheses.")
        prior = dict(zip(numbers.prior, RateLesson(numbers.settings).three_kinds, strict=True))
        return cast("Update[N]", Update(prior, super().update(observed, numbers).clues, check=False))

    def guessed(self, observed: Sequence[Observation], numbers: Numbers) -> Fraction:
        return Fraction(plain(RateLesson(numbers.settings).update.posterior.mean))

    def views(self, showing: Showing) -> Sequence[View]:
        lesson = RateLesson(showing.numbers.settings)
        update, truth = lesson.update, where(lesson.settings["reveal"] > 0, lesson.hidden_rate, -1)
        drawings: dict[str, Callable[[Frame], Marks]] = {
            "curves": partial(curves.curves, update, level=lesson.level),
            "coin": partial(curves.curves, lesson.hidden_coin, level=lesson.level, truth=truth),
            "estimates": partial(curves.three_estimates, update),
            "above": partial(curves.above_a_line, update, rate=lesson.line),
            "draw": partial(drawn.drawn_prior, lesson, [showing.keys[name] for name in DRAWN_NAMES]),
            "priors": partial(comparing.two_priors, update, lesson.with_second_prior),
            "groups": partial(comparing.two_groups, update, lesson.second_group),
            "tosses": partial(results.tosses, update),
            "kinds": partial(_three_kinds, showing.problem),
            "columns": partial(_columns, lesson),
        }
        return [View.of_frame(name, TABS.get(name, ""), draw) for name, draw in drawings.items()]

    def steps(self, showing: Showing) -> Sequence[Step]:
        lesson = RateLesson(showing.numbers.settings)
        return sentences.steps(lesson, _by_view(showing, "span", sentences.answers(lesson)))

    def account(self, showing: Showing) -> Account:
        lesson = RateLesson(showing.numbers.settings)
        overview = partial(curves.curves, lesson.update, level=lesson.level)
        tables = _by_view(showing, "div", working.workings(lesson))
        return Account(68, partial(sentences.description, lesson, showing.tab), tables, overview)

    def formula(self, showing: Showing) -> Content:
        return _by_view(showing, "div", working.formulas(RateLesson(showing.numbers.settings)))

    def leading_controls(self, showing: Showing) -> Content:
        return buttons.shapes(showing)

    def under(self, heading: str, showing: Showing) -> Content:
        lesson = RateLesson(showing.numbers.settings)
        match heading:
            case settings.PRIOR_HEADING:
                return buttons.imagined(lesson)
            case settings.DATA_HEADING:
                return buttons.adding_results(showing, lesson)
            case settings.COIN_HEADING:
                return buttons.tossing(showing)
        return None

    def exhibit(self, name: str, showing: Showing) -> Content:
        lesson = RateLesson(showing.numbers.settings)

        def see(path: str, words: str) -> Content:
            return el("p.note", el("a", words, href=path), when=showing.online)

        match name:
            case "order":
                says = "Every yes first, or every no first: both routes end at the same posterior."
                return showing.picture("order", partial(results.either_order, lesson.update), says)
            case "estimates":
                return working.estimates_table(lesson.update), see(
                    "computers", "The broken computer has the same rules"
                )
            case "next":
                return working.next_result(lesson.update), see("spam", "See add-one smoothing in the spam filter")
        return working.overruling(lesson)

    def report(self, usual: Report, showing: Showing) -> Report:
        return exports.rate_report(usual, RateLesson(showing.numbers.settings), plain(showing.tab))

    def program(self, showing: Showing) -> Sequence[str]:
        return list(exports.rate_lines(RateLesson(showing.numbers.settings), plain(showing.tab)))
