"""A belief about a rate, which counts of yes and no update."""

from copy import copy
from dataclasses import dataclass, field
from fractions import Fraction

from bayesviz.bayes import ShownInNotebooks
from bayesviz.draw.elements import Content
from bayesviz.draw.frame import Frame
from bayesviz.draw.marks import Marks
from bayesviz.exact import probability, quantity, quoted
from bayesviz.lessons.rate.beta import Beta, BetaUpdate
from bayesviz.lessons.rate.proportion_pictures import belief_marks, belief_markup
from bayesviz.live import digits, plain
from bayesviz.theorem.levels import CREDIBLE_LEVEL, read_level
from bayesviz.theorem.whole_numbers import whole_number

SMALLEST_PARAMETER = Fraction(1, 10**6)
LARGEST_PARAMETER = 10**10
YESES, NOES = "The count of yes", "The count of no"


def read_parameter(value: object, name: str) -> Fraction:
    """The a or the b of a Beta curve. In text, a comma before three digits marks thousands."""
    advice = f"Give a number from {digits.written(SMALLEST_PARAMETER)} to {LARGEST_PARAMETER:,}."
    try:
        number = quantity(value)
    except ValueError as error:
        fault = str(error).partition(": write")[0].removesuffix(".")  # without its advice, which is for a chance
        raise ValueError(f"{name}: {fault}. {advice}") from None
    if not number:
        raise ValueError(f"{name} cannot be 0, since the curve would then have no finite area. {advice}")
    if not SMALLEST_PARAMETER <= number <= LARGEST_PARAMETER:
        raise ValueError(f"{name}: {quoted(value)} is out of range. {advice}")
    return number


def read_results(yes: object = None, no: object = None, trials: object = None) -> tuple[int, int]:
    """The counts of yes and no, from any two of these three. With no `trials`, a count that is left out is 0."""
    yeses, noes = (0 if count is None else whole_number(count, what) for what, count in ((YESES, yes), (NOES, no)))
    if trials is None:
        return yeses, noes
    total = whole_number(trials, "The number of trials")
    if yes is None and no is None:
        raise ValueError(f"Say how many of the {total:,} trials were a yes.")
    if max(yeses, noes) > total:
        what = f"successes ({yeses:,})" if yeses > total else f"failures ({noes:,})"
        raise ValueError(f"There cannot be more {what} than trials ({total:,}).")
    if yes is not None and no is not None and yeses + noes != total:
        raise ValueError(f"{yeses:,} yes and {noes:,} no make {yeses + noes:,} trials, not {total:,}.")
    return (total - noes, noes) if yes is None else (yeses, total - yeses)


@dataclass(frozen=True, init=False, repr=False)
class Proportion(ShownInNotebooks):
    """A Beta(a, b) belief about a rate. The default is flat: every rate is as likely as any other.

    >>> rate = Proportion().given(yes=140, no=110)
    >>> rate, rate.mean, rate.mode
    (Proportion(a=141, b=111), Fraction(47, 84), Fraction(14, 25))
    >>> round(rate.above(0.5), 3)
    0.971
    """

    a: Fraction
    b: Fraction
    latest: tuple[int, int] = field(compare=False)  # the yes and no of the last update, for its picture

    def __init__(self, a: object = 1, b: object = 1) -> None:
        vars(self).update(a=read_parameter(a, "a"), b=read_parameter(b, "b"), latest=(0, 0))

    def given(self, yes: object = None, no: object = None, *, trials: object = None) -> "Proportion":
        """The belief after these results. Give `yes` and `no`, or one of them and `trials`."""
        results = read_results(yes, no, trials)
        curve = self.curve.given(*results)
        after = copy(self)
        vars(after).update(a=curve.a, b=curve.b, latest=results)
        return after

    @property
    def curve(self) -> Beta:
        return Beta(self.a, self.b)

    @property
    def latest_update(self) -> BetaUpdate:
        yes, no = self.latest
        return BetaUpdate(Beta(self.a - yes, self.b - no), yes, no)

    @property
    def mean(self) -> Fraction:
        """It is also the chance that the next result is a yes."""
        return Fraction(plain(self.curve.mean))

    @property
    def mode(self) -> Fraction | None:
        """The likeliest rate, or None for a flat or U-shaped curve."""
        return Fraction(plain(self.curve.mode)) if self.curve.has_mode else None

    def interval(self, level: object = CREDIBLE_LEVEL) -> tuple[float, float]:
        """The credible interval that holds `level` of the belief, and leaves out equal tails."""
        low, high = self.curve.interval(read_level(level))
        return float(plain(low)), float(plain(high))

    def above(self, rate: object) -> float:
        """The chance that the rate is above a number, or above the independent rate of another Proportion."""
        if isinstance(rate, Proportion):
            return float(plain(self.curve.exceeds(rate.curve)))
        return float(plain(self.curve.above(probability(rate))))

    def __repr__(self) -> str:
        a, b = (
            digits.written(value) if digits.is_integer(value * 10**5) else f"'{value}'" for value in (self.a, self.b)
        )
        return f"Proportion(a={a}, b={b})"

    def _marks(self, view: str | None, frame: Frame) -> Marks:
        return belief_marks(self.latest_update, view or "curves", frame)

    def _markup(self) -> Content:
        return belief_markup(self.latest_update, self.curve, self.mean)
