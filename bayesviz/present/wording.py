"""The words in which a problem is told."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from bayesviz.bayes import Clue
from bayesviz.live import Number

_VAGUE = {"yes", "no", "true", "false", "other", "high", "low", "normal", *ascii_lowercase}
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2))
_LONGEST_PHRASE = 46
_REGULAR_VERBS = "come contain exclaim fail fit get give lack land look roll run say see show test wear work"
_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"} | {v: f"{v}s" for v in _REGULAR_VERBS.split()}


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def singular(phrase: str) -> str:
    """What follows a count of 1. A verb that is not known here stays as it is.

    >>> singular("are broken, work and show the game")
    'is broken, works and shows the game'
    """
    return re.sub(r"(^|, | and )(\w+)", lambda verb: verb[1] + _SINGULAR.get(verb[2], verb[2]), phrase)


def other_outcome(clues: Sequence[Clue[Number]]) -> Clue[Number] | None:
    """The one thing that could have been seen instead, if there is just one."""
    if len(clues) != 1 or len(clues[0].table) != 2:
        return None
    return replace(clues[0], outcome=next(outcome for outcome in clues[0].table if outcome != clues[0].outcome))


def clue_name(clue: Clue[Number], among: Iterable[Clue[Number]] = ()) -> str:
    """The outcome alone where it speaks for itself and for no other clue: "broken", but "roll = 3"."""
    if clue.outcome in ("present", "absent"):
        return clue.variable if clue.outcome == "present" else f"no {clue.variable}"
    vague = clue.outcome.lower() in _VAGUE or not clue.outcome[:1].isalpha()
    namesakes = (other.outcome == clue.outcome and other.variable != clue.variable for other in among)
    return f"{clue.variable} = {clue.outcome}" if clue.variable and (vague or any(namesakes)) else clue.outcome


def _names(clues: Sequence[Clue[Number]]) -> list[str]:
    distinct = {(clue.variable, clue.outcome): clue for clue in clues}.values()
    return [clue_name(clue, distinct) for clue in clues]


def _tally(phrases: Sequence[str]) -> list[str]:
    """Each phrase once, with how often it came: "three positive tests", "test positive twice"."""

    def repeated(phrase: str, times: int) -> str:
        if times > 1 and phrase.startswith("a ") and phrase.count(" ") <= 2 and phrase[-1] not in "shxy":
            return f"{_NUMBERS.get(times, times)} {phrase[2:]}s"
        return phrase + {1: "", 2: " twice"}.get(times, f" {times} times")

    return [repeated(*item) for item in Counter(phrases).items()]


def _verb_once(phrases: Sequence[str]) -> list[str]:
    """
    >>> _verb_once(["test positive", "test negative", "are tired"])
    ['test positive', 'negative', 'are tired']
    """
    verbs = ["", *(phrase.partition(" ")[0] + " " for phrase in phrases)]
    return [phrase.removeprefix(verb) for phrase, verb in zip(phrases, verbs, strict=False)]


def _unless_long(phrase: str, instead: str) -> str:
    return phrase if len(phrase) <= _LONGEST_PHRASE else instead


@dataclass(frozen=True)
class Wording:
    population: str = "cases"
    size: int = 0  # the population that the story itself counts, if it has one
    claims: Mapping[str, str] = field(default_factory=dict)  # hypothesis -> "you have COVID"
    given: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # variable -> outcome -> "a positive test"
    counted: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # the same -> "test positive"

    def claim(self, hypothesis: str) -> tuple[str, str]:
        """What follows "the chance": "that", "you have COVID"."""
        return ("that", self.claims[hypothesis]) if hypothesis in self.claims else ("of", hypothesis)

    def evidence(self, clues: Sequence[Clue[Number]]) -> str:
        """What follows "Given"."""
        named = zip(clues, _names(clues), strict=True)
        phrases = [self.given.get(clue.variable, {}).get(clue.outcome) or f"“{name}”" for clue, name in named]
        return _unless_long(listed(_tally(phrases)), "all the evidence") or "no evidence yet"

    def noun(self, clues: Sequence[Clue[Number]]) -> str:
        """The evidence as the object of a verb: "a positive test", "the fact that he is shy"."""
        evidence = self.evidence(clues)
        return {"that": "the fact ", "no": "a case with "}.get(evidence.partition(" ")[0], "") + evidence

    def of(self, clues: Sequence[Clue[Number]]) -> str:
        """What follows "the chance": "of a positive test", "that he is shy"."""
        evidence = self.evidence(clues)
        return evidence if evidence.startswith("that ") else f"of {evidence}"

    def who(self, clues: Sequence[Clue[Number]]) -> str:
        """What follows a count of those who fit the clues: "test positive"."""
        phrases = [self.counted.get(clue.variable, {}).get(clue.outcome, "") for clue in clues]
        phrase = listed(_verb_once(_tally(phrases))) if all(phrases) else ""
        if not phrase and clues and all(clue.outcome == "present" for clue in clues):
            phrase = f"have {self.evidence(clues)}"
        return _unless_long(phrase, "") or ("fit the evidence" if clues else "are left")

    def who_else(self, clues: Sequence[Clue[Number]]) -> str:
        """What follows a count of all the others: "test negative"."""
        other = other_outcome(clues)
        if other and other.outcome in self.counted.get(other.variable, {}):
            return self.who([other])
        return "do not" if clues else "are ruled out"

    @staticmethod
    def symbol(clues: Sequence[Clue[Number]]) -> str:
        """What stands after the bar in P(H | …)."""
        names = ", ".join(_tally(_names(clues)))
        return names if len(names) <= 24 else "evidence"
