"""Every view. The tabs, `bv.figure`, the file format and the tests all follow this list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bayesviz.draw.elements import Content
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.live import Text
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views import (
    areas,
    bars,
    clues,
    descriptions,
    flip,
    givens,
    odds,
    people,
    regions,
    simulate,
    structures,
    tree,
    two_way,
    what_if,
)
from bayesviz.theorem.views.fagan import fagan, has_two_hypotheses
from bayesviz.theorem.views.ordered import is_ordered, ordered
from bayesviz.theorem.views.table_and_square import two_by_two

Draw: TypeAlias = Callable[[Problem, Frame], Marks]


@dataclass(frozen=True)
class View:
    name: str  # in links, in files and in Python
    title: str  # on its tab; a view with none has no tab
    draw: Draw
    applies: Callable[[Problem], bool] = lambda _: True
    option: Literal["", "widen", "scale", "axis", "move"] = ""  # the control that comes with it
    scales: Sequence["View"] = ()  # what the option "scale" chooses among
    is_useful: Callable[[Problem], bool] = lambda _: True  # if not, only a link opens it
    for_tests: bool = False  # is it offered only for a medical test, or where a lesson asks for it?
    says: Callable[[Problem], Text] | None = None  # to a screen reader, once the answer is on show
    structure: Callable[[Problem], Content] | None = None  # the same as a list or a table
    under: Callable[[Problem], Content] | None = None  # its own buttons and words, in the formula's place

    @classmethod
    def of_frame(cls, name: str, title: str, draw: Callable[[Frame], Marks]) -> "View":
        """A view that has its own numbers, and needs no problem."""
        return cls(name, title, lambda _, frame: draw(frame))


def _has_several_clues(problem: Problem) -> bool:
    return len(problem.ungrouped.clues) > 1


CLUE_SCALES = (
    View("cuts", "Cuts", clues.clues, says=descriptions.clues),
    View("odds", "Odds", odds.odds, says=descriptions.odds),
    View("logs", "Logs", odds.logs, says=descriptions.logs),
)
GIVENS = View("givens", "", givens.givens)  # for a walk-through's first step
TEST_TABLE = View("table", "2×2", two_by_two, says=descriptions.table, structure=structures.table)
VIEWS = {
    view.name: view
    for view in (
        View("areas", "Areas", areas.areas, option="widen"),
        View("ordered", "On an axis", ordered, is_ordered),
        View("bars", "", bars.bars),
        View("people", "People", people.people, says=descriptions.people),
        View("tree", "Tree", tree.tree, says=descriptions.tree, structure=structures.tree),
        View(
            "clues",
            "Clue by clue",
            clues.clues,
            option="scale",
            scales=CLUE_SCALES,
            is_useful=_has_several_clues,
            says=descriptions.clues,
        ),
        View("what-if", "What if", what_if.what_if, option="axis", says=descriptions.what_if),
        View("flip", "Flip", flip.flip, option="move", says=descriptions.flip),
        View("regions", "Regions", regions.regions, regions.has_dependent_clues, says=descriptions.regions),
        View("fagan", "Fagan", fagan, has_two_hypotheses, for_tests=True, says=descriptions.fagan),
        View(
            "table",
            "Table",
            lambda problem, frame: (two_by_two if problem.is_test else two_way.two_way)(problem, frame),
            two_way.can_be_counted,
            says=lambda problem: (descriptions.table if problem.is_test else two_way.description)(problem),
            structure=lambda problem: (structures.table if problem.is_test else structures.two_way)(problem),
        ),
        View("simulate", "Simulate", simulate.simulate, says=simulate.description, under=simulate.controls),
    )
}
TABS = tuple(name for name, view in VIEWS.items() if view.title)


def views_of(problem: Problem) -> list[View]:
    return [view for view in VIEWS.values() if view.applies(problem)]
