"""How large a scenario may be. The limits keep one visitor's link from stalling a class."""

from collections.abc import Iterable
from math import lcm

from bayesviz.bayes import Shares, Update
from bayesviz.exact import at_most

HYPOTHESES = 200
VARIABLES = 250
OUTCOMES = 100
CELLS = 2_000
OBSERVATIONS = 250
PAIRS = 10_000  # hypotheses × observations
DIGITS = 3_000
NAME = 200
TEXT = 5_000
PASTED = 100_000
KEY_PARTS = 8  # of a dotted key or a [heading]; the format needs 4
NESTING = 8  # of lists and inline tables
UNQUOTED = 1_000  # characters in a file's word or number with no quote marks
FILE_BYTES = 300_000
LINK_CHARACTERS = 60_000


def is_too_long(name: str) -> bool:
    """The outcome that a model supplies for the longest name is "not" and that name."""
    return len(name.removeprefix("not ")) > NAME


def check_work(update: Update) -> None:
    """Refuse an update whose exact answer would take long, before any of it is worked out."""
    at_most(OBSERVATIONS, update.clues, "observations")
    at_most(PAIRS, len(update.prior) * len(update.clues), "pairs of hypothesis and observation")
    check_digits([update.prior, *(clue.likelihood for clue in update.clues)])


def check_digits(rows: Iterable[Shares]) -> None:
    bits = 0
    for row in rows:
        common = 1
        for value in row.values():
            common = lcm(common, value.denominator)
            if (bits + common.bit_length()) * 0.301 > DIGITS:
                raise ValueError(
                    f"The exact answer would need more than {DIGITS:,} digits. Round the numbers a little."
                )
        bits += common.bit_length()
