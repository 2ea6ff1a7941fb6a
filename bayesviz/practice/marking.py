"""Is a typed answer right, and if not, which mistake would give it?"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from bayesviz.exact import as_percentage, is_bare, quoted, require, typed_probability
from bayesviz.practice.answer_range import stands_for
from bayesviz.practice.answer_text import NEAR, Written, read_answer
from bayesviz.practice.mistake import Mistake
from bayesviz.practice.part import Form, Part
from bayesviz.practice.parts import main_part
from bayesviz.practice.question import Question, stated
from bayesviz.practice.rounding import is_cut_off, is_rounding
from bayesviz.theorem.whole_numbers import whole_number
from bayesviz.theorem.wording import listed

IF_YOU_MEANT = " If you meant "


@dataclass(frozen=True)
class Verdict:
    right: bool
    message: str
    reading: str = ""  # how a bare number was read
    mistakes: tuple[Mistake, ...] = ()
    needs_digits: bool = False  # it has too few to be called right or wrong, which should cost no try


def mark(question: Question, text: str) -> Verdict:
    """Mark the question's own answer. Raises a ValueError if the text can't be read, which should cost no try."""
    return mark_part(main_part(question), text)


def mark_part(part: Part, text: str) -> Verdict:
    """As `mark`, for any part of a question."""
    if part.form is Form.CHOICE:
        require(text, part.options, "choice" if part.verdicts else "hypothesis")
        return Verdict(*part.verdicts[text]) if part.verdicts else mark_winner(part.question, text)
    written = _answer_in(text, part.form)
    if part.form is Form.COUNT:
        return _mark_count(part, written)
    if part.form is Form.PROBABILITY:
        return _mark_probability(part, written)
    if part.form is Form.RATIO and written.number < 0:
        raise ValueError(f"{quoted(written.text)} is negative.")
    return _verdict(part, written.number, written.goes_on)


def _answer_in(text: str, form: Form) -> Written:
    if not (written := read_answer(text, odds_divide=form is Form.RATIO)):
        raise ValueError(f"Type an answer, such as {form.value}.")
    return written


def _mark_count(part: Part, written: Written) -> Verdict:
    if 0 < written.number < 1 or written.text.endswith("%"):
        raise ValueError(f"{quoted(written.text)} is not a whole number. How many {part.question.wording.population}?")
    count = written.number if written.calculated else Fraction(whole_number(written.text, "A count"))
    if count == part.value:
        return Verdict(True, f"Right: {part.answer}.")
    fits = tuple(mistake for mistake in part.mistakes if mistake.value == count)
    return _diagnosis(fits, "") if fits else Verdict(False, "Not yet. Check the count, or take a hint.")


def _probability(written: Written) -> Fraction:
    if not written.calculated:
        return typed_probability(written.text)
    if not 0 <= written.number <= 1:
        raise ValueError(f"{quoted(written.text)} is not between 0 and 1.")
    return written.number


def _mark_probability(part: Part, written: Written) -> Verdict:
    text, number, goes_on = written.text, written.number, written.goes_on
    as_odds = _fitting(part, number, goes_on) if number > 1 else ()  # no probability passes 1, but odds of 3 to 2 do
    if as_odds and not (written.is_bare and number <= 100):
        return _diagnosis(as_odds, "")
    typed = _probability(written)
    if as_odds and not stands_for(typed, part.value, goes_on=goes_on):
        reading = f"{quoted(text)} was read both as {stated(typed)} and as a plain number, too large for a probability."
        return _diagnosis(_fitting(part, typed, goes_on) + as_odds, reading)
    return _verdict(part, typed, goes_on, how_it_was_read(text) if written.is_bare else "")


def _verdict(part: Part, typed: Fraction, goes_on: bool, reading: str = "") -> Verdict:
    if part.right.accepts(typed, goes_on=goes_on):
        return Verdict(True, f"Right: {part.answer}.", reading.partition(IF_YOU_MEANT)[0])
    fits = _fitting(part, typed, goes_on)
    if stands_for(typed, part.value, goes_on=goes_on) and all(typed != mistake.value for mistake in fits):
        message = f"More digits are needed to tell. Give at least {part.right.digits} significant digits."
        return Verdict(False, message, reading, needs_digits=True)
    return _diagnosis(fits, reading) if fits else Verdict(False, _unexplained(typed, part.value), reading)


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


def _fitting(part: Part, typed: Fraction, goes_on: bool) -> tuple[Mistake, ...]:
    return tuple(mistake for mistake in part.mistakes if stands_for(typed, mistake.value, goes_on=goes_on))


def _diagnosis(fits: tuple[Mistake, ...], reading: str) -> Verdict:
    several = f" {'Two' if len(fits) == 2 else 'Several'} different mistakes give that number."
    return Verdict(False, f"Not yet.{several if len(fits) > 1 else ''}", reading, fits)


def _unexplained(typed: Fraction, answer: Fraction) -> str:
    if is_rounding(typed, answer, significant=1):
        return "Close, but not yet. Keep at least two significant digits."
    if is_cut_off(typed, answer):
        return "Close, but not yet. That number is cut off, not rounded: look at the next digit."
    if abs(typed - answer) <= abs(answer) * NEAR:
        return "Close, but not yet. Round only at the end, and check the last digit."
    return "Not yet. None of the usual mistakes gives that number, so check your arithmetic or take a hint."


def how_it_was_read(text: str) -> str:
    """A note on a probability that was typed with no unit, and otherwise nothing."""
    if not (is_bare(text) and (typed := typed_probability(text))):
        return ""
    reading, other = f"{quoted(text)} was read as {stated(typed)}.", as_percentage(text)
    return f"{reading}{IF_YOU_MEANT}{stated(other)}, add the % sign." if other else reading
