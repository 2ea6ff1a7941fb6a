"""A page's walk-through: which of its steps is on show, and the button that starts and ends it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.draw.elements import Element, el
from bayesviz.live import Flag, Number, Text, pick, same, where
from bayesviz.stage import choices
from bayesviz.theorem.walk import Step

WALKING = choices.step > 0
TOGGLE_WALK = ["set", {"step": where(WALKING, 0, 1), "exhibit": Fraction(0), "guess": Fraction(choices.NO_GUESS)}]


@dataclass(frozen=True)
class WalkThrough:
    steps: Sequence[Step]

    @cached_property
    def names(self) -> list[str]:
        return [step.name for step in self.steps]

    @cached_property
    def place(self) -> Number:
        """Of the step on show, from 0. Outside a walk-through that is the last, which gives the answer."""
        return where(WALKING, choices.step, len(self.steps)) - 1

    def at(self, name: str) -> Flag:
        return same(pick(self.place, self.names), name)

    def reached(self, name: str) -> Flag:
        return self.place >= self.names.index(name)

    @property
    def view(self) -> Text:
        """The step's view or, outside a walk-through, the one that the visitor chose."""
        return where(WALKING, pick(self.place, [step.view for step in self.steps]), choices.view)

    @property
    def lit(self) -> Text:
        """The regions that the visitor points at, or else those that the step lights."""
        if not any(step.lights for step in self.steps):
            return choices.lit
        return where(same(choices.lit, ""), pick(self.place, [step.lights for step in self.steps]), choices.lit)

    def sentences(self, place: Number) -> list[Element]:
        """Every step's sentence. Only the one at `place` shows."""
        return [el("span", step.sentence, when=same(place, index)) for index, step in enumerate(self.steps)]


def walk_button() -> Element:
    return el("button.main", where(WALKING, "Show it all", "Walk through it →"), key="walk", does=TOGGLE_WALK)
