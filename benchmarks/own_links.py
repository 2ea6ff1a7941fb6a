"""Made-up problems, as links in the format of docs/problems.md. Any release opens them."""

import base64
import json
import zlib
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from string import ascii_lowercase
from urllib.parse import urlencode

# Hypotheses and clues, as ten students of a class might choose them.
CLASS_SIZES = ((2, 1),) * 5 + ((3, 1), (3, 1), (2, 2), (4, 1), (3, 2))
ANSWER_STEPS = {"covid": 7, "proportion": 9}  # of each lesson's walk-through


def any_word(random: Random) -> str:
    return "".join(random.choices(ascii_lowercase, k=random.randint(5, 10)))


def any_rate(random: Random) -> str:
    return f"{random.randint(2, 98)}%"


def any_guess(random: Random) -> Fraction:
    return Fraction(random.randint(1, 999), 1000)


def any_counts(random: Random) -> dict[str, str]:
    """A study's four counts."""
    ranges = {"tp": (40, 400), "fp": (1, 200), "fn": (1, 40), "tn": (200, 2000)}
    return {name: str(random.randint(*ends)) for name, ends in ranges.items()}


def link(page: str, **params: object) -> str:
    return f"/go/{page}?{urlencode({**params, 'v': 1}, safe=',/')}"


@dataclass
class OwnProblem:
    """Each clue has two outcomes, and its first is seen."""

    title: str
    story: str
    names: list[str]
    weights: list[int]
    rates: dict[str, list[str]]  # by clue, the chance of its first outcome under each hypothesis

    @classmethod
    def made_up(cls, random: Random, hypotheses: int = 2, clues: int = 1) -> "OwnProblem":
        story = " ".join(any_word(random) for _ in range(random.randint(5, 25)))
        names = [any_word(random) for _ in range(hypotheses)]
        rates = {any_word(random): [any_rate(random) for _ in names] for _ in range(clues)}
        return cls(any_word(random), f"{story}.", names, [random.randint(2, 60) for _ in names], rates)

    @property
    def first_prior(self) -> Fraction:
        return Fraction(self.weights[0], sum(self.weights))

    @property
    def link(self) -> str:
        keys = {"version": 1, "title": self.title, "story": self.story}
        keys |= {f"prior.{name}": weight for name, weight in zip(self.names, self.weights, strict=True)}
        for clue, rates in self.rates.items():
            keys[f"observed.{clue}"] = "yes"
            keys |= {f"evidence.{clue}.yes.{name}": rate for name, rate in zip(self.names, rates, strict=True)}
        file = "\n".join(f"{key} = {json.dumps(value)}" for key, value in keys.items())
        return link("build", s=base64.urlsafe_b64encode(zlib.compress(file.encode())).decode().rstrip("="))
