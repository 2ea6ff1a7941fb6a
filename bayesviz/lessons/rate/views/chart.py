"""An axis of rates with Beta curves on it. It zooms in when a curve would be too narrow to see."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.draw.axes import Tick, x_axis
from bayesviz.draw.curves import Curve, samples
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Label, Marks, Path, line, room_for
from bayesviz.draw.placing import Placer
from bayesviz.draw.scales import Scale
from bayesviz.lessons.rate.beta import Beta
from bayesviz.live import (
    Flag,
    Number,
    Text,
    ceiling,
    clamp,
    digits,
    held,
    magnitude,
    maximum,
    minimum,
    real,
    same,
    ten,
    where,
)
from bayesviz.live.text import join

TOO_NARROW = 1 / 80  # a standard deviation below which the axis zooms in
MOST_TICKS = 6


@dataclass(frozen=True)
class Window:
    """The rates that an axis covers."""

    low: Number = 0.0
    high: Number = 1.0

    @cached_property
    def width(self) -> Number:
        return self.high - self.low

    @cached_property
    def zoomed(self) -> Flag:
        return self.width < 1

    @classmethod
    def around(cls, curve: Beta, width: Number) -> "Window":
        width = minimum(width, 1.0)
        low = clamp(real(curve.mean) - width / 2, 0.0, 1 - width)
        return cls(low, minimum(low + width, 1.0))

    @classmethod
    def showing(cls, curve: Beta) -> "Window":
        """All rates for a broad curve. For ever narrower ones it closes in, with no jump."""
        narrowness = curve.deviation / TOO_NARROW
        return cls.around(curve, maximum(narrowness * narrowness, 12 * curve.deviation))

    def including(self, low: Number, high: Number) -> "Window":
        return Window(clamp(real(low), 0.0, self.low), clamp(real(high), self.high, 1.0))

    def holds(self, rate: Number) -> Flag:
        return (self.low <= rate) & (rate <= self.high)

    def steady(self, frame: Frame) -> "Window":
        """It stands still while a handle on it is being dragged."""
        return Window(*(where(frame.gripping, held(end), end) for end in (self.low, self.high)))


def plot_area(frame: Frame, above: float, below: float) -> Area:
    """What is left of the picture after some lines of text above, and the ticks and some more lines below."""
    top, side = frame.leading * above + 6, frame.size * 1.2
    return Area(side, top, frame.width - 2 * side, frame.height - top - frame.leading * (below + 1.1) - 8)


@dataclass(frozen=True)
class Chart:
    frame: Frame
    plot: Area
    window: Window
    curves: Sequence[Beta]  # those that must fit under the top
    clip_y: Number = -20.0  # where a curve that rises without limit is cut off; by default, out of sight
    tallest: Number = 0.0  # a density that must fit as well

    @cached_property
    def across(self) -> Scale:
        low, width = self.window.low, self.window.width
        return Scale.across(self.plot, lambda rate: (real(rate) - low) / width)

    @cached_property
    def up(self) -> Scale:
        # Broad curves are left some room to grow, so that a flat one does not fill the picture.
        tallest = maximum(*(self._tallest(curve) for curve in self.curves), self.tallest, 2.2 / self.window.width)
        return Scale.up(self.plot, lambda density: density / tallest)

    def peak(self, curve: Beta) -> Number:
        """Where a curve is highest in the window, but not at an end where it rises without limit."""
        low, high = self._extent(curve)
        inset = (high - low) * 0.012
        return clamp(real(curve.mode), low + where(curve.a < 1, inset, 0.0), high - where(curve.b < 1, inset, 0.0))

    def _tallest(self, curve: Beta) -> Number:
        return curve.density(self.peak(curve))

    def _extent(self, curve: Beta) -> tuple[Number, Number]:
        """The part of the window where a curve is visibly above the floor."""
        low, high = curve.visible
        return clamp(low, self.window.low, self.window.high), clamp(high, self.window.low, self.window.high)

    def y(self, curve: Beta, rate: Number) -> Number:
        return maximum(self.up(curve.density(rate)), self.plot.y)

    def curve(self, curve: Beta, low: Number = 0.0, high: Number = 1.0) -> Curve:
        """All of it, or the part between two rates."""
        start, end = self._extent(curve)
        rates = samples(clamp(real(low), start, end), clamp(real(high), start, end))
        return Curve.of(lambda rate: curve.density(minimum(rate, 1.0)), rates, self.across, self.up, self.clip_y)

    def upright(self, rate: Number, top: Number, colour: Text, shown: Flag = True, width: float = 2.0) -> Path:
        """A line from the floor, left out if its rate is outside the window."""
        x = self.x(rate)
        return Path(line((x, self.plot.bottom), (x, top)), colour, width, shown & self.window.holds(rate))

    def x(self, rate: Number) -> Number:
        return clamp(self.across(rate), self.plot.x, self.plot.right)

    def axis(self) -> Marks:
        """Round rates, as many as there is room for."""
        window, letters = self.window, 7 - magnitude(self.window.width)
        least = window.width / clamp(self.plot.width / (self.frame.size * 0.56 * letters), 2.0, MOST_TICKS - 0.5)
        unit = ten(magnitude(least))
        step = unit * where(least <= unit, 1, where(least <= 2 * unit, 2, where(least <= 5 * unit, 5, 10)))
        step = where(window.zoomed, step, Fraction(1, 4))
        rates = [(ceiling(window.low / step) + index) * step for index in range(MOST_TICKS)]
        ticks = (
            Tick(minimum(rate, window.high), join(digits.written(rate * 100), "%"), real(rate) <= window.high)
            for rate in rates
        )
        return x_axis(self.frame, self.across, self.plot.bottom, ticks)

    def caption(self, text: Text) -> Label:
        """At the foot of the picture. It says when the axis is enlarged."""
        zoom = where(self.window.width < 0.995, join(", zoomed in ", digits.number(1 / self.window.width), "×"), "")
        return self.frame.note(
            self.plot.centre, self.frame.height - self.frame.leading * 0.6, join(text, zoom), self.frame.width
        )

    def name(self, placer: Placer, curve: Beta, text: Text, hue: int, leftward: Flag | None = None) -> Marks:
        """A curve's label: over its peak or, given a side, on that flank. One that is out of sight gets an arrow."""
        frame, window, (low, high) = self.frame, self.window, curve.visible
        text = join(where(high < window.low, "← ", ""), text, where(low > window.high, " →", ""))
        width, height = room_for(text, frame.size)
        peak = self.peak(curve)

        def above(x: Number, lines: float = 0) -> tuple[Number, Number]:
            x = clamp(x, self.plot.x + width / 2, self.plot.right - width / 2)
            left, right = (
                window.low + (x + by - self.plot.x) / self.plot.width * window.width for by in (-width / 2, width / 2)
            )
            under = (clamp(rate, window.low, window.high) for rate in (left, clamp(peak, left, right), right))
            top = minimum(*(self.y(curve, self._off_the_ends(rate)) for rate in under))
            return x, maximum(top - height * (0.6 + lines), maximum(self.clip_y, 0.0) + height / 2)

        reach = where(same(curve.a, 1) & same(curve.b, 1), 1.0, curve.deviation * 0.9)  # a flat one is named at its end
        sides = [self.x(peak + way * reach) + way * width / 2 for way in (-1, 1)]
        flanks = [] if leftward is None else [above(where(leftward, *sides))]
        over = self.x(where(curve.has_mode, peak, (window.low + window.high) / 2))
        spots = [*flanks, above(over), *map(above, sides), *(above(over, lines) for lines in (1.1, -1.3, 2.2, -2.4))]
        x, y, shown = placer.place(spots, (width, height), True)
        return [Label(x, y, text, frame.palette.hue(hue), frame.size, shown, bold=True)]

    def _off_the_ends(self, rate: Number) -> Number:
        return clamp(rate, self.window.low + self.window.width * 0.012, self.window.high - self.window.width * 0.012)
