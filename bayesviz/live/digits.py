"""Numbers as text. Everything shown goes through here, so any two views give the same digits."""

from collections.abc import Callable
from fractions import Fraction

from bayesviz.live import (
    Flag,
    Live,
    Number,
    Text,
    absolute,
    clamp,
    denominator,
    magnitude,
    maximum,
    minimum,
    rounded,
    same,
    share,
    ten,
    where,
)
from bayesviz.live.text import fixed, grouped, join, raised
from bayesviz.live.value import recorded_once

SMALLEST_PLAIN = Fraction(1, 10**6)


def is_integer(value: Number) -> Flag:
    return same(denominator(value), 1)


def _either(condition: Flag, then: Callable[[], Text], otherwise: Callable[[], Text]) -> Text:
    """As `where`, but a plain number is written only in the way that is chosen."""
    if isinstance(condition, Live):
        return where(condition, then(), otherwise())
    return then() if condition else otherwise()


def _to(value: Number, places: Number) -> Text:
    places = clamp(places, 0, 40)
    return fixed(rounded(value * ten(places)), places)


def _scientific(value: Number) -> Text:
    power = magnitude(value * Fraction(2000, 1999))  # 9.995 rounds up into the next power
    return join(_to(value * ten(-power), 2), "×10", raised(power))


@recorded_once
def number(value: Number) -> Text:
    """Three significant digits.

    >>> number(Fraction(7, 10000)), number(Fraction(10098)), number(Fraction(1, 3 * 10**400))
    ('0.0007', '10,098', '3.33×10⁻⁴⁰¹')
    """
    plain = minimum(value, 10**9)
    return _either(
        (value > 0) & (value < SMALLEST_PLAIN) | (value >= 10**9),
        lambda: _scientific(value),
        lambda: _either(value >= 1000, lambda: grouped(rounded(plain)), lambda: _to(plain, 2 - magnitude(value))),
    )


@recorded_once
def finer_number(value: Number) -> Text:
    """Five significant digits, for an estimate that three would not tell from its neighbours.

    >>> finer_number(333.41989), finer_number(Fraction(1, 2))
    ('333.42', '0.5')
    """
    return where((value >= SMALLEST_PLAIN) & (value < 1000), _to(value, 4 - magnitude(value)), number(value))


@recorded_once
def amount(value: Number) -> Text:
    """A number that is no chance, such as one that was typed: exact where that is short.

    >>> amount(Fraction(12000)), amount(Fraction("141.5")), amount(Fraction(4, 3))
    ('12,000', '141.5', '4/3')
    """
    return where(is_integer(value), grouped(value), term(value))


def _short_of(limit: int, value: Number) -> Text:
    """Like `number`, with more digits wherever three would round up to the limit."""
    gap = limit - value
    return _either(
        (gap > 0) & (gap <= Fraction(limit, 2000)),
        lambda: where(gap < SMALLEST_PLAIN, f">{limit - 1}.999999", _to(minimum(value, limit), -magnitude(gap))),
        lambda: number(value),
    )


@recorded_once
def percent(chance: Number) -> Text:
    """
    >>> [percent(Fraction(text)) for text in ("80/1079", "7/10", "1/102", "9999/10000")]
    ['7.41%', '70%', '0.98%', '99.99%']
    """
    return join(_short_of(100, chance * 100), "%")


def finer_percent(chance: Number, spread: Number) -> Text:
    """With more than three digits where it takes more to show a difference as small as `spread`.

    >>> finer_percent(0.55952, 0.03), finer_percent(0.55952, 0.0005)
    ('56%', '55.95%')
    """
    places = -magnitude(spread * 100)
    finer = (places > 2 - magnitude(chance * 100)) & (chance > 0) & (100 - chance * 100 >= ten(-places))
    return where(finer, join(_to(chance * 100, places), "%"), percent(chance))


def uncertain_percent(chance: Number) -> Text:
    """For a float that stands for neither 0 nor 1, though it may have been rounded to one of them.

    >>> [uncertain_percent(chance) for chance in (0.0, 0.971, 1.0)]
    ['<0.000001%', '97.1%', '>99.999999%']
    """
    return where(chance < 1e-8, "<0.000001%", percent(minimum(chance, 1 - 1e-9)))


def decimal(part: Number) -> Text:
    """A number from 0 to 1, which reads 1 only if it is.

    >>> decimal(Fraction(1501, 1700)), decimal(0.99996)
    ('0.883', '0.99996')
    """
    return _short_of(1, part)


def height(drawn: Number, relative: Flag) -> Text:
    """A relative height is no chance, so it is told as a multiple of the tallest.

    >>> height(Fraction(1, 8), False), height(Fraction(1, 8), True)
    ('12.5%', '0.125×')
    """
    return where(relative, join(number(drawn), "×"), percent(drawn))


@recorded_once
def percent_is_exact(chance: Number) -> Flag:
    gap = 100 - chance * 100
    places = where((gap >= SMALLEST_PLAIN) & (gap <= Fraction(1, 20)), 2 - magnitude(gap), 2 - magnitude(chance))
    return is_integer(chance * ten(places))


@recorded_once
def ratio(value: Number) -> Text:
    """A fraction in lowest terms, or nothing if it is too long to read."""
    below = denominator(value)
    above, short = minimum(value * below, 10**50), minimum(below, 10**50)
    return where(below < 10**50, where(below > 1, join(fixed(above, 0), "/", fixed(short, 0)), fixed(above, 0)), "")


@recorded_once
def term(value: Number) -> Text:
    """A number in a formula: exact where that is short (0.9999, 1/6), else to three digits."""
    return _either(needs_fraction(value), lambda: ratio(value), lambda: decimal_term(value))


def needs_fraction(value: Number) -> Flag:
    """Is it a short fraction that no short decimal equals?"""
    return where(is_integer(value * 10**6), False, denominator(value) < 1000)


@recorded_once
def decimal_term(value: Number) -> Text:
    """A number in a formula of decimals: exact where that is short (0.9999), else to three digits."""
    return _either(is_integer(value * 10**6), lambda: _to(minimum(value, 10**50), 6), lambda: _short_of(1, value))


@recorded_once
def written(value: Number) -> Text:
    """A number in a link: never rounded, and nothing if it is too long."""
    return _either(is_integer(value * 10**12), lambda: _to(value, 12), lambda: ratio(value))


@recorded_once
def typed(chance: Number) -> Text:
    """A probability as one would type it: never rounded."""
    return _either(is_integer(chance * 10**12), lambda: join(_to(chance * 100, 10), "%"), lambda: ratio(chance))


def total(chance: Fraction) -> str:
    """A sum that should have been 100%: exact where it can be, so that the difference shows."""
    return typed(chance) if chance.denominator < 10**12 and chance < 10**6 else percent(chance)


@recorded_once
def spoken(chance: Number) -> Text:
    """A probability for the ear: "1 in 1,000" is easier to hear than "0.1%"."""
    one_in = share(1, chance)
    rare = (one_in > 100) & (one_in < 10**9) & is_integer(one_in)
    return where(rare, join("1 in ", grouped(minimum(one_in, 10**9))), percent(chance))


@recorded_once
def count(heads: Number) -> Text:
    """A number of individuals. A group that is not empty is never 0."""
    return where((heads > 0) & (heads < Fraction(1, 2)), "<1", grouped(rounded(heads)))


@recorded_once
def logarithm(value: Number) -> Text:
    """A log to two places; the log of 0 is −∞."""
    size = minimum(absolute(value), 1e12)
    return join(where(value <= -0.005, "−", ""), where(size >= 1e12, "∞", _to(size, 2)))


def odds(part: Number, rest: Number) -> Text:
    """Whole numbers where they are short (80 : 999), else against 1."""
    scale = denominator(share(part, part + rest))
    unit = where(scale <= 10**5, share(part + rest, scale), maximum(minimum(part, rest), 0))
    return join(number(share(part, unit)), " : ", number(share(rest, unit)))


def is_short(value: Number) -> Flag:
    """Is it a fraction worth reading: not whole, and not too long?"""
    return (denominator(value) > 1) & (denominator(value) < 10**6)


@recorded_once
def equals(chance: Number) -> Text:
    """An answer, as it follows its formula.

    >>> [equals(Fraction(text)) for text in ("7/17", "2/5", "1", "1000000/3000001")]
    ['= 7/17 ≈ 41.2%', '= 2/5 = 40%', '= 100%', '≈ 33.3%']
    """
    fraction = where(is_short(chance), join("= ", ratio(chance), " "), "")
    return join(fraction, where(percent_is_exact(chance), "= ", "≈ "), percent(chance))
