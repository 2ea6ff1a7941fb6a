"""Four counts that a paste labels TP, FP, FN and TN, which alone need no question."""

import re
from collections.abc import Iterator

from bayesviz.paste.pasted_text import Line, count_in, plain_lines, splittings
from bayesviz.theorem.two_by_two import CELLS

_IN_FULL = re.compile(r"\b(t(?=rue)|f(?=alse))(?:rue|alse)[ _-]?(p(?=os)|n(?=eg))(?:os|eg)(?:itive|ative)?s?\b")
_SAID_TWICE = re.compile(r"\b(tp|fp|fn|tn) ?\((?:\1|[a-d])\)")  # true positives (TP)
_LABEL = r"\b(?P<label>tp|fp|fn|tn)\b"
_COUNT = r"(?<![\d.])(?P<count>[-−]?\d{1,20}(?:[.,\u00a0\u2009\u202f]\d{1,20}){0,4}%?)(?!\d)"
_BRACKETED = re.compile(rf"{_COUNT} ?\({_LABEL}\)")
_LABEL_FIRST = re.compile(rf"{_LABEL}[\"']?[ =:()]{{1,20}}(?:n ?= ?)?{_COUNT}(?! \d{{3}}\b)")
_COUNT_FIRST = re.compile(rf"{_COUNT} {_LABEL}")
_IN_THE_NEXT_CELL = re.compile(rf"{_LABEL}[ =:]{{0,20}}[\t,;|] {{0,20}}{_COUNT}(?! \d{{3}}\b)")
_IN_THE_CELL_BEFORE = re.compile(rf"{_COUNT} ?[\t,;|] {{0,20}}{_LABEL}")


def labelled_counts(text: str) -> dict[str, str]:
    r"""The counts as written, by label, or nothing if the labels do not settle all four.

    >>> labelled_counts("TN FP FN TP\n855 45 10 90") == labelled_counts("tp=90, fp=45, fn=10, tn=855")
    True
    """
    lines = [_SAID_TWICE.sub(r"\1", _IN_FULL.sub(r"\1\2", line.lower())) for line in plain_lines(text)]
    whole = "\n".join(lines)
    if sorted(re.findall(_LABEL, whole)) != sorted(CELLS):
        return {}
    for patterns in ([_BRACKETED], [_LABEL_FIRST, _COUNT_FIRST], [_IN_THE_NEXT_CELL, _IN_THE_CELL_BEFORE]):
        readings = ({found["label"]: found["count"] for found in one.finditer(whole)} for one in patterns)
        if complete := [reading for reading in readings if len(reading) == len(CELLS)]:
            return complete[0] if len(complete) == 1 else {}
    under = (dict(_under_labels(rows)) for _, rows in splittings(lines))
    return next((reading for reading in under if len(reading) == len(CELLS)), {})


def _under_labels(lines: list[Line]) -> Iterator[tuple[str, str]]:
    """Each label with the count below it. The rows are matched from the right, as the lower may begin with a name."""
    for place, line in enumerate(lines[:-1]):
        pairs = zip(reversed(line.cells), reversed(lines[place + 1].cells), strict=False)
        counts = [(label, count) for label, count in pairs if label in CELLS and count_in(count) is not None]
        further = lines[place + 2].cells if place + 2 < len(lines) else ()
        if len(counts) == len(CELLS) and sum(count_in(cell) is not None for cell in further) >= len(CELLS):
            raise ValueError("That has more than one row of counts. Paste the headings and one study’s row.")
        yield from counts
