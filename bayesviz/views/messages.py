"""Labelled messages as a table, with a dot wherever one has a word of the new message."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bayesviz.live import Flag, Number, Text, clamp, maximum, minimum, no, where
from bayesviz.live.text import breadth, clip, join
from bayesviz.present.problem import Column, Problem
from bayesviz.present.walk import Walk
from bayesviz.views.frame import Frame
from bayesviz.views.marks import Area, Box, Label, Marks, dot
from bayesviz.views.strips import visible

Message = tuple[str, str, Sequence[str]]  # label, text, words
MOST_WORDS = 4
MOST_LINES = 9  # of messages


def message_table(corpus: Sequence[Message], smoothing: Number, problem: Problem, frame: Frame) -> Marks:
    return MessageTable(corpus, smoothing, problem, frame).marks()


@dataclass(frozen=True)
class MessageTable:
    corpus: Sequence[Message]
    smoothing: Number
    problem: Problem
    frame: Frame

    @cached_property
    def walk(self) -> Walk:
        return Walk(len(self.problem.update.clues), self.frame.step)

    @cached_property
    def words(self) -> list[str]:
        return [clue.variable for clue in self.problem.own_clues[:MOST_WORDS]]

    def _counted(self, place: int) -> Flag:
        """A walk-through counts the first word alone."""
        return self.walk.reached("answer" if place else "likelihood")

    @cached_property
    def _results(self) -> Flag:
        return self.walk.reached("answer") & no(self.frame.narrow)

    @cached_property
    def _slot(self) -> Number:
        """The width of a word's column."""
        return minimum(self.frame.size * 5.5, self.frame.width * self.frame.either(0.3, 0.48) / max(len(self.words), 1))

    @cached_property
    def _table(self) -> Area:
        frame = self.frame
        width = frame.width * where(self._results, 0.6, where(frame.narrow, 1.0, 0.84))
        return Area(where(self._results, 0.0, (frame.width - width) / 2), 0.0, width, frame.height - 4)

    def _word_x(self, place: int) -> Number:
        return self._table.right - self._slot * (len(self.words) - place - 0.5)

    def marks(self) -> Marks:
        frame, table, columns = self.frame, self._table, self.problem.own_columns
        owns = [[message for message in self.corpus if message[0] == column.name] for column in columns]
        most = len(self.corpus) if len(self.corpus) <= MOST_LINES else max(MOST_LINES // len(columns), 1)
        line = table.height / (sum(min(len(own), most) + 1.35 for own in owns) + 0.7)
        for place, word in enumerate(self.words):
            text, ink = clip(word, frame.size, self._slot - 4), frame.palette.tone("ink")
            yield Label(self._word_x(place), line * 0.5, text, ink, frame.size, self._counted(place), bold=True)
        y: Number = line
        for column, own in zip(columns, owns, strict=True):
            rows = [Area(table.x, y + line * index, table.width, line - 3) for index in range(len(own[:most]) + 1)]
            for row, message in zip(rows[:-1], own, strict=False):
                yield from self._message(column, message, row)
            yield from self._totals(column, own, rows[-1], len(own[most:]))
            yield from self._result(column, Area(table.right + 30, y, frame.width - table.right - 34, line * len(rows)))
            y = y + line * (len(rows) + 0.35)

    def _message(self, column: Column, message: Message, row: Area) -> Marks:
        frame, (_, text, words), tone = self.frame, message, self.frame.palette.tone
        size = clamp(row.height * 0.6, frame.size, frame.size * frame.either(1.3, 1.1))
        yield Box(row, where(self.walk.reached("prior"), frame.palette.hue(column.hue, 0.14), tone("panel")))
        text_room = row.width - self._slot * len(self.words) - 14
        yield Label(row.x + 10, row.middle, clip(text, size, text_room), tone("ink"), size, anchor="start")
        for place, word in enumerate(self.words):
            fill = frame.palette.hue(column.hue) if word in words else tone("paper")
            yield dot(self._word_x(place), row.middle, fill, tone("paper"), row.height * 0.3, self._counted(place))

    def _totals(self, column: Column, own: Sequence[Message], row: Area, unlisted: int) -> Marks:
        frame, hue = self.frame, self.frame.palette.hue(column.hue)
        size = clamp(row.height * 0.6, frame.size, frame.size * frame.either(1.3, 1.1))
        name = f"{column.name}: {len(own)} of the {len(self.corpus)}" + f", {unlisted} not shown" * bool(unlisted)
        text = clip(name, size, row.width - self._slot * len(self.words) - 14)
        yield Label(row.x + 10, row.middle, text, hue, size, self.walk.reached("prior"), True, "start")
        for place, clue in enumerate(self.problem.own_clues[:MOST_WORDS]):
            having = sum(clue.variable in words for *_, words in own)
            rate = where(self.smoothing > 0, self.problem.term(clue.likelihood[column.name]), f"{having}/{len(own)}")
            fitted = clamp(size * (self._slot - 4) / maximum(breadth(rate, size), 1.0), frame.size, size)
            yield Label(
                self._word_x(place),
                row.middle,
                clip(rate, fitted, self._slot),
                hue,
                fitted,
                self._counted(place),
                bold=True,
            )

    def _result(self, column: Column, room: Area) -> Marks:
        """The prior times the rates, and that product's share of the total."""
        problem, frame, shown, hue = self.problem, self.frame, self._results, self.frame.palette.hue(column.hue)
        factors = [column.prior, *(clue.likelihood[column.name] for clue in problem.update.clues)]
        joint, size = problem.term(column.joint), frame.size * 1.2
        terms = [part for factor in factors for part in (" × ", problem.term(factor))]
        product: Text = join(*terms[1:], " = ", joint) if factors[1:] else joint
        product = where(breadth(product, size) <= room.width, product, join("prior × likelihood = ", joint))
        y = room.middle - frame.leading * 1.9
        yield Label(room.x, y, clip(product, size, room.width), hue, size, shown, anchor="start")
        bar = Area(room.x, y + frame.leading, room.width, frame.leading * 1.2)
        yield Box(bar, frame.palette.tone("panel"), shown)
        yield Box(Area(bar.x, bar.y, visible(column.posterior, bar.width), bar.height), hue, shown)
        chance = clip(join(column.name, ": ", problem.chance(column.posterior)), size, room.width)
        yield Label(room.x, bar.bottom + frame.leading * 0.8, chance, hue, size, shown, True, "start")
