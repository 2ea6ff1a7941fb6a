"""A problem read as a diagnosis: its first hypothesis is the illness, and its first clue a test's result."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue, Update
from bayesviz.live import Flag, Number, Text, digits, share, where
from bayesviz.live.text import join
from bayesviz.theorem.confidence import Interval
from bayesviz.theorem.grouping import Grouping
from bayesviz.theorem.problem import Problem, chance_of, posterior_or_zero
from bayesviz.theorem.two_by_two import CELLS, PREDICTIVE, SHARES, TwoByTwo


def ratio_text(above: Number, below: Number) -> Text:
    """A likelihood ratio, from its two likelihoods."""
    return where(below > 0, digits.number(share(above, below)), where(above > 0, "∞", "0/0"))


@dataclass(frozen=True)
class Diagnosis:
    problem: Problem
    intervals: Mapping[str, Interval] = field(default_factory=dict)  # by result: of its likelihood ratio, if known
    study_prevalence: Fraction | None = None
    rises: bool = False  # is it the last result, and not the first, that most suggests the illness?

    @cached_property
    def first(self) -> Problem:
        """The problem with its first test alone."""
        grouping = Grouping(self.problem.grouping.hypotheses, (0,))
        return replace(self.problem, ungrouped=self.problem.ungrouped.after(1), grouping=grouping)

    @property
    def groups(self) -> list[str]:
        """The sick, then the healthy."""
        return list(self.problem.ungrouped.prior)

    @property
    def pre_test(self) -> Number:
        return self.problem.ungrouped.prior[self.groups[0]]

    @property
    def seen(self) -> Clue[Number]:
        return self.problem.ungrouped.clues[0]

    @cached_property
    def results(self) -> list[Clue[Number]]:
        """Every result that the test can give. Of two, the first is the positive one."""
        return [replace(self.seen, outcome=outcome) for outcome in self.seen.table]

    @cached_property
    def counts(self) -> list[list[Number]]:
        """People in the problem's population: a row for each result, and a column for each group."""
        joints = (self._update(self.pre_test, result).joint for result in self.results)
        return [[part * self.first.population for part in joint.values()] for joint in joints]

    @property
    def two_by_two(self) -> TwoByTwo:
        (tp, fp), (fn, tn) = self.counts
        return TwoByTwo(tp, fp, fn, tn)

    def _update(self, pre_test: Number, result: Clue[Number]) -> Update[Number]:
        return Update(dict(zip(self.groups, (pre_test, 1 - pre_test), strict=True)), (result,), check=False)

    def post_test(self, result: Clue[Number], pre_test: Number | None = None) -> Number:
        """The chance of illness after a result, for this patient or from another pre-test probability."""
        update = self._update(self.pre_test if pre_test is None else pre_test, result)
        return posterior_or_zero(update)[self.groups[0]]

    def is_possible(self, result: Clue[Number]) -> Flag:
        return self._update(self.pre_test, result).total > 0

    def chance(self, result: Clue[Number], group: int = 0) -> Text:
        """The post-test probability of one of the two groups, as text."""
        return chance_of(self.groups[group], self._update(self.pre_test, result))

    def share_text(self, name: str) -> Text:
        """One of `SHARES`. Sensitivity and specificity are the test's own, so they hold even where nobody is sick."""
        row, group = CELLS[SHARES[name].part]
        result = self.results[row]
        if name in PREDICTIVE:
            return self.chance(result, group)
        return digits.percent(result.likelihood[self.groups[group]])

    def bounds(self, result: Clue[Number]) -> list[Clue[Number]]:
        """The result with its ratio at each end of its interval. Empty if it has no interval."""
        rows = (dict(zip(self.groups, (end, 1), strict=True)) for end in self.intervals.get(result.outcome, ()))
        return [Clue(result.variable, result.outcome, {result.outcome: row}, relative=True) for row in rows]

    def band(self, result: Clue[Number], group: int = 0) -> Text:
        """The range of a post-test probability that the ratio's interval allows, as text."""
        ends = [self.chance(bound, group) for bound in self.bounds(result)][:: -1 if group else 1]
        return join(ends[0], " to ", ends[1]) if ends else ""
