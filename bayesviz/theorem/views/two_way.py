"""Any problem as a two-way table of counts, in its own words: a column for each hypothesis, a row for each outcome."""

from dataclasses import dataclass, replace
from functools import cached_property

from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Area, Marks, Path, rounded_box
from bayesviz.live import Number, Text, digits, minimum, where
from bayesviz.live.template import filled
from bayesviz.live.text import breadth, join
from bayesviz.theorem.exports.report import Table
from bayesviz.theorem.grouping import has_few_outcomes
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.views.cross_table import CrossTable, cross_table, layout

ROWS = "all the evidence", "not all of it"  # in place of names that are too long


def can_be_counted(problem: Problem) -> bool:
    clues = problem.ungrouped.clues
    return bool(clues) and not any(clue.relative for clue in clues)


@dataclass(frozen=True)
class TwoWay:
    """With several clues, or many outcomes, the rows are those who fit the evidence and those who do not."""

    source: Problem

    @cached_property
    def _rows(self) -> list[tuple[str, bool, list[Number]]]:
        """Each row's name, whether it was seen, and its cells as shares of everyone."""
        problem, columns = self.source, self.source.columns
        if not has_few_outcomes(problem.update):
            rest = problem.wording.who_else(problem.ungrouped.clues)
            return [
                (problem.who, True, [column.joint for column in columns]),
                (rest, False, [column.prior - column.joint for column in columns]),
            ]
        (clue,) = problem.update.clues
        return [
            (
                problem.name_of(replace(clue, outcome=outcome)),
                outcome == clue.outcome,
                [one.prior * row[one.name] for one in columns],
            )
            for outcome, row in clue.table.items()
        ]

    @cached_property
    def problem(self) -> Problem:
        return replace(self.source.unscaled, more_groups=[part for *_, parts in self._rows for part in parts])

    @cached_property
    def table(self) -> CrossTable:
        columns, rows = self.problem.columns, self._rows
        return CrossTable(
            [column.name for column in columns],
            [name for name, _, _ in rows],
            [[part * self.problem.population for part in parts] for *_, parts in rows],
            [seen for _, seen, _ in rows].index(True),
            regions=[[column.fits if seen else column.misses for column in columns] for _, seen, _ in rows],
            of_a_test=False,
        )

    @property
    def everyone(self) -> Text:
        return join(self.problem.headcount, self.problem.caveat)

    @property
    def division(self) -> Text:
        problem = self.problem
        return filled(
            "In the marked row, {name} is {part} of {whole}: {chance}",
            name=problem.asked_name,
            part=problem.count(problem.asked.joint),
            whole=problem.count(problem.update.total),
            chance=problem.chance(problem.asked.posterior),
        )

    @property
    def as_text(self) -> Table:
        table = self.table
        totals = [sum(column) for column in zip(*table.counts, strict=True)]
        rows = zip([*table.rows, "total"], [*table.counts, totals], strict=True)
        counted = [(name, *map(digits.count, (*counts, sum(counts)))) for name, counts in rows]
        return Table(self.everyone, ("outcome", *table.columns, "total"), counted)


def two_way(problem: Problem, frame: Frame) -> Marks:
    counted, leading = TwoWay(problem), frame.leading
    table, free = counted.table, frame.height - leading * 3
    if not has_few_outcomes(problem.update):
        is_short = breadth(table.rows[0], frame.size) < frame.size * 9
        table = replace(table, rows=[where(is_short, own, usual) for own, usual in zip(table.rows, ROWS, strict=True)])
    width = minimum(frame.width - 4, frame.size * (16 + 10 * len(table.columns)))
    height = minimum(free, leading * (3 + 4.4 * len(table.rows)))
    room = Area((frame.width - width) / 2, (free - height) / 2, width, height)
    yield from cross_table(table, frame, room)
    first, last = (layout(table, frame, room)(table.bright or 0, column) for column in (0, len(table.columns)))
    yield Path(
        rounded_box(Area(first.x, first.y, last.right - first.x, first.height)), frame.palette.tone("evidence"), 2.5
    )
    for lines, text in ((0.9, counted.everyone), (2.0, counted.division)):
        yield frame.note(frame.width / 2, room.bottom + leading * lines, text, frame.width)


def description(problem: Problem) -> Text:
    counted = TwoWay(problem)
    template = "A table counts {everyone} by hypothesis and by outcome. {division}. The counts follow as a table."
    return filled(template, everyone=counted.everyone, division=counted.division)
