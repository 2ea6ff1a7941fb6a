"""An update made ready to show: grouped, coloured, and counted in a population."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from bayesviz.bayes import Clue, Impossible, Shares, Update
from bayesviz.live import (
    Flag,
    N,
    Number,
    Text,
    clamp,
    denominator,
    digits,
    every,
    held,
    magnitude,
    maximum,
    minimum,
    no,
    same,
    share,
    some,
    ten,
    where,
)
from bayesviz.live.text import join
from bayesviz.theorem.asking import Ask, as_asked, name_of
from bayesviz.theorem.grouping import MOST_COLUMNS, Grouping
from bayesviz.theorem.population import LARGEST_POPULATION, whole_population
from bayesviz.theorem.two_by_two import is_test
from bayesviz.theorem.wording import Wording, clue_name

RAREST_COUNTED = Fraction(1, 10**8)
TOO_FLAT = Fraction(1, 50)


@dataclass(frozen=True)
class Column:
    """One hypothesis, as every picture and sentence sees it."""

    name: str
    hue: int
    prior: Number
    likelihood: Number
    joint: Number
    posterior: Number
    height: Number  # the likelihood as drawn: itself, or relative to the largest

    @property
    def area(self) -> Number:
        return self.prior * self.height

    @property
    def fits(self) -> str:
        """The name of its region that fits the evidence, for lighting it up."""
        return f"fits{self.hue}"

    @property
    def misses(self) -> str:
        return f"misses{self.hue}"


@dataclass(frozen=True)
class Cut:
    """One clue, with each hypothesis's chance before and after it."""

    clue: Clue[Number]
    before: Shares[Number]
    after: Shares[Number]

    @cached_property
    def height(self) -> Shares[Number]:
        if not self.clue.relative:
            return self.clue.likelihood
        tallest = maximum(*self.clue.likelihood.values())
        return {name: share(likelihood, tallest) for name, likelihood in self.clue.likelihood.items()}


@dataclass(frozen=True)
class Parameter:
    """One of a problem's numbers, and the update that any other value of it would give."""

    name: str
    value: Number
    update_at: Callable[[Number], Update[Number]]


def posterior_or_zero(update: Update[N]) -> dict[str, N]:
    """Impossible evidence leaves nothing to draw, just as in the browser, where 0/0 is 0."""
    try:
        return update.posterior
    except Impossible:
        return dict.fromkeys(update.prior, Fraction(0))


def chance_of(name: str, update: Update[Number]) -> Text:
    return where(update.total > 0, digits.percent(posterior_or_zero(update)[name]), "0/0")


@dataclass(frozen=True)
class Problem:
    ungrouped: Update[Number]  # with every hypothesis and every clue
    asked_name: str
    grouping: Grouping
    wording: Wording = field(default_factory=Wording)
    parameters: Sequence[Parameter] = ()  # for "What if", where they are not simply the priors and rates
    second_if_not_first: Shares[Number] | None = (
        None  # if two clues are dependent: the second's rate where the first fails
    )
    given_population: Number | None = None  # in place of one that makes the counts whole
    may_rescale: bool = True  # may heights that are all too flat to see be divided by the largest?
    is_sample: bool = False  # is the given population a small sample? Its counts are then expected ones, not rounded
    in_shares: bool = False  # are its parts given as percentages of everyone, with no population to count?
    with_members: Update[Number] | None = None  # if a group is asked about: the update in which its members are apart
    more_groups: Sequence[Number] = ()  # shares of everyone that a view counts, besides those of the square
    is_test: bool = False  # is its one clue a test that looks for the first hypothesis?

    @classmethod
    def of(cls, update: Update, asked: Ask | None = None, wording: Wording | None = None) -> "Problem":
        """A problem on plain numbers. It asks about the first hypothesis unless told otherwise."""
        ask = next(iter(update.prior)) if asked is None else asked
        shown, name = as_asked(update, ask), name_of(ask, update.prior)
        tested = len(update.clues) == 1 and is_test(update.clues[0].table, negative=("negative", "not positive"))
        members = None if shown is update else update
        return cls(shown, name, Grouping.of(shown, name), wording or Wording(), with_members=members, is_test=tested)

    @cached_property
    def update(self) -> Update[Number]:
        return self.grouping.apply(self.ungrouped)

    @cached_property
    def relative(self) -> Flag:
        """Are the heights divided by the largest? So for densities, and for products too small to see."""
        if any(clue.relative for clue in self.update.clues):
            return True
        flat = (self._tallest < TOO_FLAT) & (self._tallest > 0)
        return self.may_rescale and len(self.update.clues) > 1 and held(flat)

    @cached_property
    def unscaled(self) -> "Problem":
        """The same problem with its true heights, however flat, so that its counts are of individuals."""
        return replace(self, may_rescale=False)

    @cached_property
    def _tallest(self) -> Number:
        return maximum(*self.update.likelihood.values())

    @cached_property
    def columns(self) -> list[Column]:
        update, posterior = self.update, posterior_or_zero(self.update)
        return [
            Column(
                name,
                hue,
                update.prior[name],
                likelihood,
                update.joint[name],
                posterior[name],
                where(self.relative, share(likelihood, self._tallest), likelihood),
            )
            for hue, (name, likelihood) in enumerate(update.likelihood.items())
        ]

    @property
    def own_columns(self) -> list[Column]:
        """Those that are one hypothesis, not a group of several."""
        return [column for column in self.columns if column.name in self.grouping.hypotheses]

    @cached_property
    def members(self) -> list[Column]:
        """Those of the group that is asked about, if one is. They have its hue."""
        if not (update := self.with_members):
            return []
        posterior, tallest = posterior_or_zero(update), where(self.relative, self._tallest, 1)
        return [
            Column(name, self.asked.hue, update.prior[name], rate, update.joint[name], posterior[name], height)
            for name, rate in update.likelihood.items()
            if name not in self.ungrouped.prior
            for height in [share(rate, tallest)]
        ]

    @property
    def named_columns(self) -> list[Column]:
        """The hypotheses that are shown by name: a column each, or the members of the group that is asked about."""
        return [one for column in self.own_columns for one in self.parts_of(column)]

    def parts_of(self, column: Column) -> list[Column]:
        """Its members if it is the group that is asked about and they are few, or else itself alone."""
        return self.members if column is self.asked and 0 < len(self.members) <= MOST_COLUMNS else [column]

    @property
    def own_clues(self) -> list[Clue[Number]]:
        """Those that are not part of a group, each once."""
        kept = (self.ungrouped.clues[place] for place in self.grouping.clues)
        return list({(clue.variable, clue.outcome): clue for clue in kept}.values())

    @cached_property
    def cuts(self) -> list[Cut]:
        beliefs = [posterior_or_zero(self.update.after(seen)) for seen in range(1, len(self.update.clues) + 1)]
        return [Cut(*turn) for turn in zip(self.update.clues, [self.update.prior, *beliefs], beliefs, strict=False)]

    @cached_property
    def asked(self) -> Column:
        return next(column for column in self.columns if column.name == self.asked_name)

    @cached_property
    def possible(self) -> Flag:
        return self.update.total > 0

    @cached_property
    def left(self) -> Number:
        """The share of the square that fits the evidence, as drawn."""
        return sum(column.area for column in self.columns)

    @cached_property
    def _groups(self) -> list[Number]:
        of_the_square = (size for column in self.columns for size in (column.area, column.prior - column.area))
        return [*of_the_square, *self.more_groups]

    @cached_property
    def population(self) -> Number:
        """A round population in which every group is whole, or else one large enough to show the rarest."""
        if self.given_population is not None:
            return self.given_population
        whole = whole_population(self._groups, self.wording.preferred_size)
        rarest = minimum(*(where(size > 0, size, 1) for size in self._groups))
        most = where((rarest * LARGEST_POPULATION < 1) & (rarest >= RAREST_COUNTED) & no(self.relative), 8, 6)
        return held(where(whole <= LARGEST_POPULATION, whole, ten(clamp(1 - magnitude(rarest), 3, most))))

    @cached_property
    def rounded(self) -> Flag:
        return not self.in_shares and no(digits.is_integer(share(self.population, denominator(*self._groups))))

    def name_of(self, clue: Clue[Number]) -> str:
        return clue_name(clue, self.ungrouped.clues)

    def count(self, part: Number) -> Text:
        if self.in_shares:
            return digits.percent(part)
        return (digits.number if self.is_sample else digits.count)(part * self.population)

    def counted(self, part: Number, phrase: str, if_one: str) -> Text:
        """A count, then the phrase that agrees with it: "80 test positive", "1 tests positive"."""
        count = self.count(part)
        return join(count, " ", where(same(count, "1") | same(count, "<1"), if_one, phrase))

    @property
    def headcount(self) -> Text:
        return join("all possible" if self.in_shares else self.count(1), " ", self.wording.population)

    @cached_property
    def everyone(self) -> Text:
        """Under relative heights, what is counted is parts of the square: fewer individuals fit the evidence."""
        return where(self.relative, "the square" if self.in_shares else join(self.count(1), " parts"), self.headcount)

    def fitting(self, part: Number) -> Text:
        own = self.counted(part, self.who, self._who_if_one)
        return where(self.relative, self.counted(part, "is left" if self.in_shares else "are left", "is left"), own)

    def missing(self, part: Number) -> Text:
        clues, who_else = self.ungrouped.clues, self.wording.who_else
        own = self.counted(part, who_else(clues), who_else(clues, one=True))
        return where(self.relative, self.counted(part, "are cut away", "is cut away"), own)

    @cached_property
    def _in_fractions(self) -> Flag:
        update = self.update
        given = [value for row in (update.prior, *(clue.likelihood for clue in update.clues)) for value in row.values()]
        worked = [*update.likelihood.values(), *update.joint.values(), update.total]
        short = every(denominator(value) < 1000 for value in given) & every(denominator(v) < 10**6 for v in worked)
        return some(map(digits.needs_fraction, given)) & short

    def term(self, value: Number) -> Text:
        """A number in one of this problem's formulas. They are all fractions, or else all decimals."""
        return where(self._in_fractions, digits.ratio(value), digits.decimal_term(value))

    def chance(self, posterior: Number) -> Text:
        return where(self.possible, digits.percent(posterior), "0/0")

    def chance_among(self, posterior: Shares[Number]) -> Text:
        """Of the asked hypothesis, part way through the clues."""
        return where(sum(posterior.values()) > 0, digits.percent(posterior[self.asked_name]), "0/0")

    @cached_property
    def _who_if_one(self) -> str:
        return self.wording.who(self.ungrouped.clues, one=True)

    @cached_property
    def who(self) -> str:
        return self.wording.who(self.ungrouped.clues)

    @cached_property
    def evidence(self) -> str:
        return self.wording.evidence(self.ungrouped.clues)

    @cached_property
    def symbol(self) -> str:
        return self.wording.symbol(self.ungrouped.clues)

    @property
    def caveat(self) -> Text:
        """What a reader of the counts must be told."""
        return where(self.relative, " (relative)", where(self.rounded, f" ({self.inexact})", ""))

    @property
    def inexact(self) -> str:
        """The word for counts that are not whole."""
        return "expected" if self.is_sample else "rounded"
