"""Counts and levels, as people type them."""

from fractions import Fraction

from bayesviz.exact import amount, is_bare, is_whole, probability, quoted

LARGEST_COUNT = 10**9
CONFIDENCE_LEVEL, CREDIBLE_LEVEL = Fraction(95, 100), Fraction(90, 100)  # unless another is asked for


def reworded(error: ValueError, what: str, advice: str) -> ValueError:
    """An error of `amount`, with other advice than how to write a chance."""
    return ValueError(f"{what}: {str(error).partition(': write')[0].removesuffix('.')}. {advice}")


def read_count(value: object, what: str) -> int:
    """A whole number of people or trials. An error begins with `what` is being counted."""
    advice = f"Give a whole number from 0 to {LARGEST_COUNT:,}."
    try:
        count = amount(value, counting=True)
    except ValueError as error:
        raise reworded(error, what, advice) from None
    # "5 of 5" and "100%" are both 1, but neither is meant as a count of one.
    if count.denominator > 1 or count > LARGEST_COUNT or not (is_whole(value) or is_bare(value)):
        raise ValueError(f"{what}: {quoted(value)} cannot be a count. {advice}")
    return int(count)


def read_level(value: object) -> Fraction:
    """The share that an interval is to hold."""
    if not 0 < (level := probability(value)) < 1:
        raise ValueError(f"A level must lie between 0% and 100%, and {quoted(value)} does not.")
    return level
