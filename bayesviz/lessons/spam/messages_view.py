"""Labelled messages as a table, with a dot wherever one has a word of the new message."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Box, Label, Marks, dot
from bayesviz.lessons.spam.kind import Message, count_with
from bayesviz.live import Flag, Number, Text, clamp, digits, every, maximum, minimum, no, same, where
from bayesviz.live.text import breadth, clip, grouped, join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.views.strips import visible
from bayesviz.theorem.walk import Walk

MOST_BESIDE_RESULTS = 5  # words; more need the whole width
FOLDED_SLOTS = 2  # for the column of the words that are folded together, whose product is long
MOST_LINES = 9  # of messages


def prior_is_counted(problem: Problem, corpus: Sequence[Message]) -> Flag:
    """Is each class's prior still its share of the messages?"""
    labels = [label for label, *_ in corpus]
    return every(
        same(prior, Fraction(labels.count(name), len(labels))) for name, prior in problem.ungrouped.prior.items()
    )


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
    def clues(self) -> Sequence[Clue[Number]]:
        """A column for each factor of the product. The last has no variable if it is several words folded together."""
        return self.problem.update.clues

    @cached_property
    def _folded(self) -> list[str]:
        shown = {clue.variable for clue in self.clues}
        return [clue.variable for clue in self.problem.ungrouped.clues if clue.variable not in shown]

    def _counted(self, place: int) -> Flag:
        """A walk-through counts the first word alone."""
        return self.walk.reached("answer" if place else "likelihood")

    @cached_property
    def _results(self) -> Flag:
        return self.walk.reached("answer") & no(self.frame.narrow) & (len(self.clues) <= MOST_BESIDE_RESULTS)

    @cached_property
    def _spans(self) -> list[int]:
        return [1 if clue.variable else FOLDED_SLOTS for clue in self.clues]

    @cached_property
    def _slot(self) -> Number:
        """The width of a word's column."""
        frame, slots = self.frame, max(sum(self._spans), 1)
        room = maximum(self._table.width - frame.size * frame.either(12.5, 10.5), frame.size * 2.1 * slots)
        return minimum(frame.size * 5.5, room / slots)

    @cached_property
    def _staggered(self) -> Flag:
        """Narrow columns write their words and rates on two lines by turns, each as wide as two columns."""
        return self._slot < self.frame.size * 3.4

    @cached_property
    def _text_room(self) -> Number:
        return self._table.width - self._slot * sum(self._spans) - 14

    @cached_property
    def _table(self) -> Area:
        frame, many = self.frame, len(self.clues) > 3
        width = frame.width * where(self._results, 0.64 if many else 0.6, frame.either(1.0, 1.0 if many else 0.84))
        return Area(where(self._results, 0.0, (frame.width - width) / 2), 0.0, width, frame.height - 4)

    @cached_property
    def _fitting_size(self) -> Number:
        """The largest at which no message is cut short."""
        size = self.frame.size
        return size * self._text_room / maximum(1.0, *(breadth(text, size) for _, text, _ in self.corpus))

    def _word_x(self, place: int) -> Number:
        return self._table.right - self._slot * (sum(self._spans[place:]) - self._spans[place] / 2)

    def _in_column(self, place: int, text: Text, y: Number, colour: Text, size: Number) -> Label:
        frame, x, span = self.frame, self._word_x(place), self._spans[place]
        room = minimum(self._slot * (span + where(self._staggered, 1, 0)) - 4, (frame.width - x) * 2)
        fitted = clamp(size * room / maximum(breadth(text, size), 1.0), frame.size * frame.either(1.0, 0.86), size)
        fitted = where(self._staggered, minimum(fitted, frame.size), fitted)
        y = y + where(self._staggered, frame.size * (0.55 if place % 2 else -0.55), 0.0)
        return Label(x, y, clip(text, fitted, room), colour, fitted, self._counted(place), bold=True)

    def marks(self) -> Marks:
        frame, table, columns = self.frame, self._table, self.problem.own_columns
        owns = [[message for message in self.corpus if message[0] == column.name] for column in columns]
        most = len(self.corpus) if len(self.corpus) <= MOST_LINES else max(MOST_LINES // len(columns), 1)
        extra = where(self._staggered, frame.size * 0.9, 0.0)  # for the heading, and for each row of totals
        line = (table.height - extra * (len(owns) + 1)) / (sum(min(len(own), most) + 1.35 for own in owns) + 0.7)
        for place, clue in enumerate(self.clues):
            word = clue.variable or f"{len(self._folded)} more"
            yield self._in_column(place, word, (line + extra) / 2, frame.palette.tone("ink"), frame.size)
        y: Number = line + extra
        for column, own in zip(columns, owns, strict=True):
            shown, top = own[:most], y
            for message in shown:
                yield from self._message(column, message, Area(table.x, y, table.width, line - 3))
                y = y + line
            yield from self._totals(column, own, Area(table.x, y, table.width, line + extra - 3), len(own) - len(shown))
            y = y + line + extra
            yield from self._result(column, Area(table.right + 30, top, frame.width - table.right - 34, y - top))
            y = y + line * 0.35

    def _message(self, column: Column, message: Message, row: Area) -> Marks:
        frame, (_, text, has), tone = self.frame, message, self.frame.palette.tone
        size = clamp(minimum(row.height * 0.6, self._fitting_size), frame.size, frame.size * frame.either(1.3, 1.1))
        yield Box(row, where(self.walk.reached("prior"), frame.palette.hue(column.hue, 0.14), tone("panel")))
        yield Label(row.x + 10, row.middle, clip(text, size, self._text_room), tone("ink"), size, anchor="start")
        hue = frame.palette.hue(column.hue)
        for place, clue in enumerate(self.clues):
            x, counted = self._word_x(place), self._counted(place)
            if clue.variable:
                fill = where(has[clue.variable], hue, tone("paper"))
                yield dot(x, row.middle, fill, tone("paper"), row.height * 0.3, counted)
            else:
                having = sum(count_with(word, [message]) for word in self._folded)
                yield Label(
                    x, row.middle, join("has ", grouped(having)), hue, frame.size, where(having > 0, counted, False)
                )

    def _totals(self, column: Column, own: Sequence[Message], row: Area, unlisted: int) -> Marks:
        frame, hue = self.frame, self.frame.palette.hue(column.hue)
        size = clamp(row.height * 0.6, frame.size, frame.size * frame.either(1.3, 1.1))
        problem, hidden = self.problem, f", {unlisted} not shown" * bool(unlisted)
        counted = f"{column.name}: {len(own)} of the {len(self.corpus)}{hidden}"
        by_hand = join(f"{column.name}: prior ", digits.percent(column.prior), hidden)
        name = where(prior_is_counted(problem, self.corpus), counted, by_hand)
        size = clamp(size * self._text_room / breadth(name, size), frame.size, size)
        name = where(
            breadth(name, size) <= self._text_room + 0.01, name, join(f"{column.name}: ", problem.term(column.prior))
        )
        text = clip(name, size, self._text_room)
        yield Label(row.x + 10, row.middle, text, hue, size, self.walk.reached("prior"), True, "start")
        for place, clue in enumerate(self.clues):
            rate = problem.term(clue.likelihood[column.name])
            if clue.variable:
                having = grouped(count_with(clue.variable, own))
                rate = where(self.smoothing > 0, rate, join(having, f"/{len(own)}"))
            yield self._in_column(place, rate, row.middle, hue, size)

    def _result(self, column: Column, room: Area) -> Marks:
        """The prior times the rates, and that product's share of the total."""
        problem, frame, shown, hue = self.problem, self.frame, self._results, self.frame.palette.hue(column.hue)
        factors = [column.prior, *(clue.likelihood[column.name] for clue in problem.update.clues)]
        joint, size = problem.term(column.joint), frame.size * 1.2
        terms = [part for factor in factors for part in (" × ", problem.term(factor))]
        product: Text = join(*terms[1:], " = ", joint) if factors[1:] else joint
        for shorter in ("prior × likelihood = ", "product = "):
            product = where(breadth(product, size) <= room.width, product, join(shorter, joint))
        y = room.middle - frame.leading * 1.9
        yield Label(room.x, y, clip(product, size, room.width), hue, size, shown, anchor="start")
        bar = Area(room.x, y + frame.leading, room.width, frame.leading * 1.2)
        yield Box(bar, frame.palette.tone("panel"), shown)
        yield Box(Area(bar.x, bar.y, visible(column.posterior, bar.width), bar.height), hue, shown)
        chance = clip(join(column.name, ": ", problem.chance(column.posterior)), size, room.width)
        yield Label(room.x, bar.bottom + frame.leading * 0.8, chance, hue, size, shown, True, "start")
