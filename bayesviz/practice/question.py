"""A question: an update, the hypothesis asked about, and the words that pose it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache, wraps
from hashlib import sha256
from typing import Literal, TypeAlias, TypeVar, cast

from bayesviz.bayes import Clue, Update
from bayesviz.exact import require
from bayesviz.live import digits
from bayesviz.practice.whole_counts import Counts
from bayesviz.theorem.problem import Problem
from bayesviz.theorem.wording import Wording, clue_name

Rows: TypeAlias = tuple[tuple[str, ...], ...]  # the first row and the first column are headings
Result = TypeVar("Result")

LEVELS = {
    1: "Counts",
    2: "Percentages",
    3: "Three or more hypotheses",
    4: "Negative and repeated results",
    5: "Naive Bayes",
    6: "Predictive values",
    7: "Likelihood ratios",
    8: "Fill in a two-way table",
    9: "Fill in a tree",
    10: "Total probability",
    11: "Independence",
}


@dataclass(frozen=True)
class Question:
    """Its answer is usually the posterior of the `asked` hypothesis. `parts.py` lists what it asks on the way."""

    facts: str
    ask: str
    update: Update
    asked: str
    wording: Wording = field(default_factory=Wording)
    table: Rows = ()  # stands between the facts and what is asked
    asks_winner: bool = False
    counts: Counts | None = None  # what the likelihoods were estimated from
    level: int | None = None  # this and the next two: only if it was generated
    seed: int | None = None
    story: str = ""
    preamble: str = ""  # the start of `ask`, where that asks for the winner or the scores
    in_counts: bool = False  # the facts are counts of individuals, not rates
    study: Update | None = None  # where the rates come from a study that has a prevalence of its own
    again: str = ""  # tells of the same result a second time, if there can be one
    independent: bool = True  # are its clues, given the hypothesis?
    in_parts: bool = False  # the steps on the way are asked for too
    family: str = ""  # the name that it shares with other versions of one problem
    finds: Literal["posterior", "total", "joint"] = "posterior"  # its answer
    to_fill: Literal["", "table", "tree"] = ""  # a figure whose cells are its first parts

    @classmethod
    def of(
        cls, update: Update, asked: str, wording: Wording | None = None, story: str = "", *, independent: bool = True
    ) -> "Question":
        """Any update as a question, with every number it needs in a table.

        Where the clues are not `independent`, each one's likelihoods must allow for the clues before it.
        """
        require(asked, update.posterior, "hypothesis")  # impossible evidence has no posterior, and says why
        wording = wording or Wording()
        facts = " ".join(filter(None, [story.strip(), _key_to_table(update, independent)]))
        ask = f"Given {wording.evidence(update.clues)}, what is the probability {' '.join(wording.claim(asked))}?"
        return cls(facts, ask, update, asked, wording, _table(update, independent), independent=independent)

    @property
    def text(self) -> str:
        return f"{self.facts} {self.ask}"

    @property
    def answer(self) -> Fraction:
        update, asked = self.update, self.asked
        return {"posterior": update.posterior[asked], "total": update.total, "joint": update.joint[asked]}[self.finds]

    @property
    def winners(self) -> list[str]:
        return self.update.best

    @property
    def by_odds(self) -> bool:
        """Is it meant to be worked with odds and a likelihood ratio?"""
        return self.level == 7

    @property
    def is_diagnostic(self) -> bool:
        """Is it one test that is positive or negative? The first hypothesis is then what the test looks for."""
        clues = self.update.clues
        return len(self.update.prior) == 2 and len(clues) == 1 and set(clues[0].table) == {"positive", "negative"}

    @cached_property
    def problem(self) -> Problem:
        """For its pictures. A table of examples gives rates and no population, so the picture's is imagined."""
        imagined = replace(self.wording, population=f"imagined {self.wording.population}")
        return Problem.of(self.update, self.asked, imagined if self.counts else self.wording)

    @cached_property
    def key(self) -> str:
        """Tells one question from another."""
        return sha256(repr((self.text, self.table, self.in_parts)).encode()).hexdigest()[:16]

    @property
    def symbol(self) -> str:
        """What stands after the bar in P(H | …)."""
        return self.wording.symbol(self.update.clues) or "no evidence"

    @property
    def wanted(self) -> str:
        """Such as "P(sick | positive)"."""
        return f"P({self.asked} | {self.symbol})"

    def chance(self, hypothesis: str) -> str:
        return f"the probability {' '.join(self.wording.claim(hypothesis))}"


def once_per_question(function: Callable[[Question], Result]) -> Callable[[Question], Result]:
    """Keeps the result in the question, as a cached property would, so that the two are forgotten together."""

    @wraps(function)
    def kept(question: Question) -> Result:
        if function.__name__ not in vars(question):
            vars(question)[function.__name__] = function(question)
        return cast("Result", vars(question)[function.__name__])

    return kept


@lru_cache(maxsize=1024)  # tables and versions repeat their numbers
def stated(chance: Fraction) -> str:
    """A given number, unrounded unless it is too long to work with."""
    return digits.typed(chance) if chance.denominator <= 10**12 else digits.percent(chance)


def stated_rate(clue: Clue, name: str) -> str:
    """A density is not a percentage."""
    return (digits.term if clue.relative else stated)(clue.likelihood[name])


def _key_to_table(update: Update, independent: bool) -> str:
    if not update.clues:
        return "The table gives each hypothesis its prior."
    key = "The table gives each hypothesis its prior, and the likelihood of what was seen."
    if len(update.clues) == 1:
        return key
    if independent:
        return f"{key} Treat the clues as independent given the hypothesis."
    return f"{key} A later clue may depend on an earlier one, so its likelihood is given for those who had that one."


def _table(update: Update, independent: bool) -> Rows:
    rows = Counter(
        (clue.variable, clue_name(clue), tuple(stated_rate(clue, name) for name in update.prior))
        for clue in update.clues
    )
    namesakes = Counter(name for _, name, _ in rows)

    def heading(variable: str, name: str, times: int) -> str:
        given = "hypothesis" if independent or variable == update.clues[0].variable else "hypothesis, earlier clue"
        likelihood = f"P({name} | {given})" + (f" for {variable}" if namesakes[name] > 1 else "")
        return likelihood if times == 1 else f"{likelihood}, seen {digits.count(times)} times"

    return (
        ("Hypothesis", *update.prior),
        ("Prior", *map(stated, update.prior.values())),
        *((heading(variable, name, times), *rates) for (variable, name, rates), times in rows.items()),
    )
