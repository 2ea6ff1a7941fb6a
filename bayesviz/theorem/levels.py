"""The share that an interval is to hold."""

from fractions import Fraction

from bayesviz.exact import probability, quoted

CONFIDENCE_LEVEL, CREDIBLE_LEVEL = Fraction(95, 100), Fraction(90, 100)  # unless another is asked for


def read_level(value: object) -> Fraction:
    if not 0 < (level := probability(value)) < 1:
        raise ValueError(f"A level must lie between 0% and 100%, and {quoted(value)} does not.")
    return level
