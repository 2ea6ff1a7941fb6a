"""The page of a rate: its tabs, its walk-through from three kinds of coin to a curve, and its exhibits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial

from bayesviz.draw.elements import Content, el
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.lessons.rate import rate_buttons as buttons
from bayesviz.lessons.rate import rate_exports as exports
from bayesviz.lessons.rate import rate_sentences as sentences
from bayesviz.lessons.rate import rate_settings as settings
from bayesviz.lessons.rate import rate_working as working
from bayesviz.lessons.rate.beliefs import DRAWN_NAMES, RateBeliefs
from bayesviz.lessons.rate.kind import TABS, Rate
from bayesviz.lessons.rate.views import comparing, drawn, results
from bayesviz.lessons.rate.views import narrowing_columns as columns
from bayesviz.lessons.rate.views import three_curves as curves
from bayesviz.live import Flag, Text, clamp, plain, where
from bayesviz.scenario.numbers import Cell
from bayesviz.stage.kind_page import Controls, KindPage, OwnWorking
from bayesviz.stage.picture import picture
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.areas import square_alone
from bayesviz.theorem.views.registry import View
from bayesviz.theorem.walk import Step, Walk

KINDS_STEP, COLUMNS_STEP = 2, 4  # where each of these pictures comes into the walk-through


def _three_kinds(problem: Problem, frame: Frame) -> Marks:
    """The usual square, at the steps of its own walk-through that show the prior and then the evidence."""
    names = [name for name, _ in Walk(1).steps]
    step = where(frame.step > KINDS_STEP, names.index("evidence"), names.index("prior")) + 1
    return square_alone(problem, replace(frame, step=step))


def _columns(lesson: RateBeliefs, frame: Frame) -> Marks:
    stage = clamp(frame.step - COLUMNS_STEP, columns.THREE, columns.OUTLINED)
    return columns.columns(lesson.update, lesson.three_kinds, frame, stage)


def _by_view(page: KindPage, tag: str, contents: Mapping[str, Content]) -> Content:
    return [el(tag, content, when=page.on(view)) for view, content in contents.items()]


class RatePage(KindPage[Rate]):
    askable = False

    @staticmethod
    def folds(cell: Cell, tab: Text) -> Flag:
        """The prior's a and b are its mean and strength, read another way."""
        return cell[0] == "setting" and cell[1] in ("a", "b", "level")

    @cached_property
    def _lesson(self) -> RateBeliefs:
        return RateBeliefs(self.numbers.settings)

    def own_answer(self) -> Fraction:
        return Fraction(plain(self._lesson.update.posterior.mean))

    def views(self) -> Sequence[View]:
        lesson = self._lesson
        update, truth = lesson.update, where(lesson.settings["reveal"] > 0, lesson.hidden_rate, -1)
        drawings: dict[str, Callable[[Frame], Marks]] = {
            "curves": partial(curves.curves, update, level=lesson.level),
            "coin": partial(curves.curves, lesson.hidden_coin, level=lesson.level, truth=truth),
            "estimates": partial(curves.three_estimates, update),
            "above": partial(curves.above_a_line, update, rate=lesson.line),
            "draw": partial(drawn.drawn_prior, lesson, [self.keys[name] for name in DRAWN_NAMES]),
            "priors": partial(comparing.two_priors, update, lesson.with_second_prior),
            "groups": partial(comparing.two_groups, update, lesson.second_group),
            "tosses": partial(results.tosses, update),
            "kinds": partial(_three_kinds, self.problem),
            "columns": partial(_columns, lesson),
        }
        return [View.of_frame(name, TABS.get(name, ""), draw) for name, draw in drawings.items()]

    def steps(self) -> Sequence[Step]:
        lesson = self._lesson
        return sentences.steps(lesson, _by_view(self, "span", sentences.answers(lesson)))

    def own_working(self) -> OwnWorking:
        lesson = self._lesson
        overview = partial(curves.curves, lesson.update, level=lesson.level)
        tables = _by_view(self, "div", working.workings(lesson))
        return OwnWorking(68, partial(sentences.description, lesson, self.tab), tables, overview)

    def formula(self) -> Content:
        return _by_view(self, "div", working.formulas(self._lesson))

    def controls(self) -> Controls:
        after_heading = {
            settings.PRIOR_HEADING: buttons.imagined(self._lesson),
            settings.DATA_HEADING: buttons.adding_results(self, self._lesson),
            settings.COIN_HEADING: buttons.tossing(self),
        }
        return Controls(buttons.shapes(self), after_heading)

    def exhibit(self, name: str) -> Content:
        lesson = self._lesson

        def see(path: str, words: str) -> Content:
            return el("p.note", el("a.related", words, href=path), when=self.online)

        match name:
            case "order":
                says = "Every yes first, or every no first: both routes end at the same posterior."
                return picture("order", [(True, partial(results.either_order, lesson.update))], says)
            case "estimates":
                return working.estimates_table(lesson.update), see(
                    "computers", "The broken computer has the same rules"
                )
            case "next":
                return working.next_result(lesson.update), see("spam", "See add-one smoothing in the spam filter")
        return working.overruling(lesson)

    def report(self, usual: Report) -> Report:
        return exports.rate_report(usual, self._lesson, plain(self.tab))

    def program(self) -> Sequence[str]:
        return list(exports.rate_lines(self._lesson, plain(self.tab)))
