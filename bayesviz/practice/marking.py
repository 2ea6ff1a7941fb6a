"""Is a typed answer right, and if not, which mistake would give it?"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from bayesviz.exact import amount, as_percentage, is_bare, quoted, require, typed_probability
from bayesviz.practice.mistakes import Mistake, mistakes
from bayesviz.practice.question import Question, stated
from bayesviz.practice.rounding import is_rounding
from bayesviz.practice.working import result
from bayesviz.present.wording import listed

NEAR = Fraction(1, 25)  # of the answer: about what rounding on the way can cost
_PREAMBLE = re.compile(r"^([=≈~]|about|roughly)\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Verdict:
    right: bool
    message: str
    reading: str = ""  # how a bare number was read
    mistakes: tuple[Mistake, ...] = ()


def mark(question: Question, text: str) -> Verdict:
    """Raises a ValueError if the text can't be read, which should cost no try."""
    if not (text := _PREAMBLE.sub("", text.strip())):
        raise ValueError("Type an answer, such as 25%, 0.25, 1/4 or 1 in 4.")
    number = amount(text)
    as_odds = _fitting(question, number) if number > 1 else ()  # no probability passes 1, but odds of 3 to 2 do
    if as_odds and not (is_bare(text) and number <= 100):
        return _diagnosis(as_odds, "")
    typed = typed_probability(text)
    reading = _reading(text, typed)
    if is_rounding(typed, question.answer):
        return Verdict(True, f"Right: {result(question.answer)}.", reading)
    if as_odds:
        reading = f"{quoted(text)} was read both as {stated(typed)} and as a plain number, too large for a probability."
    if fits := _fitting(question, typed) + as_odds:
        return _diagnosis(fits, reading)
    return Verdict(False, _unexplained(typed, question.answer), reading)


def mark_winner(question: Question, name: str) -> Verdict:
    """Mark a choice of the most probable hypothesis, without giving away any posterior."""
    update = question.update
    require(name, update.prior, "hypothesis")
    if name in update.best:
        ties = [f"“{other}”" for other in update.best if other != name]
        return Verdict(True, f"Right: “{name}” is the most probable{f', level with {listed(ties)}' if ties else ''}.")
    parts = {"prior": update.prior, "likelihood": update.likelihood}
    leads = [part for part, shares in parts.items() if _leads(name, shares)]
    why = f" It has the largest {listed(leads)}, but the winner has the largest product of prior and likelihood."
    return Verdict(False, f"“{name}” is not the most probable.{why if leads else ''}")


def _leads(name: str, shares: Mapping[str, Fraction]) -> bool:
    return all(share < shares[name] for other, share in shares.items() if other != name)


def _fitting(question: Question, typed: Fraction) -> tuple[Mistake, ...]:
    return tuple(mistake for mistake in mistakes(question) if is_rounding(typed, mistake.value))


def _diagnosis(fits: tuple[Mistake, ...], reading: str) -> Verdict:
    several = f" {'Two' if len(fits) == 2 else 'Several'} different mistakes give that number."
    return Verdict(False, f"Not yet.{several if len(fits) > 1 else ''}", reading, fits)


def _unexplained(typed: Fraction, answer: Fraction) -> str:
    if is_rounding(typed, answer, significant=1) or abs(typed - answer) <= answer * NEAR:
        return "Close, but not yet. Round only at the end, and keep at least two significant digits."
    return "Not yet. None of the usual mistakes gives that number, so check your arithmetic or take a hint."


def _reading(text: str, typed: Fraction) -> str:
    if not is_bare(text) or not typed:
        return ""
    reading, other = f"{quoted(text)} was read as {stated(typed)}.", as_percentage(text)
    return f"{reading} If you meant {stated(other)}, add the % sign." if other else reading
