"""A room's guesses, in clusters that are named by the mistake that gives them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from bayesviz.practice.diagnostic_mistakes import term_for
from bayesviz.practice.mistake import MistakeKind
from bayesviz.practice.mistakes import mistakes
from bayesviz.practice.question import Question

NEAR = Fraction(5, 4)  # a guess is near a number if their odds are within this factor
RIGHT = "about the right answer"
# What a mistake gives, commonest first. Nobody guesses the others: they take a calculation.
NAMES = {
    MistakeKind.LIKELIHOOD: "the likelihood",
    MistakeKind.PRIOR: "the prior",
    MistakeKind.FALSE_POSITIVE: "one minus the false-positive rate",
    MistakeKind.BASE_RATE: "the answer that ignores the base rate",
    MistakeKind.CLUE_LEFT_OUT: "the answer with a clue left out",
    MistakeKind.TOTAL: "the probability of the evidence",
    MistakeKind.JOINT: "prior times likelihood",
    MistakeKind.COMPLEMENT: "the complement",
}


@dataclass(frozen=True)
class Cluster:
    value: Fraction
    name: str  # follows "41% gave"
    count: int
    right: bool


def clusters(question: Question, guesses: Iterable[Fraction]) -> list[Cluster]:
    """Largest first. A guess joins the right answer if it is near that, else the commonest mistake that it is near.

    A guess that is near neither is in no cluster.
    """
    known = mistakes(question)
    named = [(question.answer, RIGHT)] + [
        (mistake.value, term_for(question, kind) or name)
        for kind, name in NAMES.items()
        for mistake in known
        if mistake.kind is kind
    ]
    joined: Counter[tuple[Fraction, str]] = Counter()
    for guess, times in Counter(guesses).items():
        if nearest := next((one for one in named if _is_near(guess, one[0])), None):
            joined[nearest] += times
    return [Cluster(value, name, count, name == RIGHT) for (value, name), count in joined.most_common()]


def _is_near(guess: Fraction, value: Fraction) -> bool:
    low, high = sorted((guess * (1 - value), value * (1 - guess)))
    return high <= low * NEAR
