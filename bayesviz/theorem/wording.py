"""The words in which a problem is told. No word is ever inflected: a phrase that has a second form states it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from bayesviz.bayes import Clue
from bayesviz.live import Number
from bayesviz.live.blanks import on_words

_VAGUE = {"yes", "no", "true", "false", "other", "high", "low", "normal", *ascii_lowercase}
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2))
_PEOPLE = {"people", "patients", "women", "men", "students", "children", "adults", "drivers", "applicants", "runners"}
_LONGEST_PHRASE = 46
OR = " || "


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def two_forms(phrase: str) -> tuple[str, str]:
    """The usual form, and the second if one is stated.

    >>> two_forms("test positive || tests positive"), two_forms("a woman")
    (('test positive', 'tests positive'), ('a woman', ''))
    """
    usual, _, second = phrase.partition(OR)
    return usual, second


def other_outcome(clues: Sequence[Clue[Number]]) -> Clue[Number] | None:
    """The one thing that could have been seen instead, if there is just one."""
    if len(clues) != 1 or len(clues[0].table) != 2:
        return None
    return replace(clues[0], outcome=next(outcome for outcome in clues[0].table if outcome != clues[0].outcome))


def clue_name(clue: Clue[Number], among: Iterable[Clue[Number]] = ()) -> str:
    """The outcome alone where it speaks for itself and for no other clue: "broken", but "roll = 3"."""
    return _clue_name(
        clue.variable, clue.outcome, [other.outcome for other in among if other.variable != clue.variable]
    )


@on_words
def _clue_name(variable: str, outcome: str, of_others: Sequence[str]) -> str:
    if outcome in ("present", "absent"):
        return variable if outcome == "present" else f"no {variable}"
    return f"{variable} = {outcome}" if variable and (is_vague(outcome) or outcome in of_others) else outcome


def is_vague(value: str) -> bool:
    """Does it say nothing without the name of its variable, as "No" and "3" do?"""
    return value.lower() in _VAGUE or not value[:1].isalpha()


def _names(clues: Sequence[Clue[Number]]) -> list[str]:
    namesakes: dict[str, dict[str, Clue[Number]]] = {}
    for clue in clues:
        namesakes.setdefault(clue.outcome, {})[clue.variable] = clue
    return [clue_name(clue, namesakes[clue.outcome].values()) for clue in clues]


def _repeated(phrase: str, times: int, plural: str = "") -> str:
    """
    >>> _repeated("a mouse", 3), _repeated("a mouse", 3, "mice")
    ('a mouse 3 times', 'three mice')
    """
    if times == 1:
        return phrase
    if plural:
        return f"{_NUMBERS.get(times, times)} {plural}"
    return f"{phrase} twice" if times == 2 else f"{phrase} {times} times"


def _tally(phrases: Iterable[str]) -> list[str]:
    """Each phrase once, with how often it came."""
    return [_repeated(phrase, times) for phrase, times in Counter(phrases).items()]


def _unless_long(phrase: str, instead: str) -> str:
    return phrase if len(phrase) <= _LONGEST_PHRASE else instead


@dataclass(frozen=True)
class Wording:
    population: str = "cases"
    size: int = 0  # the population that the story itself counts, if it has one
    claims: Mapping[str, str] = field(default_factory=dict)  # hypothesis -> "you have COVID"
    # variable -> outcome -> "a positive test", or with its plural: "a positive test || positive tests"
    given: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # variable -> outcome -> "test positive", or with what follows a count of 1: "test positive || tests positive"
    counted: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def counts_people(self) -> bool:
        return self.population.rpartition(" ")[2] in _PEOPLE

    @property
    def preferred_size(self) -> Number:
        """Of the population in a picture, or 0 for none."""
        return self.size

    def claim(self, hypothesis: str) -> tuple[str, str]:
        """What follows "the chance": "that", "you have COVID"."""
        return ("that", self.claims[hypothesis]) if hypothesis in self.claims else ("of", hypothesis)

    def evidence(self, clues: Sequence[Clue[Number]]) -> str:
        """What follows "Given"."""
        return _unless_long(self._listed(clues), "all the evidence") or "no evidence yet"

    def _listed(self, clues: Sequence[Clue[Number]]) -> str:
        named = zip(clues, _names(clues), strict=True)
        forms = Counter(self._forms(self.given, clue, f"“{name}”") for clue, name in named)
        return listed([_repeated(usual, times, plural) for (usual, plural), times in forms.items()])

    @staticmethod
    def _forms(phrases: Mapping[str, Mapping[str, str]], clue: Clue[Number], otherwise: str = "") -> tuple[str, str]:
        usual, second = two_forms(phrases.get(clue.variable, {}).get(clue.outcome, ""))
        return usual or otherwise, second

    def noun(self, clues: Sequence[Clue[Number]]) -> str:
        """The evidence as the object of a verb: "a positive test", "the fact that he is shy"."""
        evidence = self.evidence(clues)
        return {"that": "the fact ", "no": "a case with "}.get(evidence.partition(" ")[0], "") + evidence

    def of(self, clues: Sequence[Clue[Number]]) -> str:
        """What follows "the chance": "of a positive test", "that he is shy"."""
        evidence = self.evidence(clues)
        return evidence if evidence.startswith("that ") else f"of {evidence}"

    def who(self, clues: Sequence[Clue[Number]], *, one: bool = False) -> str:
        """What follows a count of those who fit the clues: "test positive", or after `one`, "tests positive"."""
        if not clues:
            return "is left" if one else "are left"
        phrase = self.stated(clues, one=one)
        if not phrase and all(clue.outcome == "present" for clue in clues):
            phrase = f"has {self._listed(clues)}" if one else f"have {self._listed(clues)}"
        return _unless_long(phrase, "") or ("fits the evidence" if one else "fit the evidence")

    def who_else(self, clues: Sequence[Clue[Number]], *, one: bool = False) -> str:
        """What follows a count of all the others: "test negative"."""
        if not clues:
            return "is ruled out" if one else "are ruled out"
        other = other_outcome(clues)
        return _unless_long(self.stated([other], one=one) if other else "", "") or ("does not" if one else "do not")

    def stated(self, clues: Sequence[Clue[Number]], *, one: bool = False) -> str:
        """What follows a count in the problem's own words. It is empty unless there are some for every clue."""
        forms = [self._forms(self.counted, clue) for clue in clues]
        phrases = [singular if one else plural for plural, singular in forms]
        return listed(_tally(phrases)) if all(phrases) else ""

    def symbol(self, clues: Sequence[Clue[Number]]) -> str:
        """What stands after the bar in P(H | …)."""
        names = ", ".join(_tally(_names(clues)))
        return names if len(names) <= 24 else "evidence"
