"""Keeps a right-to-left name from reordering the text around it. `stage/web/direction.js` does the same on a page."""

import re

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2067]"
_NAME = re.compile(f"{_LETTER}(?:[^A-Za-z|,:;=→“”()+×/]*{_LETTER})?…?")
OWN_DIRECTION = frozenset({"bdi", "option", "textarea", "title", "style"})  # tags whose text is left as it is


def isolated(text: str) -> str:
    """Each right-to-left run between Unicode's isolating marks. A run ends at the signs that we put between names.

    >>> isolated("P(חולה | חיובי)") == "P(\\u2068חולה\\u2069 | \\u2068חיובי\\u2069)"
    True
    """
    return _NAME.sub("\u2068\\g<0>\u2069", text)
