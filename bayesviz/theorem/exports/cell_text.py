"""Text that stays text in a spreadsheet."""

import re

_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def inert(text: str) -> str:
    """
    >>> inert("=1+1"), inert("-2.5")
    ("'=1+1", '-2.5')
    """
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula and not _NUMBER.fullmatch(text) else text
