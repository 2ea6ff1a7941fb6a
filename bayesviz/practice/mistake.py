"""A known way to get an answer wrong, and the number that it gives."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from bayesviz.bayes import Update
from bayesviz.practice.divisions import Division

OPENING = "This is what you get if you"


class MistakeKind(Enum):
    """A mistake's name, and the path of the lesson that treats it. Hand-in codes go by the order: add at the end."""

    LIKELIHOOD = "the likelihood taken for the posterior", "sweater"
    FALSE_POSITIVE = "one minus the false-positive rate", "disease"
    PRIOR = "the prior left unchanged", "computers"
    BASE_RATE = "the base rate ignored", "covid"
    JOINT = "the joint probability, not normalised", "dice"
    TOTAL = "the total probability of the evidence", "covid"
    ODDS = "odds given as a probability", "disease"
    WRONG_HYPOTHESIS = "the wrong hypothesis", "computers"
    COMPLEMENT = "the complement", "sweater"
    CLUE_LEFT_OUT = "a clue left out", "minesweeper"
    NO_SMOOTHING = "smoothing forgotten", "spam"
    # With a diagnostic test
    ACCURACY = "the accuracy taken for a predictive value", "disease"
    OTHER_RESULT = "the value for the other result", "disease"
    ERROR_RATE = "a rate not taken from 100%", "disease"
    STUDY_PREVALENCE = "the study’s prevalence kept", "covid"
    PROBABILITY_TIMES_RATIO = "a probability multiplied by the ratio", "disease"
    PROBABILITY_AS_ODDS = "the pre-test probability used as odds", "disease"
    RATIO_INVERTED = "the likelihood ratio upside down", "disease"
    # In the parts on the way to a posterior
    GROUP_LEFT_OUT = "a group left out of the total", "conditional"
    RATES_ADDED = "likelihoods added without their priors", "computers"
    LOG_BASE = "a log in another base", "spam"
    NO_LOG = "the log not taken", "spam"
    NO_MINUS = "the minus sign lost", "spam"
    # With a table or a tree
    TURNED_ROUND = "the two sides of the bar swapped", "conditional"
    SHARE_OF_ALL = "a share of all confused with a share of a group", "conditional"
    OTHER_BRANCH = "the other branch’s number", "conditional"
    PATH_ADDED = "added along a path, not multiplied", "conditional"
    AS_IF_INDEPENDENT = "multiplied as if independent", "conditional"
    # In a lesson's closing questions
    COUNTED_TWICE = "one clue counted twice", "independence"

    def __init__(self, label: str, lesson: str) -> None:
        self.label, self.lesson = label, lesson


@dataclass(frozen=True)
class Mistake:
    kind: MistakeKind
    sentence: str
    value: Fraction  # odds can pass 1
    division: Division | None = None  # if the number is one area over another
    other_square: Update | None = None  # where the mistake is in the square itself, not in the regions taken from it


def mistake_with_value(kind: MistakeKind, value: Fraction, doing: str) -> Mistake:
    """A mistake that has no picture. `doing` ends the sentence that `OPENING` begins."""
    return Mistake(kind, f"{OPENING} {doing}", value)


def mistake_of_division(kind: MistakeKind, division: Division, doing: str, right_square: Update) -> list[Mistake]:
    """The mistake that this division makes, or none if it gives no number."""
    above, below = division.areas
    if below <= 0 or above < 0:  # a density can leave a dim part of less than nothing
        return []
    other = None if division.update is right_square else division.update
    return [Mistake(kind, f"{OPENING} {doing}", above / below, division, other)]
