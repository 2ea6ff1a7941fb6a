"""A problem's priors and likelihoods, each with a letter by which ranges and a story's blanks name it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, product
from string import ascii_uppercase

from bayesviz.bayes import Update
from bayesviz.live import digits
from bayesviz.practice.mentions import mentions
from bayesviz.theorem.wording import clue_name


@dataclass(frozen=True)
class LetteredNumber:
    """One of a problem's numbers: a prior, or the likelihood of something that was seen."""

    letter: str
    name: str
    value: Fraction
    hypothesis: str
    seen: tuple[str, str] | None = None  # variable and outcome; none for a prior
    is_rest: bool = False  # the last prior takes what the others leave

    @property
    def is_in_its_name(self) -> bool:
        """Is it a likelihood that its hypothesis is named after, as in "25% heads"? It then cannot vary."""
        return bool(self.seen) and any(
            not one.is_bare and one.value in (self.value, 1 - self.value) for one in mentions(self.hypothesis)
        )

    @property
    def usual_range(self) -> tuple[Fraction, Fraction]:
        """A little to either side. A likelihood that is no short decimal, such as a die's 1/6, is taken to be fixed."""
        room, is_short = min(self.value, 1 - self.value), digits.is_integer(self.value * 10**6)
        if not room or self.is_in_its_name or (self.seen and not is_short):
            return self.value, self.value
        reach = min(room / 2, Fraction(1, 10))
        low, high = self.value - reach, self.value + reach
        return (low, high) if is_short else (Fraction(f"{float(low):.2g}"), Fraction(f"{float(high):.2g}"))


def lettered_numbers(update: Update) -> list[LetteredNumber]:
    """The priors, and then a row for each thing that was seen. After Z comes AA."""
    last = list(update.prior)[-1]
    found = [
        LetteredNumber("", f"P({name})", prior, name, is_rest=name == last) for name, prior in update.prior.items()
    ]
    clues = {(clue.variable, clue.outcome): clue for clue in update.clues}
    for seen, clue in clues.items():
        # Where every outcome was seen, the last one's likelihoods are what the others leave.
        if not (all((clue.variable, one) in clues for one in clue.table) and clue.outcome == list(clue.table)[-1]):
            evidence = clue_name(clue, update.clues)
            found += [
                LetteredNumber("", f"P({evidence} | {name})", rate, name, seen)
                for name, rate in clue.likelihood.items()
            ]
    letters = ("".join(word) for length in count(1) for word in product(ascii_uppercase, repeat=length))
    return [replace(given, letter=letter) for given, letter in zip(found, letters, strict=False)]
