"""A walk-through's close-up of the place where thin strips meet, enlarged until each has a thickness."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from bayesviz.draw.marks import Area, Box, Label, Marks, Path, line, room_for, rounded_box, tag
from bayesviz.draw.placing import Placer, area_where
from bayesviz.live import Flag, Number, Text, clamp, digits, magnitude, maximum, minimum, no, real, rounded, ten, where
from bayesviz.live.text import clip, join
from bayesviz.theorem.views.square import Square
from bayesviz.theorem.views.strips import FAINTEST, THIN, thin_side


def times(zoom: Number) -> Text:
    """An enlargement, to two digits.

    >>> times(117.3)
    '120×'
    """
    tenth = ten(magnitude(zoom) - 1)
    return join(digits.number(rounded(zoom / tenth) * tenth), "×")


@dataclass(frozen=True)
class CloseUp:
    square: Square
    room: Area
    shown: Flag

    @cached_property
    def window(self) -> Area:
        return Area(self.room.x, self.room.y, self.room.width, self.room.height - self.square.frame.leading * 1.3)

    @cached_property
    def _thin_sides(self) -> list[Number]:
        return list(map(thin_side, self.square.widths, self.square.heights))

    @cached_property
    def _side(self) -> Number:
        """Of the enlarged square, in pixels: the thinnest strip shows, and the other thin ones fit if they can."""
        thinnest = maximum(minimum(*self._thin_sides), 1e-12)
        thickest = maximum(thinnest, *(where(side < THIN, side, 0.0) for side in self._thin_sides))
        zoom = self.square.frame.zoom
        return maximum(3 * zoom / thinnest, minimum(40 * zoom / thinnest, 0.45 * self.window.height / thickest))

    @cached_property
    def _edges(self) -> list[Number]:
        return [0.0, *accumulate(map(real, self.square.widths))]

    @cached_property
    def _left(self) -> Number:
        """Where the window begins, as a share of the square's width: near an inner edge of the thinnest strip."""
        focus, across = self._edges[1], self.window.width / self._side
        for edge, side in list(zip(self._edges, self._thin_sides, strict=False))[1:]:
            focus = where(side <= minimum(*self._thin_sides), edge, focus)
        return clamp(focus - across / 2, 0.0, 1 - across)

    def _seen(self, index: int, height: Number) -> Area:
        """The part of a column, up to some height, that is in the window."""
        window = self.window
        left, right = (clamp((edge - self._left) * self._side, 0.0, window.width) for edge in self._edges[index:][:2])
        up = minimum(real(height) * self._side, window.height)
        return Area(window.x + left, window.bottom - up, right - left, maximum(up, FAINTEST))

    def strip(self, index: int) -> Area:
        """Where a strip's bright part is: here while this is shown, and otherwise in the square."""
        return area_where(self.shown, self._seen(index, self.square.heights[index]), self.square.strips[index][1].fits)

    def marks(self) -> Marks:
        """All but the bright parts, which `fraction` draws so that they can move on into its blocks."""
        square, frame, window, shown = self.square, self.square.frame, self.window, self.shown
        for index, (column, strip) in enumerate(square.strips):
            place = area_where(square.walk.reached("fraction") | shown, self._seen(index, 1), strip.whole)
            yield Box(place, frame.dim(column), shown)
        ink, scale = frame.palette.tone("evidence"), square.area.width / self._side
        width, height = maximum(window.width * scale, 7.0), maximum(window.height * scale, 7.0)
        x = square.area.x + self._left * square.area.width + (window.width * scale - width) / 2
        source = Area(x, square.area.bottom - height, width, height)
        yield Path(rounded_box(source, 0), ink, 2, shown)
        yield Path(rounded_box(window, 0), ink, 2, shown)
        rule = frame.palette.tone("muted")
        yield Path(line((source.right, source.y), (window.x, window.y)), rule, 1, shown & no(frame.narrow))
        yield from self._names()
        note = join(
            frame.either("the marked spot, ", ""),
            "enlarged ",
            times(1 / scale),
            frame.either("; the strips run on", ""),
        )
        yield frame.note(window.centre, self.room.bottom - frame.leading / 2, note, window.width + 16, shown)

    def _names(self) -> Marks:
        square, frame, window, placer = self.square, self.square.frame, self.window, Placer()
        size = frame.size * frame.either(1.3, 1.0)
        for index, (column, strip) in enumerate(square.strips):
            seen = self._seen(index, square.heights[index])
            count = where(square.finished, join(": ", square.problem.count(column.area)), "")
            text = join(clip(column.name, size, window.width / 3), count)
            width, height = room_for(text, size)
            beside = where(seen.centre < window.centre, seen.right + width / 2 + 10, seen.x - width / 2 - 10)
            roomy = seen.width > width
            y = where(roomy, where(seen.height > height * 2, seen.middle, seen.y - height), seen.y + height * 1.5)
            x = clamp(where(roomy, seen.centre, beside), window.x + width / 2 + 4, window.right - width / 2 - 4)
            rows = (clamp(y + by * height, window.y + height, window.bottom - height) for by in (0, 1.2, -1.2))
            wanted = self.shown & strip.survives & (seen.width > 0)
            x, y, shown = placer.place([(x, row) for row in rows], (width, height), wanted)
            label = Label(x, y, text, frame.palette.hue(column.hue), size, shown, bold=True)
            yield from tag(label, frame.palette.tone("paper"))
