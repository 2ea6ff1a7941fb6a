"""The page of two events: its pictures, its walk-through and its exports."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from bayesviz.draw.elements import Content
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.lessons.conditional import controls
from bayesviz.lessons.conditional.events import CELLS, CHANCES, NOT_A, A, B, FourCounts, Names
from bayesviz.lessons.conditional.kind import HEADING, INDEPENDENCE_STEP, OWN_NAMES, TABS, TwoEvents
from bayesviz.lessons.conditional.pictures import Pictures
from bayesviz.lessons.conditional.telling import Telling
from bayesviz.live import Number, Text, plain, where
from bayesviz.live.blanks import blank, length, on_words
from bayesviz.live.text import grouped, join
from bayesviz.scenario.lesson_pattern import LessonPattern, lesson_filling
from bayesviz.scenario.pattern import Filling, Pattern
from bayesviz.scenario.scenario import Scenario
from bayesviz.stage.kind_page import Controls, KindPage, OwnWorking, Revision
from bayesviz.stage.picture import picture
from bayesviz.theorem.exports.program import literal
from bayesviz.theorem.exports.report import Report
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.views.registry import VIEWS, View
from bayesviz.theorem.walk import Step

NO_ANSWER = "The condition never happens, so there is no answer for the room to guess."
LEVELLED = "These counts are level now, so P(A | B) is just P(A). "
DRAWINGS: dict[str, Callable[[Pictures], Marks]] = {
    "together": Pictures.together,
    "table": lambda pictures: pictures.table(pictures.centred(40, 19)),
    "areas": lambda pictures: pictures.square(pictures.whole),
    "tree": lambda pictures: pictures.tree(pictures.centred(56, 24)),
    "beside": Pictures.table_and_square,
    "level": lambda pictures: pictures.table_and_square(levelling=True),
}
LAYOUTS = {
    "together": "The same four counts as a table, a tree and a square.",
    "table": "A column for each outcome of A, and a row for each outcome of B.",
    "areas": "The square is cut into columns by A, and each column by B.",
    "tree": "The tree branches by A, and then by B.",
    "beside": "The table, and the same four counts as a square.",
    "level": "The square, with a dashed line at the level where its cut would lie if the events were independent.",
}


@dataclass(frozen=True)
class _AnyNames:
    def live_kind(self) -> TwoEvents:
        return TwoEvents(Names(*map(blank, Names._fields)))


@on_words
def _who_is_counted(*names: str) -> str:
    return "students" if names == OWN_NAMES else "cases"


class ConditionalPage(KindPage[TwoEvents]):
    askable = False

    @cached_property
    def _counts(self) -> FourCounts:
        return FourCounts(self.numbers.settings)

    @cached_property
    def _telling(self) -> Telling:
        return Telling(self._counts, self.kind.names, self.numbers.settings["ask"])

    def _drawing(self, name: str, step: Number | None = None) -> Callable[[Frame], Marks]:
        def draw(frame: Frame) -> Marks:
            shaded = self._telling.shaded(frame.step if step is None else step)
            return DRAWINGS[name](Pictures(self._counts, self.kind.names, *shaded, frame))

        return draw

    def views(self) -> Sequence[View]:
        def view(name: str) -> View:
            says = join(LAYOUTS[name], " ", self._telling.description())
            return replace(View.of_frame(name, TABS.get(name, ""), self._drawing(name)), says=lambda _: says)

        return *map(view, DRAWINGS), VIEWS["simulate"]

    def steps(self) -> Sequence[Step]:
        return self._telling.steps()

    def formula(self) -> Content:
        return self._telling.formula()

    def own_working(self) -> OwnWorking:
        telling, letters = self._telling, length(self.kind.names.a) + length(self.kind.names.b) + 46
        tables = telling.counts_table(), telling.chances_table()
        return OwnWorking(
            letters, lambda _: telling.description(), tables, self._drawing("areas"), needs_evidence=False
        )

    def own_answer(self) -> Fraction | None:
        """P(A | B) is the usual posterior."""
        ask = int(plain(self.numbers.settings["ask"]))
        chance = list(CHANCES.values())[ask]
        if not self._counts.total(chance.below):
            raise ValueError(NO_ANSWER)
        return Fraction(plain(self._counts.share(chance.above, chance.below))) if ask else None

    def marks(self) -> dict[str, Text]:
        counts, names = self._counts, self.kind.names
        totals = {"all": CELLS, "all A": A, "all not A": NOT_A, "all B": B}
        return {
            **{mark: grouped(counts.total(cells)) for mark, cells in totals.items()},
            **{chance.symbol: counts.percent(chance.above, chance.below) for chance in CHANCES.values()},
            "A": names.a,
            "B": names.b,
            "counted": _who_is_counted(*names),
            "levelled": where(counts.independent, LEVELLED, ""),
            "verdict": where(counts.independent, "independent", "not independent"),
        }

    def controls(self) -> Controls:
        buttons = controls.chance_buttons(self.numbers.settings["ask"], self.keys["ask"])
        return Controls(buttons, {HEADING: controls.under_the_counts(self.kind.names, self.online)})

    @staticmethod
    def pattern(scenario: Scenario, grouping: Grouping) -> tuple[Pattern, Filling] | None:
        own, kind = scenario.kind, _AnyNames().live_kind()
        assert isinstance(own, TwoEvents)
        nameless = replace(scenario, model=kind.model)
        pattern = LessonPattern.of(nameless, Grouping(kind.names[:2], grouping.clues), _AnyNames())
        return pattern, lesson_filling(scenario.wording, own.names._asdict(), {})

    @staticmethod
    def revised(kind: TwoEvents, box: str, text: str) -> Revision:
        return controls.revision(box, text)

    def exhibit(self, name: str) -> Content:
        handles: dict[tuple[str, ...], str] = {("setting", "level"): self.keys["level"]}
        return picture("level", [(True, self._drawing("level", INDEPENDENCE_STEP))], LAYOUTS[name], handles)

    def report(self, usual: Report) -> Report:
        return replace(usual, data=None)

    def program(self) -> Sequence[str]:
        names, counts = self.kind.names, {cell: int(plain(self._counts.counts[cell])) for cell in CELLS}
        chances = {chance.symbol: [chance.above, chance.below] for chance in CHANCES.values()}
        return [
            "from fractions import Fraction",
            f'print("A is", {literal(names.a)}, "and B is", {literal(names.b)})',
            f"counts = {literal(counts)}  # “a” is A only, and “b” is B only",
            f"chances = {literal(chances)}",
            "for symbol, sides in chances.items():",
            "    above, below = (sum(counts[cell] for cell in cells) for cells in sides)",
            '    print(f"{symbol} = {above}/{below}:", percent(Fraction(above, below)) if below else "not defined")',
        ]
