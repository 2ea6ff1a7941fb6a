"""Those whom the first reading leaves, cut by the second: as multiplying assumes, and as it really is."""

from dataclasses import dataclass, replace
from functools import cached_property

from bayesviz.bayes import Update
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Handle, Label, Marks
from bayesviz.draw.placing import spread
from bayesviz.live import Number, Text, clamp, digits, every, minimum, no, real, share, where
from bayesviz.live.template import filled
from bayesviz.live.text import breadth, clip, join
from bayesviz.theorem.diagnosis import Diagnosis
from bayesviz.theorem.exports.report import Table
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.strips import Strip, spans, strips

ECHO = ("setting", "echo")
TITLES = "Multiplying assumes", "What really happens"


@dataclass(frozen=True)
class SecondReading:
    true: Problem
    naive_update: Update[Number]

    @cached_property
    def _sides(self) -> dict[str, Problem]:
        return dict(zip(TITLES, (replace(self.true, ungrouped=self.naive_update), self.true), strict=True))

    @cached_property
    def _first(self) -> Problem:
        """It chooses the population, which so stays as it is when the repeats change."""
        return Diagnosis(self.true).first

    @cached_property
    def _caveat(self) -> Text:
        first = self._first
        joints = (column.joint for side in self._sides.values() for column in side.columns)
        whole = no(first.rounded) & every(digits.is_integer(joint * first.population) for joint in joints)
        return where(whole, "", " (rounded)")

    def _answer(self, side: Problem) -> tuple[Text, Text]:
        """The chance, and the counts that it comes from."""
        part, left = map(self._first.count, (side.asked.joint, side.update.total))
        return side.chance(side.asked.posterior), filled("{part} of the {left} left", part=part, left=left)

    def draw(self, frame: Frame) -> Marks:
        gap, leading = frame.either(56.0, 14.0), frame.leading
        above, below = leading * 2.5, leading * frame.either(5.7, 6.7)
        width = minimum((frame.width - gap - 8) / 2, (frame.height - above - below) * 2.2)
        height = minimum(frame.height - above - below, width * 1.5)
        top = (frame.height - height + above - below) / 2
        squares = [Area(x, top, width, height) for x in ((frame.width - gap) / 2 - width, (frame.width + gap) / 2)]
        for (title, side), square in zip(self._sides.items(), squares, strict=True):
            heading = clip(title, frame.size * 1.15, width + gap)
            yield Label(
                square.centre, top - leading * 1.85, heading, frame.palette.tone("ink"), frame.size * 1.15, bold=True
            )
            yield from self._names(frame, square)
            yield from self._columns(side, frame, square)
            yield from self._those_left(side, frame, Area(square.x, square.bottom + leading * 0.6, width, leading))
        yield self._handle(frame, squares[1])
        yield from self._notes(frame, squares[0].bottom + below - leading * 0.7)

    def _strips(self, side: Problem, square: Area) -> list[Strip]:
        cut = side.cuts[1]
        widths, heights = ([part[one.name] for one in side.columns] for part in (cut.before, cut.height))
        return strips(widths, heights, square)

    def _names(self, frame: Frame, square: Area) -> Marks:
        columns, size = self._first.columns, frame.size
        room = square.width
        names = [clip(join(self._first.count(column.joint), " ", column.name), size, room) for column in columns]
        widths = [breadth(name, size) for name in names]
        fit = sum(widths) + 6 * len(names) <= square.width
        room = square.width / len(columns) - 4
        names = [where(fit, name, clip(column.name, size, room)) for name, column in zip(names, columns, strict=True)]
        wanted = [strip.whole.centre for strip in self._strips(self.true, square)]
        centres = spread(wanted, [breadth(name, size) + 6 for name in names], square.x - 3, square.right + 3)
        for column, name, x in zip(columns, names, centres, strict=True):
            yield Label(x, square.y - frame.leading * 0.6, name, frame.palette.hue(column.hue), size, bold=True)

    def _columns(self, side: Problem, frame: Frame, square: Area) -> Marks:
        for column, strip in zip(side.columns, self._strips(side, square), strict=True):
            yield Box(strip.whole, frame.dim(column), strip.exists)
            yield Box(strip.fits, frame.bright(column), strip.survives)
            yield self._count(column, strip, frame)

    def _count(self, column: Column, strip: Strip, frame: Frame) -> Label:
        """Inside the bright part, or above it if that is too low. Its words go where there is room for them."""
        first, size, room = self._first, frame.size, strip.whole.width - 4
        count, in_full = first.count(column.joint), filled("{fitting} again", fitting=first.fitting(column.joint))
        text = where(breadth(in_full, size) <= room, in_full, count)
        inside = strip.fits.height >= frame.leading * 1.8
        y = where(inside, strip.fits.middle, strip.fits.y - frame.leading * 0.6 - 8)
        colour = where(inside, frame.on_bright(column), frame.palette.tone("ink"))
        return Label(strip.whole.centre, y, text, colour, size, breadth(text, size) <= room, bold=True)

    def _those_left(self, side: Problem, frame: Frame, bar: Area) -> Marks:
        """The bright parts as shares of one bar, over the answer that they give."""
        places = spans([column.posterior for column in side.columns], bar.x, bar.width)
        for column, (x, width) in zip(side.columns, places, strict=True):
            yield Box(Area(x, bar.y, width, bar.height * 0.7), frame.bright(column), column.posterior > 0)
        (chance, counts), large, leading = self._answer(side), frame.size * 1.5, frame.leading
        named = join(chance, " ", side.asked_name)
        answer = where(breadth(named, large) <= bar.width, named, chance)
        hue, ink = frame.palette.hue(side.asked.hue), frame.palette.tone("ink")
        yield Label(bar.centre, bar.y + leading * 1.6, answer, hue, large, bold=True)
        yield Label(bar.centre, bar.y + leading * 2.8, clip(counts, frame.size, bar.width), ink, frame.size)

    def _handle(self, frame: Frame, square: Area) -> Handle:
        """The last column's cut rises from where multiplying puts it to the top."""
        strip, fresh = self._strips(self.true, square)[-1], self._first.columns[-1].likelihood
        span = real(1 - fresh) * square.height
        shown = (strip.whole.width > 40) & (share(span, square.height) > 0.1)
        x = clamp(strip.whole.right - 22, strip.whole.centre, square.right)
        return Handle(x, strip.fits.y, ECHO, "y", square.y + span, 0 - span, frame.palette.tone("evidence"), shown)

    def _notes(self, frame: Frame, y: Number) -> Marks:
        first, x = self._first, frame.width / 2
        who = filled("Enlarged: only the {left} of {all}", left=first.count(first.update.total), all=first.headcount)
        once = filled("who {fit} the first time{caveat}", fit=first.who, caveat=self._caveat)
        yield frame.note(x, y - frame.leading, who, frame.width, frame.narrow)
        yield frame.note(x, y, frame.either(join(who, " ", once), once), frame.width)

    def description(self) -> Text:
        first = self._first

        def counts(problem: Problem) -> Text:
            return join(*(join(" ", one.name, ": ", first.count(one.joint), ".") for one in problem.columns))

        def side(title: str, problem: Problem) -> Text:
            chance, part = self._answer(problem)
            template = " {title}, after the second reading.{counts} So {name} is {part}, or {chance}."
            return filled(
                template, title=title, counts=counts(problem), name=problem.asked_name, part=part, chance=chance
            )

        opening = filled(
            "Of {everyone}, {fitting} the first time.{counts}",
            everyone=join(first.headcount, self._caveat),
            fitting=first.fitting(first.update.total),
            counts=counts(first),
        )
        return join(opening, *(side(*one) for one in self._sides.items()))

    def table(self) -> Table:
        first, stages = self._first, [self._first, *self._sides.values()]
        rows = [
            (columns[0].name, *(first.count(column.joint) for column in columns))
            for columns in zip(*(stage.columns for stage in stages), strict=True)
        ]
        rows.append(("total", *(first.count(stage.update.total) for stage in stages)))
        caption = filled("Of {all}{caveat}, those who {fit}.", all=first.headcount, caveat=self._caveat, fit=first.who)
        return Table(caption, ("hypothesis", "the first time", "twice, by multiplying", "twice, really"), rows)
