"""Which of a classifier's counts are shown, and the rows behind each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from bayesviz.bayes import Clue
from bayesviz.learn.categorical import CategoricalColumn
from bayesviz.learn.counting import Array
from bayesviz.learn.evidence import Count, count_of
from bayesviz.learn.learned import columns_in
from bayesviz.learn.occurrences import read_count
from bayesviz.learn.page.analysis import MOST_EDITABLE_ROWS
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.text_classifier import TextClassifier
from bayesviz.learn.words import words
from bayesviz.live import Number

MOST_WORDS = 24
MOST_VALUES = 12  # of one column
MOST_COLUMNS = 20
PRIOR = -1  # the place of the prior's line


class CountedValue(NamedTuple):
    """A word, or one value of a column."""

    variable: str
    outcome: str


@dataclass(frozen=True)
class Counting:
    """Which rows and counts are shown. Each count has a name, by which it lights the rows behind it."""

    explanation: Explanation

    @cached_property
    def columns(self) -> list[str]:
        data = self.explanation.numbers.evaluation.data
        if data.roles.word_counts:
            return [line.variable for line in self.lines[:6]]
        return data.inputs[:MOST_COLUMNS]

    @cached_property
    def learned(self) -> dict[int, int]:
        """The rows that were counted, and how many times each."""
        return self.explanation.numbers.evaluation.weights_learned(self.explanation.counted)

    @property
    def is_whole(self) -> bool:
        """Is every row shown? Then each can be edited."""
        return self.explanation.numbers.evaluation.own_rows <= MOST_EDITABLE_ROWS

    @cached_property
    def rows(self) -> list[int]:
        """All of a small table, and otherwise the first few of each class."""
        evaluation = self.explanation.numbers.evaluation
        if self.is_whole:
            return list(range(1, evaluation.own_rows + 1))
        labels = evaluation.data.table[evaluation.data.roles.label].loc[list(self.learned)]
        each = max(1, 24 // len(evaluation.data.classes))
        return labels.groupby(labels).head(each).index.tolist()

    @cached_property
    def lines(self) -> list[CountedValue]:
        """Where there are too many, the case's own come with the commonest."""
        counted, own = (
            self.explanation.counted,
            [CountedValue(clue.variable, clue.outcome) for clue in self.explanation.update.clues],
        )
        if isinstance(counted, TextClassifier):
            vocabulary = list(counted.vocabulary)
            commonest = [vocabulary[place] for place in _commonest(counted.counts, MOST_WORDS)]
            seen = (line.variable for line in own if line.outcome == "present")
            return [CountedValue(word, "present") for word in islice(dict.fromkeys([*seen, *commonest]), MOST_WORDS)]
        lines: list[CountedValue] = []
        for column in columns_in(counted)[:MOST_COLUMNS]:
            if isinstance(column, CategoricalColumn):
                values = [
                    CountedValue(column.name, column.values[place]) for place in _commonest(column.counts, MOST_VALUES)
                ]
                lines += dict.fromkeys([*values, *(line for line in own if line.variable == column.name)])
        return lines

    def count(self, line: CountedValue) -> Count:
        count = count_of(self.explanation.counted, *line)
        assert count
        return count

    def light(self, place: int, hypothesis: str) -> str:
        """The name of one class's count on one line."""
        return f"count{place}-{self.explanation.numbers.classes.index(hypothesis)}"

    def lights(self, places: Sequence[int], hypotheses: Sequence[str] = ()) -> str:
        return " ".join(
            self.light(place, name) for place in places for name in hypotheses or self.explanation.numbers.classes
        )

    def place_of(self, clue: Clue[Number]) -> int | None:
        return self._places.get(CountedValue(clue.variable, clue.outcome))

    @cached_property
    def _places(self) -> dict[CountedValue, int]:
        return {line: place for place, line in enumerate(self.lines)}

    def places_in(self, column: str, cell: str) -> list[int]:
        """The lines that a cell is counted on."""
        counted, roles = self.explanation.counted, self.explanation.numbers.evaluation.data.roles
        if roles.text:
            found = [CountedValue(word, "present") for word in words(cell)]
        elif isinstance(counted, TextClassifier):
            found = [CountedValue(column, "present")] * bool(read_count(column, cell))
        else:
            own = (one for one in columns_in(counted) if one.name == column and isinstance(one, CategoricalColumn))
            found = [
                CountedValue(column, one.values[place]) for one in own for place in one.encode([cell]) if place >= 0
            ]
        return [self._places[line] for line in dict.fromkeys(found) if line in self._places]


def _commonest(counts: Array, most: int) -> list[int]:
    """Their places, in the order in which the data first had them."""
    return sorted(np.argsort(-counts.sum(axis=1), kind="stable")[:most].tolist())
