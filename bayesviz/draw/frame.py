"""Everything about a picture that is not the problem: its size, its theme and the visitor's choices."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from bayesviz.draw.marks import Label, Marks, room_for, tag
from bayesviz.draw.palette import DIM, Palette
from bayesviz.live import Flag, Live, Number, One, Text, clamp, has_word, no, same, where
from bayesviz.live.text import clip

NARROW = 620


class Coloured(Protocol):
    """A column with a hue, and a name for each of its two regions."""

    @property
    def hue(self) -> int: ...
    @property
    def fits(self) -> str: ...
    @property
    def misses(self) -> str: ...


@dataclass(frozen=True)
class Frame:
    width: Number = 900.0
    height: Number = 470.0
    palette: Palette = field(default_factory=Palette)
    step: Number = 0
    widen: Flag = False
    lit: Text = ""  # the regions pointed at: see `Coloured`
    axis: Number = 0  # of "What if"
    zoom: Number = 1.0  # how much larger than usual the text is: more than 1 in presenter mode
    gripping: Flag = False  # is a handle being dragged?
    moved: Number = 1.0  # how far a view's own move has come, from 0 to 1
    draws: Number = 100  # how many cases a simulation has drawn
    seed: Number = 1  # of those draws
    settled: Number = 0  # how many of them lay still when the move began

    @cached_property
    def narrow(self) -> Flag:
        return self.width < NARROW * self.zoom

    def either(self, wide: One, narrow: One) -> One | Live:
        return where(self.narrow, narrow, wide)

    @cached_property
    def size(self) -> Number:
        """Of ordinary text."""
        return where(self.zoom > 1, 16.0 * self.zoom, self.either(16.0, 14.0))

    @cached_property
    def leading(self) -> Number:
        return self.size * 1.3

    def _faded(self, region: str) -> Flag:
        return no(same(self.lit, "") | has_word(self.lit, region))

    def bright(self, column: Coloured) -> Text:
        """The colour of those in a column who fit the evidence."""
        return where(self._faded(column.fits), self.palette.hue(column.hue, 0.3), self.palette.hue(column.hue))

    def on_bright(self, column: Coloured) -> Text:
        return where(self._faded(column.fits), self.palette.tone("ink"), self.palette.tone("paper"))

    def dim(self, column: Coloured, strength: float = DIM) -> Text:
        """The colour of those whom the evidence rules out."""
        usual = where(self._faded(column.misses), *(self.palette.hue(column.hue, by) for by in (0.07, strength)))
        return where(has_word(self.lit, column.misses), self.palette.hue(column.hue, 0.62), usual)

    def note(self, x: Number, y: Number, text: Text, room: Number, shown: Flag = True) -> Label:
        return Label(x, y, clip(text, self.size, room), self.palette.tone("muted"), self.size, shown)

    def tag(self, x: Number, y: Number, text: Text, colour: Text, shown: Flag = True) -> Marks:
        """Bold text that can be read over any mark, moved sideways if it would leave the picture."""
        half = room_for(text, self.size)[0] / 2
        label = Label(clamp(x, half, self.width - half), y, text, colour, self.size, shown, bold=True)
        return tag(label, self.palette.tone("paper"))
