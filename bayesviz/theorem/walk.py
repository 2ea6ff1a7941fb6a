"""The order of a walk-through, which the picture and the sentences both follow."""

from dataclasses import dataclass
from functools import cached_property

from bayesviz.draw.elements import Content
from bayesviz.live import Flag, Number, pick, same, where

OPENING = ("question", "population", "prior", "likelihood", "evidence")
FURTHER = ("rescale", "cut")  # for each clue after the first
CLOSING = ("fraction", "answer")
STEP_NAMES = *OPENING, *FURTHER, *CLOSING


@dataclass(frozen=True)
class Step:
    """One click of a walk-through."""

    name: str
    sentence: Content
    view: str = "areas"
    sliders: tuple[str, ...] = ()  # how the cells begin whose sliders presenter mode shows: ("prior",), for one
    lights: str = ""  # the regions that are lit, unless the visitor points at others

    def shows(self, cell: tuple[str, ...]) -> bool:
        """Is that cell's slider one of this step's? ("setting", "a", "b") names several settings."""
        if self.sliders[:1] == cell[:1] == ("setting",):
            return cell[1] in self.sliders[1:]
        return cell[: len(self.sliders)] == self.sliders


@dataclass(frozen=True)
class Walk:
    """The steps that build the square for some number of clues, and the step that is on show."""

    clues: int
    step: Number = 0  # from 1; 0 is the finished picture, outside any walk-through

    @cached_property
    def steps(self) -> list[tuple[str, int]]:
        """Each step's kind, and the clue it is about."""
        further = [(kind, clue) for clue in range(1, self.clues) for kind in FURTHER]
        return [*((kind, 0) for kind in OPENING), *further, *((kind, max(self.clues - 1, 0)) for kind in CLOSING)]

    @cached_property
    def place(self) -> Number:
        return where(self.step > 0, self.step, len(self.steps)) - 1

    @property
    def clue(self) -> Number:
        return pick(self.place, [clue for _, clue in self.steps])

    def reached(self, kind: str) -> Flag:
        return self.place >= [name for name, _ in self.steps].index(kind)

    def at(self, kind: str) -> Flag:
        return same(pick(self.place, [name for name, _ in self.steps]), kind)
