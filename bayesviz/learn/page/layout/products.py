"""Fractions as books print them, and the product of each class's fractions."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from bayesviz.bayes import Clue
from bayesviz.draw.elements import Content, Element, between, el
from bayesviz.learn.evidence import Count
from bayesviz.learn.page.case import Explanation
from bayesviz.live import Flag, Number, Text, digits, no, rounded, where
from bayesviz.live.text import fixed, grouped, join
from bayesviz.theorem.problem import Column, Problem
from bayesviz.theorem.terms import hued, lighting, name

MOST_LINES = 3
SHORT_LINE, LONGEST_LINE = 30, 52  # letters of factors; past the longest, the clues are multiplied out first


def _amount(value: Number) -> Text:
    return where(digits.is_integer(value), grouped(value), digits.term(value))


def smoothed_fraction(count: Count, hypothesis: str, smoothing: Number) -> Text:
    """With the smoothing added in, and not reduced: 4/12."""
    above, below = count.counts[hypothesis] + smoothing, count.totals[hypothesis] + count.outcomes * smoothing
    whole = digits.is_integer(smoothing * 10**6)
    return where(
        whole, join(_amount(above), "/", _amount(below)), join(digits.number(above), "/", digits.number(below))
    )


def smoothing_written_out(count: Count, hypothesis: str, smoothing: Number) -> Content:
    """With the smoothing in sight: (3 + 1)/(9 + 2)."""
    above, below = f"{count.counts[hypothesis]:,}", f"{count.totals[hypothesis]:,}"
    if not count.totals[hypothesis]:
        return el("span", f"1/{count.outcomes}", title="This class has no values here, so each gets an equal share.")
    one, every = (el("ins", " + ", _amount(added)) for added in (smoothing, count.outcomes * smoothing))
    return (
        el("span", f"({above}", one, ")/", el("wbr"), f"({below}", every, ")", when=smoothing > 0),
        el("span", f"{above}/{below}", when=no(smoothing > 0)),
    )


def prior_fraction(explanation: Explanation, hypothesis: str) -> Text:
    counted = explanation.counted
    if explanation.numbers.settings.priors != "data":
        return digits.term(explanation.problem.ungrouped.prior[hypothesis])
    return f"{counted.by_class(counted.sizes.tolist())[hypothesis]:,}/{counted.sizes.sum():,}"


def joint(value: Number) -> Text:
    """To four places, as books give it, wherever that leaves two digits.

    >>> joint(Fraction(1, 189)), joint(Fraction(14, 1000)), joint(Fraction(1, 30000))
    ('0.0053', '0.0140', '0.0000333')
    """
    plain = (value >= Fraction(1, 1000)) & (value < Fraction(9, 10))
    units = rounded(where(plain, value, 0) * 10**4)
    return where(
        plain, join(where(units < 100, "0.00", where(units < 1000, "0.0", "0.")), fixed(units, 0)), digits.number(value)
    )


def leading_columns(explanation: Explanation) -> list[Column]:
    """Those with a line of their own: the likeliest, in their usual order."""
    joints, own = explanation.update.joint, explanation.problem.own_columns
    ranked = sorted((column.name for column in own), key=lambda name: -joints[name])
    return [column for column in own if column.name in ranked[:MOST_LINES]]


def _factor(explanation: Explanation, clue: Clue[Number], hypothesis: str) -> Text:
    count = explanation.count(clue)
    if count and count.totals[hypothesis]:
        return smoothed_fraction(count, hypothesis, explanation.smoothing)
    return digits.term(clue.likelihood[hypothesis])


def products(
    explanation: Explanation,
    lights: Callable[[Column, Clue[Number] | None], str],
    shown: Sequence[Flag] = (True,) * MOST_LINES,
    divided: Flag = True,
) -> Element:
    """A line for each class: its factors, their product, and that product's share of the total.

    `lights` says what a factor lights up. It is given None for the prior.
    """
    problem, columns = explanation.problem, leading_columns(explanation)
    letters = _letters(explanation)

    def factors(column: Column) -> list[Content]:
        if letters > LONGEST_LINE:
            return [lighting(column.fits, digits.number(column.likelihood))]
        clues = problem.update.clues
        return [lighting(lights(column, clue), _factor(explanation, clue, column.name)) for clue in clues]

    def line(column: Column, visible: Flag) -> Element:
        prior = lighting(lights(column, None), prior_fraction(explanation, column.name))
        return el(
            f"p.hue{column.hue}",
            name(column),
            el("span.factors", between(" × ", [prior, *factors(column)])),
            el("span", "= ", hued(column, joint(column.joint))),
            el("span", el("span", _divided(problem, column, letters <= SHORT_LINE), when=divided)),
            when=visible,
        )

    return el("div.products" if letters <= SHORT_LINE else "div.products.long", map(line, columns, shown))


def _letters(explanation: Explanation) -> int:
    """Roughly how long a line's factors are."""
    counts = map(explanation.count, explanation.plain_problem.update.clues)
    return sum(2 * len(f"{max(count.totals.values()) + count.outcomes:,}") + 3 if count else 11 for count in counts)


def _divided(problem: Problem, column: Column, roomy: bool) -> Content:
    """Where there is room, two products are added up in sight."""
    both = between(" + ", (joint(other.joint) for other in problem.columns))
    total = ["(", both, ")"] if roomy and len(problem.columns) == 2 else joint(problem.update.total)
    quotient = el("span.quotient", joint(column.joint), " / ", total, " = ")
    return "→ ", quotient, hued(column, problem.chance(column.posterior))
