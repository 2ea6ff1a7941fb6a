"""A case's factors as a table, with the class that each clue favours."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from bayesviz.bayes import Clue
from bayesviz.draw.elements import Content, Element, el, table
from bayesviz.learn.page.case import Explanation
from bayesviz.learn.page.layout.products import joint, prior_fraction, smoothing_written_out
from bayesviz.live import Number, Text, digits, log, maximum, minimum, pick, plain, same, share, where
from bayesviz.live.text import join
from bayesviz.theorem.grouping import group_clues
from bayesviz.theorem.problem import Column, posterior_or_zero
from bayesviz.theorem.terms import name

MOST_LISTED = 25


class LikeliestClass(NamedTuple):
    """The class under which a clue is likeliest, by its place, and that likelihood beside the runner-up's."""

    place: Number
    most: Number
    second: Number

    @classmethod
    def of(cls, clue: Clue[Number], classes: list[str]) -> "LikeliestClass":
        lead = cls(0, 0, 0)
        for place, rate in enumerate(clue.likelihood[one] for one in classes):
            second = maximum(lead.second, minimum(lead.most, rate))
            lead = cls(where(rate > lead.most, place, lead.place), maximum(lead.most, rate), second)
        return lead

    @property
    def strength(self) -> Number:
        return where(self.most > 0, log(self.most) - log(self.second), 0.0)

    def told(self, classes: list[str]) -> Text:
        times = where(self.second > 0, join(", ×", digits.number(share(self.most, self.second))), " alone")
        return where(same(self.most, self.second), "no class", join(pick(self.place, classes), times))


def factor_table(explanation: Explanation) -> Element:
    """Every factor. Of a long message, the strongest and then the rest as one, so that each column multiplies out."""
    problem, classes = explanation.problem, list(explanation.update.prior)
    update, columns = problem.ungrouped, problem.own_columns
    recorded = {clue.variable: clue for clue in explanation.update.clues}
    times = Counter(clue.variable for clue in update.clues)
    strongest = sorted(
        recorded, key=lambda variable: -plain(LikeliestClass.of(recorded[variable], classes).strength) * times[variable]
    )
    kept = [place for place, clue in enumerate(update.clues) if clue.variable in strongest[:MOST_LISTED]]
    own = {update.clues[place].variable: update.clues[place] for place in kept}
    rest, posterior = group_clues(update, kept).clues[len(kept) :], posterior_or_zero(update)

    def line(clue: Clue[Number], repeats: int) -> list[Content]:
        title = clue.variable if clue.outcome == "present" else " = ".join(filter(None, [clue.variable, clue.outcome]))
        count = explanation.count(clue)

        def factor(column: Column) -> Content:
            return (
                smoothing_written_out(count, column.name, explanation.smoothing)
                if count
                else digits.term(clue.likelihood[column.name])
            )

        heading = el("bdi", title), f" ({repeats} times)" * (repeats > 1)
        return [heading, *map(factor, columns), el("bdi", LikeliestClass.of(clue, classes).told(classes))]

    rows: list[list[Content]] = [
        ["the prior", *(prior_fraction(explanation, column.name) for column in columns), ""],
        *(line(clue, times[variable]) for variable, clue in own.items()),
        *(line(clue, 1) for clue in rest),
        ["the product", *(joint(column.joint) for column in columns), ""],
        [
            join("÷ the total, ", joint(update.total)),
            *(_answer(problem.chance(posterior[c.name]), posterior[c.name]) for c in columns),
            "",
        ],
    ]
    caption = "Multiply down each column, then divide each product by the total. A number’s likelihood is its density."
    if merged := explanation.evidence.merged:
        caption += f" The {merged:,} weakest clues were multiplied as logs, and are shown relative to the largest."
    return table(caption, ["factor", *map(name, columns), "favours"], rows)


def _answer(chance: Text, posterior: Number) -> Content:
    exact = digits.is_short(posterior) & (posterior > 0) & (posterior < Fraction(1))
    return el("b", chance), where(exact, join(" (", digits.ratio(posterior), ")"), "")
