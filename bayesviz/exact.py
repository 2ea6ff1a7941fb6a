"""What people type or compute, read as exact fractions."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sized
from decimal import MAX_EMAX, MIN_EMIN, Context
from fractions import Fraction
from typing import TypeVar, cast

MOST_CHARACTERS = 100
LARGEST_EXPONENT = 400
FORMS = "1%, 0.01, 1/100, 1 in 100 or 1:99"
MOST_PRINTED_BITS = 200  # about 60 digits
SIMPLE_DENOMINATOR = 10**6

Value = TypeVar("Value")

_THOUSANDS = re.compile(r"[1-9]\d{0,2}([, '’])\d{3}(\1\d{3})*(\.\d+)?")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")
_DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e(?P<exponent>[+-]?\d+))?")
_RATIO = re.compile(r"(.+?) ?(/|:|\bin\b|\bout of\b|\bof\b|\bto\b) ?(.+)")
_ODDS = (":", "to")
_MIXED = re.compile(r"(\d+) (\d+ ?/ ?\d+)")  # 66 2/3
_SUPERSCRIPT = re.compile(r"(?<=\d)[⁺⁻]?[⁰¹²³⁴-⁹]+")
_POWER_OF_TEN = re.compile(r"(?<![\d.,])((?P<times>[\d.,]+) ?[×x*·] ?)?10\^(?P<exponent>[+-]?\d+)")
_PERCENT = re.compile(r"(.+?) ?(%|per ?cent)")


class LongFraction(Fraction):
    """An exact fraction that is too long to read, and prints as its first digits."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<Fraction ≈ {self._first_digits()}>"

    def __str__(self) -> str:
        try:
            return super().__str__()
        except ValueError:  # Python refuses to write more than 4,300 digits
            return self._first_digits()

    def _first_digits(self) -> str:
        above, below = self.as_integer_ratio()
        shift = 64 + below.bit_length() - above.bit_length()  # dividing long decimals would be slow
        first = (above << shift) // below if shift > 0 else above // (below << -shift)
        fine, short = (Context(digits, Emin=MIN_EMIN, Emax=MAX_EMAX) for digits in (20, 12))
        return f"{short.multiply(first, fine.power(2, -shift)):g}"


def printable(value: Value) -> Value:
    """The same value. A very long fraction comes back as a `LongFraction`."""
    if isinstance(value, Fraction) and max(map(int.bit_length, value.as_integer_ratio())) > MOST_PRINTED_BITS:
        return cast("Value", LongFraction(value))
    return value


def abridged(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(value: object) -> str:
    return f"“{abridged(str(value).strip(), 40)}”"


def require(name: str, known: Iterable[str], kind: str) -> None:
    if name not in (known := list(known)):
        choices = ", ".join(known[:12]) + (", …" if len(known) > 12 else "")
        raise ValueError(f"{quoted(name)} is not a known {kind}. The choices are: {choices or 'none'}.")


def too_many(limit: int, what: str) -> ValueError:
    return ValueError(f"Too many {what}: the limit is {limit:,}.")


def at_most(limit: int, found: int | Sized, what: str) -> None:
    if (found if isinstance(found, int) else len(found)) > limit:
        raise too_many(limit, what)


def _tidy(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 3 * MOST_CHARACTERS:
        raise ValueError(f"That number is too long: use at most {MOST_CHARACTERS} characters.")
    text = str(value)
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"{quoted(text)} is too long: use at most {MOST_CHARACTERS} characters.")
    text = re.sub(r"(?<=\d)(?=[₀-₉])", "_", text)
    text = _SUPERSCRIPT.sub(r"^\g<0>", text)  # or 10³ would become 103
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or 1½ would become 11/2
    text = " ".join(unicodedata.normalize("NFKC", text).lower().replace("⁄", "/").replace("−", "-").split())
    return _POWER_OF_TEN.sub(lambda power: f"{power['times'] or 1}e{power['exponent']}", text)


def _decimal(text: str, *, counting: bool) -> Fraction:
    """One number. Among counts 1,000 is a thousand; elsewhere its comma is a decimal point."""
    if counting and (marked := _THOUSANDS.fullmatch(text)):
        text = text.replace(marked[1], "")
    elif counting and _DOTTED_THOUSANDS.fullmatch(text):
        raise ValueError("could mean thousands or a decimal: leave the point out of thousands")
    found = _DECIMAL.fullmatch(text.replace(",", "."))
    if not found:
        raise ValueError(f"is not a number: write it like {FORMS}")
    if abs(int(found["exponent"] or 0)) > LARGEST_EXPONENT:
        raise ValueError(f"has an exponent past {LARGEST_EXPONENT}")
    return Fraction(found[0])


def _amount(text: str, *, counting: bool) -> Fraction:
    percent = _PERCENT.fullmatch(text)
    return _quotient(percent[1], counting=False) / 100 if percent else _quotient(text, counting=counting)


def _quotient(text: str, *, counting: bool) -> Fraction:
    if (mixed := _MIXED.fullmatch(text)) and not _THOUSANDS.fullmatch(text.partition("/")[0].strip()):
        return int(mixed[1]) + _quotient(mixed[2], counting=True)
    if not (ratio := _RATIO.fullmatch(text)):
        return _decimal(text, counting=counting)
    part, other = (_decimal(side, counting=True) for side in (ratio[1], ratio[3]))
    if min(part, other) < 0:
        raise ValueError("is negative")
    whole = part + other if ratio[2] in _ODDS else other
    if not whole:
        raise ValueError("divides by zero")
    return part / whole


def rounding(value: object) -> float:
    """How far a float that a program computed may be from the number that it stands for. For anything else, 0."""
    single = str(getattr(value, "dtype", "")) == "float32"
    return 2.0**-22 if single else 2.0**-51 if isinstance(value, float) else 0


def _meant(value: float) -> Fraction:
    """A short decimal or simple fraction within rounding of a float. Failing that, the float as it prints.

    >>> [str(_meant(computed)) for computed in (1 - 0.07, 1 / 3, 1 - 0.9 - 0.1, 1 - 0.99999999, 1.5e-20)]
    ['93/100', '1/3', '0', '1/100000000', '3/200000000000000000000']
    """
    printed = Fraction(str(value))
    if len(str(value).partition("e")[0].replace(".", "").strip("-0")) <= 12:
        return printed
    error = min(rounding(value) * max(1, value), value / 10**6 if value > 0 else 1)
    simple = (round(printed, 12), printed.limit_denominator(SIMPLE_DENOMINATOR))
    return next((near for near in simple if abs(near - printed) <= error), printed)


def amount(value: object, *, counting: bool = False) -> Fraction:
    """Any number from 0 up, in any of the forms that `probability` reads."""
    if isinstance(value, Fraction) and value >= 0:
        return value
    if isinstance(value, float) and math.isfinite(value) and (meant := _meant(value)) >= 0:
        return meant
    text = _tidy(value)
    if not text:
        raise ValueError(f"{quoted('')} is empty: write a number like {FORMS}.")
    try:
        number = _amount(text, counting=counting)
    except ValueError as reason:
        raise ValueError(f"{quoted(value)} {reason}.") from None
    if number < 0:
        raise ValueError(f"{quoted(value)} is negative.")
    return number


def quantity(value: object) -> Fraction:
    """An amount that is no chance and may be large, so that a comma before three digits marks thousands.

    >>> [str(quantity(typed)) for typed in ("1,000", "1,5", "0,125", "1.125")]
    ['1000', '3/2', '1/8', '9/8']
    """
    return amount(value, counting=isinstance(value, str) and bool(_THOUSANDS.fullmatch(_tidy(value))))


def is_chance(text: str) -> bool:
    """Is it written as a percentage or as odds, which only a chance can be?"""
    ratio = _RATIO.fullmatch(_tidy(text))
    return bool(_PERCENT.fullmatch(_tidy(text)) or (ratio and ratio[2] in _ODDS))


def is_bare(value: object) -> bool:
    """Is it a number with no unit, which could be meant as a percentage?"""
    return bool(_DECIMAL.fullmatch(_tidy(value).replace(",", ".")))


def is_whole(value: object) -> bool:
    """Is it written as a count, such as 200 or 10,000?"""
    if isinstance(value, Fraction):
        return value.denominator == 1
    text = _tidy(value)
    return text.removesuffix(".0").isdecimal() or bool(_THOUSANDS.fullmatch(text) and "." not in text)


def could_be_thousands(text: str) -> bool:
    """Is it written like 1.000, which is one in some countries and a thousand in others?"""
    return bool(_DOTTED_THOUSANDS.fullmatch(text.strip()))


def probability(value: object) -> Fraction:
    """Read a probability exactly, as people write it.

    >>> [str(probability(typed)) for typed in ("0,5 %", 0.1, "1 in 10,000", "1:99")]
    ['1/200', '1/10', '1/10000', '1/100']
    """
    number = amount(value)
    if number <= 1:
        return number
    if number <= 100 and is_bare(value):
        meant = f"{float(number):g}% or {float(number / 100):g}"
        raise ValueError(f"{quoted(value)} is more than 1. Did you mean {meant}?")
    raise ValueError(f"{quoted(value)} is more than 100%.")


def typed_probability(text: str) -> Fraction:
    """Read a box on a page, where a bare 80 can only mean 80%."""
    number = amount(text)
    return number / 100 if 1 < number <= 100 and is_bare(text) else probability(text)


def as_percentage(text: str) -> Fraction | None:
    """The other reading of a bare number up to 1: 0.5 may be meant as 0.5%."""
    number = amount(text)
    return number / 100 if 0 < number <= 1 and is_bare(text) else None
